import type { LadderRecorder } from "../common/task.js";
import { lowestBit } from "./bits.js";
import type { Meetings } from "./meetings.js";
import { HOPELESS, MAX_LINES, type Strands } from "./strands.js";

/** Each pair of tokens has two bits: the even one lets the two swap with each other, the odd one keeps them apart. */
const bitsFor = (lines: number): number => 32 * Math.ceil((lines * (lines - 1)) / 32);
const MAY_SWAP = 0x55555555;
const EVERY_BIT = -1;

/**
 * For two tokens alone: how late they can set out from any two strands and still both get home, and how late if they
 * never swap with each other. Past the second deadline, one rung has to be theirs and no other pair's.
 */
export class Pairs {
  /** Set by `needs`: unless the next rung comes before this slot, some pair is stranded. */
  deadline = 0;

  /** The first slot that is too late, by the lower token's strand, the higher token's strand, and bit. */
  private readonly tooLate = new Int16Array(MAX_LINES * MAX_LINES * bitsFor(MAX_LINES));
  private readonly strandOf = new Uint8Array(MAX_LINES);
  private bits = 0;
  /** While building, laid out as `tooLate`: the bits that can get home from the slot at hand. */
  private inTime = new Int32Array(0);

  constructor(
    private readonly strands: Strands,
    private readonly meetings: Meetings,
  ) {}

  build(recorder: LadderRecorder): void {
    const { lines, slots, leftStrand, rightStrand, after } = this.strands;
    this.bits = bitsFor(lines);
    this.tooLate.fill(0, 0, lines * lines * this.bits);
    this.inTime = new Int32Array((lines * lines * this.bits) / 32);
    for (let high = 1, bit = 0; high < lines; high++) {
      for (let low = 0; low < high; low++, bit += 2) {
        const home = (low * lines + high) * this.bits + bit;
        this.admit(home >> 5, 0b11 << (home & 31), slots);
      }
    }

    let fromNext = this.inTime.slice();
    let fromNextButOne = this.inTime.slice();
    for (let slot = slots - 1; slot >= 0; slot--) {
      if (slot % 32 === 31) recorder.watchClock();
      [fromNext, fromNextButOne] = [fromNextButOne, fromNext];
      fromNext.set(this.inTime);
      const later = after[slot] === slot + 1 ? fromNext : fromNextButOne;
      const one = leftStrand[slot];
      const other = rightStrand[slot];
      this.link(later, one * lines + other, other * lines + one, MAY_SWAP, slot);
      for (let bystander = 0; bystander < lines; bystander++) {
        if (bystander === one || bystander === other) continue;
        this.link(later, one * lines + bystander, other * lines + bystander, EVERY_BIT, slot);
        this.link(later, bystander * lines + one, bystander * lines + other, EVERY_BIT, slot);
      }
    }
  }

  /** The number of pairs that must swap with each other. */
  needs(from: number): number {
    const { tooLate, meetings, strandOf, bits } = this;
    const { lines, rider, slots } = this.strands;
    for (let strand = 0; strand < lines; strand++) strandOf[rider[strand]] = strand;
    let deadline = slots + 1;
    let swaps = 0;
    for (let high = 1, bit = 0; high < lines; high++) {
      const met = meetings.of(high);
      for (let low = 0; low < high; low++, bit += 2) {
        const at = (strandOf[low] * lines + strandOf[high]) * bits + bit;
        // Sign bits stand in for comparisons, whose outcome the processor could not predict.
        swaps += (tooLate[at + 1] - from - 1) >>> 31;
        const sooner = tooLate[at + ((met >> low) & 1)] - deadline;
        deadline += sooner & (sooner >> 31);
      }
      if (deadline <= from) return HOPELESS;
    }
    this.deadline = deadline;
    return swaps;
  }

  /** The first slot that is too late for the two tokens at `slot`, if they never swap with each other. */
  deadlineApart(slot: number): number {
    const { lines, rider, leftStrand, rightStrand } = this.strands;
    const lowStrand = rider[leftStrand[slot]] < rider[rightStrand[slot]] ? leftStrand[slot] : rightStrand[slot];
    const highStrand = leftStrand[slot] + rightStrand[slot] - lowStrand;
    const high = rider[highStrand];
    return this.tooLate[(lowStrand * lines + highStrand) * this.bits + high * (high - 1) + 2 * rider[lowStrand] + 1];
  }

  /** A rung in `slot` turns either placing of two tokens into the other, for the bits in `allowed`. */
  private link(later: Int32Array, placing: number, otherPlacing: number, allowed: number, slot: number): void {
    const { inTime } = this;
    const words = this.bits >> 5;
    for (let word = 0; word < words; word++) {
      const one = placing * words + word;
      const other = otherPlacing * words + word;
      const gained = later[other] & allowed & ~inTime[one];
      const otherGained = later[one] & allowed & ~inTime[other];
      if (gained !== 0) this.admit(one, gained, slot);
      if (otherGained !== 0) this.admit(other, otherGained, slot);
    }
  }

  private admit(word: number, gained: number, slot: number): void {
    this.inTime[word] |= gained;
    for (let rest = gained; rest !== 0; rest &= rest - 1) this.tooLate[32 * word + lowestBit(rest)] = slot + 1;
  }
}
