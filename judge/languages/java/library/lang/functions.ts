// java.util.function, and Comparator. A lambda is an object with the one method of its interface.
import { compareDoubles, compareValues } from "../runtime/arithmetic.js";
import { classNamed, declare, declareMore } from "../runtime/declare.js";
import { JavaObject } from "../runtime/object.js";
import { nonNull } from "../runtime/throwable.js";
import { compareNaturally } from "./object.js";

/** Whatever Java calls it, be it `test`, `get` or `compare`, that method is `apply` here. */
export interface Lambda<Result = unknown> {
  apply(...args: unknown[]): Result;
}
export type Predicate = Lambda<boolean>;
export type Comparator = Lambda<number>;

class LibraryLambda<Result> extends JavaObject {
  override readonly runtimeClass;

  constructor(
    name: string,
    readonly apply: (...args: never[]) => Result,
  ) {
    super();
    this.runtimeClass = classNamed(name);
  }
}

/** An instance of the functional interface with this name. */
const lambda = <Result>(name: string, body: (...args: never[]) => Result): Lambda<Result> =>
  new LibraryLambda(name, body) as Lambda<Result>;

function declareFunction(header: string, method: string): void {
  declare<Lambda>(`open interface java.util.function.${header}`, { [method]: "apply" });
}

declareFunction("Function<T, R>", "R apply(T)");
declareFunction("BiFunction<T, U, R>", "R apply(T, U)");
declareFunction("Supplier<T>", "T get()");
declareFunction("Consumer<T>", "void accept(T)");
declareFunction("BiConsumer<T, U>", "void accept(T, U)");
declareFunction("Predicate<T>", "boolean test(T)");
declareFunction("BiPredicate<T, U>", "boolean test(T, U)");
declareFunction("BooleanSupplier", "boolean getAsBoolean()");

/** The primitive types that have functions and streams of their own, by the word for them in names. */
export const STREAMED = { Int: "int", Long: "long", Double: "double" };

for (const [Type, type] of Object.entries(STREAMED)) {
  declareFunction(`${Type}Function<R>`, `R apply(${type})`);
  declareFunction(`${Type}Supplier`, `${type} getAs${Type}()`);
  declareFunction(`${Type}Consumer`, `void accept(${type})`);
  declareFunction(`Obj${Type}Consumer<T>`, `void accept(T, ${type})`);
  declareFunction(`${Type}Predicate`, `boolean test(${type})`);
  declareFunction(`${Type}UnaryOperator`, `${type} applyAs${Type}(${type})`);
  declareFunction(`${Type}BinaryOperator`, `${type} applyAs${Type}(${type}, ${type})`);
  declareFunction(`To${Type}Function<T>`, `${type} applyAs${Type}(T)`);
  declareFunction(`To${Type}BiFunction<T, U>`, `${type} applyAs${Type}(T, U)`);
  for (const [From, from] of Object.entries(STREAMED)) {
    if (from !== type) declareFunction(`${From}To${Type}Function`, `${type} applyAs${Type}(${from})`);
  }
}

const identity = (value: unknown): unknown => value;
const chained = (name: string, first: Lambda, second: Lambda): Lambda =>
  nonNull(first) && nonNull(second) && lambda(name, (...args) => second.apply(first.apply(...args)));

declareMore("Function", {
  "static <T> Function<T, T> identity()": () => lambda("Function", identity),
  "<V> Function<T, V> andThen(Function<? super R, ? extends V>)": (first: Lambda, second: Lambda) =>
    chained("Function", first, second),
  "<V> Function<V, R> compose(Function<? super V, ? extends T>)": (second: Lambda, first: Lambda) =>
    chained("Function", first, second),
});
declareMore("BiFunction", {
  "<V> BiFunction<T, U, V> andThen(Function<? super R, ? extends V>)": (first: Lambda, second: Lambda) =>
    chained("BiFunction", first, second),
});
declare("open interface java.util.function.UnaryOperator<T> extends Function<T, T>", {
  "static <T> UnaryOperator<T> identity()": () => lambda("UnaryOperator", identity),
});
const choosing = (sign: number) => (order: Comparator) =>
  lambda("BinaryOperator", (one, other) => (sign * order.apply(one, other) >= 0 ? one : other));

declare("open interface java.util.function.BinaryOperator<T> extends BiFunction<T, T, T>", {
  "static <T> BinaryOperator<T> maxBy(Comparator<? super T>)": choosing(1),
  "static <T> BinaryOperator<T> minBy(Comparator<? super T>)": choosing(-1),
});

const negated = (name: string) => (test: Predicate) => lambda(name, (...args) => !test.apply(...args));

/** `self` is the interface with its type parameters, and `other` what it can be combined with. */
function declareLogic(name: string, self = name, other = name): void {
  declareMore(name, {
    [`${self} negate()`]: negated(name),
    [`${self} and(${other})`]: (first: Predicate, second: Predicate) =>
      lambda(name, (...args) => first.apply(...args) && second.apply(...args)),
    [`${self} or(${other})`]: (first: Predicate, second: Predicate) =>
      lambda(name, (...args) => first.apply(...args) || second.apply(...args)),
  });
}

declareLogic("Predicate", "Predicate<T>", "Predicate<? super T>");
declareLogic("BiPredicate", "BiPredicate<T, U>", "BiPredicate<? super T, ? super U>");
declareMore("Predicate", { "static <T> Predicate<T> not(Predicate<? super T>)": negated("Predicate") });

for (const Type of Object.keys(STREAMED)) {
  const name = `${Type}UnaryOperator`;
  declareLogic(`${Type}Predicate`);
  declareMore(name, {
    [`static ${name} identity()`]: () => lambda(name, identity),
    [`${name} andThen(${name})`]: (first: Lambda, second: Lambda) => chained(name, first, second),
    [`${name} compose(${name})`]: (second: Lambda, first: Lambda) => chained(name, first, second),
  });
}

declare<Comparator>("open interface java.util.Comparator<T>", { "int compare(T, T)": "apply" });

export const comparator = (compare: (one: never, other: never) => number): Comparator => lambda("Comparator", compare);
export const NATURAL_ORDER = comparator(compareNaturally);
export const reversed = (order: Comparator): Comparator => comparator((one, other) => order.apply(other, one));
export const REVERSE_ORDER = reversed(NATURAL_ORDER);

const byKey = (key: Lambda, order = NATURAL_ORDER): Comparator =>
  comparator((one, other) => order.apply(key.apply(one), key.apply(other)));
const then = (first: Comparator, second: Comparator): Comparator =>
  comparator((one, other) => first.apply(one, other) || second.apply(one, other));
const withNulls = (sign: number) => (order: Comparator | null) =>
  comparator((one, other) =>
    one === null || other === null
      ? sign * (Number(one === null) - Number(other === null)) || 0
      : (order?.apply(one, other) ?? 0),
  );

declareMore("Comparator", {
  "static <T extends Comparable<? super T>> Comparator<T> naturalOrder()": () => NATURAL_ORDER,
  "static <T extends Comparable<? super T>> Comparator<T> reverseOrder()": () => REVERSE_ORDER,
  "static <T> Comparator<T> nullsFirst(Comparator<? super T>)": withNulls(-1),
  "static <T> Comparator<T> nullsLast(Comparator<? super T>)": withNulls(1),
  "static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U>)": byKey,
  "static <T, U> Comparator<T> comparing(Function<? super T, ? extends U>, Comparator<? super U>)": byKey,
  "Comparator<T> reversed()": reversed,
  "Comparator<T> thenComparing(Comparator<? super T>)": then,
  "<U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U>)": (
    first: Comparator,
    key: Lambda,
  ) => then(first, byKey(key)),
  "<U> Comparator<T> thenComparing(Function<? super T, ? extends U>, Comparator<? super U>)": (
    first: Comparator,
    key: Lambda,
    order: Comparator,
  ) => then(first, byKey(key, order)),
});

for (const Type of Object.keys(STREAMED)) {
  const compare = Type === "Double" ? compareDoubles : compareValues;
  const by = (key: Lambda<number>): Comparator => comparator((one, other) => compare(key.apply(one), key.apply(other)));
  declareMore("Comparator", {
    [`static <T> Comparator<T> comparing${Type}(To${Type}Function<? super T>)`]: by,
    [`Comparator<T> thenComparing${Type}(To${Type}Function<? super T>)`]: (first: Comparator, key: Lambda<number>) =>
      then(first, by(key)),
  });
}
