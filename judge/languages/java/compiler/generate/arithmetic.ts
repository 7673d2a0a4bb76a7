// Operators and conversions on primitive types. All code comes in parentheses, or needs none.
import type { Expression } from "../check/tree.js";
import type { Constant, Of, PrimitiveName } from "../syntax/tree.js";
import type { Primitive, Type } from "../types/model.js";
import { isSubtype } from "../types/subtyping.js";
import { BOOLEAN, CHAR, DOUBLE, FLOAT, INT, isIntegral, LONG } from "../types/types.js";
import type { Frame } from "./frame.js";

export function primitiveConstant(value: Exclude<Constant, string>): string {
  const text = Object.is(value, -0) ? "-0" : `${value}${typeof value === "bigint" ? "n" : ""}`;
  return text.startsWith("-") ? `(${text})` : text;
}

export const zeroOf = (type: Type): string =>
  type.kind !== "primitive" ? "null" : type === BOOLEAN ? "false" : type === LONG ? "0n" : "0";

/** Cuts the exact result of an operation down to its type. */
const WRAPS: Record<PrimitiveName, (code: string) => string> = {
  boolean: (code) => `((${code}) !== 0)`,
  byte: (code) => `(${code} << 24 >> 24)`,
  short: (code) => `(${code} << 16 >> 16)`,
  char: (code) => `(${code} & 65535)`,
  int: (code) => `(${code} | 0)`,
  long: (code) => `BigInt.asIntN(64, ${code})`,
  float: (code) => `Math.fround(${code})`,
  double: (code) => `(${code})`,
};

const wrap = (type: Type, code: string): string => WRAPS[(type as Primitive).name](code);

export function convert(code: string, from: Type, to: Type): string {
  if (from === LONG) {
    if (to === DOUBLE || to === FLOAT) return `${to === FLOAT ? "floatOfLong" : "Number"}(${code})`;
    return convert(`intOfLong(${code})`, INT, to);
  }
  if (to === LONG) return `${isIntegral(from) ? "BigInt" : "toLong"}(${code})`;
  if (!isIntegral(from) && isIntegral(to)) return convert(`toInt(${code})`, INT, to);
  return isSubtype(from, to) && to !== FLOAT ? code : wrap(to, code);
}

export function unary({ operator, operand, type }: Of<Expression, "unary">, frame: Frame): string {
  const code = frame.code(operand);
  if (operator === "+") return code;
  return operator === "-" ? wrap(type, `-${code}`) : `(${operator}${code})`;
}

function shift(operator: string, type: Type, value: string, distance: string): string {
  if (type === INT) return `(${value} ${operator} ${distance} | 0)`;
  const unsigned = operator === ">>>" ? `BigInt.asUintN(64, ${value})` : value;
  return wrap(type, `${unsigned} ${operator.slice(0, 2)} BigInt(${distance} & 63)`);
}

export function binary({ operator, left, right, type }: Of<Expression, "binary">, frame: Frame): string {
  const mayBeZero = right.kind !== "constant" || !right.value;
  if (isIntegral(type) && "/%".includes(operator) && mayBeZero) {
    return frame.operation([left, right], (a, b) => wrap(type, `${a} ${operator} divisor(${b})`));
  }
  const [a, b] = [frame.code(left), frame.code(right)];
  if (operator === "==" || operator === "!=") return `(${a} ${operator}= ${b})`;
  if (/<<|>>/.test(operator)) return shift(operator, type, a, b);
  if (type === INT && operator === "*") return `Math.imul(${a}, ${b})`;
  // Comparisons, `&&`, `||` and bitwise operators on numbers already give a value of the right type.
  const isBitwise = operator.length === 1 && "&|^".includes(operator);
  return (type === BOOLEAN) === isBitwise ? wrap(type, `${a} ${operator} ${b}`) : `(${a} ${operator} ${b})`;
}

/** A part of a concatenation, as a JavaScript string. */
export function textOf(part: Expression, frame: Frame): string {
  const { type } = part;
  if (part.kind === "constant" && typeof part.value === "string") return JSON.stringify(part.value);
  if (type === CHAR) return `String.fromCharCode(${frame.code(part)})`;
  if (type === BOOLEAN || isIntegral(type)) return `String(${frame.code(part)})`;
  return frame.operation(
    [part],
    (code) => `${type === DOUBLE ? "doubleText" : type === FLOAT ? "floatText" : "textOf"}(${code})`,
  );
}
