// Chooses what to run next. Every step asks only for what has not been run, and has a budget, so judging always ends.
import type { Case } from "../../../lib/diagnosis.js";
import type { Batch, Step } from "../../../lib/judge/protocol.js";
import { sum } from "../../../lib/numbers.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { caseOf, drawCases, packCases, solveCase, solveInput } from "../diagnosis/cases.js";
import type { MistakeSet } from "../diagnosis/mistakes.js";
import type { RunRecord } from "./record.js";

export type NextBatch = Pick<Batch, "step" | "cases">;

/** What a right program has to pass. */
export interface Plan {
  check: Batch["cases"];
  speed: Batch["cases"];
}

const packs = new WeakMap<object, ReturnType<typeof packCases>>();

export function planOf<T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, seed: number, count: number): Plan {
  const pack = packs.get(mistakeSet) ?? packCases(mistakeSet);
  packs.set(mistakeSet, pack);
  const ofKind = (kind: RegExp): typeof pack => pack.filter(({ name }) => kind.test(name));
  const inPack = new Set(pack.map(({ input }) => input));
  const seeded = drawCases(mistakeSet, seed, count + pack.length, "small").filter(({ input }) => !inPack.has(input));
  const named = seeded.slice(0, count).map((item, index) => ({ name: `seeded-${index + 1}`, ...item }));
  // Small cases come first, so that a slow program has shown its other mistakes before it times out.
  return { check: [...ofKind(/^\d+-(?!full-|slow-)/), ...named, ...ofKind(/^\d+-full-/)], speed: ofKind(/^\d+-slow-/) };
}

/** The most runs that a step may ask for in all, and the time that they may take. */
const BUDGETS = {
  explore: { runs: 400, ms: 25_000 },
  shrink: { runs: 250, ms: 15_000 },
  diagnose: { runs: 4, ms: 15_000 },
};
/** About what it costs to start a program, where a runner does not say. */
const USUAL_MS = 50;
/** After a time-out, only inputs this many times smaller are likely to end. */
const SMALLER_THAN_SLOW = 4;

/** How many more runs the step can afford, at the pace of the program so far. */
export function allowance<T extends PuzzleTypes>({ all }: RunRecord<T>, step: keyof typeof BUDGETS): number {
  const msOf = (runs: typeof all): number => sum(runs.map(({ ms = USUAL_MS }) => ms));
  const [own, ended] = [all.filter((run) => run.step === step), all.filter((run) => run.verdict !== "time-limit")];
  if (own.filter(({ verdict }) => verdict === "time-limit").length >= 2) return 0;
  const pace = Math.max(1, msOf(ended) / (ended.length || 1));
  return Math.max(0, Math.floor(Math.min(BUDGETS[step].runs - own.length, (BUDGETS[step].ms - msOf(own)) / pace)));
}

const unlessEmpty = (step: Step, cases: Batch["cases"]): NextBatch | undefined =>
  cases.length > 0 ? { step, cases } : undefined;

/** A program that has failed this many times, and never got as far as a number, has no more to show. */
const MAX_FUTILE_RUNS = 12;

/** The next batch before the diagnosis is consulted, if there is one. */
export function nextBatch<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  plan: Plan,
  record: RunRecord<T>,
  countsCalls: boolean,
): NextBatch | undefined {
  const { all, settled, doubtful, verdict, failures } = record;
  const seen = new Set([...settled, ...doubtful].map(({ input }) => input));
  const unseen = <Item extends Case>(cases: readonly Item[]): Item[] => cases.filter(({ input }) => !seen.has(input));
  if (verdict === "accepted") {
    const confirm = unlessEmpty("confirm", doubtful.slice(0, 1).map(caseOf));
    return confirm ?? unlessEmpty("check", unseen(plan.check)) ?? unlessEmpty("speed", unseen(plan.speed));
  }

  // More outputs make a better diagnosis, and may show a slow program to be wrong as well.
  function explore(): NextBatch | undefined {
    const slowest = all.filter((run) => run.verdict === "time-limit" && run.step !== "count").map(({ size }) => size);
    const largest = Math.min(...slowest) / SMALLER_THAN_SLOW;
    const cases = unseen(plan.check).filter(
      ({ input }) => mistakeSet.sizeOf(solveInput(mistakeSet, input).puzzle) < largest,
    );
    const isFutile = settled.every(
      (run) => run.verdict !== "accepted" && !(run.output && !run.exitCode && !run.stopped),
    );
    const most = isFutile ? MAX_FUTILE_RUNS - settled.length : Infinity;
    const costly = all.filter(({ stopped }) => stopped === "output" || stopped === "memory").length > 0;
    return costly
      ? undefined
      : unlessEmpty("explore", cases.slice(0, Math.max(0, Math.min(most, allowance(record, "explore")))));
  }

  function shrink(): NextBatch | undefined {
    const [smallest] = failures;
    if (verdict === "time-limit") {
      // Each try costs a whole time limit, so there is one: a worst case, which has few numbers in it.
      const worst = unseen(plan.speed.slice(0, 1));
      return unlessEmpty(
        "speed",
        worst.filter(({ input }) => input.length < smallest.input.length),
      );
    }
    if (smallest.stopped || verdict === "memory-limit") return undefined;
    const simpler = mistakeSet
      .simplify(smallest.puzzle)
      .filter((puzzle) => !mistakeSet.definition.beyondJudge(puzzle) && mistakeSet.sizeOf(puzzle) < smallest.size)
      .map((puzzle) => caseOf(solveCase(mistakeSet, puzzle)));
    const different = [...new Map(unseen(simpler).map((item) => [item.input, item])).values()];
    return unlessEmpty("shrink", different.slice(0, allowance(record, "shrink")));
  }

  function count(): NextBatch | undefined {
    // A program that has ended on no input has no search to count.
    const isSlow = verdict === "time-limit" && settled.some((run) => run.verdict === "accepted");
    if (!countsCalls || !isSlow) return undefined;
    const counted = all.filter(({ step }) => step === "count").map(({ input }) => input);
    const probes = mistakeSet.callProbes.map((input) => caseOf(solveInput(mistakeSet, input)));
    return unlessEmpty(
      "count",
      probes.filter(({ input }) => !counted.includes(input)),
    );
  }

  // Once shrinking has begun, exploring is over: a budget that depends on the pace could otherwise open again.
  const isExplored = all.some(({ step }) => step === "shrink" || step === "count" || step === "diagnose");
  return (isExplored ? undefined : explore()) ?? shrink() ?? count();
}
