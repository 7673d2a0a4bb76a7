// Looks for what is wrong with a program that has its verdict. A line is named only on a compiler's or a checker's
// word, or when a change to it cures the failures.
import type { Location, Run } from "../../lib/judge/protocol.js";
import { counted, inOneLine, type Prose } from "../../lib/prose.js";
import type { Check } from "../common/language.js";
import { oneForEachLine } from "../common/locations.js";
import type { Note } from "../common/program.js";
import { ownPlayOf } from "../own-run/index.js";
import { searchEdits } from "./experiments/edit-search.js";
import { Outline } from "./experiments/outline.js";
import { smallArrays } from "./experiments/overruns.js";
import { strayPrints } from "./experiments/prints.js";
import { stateNotRestored } from "./experiments/restoring.js";
import { slowPlaces } from "./experiments/slowness.js";
import { type Judged, Trials } from "./experiments/trials.js";
import type { Result } from "./result.js";
import type { Settings } from "./settings.js";

interface Findings extends Pick<Result, "ownRun"> {
  /** The likeliest first. */
  locations: Location[];
  /** How many edits were tried. */
  tried?: number;
}

const CHECKING: Prose = { en: "Running again with bounds checks", ko: "배열 범위를 검사하며 다시 실행하는 중" };
const RESTORING: Prose = { en: "Checking that each move is undone", ko: "되돌리지 않은 값이 있는지 확인하는 중" };

const MAX_LOCATIONS = 4;
/** One wrong index is often used on several lines. */
const MAX_FAULTS = 2;
const MAX_RERUNS = 4;
/** An accepted program is checked on the quick ones among its first runs, which are the pack's cases. */
const CHECKED_PASSES = { among: 80, maxMs: 10 };
/** The processor time for the search by edits. The line matters less when the cause is sure, or a crash has one. */
const EDITING_MS = { crashed: 6000, explained: 15_000, unexplained: 30_000 };
/** No small edit mends a name that does not exist, or a failed read. */
const ABOUT_AN_INDEX = /index|bounds|overflow|recursion|undefined \(reading/i;

const onInput = (input: string): Prose => ({ en: `On the input ${input}:`, ko: `입력 ${input} 에서:` });

function noLine(tried: number): Note {
  const detail = tried
    ? {
        en: `No faulty line was found: none of ${counted(tried, "small edit")} that we tried cures it.`,
        ko: `틀린 줄은 찾지 못했습니다. 코드를 ${tried}가지로 조금씩 바꿔 보았지만 고쳐지지 않았습니다.`,
      }
    : { en: "No faulty line was found.", ko: "틀린 줄은 찾지 못했습니다." };
  return { code: "no-line", detail };
}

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
    if (found.length > 0 || stopped) return found.map((location) => ({ ...location, input }));
  }
  return [];
}

/** What the first of the language's checks to find anything gives. */
async function checked(runs: readonly Run[], judged: Judged, settings: Settings): Promise<Location[]> {
  for (const check of judged.submission.language.checks ?? []) {
    const found = check.after.includes(judged.judgement.verdict) ? await rerunWith(check, runs, judged, settings) : [];
    if (found.length > 0) return found;
  }
  return [];
}

async function outlineOf({ submission }: Judged): Promise<Outline | undefined> {
  const root = await submission.syntax();
  return root && new Outline(root, await submission.language.experiments());
}

const causesIn = ({ judgement }: Judged): string[] => judgement.diagnosis?.mistakes.map(({ id }) => id) ?? [];

/** Where it crashes or leaves an array: on the failure shown if it does so there, and else on its smallest crash. */
async function faultsOf({ failed, judged }: Trials, settings: Settings): Promise<Location[]> {
  const crash = failed.find(({ exitCode }) => exitCode);
  const trace = crash ? judged.submission.language.stackTrace(crash.error ?? "") : [];
  const reruns = [...new Set([...failed.slice(0, MAX_RERUNS), ...(crash ? [crash] : [])])];
  const found =
    trace.length > 0
      ? trace.map((location) => ({ ...location, input: crash?.input }))
      : await checked(reruns, judged, settings);
  return found.map((location) => {
    const { input, message } = location;
    if (!input || input === judged.judgement.failure?.input) return location;
    return { ...location, message: `${onInput(inOneLine(input))[settings.lang]} ${message}` };
  });
}

/** For a wrong answer or a crash: each experiment in turn, until one explains the failures. */
async function behindFailures(trials: Trials, settings: Settings): Promise<Findings> {
  const { judged } = trials;
  const { verdict, diagnosis } = judged.judgement;
  const overruns = await faultsOf(trials, settings);
  const faults = overruns.slice(0, MAX_FAULTS);
  const hasCrashed = verdict === "runtime-error";
  const isOverrun = faults.some(({ source, message }) => source === "bounds" || ABOUT_AN_INDEX.test(message));

  const outline = await outlineOf(judged);
  const mayEdit = !settings.skipsEdits;
  const lines = overruns.map(({ line }) => line);
  const arrays = outline && isOverrun && mayEdit ? await smallArrays(outline, lines, trials, settings.lang) : [];
  if (arrays.length > 0) return { locations: [faults[0], ...arrays, ...faults] };

  settings.show({ what: RESTORING });
  const restoring = outline && (await stateNotRestored(outline, trials, settings.lang));
  if (restoring) return { ...restoring, locations: [...restoring.locations.slice(0, 2), ...faults] };
  if (hasCrashed && faults.length > 0 && !isOverrun) return { locations: faults };
  const ownRun = await ownPlayOf(judged, settings);
  if (ownRun) settings.onOwnRun?.(ownRun);
  if (!mayEdit) return { ownRun, locations: faults };

  const budgetMs = EDITING_MS[hasCrashed ? "crashed" : diagnosis?.certainty === "sure" ? "explained" : "unexplained"];
  const { locations: edits, tried } = await searchEdits(
    trials,
    outline,
    { clues: [...causesIn(judged), ...(ownRun ? [ownRun.finding] : [])], budgetMs },
    settings,
  );
  // A crash's own line explains it. Beside a wrong answer it is a second fault, and stays among the first three.
  return {
    ownRun,
    tried,
    locations: hasCrashed ? [...faults.slice(0, 1), ...edits, ...faults] : [...edits.slice(0, 2), ...faults, ...edits],
  };
}

/** For a bad output, or a limit that was passed. */
async function behindOthers(trials: Trials, settings: Settings): Promise<Location[]> {
  const { judged } = trials;
  const { verdict, diagnosis } = judged.judgement;
  // A time-out whose cause is known is a slow search, and not an overrun that made a loop endless.
  const isJustSlow = verdict === "time-limit" && diagnosis;
  const outline = isJustSlow || verdict === "bad-output" ? await outlineOf(judged) : undefined;
  if (isJustSlow) return outline ? slowPlaces(outline, causesIn(judged), settings.lang) : [];
  const prints = outline ? await strayPrints(outline, trials, settings.lang) : [];
  if (prints.length > 0 && !trials.failed.some(({ exitCode }) => exitCode)) return prints;
  const faults = (await faultsOf(trials, settings)).slice(0, MAX_FAULTS);
  return [...prints.slice(0, 2), ...faults, ...prints];
}

async function findingsIn(judged: Judged, settings: Settings): Promise<Findings> {
  const { submission, log, judgement, runs } = judged;
  const { verdict, failure } = judgement;
  if (!failure) {
    const quick = runs.slice(0, CHECKED_PASSES.among).filter(({ ms = 0 }) => ms <= CHECKED_PASSES.maxMs);
    return { locations: await checked(quick, judged, settings) };
  }
  const { decisive = [], all = [] } = submission.language.warnings?.(log) ?? {};
  // A missing return explains a crash or an endless loop. It may be on a path that a wrong answer never takes.
  if (decisive.length > 0 && verdict !== "wrong-answer") return { locations: [...decisive, ...all] };

  const trials = new Trials(judged);
  const isWrong = verdict === "wrong-answer" || verdict === "runtime-error";
  const { locations, ...rest } = isWrong
    ? await behindFailures(trials, settings)
    : { locations: await behindOthers(trials, settings) };
  const cures = locations.filter(({ source }) => decisive.length > 0 && (source === "edit" || source === "state"));
  return { ...rest, locations: [...cures.slice(0, 2), ...decisive, ...locations, ...all] };
}

/** The lines behind a failure, and what the program's own run shows. For one that passed, where it leaves an array. */
export async function locate(judged: Judged, settings: Settings): Promise<Omit<Findings, "tried"> & { notes: Note[] }> {
  const { verdict, readsCaseCount } = judged.judgement;
  const hasNoMain = judged.submission.adaptations.some(({ code }) => code === "missing-main");
  if (readsCaseCount || hasNoMain) return { locations: [], notes: [] };
  const { ownRun, locations, tried = 0 } = await findingsIn(judged, settings);
  const isLookedFor = ["wrong-answer", "runtime-error", "bad-output"].includes(verdict) && !settings.skipsEdits;
  return {
    ownRun,
    locations: oneForEachLine(locations).slice(0, MAX_LOCATIONS),
    notes: isLookedFor && locations.length === 0 ? [noLine(tried)] : [],
  };
}
