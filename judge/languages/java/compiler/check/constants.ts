// Constant expressions (JLS 15.29). They decide what is reachable, what may be narrowed, and which strings are the same.
import { floatOfLong, toInt, toLong } from "../../library/runtime/arithmetic.js";
import { doubleText, floatText } from "../../library/runtime/decimals.js";
import { Declined } from "../../library/runtime/declined.js";
import type { Constant, Of } from "../syntax/tree.js";
import type { Primitive, Type } from "../types/model.js";
import { BOOLEAN, CHAR, DOUBLE, FLOAT, INT, isIntegral, LONG } from "../types/types.js";
import type { Expression } from "./tree.js";

export const constant = (type: Type, value: Constant, line: number): Expression => ({
  kind: "constant",
  type,
  value,
  line,
});
export const constantOf = (value: Expression): Constant | undefined =>
  value.kind === "constant" ? value.value : undefined;

/** A bigint may be of any size here, and wraps around. */
export function convertConstant(value: number | bigint, to: Primitive): number | bigint {
  if (to === DOUBLE) return Number(value);
  if (to === FLOAT) return typeof value === "bigint" ? floatOfLong(value) : Math.fround(value);
  const whole = typeof value === "bigint" ? value : to === LONG ? toLong(value) : BigInt(toInt(value));
  if (to === LONG) return BigInt.asIntN(64, whole);
  return Number(
    to === CHAR ? BigInt.asUintN(16, whole) : BigInt.asIntN(to === INT ? 32 : to.name === "short" ? 16 : 8, whole),
  );
}

export function textOfConstant({ value, type, line }: Of<Expression, "constant">): string {
  if (type !== DOUBLE && type !== FLOAT) return type === CHAR ? String.fromCharCode(value as number) : `${value}`;
  try {
    return (type === DOUBLE ? doubleText : floatText)(value as number);
  } catch (error) {
    throw error instanceof Declined ? new Declined(error.what, line) : error;
  }
}

type Operation<Value, Result = Value> = Record<string, (left: Value, right: Value) => Result>;

const COMPARISONS: Operation<Constant, boolean> = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const LOGIC: Operation<boolean> = {
  "&&": (a, b) => a && b,
  "&": (a, b) => a && b,
  "||": (a, b) => a || b,
  "|": (a, b) => a || b,
  "^": (a, b) => a !== b,
};

/** JavaScript's operators serve for two bigints as for two numbers. */
const ARITHMETIC: Operation<number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >> b,
};

/** `type` is the left operand's. A division by zero is no constant, and is left to fail when it is run. */
export function foldBinary(operator: string, type: Type, left: Constant, right: Constant): Constant | undefined {
  if (operator in COMPARISONS) return COMPARISONS[operator](left, right);
  if (type === BOOLEAN) return LOGIC[operator](left as boolean, right as boolean);
  if (!isIntegral(type))
    return convertConstant(ARITHMETIC[operator](left as number, right as number), type as Primitive);
  const bits = type === LONG ? 64 : 32;
  const a = operator === ">>>" ? BigInt.asUintN(bits, BigInt(left)) : BigInt(left);
  const b = /<<|>>/.test(operator) ? BigInt(right) & BigInt(bits - 1) : BigInt(right);
  if (b === 0n && "/%".includes(operator)) return undefined;
  return convertConstant((ARITHMETIC as unknown as Operation<bigint>)[operator](a, b), type as Primitive);
}

export function foldUnary(operator: string, type: Primitive, value: Constant): Constant {
  if (typeof value === "boolean") return !value;
  const number = isIntegral(type) ? BigInt(value) : (value as number);
  return convertConstant(operator === "-" ? -number : operator === "~" ? ~number : number, type);
}
