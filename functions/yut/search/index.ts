import type { YutReport, YutStrategy, YutSwitch } from "../../../lib/yut/api.js";
import { DESTINATION } from "../../../lib/yut/board.js";
import {
  allFinished,
  moveOn,
  movesOf,
  objectionTo,
  startingPosition,
  totalOf,
  type Yut,
  type YutOptions,
} from "../../../lib/yut/rules.js";
import { type Limits, Recorder, reportOf } from "../../common/recorder.js";
import { backtracking } from "./backtracking.js";
import type { Task, YutRecorder } from "./common/task.js";
import { custom } from "./custom.js";
import { enumerate } from "./enumerate.js";
import { fast } from "./fast/index.js";
import { quickBound } from "./fast/relaxation.js";
import { symmetry } from "./symmetry.js";

export const SEARCHES: Record<YutStrategy, (task: Task, recorder: YutRecorder) => void> = {
  enumerate,
  backtracking,
  symmetry,
  fast,
  custom,
};

export function taskOf({ rolls }: Yut, { pieces }: YutOptions, switches: readonly YutSwitch[] = []): Task {
  return { rolls, pieces, switches };
}

export function runSearch(task: Task, strategy: YutStrategy, limits: Limits): YutReport {
  const recorder: YutRecorder = new Recorder("most", limits);
  recorder.run(() => SEARCHES[strategy](task, recorder));
  const moves = movesOf(task.rolls, completeGame(task, recorder.bestMoves ?? []));
  const report = reportOf(recorder, {
    answer: recorder.best,
    bounds: () => ({ atLeast: totalOf(moves), atMost: recorder.bound ?? quickBound(task) }),
    lastMove: (path) => moveOn(path.length - 1, task.rolls, path),
  });
  return Object.assign(report, { moves });
}

/**
 * Plays `chosen` to the end of the game and no further. A search that stopped before its first complete game chose
 * nothing, and then the first piece that can move does; the piece in front always can.
 */
function completeGame({ rolls, pieces }: Task, chosen: readonly number[]): number[] {
  const position = startingPosition(pieces);
  const game: number[] = [];
  for (let turn = 0; turn < rolls.length && !allFinished(position); turn++) {
    const roll = rolls[turn];
    const piece = chosen[turn] ?? position.findIndex((from) => !objectionTo(position, from, roll)) + 1;
    position[piece - 1] = DESTINATION[roll][position[piece - 1]];
    game.push(piece);
  }
  return game;
}
