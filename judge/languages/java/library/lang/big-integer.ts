// java.math.BigInteger.
import { compareValues, intOfLong } from "../runtime/arithmetic.js";
import { declare } from "../runtime/declare.js";
import type { JavaString } from "../runtime/object.js";
import { raise } from "../runtime/throwable.js";
import { Box } from "./boxes.js";
import { inRadix, maxLong, minLong } from "./numbers.js";
import { wholeNumber } from "./parsing.js";

const abs = (value: bigint): bigint => (value < 0n ? -value : value);

class BigInteger extends Box<bigint> {
  override hashCode(): number {
    const words: number[] = [];
    for (let rest = abs(this.value); rest > 0n; rest >>= 32n) words.unshift(intOfLong(rest));
    return Math.imul(
      words.reduce((hash, word) => (Math.imul(hash, 31) + word) | 0, 0),
      compareValues(this.value, 0n),
    );
  }
}

/** The JDK's `valueOf` shares these, and its arithmetic gives the shared zero. */
const SMALL = Array.from({ length: 33 }, (_, index) => new BigInteger(BigInt(index - 16)));
const shared = (value: bigint): BigInteger => (abs(value) <= 16n ? SMALL[Number(value) + 16] : new BigInteger(value));
const result = (value: bigint): BigInteger => (value === 0n ? shared(0n) : new BigInteger(value));

export const parseBigInteger = ({ value }: JavaString, radix = 10): BigInteger =>
  new BigInteger(wholeNumber(value, radix) ?? raise("NumberFormatException"));

const nonZero = (value: bigint): bigint => value || raise("ArithmeticException", "BigInteger divide by zero");
const mod = (value: bigint, modulus: bigint): bigint =>
  modulus > 0n
    ? ((value % modulus) + modulus) % modulus
    : raise("ArithmeticException", "BigInteger: modulus not positive");
const gcd = (one: bigint, other: bigint): bigint => (other === 0n ? abs(one) : gcd(other, one % other));

const bit = (index: number): bigint =>
  index < 0 ? raise("ArithmeticException", "Negative bit address") : 1n << BigInt(index);
/** Those that differ from the sign, from the highest of them down. */
const bitsOf = (value: bigint): string => (value < 0n ? ~value : value).toString(2).replace(/^0/, "");

const OPERATIONS: Record<string, (one: bigint, other: bigint) => bigint> = {
  add: (one, other) => one + other,
  subtract: (one, other) => one - other,
  multiply: (one, other) => one * other,
  divide: (one, other) => one / nonZero(other),
  remainder: (one, other) => one % nonZero(other),
  and: (one, other) => one & other,
  or: (one, other) => one | other,
  xor: (one, other) => one ^ other,
  max: maxLong,
  min: minLong,
  mod,
  gcd,
};

declare(
  "class java.math.BigInteger extends Number implements Comparable<BigInteger>",
  {
    "static final BigInteger ZERO": () => shared(0n),
    "static final BigInteger ONE": () => shared(1n),
    "static final BigInteger TWO": () => shared(2n),
    "static final BigInteger TEN": () => shared(10n),
    "new BigInteger(String)": parseBigInteger,
    "new BigInteger(String, int)": parseBigInteger,
    "static BigInteger valueOf(long)": shared,
    ...Object.fromEntries(
      Object.entries(OPERATIONS).map(([name, operate]) => [
        `BigInteger ${name}(BigInteger)`,
        (one: BigInteger, other: BigInteger) => result(operate(one.value, other.value)),
      ]),
    ),
    "BigInteger abs()": ({ value }: BigInteger) => result(abs(value)),
    "BigInteger negate()": ({ value }: BigInteger) => result(-value),
    "BigInteger pow(int)": ({ value }: BigInteger, exponent: number) =>
      exponent < 0 ? raise("ArithmeticException", "Negative exponent") : result(value ** BigInt(exponent)),
    "BigInteger shiftLeft(int)": ({ value }: BigInteger, by: number) => result(value << BigInt(by)),
    "BigInteger shiftRight(int)": ({ value }: BigInteger, by: number) => result(value >> BigInt(by)),
    "BigInteger not()": ({ value }: BigInteger) => result(~value),
    "BigInteger setBit(int)": ({ value }: BigInteger, index: number) => result(value | bit(index)),
    "BigInteger clearBit(int)": ({ value }: BigInteger, index: number) => result(value & ~bit(index)),
    "BigInteger flipBit(int)": ({ value }: BigInteger, index: number) => result(value ^ bit(index)),
    "boolean testBit(int)": ({ value }: BigInteger, index: number) => (value & bit(index)) !== 0n,
    "int bitLength()": ({ value }: BigInteger) => bitsOf(value).length,
    "int bitCount()": ({ value }: BigInteger) => bitsOf(value).replaceAll("0", "").length,
    "BigInteger[] divideAndRemainder(BigInteger)": ({ value }: BigInteger, other: BigInteger) =>
      [value / nonZero(other.value), value % other.value].map(result),
    "int signum()": ({ value }: BigInteger) => compareValues(value, 0n),
    "int compareTo(BigInteger)": "compareTo",
    "String toString(int)": ({ value }: BigInteger, radix: number) => inRadix(value, radix),
  },
  BigInteger,
);
