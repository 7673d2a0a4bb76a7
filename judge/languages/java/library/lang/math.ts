import type { Prose } from "../../../../../lib/prose.js";
import { divisor, intOfLong, toInt, toLong } from "../runtime/arithmetic.js";
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { forEachType } from "../runtime/overloads.js";
import { raise } from "../runtime/throwable.js";
import { maxLong, minLong } from "./numbers.js";

const inexact = (name: string): Prose => ({
  en: `Math.${name}, whose last digit may differ from the JDK's`,
  ko: `마지막 자리가 JDK와 다를 수 있는 Math.${name}`,
});

/** Java fixes the result only where it is a whole number that a double can hold, and in a few special cases. */
function pow(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  if (exponent === 0 || exponent === 1) return base ** exponent;
  if (Number.isInteger(base) && Number.isInteger(exponent) && Math.abs(exponent) <= 1000 && base !== 0) {
    const exact = BigInt(base) ** BigInt(Math.abs(exponent));
    const result = Number(exact);
    const isHeld = Number.isFinite(result) && BigInt(result) === exact;
    if (isHeld && exponent > 0) return result;
    if (isHeld && (exact & (exact - 1n)) === 0n) return 1 / result;
  }
  if (Object.is(base, 0) && exponent > 0) return 0;
  return exponent === 0.5 && base > 0 && Number.isInteger(Math.sqrt(base)) && Math.sqrt(base) ** 2 === base
    ? Math.sqrt(base)
    : decline(inexact("pow"));
}

const POWERS_OF_TEN = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/** Small whole powers are worked out without bigints, since searches ask for them in their inner loops. */
function quickPow(base: number, exponent: number): number {
  if (!Number.isInteger(base) || !Number.isInteger(exponent) || exponent < 0 || exponent > 64)
    return pow(base, exponent);
  let result = 1;
  for (let count = 0; count < exponent; count++) result *= base;
  return Number.isSafeInteger(result) ? result : pow(base, exponent);
}

/** A function that is exact only at some points. */
const exactAt = (name: string, points: (value: number) => number | undefined) => (value: number) =>
  points(value) ?? decline(inexact(name));

/** The squares of small whole numbers are exact, so only the root is rounded. */
const hypot = (x: number, y: number): number =>
  [x, y].every((side) => Number.isInteger(side) && Math.abs(side) < 2 ** 20)
    ? Math.sqrt(x * x + y * y)
    : decline(inexact("hypot"));

const exactInt = (value: number): number =>
  (value | 0) === value ? value | 0 : raise("ArithmeticException", "integer overflow");
const exactLong = (value: bigint): bigint =>
  BigInt.asIntN(64, value) === value ? value : raise("ArithmeticException", "long overflow");

function floorModLong(one: bigint, other: bigint): bigint {
  const rest = one % divisor(other);
  return rest !== 0n && rest < 0n !== other < 0n ? rest + other : rest;
}
const floorDivLong = (one: bigint, other: bigint): bigint =>
  BigInt.asIntN(64, (one - floorModLong(one, other)) / other);

/** A half goes to the even side. */
const rint = (value: number): number => (Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value));

declare("final class java.lang.Math", {
  "static final double PI": Math.PI,
  "static final double E": Math.E,
  ...forEachType({ int: 0, float: 0, double: 0 }, (type) => ({
    [`static ${type} max(${type}, ${type})`]: Math.max,
    [`static ${type} min(${type}, ${type})`]: Math.min,
  })),
  "static long max(long, long)": maxLong,
  "static long min(long, long)": minLong,
  "static int abs(int)": (value: number) => Math.abs(value) | 0,
  "static long abs(long)": (value: bigint) => (value < 0n ? BigInt.asIntN(64, -value) : value),
  "static float abs(float)": Math.abs,
  "static double abs(double)": Math.abs,
  "static float signum(float)": Math.sign,
  "static double signum(double)": Math.sign,
  "static double floor(double)": Math.floor,
  "static double ceil(double)": Math.ceil,
  "static double rint(double)": rint,
  "static int round(float)": (value: number) => toInt(Math.round(value)),
  "static long round(double)": (value: number) => toLong(Math.round(value)),
  "static double sqrt(double)": Math.sqrt,
  "static double pow(double, double)": quickPow,
  "static double hypot(double, double)": hypot,
  "static double random()": Math.random,
  "static double toRadians(double)": (degrees: number) => degrees * 0.017453292519943295,
  "static double toDegrees(double)": (radians: number) => radians * 57.29577951308232,
  "static double log10(double)": exactAt("log10", (value) =>
    POWERS_OF_TEN.includes(value) ? POWERS_OF_TEN.indexOf(value) : undefined,
  ),
  "static double log(double)": exactAt("log", (value) => (value === 1 ? 0 : undefined)),
  "static double exp(double)": exactAt("exp", (value) => (value === 0 ? 1 : undefined)),
  "static double cos(double)": exactAt("cos", (value) => (value === 0 ? 1 : undefined)),
  "static double sin(double)": exactAt("sin", (value) => (value === 0 ? value : undefined)),
  "static int floorDiv(int, int)": (one: number, other: number) => Math.floor(one / divisor(other)) | 0,
  "static int floorMod(int, int)": (one: number, other: number) => (((one % divisor(other)) + other) % other) | 0,
  "static long floorDiv(long, long)": floorDivLong,
  "static long floorDiv(long, int)": (one: bigint, other: number) => floorDivLong(one, BigInt(other)),
  "static long floorMod(long, long)": floorModLong,
  "static int floorMod(long, int)": (one: bigint, other: number) => intOfLong(floorModLong(one, BigInt(other))),
  "static int addExact(int, int)": (one: number, other: number) => exactInt(one + other),
  "static int subtractExact(int, int)": (one: number, other: number) => exactInt(one - other),
  "static int multiplyExact(int, int)": (one: number, other: number) => exactInt(one * other),
  "static long addExact(long, long)": (one: bigint, other: bigint) => exactLong(one + other),
  "static long subtractExact(long, long)": (one: bigint, other: bigint) => exactLong(one - other),
  "static long multiplyExact(long, long)": (one: bigint, other: bigint) => exactLong(one * other),
  "static long multiplyExact(long, int)": (one: bigint, other: number) => exactLong(one * BigInt(other)),
  ...forEachType({ increment: 1, decrement: -1 }, (name, step) => ({
    [`static int ${name}Exact(int)`]: (value: number) => exactInt(value + step),
    [`static long ${name}Exact(long)`]: (value: bigint) => exactLong(value + BigInt(step)),
  })),
  "static int negateExact(int)": (value: number) => exactInt(-value),
  "static long negateExact(long)": (value: bigint) => exactLong(-value),
  "static long multiplyFull(int, int)": (one: number, other: number) => BigInt(one) * BigInt(other),
  "static long multiplyHigh(long, long)": (one: bigint, other: bigint) => (one * other) >> 64n,
  "static int toIntExact(long)": (value: bigint) => exactInt(Number(value)),
});
