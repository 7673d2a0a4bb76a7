import { Board } from "./common/board.js";
import { type LadderRecorder, leastSwaps, slotAt, type Task } from "./common/task.js";

/** What the fastest contest programs do: rising limits, a bound, and each set of rungs only once. */
export function bounded(task: Task, recorder: LadderRecorder): void {
  const board = new Board(task);

  function search(added: number, left: number, lastRow: number, lastColumn: number): void {
    recorder.enter(added, slotAt(lastRow, lastColumn));
    recorder.check();
    const misplaced = board.misplaced();
    if (misplaced === 0) return recorder.solution(added);
    if (misplaced > 2 * left) return recorder.prune("misplaced-tokens");

    if (added > 0) recorder.skip("strict-order");
    for (let row = lastRow; row <= board.rows; row++) {
      for (let column = row === lastRow ? lastColumn + 1 : 1; column <= board.columns; column++) {
        if (!board.isFree(row, column)) continue;
        if (board.isFree(row - 1, column)) {
          recorder.skip("free-stretch");
          continue;
        }
        board.add(row, column);
        search(added + 1, left - 1, row, column);
        board.remove(row, column);
        if (recorder.bestMoves) return;
      }
    }
  }

  // A rung flips the parity of the tokens' order, so only every second limit can work.
  for (let limit = leastSwaps(task) % 2; limit <= task.cap && !recorder.bestMoves; limit += 2) {
    recorder.bound = limit;
    const cutsBefore = recorder.fired("misplaced-tokens");
    search(0, limit, 1, 0);
    if (!recorder.bestMoves && recorder.fired("misplaced-tokens") === cutsBefore) {
      // The limit cut nothing, so a higher one would only repeat this round.
      recorder.bound = Infinity;
      return;
    }
  }
}
