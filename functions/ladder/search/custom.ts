import { Board } from "./common/board.js";
import { type LadderRecorder, slotAt, type Task } from "./common/task.js";

/** `naive`, with each pruning rule behind a switch. */
export function custom(task: Task, recorder: LadderRecorder): void {
  const board = new Board(task);
  const on = new Set(task.switches);
  const order = (["strict-order", "start-row"] as const).find((rule) => on.has(rule));

  function search(added: number, lastRow: number, lastColumn: number): void {
    recorder.enter(added, slotAt(lastRow, lastColumn));
    if (added > task.cap) return recorder.prune("past-cap");
    if (added >= recorder.best && on.has("best-so-far")) return recorder.prune("best-so-far");

    recorder.check();
    const misplaced = board.misplaced();
    if (misplaced === 0) recorder.solution(added);
    if (misplaced === 0 && on.has("best-so-far")) return;
    if (misplaced > 2 * (task.cap - added) && on.has("misplaced-tokens")) return recorder.prune("misplaced-tokens");
    if (added === task.cap && on.has("no-call-past-cap")) {
      return misplaced === 0 ? recorder.skip("no-call-past-cap") : recorder.prune("no-call-past-cap");
    }

    if (order && added > 0) recorder.skip(order);
    for (let row = order ? lastRow : 1; row <= board.rows; row++) {
      const firstColumn = order === "strict-order" && row === lastRow ? lastColumn + 1 : 1;
      for (let column = firstColumn; column <= board.columns; column++) {
        if (!board.isFree(row, column)) continue;
        if (on.has("free-stretch") && board.isFree(row - 1, column)) {
          recorder.skip("free-stretch");
          continue;
        }
        board.add(row, column);
        search(added + 1, row, column);
        board.remove(row, column);
      }
    }
  }

  search(0, 1, 0);
}
