// Stream, IntStream, LongStream and DoubleStream. One class implements all four.
import type { Prose } from "../../../../../lib/prose.js";
import { BOX } from "../lang/boxes.js";
import { type Comparator, type Lambda, type Predicate, STREAMED } from "../lang/functions.js";
import { maxLong, minLong } from "../lang/numbers.js";
import { compareDoubles, compareValues } from "../runtime/arithmetic.js";
import { declare, declareMore } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { raise } from "../runtime/throwable.js";
import { unmodifiable } from "../util/collections.js";
import { HashSet } from "../util/hashed.js";
import { sort } from "../util/sorting.js";
import { OPTIONAL_OF } from "./optional.js";
import { concatenated, counted, filtered, flattened, generated, iterated, Stream, takenWhile } from "./pipeline.js";

export const streamOf = (items: ArrayLike<unknown> & Iterable<unknown>): Stream => {
  const { length } = items;
  return new Stream(items, () => length);
};

const map = (stream: Stream, change: Lambda): Stream => stream.map((item) => change.apply(item));
const flatMap = (stream: Stream, expand: Lambda<Stream>): Stream => stream.through(flattened, expand);
const someMatch = (stream: Stream, test: Predicate, wanted: boolean): boolean =>
  stream.find((item) => test.apply(item) === wanted) !== undefined;
const fold = (stream: Stream, start: unknown, combine: Lambda): unknown =>
  stream.reduce((sum, item) => combine.apply(sum, item), start);

function forEach(stream: Stream, action: Lambda): void {
  for (const item of stream.take()) action.apply(item);
}

/** What all four have. `Type` is `Int`, say, and empty for objects. */
function declareStream(Type: string, type: string): void {
  const [self, optional] = Type ? [`${Type}Stream`, `Optional${Type}`] : ["Stream<T>", "Optional<T>"];
  const made = Type ? self : `<T> ${self}`;
  const takes = (name: string): string => (Type ? `${Type}${name}` : `${name}<? super T>`);
  const keeps = (name: string): string => (Type ? `${Type}${name}` : `${name}<T>`);
  const part = Type ? self : "Stream<? extends T>";
  const box = Type ? BOX[type as "int"] : (item: unknown) => item;
  const first = (stream: Stream): unknown => OPTIONAL_OF[Type](stream.find(() => true));
  declare(
    `interface java.util.stream.${self} extends AutoCloseable`,
    {
      [`static ${made} empty()`]: () => streamOf([]),
      [`static ${made} of(${type})`]: (item: unknown) => streamOf([item]),
      [`static ${made} of(${type}...)`]: streamOf,
      [`static ${made} concat(${part}, ${part})`]: (one: Stream, other: Stream) =>
        new Stream(concatenated(one.take(), other.take())),
      [`static ${made} generate(${Type ? `${Type}Supplier` : "Supplier<? extends T>"})`]: (supply: Lambda) =>
        new Stream(generated(supply)),
      [`static ${made} iterate(${type}, ${keeps("UnaryOperator")})`]: (seed: unknown, next: Lambda) =>
        new Stream(iterated(seed, next)),
      [`static ${made} iterate(${type}, ${takes("Predicate")}, ${keeps("UnaryOperator")})`]: (
        seed: unknown,
        test: Predicate,
        next: Lambda,
      ) => new Stream(takenWhile(iterated(seed, next), test)),

      [`${self} filter(${takes("Predicate")})`]: (stream: Stream, test: Predicate) =>
        stream.through(filtered, (item) => test.apply(item)),
      [`${self} takeWhile(${takes("Predicate")})`]: (stream: Stream, test: Predicate) =>
        stream.through(takenWhile, test),
      [`${self} dropWhile(${takes("Predicate")})`]: (stream: Stream, test: Predicate) => {
        let hasBegun = false;
        return stream.through(filtered, (item) => (hasBegun ||= !test.apply(item)));
      },
      [`${self} distinct()`]: (stream: Stream) => {
        const seen = new HashSet();
        return stream.through(filtered, (item) => seen.add(box(item as never)));
      },
      [`${self} peek(${takes("Consumer")})`]: (stream: Stream, action: Lambda) =>
        stream.map((item) => {
          action.apply(item);
          return item;
        }),
      [`${self} limit(long)`]: (stream: Stream, count: bigint) => stream.slice(0, Number(count)),
      [`${self} skip(long)`]: (stream: Stream, count: bigint) => stream.slice(Number(count), Infinity),

      [`void forEach(${takes("Consumer")})`]: forEach,
      [`void forEachOrdered(${takes("Consumer")})`]: forEach,
      [`boolean anyMatch(${takes("Predicate")})`]: (stream: Stream, test: Predicate) => someMatch(stream, test, true),
      [`boolean noneMatch(${takes("Predicate")})`]: (stream: Stream, test: Predicate) => !someMatch(stream, test, true),
      [`boolean allMatch(${takes("Predicate")})`]: (stream: Stream, test: Predicate) => !someMatch(stream, test, false),
      [`${optional} findFirst()`]: first,
      [`${optional} findAny()`]: first,
      [`${type} reduce(${type}, ${keeps("BinaryOperator")})`]: fold,
      [`${optional} reduce(${keeps("BinaryOperator")})`]: (stream: Stream, combine: Lambda) =>
        OPTIONAL_OF[Type](fold(stream, undefined, combine)),
      [`<R> R collect(Supplier<R>, ${Type ? `Obj${Type}Consumer<R>` : "BiConsumer<R, ? super T>"}, BiConsumer<R, R>)`]:
        (stream: Stream, make: Lambda, add: Lambda) => {
          const result = make.apply();
          for (const item of stream.take()) add.apply(result, item);
          return result;
        },
      "long count()": (stream: Stream) =>
        BigInt(stream.size ? stream.take() && stream.size() : (stream.reduce((count: number) => count + 1, 0) ?? 0)),
      "void close()": () => {},
    },
    // A stream does not know which of the four it is.
    Type ? undefined : Stream,
  );
}

declareStream("", "T");
declareMore("Stream", {
  "<R> Stream<R> map(Function<? super T, ? extends R>)": map,
  "<R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>>)": flatMap,
  "Stream<T> sorted()": (stream: Stream) => stream.rearrange(sort),
  "Stream<T> sorted(Comparator<? super T>)": (stream: Stream, order: Comparator) =>
    stream.rearrange((items) => sort(items, order)),
  "Optional<T> max(Comparator<? super T>)": (stream: Stream, order: Comparator) =>
    OPTIONAL_OF[""](stream.reduce((best, item) => (order.apply(best, item) >= 0 ? best : item))),
  "Optional<T> min(Comparator<? super T>)": (stream: Stream, order: Comparator) =>
    OPTIONAL_OF[""](stream.reduce((best, item) => (order.apply(best, item) <= 0 ? best : item))),
  "<U> U reduce(U, BiFunction<U, ? super T, U>, BinaryOperator<U>)": fold,
  "static <T> Stream<T> ofNullable(T)": (item: unknown) => streamOf(item === null ? [] : [item]),
  "List<T> toList()": (stream: Stream) => unmodifiable(stream.toArray()),
  "Object[] toArray()": (stream: Stream) => stream.toArray(),
  "<A> A[] toArray(IntFunction<A[]>)": (stream: Stream, make: Lambda<unknown[]>) => {
    const items = stream.toArray();
    return make.apply(items.length).length === items.length ? items : raise("IllegalStateException");
  },
});

const ROUNDED_SUM: Prose = {
  en: "a stream's sum of doubles, which versions of Java round differently",
  ko: "Java 버전마다 반올림이 다른 스트림의 실수 합",
};

/** The JDK carries the rounding error along, and has changed how. Where there is none, all agree. */
function addDoubles(one: number, other: number): number {
  const sum = one + other;
  return sum - one === other && sum - other === one ? sum : decline(ROUNDED_SUM);
}

const addLongs = (one: bigint, other: bigint): bigint => BigInt.asIntN(64, one + other);

export function average(items: (number | bigint)[], type: string): number | undefined {
  const sum =
    type === "double" ? (items as number[]).reduce(addDoubles, 0) : Number(items.map(BigInt).reduce(addLongs, 0n));
  return items.length > 0 ? sum / items.length : undefined;
}

export const ARITHMETIC = {
  int: { zero: 0, add: (one: number, other: number) => (one + other) | 0, max: Math.max, min: Math.min },
  long: { zero: 0n, add: addLongs, max: maxLong, min: minLong },
  double: { zero: 0, add: addDoubles, max: Math.max, min: Math.min },
} as unknown as Record<
  string,
  { zero: number } & Record<"add" | "max" | "min", (one: number, other: number) => number>
>;

for (const [Type, type] of Object.entries(STREAMED)) {
  declareStream(Type, type);
  const self = `${Type}Stream`;
  const { zero, add, max, min } = ARITHMETIC[type];
  const conversions = Object.keys(STREAMED).filter((Other) => Other !== Type);
  declareMore(self, {
    [`${self} map(${Type}UnaryOperator)`]: map,
    [`<U> Stream<U> mapToObj(${Type}Function<? extends U>)`]: map,
    ...Object.fromEntries(conversions.map((Other) => [`${Other}Stream mapTo${Other}(${Type}To${Other}Function)`, map])),
    [`${self} flatMap(${Type}Function<? extends ${self}>)`]: flatMap,
    [`Stream<${type === "int" ? "Integer" : Type}> boxed()`]: (stream: Stream) => stream.map(BOX[type as "int"]),
    [`${self} sorted()`]: (stream: Stream) =>
      stream.rearrange((items) => items.sort(type === "double" ? compareDoubles : compareValues)),
    [`${type} sum()`]: (stream: Stream) => stream.reduce(add, zero),
    [`Optional${Type} max()`]: (stream: Stream) => OPTIONAL_OF[Type](stream.reduce(max)),
    [`Optional${Type} min()`]: (stream: Stream) => OPTIONAL_OF[Type](stream.reduce(min)),
    "OptionalDouble average()": (stream: Stream) => OPTIONAL_OF.Double(average(stream.toArray() as number[], type)),
    [`${type}[] toArray()`]: (stream: Stream) =>
      type === "double" ? Float64Array.from(stream.take() as number[]) : stream.toArray(),
  });
  declareMore("Stream", {
    [`${self} mapTo${Type}(To${Type}Function<? super T>)`]: map,
    [`${self} flatMapTo${Type}(Function<? super T, ? extends ${self}>)`]: flatMap,
  });
}

const range = <Value extends number | bigint>(start: Value, end: Value): Stream =>
  new Stream(counted(start, end), () => Math.max(Number(end) - Number(start), 0));

declareMore("IntStream", {
  "static IntStream range(int, int)": range,
  "static IntStream rangeClosed(int, int)": (start: number, last: number) => range(start, last + 1),
  "LongStream asLongStream()": (stream: Stream) => stream.map(BigInt),
  "DoubleStream asDoubleStream()": (stream: Stream) => stream.map(Number),
});
declareMore("LongStream", {
  "static LongStream range(long, long)": range,
  "static LongStream rangeClosed(long, long)": (start: bigint, last: bigint) => range(start, last + 1n),
  "DoubleStream asDoubleStream()": (stream: Stream) => stream.map(Number),
});
