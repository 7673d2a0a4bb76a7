// String and CharSequence. Where the JDK gives back the same object, or the literal "", so do we.
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { allocate } from "../runtime/heap.js";
import { asObject, compareTexts, interned, JavaString, string, textOf, textOfCharacters } from "../runtime/object.js";
import { forEachType, PRIMITIVE_TEXTS } from "../runtime/overloads.js";
import { nonNull, raise } from "../runtime/throwable.js";
import { familiar } from "./character.js";
import { format } from "./format.js";
import { comparator } from "./functions.js";
import { itemsOf, type JavaIterable } from "./iteration.js";
import { trimmed } from "./parsing.js";
import { EDGE_SPACES, regExpFor, replace, split } from "./patterns.js";

/** A String or a StringBuilder. */
export interface CharSequence {
  readonly value: string;
}

export const badIndex = (): never => raise("StringIndexOutOfBoundsException");

export function checkRange(start: number, end: number, length: number): void {
  if (start < 0 || start > end || end > length) badIndex();
}

/** A result that was made from a string, and is that string if nothing changed. */
const derived = (source: JavaString, value: string): JavaString =>
  value === source.value ? source : value ? string(value) : interned("");

function substring(source: JavaString, start: number, end = source.value.length): JavaString {
  checkRange(start, end, source.value.length);
  return derived(source, source.value.slice(start, end));
}

function charAt({ value }: CharSequence, index: number): number {
  return index >>> 0 < value.length ? value.charCodeAt(index) : badIndex();
}

export function ofCharacters(codes: Uint16Array, start = 0, count = codes.length): string {
  checkRange(start, start + count, codes.length);
  return textOfCharacters(codes.subarray(start, start + count));
}

export function charactersOf({ value }: CharSequence): Uint16Array {
  const codes = new Uint16Array(value.length);
  for (let index = 0; index < value.length; index++) codes[index] = value.charCodeAt(index);
  return codes;
}

/** Bytes beyond ASCII would depend on the platform's encoding. */
const ascii = (text: string): string => (/^[\0-\x7f]*$/.test(text) ? text : decline("getBytes()"));

const ofBytes = (bytes: Iterable<number>): string => ascii(textOfCharacters([...bytes].map((byte) => byte & 0xff)));
const ofCode = (code: number): string =>
  code >= 0 && code <= 0x10ffff ? String.fromCodePoint(code) : decline(`indexOf(${code})`);
const lowerCase = ({ value }: JavaString): string => familiar(value).toLowerCase();
const compareIgnoringCase = (one: JavaString, other: JavaString): number =>
  compareTexts(lowerCase(one), lowerCase(other));
const joined = ({ value }: CharSequence, items: Iterable<unknown>): JavaString =>
  string(Array.from(items, textOf).join(value));
const splitBy = (source: JavaString, { value }: JavaString, limit = 0): JavaString[] =>
  split(source.value, value, limit).map((part) => derived(source, part));

function regionMatches(one: JavaString, start: number, other: JavaString, otherStart: number, count: number): boolean {
  const regionOf = ({ value }: JavaString, at: number): string | undefined =>
    at >= 0 && at + count <= value.length ? value.slice(at, at + Math.max(count, 0)) : undefined;
  return regionOf(one, start) !== undefined && regionOf(one, start) === regionOf(other, otherStart);
}

function getChars({ value }: JavaString, start: number, end: number, target: Uint16Array, at: number): void {
  checkRange(start, end, value.length);
  checkRange(at, at + end - start, target.length);
  target.set(charactersOf({ value: value.slice(start, end) }), at);
}

export const searches = forEachType(
  { String: ({ value }: JavaString) => value, int: ofCode },
  (type, text: (sought: never) => string) => {
    const first = ({ value }: CharSequence, sought: never, from = 0): number => value.indexOf(text(sought), from);
    const last = ({ value }: CharSequence, sought: never, from = Infinity): number =>
      from < 0 ? -1 : value.lastIndexOf(text(sought), from);
    return {
      [`int indexOf(${type})`]: first,
      [`int indexOf(${type}, int)`]: first,
      [`int lastIndexOf(${type})`]: last,
      [`int lastIndexOf(${type}, int)`]: last,
    };
  },
);

declare("interface java.lang.CharSequence", {
  "int length()": ({ value }: CharSequence) => value.length,
  "boolean isEmpty()": ({ value }: CharSequence) => value === "",
  "char charAt(int)": charAt,
  "CharSequence subSequence(int, int)": (source: CharSequence, start: number, end: number) =>
    substring(asObject(source).toText(), start, end),
});

const CASE_INSENSITIVE_ORDER = comparator(compareIgnoringCase);

declare(
  "final class java.lang.String implements Serializable, Comparable<String>, CharSequence",
  {
    "new String()": () => string(""),
    "new String(String)": ({ value }: JavaString) => string(value),
    "new String(StringBuilder)": ({ value }: CharSequence) => string(value),
    "new String(StringBuffer)": ({ value }: CharSequence) => string(value),
    "new String(char[])": (codes: Uint16Array) => string(ofCharacters(codes)),
    "new String(char[], int, int)": (codes: Uint16Array, start: number, count: number) =>
      string(ofCharacters(codes, start, count)),
    "new String(byte[])": (bytes: number[]) => string(ofBytes(bytes)),
    "new String(byte[], int, int)": (bytes: number[], start: number, count: number) => {
      checkRange(start, start + count, bytes.length);
      return string(ofBytes(bytes.slice(start, start + count)));
    },
    ...forEachType(PRIMITIVE_TEXTS, (type, text: (value: never) => string) => ({
      [`static String valueOf(${type})`]: (value: never) => (type === "boolean" ? interned : string)(text(value)),
    })),
    "static String valueOf(Object)": (value: unknown) => (value === null ? interned("null") : asObject(value).toText()),
    "static String valueOf(char[])": (codes: Uint16Array) => string(ofCharacters(codes)),
    "static String valueOf(char[], int, int)": (codes: Uint16Array, start: number, count: number) =>
      string(ofCharacters(codes, start, count)),
    "static String copyValueOf(char[])": (codes: Uint16Array) => string(ofCharacters(codes)),
    "static String join(CharSequence, CharSequence...)": (separator: CharSequence, items: unknown[]) =>
      joined(separator, nonNull(items)),
    "static String join(CharSequence, Iterable<? extends CharSequence>)": (
      separator: CharSequence,
      items: JavaIterable,
    ) => joined(separator, itemsOf(items)),
    "static String format(String, Object...)": (template: JavaString, args: unknown[]) =>
      string(format(template, args)),
    "String formatted(Object...)": (template: JavaString, args: unknown[]) => string(format(template, args)),
    "static final Comparator<String> CASE_INSENSITIVE_ORDER": () => CASE_INSENSITIVE_ORDER,

    "int compareTo(String)": "compareTo",
    "int compareToIgnoreCase(String)": compareIgnoringCase,
    "boolean equalsIgnoreCase(String)": (one: JavaString, other: JavaString | null) =>
      other !== null && compareIgnoringCase(one, other) === 0,
    "boolean contentEquals(CharSequence)": ({ value }: JavaString, other: CharSequence) => value === other.value,
    "boolean contains(CharSequence)": ({ value }: JavaString, part: CharSequence) => value.includes(part.value),
    "boolean startsWith(String)": ({ value }: JavaString, part: JavaString) => value.startsWith(part.value),
    "boolean startsWith(String, int)": ({ value }: JavaString, part: JavaString, at: number) =>
      at >>> 0 <= value.length && value.startsWith(part.value, at),
    "boolean regionMatches(int, String, int, int)": regionMatches,
    "boolean endsWith(String)": ({ value }: JavaString, part: JavaString) => value.endsWith(part.value),
    "boolean isBlank()": ({ value }: JavaString) => familiar(value).replace(EDGE_SPACES.start, "") === "",
    "boolean matches(String)": ({ value }: JavaString, pattern: JavaString) =>
      regExpFor(pattern.value, value, true).test(value),
    ...searches,

    "int codePointAt(int)": (source: JavaString, index: number) =>
      charAt(source, index) && source.value.codePointAt(index),
    "char[] toCharArray()": charactersOf,
    "void getChars(int, int, char[], int)": getChars,
    "byte[] getBytes()": ({ value }: JavaString) => [...charactersOf({ value: ascii(value) })],
    "String substring(int)": substring,
    "String substring(int, int)": substring,
    "String[] split(String)": splitBy,
    "String[] split(String, int)": splitBy,
    "String intern()": (source: JavaString) => interned(source.value, source),
    "String concat(String)": (source: JavaString, { value }: JavaString) => derived(source, source.value + value),
    "String repeat(int)": (source: JavaString, count: number) => {
      if (count < 0) raise("IllegalArgumentException", `count is negative: ${count}`);
      allocate(source.value.length * count);
      return derived(source, source.value.repeat(count));
    },
    "String trim()": (source: JavaString) => derived(source, trimmed(source.value)),
    "String strip()": (source: JavaString) =>
      derived(source, familiar(source.value).replace(EDGE_SPACES.start, "").replace(EDGE_SPACES.end, "")),
    "String stripLeading()": (source: JavaString) =>
      derived(source, familiar(source.value).replace(EDGE_SPACES.start, "")),
    "String stripTrailing()": (source: JavaString) =>
      derived(source, familiar(source.value).replace(EDGE_SPACES.end, "")),
    "String toLowerCase()": (source: JavaString) => derived(source, lowerCase(source)),
    "String toUpperCase()": (source: JavaString) => derived(source, familiar(source.value).toUpperCase()),
    "String replace(char, char)": (source: JavaString, from: number, to: number) =>
      derived(
        source,
        source.value.replaceAll(ofCode(from), () => ofCode(to)),
      ),
    "String replace(CharSequence, CharSequence)": (source: JavaString, from: CharSequence, { value }: CharSequence) =>
      derived(
        source,
        source.value.replaceAll(from.value, () => value),
      ),
    "String replaceAll(String, String)": (source: JavaString, pattern: JavaString, { value }: JavaString) =>
      derived(source, replace(source.value, pattern.value, value, true)),
    "String replaceFirst(String, String)": (source: JavaString, pattern: JavaString, { value }: JavaString) =>
      derived(source, replace(source.value, pattern.value, value, false)),
  },
  JavaString,
);
