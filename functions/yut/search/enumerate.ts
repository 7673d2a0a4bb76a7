import { DESTINATION, POINTS } from "../../../lib/yut/board.js";
import { allFinished, objectionTo, startingPosition } from "../../../lib/yut/rules.js";
import type { Task, YutRecorder } from "./common/task.js";

/** Lists every way to give the rolls to the pieces, and only then plays each one. */
export function enumerate({ rolls, pieces }: Task, recorder: YutRecorder): void {
  const chosen: number[] = [];

  function play(): void {
    recorder.check();
    const position = startingPosition(pieces);
    let score = 0;
    for (let turn = 0; turn < rolls.length && !allFinished(position); turn++) {
      const from = position[chosen[turn]];
      if (objectionTo(position, from, rolls[turn])) return recorder.prune("illegal-move");
      const to = DESTINATION[rolls[turn]][from];
      position[chosen[turn]] = to;
      score += POINTS[to];
    }
    recorder.solution(score);
  }

  function list(turn: number, moved?: number): void {
    recorder.enter(turn, moved);
    if (turn === rolls.length) return play();
    for (let piece = 0; piece < pieces; piece++) {
      chosen[turn] = piece;
      list(turn + 1, piece + 1);
    }
  }

  list(0);
}
