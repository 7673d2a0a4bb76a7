// Number, and the classes that box numbers and booleans.
import {
  compareValues,
  divisor,
  floatOfLong,
  intOfLong,
  MAX_INT,
  MAX_LONG,
  MIN_INT,
  MIN_LONG,
  toInt,
  toLong,
} from "../runtime/arithmetic.js";
import { classNamed, declare, declareMore } from "../runtime/declare.js";
import { type JavaString, string } from "../runtime/object.js";
import { BOX, type Box, Byte, bits, Double, Float, Integer, JavaBoolean, Long, Short } from "./boxes.js";
import "./object.js";
import { parseDouble, parseInteger, parseLong } from "./parsing.js";

type Numeric = Box<number | bigint>;

const intValue = ({ value }: Numeric): number => (typeof value === "bigint" ? intOfLong(value) : toInt(value));

declare("abstract class java.lang.Number implements Serializable", {
  "int intValue()": intValue,
  "short shortValue()": (box: Numeric) => (intValue(box) << 16) >> 16,
  "byte byteValue()": (box: Numeric) => (intValue(box) << 24) >> 24,
  "long longValue()": ({ value }: Numeric) => (typeof value === "bigint" ? BigInt.asIntN(64, value) : toLong(value)),
  "float floatValue()": ({ value }: Numeric) => (typeof value === "bigint" ? floatOfLong(value) : Math.fround(value)),
  "double doubleValue()": ({ value }: Numeric) => Number(value),
});

/** What every box has. */
export function declareBox<Value>(name: string, type: keyof typeof BOX, Class: new (value: Value) => Box<Value>): void {
  const isNumber = type !== "boolean" && type !== "char";
  const members = {
    [`new ${name}(${type})`]: (value: Value) => new Class(value),
    [`static ${name} valueOf(${type})`]: BOX[type],
    [`static String toString(${type})`]: (value: Value) => new Class(value).toText(),
    [`static int hashCode(${type})`]: (value: Value) => new Class(value).hashCode(),
    [`static int compare(${type}, ${type})`]: (one: Value, other: Value) => new Class(one).compareTo(new Class(other)),
  };
  const header = `final class java.lang.${name} ${isNumber ? "extends Number implements" : "implements Serializable,"} Comparable<${name}>`;
  declare(header, { ...members, [`int compareTo(${name})`]: "compareTo" as const }, Class);
}

function declareParsing<Value>(
  name: string,
  type: keyof typeof BOX,
  parse: (text: JavaString, radix?: number) => Value,
): void {
  const method = `parse${type[0].toUpperCase()}${type.slice(1)}`;
  const box = BOX[type] as (value: Value) => Box;
  for (const parameters of ["float", "double", "boolean"].includes(type) ? ["String"] : ["String", "String, int"]) {
    declareMore(name, {
      [`static ${type} ${method}(${parameters})`]: parse,
      [`static ${name} valueOf(${parameters})`]: (text: JavaString, radix?: number) => box(parse(text, radix)),
    });
  }
  const Class = classNamed(name).implementer as new (value: Value) => Box;
  declareMore(name, { [`new ${name}(String)`]: (text: JavaString) => new Class(parse(text)) });
}

export const inRadix = (value: number | bigint, radix: number): JavaString =>
  string(value.toString(radix >= 2 && radix <= 36 ? radix : 10));
const reversedBits = (digits: string, width: number): bigint =>
  BigInt(`0b${[...digits.padStart(width, "0")].reverse().join("")}`);

export function bitCount(value: number): number {
  const pairs = value - ((value >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const trailingZeros = (value: number): number => (value === 0 ? 32 : 31 - Math.clz32(value & -value));

declareBox("Integer", "int", Integer);
declareParsing("Integer", "int", parseInteger);
declareMore("Integer", {
  "static final int MAX_VALUE": MAX_INT,
  "static final int MIN_VALUE": MIN_INT,
  "static final int SIZE": 32,
  "static final int BYTES": 4,
  "static int sum(int, int)": (one: number, other: number) => (one + other) | 0,
  "static int max(int, int)": Math.max,
  "static int min(int, int)": Math.min,
  "static int signum(int)": Math.sign,
  "static int bitCount(int)": bitCount,
  "static int highestOneBit(int)": (value: number) => value & (MIN_INT >>> Math.clz32(value)),
  "static int lowestOneBit(int)": (value: number) => value & -value,
  "static int numberOfLeadingZeros(int)": Math.clz32,
  "static int numberOfTrailingZeros(int)": trailingZeros,
  "static int reverse(int)": (value: number) => intOfLong(reversedBits((value >>> 0).toString(2), 32)),
  "static int rotateLeft(int, int)": (value: number, by: number) => (value << by) | (value >>> -by),
  "static int rotateRight(int, int)": (value: number, by: number) => (value >>> by) | (value << -by),
  "static int reverseBytes(int)": (value: number) => {
    bits.setInt32(0, value);
    return bits.getInt32(0, true);
  },
  "static int compareUnsigned(int, int)": (one: number, other: number) => compareValues(one >>> 0, other >>> 0),
  "static int divideUnsigned(int, int)": (one: number, other: number) => ((one >>> 0) / divisor(other >>> 0)) | 0,
  "static int remainderUnsigned(int, int)": (one: number, other: number) => ((one >>> 0) % divisor(other >>> 0)) | 0,
  "static String toUnsignedString(int)": (value: number) => inRadix(value >>> 0, 10),
  "static long toUnsignedLong(int)": (value: number) => BigInt(value >>> 0),
  "static String toString(int, int)": inRadix,
  "static String toBinaryString(int)": (value: number) => inRadix(value >>> 0, 2),
  "static String toOctalString(int)": (value: number) => inRadix(value >>> 0, 8),
  "static String toHexString(int)": (value: number) => inRadix(value >>> 0, 16),
});

const unsigned = (value: bigint): bigint => BigInt.asUintN(64, value);
const high = (value: bigint): number => intOfLong(value >> 32n);
const leadingZeros = (value: bigint): number =>
  high(value) ? Math.clz32(high(value)) : 32 + Math.clz32(intOfLong(value));
const rotated = (value: bigint, by: number): bigint =>
  BigInt.asIntN(64, (value << BigInt(by & 63)) | (unsigned(value) >> BigInt(-by & 63)));
export const maxLong = (one: bigint, other: bigint): bigint => (one > other ? one : other);
export const minLong = (one: bigint, other: bigint): bigint => (one < other ? one : other);

declareBox("Long", "long", Long);
declareParsing("Long", "long", parseLong);
declareMore("Long", {
  "static final long MAX_VALUE": MAX_LONG,
  "static final long MIN_VALUE": MIN_LONG,
  "static final int SIZE": 64,
  "static final int BYTES": 8,
  "static long sum(long, long)": (one: bigint, other: bigint) => BigInt.asIntN(64, one + other),
  "static long max(long, long)": maxLong,
  "static long min(long, long)": minLong,
  "static int signum(long)": (value: bigint) => Math.sign(Number(value)),
  "static int bitCount(long)": (value: bigint) => bitCount(high(value)) + bitCount(intOfLong(value)),
  "static long highestOneBit(long)": (value: bigint) =>
    value && BigInt.asIntN(64, 1n << BigInt(63 - leadingZeros(value))),
  "static long lowestOneBit(long)": (value: bigint) => BigInt.asIntN(64, value & -value),
  "static int numberOfLeadingZeros(long)": leadingZeros,
  "static int numberOfTrailingZeros(long)": (value: bigint) =>
    intOfLong(value) ? trailingZeros(intOfLong(value)) : 32 + trailingZeros(high(value)),
  "static long reverse(long)": (value: bigint) => BigInt.asIntN(64, reversedBits(unsigned(value).toString(2), 64)),
  "static long rotateLeft(long, int)": rotated,
  "static long rotateRight(long, int)": (value: bigint, by: number) => rotated(value, -by),
  "static int compareUnsigned(long, long)": (one: bigint, other: bigint) =>
    compareValues(unsigned(one), unsigned(other)),
  "static long divideUnsigned(long, long)": (one: bigint, other: bigint) =>
    BigInt.asIntN(64, unsigned(one) / divisor(unsigned(other))),
  "static long remainderUnsigned(long, long)": (one: bigint, other: bigint) =>
    BigInt.asIntN(64, unsigned(one) % divisor(unsigned(other))),
  "static String toUnsignedString(long)": (value: bigint) => inRadix(unsigned(value), 10),
  "static String toString(long, int)": inRadix,
  "static String toBinaryString(long)": (value: bigint) => inRadix(unsigned(value), 2),
  "static String toOctalString(long)": (value: bigint) => inRadix(unsigned(value), 8),
  "static String toHexString(long)": (value: bigint) => inRadix(unsigned(value), 16),
});

declareBox("Short", "short", Short);
declareParsing("Short", "short", (text, radix) => Number(parseLong(text, radix, 16)));
declareMore("Short", { "static final short MAX_VALUE": 32767, "static final short MIN_VALUE": -32768 });

declareBox("Byte", "byte", Byte);
declareParsing("Byte", "byte", (text, radix) => Number(parseLong(text, radix, 8)));
declareMore("Byte", { "static final byte MAX_VALUE": 127, "static final byte MIN_VALUE": -128 });

const isInfinite = (value: number): boolean => Math.abs(value) === Infinity;

function declareFloating(
  name: string,
  type: "float" | "double",
  Class: typeof Double,
  round: (value: number) => number,
): void {
  declareBox(name, type, Class);
  declareParsing(name, type, (text) => round(parseDouble(text)));
  declareMore(name, {
    [`static final ${type} MAX_VALUE`]: type === "float" ? round(3.4028235e38) : Number.MAX_VALUE,
    [`static final ${type} MIN_VALUE`]: type === "float" ? round(1.4e-45) : Number.MIN_VALUE,
    [`static final ${type} POSITIVE_INFINITY`]: Infinity,
    [`static final ${type} NEGATIVE_INFINITY`]: -Infinity,
    [`static final ${type} NaN`]: Number.NaN,
    [`static ${type} sum(${type}, ${type})`]: (one: number, other: number) => round(one + other),
    [`static ${type} max(${type}, ${type})`]: Math.max,
    [`static ${type} min(${type}, ${type})`]: Math.min,
    [`static boolean isNaN(${type})`]: Number.isNaN,
    [`static boolean isFinite(${type})`]: Number.isFinite,
    [`static boolean isInfinite(${type})`]: isInfinite,
    "boolean isNaN()": ({ value }: Double) => Number.isNaN(value),
    "boolean isInfinite()": ({ value }: Double) => isInfinite(value),
  });
}

declareFloating("Float", "float", Float, Math.fround);
declareFloating("Double", "double", Double, Number);
declareMore("Float", { "static int floatToIntBits(float)": (value: number) => new Float(value).hashCode() });
declareMore("Double", {
  "static long doubleToLongBits(double)": (value: number) => {
    bits.setFloat64(0, value);
    return Number.isNaN(value) ? 0x7ff8n << 48n : bits.getBigInt64(0);
  },
  "static double longBitsToDouble(long)": (value: bigint) => {
    bits.setBigInt64(0, value);
    return bits.getFloat64(0);
  },
});

declareBox("Boolean", "boolean", JavaBoolean);
declareParsing("Boolean", "boolean", (text: JavaString | null) => text?.value.toLowerCase() === "true");
declareMore("Boolean", {
  "static final Boolean TRUE": () => BOX.boolean(true),
  "static final Boolean FALSE": () => BOX.boolean(false),
  "boolean booleanValue()": ({ value }: JavaBoolean) => value,
  "static boolean logicalAnd(boolean, boolean)": (one: boolean, other: boolean) => one && other,
  "static boolean logicalOr(boolean, boolean)": (one: boolean, other: boolean) => one || other,
  "static boolean logicalXor(boolean, boolean)": (one: boolean, other: boolean) => one !== other,
});
