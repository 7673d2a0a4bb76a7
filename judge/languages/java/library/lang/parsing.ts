// Reading numbers from text, with the JDK's refusals.
import { decline } from "../runtime/declined.js";
import type { JavaString } from "../runtime/object.js";
import { raise } from "../runtime/throwable.js";

export const trimmed = (text: string): string => text.replace(/^[\0- ]+|[\0- ]+$/g, "");

/** A whole number of any size, or nothing if the text is not one. */
export function wholeNumber(text: string, radix: number): bigint | undefined {
  if (/[^\0-\x7f]/.test(text) && /\p{Nd}|[Ａ-ｚ]/u.test(text)) decline(`parse("${text}")`);
  if (radix === 10) return /^[-+]?\d+$/.test(text) ? BigInt(text) : undefined;
  const digits = [...text.replace(/^[-+]/, "")].map((digit) => Number.parseInt(digit, radix));
  if (digits.length === 0 || radix < 2 || digits.some(Number.isNaN)) return undefined;
  const size = digits.reduce((sum, digit) => sum * BigInt(radix) + BigInt(digit), 0n);
  return text.startsWith("-") ? -size : size;
}

/** `bits` is the width of the type. */
export function parseLong(text: JavaString | null, radix = 10, bits = 64): bigint {
  const value = text ? wholeNumber(text.value, radix) : undefined;
  if (value !== undefined && BigInt.asIntN(bits, value) === value) return value;
  return raise(
    "NumberFormatException",
    text && radix === 10 && bits >= 32 ? `For input string: "${text.value}"` : undefined,
  );
}

export function parseInteger(text: JavaString | null, radix = 10): number {
  return radix === 10 && text && /^-?\d{1,9}$/.test(text.value)
    ? Number(text.value) | 0
    : Number(parseLong(text, radix, 32));
}

export function parseDouble({ value }: JavaString): number {
  const text = trimmed(value);
  if (/^[-+]?0x/i.test(text)) decline(`parseDouble("${text}")`);
  if (/^[-+]?(NaN|Infinity|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?[fFdD]?)$/.test(text)) return Number.parseFloat(text);
  return raise(
    "NumberFormatException",
    !text ? "empty String" : /\..*\./.test(text) ? undefined : `For input string: "${text}"`,
  );
}
