import type { LadderRecorder } from "../common/task.js";
import type { Strands } from "./strands.js";
import type { Travel } from "./travel.js";

/** A way down the board as far as some slot. */
interface Attempt {
  readonly rider: readonly number[];
  readonly rungs: number;
  /** The slot of its last rung, and the attempt that this rung was added to. */
  readonly slot: number;
  readonly before: Attempt | undefined;
  /** The first slot that its last rung leaves open. */
  readonly open: number;
  /** Lower is more promising. */
  score: number;
}

/** A little more than the distance of a token that is one swap from home. */
const DISTANCE_PER_RUNG = 6;
const NARROWEST = 8;
const WIDEST = 1000;

/**
 * A beam search: carries the most promising attempts down the board, slot by slot. It proves nothing, but its
 * solutions are real and often shortest. Gives the moves of the best one with at most `mostRungs`, if it finds any.
 */
export function beamSearch(
  strands: Strands,
  travel: Travel,
  mostRungs: number,
  recorder: LadderRecorder,
): number[] | undefined {
  // The beam widens with the nodes visited, so that it always costs a fraction of the main search.
  const width = Math.min(WIDEST, NARROWEST + Math.floor(recorder.stats.nodes / (3 * strands.slots)));
  const rider = Array.from(strands.rider.subarray(0, strands.lines));
  let beam: Attempt[] = [{ rider, rungs: 0, slot: -1, before: undefined, open: 0, score: 0 }];
  let best: Attempt | undefined;
  for (let slot = 0; slot < strands.slots && beam.length > 0; slot++) {
    recorder.watchClock();
    const alive: Attempt[] = [];
    for (const attempt of beam) {
      // This loop goes on to the attempts that it adds.
      if (attempt.open <= slot) beam.push(withRung(attempt, slot, strands));
      const most = best ? best.rungs - 1 : mostRungs;
      const distance = travel.distanceOf(attempt.rider, Math.max(slot + 1, attempt.open));
      attempt.score = DISTANCE_PER_RUNG * attempt.rungs + distance;
      if (distance === 0 && attempt.rungs <= most) best = attempt;
      else if (distance >= 0 && attempt.rungs < most) alive.push(attempt);
    }
    beam = mostPromising(alive, width);
  }
  return best && movesOf(best, strands);
}

function withRung(before: Attempt, slot: number, { leftStrand, rightStrand, after }: Strands): Attempt {
  const rider = before.rider.slice();
  rider[leftStrand[slot]] = before.rider[rightStrand[slot]];
  rider[rightStrand[slot]] = before.rider[leftStrand[slot]];
  return { rider, rungs: before.rungs + 1, slot, before, open: after[slot], score: 0 };
}

/** Keeps one attempt for each order of the tokens. Two orders that share a hash cost an attempt, nothing worse. */
function mostPromising(attempts: Attempt[], width: number): Attempt[] {
  const byOrder = new Map<number, Attempt>();
  for (const attempt of attempts.sort((one, other) => one.score - other.score)) {
    const hash = attempt.rider.reduce((sum, token) => (Math.imul(sum, 1_000_003) + token) & 0x3fffffff, 0);
    if (!byOrder.has(hash)) byOrder.set(hash, attempt);
    if (byOrder.size === width) break;
  }
  return [...byOrder.values()];
}

const movesOf = ({ before, slot }: Attempt, strands: Strands): number[] =>
  before ? [...movesOf(before, strands), strands.move[slot]] : [];
