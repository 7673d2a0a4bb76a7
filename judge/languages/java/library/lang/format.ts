// `String.format` and `printf`, for %d %o %x %f %e %s %c %b %n and %%. Of what Java refuses, the common
// mistakes throw as they do there, and the rest is declined.
import { type Decimal, decimalOfDouble } from "../runtime/decimals.js";
import { decline } from "../runtime/declined.js";
import { type JavaString, textOf } from "../runtime/object.js";
import { raise } from "../runtime/throwable.js";
import { Box, Byte, Character, Double, Float, Integer, JavaBoolean, Long, Short } from "./boxes.js";

const SPECIFIER = /%(\d+\$)?([-#+ 0,(<]*)(\d+)?(?:\.(\d+))?(.?)/gs;
const FLAGS_OF: Record<string, string> = {
  d: "-+ 0,",
  o: "-0",
  x: "-0",
  f: "-+ 0,",
  e: "-+ 0",
  s: "-",
  c: "-",
  b: "-",
};

const widthInBits = (value: unknown): number =>
  [Byte, Short, Integer, Long].findIndex((Class) => value instanceof Class);

/** The first `count` digits, rounded half up from the shortest decimal, as Java does it. */
function roundedDigits({ digits }: Decimal, count: number): string {
  if (count < 0) return "0";
  const kept = BigInt(`0${digits.slice(0, count).padEnd(count, "0")}`);
  return `${kept + BigInt(digits[count] >= "5")}`;
}

function floating(size: number, conversion: string, precision: number): string {
  const decimal = size === 0 ? { digits: "0", exponent: 0 } : decimalOfDouble(size);
  const pointed = (digits: string): string =>
    precision > 0 ? `${digits.slice(0, -precision)}.${digits.slice(-precision)}` : digits;
  if (conversion === "f")
    return pointed(roundedDigits(decimal, decimal.exponent + 1 + precision).padStart(precision + 1, "0"));
  const digits = roundedDigits(decimal, precision + 1).padStart(precision + 1, "0");
  const exponent = decimal.exponent + digits.length - precision - 1;
  return `${pointed(digits.slice(0, precision + 1))}e${exponent < 0 ? "-" : "+"}${`${Math.abs(exponent)}`.padStart(2, "0")}`;
}

/** The text of a number without its sign, or nothing if that is not covered. */
function magnitude(box: unknown, conversion: string, precision: number | undefined): string | undefined {
  if (!(box instanceof Box)) return undefined;
  if (conversion === "f" || conversion === "e") {
    const isOrdinary = (box instanceof Double || box instanceof Float) && Number.isFinite(box.value);
    return isOrdinary ? floating(Math.abs(box.value), conversion, precision ?? 6) : undefined;
  }
  if (widthInBits(box) < 0 && conversion !== "d") return undefined;
  if (conversion === "d") return `${box.value}`.replace("-", "");
  return BigInt.asUintN(8 << widthInBits(box), BigInt(box.value)).toString(conversion === "x" ? 16 : 8);
}

function converted(
  value: unknown,
  conversion: string,
  flags: string,
  width: number,
  precision?: number,
): string | undefined {
  if (conversion === "s") return textOf(value).slice(0, precision);
  if (conversion === "b") return `${value instanceof JavaBoolean ? value.value : value !== null}`.slice(0, precision);
  if (conversion === "c") {
    const isCode = value instanceof Character || (value instanceof Integer && value.value >>> 16 === 0);
    return isCode ? String.fromCharCode(value.value) : undefined;
  }
  const digits = magnitude(value, conversion, precision);
  if (digits === undefined) return undefined;
  const number = (value as Box<number>).value;
  const isNegative = !"ox".includes(conversion) && (number < 0 || Object.is(number, -0));
  const sign = isNegative ? "-" : (/[+ ]/.exec(flags)?.[0] ?? "");
  const grouped = flags.includes(",")
    ? digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","))
    : digits;
  return sign + grouped.padStart(flags.includes("0") ? width - sign.length : 0, "0");
}

const CONVERSIONS = /^[bBhHsScCdoxXeEfgGaAtTn%]$/;

/** Whether a conversion for numbers surely does not take a value. */
function isMisfit(value: unknown, conversion: string): boolean {
  const isFraction = value instanceof Double || value instanceof Float;
  const isWhole = value instanceof Box && (widthInBits(value) >= 0 || typeof value.value === "bigint");
  return value !== null && ("dox".includes(conversion) ? !isWhole : "fe".includes(conversion) && !isFraction);
}

/** The pieces of the text, one by one: a printer has written those before a mistake by the time that it throws. */
export function* formatted({ value: template }: JavaString, args: readonly unknown[]): Generator<string> {
  const specifiers = [...template.matchAll(SPECIFIER)];
  // Java reads the whole template before it writes anything.
  for (const [specifier, , flags, width, precision, letter] of specifiers) {
    if (specifier === "%n" || specifier === "%%") continue;
    if (!CONVERSIONS.test(letter)) raise("UnknownFormatConversionException");
    const allowed = FLAGS_OF["XESCB".includes(letter) ? letter.toLowerCase() : letter];
    const isPlain =
      allowed &&
      [...flags].every((flag) => allowed.includes(flag)) &&
      !/(.).*\1|-.*0|0.*-|\+.* | .*\+/.test(flags) &&
      (width || !/[-0]/.test(flags)) &&
      !(precision && /[doxc]/i.test(letter));
    if (!isPlain) decline(`format("${specifier}")`);
  }
  let [next, end] = [0, 0];
  for (const { 0: specifier, 1: index, 2: flags, 3: width, 4: precision, 5: letter, index: start } of specifiers) {
    yield template.slice(end, start);
    end = start + specifier.length;
    if (letter === "n" || letter === "%") {
      yield letter === "n" ? "\n" : "%";
      continue;
    }
    const conversion = letter.toLowerCase();
    const position = index ? Number.parseInt(index, 10) - 1 : next++;
    if (position < 0 || !args) decline(`format("${specifier}")`);
    if (position >= args.length) raise("MissingFormatArgumentException");
    if (isMisfit(args[position], conversion)) raise("IllegalFormatConversionException");
    const text =
      converted(args[position], conversion, flags, Number(width), precision ? Number(precision) : undefined) ??
      decline(`format("${specifier}")`);
    const padded = flags.includes("-") ? text.padEnd(Number(width)) : text.padStart(Number(width ?? 0));
    yield conversion === letter ? padded : padded.toUpperCase();
  }
  yield template.slice(end);
}

export const format = (template: JavaString, args: readonly unknown[]): string =>
  [...formatted(template, args)].join("");
