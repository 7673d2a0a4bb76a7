// Chooses what to run next. Every step asks only for what has not been run, and has a budget, so judging always ends.
import type { Case } from "../../../lib/diagnosis.js";
import type { Batch, Step } from "../../../lib/judge/protocol.js";
import { sum } from "../../../lib/numbers.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { callProbeCases, caseOf, puzzleOf, solveCase } from "../diagnosis/cases.js";
import type { MistakeSet } from "../diagnosis/mistakes.js";
import { checksOf, type Plan } from "./plan.js";
import { type JudgedRun, otherCrashIn, type RunRecord } from "./record.js";
import { type Timing, waitOf, YARDSTICK_LIMIT_MS } from "./time-limit.js";

export interface NextBatch extends Pick<Batch, "step" | "cases"> {
  /** How long each run may go on, where that is not as long as usual. */
  waitMs?: number;
}

/** Where a judging stands. */
export interface Judging<T extends PuzzleTypes> {
  mistakeSet: MistakeSet<T>;
  plan: Plan;
  record: RunRecord<T>;
  timing: Timing;
  countsCalls: boolean;
  showsEarly: boolean;
  comparesCalls: boolean;
  /** The step of the latest run. */
  lastStep?: Step;
}

/** The most runs that a step may ask for in all, and the time that they may take. */
const BUDGETS = {
  explore: { runs: 400, ms: 25_000 },
  shrink: { runs: 250, ms: 15_000 },
  diagnose: { runs: 4, ms: 15_000 },
};
/** About what it costs to start a program, where a runner does not say. */
const USUAL_MS = 50;
/** If a program has ended on no input, only inputs this many times smaller than its time-out are worth trying. */
const SMALLER_THAN_SLOW = 4;
/** A program that has failed this many times, and never got as far as a number, has no more to show. */
const MAX_FUTILE_RUNS = 12;
/** As inputs grow, the pace so far says little of the next ones, so the budget is looked at after this many. */
const MAX_RISING_BATCH = 20;
/** A shorter input to show for a time-out is not worth a longer wait than this. */
const MAX_SHRINKING_WAIT_MS = 10_000;
const SHRUNK_FAILURES = 3;
const MAX_MEASUREMENTS = 3;
/** CPython gets a glance at each large case until a few have not ended, and small ones only for so long. */
const CPYTHON = { glanceMs: 2000, maxUnfinished: 3, checkingMs: 90_000 };
/** A new bug may get past the decisive cases, so an early verdict also waits for as many others as fit in this time. */
const EARLY_CHECKING_MS = 8000;
/** About what a run costs besides its own time. */
const OVERHEAD_MS = 20;

const msOf = (runs: readonly { ms?: number }[]): number => sum(runs.map(({ ms = USUAL_MS }) => ms));

function paceOf({ all }: RunRecord<PuzzleTypes>): number {
  const ended = all.filter((run) => run.verdict !== "time-limit");
  return Math.max(1, msOf(ended) / (ended.length || 1));
}

/** How many more runs the step can afford, at the pace of the program so far. */
export function allowance(record: RunRecord<PuzzleTypes>, step: keyof typeof BUDGETS): number {
  const own = record.all.filter((run) => run.step === step);
  if (own.filter(({ verdict }) => verdict === "time-limit").length >= 2) return 0;
  const { runs, ms } = BUDGETS[step];
  return Math.max(0, Math.floor(Math.min(runs - own.length, (ms - msOf(own)) / paceOf(record))));
}

const unlessEmpty = (step: Step, cases: Batch["cases"], waitMs?: number): NextBatch | undefined =>
  cases.length > 0 ? { step, cases, waitMs } : undefined;

export function unseenIn<Item extends Case>(record: RunRecord<PuzzleTypes>, cases: readonly Item[]): Item[] {
  const seen = new Set([...record.settled, ...record.doubtful, ...record.unfinished].map(({ input }) => input));
  return cases.filter(({ input }) => !seen.has(input));
}

/** The device is measured only when a time-out hangs on it, and again after one, in case it has become busier. */
function measure<T extends PuzzleTypes>({ mistakeSet, record, timing, lastStep }: Judging<T>): NextBatch | undefined {
  const { yardstick, measurements, basis } = timing;
  const { verdict, doubtful, unfinished, failures } = record;
  if (!yardstick || measurements >= MAX_MEASUREMENTS) return undefined;
  const hasTimedOut = verdict === "time-limit" && ["speed", "estimate", "confirm"].includes(lastStep ?? "");
  const isNeeded =
    measurements === 0
      ? verdict === "accepted" && [...doubtful, ...unfinished].some(({ mayGetMoreTime }) => mayGetMoreTime)
      : hasTimedOut && basis !== "unmeasured" && !mistakeSet.isTiny(failures[0].puzzle);
  return unlessEmpty("measure", isNeeded ? [yardstick] : [], YARDSTICK_LIMIT_MS);
}

function confirm<T extends PuzzleTypes>({ mistakeSet, record, timing }: Judging<T>): NextBatch | undefined {
  const run = record.doubtful.find(({ isStandIn }) => isStandIn) ?? record.doubtful.at(0);
  if (!run) return undefined;
  const isHang = timing.yardstick && mistakeSet.isTiny(run.puzzle);
  return { step: "confirm", cases: [caseOf(run)], waitMs: isHang ? timing.statedMs : waitOf(timing, run.isStandIn) };
}

/** The small cases that are still to run, as far as they fit in `budgetMs` of checking at the pace so far. */
function affordable<T extends PuzzleTypes>({ mistakeSet, plan, record }: Judging<T>, budgetMs: number): Case[] {
  const checked = record.all.filter(({ step }) => step === "check");
  const leftMs = budgetMs - msOf(checked) - checked.length * OVERHEAD_MS;
  const count = leftMs / (paceOf(record) + OVERHEAD_MS);
  // The decisive cases catch each mistake's usual form, so those that catch the rarer forms add most.
  const catchesRarer = ({ input }: Case): number => Number(mistakeSet.probes.others.includes(input));
  return unseenIn(record, [...plan.pack, ...plan.seeded])
    .toSorted((one, other) => catchesRarer(other) - catchesRarer(one))
    .slice(0, Math.max(0, count));
}

/** `only` keeps to the cases that an early verdict rests on. */
function check<T extends PuzzleTypes>(judging: Judging<T>, only?: "first"): NextBatch | undefined {
  const { plan, record, timing } = judging;
  if (timing.mayEstimate) return checkOnCPython(judging, only);
  const cases = only ? [...plan.first.small, ...plan.first.large] : checksOf(plan);
  return (
    confirm(judging) ??
    unlessEmpty("check", unseenIn(record, cases)) ??
    unlessEmpty("check", affordable(judging, EARLY_CHECKING_MS)) ??
    unlessEmpty("speed", unseenIn(record, plan.speed))
  );
}

/** CPython would take minutes on the large cases, so once one has not ended its speed is judged on stand-ins. */
function checkOnCPython<T extends PuzzleTypes>(judging: Judging<T>, only?: "first"): NextBatch | undefined {
  const { plan, record, timing } = judging;
  const { all, doubtful, unfinished } = record;
  const isEstimated = timing.basis === "estimated" && plan.standIns.length > 0;
  const estimated = all.filter(({ isStandIn }) => isStandIn).map(({ input }) => input);
  const standIns = plan.standIns.filter(({ input }) => isEstimated && !estimated.includes(input));
  // The boards with the most rungs have the fewest free slots, and so are the likeliest to end.
  const large = unseenIn(record, only ? plan.first.large : plan.large).toSorted(
    (one, other) => other.input.length - one.input.length,
  );
  return (
    (doubtful.some(({ isStandIn }) => isStandIn) ? confirm(judging) : undefined) ??
    unlessEmpty("estimate", standIns.map(caseOf), waitOf(timing, true)) ??
    confirm(judging) ??
    unlessEmpty("check", unseenIn(record, plan.first.small)) ??
    unlessEmpty("check", affordable(judging, only ? EARLY_CHECKING_MS : CPYTHON.checkingMs)) ??
    unlessEmpty("check", unfinished.length < CPYTHON.maxUnfinished ? large : [], CPYTHON.glanceMs) ??
    (isEstimated
      ? undefined
      : unlessEmpty("speed", unseenIn(record, plan.speed), plan.standIns.length > 0 ? CPYTHON.glanceMs : undefined))
  );
}

/** More outputs make a better diagnosis, and may show a slow program to be wrong as well. */
function explore<T extends PuzzleTypes>({ mistakeSet, plan, record, timing }: Judging<T>): NextBatch | undefined {
  const { all, settled } = record;
  if (all.some(({ stopped }) => stopped === "output" || stopped === "memory")) return undefined;
  const isFutile = settled.every((run) => run.verdict !== "accepted" && !(run.output && !run.exitCode && !run.stopped));
  const slow = all.filter((run) => run.verdict === "time-limit" && run.step !== "count").map(({ size }) => size);
  const largest = Math.min(...slow) / (isFutile ? SMALLER_THAN_SLOW : 1);
  const candidates = slow.length > 0 || timing.mayEstimate ? [...plan.pack, ...plan.seeded] : checksOf(plan);
  const sized = unseenIn(record, candidates)
    .map((item) => ({ item, size: mistakeSet.sizeOf(puzzleOf(mistakeSet, item.input)) }))
    .filter(({ size }) => size < largest);
  // After a time-out the smallest come first, so that the budget goes on those that end.
  if (slow.length > 0) sized.sort((one, other) => one.size - other.size);
  const most = Math.min(isFutile ? MAX_FUTILE_RUNS - settled.length : Infinity, allowance(record, "explore"));
  const atOnce = slow.length > 0 ? MAX_RISING_BATCH : Infinity;
  const cases = sized.slice(0, Math.max(0, Math.min(most, atOnce))).map(({ item }) => item);
  return unlessEmpty("explore", cases, timing.yardstick && timing.statedMs);
}

function shrink<T extends PuzzleTypes>({ mistakeSet, plan, record, timing }: Judging<T>): NextBatch | undefined {
  const [smallest] = record.failures;
  if (record.verdict === "time-limit") {
    if (timing.mayEstimate || timing.limitMs > MAX_SHRINKING_WAIT_MS) return undefined;
    // Each try costs a whole time limit, so there is one: a worst case, which has few numbers in it.
    const worst = unseenIn(record, plan.speed.slice(0, 1)).filter(({ input }) => input.length < smallest.input.length);
    return unlessEmpty("speed", worst);
  }
  if (smallest.stopped || record.verdict === "memory-limit") return undefined;
  const below = ({ puzzle: failed }: JudgedRun<T>, { size }: JudgedRun<T>): Case[] => {
    const simpler = mistakeSet
      .shrink(failed)
      .filter((puzzle) => !mistakeSet.definition.beyondJudge(puzzle) && mistakeSet.sizeOf(puzzle) < size)
      .map((puzzle) => caseOf(solveCase(mistakeSet, puzzle)));
    return [...new Map(unseenIn(record, simpler).map((item) => [item.input, item])).values()];
  };
  // Where the smallest failure shrinks no further, one of the next may still lead below it.
  const crash = otherCrashIn(record);
  const tries = [
    ...record.failures.slice(0, SHRUNK_FAILURES).map((failure) => [failure, smallest]),
    ...(crash ? [[crash, crash]] : []),
  ];
  const most = allowance(record, "shrink");
  for (const [failure, bound] of most > 0 ? tries : []) {
    const batch = unlessEmpty("shrink", below(failure, bound).slice(0, most));
    if (batch) return batch;
  }
  return undefined;
}

function count<T extends PuzzleTypes>({ mistakeSet, record, countsCalls }: Judging<T>): NextBatch | undefined {
  // A program that has ended on no input has no search to count.
  const isSlow = record.verdict === "time-limit" && record.settled.some((run) => run.verdict === "accepted");
  if (!countsCalls || !isSlow) return undefined;
  const counted = record.all.filter(({ step }) => step === "count");
  const uncounted = callProbeCases(mistakeSet).filter(({ input }) => !counted.some((run) => run.input === input));
  // The copy that counts is not the learner's own, so its wrong answer has to be seen again in the program itself.
  const wrong = counted.filter(({ verdict }) => verdict === "wrong-answer").map(caseOf);
  return unlessEmpty("count", uncounted) ?? unlessEmpty("explore", unseenIn(record, wrong));
}

function compare<T extends PuzzleTypes>(judging: Judging<T>): NextBatch | undefined {
  const { mistakeSet, record, countsCalls, comparesCalls } = judging;
  const isWanted = countsCalls && comparesCalls && !record.all.some(({ step }) => step === "count");
  return unlessEmpty("count", isWanted ? callProbeCases(mistakeSet) : []);
}

/** Whether the verdict so far is fit to show: a failure that needs no second look, or a pass on the decisive cases. */
export function isDecided<T extends PuzzleTypes>(judging: Judging<T>): boolean {
  return !measure(judging) && !(judging.record.verdict === "accepted" && check(judging, "first"));
}

/** The next batch before the diagnosis is consulted, if there is one. */
export function nextBatch<T extends PuzzleTypes>(judging: Judging<T>): NextBatch | undefined {
  const { record, showsEarly } = judging;
  if (record.verdict === "accepted") {
    const early = showsEarly ? (check(judging, "first") ?? compare(judging)) : undefined;
    return measure(judging) ?? early ?? check(judging) ?? compare(judging);
  }
  // Once shrinking has begun, exploring is over: a budget that depends on the pace could otherwise open again.
  const isExplored = record.all.some(({ step }) => step === "shrink" || step === "diagnose");
  return measure(judging) ?? (isExplored ? undefined : explore(judging)) ?? shrink(judging) ?? count(judging);
}
