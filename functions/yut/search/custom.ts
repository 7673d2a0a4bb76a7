import { DESTINATION, FINISH, POINTS, START } from "../../../lib/yut/board.js";
import { allFinished, isBlocked, startingPosition } from "../../../lib/yut/rules.js";
import { SeenPositions } from "./common/position-table.js";
import type { Task, YutRecorder } from "./common/task.js";

/** `backtracking`, with each pruning rule behind a switch. */
export function custom({ rolls, pieces, switches }: Task, recorder: YutRecorder): void {
  const on = new Set(switches);
  const position = startingPosition(pieces);
  const seen = on.has("seen-position") ? new SeenPositions() : undefined;

  function search(turn: number, score: number, moved?: number): void {
    recorder.enter(turn, moved);
    if (turn === rolls.length || allFinished(position)) {
      recorder.check();
      return recorder.solution(score);
    }
    const dream = score + 40 * (rolls.length - turn);
    if (dream <= recorder.best && on.has("forty-a-roll")) return recorder.prune("forty-a-roll");
    if (seen && !seen.improves(turn, position, score)) return recorder.prune("seen-position");

    for (let piece = 0; piece < pieces; piece++) {
      const from = position[piece];
      if (from === FINISH) continue;
      const to = DESTINATION[rolls[turn]][from];
      if (from === START && position.indexOf(START) < piece && on.has("start-symmetry")) {
        recorder.skip("start-symmetry");
      } else if (isBlocked(position, to)) {
        recorder.skip("blocked-cell");
      } else {
        position[piece] = to;
        search(turn + 1, score + POINTS[to], piece + 1);
        position[piece] = from;
      }
    }
  }

  search(0, 0);
}
