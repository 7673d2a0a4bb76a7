// java.util.Arrays.
import { BOX, type Box } from "../lang/boxes.js";
import { type Comparator, type Lambda, NATURAL_ORDER } from "../lang/functions.js";
import { compareDoubles, compareValues } from "../runtime/arithmetic.js";
import { ELEMENTS, type JavaArray, newArray } from "../runtime/arrays.js";
import { declare, declareMore } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { areEqual, hashOf, hashOfAll, interned, isArray, type JavaString, string, textOf } from "../runtime/object.js";
import { nonNull, raise } from "../runtime/throwable.js";
import { FixedList } from "./array-list.js";
import { binarySearch, sort } from "./sorting.js";

function checkSpan({ length }: JavaArray, start: number, end: number): void {
  if (start > end) raise("IllegalArgumentException", `fromIndex(${start}) > toIndex(${end})`);
  if (start < 0 || end > length)
    raise("ArrayIndexOutOfBoundsException", `Array index out of range: ${start < 0 ? start : end}`);
}

/** Copies as if through a temporary array. */
export function copyItems(from: JavaArray, start: number, to: JavaArray, at: number, count: number): void {
  if (from === to && start < at) for (let index = count - 1; index >= 0; index--) to[at + index] = from[start + index];
  else for (let index = 0; index < count; index++) to[at + index] = from[start + index];
}

function copyOfRange(element: (typeof ELEMENTS)["int"], array: JavaArray, start: number, end: number): JavaArray {
  if (start > end) raise("IllegalArgumentException", `${start} > ${end}`);
  if (start < 0 || start > array.length) raise("ArrayIndexOutOfBoundsException");
  const copy = newArray(element, end - start);
  copyItems(array, start, copy, 0, Math.min(end, array.length) - start);
  return copy;
}

function fill(array: JavaArray, start: number, end: number, item: unknown): void {
  checkSpan(array, start, end);
  for (let index = start; index < end; index++) array[index] = item;
}

const listed = <Item>(array: Iterable<Item> | null, text: (item: Item) => string): JavaString =>
  array ? string(`[${Array.from(array, (item) => text(item)).join(", ")}]`) : interned("null");

type Sameness = (one: unknown, other: unknown) => boolean;

/** The first index at which two arrays differ, or -1. */
function mismatch(one: ArrayLike<unknown>, other: ArrayLike<unknown>, same: Sameness): number {
  const length = Math.min(one.length, other.length);
  for (let index = 0; index < length; index++) if (!same(one[index], other[index])) return index;
  return one.length === other.length ? -1 : length;
}

const allEqual = (one: ArrayLike<unknown> | null, other: ArrayLike<unknown> | null, same: Sameness): boolean =>
  !one || !other || one.length !== other.length ? one === other : mismatch(one, other, same) < 0;

function sliceOf(array: JavaArray, start: number, end: number): JavaArray {
  checkSpan(array, start, end);
  return array.slice(start, end);
}

function sortSpan(array: JavaArray, start: number, end: number, sortCopy: (items: never) => JavaArray): void {
  copyItems(sortCopy(sliceOf(array, start, end) as never), 0, array, start, end - start);
}

const sortNumbers = (items: number[] | Int32Array): JavaArray =>
  Array.isArray(items) ? items.sort(compareValues) : items.sort();

type Span = [array: JavaArray, start: number, end: number];

declare("class java.util.Arrays", {});

/** What there is for arrays of every type. `box` makes an item into an object, which knows its text and its hash code. */
function declareFor(type: string, element: (typeof ELEMENTS)["int"], box: (item: never) => unknown): void {
  const [generic, array] = type === "Object" ? ["<T> T[]", "T[]"] : [`${type}[]`, `${type}[]`];
  const same = type === "Object" ? areEqual : Object.is;
  declareMore("Arrays", {
    [`static ${generic} copyOf(${array}, int)`]: (source: JavaArray, length: number) =>
      length < 0 ? newArray(element, length) : copyOfRange(element, source, 0, length),
    [`static ${generic} copyOfRange(${array}, int, int)`]: (source: JavaArray, start: number, end: number) =>
      copyOfRange(element, source, start, end),
    [`static void fill(${type}[], ${type})`]: (target: JavaArray, item: unknown) =>
      fill(target, 0, target.length, item),
    [`static void fill(${type}[], int, int, ${type})`]: fill,
    [`static boolean equals(${type}[], ${type}[])`]: (one: JavaArray, other: JavaArray) => allEqual(one, other, same),
    [`static boolean equals(${type}[], int, int, ${type}[], int, int)`]: (...spans: [...Span, ...Span]) =>
      allEqual(sliceOf(spans[0], spans[1], spans[2]), sliceOf(spans[3], spans[4], spans[5]), same),
    [`static int mismatch(${type}[], ${type}[])`]: (one: JavaArray, other: JavaArray) => mismatch(one, other, same),
    [`static int hashCode(${type}[])`]: (items: never[] | null) =>
      items ? hashOfAll(items, (item) => hashOf(box(item))) : 0,
    [`static String toString(${type}[])`]: (items: never[] | null) => listed(items, (item) => textOf(box(item))),
  });
}

function declareComparing(array: string, compare: (one: never, other: never) => number, generic = ""): void {
  const compareAll = (one: never[], other: never[]): number => {
    const index = mismatch(one, other, (a, b) => compare(a as never, b as never) === 0);
    const isPrefix = index < 0 || index === Math.min(one.length, other.length);
    return isPrefix ? one.length - other.length : compare(one[index], other[index]);
  };
  declareMore("Arrays", {
    [`static ${generic}int compare(${array}, ${array})`]: (one: never[] | null, other: never[] | null) =>
      one && other ? compareAll(one, other) : Number(!other) - Number(!one),
  });
}

declareFor("Object", ELEMENTS.reference, (item) => item);
declareComparing(
  "T[]",
  (one, other) => (one && other ? NATURAL_ORDER.apply(one, other) : Number(!other) - Number(!one)),
  "<T extends Comparable<? super T>> ",
);

for (const [type, box] of Object.entries(BOX) as [keyof typeof BOX, (item: never) => Box][]) {
  declareFor(type, ELEMENTS[type], box);
  declareComparing(`${type}[]`, (one, other) => box(one).compareTo(box(other)));
  if (type === "boolean") continue;
  const compare = type === "float" || type === "double" ? compareDoubles : compareValues;
  const search = (array: JavaArray<number>, start: number, end: number, key: number): number => {
    checkSpan(array, start, end);
    return binarySearch(start, end, (index) => compare(array[index], key));
  };
  declareMore("Arrays", {
    [`static void sort(${type}[])`]: sortNumbers,
    [`static void parallelSort(${type}[])`]: sortNumbers,
    [`static void sort(${type}[], int, int)`]: (array: JavaArray, start: number, end: number) =>
      sortSpan(array, start, end, sortNumbers),
    [`static int binarySearch(${type}[], ${type})`]: (array: JavaArray<number>, key: number) =>
      search(array, 0, array.length, key),
    [`static int binarySearch(${type}[], int, int, ${type})`]: search,
  });
}

/** An item of an array of any type, as an object. */
function boxedItem(array: ArrayLike<unknown>, item: unknown): unknown {
  if (typeof item !== "number")
    return typeof item === "boolean" ? BOX.boolean(item) : typeof item === "bigint" ? BOX.long(item) : item;
  if (array instanceof Uint16Array) return BOX.char(item);
  if (array instanceof Float32Array) return BOX.float(item);
  return array instanceof Float64Array ? BOX.double(item) : BOX.int(item);
}

const objectsIn = (array: ArrayLike<unknown>): unknown[] => Array.from(array, (item) => boxedItem(array, item));

function deepText(value: unknown, around: readonly unknown[] = []): string {
  if (!isArray(value)) return textOf(value);
  return around.includes(value)
    ? decline("deepToString")
    : listed(objectsIn(value), (item) => deepText(item, [...around, value])).value;
}

const deepHash = (value: unknown): number => (isArray(value) ? hashOfAll(objectsIn(value), deepHash) : hashOf(value));

export function deepEquals(one: unknown, other: unknown): boolean {
  if (isArray(one) && isArray(other)) return allEqual(one, other, deepEquals);
  return typeof one === "object" ? areEqual(one, other) : Object.is(one, other);
}

function setAll(array: JavaArray, make: Lambda): void {
  for (let index = 0; index < array.length; index++) array[index] = make.apply(index);
}

const sortObjects = (array: unknown[], start: number, end: number, order?: Comparator): void =>
  sortSpan(array, start, end, (items) => sort(items, order));
const searchObjects = (array: unknown[], key: unknown, order?: Comparator | null): number =>
  binarySearch(0, array.length, (index) => (order ?? NATURAL_ORDER).apply(array[index], key));

declareMore("Arrays", {
  "static <T> List<T> asList(T...)": (array: unknown[]) => new FixedList(nonNull(array)),
  "static void sort(Object[])": sort,
  "static <T> void sort(T[], Comparator<? super T>)": sort,
  "static void sort(Object[], int, int)": sortObjects,
  "static <T> void sort(T[], int, int, Comparator<? super T>)": sortObjects,
  "static int binarySearch(Object[], Object)": searchObjects,
  "static <T> int binarySearch(T[], T, Comparator<? super T>)": searchObjects,
  "static <T> void setAll(T[], IntFunction<? extends T>)": setAll,
  "static void setAll(int[], IntUnaryOperator)": setAll,
  "static void setAll(long[], IntToLongFunction)": setAll,
  "static void setAll(double[], IntToDoubleFunction)": setAll,
  "static String deepToString(Object[])": (array: unknown[] | null) => string(deepText(array)),
  "static int deepHashCode(Object[])": deepHash,
  "static boolean deepEquals(Object[], Object[])": deepEquals,
});
