import type { LadderRecorder } from "../common/task.js";
import { NEVER, withNeighbours } from "./bits.js";
import type { LineUp } from "./inversions.js";
import { MAX_LINES, Orders, tableBytes } from "./orders.js";
import { HOPELESS, type Strands } from "./strands.js";

/** The rows whose table is kept. With the three that are being worked on, that is at most 47 MB. */
const KEPT = 10;
/** Converts the work of building into nodes, so that the search first runs for about a third of the time it would take. */
const BYTES_PER_NODE = 5000;

/**
 * A complete pattern database: the true number of rungs for every order of the tokens, from the bottom row up.
 * Its cost depends on the board's size alone, so no board of up to ten lines can be much harder than that.
 */
export class FullTable {
  private memory = new Uint8Array(0);
  /** Made on the first build, as `memory` is. */
  private orders!: Orders;
  private readonly goals = new Uint8Array(MAX_LINES);
  /** `memory` starts with the table above every `spacing`-th row, each of `size` bytes. */
  private spacing = 1;
  private size = 0;

  constructor(
    private readonly strands: Strands,
    private readonly lineUp: LineUp,
  ) {}

  /** How many more nodes a search visits before this table is worth building. */
  threshold(): number {
    const { lines, slots } = this.strands;
    return lines > MAX_LINES ? Infinity : Math.ceil((tableBytes(lines) * slots) / BYTES_PER_NODE);
  }

  build(recorder: LadderRecorder): void {
    const { lines, rows, given } = this.strands;
    const size = tableBytes(lines);
    this.orders ??= new Orders();
    const { orders } = this;
    orders.build(lines, recorder);
    this.size = size;
    this.spacing = Math.ceil(rows / KEPT);
    if (this.memory.length < (KEPT + 3) * size) this.memory = new Uint8Array((KEPT + 3) * size);
    const tableAt = (index: number): Int32Array => new Int32Array(this.memory.buffer, index * size, size / 4);

    // `fewest` allows every slot so far; `before` lacks the last one, and so leaves room for a rung beside that.
    let [fewest, before, next] = [tableAt(KEPT), tableAt(KEPT + 1), tableAt(KEPT + 2)];
    fewest.fill(NEVER * 0x01010101);
    this.memory[KEPT * size + orders.indexOf(this.goals.map((_, line) => line))] = 0;
    for (let row = rows - 1; row >= 0; row--) {
      const isFree = (column: number): boolean => column >= 0 && ((withNeighbours(given[row]) >> column) & 1) === 0;
      for (let column = 0; column < lines - 1; column++) {
        if (isFree(column)) orders.crossSlot(column, fewest, isFree(column - 1) ? before : fewest, next);
        else if ((given[row] >> column) & 1) orders.crossGiven(column, fewest, next);
        else continue;
        [before, fewest, next] = [fewest, next, before];
        recorder.watchClock();
      }
      if (row % this.spacing === 0) tableAt(row / this.spacing).set(fewest);
    }
  }

  /** What the nearest table above `from` says. It allows a few more slots than are left, so it never overstates. */
  needs(from: number): number {
    const row = Math.min(this.strands.rowOf(from), this.strands.rows - 1);
    return this.lookUp(row - (row % this.spacing));
  }

  /** The first slot below `from` at which a table shows that `left` rungs no longer do. */
  deadline(from: number, left: number): number {
    const { rows, firstSlot } = this.strands;
    let row = this.strands.rowOf(from);
    row += this.spacing - (row % this.spacing);
    while (row < rows && this.lookUp(row) <= left) row += this.spacing;
    return firstSlot[Math.min(row, rows)];
  }

  private lookUp(row: number): number {
    const { goals, lineUp } = this;
    for (let line = 0; line < this.strands.lines; line++) goals[line] = lineUp.goalAt(row, line);
    const rungs = this.memory[(row / this.spacing) * this.size + this.orders.indexOf(goals)];
    return rungs === NEVER ? HOPELESS : rungs;
  }
}
