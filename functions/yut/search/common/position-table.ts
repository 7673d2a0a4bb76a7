import type { Position } from "../../../../lib/yut/rules.js";
import { type Packed, pack, sorted } from "./packed.js";

const FIRST_SLOT_BITS = 8;

enum Hash {
  Empty = 0,
  /** Multiplying by 2³² over the golden ratio spreads keys that differ little. */
  Spread = 0x9e3779b1 | 0,
}

/** A turn is counted from 1 here, so that no key is `Hash.Empty`. */
export const keyOf = (turn: number, position: Packed): number => ((turn + 1) << 24) | sorted(position);

/**
 * A whole number for each (turn, cells), whichever piece is on which cell. A hash table in one typed array, because a
 * `Map` takes several times the time and the memory.
 */
export class PositionTable {
  private slotBits = FIRST_SLOT_BITS;
  /** Each key is followed by its value. */
  private entries = new Int32Array(2 << FIRST_SLOT_BITS);
  private size = 0;

  /** Forgets everything, and starts again with 2 to the power of `slotBits` slots. It grows when half are full. */
  clear(slotBits: number): void {
    this.slotBits = slotBits;
    this.size = 0;
    if (this.entries.length === 2 << slotBits) this.entries.fill(Hash.Empty);
    else this.entries = new Int32Array(2 << slotBits);
  }

  /** Gives -1 for a key that was never set. */
  get(key: number): number {
    const index = this.indexOf(key);
    return this.entries[index] === Hash.Empty ? -1 : this.entries[index + 1];
  }

  set(key: number, value: number): void {
    const index = this.indexOf(key);
    this.entries[index + 1] = value;
    if (this.entries[index] !== Hash.Empty) return;
    this.entries[index] = key;
    if (++this.size > 1 << (this.slotBits - 1)) this.grow();
  }

  /** Where `key` is, or where it belongs. */
  private indexOf(key: number): number {
    const { entries } = this;
    let index = (Math.imul(key, Hash.Spread) >>> (32 - this.slotBits)) << 1;
    while (entries[index] !== key && entries[index] !== Hash.Empty) index = (index + 2) & (entries.length - 1);
    return index;
  }

  private grow(): void {
    const old = this.entries;
    this.slotBits += 2;
    this.entries = new Int32Array(2 << this.slotBits);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === Hash.Empty) continue;
      const to = this.indexOf(old[from]);
      this.entries[to] = old[from];
      this.entries[to + 1] = old[from + 1];
    }
  }
}

/** The best score with which each (turn, cells) has been reached. Which piece is on which cell does not matter. */
export class SeenPositions {
  private readonly scores = new PositionTable();

  /** Records the visit, and says whether it beats every earlier one. */
  improves(turn: number, position: Position, score: number): boolean {
    const key = keyOf(turn, pack(position));
    if (score <= this.scores.get(key)) return false;
    this.scores.set(key, score);
    return true;
  }
}
