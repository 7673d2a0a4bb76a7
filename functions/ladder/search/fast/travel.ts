import type { LadderRecorder } from "../common/task.js";
import { cheaperOf, NEVER } from "./bits.js";
import { HOPELESS, MAX_LINES, MAX_SLOTS, type Strands } from "./strands.js";

/** For one token alone: the fewest swaps that take it from any strand to its own, from any slot on. */
export class Travel {
  /** Indexed by slot, strand and token. */
  private readonly swaps = new Uint8Array((MAX_SLOTS + 1) * MAX_LINES * MAX_LINES);
  private readonly words = new Int32Array(this.swaps.buffer);
  /** Tokens are padded to whole words, so that the table is built four tokens at a time. */
  private width = 0;

  constructor(private readonly strands: Strands) {}

  build(recorder: LadderRecorder): void {
    const { swaps, words } = this;
    const { lines, slots, leftStrand, rightStrand, after } = this.strands;
    const wordsPerStrand = (lines + 3) >> 2;
    const page = lines * wordsPerStrand;
    this.width = 4 * wordsPerStrand;
    swaps.fill(NEVER, 4 * slots * page, 4 * (slots + 1) * page);
    for (let strand = 0; strand < lines; strand++) swaps[4 * slots * page + strand * this.width + strand] = 0;

    for (let slot = slots - 1; slot >= 0; slot--) {
      if (slot % 128 === 127) recorder.watchClock();
      const here = slot * page;
      const later = after[slot] * page;
      for (let word = here; word < here + page; word++) words[word] = words[word + page];
      for (let word = 0; word < wordsPerStrand; word++) {
        const one = leftStrand[slot] * wordsPerStrand + word;
        const other = rightStrand[slot] * wordsPerStrand + word;
        words[here + one] = cheaperOf(words[here + one], words[later + other]);
        words[here + other] = cheaperOf(words[here + other], words[later + one]);
      }
    }
  }

  /** How far the tokens of `rider` are from home, with long trips weighing most; -1 if one can never get there. */
  distanceOf(rider: readonly number[], from: number): number {
    const { swaps, width } = this;
    let distance = 0;
    for (let strand = 0, at = from * rider.length * width; strand < rider.length; strand++, at += width) {
      const trip = swaps[at + rider[strand]];
      if (trip === NEVER) return -1;
      distance += trip * (trip + 4);
    }
    return distance;
  }

  /** A rung moves two tokens, one step each: so half of all trips together, and at least the longest. */
  needs(from: number): number {
    const { swaps, width } = this;
    const { lines, rider } = this.strands;
    let total = 0;
    let longest = 0;
    for (let strand = 0, at = from * lines * width; strand < lines; strand++, at += width) {
      const trip = swaps[at + rider[strand]];
      total += trip;
      longest = Math.max(longest, trip);
    }
    return longest === NEVER ? HOPELESS : Math.max(longest, (total + 1) >> 1);
  }
}
