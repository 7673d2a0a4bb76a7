// Map, with what can be done by finding, inserting and unlinking entries, and the views of its keys and values.
import type { Lambda } from "../lang/functions.js";
import { JavaIterator } from "../lang/iteration.js";
import { declare } from "../runtime/declare.js";
import { areEqual, hashOf, JavaObject, type JavaString, string, textOf } from "../runtime/object.js";
import { nonNull, raise } from "../runtime/throwable.js";
import { Collection, concurrentModification, JavaSet, noSuchElement, unsupported } from "./collection.js";

export class Entry extends JavaObject {
  constructor(
    public key: unknown,
    public value: unknown,
  ) {
    super();
  }

  setValue(value: unknown): unknown {
    const old = this.value;
    this.value = value;
    return old;
  }

  override equals(other: unknown): boolean {
    return other instanceof Entry && areEqual(this.key, other.key) && areEqual(this.value, other.value);
  }

  override hashCode(): number {
    return hashOf(this.key) ^ hashOf(this.value);
  }

  override toText(): JavaString {
    return string(`${textOf(this.key)}=${textOf(this.value)}`);
  }
}

export class FrozenEntry extends Entry {
  override setValue(): never {
    return unsupported();
  }
}

export abstract class JavaMap extends JavaObject {
  abstract readonly changes: number;

  abstract size(): number;
  abstract find(key: unknown): Entry | null;
  /** Gives the entry that has the key, or adds one and gives null. `isComputed` is for `merge` and its like. */
  abstract findOrAdd(key: unknown, value: unknown, isComputed?: boolean): Entry | null;
  /** Removes an entry, and gives the one that now holds what `following` held. */
  abstract unlink(entry: Entry, following?: Entry | null): Entry | null | undefined;
  /** The entry after another, or the first. */
  abstract after(entry?: Entry): Entry | null;
  abstract clear(): void;

  checkModifiable(): void {}
  /** Declines if the order of the entries is one that we cannot know. */
  checkOrder(): void {}
  protected prepareToCompute(): void {}

  entriesInAnyOrder(): Entry[] {
    const entries: Entry[] = [];
    for (let entry = this.after(); entry; entry = this.after(entry)) entries.push(entry);
    return entries;
  }

  entries(): Entry[] {
    this.checkOrder();
    return this.entriesInAnyOrder();
  }

  get(key: unknown, otherwise: unknown = null): unknown {
    const entry = this.find(key);
    return entry ? entry.value : otherwise;
  }

  put(key: unknown, value: unknown): unknown {
    const entry = this.findOrAdd(key, value);
    return entry ? entry.setValue(value) : null;
  }

  putAll(other: JavaMap): void {
    this.checkModifiable();
    for (const { key, value } of other.entries()) this.put(key, value);
  }

  remove(key: unknown): Entry | null {
    this.checkModifiable();
    const entry = this.find(key);
    if (!entry) return null;
    const removed = new Entry(entry.key, entry.value);
    this.unlink(entry);
    return removed;
  }

  /** Sets a key's value from its old one. Null, as either, means that there is none. */
  compute(key: unknown, change: (old: unknown) => unknown): unknown {
    this.checkModifiable();
    this.prepareToCompute();
    const { changes } = this;
    const entry = this.find(key);
    const value = change(entry ? entry.value : null);
    if (this.changes !== changes) concurrentModification();
    if (entry && value === null) this.unlink(entry);
    else if (entry) entry.value = value;
    else if (value !== null) this.findOrAdd(key, value, true);
    return value;
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof JavaMap) || other.size() !== this.size()) return false;
    return this.entriesInAnyOrder().every((entry) => entry.equals(other.find(entry.key)));
  }

  override hashCode(): number {
    return new EntrySet(this).hashCode();
  }

  override toText(): JavaString {
    return string(`{${this.entries().map(textOf).join(", ")}}`);
  }
}

class MapIterator<Item> extends JavaIterator<Item> {
  private upcoming: Entry | null;
  private last: Entry | null = null;
  private changes: number;

  constructor(
    private readonly map: JavaMap,
    private readonly pick: (entry: Entry) => Item,
  ) {
    super();
    map.checkOrder();
    this.upcoming = map.after();
    this.changes = map.changes;
  }

  hasNext(): boolean {
    return this.upcoming !== null;
  }

  next(): Item {
    if (this.changes !== this.map.changes) concurrentModification();
    this.last = this.upcoming ?? noSuchElement();
    this.upcoming = this.map.after(this.last);
    return this.pick(this.last);
  }

  override remove(): void {
    this.map.checkModifiable();
    if (!this.last) raise("IllegalStateException", null);
    if (this.changes !== this.map.changes) concurrentModification();
    this.upcoming = this.map.unlink(this.last, this.upcoming) ?? null;
    [this.last, this.changes] = [null, this.map.changes];
  }
}

/** A collection, or a set, of one part of each of a map's entries. */
function viewOf<Item>(Base: typeof Collection<Item>, pick: (entry: Entry) => Item) {
  return class extends Base {
    constructor(public map: JavaMap) {
      super();
    }

    get changes(): number {
      return this.map.changes;
    }

    size(): number {
      return this.map.size();
    }

    iterator(): JavaIterator<Item> {
      return new MapIterator(this.map, pick);
    }

    override itemsInAnyOrder(): Item[] {
      return this.map.entriesInAnyOrder().map(pick);
    }

    override checkModifiable(): void {
      this.map.checkModifiable();
    }

    override clear(): void {
      this.map.clear();
    }
  };
}

const Values = viewOf(Collection, ({ value }) => value);
const EntrySet = viewOf<Entry>(JavaSet, (entry) => entry);

export class KeySet extends viewOf(JavaSet, ({ key }) => key) {
  override contains(key: unknown): boolean {
    return this.map.find(key) !== null;
  }

  override remove(key: unknown): boolean {
    return this.map.remove(key) !== null;
  }
}

/** A set that has a map of its own. */
export class MapSet extends KeySet {
  override add(key: unknown): boolean {
    return this.map.findOrAdd(key, null) === null;
  }
}

function forEachEntry(map: JavaMap, action: (entry: Entry) => unknown): void {
  new EntrySet(map).forEach(action);
}

/** Replaces a value only where there is an entry that passes the test. */
function replaceIf(
  map: JavaMap,
  key: unknown,
  value: unknown,
  test: (old: unknown) => boolean,
): { old: unknown } | undefined {
  map.checkModifiable();
  const entry = map.find(key);
  return entry && test(entry.value) ? { old: entry.setValue(value) } : undefined;
}

declare(
  "interface java.util.Map<K, V>",
  {
    "int size()": "size",
    "boolean isEmpty()": (map: JavaMap) => map.size() === 0,
    "boolean containsKey(Object)": (map: JavaMap, key: unknown) => map.find(key) !== null,
    "boolean containsValue(Object)": (map: JavaMap, value: unknown) => new Values(map).contains(value),
    "V get(Object)": "get",
    "default V getOrDefault(Object, V)": "get",
    "V put(K, V)": "put",
    "void putAll(Map<? extends K, ? extends V>)": "putAll",
    "V putIfAbsent(K, V)": (map: JavaMap, key: unknown, value: unknown) => {
      const entry = map.findOrAdd(key, value);
      return entry && (entry.value ?? entry.setValue(value));
    },
    "V remove(Object)": (map: JavaMap, key: unknown) => map.remove(key)?.value ?? null,
    "boolean remove(Object, Object)": (map: JavaMap, key: unknown, value: unknown) =>
      replaceIf(map, key, value, (old) => areEqual(value, old)) !== undefined && map.remove(key) !== null,
    "V replace(K, V)": (map: JavaMap, key: unknown, value: unknown) =>
      replaceIf(map, key, value, () => true)?.old ?? null,
    "boolean replace(K, V, V)": (map: JavaMap, key: unknown, expected: unknown, value: unknown) =>
      replaceIf(map, key, value, (old) => areEqual(old, expected)) !== undefined,
    "void clear()": "clear",
    "V compute(K, BiFunction<? super K, ? super V, ? extends V>)": (map: JavaMap, key: unknown, change: Lambda) =>
      map.compute(key, (old) => change.apply(key, old)),
    "V computeIfAbsent(K, Function<? super K, ? extends V>)": (map: JavaMap, key: unknown, make: Lambda) =>
      map.compute(key, (old) => old ?? make.apply(key)),
    "V computeIfPresent(K, BiFunction<? super K, ? super V, ? extends V>)": (
      map: JavaMap,
      key: unknown,
      change: Lambda,
    ) => {
      map.checkModifiable();
      const old = map.get(key);
      const value = old === null ? null : change.apply(key, old);
      if (value !== null) map.put(key, value);
      else if (old !== null) map.remove(key);
      return value;
    },
    "V merge(K, V, BiFunction<? super V, ? super V, ? extends V>)": (
      map: JavaMap,
      key: unknown,
      value: unknown,
      combine: Lambda,
    ) => nonNull(value) && map.compute(key, (old) => (old === null ? value : combine.apply(old, value))),
    "void forEach(BiConsumer<? super K, ? super V>)": (map: JavaMap, action: Lambda) =>
      forEachEntry(map, ({ key, value }) => action.apply(key, value)),
    "void replaceAll(BiFunction<? super K, ? super V, ? extends V>)": (map: JavaMap, change: Lambda) => {
      map.checkModifiable();
      forEachEntry(map, (entry) => entry.setValue(change.apply(entry.key, entry.value)));
    },
    "Set<K> keySet()": (map: JavaMap) => new KeySet(map),
    "Collection<V> values()": (map: JavaMap) => new Values(map),
    "Set<Entry<K, V>> entrySet()": (map: JavaMap) => new EntrySet(map),
    "static <K, V> Entry<K, V> entry(K, V)": (key: unknown, value: unknown) =>
      new FrozenEntry(nonNull(key), nonNull(value)),
  },
  JavaMap,
);

declare("abstract class java.util.AbstractMap<K, V> implements Map<K, V>", {});
