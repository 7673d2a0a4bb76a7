// Making arrays, and checking indices. Short typed arrays are slow to allocate, so short arrays are plain ones where the
// items tell their own type. Those of `char`, `float` and `double` do not, and are always typed.
import { decline } from "./declined.js";
import { allocate, checkRoom, MAX_PLAIN_LENGTH, TOO_LONG } from "./heap.js";
import { raise } from "./throwable.js";

export interface JavaArray<Item = unknown> extends Iterable<Item> {
  readonly length: number;
  [index: number]: Item;
  slice(start?: number, end?: number): JavaArray<Item>;
  fill(item: Item, start?: number, end?: number): unknown;
}

const MAX_SHORT_LENGTH = 128;

interface Element {
  bytes: number;
  make(length: number): JavaArray;
}

type Typed = new (length: number) => JavaArray;

function element(bytes: number, zero: unknown, Long?: Typed): Element {
  const zeros = Array.from({ length: MAX_SHORT_LENGTH }, () => zero);
  const long = (length: number): JavaArray =>
    Long ? new Long(length) : length > MAX_PLAIN_LENGTH ? decline(TOO_LONG) : new Array(length).fill(zero);
  return { bytes, make: (length) => (length <= MAX_SHORT_LENGTH ? zeros.slice(0, length) : long(length)) };
}

const typed = (bytes: number, Always: Typed): Element => ({ bytes, make: (length) => new Always(length) });

export const ELEMENTS = {
  boolean: element(1, false),
  byte: element(1, 0, Int8Array),
  short: element(2, 0, Int16Array),
  int: element(4, 0, Int32Array),
  long: element(8, 0n, BigInt64Array),
  char: typed(2, Uint16Array),
  float: typed(4, Float32Array),
  double: typed(8, Float64Array),
  reference: element(4, null),
};

export function newArray({ bytes, make }: Element, length: number): JavaArray {
  if (length < 0) raise("NegativeArraySizeException", `${length}`);
  if (length > MAX_SHORT_LENGTH) checkRoom(length * bytes, length * bytes);
  allocate(16 + length * bytes);
  return make(length);
}

/** `innermost` is the type of what the last of the lengths counts. */
export function newArrays(innermost: Element, lengths: readonly number[]): JavaArray {
  const negative = lengths.find((length) => length < 0);
  if (negative !== undefined) raise("NegativeArraySizeException", `${negative}`);
  checkRoom(
    lengths.reduceRight((bytes, length) => 20 + length * bytes, innermost.bytes),
    0,
  );
  return nestedArrays(innermost, lengths, 0);
}

function nestedArrays(innermost: Element, lengths: readonly number[], depth: number): JavaArray {
  if (depth === lengths.length - 1) return newArray(innermost, lengths[depth]);
  const rows = newArray(ELEMENTS.reference, lengths[depth]);
  for (let index = 0; index < rows.length; index++) rows[index] = nestedArrays(innermost, lengths, depth + 1);
  return rows;
}

export function copyOfArray<Copy extends JavaArray>(array: Copy): Copy {
  allocate(16 + 4 * array.length);
  return array.slice() as Copy;
}

export const outOfBounds = (array: JavaArray, index: number): never =>
  raise("ArrayIndexOutOfBoundsException", `Index ${index} out of bounds for length ${array.length}`);
