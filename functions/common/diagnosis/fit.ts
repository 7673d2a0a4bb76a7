// Fits a model to a program's outputs: a beam search over sets of changes to a right program.

import type { PuzzleTypes } from "../../../lib/puzzle.js";
import type { Deadline } from "./deadline.js";
import { isWrongNumber, type Printed, smallestFirst } from "./evidence.js";
import { type Change, changesOf, type MistakeSet } from "./mistakes.js";

/** A program that may be the learner's: a right one with these changes. */
export interface Hypothesis {
  changes: readonly Change[];
  /** All of their edits together. */
  edit: object;
  /** In bits. */
  rarity: number;
}

interface Scored<T extends PuzzleTypes> extends Hypothesis {
  /** The runs on which it prints something else than the program did. */
  misses: readonly Printed<T>[];
}

export interface Fit<T extends PuzzleTypes> {
  /** The hypotheses that give every output, the commonest first. None repeats or merely extends another. */
  exact: Hypothesis[];
  /** The hypotheses that come closer than a right program does, the best first. */
  partial: Scored<T>[];
  complete: boolean;
}

const MAX_CHANGES = 3;
/** What each change after the first adds to a rarity, so that fewer changes win between equals. */
const EXTRA_CHANGE_BITS = 2;
/** Several changes are no rival to an exact fit if they are rarer by more than this. */
const RIVAL_BITS = 6;
const BITS_PER_MISS = 4;
/** The beam's width in each round: `any` partial fits get one more change, and the best `family` also try the families. */
const BEAM = [
  { any: 1, family: 1 },
  { any: 6, family: 3 },
  { any: 6, family: 2 },
];
/** A change is dropped unless it mends one of the first so many misses. Families are too large to be tried on more. */
const TRIES = { any: 10, family: 1 };

const RIGHT_PROGRAM: Hypothesis = { changes: [], edit: {}, rarity: 0 };

type Table = Readonly<Record<string, unknown>>;

/** Both edits together, unless they set one thing in two ways. */
export function merged(one: object, other: object): object | undefined {
  const both: Record<string, unknown> = { ...one };
  for (const [key, value] of Object.entries(other)) {
    const before = both[key];
    if (before === undefined || before === value) both[key] = value;
    else both[key] = typeof value === "object" ? merged(before as Table, value) : undefined;
    if (both[key] === undefined) return undefined;
  }
  return both;
}

function extended({ changes, edit, rarity }: Hypothesis, change: Change): Hypothesis | undefined {
  const both = changes.length === 0 ? change.edit : merged(edit, change.edit);
  const extra = changes.length === 0 ? 0 : EXTRA_CHANGE_BITS;
  return both && { changes: [...changes, change], edit: both, rarity: rarity + change.rarity + extra };
}

/** The same program without one of its changes. */
export const without = ({ changes }: Hypothesis, gone: Change): Hypothesis =>
  changes
    .filter((change) => change !== gone)
    .reduce((rest, change) => extended(rest, change) as Hypothesis, RIGHT_PROGRAM);

/** Equal for two hypotheses that are the same program. */
const signatureOf = ({ edit }: Hypothesis): string =>
  JSON.stringify(Object.entries(edit).sort(([one], [other]) => one.localeCompare(other)));

/**
 * The runs on which the hypothesis prints something else than the program did. It gives up, and returns nothing, once
 * there are more than `most` of them, or if the first `tries` runs all miss.
 */
export function missesOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  { edit }: Pick<Hypothesis, "edit">,
  runs: readonly Printed<T>[],
  deadline: Deadline,
  most = Infinity,
  tries = Infinity,
): Printed<T>[] | undefined {
  const model = mistakeSet.model(edit);
  const misses: Printed<T>[] = [];
  for (const [index, run] of runs.entries()) {
    deadline.tick();
    if (model.print(run.puzzle, deadline, run.value) === run.value) continue;
    misses.push(run);
    if (misses.length > most || (misses.length === tries && index + 1 === tries)) return undefined;
  }
  return misses;
}

/** Looks for up to three changes that give the outputs of `runs`. It ignores hypotheses that are rarer than `rarest`. */
export function fit<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  runs: readonly Printed<T>[],
  deadline: Deadline,
  rarest = Infinity,
): Fit<T> {
  const ordered = smallestFirst(runs);
  const failures = ordered.filter(isWrongNumber);
  const changes = changesOf(mistakeSet, [...new Set(failures.map(({ value }) => value))]);
  const exact: Hypothesis[] = [];
  const partial: Scored<T>[] = [];
  const signatures = new Set<string>();
  let commonest = Infinity;

  /** Tries each change on top of `base`. With `improving`, it keeps those that only come closer, too. */
  function extend(base: Scored<T>, candidates: readonly Change[], improving: boolean): Scored<T>[] {
    const order = [...new Set([...base.misses, ...failures, ...ordered])];
    const closer: Scored<T>[] = [];
    for (const change of candidates) {
      const hypothesis = base.changes.includes(change) ? undefined : extended(base, change);
      if (!hypothesis) continue;
      if (hypothesis.rarity > Math.min(rarest, base.changes.length > 0 ? commonest + RIVAL_BITS : Infinity)) break;
      const most = improving ? base.misses.length - 1 : 0;
      const misses = missesOf(
        mistakeSet,
        hypothesis,
        order,
        deadline,
        most,
        TRIES[change.mistake.isFamily ? "family" : "any"],
      );
      if (!misses || exact.some(({ changes }) => changes.every((own) => hypothesis.changes.includes(own)))) continue;
      const signature = signatureOf(hypothesis);
      if (signatures.has(signature)) continue;
      signatures.add(signature);
      if (misses.length > 0) closer.push({ ...hypothesis, misses });
      else {
        exact.push(hypothesis);
        commonest = Math.min(commonest, hypothesis.rarity);
      }
    }
    partial.push(...closer);
    return closer;
  }

  const scoreOf = ({ misses, rarity }: Scored<T>): number => BITS_PER_MISS * misses.length + rarity;
  const bestFirst = (some: Scored<T>[]): Scored<T>[] => some.sort((one, other) => scoreOf(one) - scoreOf(other));
  const named = changes.filter(({ mistake }) => !mistake.isFamily);

  const complete = deadline.attempt(() => {
    let bases: Scored<T>[] = [{ ...RIGHT_PROGRAM, misses: failures }];
    for (let size = 0; size < MAX_CHANGES; size++) {
      const { any, family } = BEAM[size];
      bases = bestFirst(
        bases.slice(0, any).flatMap((base, rank) => extend(base, rank < family ? changes : named, true)),
      );
      // Two mistakes can hide each other, so that neither comes closer alone.
      if (size !== 1) continue;
      for (const [index, change] of named.entries()) {
        extend({ ...(extended(RIGHT_PROGRAM, change) as Hypothesis), misses: failures }, named.slice(index + 1), false);
      }
    }
    return true;
  });
  exact.sort((one, other) => one.rarity - other.rarity);
  const isRival = ({ changes, rarity }: Hypothesis): boolean =>
    changes.length === 1 || rarity <= commonest + RIVAL_BITS;
  return { exact: exact.filter(isRival), partial: bestFirst(partial), complete: complete ?? false };
}
