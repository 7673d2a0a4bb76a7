// The maps and sets that are a hash table: HashMap, HashSet, their linked kinds, and what `Map.of` and `Set.of` give.
import type { Prose } from "../../../../../lib/prose.js";
import { declare, declareMore } from "../runtime/declare.js";
import { nonNull, raise } from "../runtime/throwable.js";
import { forEachCount } from "./array-list.js";
import { type Collection, checkCapacity, unsupported } from "./collection.js";
import { capacityFor, DEFAULT_CAPACITY, HashMap, LinkedHashMap, LOAD_FACTOR, tableSizeFor } from "./hash-map.js";
import { type Entry, FrozenEntry, JavaMap, KeySet, MapSet } from "./map.js";

const SHUFFLED: Prose = {
  en: "the order of Set.of or Map.of, which differs from run to run",
  ko: "실행할 때마다 달라지는 Set.of, Map.of의 순서",
};

const OTHER_LOAD: Prose = {
  en: "the order of a hash table with a load factor of its own",
  ko: "부하율을 따로 지정한 해시 테이블의 순서",
};

export class HashSet extends MapSet {
  declare map: HashMap;

  constructor(map = new HashMap()) {
    super(map);
  }

  /** If the source's order is unknown then so is ours, but the items are the same. */
  override addAll(other: Collection): boolean {
    const disorder = disorderOf(other);
    if (!disorder || this.map instanceof LinkedHashMap) return super.addAll(other);
    this.map.disorder = disorder;
    return other.itemsInAnyOrder().filter((item) => this.add(item)).length > 0;
  }
}

class LinkedHashSet extends HashSet {
  constructor() {
    super(new LinkedHashMap());
  }
}

export class UnmodifiableMap extends JavaMap {
  /** `Map.of` refuses even to look for null. */
  constructor(
    readonly source: JavaMap,
    private readonly refusesNull = false,
  ) {
    super();
  }

  get changes(): number {
    return this.source.changes;
  }

  size(): number {
    return this.source.size();
  }

  find(key: unknown): Entry | null {
    return this.source.find(this.refusesNull ? nonNull(key) : key);
  }

  after(entry?: Entry): Entry | null {
    const next = this.source.after((entry as (Entry & { original: Entry }) | undefined)?.original);
    return next && Object.assign(new FrozenEntry(next.key, next.value), { original: next });
  }

  override checkOrder(): void {
    this.source.checkOrder();
  }

  override checkModifiable = unsupported;
  findOrAdd = unsupported;
  unlink = unsupported;
  clear = unsupported;
}

function disorderOf(collection: Collection): Prose | undefined {
  const map =
    collection instanceof KeySet &&
    (collection.map instanceof UnmodifiableMap ? collection.map.source : collection.map);
  return map instanceof HashMap && !(map instanceof LinkedHashMap) ? map.disorder : undefined;
}

function mapOf(pairs: unknown[][], allowsRepeats = false): JavaMap {
  const map = Object.assign(new HashMap(), { disorder: SHUFFLED });
  for (const [key, value] of pairs)
    if (map.findOrAdd(nonNull(key), nonNull(value)) && !allowsRepeats) raise("IllegalArgumentException");
  return new UnmodifiableMap(map, true);
}

const setOf = (items: unknown[], allowsRepeats = false): Collection =>
  new KeySet(
    mapOf(
      items.map((item) => [item, item]),
      allowsRepeats,
    ),
  );

declareMore("Set", {
  ...forEachCount(0, "E", (parameters) => ({
    [`static <E> Set<E> of(${parameters})`]: (...items: unknown[]) => setOf(items),
  })),
  "static <E> Set<E> of(E...)": setOf,
  "static <E> Set<E> copyOf(Collection<? extends E>)": (source: Collection) => setOf(source.itemsInAnyOrder(), true),
});

declareMore("Map", {
  ...forEachCount(0, "K, V", (parameters) => ({
    [`static <K, V> Map<K, V> of(${parameters})`]: (...flat: unknown[]) =>
      mapOf(flat.flatMap((key, index) => (index % 2 ? [] : [[key, flat[index + 1]]]))),
  })),
  "static <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>...)": (entries: Entry[]) =>
    mapOf(entries.map(({ key, value }) => [key, value])),
  "static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V>)": (source: JavaMap) =>
    mapOf(source.entriesInAnyOrder().map(({ key, value }) => [key, value])),
});

function reserve(map: HashMap, capacity: number): void {
  checkCapacity(capacity);
  map.capacity = tableSizeFor(Math.min(capacity, 2 ** 30));
}

function reserveWithLoad(map: HashMap, capacity: number, load: number): void {
  reserve(map, capacity);
  if (!(load > 0)) raise("IllegalArgumentException");
  if (load !== LOAD_FACTOR) map.disorder = OTHER_LOAD;
}

function copyMap(map: HashMap, source: JavaMap): HashMap {
  const inner = source instanceof UnmodifiableMap ? source.source : source;
  if (map instanceof LinkedHashMap || !(inner instanceof HashMap) || inner instanceof LinkedHashMap || !inner.disorder)
    map.putAll(source);
  else {
    for (const { key, value } of inner.entriesInAnyOrder()) map.put(key, value);
    map.disorder = inner.disorder;
  }
  return map;
}

function declareTables(prefix: string, MapClass: typeof HashMap, SetClass: new () => HashSet): void {
  const [map, set] = [`${prefix}HashMap`, `${prefix}HashSet`];
  declare(
    `open class java.util.${map}<K, V> ${prefix ? "extends HashMap<K, V>" : "extends AbstractMap<K, V> implements Cloneable, Serializable"}`,
    {
      [`${map}()`]: () => {},
      [`${map}(int)`]: reserve,
      [`${map}(int, float)`]: reserveWithLoad,
      [`${map}(Map<? extends K, ? extends V>)`]: copyMap,
      "Object clone()": (source: HashMap) =>
        copyMap(source instanceof LinkedHashMap ? new LinkedHashMap() : new HashMap(), source),
    },
    MapClass,
  );
  declare(
    `open class java.util.${set}<E> ${prefix ? "extends HashSet<E>" : "implements Set<E>, Cloneable, Serializable"}`,
    {
      [`${set}()`]: () => {},
      [`${set}(int)`]: (created: HashSet, capacity: number) => reserve(created.map, capacity),
      [`${set}(int, float)`]: (created: HashSet, capacity: number, load: number) =>
        reserveWithLoad(created.map, capacity, load),
      [`${set}(Collection<? extends E>)`]: (created: HashSet, source: Collection) => {
        created.map.capacity = Math.max(capacityFor(source.size()), DEFAULT_CAPACITY);
        created.addAll(source);
      },
      "Object clone()": (source: HashSet) => {
        const copy = source instanceof LinkedHashSet ? new LinkedHashSet() : new HashSet();
        copyMap(copy.map, source.map);
        return copy;
      },
    },
    SetClass,
  );
}

declareTables("", HashMap, HashSet);
declareTables("Linked", LinkedHashMap, LinkedHashSet);
