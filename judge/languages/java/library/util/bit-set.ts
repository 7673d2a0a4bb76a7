// java.util.BitSet.
import { bitCount, trailingZeros } from "../lang/numbers.js";
import { declare } from "../runtime/declare.js";
import { allocate } from "../runtime/heap.js";
import { JavaObject, type JavaString, string } from "../runtime/object.js";
import { forEachType } from "../runtime/overloads.js";
import { raise } from "../runtime/throwable.js";

const checked = (index: number, least = 0): number => (index >= least ? index : raise("IndexOutOfBoundsException"));

function checkSpan(start: number, end: number): void {
  checked(end, checked(start));
}

export class BitSet extends JavaObject {
  /** 32 bits each. The last is never zero. */
  words: number[] = [];

  private setWord(at: number, word: number): void {
    const { words } = this;
    if (word === 0 && at >= words.length) return;
    if (at >= words.length) allocate(4 * (at + 1 - words.length));
    while (words.length < at) words.push(0);
    words[at] = word;
    while (words.at(-1) === 0) words.pop();
  }

  private word(at: number): number {
    return at < this.words.length ? this.words[at] : 0;
  }

  get(index: number): boolean {
    return (this.word(checked(index) >> 5) & (1 << index)) !== 0;
  }

  set(index: number, value = true): void {
    const word = this.word(checked(index) >> 5);
    this.setWord(index >> 5, value ? word | (1 << index) : word & ~(1 << index));
  }

  setSpan(start: number, end: number, valueAt: (index: number) => boolean): void {
    checkSpan(start, end);
    for (let index = start; index < end; index++) this.set(index, valueAt(index));
  }

  combine(other: BitSet, operate: (one: number, other: number) => number): void {
    for (let at = Math.max(this.words.length, other.words.length) - 1; at >= 0; at--) {
      this.setWord(at, operate(this.word(at), other.word(at)));
    }
  }

  length(): number {
    const { words } = this;
    return words.length > 0 ? 32 * words.length - Math.clz32(words[words.length - 1]) : 0;
  }

  /** The first bit with this value, from an index upwards. */
  next(from: number, value: boolean): number {
    const flip = value ? 0 : -1;
    for (let at = checked(from) >> 5, mask = -1 << from; at < this.words.length || !value; at++, mask = -1) {
      const word = (this.word(at) ^ flip) & mask;
      if (word !== 0) return 32 * at + trailingZeros(word);
    }
    return -1;
  }

  previous(from: number, value: boolean): number {
    let index = value ? Math.min(checked(from, -1), this.length() - 1) : checked(from, -1);
    while (index >= 0 && this.get(index) !== value) index--;
    return index;
  }

  *indices(): Generator<number> {
    for (let index = this.next(0, true); index >= 0; index = this.next(index + 1, true)) yield index;
  }

  clone(): BitSet {
    allocate(4 * this.words.length);
    return Object.assign(new BitSet(), { words: this.words.slice() });
  }

  override equals(other: unknown): boolean {
    const { words } = this;
    return (
      other instanceof BitSet &&
      other.words.length === words.length &&
      words.every((word, at) => word === other.words[at])
    );
  }

  /** As its documentation gives it, over words of 64 bits. */
  override hashCode(): number {
    let hash = 1234n;
    for (let at = 0; at < this.words.length; at += 2) {
      hash ^= ((BigInt(this.word(at + 1)) << 32n) | BigInt(this.word(at) >>> 0)) * BigInt(at / 2 + 1);
    }
    return Number(BigInt.asIntN(32, (hash >> 32n) ^ hash));
  }

  override toText(): JavaString {
    return string(`{${[...this.indices()].join(", ")}}`);
  }
}

const OPERATIONS: Record<string, (one: number, other: number) => number> = {
  and: (one, other) => one & other,
  or: (one, other) => one | other,
  xor: (one, other) => one ^ other,
  andNot: (one, other) => one & ~other,
};

const setSpan = (bits: BitSet, start: number, end: number, value = true): void => bits.setSpan(start, end, () => value);

declare(
  "class java.util.BitSet implements Cloneable, Serializable",
  {
    "new BitSet()": () => new BitSet(),
    "new BitSet(int)": (size: number) => (size < 0 ? raise("NegativeArraySizeException") : new BitSet()),
    "boolean get(int)": "get",
    "BitSet get(int, int)": (bits: BitSet, start: number, end: number) => {
      checkSpan(start, end);
      const part = new BitSet();
      for (const index of bits.indices()) if (index >= start && index < end) part.set(index - start);
      return part;
    },
    "void set(int)": "set",
    "void set(int, boolean)": "set",
    "void set(int, int)": setSpan,
    "void set(int, int, boolean)": setSpan,
    "void clear()": (bits: BitSet) => Object.assign(bits, { words: [] }),
    "void clear(int)": (bits: BitSet, index: number) => bits.set(index, false),
    "void clear(int, int)": (bits: BitSet, start: number, end: number) => setSpan(bits, start, end, false),
    "void flip(int)": (bits: BitSet, index: number) => bits.set(index, !bits.get(index)),
    "void flip(int, int)": (bits: BitSet, start: number, end: number) =>
      bits.setSpan(start, end, (index) => !bits.get(index)),
    ...forEachType(OPERATIONS, (name, operate) => ({
      [`void ${name}(BitSet)`]: (bits: BitSet, other: BitSet) => bits.combine(other, operate),
    })),
    ...forEachType({ Set: true, Clear: false }, (name, value) => ({
      [`int next${name}Bit(int)`]: (bits: BitSet, from: number) => bits.next(from, value),
      [`int previous${name}Bit(int)`]: (bits: BitSet, from: number) => bits.previous(from, value),
    })),
    "boolean intersects(BitSet)": ({ words }: BitSet, other: BitSet) =>
      other.words.some((word, at) => (word & words[at]) !== 0),
    "boolean isEmpty()": ({ words }: BitSet) => words.length === 0,
    "int length()": "length",
    "int cardinality()": ({ words }: BitSet) => words.reduce((count, word) => count + bitCount(word), 0),
    "Object clone()": "clone",
  },
  BitSet,
);
