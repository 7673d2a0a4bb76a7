import type { LadderRecorder } from "../common/task.js";
import { cheaperOf } from "./bits.js";

/** Five pairs of twins can stand in 32 ways, a byte each. */
const BLOCK_BYTES = 32;
const BLOCK_WORDS = BLOCK_BYTES / 4;
/** A pattern has three bits for each line, and is looked up in two halves. */
const HALF_BITS = 15;
const HALF = (1 << HALF_BITS) - 1;

const pairOn = (pattern: number, line: number): number => (pattern >> (3 * line)) & 7;

export const MAX_LINES = 10;

const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));
export const tableBytes = (lines: number): number => BLOCK_BYTES * (factorial(lines) >> (lines >> 1));
const MAX_BLOCKS = tableBytes(MAX_LINES) / BLOCK_BYTES;

/**
 * Numbers every order of up to ten tokens, so that a table of one byte each can cross a rung a word at a time.
 * Goals 2k and 2k + 1 are twins. A pattern says which pair stands on each line, and owns a block of the table, with a
 * byte for each way round that the twins can be. So a rung moves whole blocks, except where it swaps two twins.
 */
export class Orders {
  private readonly patterns = new Int32Array(MAX_BLOCKS);
  private listed = 0;
  /** Patterns are listed in rising order, so a block's number is a sum over the two halves of its pattern. */
  private readonly firstBlock = new Int32Array(HALF + 1);
  private readonly blocksFurther = new Int32Array(HALF + 1);
  /** By column and block: the first word of the block across a rung, or `~pair` where the rung swaps those twins. */
  private readonly across = new Int32Array((MAX_LINES - 1) * MAX_BLOCKS);
  private lines = 0;

  build(lines: number, recorder: LadderRecorder): void {
    this.lines = lines;
    this.listed = 0;
    this.firstBlock.fill(-1);
    this.list(0, lines, 0);
    for (let column = 0; column < lines - 1; column++) {
      recorder.watchClock();
      this.linkAcross(column);
    }
  }

  /** The byte of an order, given as the goal of the token on each line. */
  indexOf(goals: Uint8Array): number {
    let pattern = 0;
    let reversed = 0;
    for (let line = 0, seen = 0; line < this.lines; line++) {
      const pair = goals[line] >> 1;
      pattern |= pair << (3 * line);
      if (goals[line] & 1 && !((seen >> pair) & 1)) reversed |= 1 << pair;
      seen |= 1 << pair;
    }
    return this.blockOf(pattern) * BLOCK_BYTES + reversed;
  }

  /** Fills `into` with the rungs that each order needs above a given rung, from what it needs `below`. */
  crossGiven(column: number, below: Int32Array, into: Int32Array): void {
    const across = this.acrossRung(column);
    for (let block = 0, to = 0; block < across.length; block++, to += BLOCK_WORDS) {
      const from = across[block];
      if (from < 0) {
        for (let at = to; at < to + BLOCK_WORDS; at++) into[at] = withTwinsSwapped(below, at, ~from);
        continue;
      }
      into[to] = below[from];
      into[to + 1] = below[from + 1];
      into[to + 2] = below[from + 2];
      into[to + 3] = below[from + 3];
      into[to + 4] = below[from + 4];
      into[to + 5] = below[from + 5];
      into[to + 6] = below[from + 6];
      into[to + 7] = below[from + 7];
    }
  }

  /** The same above a free slot, from what each order needs `without` a rung there, and below one. */
  crossSlot(column: number, without: Int32Array, below: Int32Array, into: Int32Array): void {
    const across = this.acrossRung(column);
    for (let block = 0, to = 0; block < across.length; block++, to += BLOCK_WORDS) {
      const from = across[block];
      if (from < 0) {
        for (let at = to; at < to + BLOCK_WORDS; at++)
          into[at] = cheaperOf(without[at], withTwinsSwapped(below, at, ~from));
        continue;
      }
      // Written out, since a loop here takes nearly twice as long.
      into[to] = cheaperOf(without[to], below[from]);
      into[to + 1] = cheaperOf(without[to + 1], below[from + 1]);
      into[to + 2] = cheaperOf(without[to + 2], below[from + 2]);
      into[to + 3] = cheaperOf(without[to + 3], below[from + 3]);
      into[to + 4] = cheaperOf(without[to + 4], below[from + 4]);
      into[to + 5] = cheaperOf(without[to + 5], below[from + 5]);
      into[to + 6] = cheaperOf(without[to + 6], below[from + 6]);
      into[to + 7] = cheaperOf(without[to + 7], below[from + 7]);
    }
  }

  private linkAcross(column: number): void {
    const { patterns } = this;
    const across = this.acrossRung(column);
    for (let block = 0; block < across.length; block++) {
      const pair = pairOn(patterns[block], column);
      const difference = pair ^ pairOn(patterns[block], column + 1);
      const swapped = patterns[block] ^ ((0b001001 * difference) << (3 * column));
      across[block] = difference === 0 ? ~pair : BLOCK_WORDS * this.blockOf(swapped);
    }
  }

  private acrossRung(column: number): Int32Array {
    return this.across.subarray(column * this.listed, (column + 1) * this.listed);
  }

  private blockOf(pattern: number): number {
    return this.firstBlock[pattern >> HALF_BITS] + this.blocksFurther[pattern & HALF];
  }

  /** Lists the ways to fill the `open` leftmost lines. `placed` has a bit for each goal that is used up. */
  private list(pattern: number, open: number, placed: number): void {
    if (open === 0) {
      const high = pattern >> HALF_BITS;
      if (this.firstBlock[high] < 0) this.firstBlock[high] = this.listed;
      this.blocksFurther[pattern & HALF] = this.listed - this.firstBlock[high];
      this.patterns[this.listed++] = pattern;
      return;
    }
    for (let pair = 0; 2 * pair < this.lines; pair++) {
      const goal = 2 * pair + ((placed >> (2 * pair)) & 1);
      if (goal === this.lines || (placed >> goal) & 1) continue;
      this.list(pattern | (pair << (3 * open - 3)), open - 1, placed | (1 << goal));
    }
  }
}

/** A word of `table` once the twins of `pair` have changed places, which flips that bit of each byte's index. */
function withTwinsSwapped(table: Int32Array, at: number, pair: number): number {
  if (pair >= 2) return table[at ^ (1 << (pair - 2))];
  const word = table[at];
  return pair === 1 ? (word << 16) | (word >>> 16) : ((word & 0x00ff00ff) << 8) | ((word >> 8) & 0x00ff00ff);
}
