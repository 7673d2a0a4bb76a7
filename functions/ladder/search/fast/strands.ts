import { LIMITS } from "../../../../lib/ladder/rules.js";
import { rowAt, slotAt, type Task } from "../common/task.js";
import { crossBoard, crossRow, lowestBit, withNeighbours } from "./bits.js";

export const MAX_LINES = LIMITS.lines;
export const MAX_SLOTS = LIMITS.rows * (MAX_LINES - 1);
/** What a bound answers when no number of rungs will do. */
export const HOPELESS = 1000;

/**
 * The board as the fast search sees it. A strand is a path of the given board, named after the line it starts on.
 * An added rung swaps the tokens that ride two strands and moves no strand, so the board is never traced again.
 * Lines, rows, strands and slots count from 0 here.
 */
export class Strands {
  lines = 0;
  rows = 0;
  /** The token that rides each strand, named after the strand it must end on. The search changes only this. */
  readonly rider = new Uint8Array(MAX_LINES);
  /** For each row, bit c is the given rung between lines c and c + 1. */
  given: readonly number[] = [];

  /** The number of free slots listed so far. They are numbered in reading order. */
  slots = 0;
  /** The two strands that pass through each slot. */
  readonly leftStrand = new Uint8Array(MAX_SLOTS);
  readonly rightStrand = new Uint8Array(MAX_SLOTS);
  /** The first slot that is still open once a slot has a rung. */
  readonly after = new Int16Array(MAX_SLOTS);
  /** Each slot as the recorder knows it. */
  readonly move = new Int16Array(MAX_SLOTS);
  /** The first slot in or below each row. */
  readonly firstSlot = new Int16Array(LIMITS.rows + 1);

  private rowsListed = 0;
  /** The strand on each line, below the rows listed. */
  private readonly strandOn = new Uint8Array(MAX_LINES);

  /** Runs the given board once, to learn which strand each token must end on. */
  trace({ ladder: { lines, rows }, given, target }: Task): void {
    const { strandOn, rider } = this;
    this.given = given;
    this.lines = lines;
    this.rows = rows;
    this.slots = this.rowsListed = 0;
    crossBoard(strandOn, lines, given, rows);
    for (let strand = 0; strand < lines; strand++) rider[strand] = strandOn[target[strand] - 1];
    for (let line = 0; line < lines; line++) strandOn[line] = line;
  }

  /** Whether the board has this slot. Slots are listed on demand, since most searches end near the top. */
  has(slot: number): boolean {
    return slot < this.slots || this.listMore();
  }

  listAll(): void {
    while (this.rowsListed < this.rows) this.listMore();
  }

  /** Labels the free slots of the next row that has any with their two strands. False at the bottom of the board. */
  private listMore(): boolean {
    const { given, leftStrand, rightStrand, after, move, strandOn, slots } = this;
    const everyColumn = (1 << (this.lines - 1)) - 1;
    let slot = slots;
    while (slot === slots && this.rowsListed < this.rows) {
      const row = this.rowsListed++;
      const rungs = given[row];
      for (let free = everyColumn & ~withNeighbours(rungs); free !== 0; free &= free - 1) {
        const column = lowestBit(free);
        leftStrand[slot] = strandOn[column];
        rightStrand[slot] = strandOn[column + 1];
        // A rung also closes the slot beside it.
        after[slot] = slot + 1 + ((free >> (column + 1)) & 1);
        move[slot++] = slotAt(row + 1, column + 1);
      }
      crossRow(strandOn, rungs);
      this.firstSlot[row + 1] = slot;
    }
    this.slots = slot;
    return slot > slots;
  }

  /** The row of a slot; one past the last row when no slot is left. */
  rowOf(slot: number): number {
    return slot < this.slots ? rowAt(this.move[slot]) - 1 : this.rows;
  }

  /** Adds a rung in `slot`, or takes it away again. */
  swap(slot: number): void {
    const { rider } = this;
    const left = this.leftStrand[slot];
    const right = this.rightStrand[slot];
    const token = rider[left];
    rider[left] = rider[right];
    rider[right] = token;
  }
}
