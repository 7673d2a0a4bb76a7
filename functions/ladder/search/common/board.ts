import type { Task } from "./task.js";

/** The board that the textbook strategies add rungs to and take them from. */
export class Board {
  readonly rows: number;
  readonly columns: number;
  /** For each row, bit c is the rung in column c. */
  private readonly rungs: Int32Array;
  private readonly tokenOn: Int8Array;
  private readonly target: readonly number[];

  constructor({ ladder, given, target }: Task) {
    this.rows = ladder.rows;
    this.columns = ladder.lines - 1;
    this.rungs = new Int32Array(ladder.rows + 1);
    this.tokenOn = new Int8Array(ladder.lines + 1);
    this.target = target;
    for (let row = 1; row <= ladder.rows; row++) this.rungs[row] = given[row - 1] << 1;
  }

  isFree(row: number, column: number): boolean {
    return row >= 1 && (this.rungs[row] & (0b111 << (column - 1))) === 0;
  }

  add(row: number, column: number): void {
    this.rungs[row] |= 1 << column;
  }

  remove(row: number, column: number): void {
    this.rungs[row] &= ~(1 << column);
  }

  /** Runs every token down, and counts those that end on the wrong line. */
  misplaced(): number {
    const { tokenOn, target } = this;
    for (let line = 1; line < tokenOn.length; line++) tokenOn[line] = line;
    for (let row = 1; row <= this.rows; row++) {
      for (let bits = this.rungs[row]; bits !== 0; bits &= bits - 1) {
        const column = 31 - Math.clz32(bits & -bits);
        const token = tokenOn[column];
        tokenOn[column] = tokenOn[column + 1];
        tokenOn[column + 1] = token;
      }
    }
    let count = 0;
    for (let line = 1; line < tokenOn.length; line++) if (target[tokenOn[line] - 1] !== line) count++;
    return count;
  }
}
