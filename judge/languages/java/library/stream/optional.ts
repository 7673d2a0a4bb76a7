// Optional, and its kinds for `int`, `long` and `double`.
import { BOX } from "../lang/boxes.js";
import { type Lambda, type Predicate, STREAMED } from "../lang/functions.js";
import { declare, declareMore } from "../runtime/declare.js";
import { areEqual, hashOf, JavaObject, type JavaString, string, textOf } from "../runtime/object.js";
import { nonNull, raise } from "../runtime/throwable.js";

/** What it holds is always an object, and null if it is empty. */
class Optional extends JavaObject {
  constructor(readonly held: unknown) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof Optional && other.constructor === this.constructor && areEqual(this.held, other.held);
  }

  override hashCode(): number {
    return hashOf(this.held);
  }

  override toText(): JavaString {
    return string(this.runtimeClass.name + (this.held === null ? ".empty" : `[${textOf(this.held)}]`));
  }
}

/** Declares one kind, and gives the function that makes one from a value or from nothing. */
function declareOptional(Type: string, type: string): (value: unknown) => Optional {
  const Class = Type ? class extends Optional {} : Optional;
  const [box, unbox] = Type
    ? [BOX[type as "int"], (held: unknown) => (held as { value: unknown }).value]
    : [nonNull, nonNull];
  const of = (value: unknown): Optional => new Class(value === undefined ? null : box(value as never));
  const orElse = ({ held }: Optional, otherwise: () => unknown): unknown => (held === null ? otherwise() : unbox(held));
  const get = (optional: Optional): unknown =>
    orElse(optional, () => raise("NoSuchElementException", "No value present"));
  const [self, made] = Type ? [`Optional${Type}`, `Optional${Type}`] : ["Optional<T>", "<T> Optional<T>"];
  const [consumer, supplier] = Type
    ? [`${Type}Consumer`, `${Type}Supplier`]
    : ["Consumer<? super T>", "Supplier<? extends T>"];
  declare(
    `final class java.util.${self}`,
    {
      [`static ${made} of(${type})`]: of,
      [`static ${made} empty()`]: () => new Class(null),
      [`${type} ${Type ? `getAs${Type}` : "get"}()`]: get,
      [`${type} orElseThrow()`]: get,
      [`${type} orElse(${type})`]: (optional: Optional, other: unknown) => orElse(optional, () => other),
      [`${type} orElseGet(${supplier})`]: (optional: Optional, other: Lambda) => orElse(optional, () => other.apply()),
      [`<X extends Throwable> ${type} orElseThrow(Supplier<? extends X>) throws X`]: (
        optional: Optional,
        make: Lambda,
      ) =>
        orElse(optional, () => {
          throw nonNull(make.apply());
        }),
      [`void ifPresent(${consumer})`]: ({ held }: Optional, action: Lambda) =>
        held !== null && action.apply(unbox(held)),
      [`void ifPresentOrElse(${consumer}, Runnable)`]: (
        { held }: Optional,
        action: Lambda,
        otherwise: { run(): void },
      ) => (held === null ? otherwise.run() : action.apply(unbox(held))),
      "boolean isPresent()": ({ held }: Optional) => held !== null,
      "boolean isEmpty()": ({ held }: Optional) => held === null,
    },
    Class,
  );
  return of;
}

/** By the word for the type in the names of streams, which is empty for objects. */
export const OPTIONAL_OF = Object.fromEntries(
  Object.entries({ "": "T", ...STREAMED }).map(([Type, type]) => [Type, declareOptional(Type, type)]),
);

declareMore("Optional", {
  "static <T> Optional<T> ofNullable(T)": (value: unknown) => new Optional(value),
  "Optional<T> filter(Predicate<? super T>)": ({ held }: Optional, test: Predicate) =>
    new Optional(held !== null && test.apply(held) ? held : null),
  "<U> Optional<U> map(Function<? super T, ? extends U>)": ({ held }: Optional, change: Lambda) =>
    new Optional(held === null ? null : change.apply(held)),
  "<U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>>)": (
    optional: Optional,
    change: Lambda,
  ) => (optional.held === null ? optional : nonNull(change.apply(optional.held))),
});
