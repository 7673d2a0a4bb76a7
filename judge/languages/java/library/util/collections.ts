// java.util.Collections and java.util.Objects.
import { Box } from "../lang/boxes.js";
import { type Comparator, NATURAL_ORDER, REVERSE_ORDER, reversed } from "../lang/functions.js";
import { ELEMENTS, newArray } from "../runtime/arrays.js";
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { areEqual, hashOf, hashOfAll, type JavaString, string, textOf } from "../runtime/object.js";
import { nonNull, raise } from "../runtime/throwable.js";
import { ArrayList, UnmodifiableList } from "./array-list.js";
import { deepEquals } from "./arrays.js";
import { type Collection, noSuchElement } from "./collection.js";
import { HashMap } from "./hash-map.js";
import { HashSet, UnmodifiableMap } from "./hashed.js";
import type { List } from "./list.js";
import { type JavaMap, KeySet } from "./map.js";
import { Random } from "./random.js";
import { binarySearch } from "./sorting.js";

/** The first of the greatest items, with `sign` 1, or of the least. Among boxes it does not matter which is first. */
const extreme = (sign: number) => (collection: Collection, order?: Comparator | null) => {
  const unordered = collection.itemsInAnyOrder();
  const items = !order && unordered[0] instanceof Box ? unordered : collection.items();
  return items.length > 0
    ? items.reduce((best, item) => (sign * (order ?? NATURAL_ORDER).apply(item, best) > 0 ? item : best))
    : noSuchElement();
};

function swap(list: List, one: number, other: number): void {
  list.set(one, list.set(other, list.get(one)));
}

function shuffle(list: List, random = new Random()): void {
  for (let count = list.size(); count > 1; count--) swap(list, count - 1, random.below(count));
}

const search = (list: List, key: unknown, order?: Comparator | null): number =>
  binarySearch(0, list.size(), (index) => (order ?? NATURAL_ORDER).apply(list.get(index), key));

/** The indices at which one list occurs in another. */
function placesOf(list: List, part: List): number[] {
  const starts = Array.from({ length: list.size() - part.size() + 1 }, (_, index) => index);
  return starts.filter((start) => part.items().every((item, index) => areEqual(item, list.get(start + index))));
}

export const unmodifiable = (items: unknown[]): List => new UnmodifiableList(new ArrayList(items));

function unmodifiableSet(set: Collection): Collection {
  return set instanceof KeySet ? new KeySet(new UnmodifiableMap(set.map)) : decline("Collections.unmodifiableSet");
}

declare("class java.util.Collections", {
  "static <T extends Comparable<? super T>> void sort(List<T>)": (list: List) => list.sort(null),
  "static <T> void sort(List<T>, Comparator<? super T>)": (list: List, order: Comparator) => list.sort(order),
  "static <T> int binarySearch(List<? extends Comparable<? super T>>, T)": search,
  "static <T> int binarySearch(List<? extends T>, T, Comparator<? super T>)": search,
  "static <T extends Object & Comparable<? super T>> T max(Collection<? extends T>)": extreme(1),
  "static <T extends Object & Comparable<? super T>> T min(Collection<? extends T>)": extreme(-1),
  "static <T> T max(Collection<? extends T>, Comparator<? super T>)": extreme(1),
  "static <T> T min(Collection<? extends T>, Comparator<? super T>)": extreme(-1),
  "static int frequency(Collection<?>, Object)": (collection: Collection, sought: unknown) =>
    collection.itemsInAnyOrder().filter((item) => areEqual(sought, item)).length,
  "static boolean disjoint(Collection<?>, Collection<?>)": (one: Collection, other: Collection) => {
    const [searched, listed] = one instanceof KeySet ? [one, other] : [other, one];
    return !listed.itemsInAnyOrder().some((item) => searched.contains(item));
  },
  "static <T> boolean addAll(Collection<? super T>, T...)": (collection: Collection, items: unknown[]) =>
    items.filter((item) => collection.add(item)).length > 0,
  "static void swap(List<?>, int, int)": swap,
  "static void reverse(List<?>)": (list: List) => list.size() > 1 && list.overwrite(list.items().reverse()),
  "static void shuffle(List<?>)": shuffle,
  "static void shuffle(List<?>, Random)": shuffle,
  "static void rotate(List<?>, int)": (list: List, distance: number) => {
    const items = list.items();
    if (distance % items.length)
      list.overwrite([...items.slice(-distance % items.length), ...items.slice(0, -distance % items.length)]);
  },
  "static <T> void fill(List<? super T>, T)": (list: List, item: unknown) =>
    list.size() > 0 && list.overwrite(list.items().fill(item)),
  "static <T> void copy(List<? super T>, List<? extends T>)": (target: List, source: List) =>
    source.size() > target.size()
      ? raise("IndexOutOfBoundsException", "Source does not fit in dest")
      : target.overwrite(source.items()),
  "static <T> boolean replaceAll(List<T>, T, T)": (list: List, old: unknown, replacement: unknown) => {
    const places = placesOf(list, new ArrayList([old]));
    for (const index of places) list.set(index, replacement);
    return places.length > 0;
  },
  "static int indexOfSubList(List<?>, List<?>)": (list: List, part: List) => placesOf(list, part).at(0) ?? -1,
  "static int lastIndexOfSubList(List<?>, List<?>)": (list: List, part: List) => placesOf(list, part).at(-1) ?? -1,
  "static <T> Comparator<T> reverseOrder()": () => REVERSE_ORDER,
  "static <T> Comparator<T> reverseOrder(Comparator<T>)": (order: Comparator | null) =>
    reversed(order ?? NATURAL_ORDER),
  "static <T> List<T> nCopies(int, T)": (count: number, item: unknown) =>
    count < 0
      ? raise("IllegalArgumentException")
      : unmodifiable((newArray(ELEMENTS.reference, count) as unknown[]).fill(item)),
  "static <T> List<T> emptyList()": () => Object.assign(unmodifiable([]), { checkModifiable() {} }),
  "static <T> Set<T> emptySet()": () => new KeySet(new HashMap()),
  "static <K, V> Map<K, V> emptyMap()": () =>
    Object.assign(new UnmodifiableMap(new HashMap()), { clear() {}, remove: () => null }),
  "static <T> List<T> singletonList(T)": (item: unknown) => Object.assign(unmodifiable([item]), { sort() {} }),
  "static <T> Set<T> singleton(T)": (item: unknown) => {
    const set = new HashSet();
    set.add(item);
    return unmodifiableSet(set);
  },
  "static <K, V> Map<K, V> singletonMap(K, V)": (key: unknown, value: unknown) => {
    const map = new HashMap();
    map.put(key, value);
    return new UnmodifiableMap(map);
  },
  "static <T> List<T> unmodifiableList(List<? extends T>)": (list: List) => new UnmodifiableList(nonNull(list)),
  "static <T> Set<T> unmodifiableSet(Set<? extends T>)": unmodifiableSet,
  "static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V>)": (map: JavaMap) =>
    new UnmodifiableMap(nonNull(map)),
});

declare("final class java.util.Objects", {
  "static boolean equals(Object, Object)": areEqual,
  "static boolean deepEquals(Object, Object)": deepEquals,
  "static int hashCode(Object)": hashOf,
  "static int hash(Object...)": (items: unknown[] | null) => (items ? hashOfAll(items) : 0),
  "static String toString(Object)": (value: unknown) => string(textOf(value)),
  "static String toString(Object, String)": (value: unknown, otherwise: JavaString) =>
    value === null ? otherwise : string(textOf(value)),
  "static boolean isNull(Object)": (value: unknown) => value === null,
  "static boolean nonNull(Object)": (value: unknown) => value !== null,
  "static <T> int compare(T, T, Comparator<? super T>)": (one: unknown, other: unknown, order: Comparator) =>
    one === other ? 0 : order.apply(one, other),
  "static <T> T requireNonNull(T)": (value: unknown) => value ?? raise("NullPointerException", null),
  "static <T> T requireNonNull(T, String)": (value: unknown, message: JavaString | null) =>
    value ?? raise("NullPointerException", message?.value ?? null),
  "static int checkIndex(int, int)": (index: number, length: number) =>
    index >= 0 && index < length
      ? index
      : raise("IndexOutOfBoundsException", `Index ${index} out of bounds for length ${length}`),
  "static <T> T requireNonNullElse(T, T)": (value: unknown, otherwise: unknown) => value ?? nonNull(otherwise),
});
