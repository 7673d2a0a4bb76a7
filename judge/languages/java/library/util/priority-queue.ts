// A binary heap that moves its items just as the JDK's does, so that ties come out in the same order.
import { type Comparator, NATURAL_ORDER } from "../lang/functions.js";
import { JavaIterator } from "../lang/iteration.js";
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { noteGrowth } from "../runtime/heap.js";
import { areEqual, isInstance } from "../runtime/object.js";
import { nonNull, raise } from "../runtime/throwable.js";
import { Collection, concurrentModification, noSuchElement } from "./collection.js";
import type { Queue } from "./deque.js";
import "./deque.js";
import { KeySet } from "./map.js";
import { SortedMap } from "./tree-map.js";

class PriorityQueue extends Collection implements Queue {
  heap: unknown[] = [];
  comparator: Comparator | null = null;
  changes = 0;

  size(): number {
    return this.heap.length;
  }

  private siftUp(start: number, item: unknown): void {
    const { heap } = this;
    const order = this.comparator ?? NATURAL_ORDER;
    let index = start;
    for (; index > 0 && order.apply(item, heap[(index - 1) >> 1]) < 0; index = (index - 1) >> 1)
      heap[index] = heap[(index - 1) >> 1];
    heap[index] = item;
  }

  private siftDown(start: number, item: unknown): void {
    const { heap } = this;
    const order = this.comparator ?? NATURAL_ORDER;
    let index = start;
    while (index < heap.length >> 1) {
      let child = 2 * index + 1;
      if (child + 1 < heap.length && order.apply(heap[child], heap[child + 1]) > 0) child++;
      if (order.apply(item, heap[child]) <= 0) break;
      heap[index] = heap[child];
      index = child;
    }
    heap[index] = item;
  }

  heapify(items: unknown[]): void {
    this.heap = items;
    for (let index = (items.length >> 1) - 1; index >= 0; index--) this.siftDown(index, items[index]);
  }

  override add(item: unknown): boolean {
    nonNull(item);
    // The JDK casts even the first item, which it has nothing to compare with.
    if (this.heap.length === 0 && !this.comparator && !isInstance(item, "java.lang.Comparable"))
      raise("ClassCastException");
    this.changes++;
    this.siftUp(this.heap.length, item);
    noteGrowth(this, this.heap.length);
    return true;
  }

  peek(): unknown {
    return this.heap.length > 0 ? this.heap[0] : null;
  }

  poll(): unknown {
    const first = this.peek();
    if (first !== null) this.removeAt(0);
    return first;
  }

  private removeAt(index: number): void {
    this.changes++;
    const last = this.heap.pop();
    if (index === this.heap.length) return;
    this.siftDown(index, last);
    if (this.heap[index] === last) this.siftUp(index, last);
  }

  override remove(sought: unknown): boolean {
    const index = this.heap.findIndex((item) => areEqual(sought, item));
    if (index >= 0) this.removeAt(index);
    return index >= 0;
  }

  override removeWhere(isUnwanted: (item: unknown) => boolean): boolean {
    const kept = this.heap.filter((item) => !isUnwanted(item));
    if (kept.length === this.heap.length) return false;
    this.changes++;
    this.heapify(kept);
    return true;
  }

  override items(): unknown[] {
    return this.heap.slice();
  }

  iterator(): JavaIterator {
    return new HeapIterator(this, this.changes);
  }
}

class HeapIterator extends JavaIterator {
  private cursor = 0;

  constructor(
    private readonly queue: Collection & { heap: unknown[] },
    private readonly changes: number,
  ) {
    super();
  }

  hasNext(): boolean {
    return this.cursor < this.queue.size();
  }

  next(): unknown {
    if (this.changes !== this.queue.changes) concurrentModification();
    return this.hasNext() ? this.queue.heap[this.cursor++] : noSuchElement();
  }

  override remove(): void {
    decline("PriorityQueue.iterator().remove()");
  }
}

function setUp(queue: PriorityQueue, capacity = 1, comparator: Comparator | null = null): void {
  if (capacity < 1) raise("IllegalArgumentException", null);
  queue.comparator = comparator;
}

/** A sorted set or another priority queue passes on its order, and is a heap already. */
function copy(queue: PriorityQueue, source: Collection): void {
  const items = source.items().map(nonNull);
  const ordered = source instanceof KeySet ? source.map : source;
  if (ordered instanceof PriorityQueue || ordered instanceof SortedMap)
    Object.assign(queue, { heap: items, comparator: ordered.comparator });
  else queue.heapify(items);
}

declare(
  "open class java.util.PriorityQueue<E> implements Queue<E>, Serializable",
  {
    "PriorityQueue()": setUp,
    "PriorityQueue(int)": setUp,
    "PriorityQueue(int, Comparator<? super E>)": setUp,
    "PriorityQueue(Comparator<? super E>)": (queue: PriorityQueue, comparator: Comparator) =>
      setUp(queue, 1, comparator),
    "PriorityQueue(Collection<? extends E>)": copy,
    "PriorityQueue(PriorityQueue<? extends E>)": copy,
    "PriorityQueue(SortedSet<? extends E>)": copy,
    "Comparator<? super E> comparator()": ({ comparator }: PriorityQueue) => comparator,
  },
  PriorityQueue,
);
