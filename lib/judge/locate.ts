// Finds the lines to point at, by the cheapest means first.
import type { Case, Explained } from "../diagnosis.js";
import { sum } from "../numbers.js";
import type { Lang, Prose } from "../prose.js";
import { linesThatEditsFix } from "./edit-search.js";
import { boundsErrors, oneForEachLine, stackTrace, warnings } from "./locations.js";
import { verdictOfRun } from "./loop.js";
import type { Judgement, Location, Run, Verdict } from "./protocol.js";
import type { Buildable } from "./submission.js";

export interface Judged {
  submission: Buildable;
  /** What the compiler said of the plain build. */
  log: string;
  puzzle: {
    answerOf(input: string): number;
    /** Small cases that judging does not use. */
    freshCases(count: number): Case[] | Promise<Case[]>;
  };
  judgement: Judgement;
  runs: readonly Run[];
  lanes: number;
  lang: Lang;
  /** Leaves out the one means that can take a minute. */
  skipsEdits?: boolean;
  show(activity: Prose, done?: number, total?: number): void;
}

const CHECKING: Prose = { en: "Running again with bounds checks", ko: "배열 범위를 검사하며 다시 실행하는 중" };
const EDITING: Prose = { en: "Looking for the line", ko: "틀린 줄을 찾는 중" };
const EDIT_FIXES: Prose = {
  en: "Changing a number on this line by one makes every case that we tried pass, so look here or at what depends on it.",
  ko: "이 줄의 수 하나를 1만큼 바꾸면 시험해 본 입력을 모두 통과합니다. 이 줄이나 이 줄과 맞물린 곳을 살펴보세요.",
};

const MAX_RERUNS = 4;
/** A program that passed is checked on those of its first runs, which are the pack's, that were this quick. */
const LUCKY_PASSES = { among: 80, ms: 10 };
const MAX_FAILURES_FOR_EDITS = 20;
/** With a cause already named for sure, the line is worth less of a wait. */
const EDITING_MS = { explained: 20_000, unexplained: 60_000 };
/** Of that time, for trying an edit on fresh cases. */
const SHARE_FOR_PROOF = 0.25;
const PROOF_CASES = { least: 40, most: 300 };

type Solved = Run & Case;

/** Runs a C or C++ program again with checks, until one of them names a line. */
async function rerunChecked(
  judged: Judged,
  variant: "bounds" | "sanitized",
  runs: readonly Run[],
): Promise<Location[]> {
  const { submission, judgement, lang, show } = judged;
  show(CHECKING);
  // The checks take memory of their own.
  const limits = { ms: judgement.limits.ms, memoryMb: 4 * judgement.limits.memoryMb };
  const { program } = await submission.build(variant);
  if (!program) return [];
  for (const { input } of runs) {
    const { error = "", stopped } = await program.run(input, { limits, alone: true, lane: 0 });
    const found = variant === "bounds" ? boundsErrors(error, lang) : stackTrace(error, submission.language);
    if (found.length > 0 || stopped) return found;
  }
  return [];
}

async function tryEdits(judged: Judged, failed: readonly Solved[], passed: readonly Solved[]): Promise<Location[]> {
  const { submission, puzzle, judgement, lanes, lang, show } = judged;
  const timeLimitMs = EDITING_MS[judgement.diagnosis?.certainty === "sure" ? "explained" : "unexplained"];
  const msOf = ({ ms = 0 }: Run): number => ms;
  const meanMs = sum([...failed, ...passed].map(msOf)) / (failed.length + passed.length);
  const count = Math.min(Math.max((timeLimitMs * SHARE_FOR_PROOF) / (meanMs + 5), PROOF_CASES.least), PROOF_CASES.most);
  const quick = passed.filter((run) => msOf(run) <= 2 * meanMs + 50).slice(0, count / 3);
  const failures = failed.toSorted((one, other) => msOf(one) - msOf(other)).slice(0, MAX_FAILURES_FOR_EDITS);
  const lines = await linesThatEditsFix(submission, {
    failed: failures,
    others: [...quick, ...(await puzzle.freshCases(Math.round(count) - quick.length))],
    limits: judgement.limits,
    firstLimitMs: Math.min(judgement.limits.ms, 500 + 5 * msOf(failures[0])),
    lanes,
    timeLimitMs,
    onProgress: (tried, total) => show(EDITING, tried, total),
  });
  return lines.map((line) => ({ line, message: EDIT_FIXES[lang], source: "edit" }));
}

const MAX_LOCATIONS = 4;

/** The lines behind a failure, the likeliest first. For a program that passed, those where it leaves an array. */
export async function locate(judged: Judged): Promise<Location[]> {
  const { submission, log, puzzle, judgement, runs } = judged;
  const { verdict, failure, limits } = judgement;
  const { language } = submission;
  const isNative = language === "c" || language === "cpp";
  if (!failure) {
    const quick = runs.slice(0, LUCKY_PASSES.among).filter(({ ms = 0 }) => ms <= LUCKY_PASSES.ms);
    return isNative ? oneForEachLine(await rerunChecked(judged, "bounds", quick)).slice(0, MAX_LOCATIONS) : [];
  }

  const solved = runs
    .filter(({ step }) => step !== "count")
    .map((run) => ({ ...run, answer: puzzle.answerOf(run.input) }));
  const withVerdict = (wanted: Verdict): Solved[] =>
    solved.filter((run) => verdictOfRun(run, run.answer, limits) === wanted);
  const isSmallest = ({ input }: Run): number => Number(input === failure.input);
  const failed = withVerdict(verdict).toSorted((one, other) => isSmallest(other) - isSmallest(one));
  const reruns = failed.slice(0, MAX_RERUNS);
  const isWrong = verdict === "wrong-answer" || verdict === "runtime-error";
  const isUnexplainedWait = verdict === "time-limit" && !judgement.diagnosis;
  const warned = warnings(log);

  const means: (() => Location[] | Promise<Location[]>)[] = [
    // A missing return sends an optimised program anywhere at all, so nothing that it does afterwards is a clue.
    () => warned.filter(({ message }) => message.includes("-Wreturn-type")),
    () => (failed[0].exitCode ? stackTrace(failed[0].error ?? "", language) : []),
    () => (isNative && (isWrong || isUnexplainedWait) ? rerunChecked(judged, "bounds", reruns) : []),
    () => (isNative && isWrong ? rerunChecked(judged, "sanitized", reruns) : []),
    () => (verdict === "wrong-answer" && !judged.skipsEdits ? tryEdits(judged, failed, withVerdict("accepted")) : []),
  ];
  for (const find of means) {
    const found = await find();
    if (found.length > 0) return oneForEachLine([...found, ...warned]).slice(0, MAX_LOCATIONS);
  }
  return warned.slice(0, MAX_LOCATIONS);
}

/** A cause that was inferred from outputs is withdrawn if the bounds checks saw only indices that it cannot give. */
export function withoutRefutedCause<Move>(judgement: Judgement<Move>, locations: readonly Location[]): Judgement<Move> {
  const seen = locations.flatMap(({ index }) => index ?? []);
  const isRefuted = ({ indices }: Explained): boolean =>
    indices !== undefined && seen.length > 0 && !seen.some((index) => index >= indices.least && index <= indices.most);
  return {
    ...judgement,
    diagnosis: judgement.diagnosis?.mistakes.some(isRefuted) ? null : judgement.diagnosis,
    toCheck: judgement.toCheck.filter((cause) => !isRefuted(cause)),
  };
}
