// The text of a `double` or a `float`: the shortest that reads back as the same number, with at least two digits.
import type { Prose } from "../../../../../lib/prose.js";
import { decline } from "./declined.js";

const VERSION_DEPENDENT: Prose = {
  en: "the text of a floating-point number that versions of Java print differently",
  ko: "Java 버전마다 다르게 출력되는 실수",
};

/** The number is `digits[0].digits[1…]` times ten to the `exponent`. */
export interface Decimal {
  digits: string;
  exponent: number;
}

function decimalOf(scientific: string): Decimal {
  const [mantissa, exponent] = scientific.split("e");
  return { digits: mantissa.replace(".", "").replace(/(?<=.)0+$/, ""), exponent: Number(exponent) };
}

/**
 * Before Java 19, more digits than that were printed for many numbers too large to have a fraction, and for some powers
 * of two and subnormal numbers (JDK-4511638). A short decimal that is the number exactly is safe.
 */
function checkStable(size: number, bits: number, { digits, exponent }: Decimal): Decimal {
  const isExact = (): boolean =>
    exponent >= digits.length - 1 && BigInt(size) === BigInt(digits.padEnd(exponent + 1, "0"));
  const isLarge = size >= 2 ** (bits + 1) && !isExact();
  const isPowerOfTwo = 2 ** Math.round(Math.log2(size)) === size && size < 2 ** -(bits === 24 ? 10 : 23);
  const isSubnormal = size < (bits === 24 ? 2 ** -126 : 2 ** -1022);
  return (isLarge || isPowerOfTwo || isSubnormal) && !LIMITS.includes(size)
    ? decline(VERSION_DEPENDENT)
    : { digits, exponent };
}

/** The constants that programs do print, and on which all versions agree. */
const LIMITS = [Number.MAX_VALUE, Number.MIN_VALUE, 2 ** 63, Math.fround(3.4028235e38), Math.fround(1.4e-45)];

/** `size` is positive and finite. */
export function decimalOfDouble(size: number): Decimal {
  return checkStable(size, 53, decimalOf(size === Number.MIN_VALUE ? "4.9e-324" : size.toExponential()));
}

function decimalOfFloat(size: number): Decimal {
  let precision = 1;
  while (Math.fround(Number(size.toExponential(precision))) !== size) precision++;
  const decimal = decimalOf(size.toExponential(precision));
  // Halfway between two decimals, Java takes the even one, and JavaScript the larger.
  const exact = decimalOf(size.toExponential(40));
  const isTie = exact.digits.length === precision + 2 && exact.digits.endsWith("5");
  const lower = { ...exact, digits: exact.digits.slice(0, -1) };
  return checkStable(size, 24, isTie && /[02468]$/.test(lower.digits) ? lower : decimal);
}

function textOfNumber(value: number, decimalOfSize: (size: number) => Decimal): string {
  if (!Number.isFinite(value)) return `${value}`;
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  if (value === 0) return `${sign}0.0`;
  const { digits, exponent } = decimalOfSize(Math.abs(value));
  if (exponent < -3 || exponent >= 7) return `${sign}${digits[0]}.${digits.slice(1) || "0"}E${exponent}`;
  if (exponent < 0) return `${sign}0.${"0".repeat(-exponent - 1)}${digits}`;
  return `${sign}${digits.slice(0, exponent + 1).padEnd(exponent + 1, "0")}.${digits.slice(exponent + 1) || "0"}`;
}

export const doubleText = (value: number): string => textOfNumber(value, decimalOfDouble);
export const floatText = (value: number): string => textOfNumber(value, decimalOfFloat);
