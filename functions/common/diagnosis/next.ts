// Chooses the input to run next.

import type { Case } from "../../../lib/diagnosis.js";
import { seededRandom, sum } from "../../../lib/numbers.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { probeInputs, puzzleOf, relativeOf, solveCase, solveInput } from "./cases.js";
import { rivalsOf, runsNeeded, witnessesNeeded, witnessesOf } from "./certainty.js";
import type { Deadline } from "./deadline.js";
import { type Evidence, isWrongNumber, type Printed, printedOf, smallestFirst } from "./evidence.js";
import { type Hypothesis, without } from "./fit.js";
import type { Cause, MistakeSet, SolvedCase } from "./mistakes.js";

/** The most exact fits that the next input tries to tell apart. */
const MAX_CANDIDATES = 24;
/** How many small mutations of the failed inputs are considered, besides the stored probes. */
const RELATIVES = 150;
/** An input is worth the bits that it tells about the candidates, plus this if it may be a witness for the best one. */
const WITNESS_BITS = 0.8;
/** A large input is harder to follow, so it is worth this much less for each doubling of its size. */
const BITS_PER_DOUBLED_SIZE = 0.3;
/** A change that still is not sure with this many more witnesses than it needs is left as likely. */
const SPARE_WITNESSES = 4;

type Sized<T extends PuzzleTypes> = SolvedCase<T> & { size: number };

const sized = <T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, puzzle: T["puzzle"]): Sized<T> => ({
  ...solveCase(mistakeSet, puzzle),
  size: mistakeSet.sizeOf(puzzle),
});

const probesOf = <T extends PuzzleTypes>(mistakeSet: MistakeSet<T>): Sized<T>[] =>
  probeInputs(mistakeSet.probes).map((input) => sized(mistakeSet, puzzleOf(mistakeSet, input)));

/** Each try costs a person a run of their program, so an input is left alone once this many simpler ones pass. */
const MAX_TRIES = 6;
const MAX_SOLVED = 80;
/** How many much smaller probes are tried first, in case one fails too and saves the steps in between. */
const LONG_SHOTS = 2;

/**
 * Inputs that are smaller than `failed` and may fail as well, the most promising first. The list depends on `failed`
 * alone, so each try either uses up one of them or gives a smaller failure: shrinking always ends.
 */
function smallerCases<T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, failed: Printed<T>): Case[] {
  const simpler = mistakeSet
    .simplify(failed.puzzle)
    .filter((puzzle) => !mistakeSet.definition.beyondJudge(puzzle) && mistakeSet.sizeOf(puzzle) < failed.size)
    .slice(0, MAX_SOLVED)
    .map((puzzle) => solveCase(mistakeSet, puzzle));
  const muchSmaller = smallestFirst(probesOf(mistakeSet)).filter(({ size }) => 4 * size < failed.size);
  // An input whose answer equals the wrong output could not show a program that always prints that.
  const telling = ({ answer }: Case): boolean => answer !== failed.value;
  const alike = ({ answer }: Case): boolean => answer === failed.answer;
  const ordered = [
    ...muchSmaller.filter(alike).slice(-LONG_SHOTS),
    ...simpler.filter(alike),
    ...simpler.filter(telling),
    ...muchSmaller.filter(telling),
  ];
  return [...new Map(ordered.map((item) => [item.input, item])).values()].slice(0, MAX_TRIES);
}

/** The commonest, and an even sample of the rest. */
function candidatesOf(exact: readonly Hypothesis[]): Hypothesis[] {
  const stride = Math.ceil((2 * exact.length) / MAX_CANDIDATES);
  return exact.filter((_hypothesis, index) => index < MAX_CANDIDATES / 2 || index % stride === 0);
}

/** What an output would tell about the candidates, in bits. Rare ones get extra weight, as they must be ruled out too. */
function entropyOf(candidates: readonly Hypothesis[], outputs: readonly number[]): number {
  const weights = candidates.map(({ rarity }) => 2 ** (-rarity / 3));
  const shares = [...new Set(outputs)].map(
    (output) => sum(weights.filter((_weight, index) => outputs[index] === output)) / sum(weights),
  );
  return shares.length === 1 ? 0 : -sum(shares.map((share) => share * Math.log2(share)));
}

/** The input that best tells the exact fits apart, and gives the best of them a chance to be wrong. */
function mostTelling<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  runs: readonly Printed<T>[],
  exact: readonly Hypothesis[],
  isNew: (item: Case) => boolean,
  deadline: Deadline,
): Case | undefined {
  const [best] = exact;
  const failures = runs.filter(isWrongNumber);
  const candidates = [best, ...candidatesOf(rivalsOf(best, exact))];
  const models = candidates.map(({ edit }) => mistakeSet.model(edit));
  const witnesses = witnessesOf(mistakeSet, best, failures, deadline);
  const spare = candidates.length > 1 ? 0 : SPARE_WITNESSES;
  const lacking = best.changes.map((change, index) => witnessesNeeded(mistakeSet, change) - witnesses[index].length);
  const neediest = best.changes[lacking.indexOf(Math.max(...lacking))];
  const rest = Math.max(...lacking) + spare > 0 ? mistakeSet.model(without(best, neediest).edit) : undefined;

  let chosen: { probe: Sized<T>; worth: number } | undefined;
  function consider(probe: Sized<T>): void {
    if (!isNew(probe) || mistakeSet.definition.beyondJudge(probe.puzzle)) return;
    const outputs = models.map((model) => model.print(probe.puzzle, deadline));
    const isWitness = outputs[0] !== probe.answer && rest && rest.print(probe.puzzle, deadline) !== outputs[0];
    const bits = entropyOf(candidates, outputs) + (isWitness ? WITNESS_BITS : 0);
    const worth = bits - BITS_PER_DOUBLED_SIZE * Math.log2(probe.size);
    if (bits > 0 && worth > (chosen?.worth ?? -Infinity)) chosen = { probe, worth };
  }
  deadline.attempt(() => {
    for (const probe of smallestFirst(probesOf(mistakeSet))) consider(probe);
    // No stored probe was chosen with one particular typo in mind, so relatives of the failures are tried as well.
    if (chosen && !candidates.some(({ changes }) => changes.some(({ mistake }) => mistake.isFamily))) return;
    const random = seededRandom(runs.length);
    for (let tried = 0; tried < RELATIVES; tried++) {
      const parent = tried % 2 === 1 && chosen ? chosen.probe : failures[random(0, failures.length - 1)];
      consider(sized(mistakeSet, relativeOf(mistakeSet, parent.puzzle, random)));
    }
  });
  return chosen?.probe;
}

/** Where a diagnosis stands, as far as the next input depends on it. */
export interface Progress<T extends PuzzleTypes> {
  evidence: readonly Evidence<T>[];
  exact: readonly Hypothesis[];
  sure: boolean;
  /** The causes of time-outs and crashes that are still open. */
  causes: readonly Cause<T>[];
}

/** The input to run next. It is never one that has been run. */
export function nextCase<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  { evidence, exact, sure, causes }: Progress<T>,
  deadline: Deadline,
): Case | undefined {
  const seen = new Set(evidence.map(({ input }) => input));
  const isNew = ({ input }: Case): boolean => !seen.has(input);
  const firstNew = (inputs: readonly string[]): Case | undefined =>
    inputs.map((input) => solveInput(mistakeSet, input)).find(isNew);
  const runs = printedOf(evidence);
  const [smallest] = smallestFirst(runs.filter(isWrongNumber));
  const screening = (): Case | undefined => firstNew(screeningOf(mistakeSet));
  const trial = (): Case | undefined =>
    firstNew(causes.flatMap(({ input, control }) => [input, ...(control ? [control] : [])]));

  if (sure) return trial();
  if (smallest && (exact.length === 0 || causes.some(({ overruns }) => overruns))) {
    return trial() ?? smallerCases(mistakeSet, smallest).find(isNew);
  }
  if (smallest) {
    const telling = deadline.attempt(() => mostTelling(mistakeSet, runs, exact, isNew, deadline));
    return (
      telling ??
      (runs.length < runsNeeded(mistakeSet, exact[0])
        ? firstNew([...screeningOf(mistakeSet), ...probeInputs(mistakeSet.probes)])
        : undefined) ??
      trial()
    );
  }
  // Until a program prints one number somewhere, no harder input can tell anything.
  if (evidence.length > 0 && runs.length === 0) return firstNew([mistakeSet.plainInput]) ?? trial();
  // Trying the causes of a time-out tells little, so it waits until the answers have been screened.
  return causes.some(({ symptom }) => symptom === "crash") ? (trial() ?? screening()) : (screening() ?? trial());
}

/** The inputs to try on a program that has not failed yet. The last one tests its speed. */
export const screeningOf = ({ probes, speedTest }: Pick<MistakeSet, "probes" | "speedTest">): string[] =>
  probes.screening.concat(speedTest ?? []);
