// Decides which fit, if any, the evidence supports, and whether it is sure.

import { sum, upTo } from "../../../lib/numbers.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import type { Deadline } from "./deadline.js";
import { type Evidence, isRight, isWrongNumber, type Printed, printedOf } from "./evidence.js";
import { type Fit, fit, type Hypothesis, missesOf, without } from "./fit.js";
import { type Change, type MistakeSet, titleOf } from "./mistakes.js";

export interface Finding<T extends PuzzleTypes> {
  hypothesis: Hypothesis;
  sure: boolean;
  /** Whether it gives every number that was printed. */
  exact: boolean;
  /** For each change, its witnesses: the failures that the hypothesis reproduces only with that change, in run order. */
  witnesses: Printed<T>[][];
  /** How many of the failures it reproduces. */
  explained: number;
  /** Exact fits that blame something else. */
  rivals: Hypothesis[];
}

/** How rare it is, in bits, for a wrong program to have a mistake that we have no model of. */
const UNKNOWN_MISTAKE_BITS = 2;
/** The extra evidence, in bits, for each change after the first and for an inexact fit: those often match by chance. */
const DOUBT_BITS = 5;
/** A partial fit has to give this share of the failures. Several changes together can come near to almost any program. */
const MIN_SHARE = { oneChange: 0.7, several: 0.95 };
/** The failures that a partial fit may predict wrongly, for each one that it explains. */
const MAX_FALSE_ALARMS = 0.1;

/** The bits that it takes to say which `chosen` of `all` runs failed. */
const bitsToChoose = (all: number, chosen: number): number =>
  sum(upTo(chosen).map((index) => Math.log2((all - chosen + index) / index)));

/** What a learner would be told. Two forms of one mistake with one title are the same claim. */
const claimsOf = ({ changes }: Hypothesis): string[] => changes.map((change) => titleOf(change).en);

/** The fits under which something that `best` claims would be false. */
export function rivalsOf(best: Hypothesis, exact: readonly Hypothesis[]): Hypothesis[] {
  const claims = claimsOf(best);
  return exact.filter((other) => !claims.every((claim) => claimsOf(other).includes(claim)));
}

/** The evidence in matching these wrong numbers, in bits. A number that was printed before counts for less. */
function bitsOfValues(values: readonly number[], bitsEach: number): number {
  const repeatsOf = (index: number): number => values.slice(0, index).filter((value) => value === values[index]).length;
  return sum(
    values.map((_value, index) => Math.min(bitsEach, -Math.log2((repeatsOf(index) + 2 ** -bitsEach) / (index + 1)))),
  );
}

/** How many witnesses a change needs: those that it takes to fit it, and those that it then predicts. */
export const witnessesNeeded = (mistakeSet: Pick<MistakeSet, "predictions">, { mistake }: Change): number =>
  (mistake.isFamily ? 2 : 1) + mistakeSet.predictions;

/** The outputs needed to be sure. A family needs twice as many, since similar typos print much the same. */
export const runsNeeded = (mistakeSet: Pick<MistakeSet, "minRuns">, { changes }: Hypothesis): number =>
  mistakeSet.minRuns * (changes.some(({ mistake }) => mistake.isFamily) ? 2 : 1);

export function witnessesOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  hypothesis: Hypothesis,
  explained: readonly Printed<T>[],
  deadline: Deadline,
): Printed<T>[][] {
  return hypothesis.changes.map(
    (change) => missesOf(mistakeSet, without(hypothesis, change), explained, deadline) ?? [],
  );
}

/** Hides each change's last witnesses, fits again, and says whether the same claim wins without them. */
function predictsHeldOut<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  { hypothesis, witnesses }: Pick<Finding<T>, "hypothesis" | "witnesses">,
  runs: readonly Printed<T>[],
  deadline: Deadline,
): boolean {
  if (hypothesis.changes.some((change, index) => witnesses[index].length < witnessesNeeded(mistakeSet, change)))
    return false;
  const heldOut = new Set(witnesses.flatMap((own) => own.slice(-mistakeSet.predictions)));
  const { exact, complete } = fit(
    mistakeSet,
    runs.filter((run) => !heldOut.has(run)),
    deadline,
    hypothesis.rarity,
  );
  return complete && exact.length > 0 && rivalsOf(hypothesis, exact).length === 0;
}

/**
 * The best fit, if it is worth telling. By the principle of minimum description length, it has to take fewer bits than
 * calling the mistake unknown and listing the failures: some one of thousands of variants fits any single output.
 */
export function findingOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  evidence: readonly Evidence<T>[],
  { exact, partial, complete }: Fit<T>,
  deadline: Deadline,
): Finding<T> | undefined {
  const runs = printedOf(evidence);
  const failures = runs.filter(isWrongNumber);
  const hypothesis = exact.at(0) ?? partial.at(0);
  if (!hypothesis) return undefined;
  const misses = exact.length > 0 ? [] : partial[0].misses;
  const explained = failures.filter((run) => !misses.includes(run));
  const falseAlarms = misses.filter(isRight).length;
  const leastShare = MIN_SHARE[hypothesis.changes.length === 1 ? "oneChange" : "several"];
  if (explained.length < leastShare * failures.length || falseAlarms > MAX_FALSE_ALARMS * explained.length)
    return undefined;
  const bitsSaved =
    bitsToChoose(runs.length, failures.length) -
    bitsToChoose(runs.length, misses.length) +
    bitsOfValues(
      explained.map(({ value }) => value),
      mistakeSet.bitsPerOutput,
    );
  const doubts = hypothesis.changes.length - 1 + Math.sign(misses.length);
  if (hypothesis.rarity + DOUBT_BITS * doubts > UNKNOWN_MISTAKE_BITS + bitsSaved) return undefined;

  const witnesses = witnessesOf(mistakeSet, hypothesis, explained, deadline);
  const rivals = rivalsOf(hypothesis, exact);
  // Naming either of two equals, on one failure, would be tossing a coin.
  if (explained.length === 1 && rivals.at(0)?.rarity === hypothesis.rarity) return undefined;
  // A model predicts no crash and no bad output. It says nothing of time, so a time-out does not count against it.
  const givesEveryOutput = misses.length === 0 && evidence.every(({ kind }) => kind === "number" || kind === "timeout");
  const tested = complete && runs.length >= runsNeeded(mistakeSet, hypothesis);
  const sure =
    givesEveryOutput &&
    tested &&
    rivals.length === 0 &&
    predictsHeldOut(mistakeSet, { hypothesis, witnesses }, runs, deadline);
  return { hypothesis, sure, exact: misses.length === 0, witnesses, explained: explained.length, rivals };
}
