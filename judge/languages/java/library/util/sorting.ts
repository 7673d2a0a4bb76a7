// Sorting objects. With a consistent comparator, every stable sort gives the same order. But learners write
// `a < b ? -1 : 1`, and then the order depends on the algorithm.
import type { Prose } from "../../../../../lib/prose.js";
import { type Comparator, NATURAL_ORDER } from "../lang/functions.js";
import { decline } from "../runtime/declined.js";

const INCONSISTENT: Prose = {
  en: "a sort whose comparator contradicts itself",
  ko: "비교 기준이 앞뒤가 맞지 않는 정렬",
};

/** From this length, the JDK's TimSort merges runs. */
const MIN_MERGED = 32;

/** What TimSort does with a short array, comparison for comparison: it finds the first run, and inserts the rest. */
function insertionSort(items: unknown[], order: Comparator): void {
  if (items.length < 2) return;
  const isDescending = order.apply(items[1], items[0]) < 0;
  let sorted = 2;
  while (sorted < items.length && order.apply(items[sorted], items[sorted - 1]) < 0 === isDescending) sorted++;
  if (isDescending) items.unshift(...items.splice(0, sorted).reverse());
  for (; sorted < items.length; sorted++) {
    const item = items[sorted];
    let [low, high] = [0, sorted];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (order.apply(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    for (let index = sorted; index > low; index--) items[index] = items[index - 1];
    items[low] = item;
  }
}

/** Sorts in place. No comparator means the natural order. */
export function sort<Item>(items: Item[], comparator: Comparator | null = null): Item[] {
  const order = comparator ?? NATURAL_ORDER;
  if (items.length < MIN_MERGED) insertionSort(items, order);
  else {
    items.sort((one, other) => order.apply(one, other));
    for (let index = 1; index < items.length; index++) {
      const [forward, backward] = [
        order.apply(items[index - 1], items[index]),
        order.apply(items[index], items[index - 1]),
      ];
      if (forward > 0 || Math.sign(forward) + Math.sign(backward) !== 0) decline(INCONSISTENT);
    }
  }
  return items;
}

/** The index that the JDK's search finds, or the complement of where the key would go. */
export function binarySearch(start: number, end: number, compareAt: (index: number) => number): number {
  let [low, high] = [start, end - 1];
  while (low <= high) {
    const middle = (low + high) >>> 1;
    const sign = compareAt(middle);
    if (sign === 0) return middle;
    if (sign < 0) low = middle + 1;
    else high = middle - 1;
  }
  return ~low;
}
