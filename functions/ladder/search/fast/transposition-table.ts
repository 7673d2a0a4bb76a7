import { MAX_LINES, type Strands } from "./strands.js";

/** An entry is four words: the riders, six to a word, and in the last word also the slot and the rungs left. */
const WORDS = 4;
const FEWEST_ENTRIES = 2 ** 8;
/** 16 MB. Past that, new failures replace old ones. */
const MAX_ENTRIES = 2 ** 20;
/** How many neighbouring entries a position may be kept in. */
const WAYS = 4;
const EMPTY = 0;

const pack = (lastRider: number, from: number, left: number): number => (left << 17) | (from << 5) | lastRider;
const lastRiderOf = (word: number): number => word & 31;
const fromOf = (word: number): number => (word >> 5) & 4095;
const leftOf = (word: number): number => word >> 17;

/** Positions that led nowhere. The same tokens fail again from any later slot, and with any fewer rungs. */
export class TranspositionTable {
  private table = new Int32Array(0);
  private readonly key = new Int32Array(WORDS);
  private entries = 0;
  private stored = 0;

  constructor(private readonly strands: Strands) {}

  /** Starts small, since most searches are over sooner than a large table could be wiped. */
  clear(): void {
    if (this.table.length === 0) this.table = new Int32Array(MAX_ENTRIES * WORDS);
    this.entries = FEWEST_ENTRIES;
    this.stored = 0;
    this.table.fill(EMPTY, 0, FEWEST_ENTRIES * WORDS);
  }

  /** The earliest slot from which the present tokens are known to fail with `left` rungs; else the end of the board. */
  failsFrom(left: number): number {
    const { table } = this;
    const first = this.locate();
    let earliest = this.strands.slots;
    for (let at = first; at < first + WAYS * WORDS; at += WORDS) {
      if (this.holdsKey(at) && leftOf(table[at + 3]) >= left) earliest = Math.min(earliest, fromOf(table[at + 3]));
    }
    return earliest;
  }

  remember(from: number, left: number): void {
    if (2 * this.stored++ > this.entries && this.entries < MAX_ENTRIES) this.double();
    const { table, key } = this;
    const first = this.locate();
    let chosen = first;
    for (let at = first; at < first + WAYS * WORDS; at += WORDS) {
      const word = table[at + 3];
      if (word === EMPTY || (this.holdsKey(at) && leftOf(word) <= left && fromOf(word) >= from)) {
        chosen = at;
        break;
      }
      // The failure nearest the bottom of the board is the cheapest to find again.
      if (fromOf(word) > fromOf(table[chosen + 3])) chosen = at;
    }
    for (let word = 0; word < 3; word++) table[chosen + word] = key[word];
    table[chosen + 3] = pack(key[3], from, left);
  }

  /** Packs the riders into `key`, and gives the first of its entries. The twentieth rider follows from the others. */
  private locate(): number {
    const { key } = this;
    const { lines, rider } = this.strands;
    const count = Math.min(lines, MAX_LINES - 1);
    for (let word = 0, strand = 0; word < WORDS; word++) {
      let packed = 0;
      for (const end = Math.min(count, strand + 6); strand < end; strand++) packed = (packed << 5) | rider[strand];
      key[word] = packed;
    }
    return this.placeOf(key[0], key[1], key[2], key[3]);
  }

  private placeOf(first: number, second: number, third: number, last: number): number {
    let hash = Math.imul(first, 0x9e3779b1) + Math.imul(second, 0x85ebca6b) + Math.imul(third + last, 0xc2b2ae35);
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
    return ((hash >>> 10) & (this.entries - WAYS)) * WORDS;
  }

  private holdsKey(at: number): boolean {
    const { table, key } = this;
    return (
      table[at] === key[0] &&
      table[at + 1] === key[1] &&
      table[at + 2] === key[2] &&
      lastRiderOf(table[at + 3]) === key[3]
    );
  }

  /** One more bit of the hash counts now, so each entry either stays or moves to the same way in the new half. */
  private double(): void {
    const { table } = this;
    const half = this.entries * WORDS;
    this.entries *= 2;
    table.fill(EMPTY, half, 2 * half);
    for (let at = 0; at < half; at += WORDS) {
      if (this.placeOf(table[at], table[at + 1], table[at + 2], lastRiderOf(table[at + 3])) < half) continue;
      for (let word = at; word < at + WORDS; word++) {
        table[half + word] = table[word];
        table[word] = EMPTY;
      }
    }
  }
}
