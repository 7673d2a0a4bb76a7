import { DESTINATION, FINISH, POINTS, START } from "../../../lib/yut/board.js";
import { allFinished, isBlocked, startingPosition } from "../../../lib/yut/rules.js";
import type { Task, YutRecorder } from "./common/task.js";

/** Backtracking, but the pieces at the start are all alike, so only the first of them is tried. */
export function symmetry({ rolls, pieces }: Task, recorder: YutRecorder): void {
  const position = startingPosition(pieces);

  function search(turn: number, score: number, moved?: number): void {
    recorder.enter(turn, moved);
    if (turn === rolls.length || allFinished(position)) {
      recorder.check();
      return recorder.solution(score);
    }

    for (let piece = 0; piece < pieces; piece++) {
      const from = position[piece];
      if (from === FINISH) continue;
      if (from === START && position.indexOf(START) < piece) {
        recorder.skip("start-symmetry");
        continue;
      }
      const to = DESTINATION[rolls[turn]][from];
      if (isBlocked(position, to)) {
        recorder.skip("blocked-cell");
        continue;
      }
      position[piece] = to;
      search(turn + 1, score + POINTS[to], piece + 1);
      position[piece] = from;
    }
  }

  search(0, 0);
}
