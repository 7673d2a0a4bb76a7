import { Board } from "./common/board.js";
import { type LadderRecorder, slotAt, type Task } from "./common/task.js";

/** The accepted fix: give up at the best count so far, and never go back up the board. */
export function pruned(task: Task, recorder: LadderRecorder): void {
  const board = new Board(task);

  function search(added: number, startRow: number, slot?: number): void {
    recorder.enter(added, slot);
    if (added > task.cap) return recorder.prune("past-cap");
    if (added >= recorder.best) return recorder.prune("best-so-far");

    recorder.check();
    if (board.misplaced() === 0) return recorder.solution(added);

    if (startRow > 1) recorder.skip("start-row");
    for (let row = startRow; row <= board.rows; row++) {
      for (let column = 1; column <= board.columns; column++) {
        if (!board.isFree(row, column)) continue;
        board.add(row, column);
        search(added + 1, row, slotAt(row, column));
        board.remove(row, column);
      }
    }
  }

  search(0, 1);
}
