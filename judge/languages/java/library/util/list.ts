// List, with what can be done by index alone.
import type { Comparator, Lambda } from "../lang/functions.js";
import { JavaIterator } from "../lang/iteration.js";
import { declare } from "../runtime/declare.js";
import { areEqual, hashOfAll, isInstance } from "../runtime/object.js";
import { raise } from "../runtime/throwable.js";
import { Collection, concurrentModification, noSuchElement } from "./collection.js";
import { sort } from "./sorting.js";

export abstract class List extends Collection {
  changes = 0;

  abstract get(index: number): unknown;
  abstract set(index: number, item: unknown): unknown;
  abstract insert(index: number, item: unknown): void;
  abstract removeAt(index: number): unknown;

  /** Each of the JDK's lists has its own exception, or its own words. */
  outOfRange(_index: number): never {
    return raise("IndexOutOfBoundsException");
  }

  /** The index of an item, or with `isGap` of a place to insert one. */
  checked(index: number, isGap = false): number {
    return index >>> 0 < this.size() + Number(isGap) ? index : this.outOfRange(index);
  }

  iterator(start = 0): JavaIterator {
    return new ListIterator(this, start >>> 0 <= this.size() ? start : raise("IndexOutOfBoundsException"));
  }

  override items(): unknown[] {
    const items: unknown[] = [];
    for (let index = 0; index < this.size(); index++) items.push(this.get(index));
    return items;
  }

  override add(item: unknown): boolean {
    this.insert(this.size(), item);
    return true;
  }

  indexOf(sought: unknown): number {
    for (let index = 0; index < this.size(); index++) if (areEqual(sought, this.get(index))) return index;
    return -1;
  }

  lastIndexOf(sought: unknown): number {
    return this.items().findLastIndex((item) => areEqual(sought, item));
  }

  override contains(sought: unknown): boolean {
    return this.indexOf(sought) >= 0;
  }

  override remove(sought: unknown): boolean {
    this.checkModifiable();
    const index = this.indexOf(sought);
    if (index >= 0) this.removeAt(index);
    return index >= 0;
  }

  override removeWhere(isUnwanted: (item: unknown) => boolean): boolean {
    this.checkModifiable();
    const { changes } = this;
    const kept = this.items().filter((item) => !isUnwanted(item));
    if (this.changes !== changes) concurrentModification();
    const size = this.size();
    while (this.size() > kept.length) this.removeAt(this.size() - 1);
    this.overwrite(kept);
    return kept.length < size;
  }

  overwrite(items: readonly unknown[]): void {
    this.checkModifiable();
    for (let index = 0; index < items.length; index++) this.set(index, items[index]);
  }

  sort(order: Comparator | null): void {
    this.checkModifiable();
    this.overwrite(sort(this.items(), order));
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof List) || !isInstance(other, "java.util.List") || other.size() !== this.size()) return false;
    return this.items().every((item, index) => areEqual(item, other.get(index)));
  }

  override hashCode(): number {
    return hashOfAll(this.items());
  }
}

export class ListIterator extends JavaIterator {
  /** The index of the item that was given last. */
  private last = -1;
  private changes: number;

  constructor(
    protected readonly list: List,
    public cursor: number,
  ) {
    super();
    this.changes = list.changes;
  }

  protected get isStale(): boolean {
    return this.changes !== this.list.changes;
  }

  private take(index: number): unknown {
    if (this.isStale) concurrentModification();
    if (index >>> 0 >= this.list.size()) noSuchElement();
    this.last = index;
    return this.list.get(index);
  }

  private lastIndex(): number {
    if (this.last < 0) raise("IllegalStateException", null);
    return this.isStale ? concurrentModification() : this.last;
  }

  hasNext(): boolean {
    return this.cursor !== this.list.size();
  }

  next(): unknown {
    const item = this.take(this.cursor);
    this.cursor++;
    return item;
  }

  previous(): unknown {
    const item = this.take(this.cursor - 1);
    this.cursor--;
    return item;
  }

  override remove(): void {
    this.list.checkModifiable();
    this.list.removeAt(this.lastIndex());
    [this.cursor, this.last, this.changes] = [this.last, -1, this.list.changes];
  }

  set(item: unknown): void {
    this.list.checkModifiable();
    this.list.set(this.lastIndex(), item);
  }

  add(item: unknown): void {
    if (this.isStale) concurrentModification();
    this.list.insert(this.cursor++, item);
    [this.last, this.changes] = [-1, this.list.changes];
  }
}

class SubList extends List {
  constructor(
    private readonly whole: List,
    private readonly start: number,
    private length: number,
  ) {
    super();
    this.changes = whole.changes;
  }

  size(): number {
    // The whole may be a sublist too, and out of date itself.
    this.whole.size();
    return this.changes === this.whole.changes ? this.length : concurrentModification();
  }

  override checkModifiable(): void {
    this.whole.checkModifiable();
  }

  get(index: number): unknown {
    return this.whole.get(this.start + this.checked(index));
  }

  set(index: number, item: unknown): unknown {
    return this.whole.set(this.start + this.checked(index), item);
  }

  insert(index: number, item: unknown): void {
    this.whole.insert(this.start + this.checked(index, true), item);
    [this.changes, this.length] = [this.whole.changes, this.length + 1];
  }

  removeAt(index: number): unknown {
    const item = this.whole.removeAt(this.start + this.checked(index));
    [this.changes, this.length] = [this.whole.changes, this.length - 1];
    return item;
  }
}

declare(
  "interface java.util.ListIterator<E> extends Iterator<E>",
  {
    "boolean hasPrevious()": ({ cursor }: ListIterator) => cursor > 0,
    "int nextIndex()": ({ cursor }: ListIterator) => cursor,
    "int previousIndex()": ({ cursor }: ListIterator) => cursor - 1,
    "E previous()": "previous",
    "void set(E)": "set",
    "void add(E)": "add",
  },
  ListIterator,
);

declare(
  "interface java.util.List<E> extends Collection<E>",
  {
    "E get(int)": "get",
    "E set(int, E)": "set",
    "void add(int, E)": "insert",
    "E remove(int)": "removeAt",
    "int indexOf(Object)": "indexOf",
    "int lastIndexOf(Object)": "lastIndexOf",
    "ListIterator<E> listIterator()": "iterator",
    "ListIterator<E> listIterator(int)": "iterator",
    "default void sort(Comparator<? super E>)": "sort",
    "void replaceAll(UnaryOperator<E>)": (list: List, change: Lambda) =>
      list.overwrite(list.items().map((item) => change.apply(item))),
    "boolean addAll(int, Collection<? extends E>)": (list: List, start: number, other: Collection) => {
      list.checkModifiable();
      list.checked(start, true);
      return other.items().map((item, index) => list.insert(start + index, item)).length > 0;
    },
    "List<E> subList(int, int)": (list: List, start: number, end: number) => {
      if (start < 0 || end > list.size()) raise("IndexOutOfBoundsException");
      return start > end ? raise("IllegalArgumentException") : new SubList(list, start, end - start);
    },
  },
  List,
);
