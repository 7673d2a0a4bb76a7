import type { LadderRule, LadderSwitch } from "../../../../lib/ladder/api.js";
import { endsOf, type Ladder, type Rung } from "../../../../lib/ladder/rules.js";
import type { Recorder } from "../../../common/recorder.js";

export interface Task {
  ladder: Ladder;
  /** Its rungs as the strategies read them, counting from 0: bit c of `given[row]` joins lines c and c + 1. */
  given: readonly number[];
  /** The line on which each token must end. */
  target: readonly number[];
  /** The most rungs that may be added; Infinity for no cap. */
  cap: number;
  switches: readonly LadderSwitch[];
}

/** A solution's value is its number of rungs. A `bound` of Infinity says that the board is impossible. */
export type LadderRecorder = Recorder<LadderRule>;

/** A slot as one number, so that recording a move allocates nothing. */
export const slotAt = (row: number, column: number): number => (row << 5) | column;
export const rowAt = (slot: number): number => slot >> 5;
export const rungAt = (slot: number): Rung => [rowAt(slot), slot & 31];

/**
 * Lines minus cycles: the fewest swaps that would do if any two tokens could swap.
 * A rung is one swap, so every solution has this many rungs or an even number more.
 */
export function leastSwaps({ ladder, target }: Task): number {
  const ends = endsOf(ladder);
  let swaps = 0;
  for (let token = 0; token < ends.length; token++) {
    if (ends[token] === target[token]) continue;
    ends[ends.indexOf(target[token])] = ends[token];
    ends[token] = target[token];
    swaps++;
  }
  return swaps;
}
