import { Board } from "./common/board.js";
import { type LadderRecorder, slotAt, type Task } from "./common/task.js";

/** The first attempt. It meets each set of k rungs k! times. */
export function naive(task: Task, recorder: LadderRecorder): void {
  const board = new Board(task);

  function search(added: number, slot?: number): void {
    recorder.enter(added, slot);
    if (added > task.cap) return recorder.prune("past-cap");

    recorder.check();
    if (board.misplaced() === 0) recorder.solution(added);

    for (let row = 1; row <= board.rows; row++) {
      for (let column = 1; column <= board.columns; column++) {
        if (!board.isFree(row, column)) continue;
        board.add(row, column);
        search(added + 1, slotAt(row, column));
        board.remove(row, column);
      }
    }
  }

  search(0);
}
