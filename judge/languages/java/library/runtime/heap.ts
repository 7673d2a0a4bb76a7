// The memory limit. JavaScript cannot ask how much is in use, and running out would crash the tab. So once a program
// has allocated as much as its limit, what it still holds is weighed from time to time, by sampling, in the JVM's bytes.
import type { Prose } from "../../../../../lib/prose.js";
import { decline } from "./declined.js";
import { JavaString } from "./object.js";
import { raise } from "./throwable.js";

const MB = 2 ** 20;
const WEIGH_EVERY = 64 * MB;
const SAMPLE = 8;
const MAX_DEPTH = 7;
/** The JVM's collector keeps a third of the heap for young objects, so no one array can have it all. */
const SHARE_FOR_ONE_ARRAY = 2 / 3;
/** Engines turn a longer plain array into a slow table, or fail. */
export const MAX_PLAIN_LENGTH = 2 ** 25;
export const TOO_LONG: Prose = {
  en: "an array or a collection of tens of millions of items",
  ko: "원소가 수천만 개인 배열이나 컬렉션",
};

const heap = { limit: 0, credit: 0, statics: (): unknown[] => [], growing: undefined as unknown };

export function resetHeap(memoryMb: number, statics: () => unknown[]): void {
  Object.assign(heap, { limit: memoryMb * MB, credit: memoryMb * MB, statics, growing: undefined });
}

function weighItems(items: readonly unknown[], seen: Set<unknown>, depth: number): number {
  const sum = (part: readonly unknown[]): number =>
    part.reduce<number>((bytes, item) => bytes + weigh(item, seen, depth + 1), 0);
  if (items.length <= 2 * SAMPLE) return sum(items);
  const sample = (offset: number): unknown[] =>
    Array.from({ length: SAMPLE }, (_, index) => items[Math.floor(((index + offset) * items.length) / SAMPLE)]);
  // The first sample takes the weight of whatever the items share, so that only the rest is multiplied.
  return sum(sample(0)) + (sum(sample(0.5)) * (items.length - SAMPLE)) / SAMPLE;
}

function weigh(value: unknown, seen: Set<unknown>, depth: number): number {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH || seen.has(value)) return 0;
  seen.add(value);
  if (ArrayBuffer.isView(value)) return 16 + value.byteLength;
  if (value instanceof JavaString) return 40 + value.value.length;
  const items = Array.isArray(value) ? value : Object.values(value);
  return 16 + items.length * (typeof items[0] === "boolean" ? 1 : 4) + weighItems(items, seen, depth);
}

const outOfMemory = (): never => raise("OutOfMemoryError", "Java heap space");

export function allocate(bytes: number): void {
  heap.credit -= bytes;
  if (heap.credit >= 0) return;
  heap.credit = WEIGH_EVERY;
  if (weighItems([heap.growing, heap.statics()], new Set(), 0) + bytes > heap.limit) outOfMemory();
}

/** Refuses arrays that could never fit, before any of them is made. */
export function checkRoom(totalBytes: number, largestBytes: number): void {
  if (totalBytes > heap.limit || largestBytes > heap.limit * SHARE_FOR_ONE_ARRAY) outOfMemory();
}

/** What a slot and a small object in it take. */
const ITEM_BYTES = 40;
const MIN_SIZE_TO_WATCH = 32;

/** A collection may be held only by a local variable, which we cannot see. But one that is growing is surely in use. */
export function noteGrowth(collection: object, size: number): void {
  if (size < MIN_SIZE_TO_WATCH) return;
  heap.growing = collection;
  allocate(ITEM_BYTES);
  if (size >= 2 * MAX_PLAIN_LENGTH) decline(TOO_LONG);
}
