// Finds the lines to point at, by the cheapest means first.
import type { Case, Explained } from "../../lib/diagnosis.js";
import { conclusionOf, withConclusion } from "../../lib/judge/link.js";
import type { Judgement, Location, Run, Verdict } from "../../lib/judge/protocol.js";
import { verdictOfRun } from "../../lib/judge/verdict.js";
import { sum } from "../../lib/numbers.js";
import type { Prose } from "../../lib/prose.js";
import type { Check } from "../common/language.js";
import { oneForEachLine } from "../common/locations.js";
import { linesThatEditsFix } from "./edit-search.js";
import type { Puzzle, Settings } from "./settings.js";
import type { Submission } from "./submission.js";

/** A run, with the right answer to its input. */
export type SolvedRun = Run & Case;

/** A submission that has its verdict. */
interface Judged {
  submission: Submission;
  /** What the compiler said of the plain build. */
  log: string;
  puzzle: Puzzle;
  judgement: Judgement;
  runs: readonly SolvedRun[];
}

const CHECKING: Prose = { en: "Running again with bounds checks", ko: "배열 범위를 검사하며 다시 실행하는 중" };
const EDITING: Prose = { en: "Looking for the line", ko: "틀린 줄을 찾는 중" };
const EDIT_FIXES: Prose = {
  en: "Changing a number on this line by one makes every case that we tried pass, so look here or at what depends on it.",
  ko: "이 줄의 수 하나를 1만큼 바꾸면 시험해 본 입력을 모두 통과합니다. 이 줄이나 이 줄과 맞물린 곳을 살펴보세요.",
};

const MAX_LOCATIONS = 4;
const MAX_RERUNS = 4;
/** An accepted program is checked on the quick ones among its first runs, which are the pack's cases. */
const CHECKED_PASSES = { among: 80, maxMs: 10 };
const MAX_FAILURES_FOR_EDITS = 20;
/** How long the search by edits may take. The line matters less when the cause is already sure. */
const EDITING_MS = { explained: 20_000, unexplained: 60_000 };
/** The share of that time for confirming one edit on further cases, and the bounds on their number. */
const SHARE_FOR_PROOF = 0.25;
const PROOF_CASES = { min: 40, max: 300 };
/** Not the seed that judging uses, so that an edit is confirmed on cases that are new to it. */
const PROOF_SEED = 15684;

/** Builds the program with a check, and runs it again until the check names a line. */
async function rerunWith(
  { variant, read }: Check,
  runs: readonly Run[],
  { submission, judgement }: Judged,
  { lang, show }: Settings,
): Promise<Location[]> {
  show({ what: CHECKING });
  // The checks take memory of their own.
  const limits = { ms: judgement.limits.ms, memoryMb: 4 * judgement.limits.memoryMb };
  const { program } = await submission.build(variant);
  if (!program) return [];
  for (const { input } of runs) {
    const { error = "", stopped } = await program.run(input, { limits, alone: true, lane: 0 });
    const found = read(error, lang);
    if (found.length > 0 || stopped) return found;
  }
  return [];
}

async function tryEdits(
  failed: readonly SolvedRun[],
  passed: readonly SolvedRun[],
  { submission, puzzle, judgement }: Judged,
  { lanes, lang, show }: Settings,
): Promise<Location[]> {
  const timeLimitMs = EDITING_MS[judgement.diagnosis?.certainty === "sure" ? "explained" : "unexplained"];
  const msOf = ({ ms = 0 }: Run): number => ms;
  const meanMs = sum([...failed, ...passed].map(msOf)) / (failed.length + passed.length);
  const count = Math.min(Math.max((timeLimitMs * SHARE_FOR_PROOF) / (meanMs + 5), PROOF_CASES.min), PROOF_CASES.max);
  const quick = passed.filter((run) => msOf(run) <= 2 * meanMs + 50).slice(0, count / 3);
  const failures = failed.toSorted((one, other) => msOf(one) - msOf(other)).slice(0, MAX_FAILURES_FOR_EDITS);
  const lines = await linesThatEditsFix(submission, {
    failed: failures,
    others: [...quick, ...(await puzzle.drawCases(PROOF_SEED, Math.round(count) - quick.length))],
    limits: judgement.limits,
    firstLimitMs: Math.min(judgement.limits.ms, 500 + 5 * msOf(failures[0])),
    lanes,
    timeLimitMs,
    onProgress: (done, total) => show({ what: EDITING, done, total }),
  });
  return lines.map((line) => ({ line, message: EDIT_FIXES[lang], source: "edit" }));
}

/** One way to look for lines. */
type Means = () => Location[] | Promise<Location[]>;

/** What the first means to find anything gives, followed by `more`. */
async function firstFound(means: readonly Means[], more: readonly Location[] = []): Promise<Location[]> {
  let found: Location[] = [];
  for (const find of means) if (found.length === 0) found = await find();
  return oneForEachLine([...found, ...more]).slice(0, MAX_LOCATIONS);
}

/** The lines behind a failure, the likeliest first. For a program that passed, those where it leaves an array. */
export function locate(judged: Judged, settings: Settings): Promise<Location[]> {
  const { submission, log, judgement, runs } = judged;
  const { verdict, failure, limits } = judgement;
  if (judgement.readsCaseCount) return firstFound([]);
  const { language } = submission;
  // A time-out whose cause is known is a slow search, and not an overrun that made a loop endless.
  const isJustSlow = verdict === "time-limit" && judgement.diagnosis;
  const checksOn = (reruns: readonly Run[]): Means[] =>
    (language.checks ?? [])
      .filter(({ after }) => after.includes(verdict) && !isJustSlow)
      .map((check) => () => rerunWith(check, reruns, judged, settings));
  if (!failure) {
    return firstFound(checksOn(runs.slice(0, CHECKED_PASSES.among).filter(({ ms = 0 }) => ms <= CHECKED_PASSES.maxMs)));
  }

  // Where the limit is an estimate for PyPy, a run may take longer than it and still count.
  const ownLimits = verdict === "time-limit" ? limits : { ...limits, ms: Infinity };
  const withVerdict = (wanted: Verdict): SolvedRun[] =>
    runs.filter((run) => run.step !== "count" && verdictOfRun(run, run.answer, ownLimits) === wanted);
  const isSmallest = ({ input }: Run): number => Number(input === failure.input);
  const failed = withVerdict(verdict).toSorted((one, other) => isSmallest(other) - isSmallest(one));
  const warnings = language.warnings?.(log);
  const triesEdits = verdict === "wrong-answer" && !settings.skipsEdits;
  const means: Means[] = [
    () => warnings?.decisive ?? [],
    () => (failed.at(0)?.exitCode ? language.stackTrace(failed[0].error ?? "") : []),
    ...checksOn(failed.slice(0, MAX_RERUNS)),
    () => (triesEdits ? tryEdits(failed, withVerdict("accepted"), judged, settings) : []),
  ];
  return firstFound(means, warnings?.all);
}

/** Withdraws an overrun that was inferred from outputs, if the bounds checks saw only indices outside its range. */
export function withoutRefutedCause<Move>(judgement: Judgement<Move>, locations: readonly Location[]): Judgement<Move> {
  const seen = locations.flatMap(({ index }) => index ?? []);
  const isRefuted = ({ indices }: Explained): boolean =>
    indices !== undefined && seen.length > 0 && !seen.some((index) => index >= indices.least && index <= indices.most);
  const causes = {
    diagnosis: judgement.diagnosis?.mistakes.some(isRefuted) ? null : judgement.diagnosis,
    toCheck: judgement.toCheck.filter((cause) => !isRefuted(cause)),
  };
  return { ...judgement, ...causes, link: withConclusion(judgement.link, conclusionOf(causes)) };
}
