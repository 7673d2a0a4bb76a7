// Queue and Deque. LinkedList and ArrayDeque are both a ring in an array, since `Array.shift` is slow.
import type { Prose } from "../../../../../lib/prose.js";
import { JavaIterator } from "../lang/iteration.js";
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { noteGrowth } from "../runtime/heap.js";
import { JavaObject } from "../runtime/object.js";
import { nonNull } from "../runtime/throwable.js";
import { type Collection, noSuchElement } from "./collection.js";
import { List, ListIterator } from "./list.js";

export interface Queue extends Collection {
  peek(): unknown;
  poll(): unknown;
}

abstract class Ring extends List implements Queue {
  /** Its length is a power of two. */
  private slots: unknown[] = [null, null, null, null, null, null, null, null];
  private head = 0;
  private length = 0;

  size(): number {
    return this.length;
  }

  private slotOf(index: number): number {
    return (this.head + index) & (this.slots.length - 1);
  }

  get(index: number): unknown {
    return this.slots[this.slotOf(this.checked(index))];
  }

  set(index: number, item: unknown): unknown {
    const old = this.get(index);
    this.slots[this.slotOf(index)] = item;
    return old;
  }

  private grow(): void {
    this.changes++;
    if (this.length === this.slots.length) {
      this.slots = this.slots
        .slice(this.head)
        .concat(this.slots.slice(0, this.head), new Array(this.length).fill(null));
      this.head = 0;
    }
    noteGrowth(this, ++this.length);
  }

  override add(item: unknown): boolean {
    this.grow();
    this.slots[this.slotOf(this.length - 1)] = item;
    return true;
  }

  addFirst(item: unknown): boolean {
    this.grow();
    this.head = this.slotOf(-1);
    this.slots[this.head] = item;
    return true;
  }

  /** Carries the item at one index to another, and shifts those between. */
  private carry(from: number, to: number): void {
    const { slots } = this;
    const item = slots[this.slotOf(from)];
    const step = Math.sign(to - from);
    for (let index = from; index !== to; index += step) slots[this.slotOf(index)] = slots[this.slotOf(index + step)];
    slots[this.slotOf(to)] = item;
  }

  insert(index: number, item: unknown): void {
    const isNearFront = this.checked(index, true) < this.length / 2;
    if (isNearFront) this.addFirst(item);
    else this.add(item);
    this.carry(isNearFront ? 0 : this.length - 1, index);
  }

  removeAt(index: number): unknown {
    const isNearFront = this.checked(index) < this.length / 2;
    this.carry(index, isNearFront ? 0 : this.length - 1);
    return isNearFront ? this.poll() : this.pollLast();
  }

  peek(): unknown {
    return this.slots[this.head];
  }

  peekLast(): unknown {
    return this.slots[this.slotOf(this.length - 1)];
  }

  private takeFrom(slot: number): unknown {
    const item = this.slots[slot];
    this.slots[slot] = null;
    this.length--;
    this.changes++;
    return item;
  }

  poll(): unknown {
    if (this.length === 0) return null;
    const { head } = this;
    this.head = this.slotOf(1);
    return this.takeFrom(head);
  }

  pollLast(): unknown {
    return this.length === 0 ? null : this.takeFrom(this.slotOf(this.length - 1));
  }

  clone(): Ring {
    return Object.assign(new (this.constructor as typeof LinkedList)(), this, {
      slots: this.slots.slice(),
      identity: undefined,
    });
  }
}

class LinkedListIterator extends ListIterator {
  override hasNext(): boolean {
    return this.cursor < this.list.size();
  }
}

class LinkedList extends Ring {
  override iterator(start = 0): JavaIterator {
    return new LinkedListIterator(this, this.checked(start, true));
  }
}

const CHANGED_DEQUE: Prose = {
  en: "a change to an ArrayDeque while iterating over it",
  ko: "ArrayDeque를 순회하는 도중의 변경",
};

/** The JDK's notices only some changes, by what it finds in its own array. */
class ArrayDequeIterator extends ListIterator {
  override hasNext(): boolean {
    return this.isStale ? decline(CHANGED_DEQUE) : super.hasNext();
  }

  override next(): unknown {
    return this.isStale ? decline(CHANGED_DEQUE) : super.next();
  }
}

/** To Java it is no list: it refuses null, and is equal only to itself. */
class ArrayDeque extends Ring {
  override add(item: unknown): boolean {
    return super.add(nonNull(item));
  }

  override addFirst(item: unknown): boolean {
    return super.addFirst(nonNull(item));
  }

  override iterator(): JavaIterator {
    return new ArrayDequeIterator(this, 0);
  }

  override equals(other: unknown): boolean {
    return this === other;
  }

  override hashCode(): number {
    return JavaObject.prototype.hashCode.call(this);
  }
}

class DescendingIterator extends JavaIterator {
  private readonly forward: ListIterator;
  private changes: number;

  constructor(private readonly ring: Ring) {
    super();
    this.forward = new ListIterator(ring, ring.size());
    this.changes = ring.changes;
  }

  hasNext(): boolean {
    return this.forward.cursor > 0;
  }

  next(): unknown {
    return this.ring instanceof ArrayDeque && this.changes !== this.ring.changes
      ? decline(CHANGED_DEQUE)
      : this.forward.previous();
  }

  override remove(): void {
    this.forward.remove();
    this.changes = this.ring.changes;
  }
}

const nonEmpty = <Some extends Collection>(queue: Some): Some => (queue.size() > 0 ? queue : noSuchElement());

declare<Queue>("interface java.util.Queue<E> extends Collection<E>", {
  "boolean offer(E)": "add",
  "E peek()": "peek",
  "E poll()": "poll",
  "E element()": (queue: Queue) => nonEmpty(queue).peek(),
  "E remove()": (queue: Queue) => nonEmpty(queue).poll(),
});

declare<Ring>("interface java.util.Deque<E> extends Queue<E>", {
  "void push(E)": "addFirst",
  "void addFirst(E)": "addFirst",
  "void addLast(E)": "add",
  "boolean offerFirst(E)": "addFirst",
  "boolean offerLast(E)": "add",
  "E peekFirst()": "peek",
  "E peekLast()": "peekLast",
  "E pollFirst()": "poll",
  "E pollLast()": "pollLast",
  "E getFirst()": (ring: Ring) => nonEmpty(ring).peek(),
  "E getLast()": (ring: Ring) => nonEmpty(ring).peekLast(),
  "E pop()": (ring: Ring) => nonEmpty(ring).poll(),
  "E removeFirst()": (ring: Ring) => nonEmpty(ring).poll(),
  "E removeLast()": (ring: Ring) => nonEmpty(ring).pollLast(),
  "boolean removeFirstOccurrence(Object)": "remove",
  "boolean removeLastOccurrence(Object)": (ring: Ring, sought: unknown) => {
    const index = ring.lastIndexOf(sought);
    if (index >= 0) ring.removeAt(index);
    return index >= 0;
  },
  "Iterator<E> descendingIterator()": (ring: Ring) => new DescendingIterator(ring),
});

const fill = (ring: Ring, source: Collection): unknown => ring.addAll(source);

declare(
  "open class java.util.LinkedList<E> implements List<E>, Deque<E>, Cloneable, Serializable",
  { "LinkedList()": () => {}, "LinkedList(Collection<? extends E>)": fill, "Object clone()": "clone" },
  LinkedList,
);

declare(
  "open class java.util.ArrayDeque<E> implements Deque<E>, Cloneable, Serializable",
  {
    "ArrayDeque()": () => {},
    "ArrayDeque(int)": () => {},
    "ArrayDeque(Collection<? extends E>)": fill,
    "ArrayDeque<E> clone()": "clone",
  },
  ArrayDeque,
);
