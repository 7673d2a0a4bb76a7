// java.util.stream.Collectors.
import { BOX, type Box } from "../lang/boxes.js";
import { type Comparator, type Lambda, type Predicate, STREAMED } from "../lang/functions.js";
import type { CharSequence } from "../lang/string.js";
import { declare, declareMore } from "../runtime/declare.js";
import { JavaObject } from "../runtime/object.js";
import { nonNull, raise } from "../runtime/throwable.js";
import { ArrayList, listOf } from "../util/array-list.js";
import type { Collection } from "../util/collection.js";
import { HashMap, LinkedHashMap } from "../util/hash-map.js";
import { HashSet, UnmodifiableMap } from "../util/hashed.js";
import type { JavaMap } from "../util/map.js";
import { StringJoiner } from "../util/texts.js";
import { OPTIONAL_OF } from "./optional.js";
import type { Stream } from "./pipeline.js";
import { ARITHMETIC, average } from "./streams.js";

/** One use of a collector: it is given items one by one, and then asked for its result. */
interface Gathering {
  add(item: unknown): unknown;
  finish(): unknown;
}

class Collector extends JavaObject {
  constructor(readonly start: () => Gathering) {
    super();
  }
}

function into<Holder>(
  make: () => Holder,
  add: (holder: Holder, item: unknown) => unknown,
  finish = (holder: Holder): unknown => holder,
): Collector {
  return new Collector(() => {
    const holder = make();
    return { add: (item) => add(holder, item), finish: () => finish(holder) };
  });
}

const toCollection = (make: () => Collection): Collector => into(make, (collection, item) => collection.add(item));
const toList = (): Collector => toCollection(() => new ArrayList());

/** Keeps something of each item, and works the result out at the end. */
const fromAll = <Kept>(keep: (item: unknown) => Kept, finish: (kept: Kept[]) => unknown): Collector =>
  into<Kept[]>(
    () => [],
    (kept, item) => kept.push(keep(item)),
    finish,
  );

const asItIs = (item: unknown): unknown => item;
const HASH_MAPS: Lambda<JavaMap> = { apply: () => new HashMap() };

function grouping(toKey: Lambda, make: Lambda<JavaMap>, { start }: Collector): Collector {
  return into(
    () => make.apply(),
    (map, item) => (map.compute(nonNull(toKey.apply(item)), (group) => group ?? start()) as Gathering).add(item),
    (map) => {
      for (const entry of map.entriesInAnyOrder()) entry.value = (entry.value as Gathering).finish();
      return map;
    },
  );
}

function partitioning(test: Predicate, { start } = toList()): Collector {
  return into(
    () => [start(), start()],
    (halves, item) => halves[Number(test.apply(item))].add(item),
    (halves) => {
      const map = new LinkedHashMap();
      for (const [index, half] of halves.entries()) map.put(BOX.boolean(index === 1), half.finish());
      return new UnmodifiableMap(map);
    },
  );
}

function toMap(toKey: Lambda, toValue: Lambda, merge?: Lambda, make = HASH_MAPS): Collector {
  return into(
    () => make.apply(),
    (map, item) => {
      const [key, value] = [toKey.apply(item), nonNull(toValue.apply(item))];
      if (merge) return map.compute(key, (old) => (old === null ? value : merge.apply(old, value)));
      return map.findOrAdd(key, value) && raise("IllegalStateException");
    },
  );
}

const joining = (...punctuation: CharSequence[]): Collector =>
  into(
    () => new StringJoiner(...punctuation),
    (joiner, item) => joiner.add(item),
    (joiner) => joiner.toText(),
  );

const best = (sign: number) => (order: Comparator) =>
  fromAll(asItIs, (items) =>
    OPTIONAL_OF[""](
      items.length > 0 ? items.reduce((one, other) => (sign * order.apply(one, other) >= 0 ? one : other)) : undefined,
    ),
  );

/** A collector with something done before each item, or after the last. */
const around = ({ start }: Collector, add: (inner: Gathering, item: unknown) => unknown, finish = asItIs): Collector =>
  into(start, add, (inner) => finish(inner.finish()));

const KEY = "Function<? super T, ? extends K>";
const VALUE = "Function<? super T, ? extends U>";

declare("interface java.util.stream.Collector<T, A, R>", {}, Collector);
declareMore("Stream", {
  "<R, A> R collect(Collector<? super T, A, R>)": (stream: Stream, { start }: Collector) => {
    const gathering = start();
    for (const item of stream.take()) gathering.add(item);
    return gathering.finish();
  },
});

declare("final class java.util.stream.Collectors", {
  "static <T> Collector<T, ?, List<T>> toList()": toList,
  "static <T> Collector<T, ?, List<T>> toUnmodifiableList()": () => fromAll(asItIs, listOf),
  "static <T> Collector<T, ?, Set<T>> toSet()": () => toCollection(() => new HashSet()),
  "static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C>)": (make: Lambda<Collection>) =>
    toCollection(() => make.apply()),
  "static Collector<CharSequence, ?, String> joining()": joining,
  "static Collector<CharSequence, ?, String> joining(CharSequence)": joining,
  "static Collector<CharSequence, ?, String> joining(CharSequence, CharSequence, CharSequence)": joining,
  "static <T> Collector<T, ?, Long> counting()": () => fromAll(asItIs, ({ length }) => BOX.long(BigInt(length))),
  "static <T> Collector<T, ?, T> reducing(T, BinaryOperator<T>)": (start: unknown, combine: Lambda) =>
    fromAll(asItIs, (items) => items.reduce((sum, item) => combine.apply(sum, item), start)),
  "static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T>)": best(1),
  "static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T>)": best(-1),
  [`static <T, U, A, R> Collector<T, ?, R> mapping(${VALUE}, Collector<? super U, A, R>)`]: (
    change: Lambda,
    rest: Collector,
  ) => around(rest, (inner, item) => inner.add(change.apply(item))),
  "static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T>, Collector<? super T, A, R>)": (
    test: Predicate,
    rest: Collector,
  ) => around(rest, (inner, item) => test.apply(item) && inner.add(item)),
  "static <T, A, R, RR> Collector<T, A, RR> collectingAndThen(Collector<T, A, R>, Function<R, RR>)": (
    first: Collector,
    then: Lambda,
  ) =>
    around(
      first,
      (inner, item) => inner.add(item),
      (result) => then.apply(result),
    ),
  [`static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(${KEY})`]: (toKey: Lambda) =>
    grouping(toKey, HASH_MAPS, toList()),
  [`static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(${KEY}, Collector<? super T, A, D>)`]: (
    toKey: Lambda,
    rest: Collector,
  ) => grouping(toKey, HASH_MAPS, rest),
  [`static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(${KEY}, Supplier<M>, Collector<? super T, A, D>)`]:
    grouping,
  "static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T>)": partitioning,
  "static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<? super T>, Collector<? super T, A, D>)":
    partitioning,
  [`static <T, K, U> Collector<T, ?, Map<K, U>> toMap(${KEY}, ${VALUE})`]: toMap,
  [`static <T, K, U> Collector<T, ?, Map<K, U>> toMap(${KEY}, ${VALUE}, BinaryOperator<U>)`]: toMap,
  [`static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(${KEY}, ${VALUE}, BinaryOperator<U>, Supplier<M>)`]:
    toMap,
});

for (const [Type, type] of Object.entries(STREAMED)) {
  const { zero, add } = ARITHMETIC[type];
  const measuring = (finish: (values: number[]) => Box) => (measure: Lambda<number>) =>
    fromAll((item) => measure.apply(item), finish);
  declareMore("Collectors", {
    [`static <T> Collector<T, ?, ${type === "int" ? "Integer" : Type}> summing${Type}(To${Type}Function<? super T>)`]:
      measuring((values) => BOX[type as "int"](values.reduce(add, zero))),
    [`static <T> Collector<T, ?, Double> averaging${Type}(To${Type}Function<? super T>)`]: measuring((values) =>
      BOX.double(average(values, type) ?? 0),
    ),
  });
}
