// Collection and Set, with what can be done through an iterator alone.
import type { Lambda, Predicate } from "../lang/functions.js";
import { itemsOf, type JavaIterator } from "../lang/iteration.js";
import { declare } from "../runtime/declare.js";
import { areEqual, hashOf, JavaObject, type JavaString, string, textOf } from "../runtime/object.js";
import { nonNull, raise } from "../runtime/throwable.js";

export const unsupported = (): never => raise("UnsupportedOperationException", null);
export const noSuchElement = (): never => raise("NoSuchElementException", null);
export const concurrentModification = (): never => raise("ConcurrentModificationException", null);
export const checkCapacity = (capacity: number): unknown => capacity < 0 && raise("IllegalArgumentException");

export abstract class Collection<Item = unknown> extends JavaObject {
  abstract size(): number;
  abstract iterator(): JavaIterator<Item>;
  /** Counts the changes to its structure, by which an iterator knows that it is out of date. */
  abstract readonly changes: number;

  /** One that cannot be modified refuses even a change that would change nothing. */
  checkModifiable(): void {}

  isEmpty(): boolean {
    return this.size() === 0;
  }

  add(_item: Item): boolean {
    return unsupported();
  }

  addAll(other: Collection<Item>): boolean {
    this.checkModifiable();
    return other.items().filter((item) => this.add(item)).length > 0;
  }

  /** A copy, in the order of iteration. */
  items(): Item[] {
    return [...itemsOf(this)];
  }

  /** For uses whose result does not depend on the order, and so need not know it. */
  itemsInAnyOrder(): Item[] {
    return this.items();
  }

  contains(sought: unknown): boolean {
    return this.itemsInAnyOrder().some((item) => areEqual(sought, item));
  }

  containsAll(other: Collection): boolean {
    return other.itemsInAnyOrder().every((item) => this.contains(item));
  }

  remove(sought: unknown): boolean {
    this.checkModifiable();
    for (const iterator = this.iterator(); iterator.hasNext(); ) {
      if (!areEqual(sought, iterator.next())) continue;
      iterator.remove();
      return true;
    }
    return false;
  }

  removeWhere(isUnwanted: (item: Item) => boolean): boolean {
    this.checkModifiable();
    const size = this.size();
    for (const iterator = this.iterator(); iterator.hasNext(); ) if (isUnwanted(iterator.next())) iterator.remove();
    return this.size() < size;
  }

  removeAll(other: Collection): boolean {
    return nonNull(other) && this.removeWhere((item) => other.contains(item));
  }

  clear(): void {
    this.removeWhere(() => true);
  }

  forEach(action: (item: Item) => void): void {
    const { changes } = this;
    for (const item of itemsOf(this)) action(item);
    if (this.changes !== changes) concurrentModification();
  }

  override toText(): JavaString {
    return string(
      `[${this.items()
        .map((item) => (Object.is(item, this) ? "(this Collection)" : textOf(item)))
        .join(", ")}]`,
    );
  }
}

export abstract class JavaSet<Item = unknown> extends Collection<Item> {
  override equals(other: unknown): boolean {
    return other instanceof JavaSet && other.size() === this.size() && this.containsAll(other);
  }

  override hashCode(): number {
    return this.itemsInAnyOrder().reduce<number>((sum, item) => (sum + hashOf(item)) | 0, 0);
  }

  override removeAll(other: Collection): boolean {
    this.checkModifiable();
    if (this.size() <= other.size()) return super.removeAll(other);
    return other.itemsInAnyOrder().filter((item) => this.remove(item)).length > 0;
  }
}

function toArray(collection: Collection, array: unknown[]): unknown[] {
  const items = collection.items();
  if (array.length < items.length) return items;
  for (const [index, item] of [...items, null].slice(0, array.length).entries()) array[index] = item;
  return array;
}

declare(
  "interface java.util.Collection<E> extends Iterable<E>",
  {
    "int size()": "size",
    "boolean isEmpty()": "isEmpty",
    "boolean contains(Object)": "contains",
    "boolean containsAll(Collection<?>)": "containsAll",
    "boolean add(E)": "add",
    "boolean addAll(Collection<? extends E>)": "addAll",
    "boolean remove(Object)": "remove",
    "boolean removeAll(Collection<?>)": "removeAll",
    "boolean retainAll(Collection<?>)": (collection: Collection, other: Collection) =>
      nonNull(other) && collection.removeWhere((item) => !other.contains(item)),
    "boolean removeIf(Predicate<? super E>)": (collection: Collection, test: Predicate) =>
      collection.removeWhere((item) => test.apply(item)),
    "void clear()": "clear",
    "Object[] toArray()": "items",
    "<T> T[] toArray(T[])": toArray,
    "<T> T[] toArray(IntFunction<T[]>)": (collection: Collection, make: Lambda<unknown[]>) =>
      toArray(collection, make.apply(0)),
  },
  Collection,
);

declare("interface java.util.Set<E> extends Collection<E>", {}, JavaSet);
