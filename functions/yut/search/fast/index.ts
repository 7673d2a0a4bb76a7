import { POINTS } from "../../../../lib/yut/board.js";
import { ALL_FINISHED, afterMove, type Packed, packedStart } from "../common/packed.js";
import { keyOf, PositionTable } from "../common/position-table.js";
import type { Task, YutRecorder } from "../common/task.js";
import { Counters } from "./counters.js";
import { bestCaseOf, destinationOf, fixedValueOf, greater, pieceOf } from "./move.js";
import { createMoveOrdering } from "./move-ordering.js";
import { Relaxation, tuneMultipliers } from "./relaxation.js";

/** In a shorter game too few positions come up twice to repay remembering them. */
const LONG_GAME = 13;

/**
 * Branch and bound. A Lagrangian relaxation, in which each piece plays alone, gives every move a best case. The move
 * with the highest goes first, and a move whose best case cannot beat the best game so far is never made.
 */
export const fast = createFast();

/** Runs once, because allocating the tables would take longer than solving a ten-roll game. Each search refills them. */
function createFast(): (task: Task, recorder: YutRecorder) => void {
  const relaxation = new Relaxation();
  const counters = new Counters();
  const { rank, laterMoves } = createMoveOrdering(relaxation, counters);
  const points = Uint8Array.from(POINTS);
  /** A transposition table: for each position searched, the most that the remaining rolls can earn from there. */
  const searched = new PositionTable();
  let remembers = false;

  /** Returns a total that no game through this node can exceed. `bound` is the relaxation's bound on that total. */
  function search(turn: number, position: Packed, score: number, bound: number, moved: number): number {
    counters.enter(turn, moved);
    if (turn === relaxation.turns || position === ALL_FINISHED) {
      counters.solution(turn, score);
      return score;
    }

    const key = remembers ? keyOf(turn, position) : 0;
    const rest = remembers ? searched.get(key) : -1;
    if (rest >= 0 && score + rest <= counters.best) {
      counters.cutRepeat(turn); // "searched-before"
      return score + rest;
    }

    let most = score;
    let move = rank(turn, position, bound);
    for (let next = 4 * turn; bestCaseOf(move) > counters.best; move = laterMoves[next++]) {
      const piece = pieceOf(move);
      const to = destinationOf(move);
      const after = afterMove(position, piece, to);
      most = greater(most, search(turn + 1, after, score + points[to], fixedValueOf(move), piece + 1));
    }
    counters.cutHopeless(turn, move); // "best-case"
    most = greater(most, bestCaseOf(move));

    if (remembers) searched.set(key, most - score);
    return most;
  }

  return (task, recorder) => {
    tuneMultipliers(relaxation, task, recorder);
    remembers = relaxation.turns >= LONG_GAME;
    // Each roll about doubles the positions met, until the pieces run out of board.
    if (remembers) searched.clear(Math.min(16, relaxation.turns - 5));
    counters.start(recorder);
    try {
      search(0, packedStart(task.pieces), 0, relaxation.bound, 0);
    } finally {
      counters.flush();
    }
  };
}
