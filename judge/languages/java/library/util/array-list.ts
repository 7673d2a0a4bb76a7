// The lists that are an array: ArrayList, Vector, Stack, and those that `Arrays.asList` and `List.of` give.
import type { Comparator } from "../lang/functions.js";
import { declare, declareMore } from "../runtime/declare.js";
import { noteGrowth } from "../runtime/heap.js";
import { nonNull, raise } from "../runtime/throwable.js";
import { type Collection, checkCapacity, noSuchElement, unsupported } from "./collection.js";
import { List } from "./list.js";
import { sort } from "./sorting.js";

export class ArrayList extends List {
  constructor(public array: unknown[] = []) {
    super();
  }

  size(): number {
    return this.array.length;
  }

  override outOfRange(index: number): never {
    return raise("IndexOutOfBoundsException", `Index ${index} out of bounds for length ${this.array.length}`);
  }

  get(index: number): unknown {
    return index >>> 0 < this.array.length ? this.array[index] : this.outOfRange(index);
  }

  set(index: number, item: unknown): unknown {
    const old = this.get(index);
    this.array[index] = item;
    return old;
  }

  override add(item: unknown): boolean {
    this.changes++;
    noteGrowth(this, this.array.push(item));
    return true;
  }

  insert(index: number, item: unknown): void {
    const { length } = this.array;
    if (index >>> 0 > length) this.outOfRangeToInsert(index);
    this.add(item);
    this.array.copyWithin(index + 1, index, length)[index] = item;
  }

  protected outOfRangeToInsert(index: number): never {
    return raise("IndexOutOfBoundsException", `Index: ${index}, Size: ${this.array.length}`);
  }

  removeAt(index: number): unknown {
    const item = this.get(index);
    this.changes++;
    if (index === this.array.length - 1) this.array.pop();
    else this.array.splice(index, 1);
    return item;
  }

  override items(): unknown[] {
    return this.array.slice();
  }

  override clear(): void {
    this.changes++;
    this.array = [];
  }

  override sort(order: Comparator | null): void {
    sort(this.array, order);
    this.changes++;
  }

  clone(): ArrayList {
    return Object.assign(new (this.constructor as typeof ArrayList)(), this, {
      array: this.items(),
      identity: undefined,
    });
  }
}

class Vector extends ArrayList {
  override outOfRange(): never {
    return raise("ArrayIndexOutOfBoundsException");
  }

  protected override outOfRangeToInsert(): never {
    return this.outOfRange();
  }
}

class Stack extends Vector {
  peek(): unknown {
    return this.array.length > 0 ? this.array[this.array.length - 1] : raise("EmptyStackException", null);
  }
}

/** A view of an array, whose length cannot change. */
export class FixedList extends List {
  constructor(protected readonly array: unknown[]) {
    super();
  }

  size(): number {
    return this.array.length;
  }

  get(index: number): unknown {
    return this.array[this.checked(index)];
  }

  override outOfRange(): never {
    return raise("ArrayIndexOutOfBoundsException");
  }

  set(index: number, item: unknown): unknown {
    const old = this.get(index);
    this.array[index] = item;
    return old;
  }

  insert = unsupported;
  removeAt = unsupported;
}

export class UnmodifiableList extends List {
  /** `List.of` refuses even to look for null. */
  constructor(
    private readonly source: List,
    private readonly refusesNull = false,
  ) {
    super();
  }

  size(): number {
    return this.source.size();
  }

  get(index: number): unknown {
    return this.source.get(index);
  }

  override indexOf(sought: unknown): number {
    return super.indexOf(this.refusesNull ? nonNull(sought) : sought);
  }

  override checkModifiable = unsupported;
  set = unsupported;
  insert = unsupported;
  removeAt = unsupported;
}

/** The JDK's holds one or two items in fields, and any other number in an array. */
export const listOf = (items: unknown[]): List =>
  new UnmodifiableList(
    new (items.length === 1 || items.length === 2 ? ArrayList : FixedList)(items.map(nonNull)),
    true,
  );

declareMore("List", {
  "static <E> List<E> of(E...)": listOf,
  "static <E> List<E> copyOf(Collection<? extends E>)": (source: Collection) => listOf(source.items()),
});

/** The JDK has `of` for each count up to ten. */
export function forEachCount<Members extends object>(
  least: number,
  parameter: string,
  make: (parameters: string) => Members,
): Members {
  const counts = Array.from({ length: 11 - least }, (_, index) => least + index);
  return Object.assign({}, ...counts.map((count) => make(Array(count).fill(parameter).join(", "))));
}

declareMore(
  "List",
  forEachCount(0, "E", (parameters) => ({
    [`static <E> List<E> of(${parameters})`]: (...items: unknown[]) => listOf(items),
  })),
);

const constructors = (name: string) => ({
  [`${name}()`]: () => {},
  [`${name}(int)`]: (_list: ArrayList, capacity: number) => checkCapacity(capacity),
  [`${name}(Collection<? extends E>)`]: (list: ArrayList, source: Collection) => {
    list.array = source.items();
  },
});

declare(
  "open class java.util.ArrayList<E> implements List<E>, Cloneable, Serializable",
  {
    ...constructors("ArrayList"),
    "Object clone()": "clone",
    "void ensureCapacity(int)": () => {},
    "void trimToSize()": () => {},
  },
  ArrayList,
);

declare(
  "open class java.util.Vector<E> implements List<E>, Cloneable, Serializable",
  {
    ...constructors("Vector"),
    "Object clone()": "clone",
    "void addElement(E)": "add",
    "E elementAt(int)": "get",
    "boolean removeElement(Object)": "remove",
    "void removeElementAt(int)": "removeAt",
    "void insertElementAt(E, int)": (vector: Vector, item: unknown, index: number) => vector.insert(index, item),
    "void setElementAt(E, int)": (vector: Vector, item: unknown, index: number) => vector.set(index, item),
    "void setSize(int)": (vector: Vector, size: number) => {
      while (vector.size() > size) vector.removeAt(vector.size() - 1);
      while (vector.size() < size) vector.add(null);
    },
    "void ensureCapacity(int)": () => {},
    "void trimToSize()": () => {},
    "void removeAllElements()": "clear",
    "E firstElement()": (vector: Vector) => (vector.isEmpty() ? noSuchElement() : vector.get(0)),
    "E lastElement()": (vector: Vector) => (vector.isEmpty() ? noSuchElement() : vector.get(vector.size() - 1)),
  },
  Vector,
);

declare(
  "open class java.util.Stack<E> extends Vector<E>",
  {
    "Stack()": () => {},
    "boolean empty()": "isEmpty",
    "E peek()": "peek",
    "E push(E)": (stack: Stack, item: unknown) => stack.add(item) && item,
    "E pop()": (stack: Stack) => (stack.isEmpty() ? stack.peek() : stack.removeAt(stack.size() - 1)),
    "int search(Object)": (stack: Stack, sought: unknown) =>
      stack.contains(sought) ? stack.size() - stack.lastIndexOf(sought) : -1,
  },
  Stack,
);
