// AtomicInteger and AtomicLong, which contest programs use as counters that a lambda may change.
import "../lang/numbers.js";
import { declare } from "../runtime/declare.js";
import { JavaObject, type JavaString, string } from "../runtime/object.js";
import { forEachType } from "../runtime/overloads.js";

type Change<Value> = (old: Value, operand: never) => Value;

function declareAtomic<Value>(
  name: string,
  type: "int" | "long",
  of: (value: number) => Value,
  add: (one: Value, other: Value) => Value,
): void {
  class Atomic extends JavaObject {
    constructor(public value = of(0)) {
      super();
    }

    override toText(): JavaString {
      return string(`${this.value}`);
    }
  }

  const givingNew = (change: Change<Value>) => (atomic: Atomic, operand: never) => {
    atomic.value = change(atomic.value, operand);
    return atomic.value;
  };
  const givingOld = (change: Change<Value>) => (atomic: Atomic, operand: never) => {
    const { value } = atomic;
    atomic.value = change(value, operand);
    return value;
  };
  const replace: Change<Value> = (_old, value) => value;
  const changes: Record<string, [string, Change<Value>]> = {
    Increment: ["", (old) => add(old, of(1))],
    Decrement: ["", (old) => add(old, of(-1))],
    Add: [type, add],
    Update: [
      `${type === "int" ? "Int" : "Long"}UnaryOperator`,
      (old, change: { apply(old: Value): Value }) => change.apply(old),
    ],
  };
  declare(
    `class java.util.concurrent.atomic.${name} extends Number implements Serializable`,
    {
      [`new ${name}()`]: () => new Atomic(),
      [`new ${name}(${type})`]: (value: Value) => new Atomic(value),
      [`${type} get()`]: ({ value }: Atomic) => value,
      [`void set(${type})`]: givingNew(replace),
      [`${type} getAndSet(${type})`]: givingOld(replace),
      ...forEachType(changes, (verb, [parameter, change]) => ({
        [`${type} ${verb.toLowerCase()}AndGet(${parameter})`]: givingNew(change),
        [`${type} getAnd${verb}(${parameter})`]: givingOld(change),
      })),
    },
    Atomic,
  );
}

declareAtomic("AtomicInteger", "int", Number, (one, other) => (one + other) | 0);
declareAtomic("AtomicLong", "long", BigInt, (one, other) => BigInt.asIntN(64, one + other));
