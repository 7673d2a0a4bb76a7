// The arithmetic that JavaScript's operators do not do as Java's do.
import { raise } from "./throwable.js";

export const MAX_INT = 2 ** 31 - 1;
export const MIN_INT = -(2 ** 31);
export const MAX_LONG = 2n ** 63n - 1n;
export const MIN_LONG = -(2n ** 63n);

export const divisor = <Value extends number | bigint>(value: Value): Value =>
  value || raise("ArithmeticException", "/ by zero");

/** A cast from `double` saturates, and takes NaN for 0. */
export const toInt = (value: number): number => (value >= MAX_INT ? MAX_INT : value <= MIN_INT ? MIN_INT : value | 0);

export function toLong(value: number): bigint {
  if (Number.isNaN(value)) return 0n;
  return value >= 2 ** 63 ? MAX_LONG : value <= -(2 ** 63) ? MIN_LONG : BigInt(Math.trunc(value));
}

export const intOfLong = (value: bigint): number => Number(BigInt.asIntN(32, value));

/** Going through `double` would round twice. So the bits that a `double` would lose are kept as one. */
export function floatOfLong(value: bigint): number {
  const size = value < 0n ? -value : value;
  const kept = size < 2n ** 53n || size % 2048n === 0n ? size : (size & ~2047n) | 2048n;
  return Math.fround(Number(value < 0n ? -kept : kept));
}

export const compareValues = <Value>(one: Value, other: Value): number => (one < other ? -1 : one > other ? 1 : 0);

/** As `Double.compare`: -0.0 is below 0.0, and NaN is above all. */
export function compareDoubles(one: number, other: number): number {
  if (Number.isNaN(one) || Number.isNaN(other)) return Number(Number.isNaN(one)) - Number(Number.isNaN(other));
  return one === other ? compareValues(1 / one, 1 / other) : compareValues(one, other);
}
