// TreeMap and TreeSet as Java sees them, with their views of a range and of the reverse order.
import { type Comparator, NATURAL_ORDER, reversed } from "../lang/functions.js";
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { raise } from "../runtime/throwable.js";
import { type Collection, noSuchElement, unsupported } from "./collection.js";
import { type Entry, FrozenEntry, type JavaMap, MapSet } from "./map.js";
import { HIGH, LOW, opposite, type Side, SortedMap, TreeMap } from "./tree-map.js";

interface Bound {
  key: unknown;
  isInclusive: boolean;
}

/** Part of another sorted map, perhaps backwards. `bounds` are in that map's order. */
class View extends SortedMap {
  readonly comparator: Comparator | null;

  constructor(
    private readonly whole: SortedMap,
    private readonly bounds: (Bound | undefined)[],
    private readonly isBackwards = false,
  ) {
    super();
    this.comparator = isBackwards ? reversed(whole.comparator ?? NATURAL_ORDER) : whole.comparator;
  }

  get changes(): number {
    return this.whole.changes;
  }

  private inWhole(side: Side): Side {
    return this.isBackwards ? opposite(side) : side;
  }

  private isBeyond(key: unknown, side: Side): boolean {
    const bound = this.bounds[side];
    const sign = bound ? this.whole.compare(key, bound.key) * (side === HIGH ? 1 : -1) : -1;
    return sign > 0 || (sign === 0 && !bound?.isInclusive);
  }

  holds(key: unknown): boolean {
    return !this.isBeyond(key, LOW) && !this.isBeyond(key, HIGH);
  }

  private within(entry: Entry | null): Entry | null {
    return entry && this.holds(entry.key) ? entry : null;
  }

  end(side: Side): Entry | null {
    const bound = this.bounds[this.inWhole(side)];
    return this.within(
      bound
        ? this.whole.nearest(bound.key, opposite(this.inWhole(side)), bound.isInclusive)
        : this.whole.end(this.inWhole(side)),
    );
  }

  nearest(key: unknown, side: Side, isInclusive: boolean): Entry | null {
    if (this.isBeyond(key, opposite(this.inWhole(side)))) return this.end(opposite(side));
    return this.within(this.whole.nearest(key, this.inWhole(side), isInclusive));
  }

  neighbour(entry: Entry, side: Side): Entry | null {
    return this.within(this.whole.neighbour(entry, this.inWhole(side)));
  }

  size(): number {
    return this.bounds.some(Boolean) ? this.entries().length : this.whole.size();
  }

  find(key: unknown): Entry | null {
    return this.holds(key) ? this.whole.find(key) : null;
  }

  findOrAdd(key: unknown, value: unknown): Entry | null {
    return this.holds(key) ? this.whole.findOrAdd(key, value) : raise("IllegalArgumentException", "key out of range");
  }

  unlink(entry: Entry, following?: Entry | null): Entry | null | undefined {
    return this.whole.unlink(entry, following);
  }

  clear(): void {
    for (let entry = this.end(LOW); entry; entry = this.end(LOW)) this.unlink(entry);
  }
}

function rangeOf(map: SortedMap, low?: Bound, high?: Bound): SortedMap {
  if (low && high && map.compare(low.key, high.key) > 0) raise("IllegalArgumentException", "fromKey > toKey");
  if (map instanceof View && [low, high].some((bound) => bound && !map.holds(bound.key)))
    decline("subMap(…).subMap(…)");
  return new View(map, [low, high]);
}

/** The methods that give a range, for a map or a set. */
function ranges<Source>(
  kind: "Map" | "Set",
  parameters: string,
  view: (source: Source, low?: Bound, high?: Bound) => unknown,
) {
  const [key] = parameters;
  const from = (bound: unknown, isInclusive = true): Bound => ({ key: bound, isInclusive });
  const head = (source: Source, high: unknown, isInclusive = false): unknown =>
    view(source, undefined, from(high, isInclusive));
  const tail = (source: Source, low: unknown, isInclusive = true): unknown => view(source, from(low, isInclusive));
  const [sorted, navigable] = [`Sorted${kind}<${parameters}>`, `Navigable${kind}<${parameters}>`];
  return {
    sorted: {
      [`${sorted} head${kind}(${key})`]: head,
      [`${sorted} tail${kind}(${key})`]: tail,
      [`${sorted} sub${kind}(${key}, ${key})`]: (source: Source, low: unknown, high: unknown) =>
        view(source, from(low), from(high, false)),
    },
    navigable: {
      [`${navigable} head${kind}(${key}, boolean)`]: head,
      [`${navigable} tail${kind}(${key}, boolean)`]: tail,
      [`${navigable} sub${kind}(${key}, boolean, ${key}, boolean)`]: (
        source: Source,
        low: unknown,
        hasLow: boolean,
        high: unknown,
        hasHigh: boolean,
      ) => view(source, from(low, hasLow), from(high, hasHigh)),
    },
  };
}

const NEIGHBOURS: [string, Side, boolean][] = [
  ["lower", LOW, false],
  ["floor", LOW, true],
  ["ceiling", HIGH, true],
  ["higher", HIGH, false],
];

const snapshot = (entry: Entry | null): Entry | null => entry && new FrozenEntry(entry.key, entry.value);
const keyOf = (entry: Entry | null): unknown => (entry ? entry.key : null);
const endKey = (map: SortedMap, side: Side): unknown => (map.end(side) ?? noSuchElement()).key;
const backwards = (map: SortedMap): SortedMap => new View(map, [], true);

function poll(map: SortedMap, side: Side): Entry | null {
  const entry = map.end(side);
  const taken = snapshot(entry);
  if (entry) map.unlink(entry);
  return taken;
}

class TreeSet extends MapSet {
  declare map: SortedMap;

  constructor(map: SortedMap = new TreeMap()) {
    super(map);
  }

  get comparator(): Comparator | null {
    return this.map.comparator;
  }
}

class SortedKeys extends TreeSet {
  override add = unsupported;
}

const like = (set: TreeSet, map: SortedMap): TreeSet =>
  set instanceof SortedKeys ? new SortedKeys(map) : new TreeSet(map);
const SET_RANGES = ranges<TreeSet>("Set", "E", (set, low, high) => like(set, rangeOf(set.map, low, high)));

declare("interface java.util.SortedSet<E> extends Set<E>", {
  ...SET_RANGES.sorted,
  "Comparator<? super E> comparator()": ({ comparator }: TreeSet) => comparator,
  "E first()": ({ map }: TreeSet) => endKey(map, LOW),
  "E last()": ({ map }: TreeSet) => endKey(map, HIGH),
});

declare(
  "interface java.util.NavigableSet<E> extends SortedSet<E>",
  {
    ...SET_RANGES.navigable,
    ...Object.fromEntries(
      NEIGHBOURS.map(([name, side, isInclusive]) => [
        `E ${name}(E)`,
        ({ map }: TreeSet, key: unknown) => keyOf(map.nearest(key, side, isInclusive)),
      ]),
    ),
    "E pollFirst()": ({ map }: TreeSet) => keyOf(poll(map, LOW)),
    "E pollLast()": ({ map }: TreeSet) => keyOf(poll(map, HIGH)),
    "NavigableSet<E> descendingSet()": (set: TreeSet) => like(set, backwards(set.map)),
    "Iterator<E> descendingIterator()": ({ map }: TreeSet) => new TreeSet(backwards(map)).iterator(),
  },
  SortedKeys,
);

const MAP_RANGES = ranges<SortedMap>("Map", "K, V", rangeOf);

declare("interface java.util.SortedMap<K, V> extends Map<K, V>", {
  ...MAP_RANGES.sorted,
  "Comparator<? super K> comparator()": ({ comparator }: SortedMap) => comparator,
  "K firstKey()": (map: SortedMap) => endKey(map, LOW),
  "K lastKey()": (map: SortedMap) => endKey(map, HIGH),
});

declare(
  "interface java.util.NavigableMap<K, V> extends SortedMap<K, V>",
  {
    ...MAP_RANGES.navigable,
    ...Object.fromEntries(
      NEIGHBOURS.flatMap(([name, side, isInclusive]) => [
        [`K ${name}Key(K)`, (map: SortedMap, key: unknown) => keyOf(map.nearest(key, side, isInclusive))],
        [
          `Entry<K, V> ${name}Entry(K)`,
          (map: SortedMap, key: unknown) => snapshot(map.nearest(key, side, isInclusive)),
        ],
      ]),
    ),
    "Entry<K, V> firstEntry()": (map: SortedMap) => snapshot(map.end(LOW)),
    "Entry<K, V> lastEntry()": (map: SortedMap) => snapshot(map.end(HIGH)),
    "Entry<K, V> pollFirstEntry()": (map: SortedMap) => poll(map, LOW),
    "Entry<K, V> pollLastEntry()": (map: SortedMap) => poll(map, HIGH),
    "NavigableMap<K, V> descendingMap()": backwards,
    "NavigableSet<K> navigableKeySet()": (map: SortedMap) => new SortedKeys(map),
    "NavigableSet<K> descendingKeySet()": (map: SortedMap) => new SortedKeys(backwards(map)),
  },
  SortedMap,
);

const orderBy = (map: SortedMap, comparator: Comparator | null): unknown => Object.assign(map, { comparator });

/** In the natural order, the result does not depend on the order in which the keys come. */
function fillMap(map: SortedMap, source: JavaMap): void {
  for (const { key, value } of source.entriesInAnyOrder()) map.put(key, value);
}

function copyMap(map: SortedMap, source: SortedMap): SortedMap {
  orderBy(map, source.comparator);
  fillMap(map, source);
  return map;
}

function fillSet(set: TreeSet, source: Collection): void {
  for (const item of source.itemsInAnyOrder()) set.add(item);
}

declare(
  "open class java.util.TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable",
  {
    "TreeMap()": () => {},
    "TreeMap(Comparator<? super K>)": orderBy,
    "TreeMap(Map<? extends K, ? extends V>)": fillMap,
    "TreeMap(SortedMap<K, ? extends V>)": copyMap,
    "Object clone()": (source: TreeMap) => copyMap(new TreeMap(), source),
  },
  TreeMap,
);

declare(
  "open class java.util.TreeSet<E> implements NavigableSet<E>, Cloneable, Serializable",
  {
    "TreeSet()": () => {},
    "TreeSet(Comparator<? super E>)": ({ map }: TreeSet, comparator: Comparator) => orderBy(map, comparator),
    "TreeSet(Collection<? extends E>)": fillSet,
    "TreeSet(SortedSet<E>)": ({ map }: TreeSet, source: TreeSet) => copyMap(map, source.map),
    "Object clone()": (source: TreeSet) => new TreeSet(copyMap(new TreeMap(), source.map)),
  },
  TreeSet,
);
