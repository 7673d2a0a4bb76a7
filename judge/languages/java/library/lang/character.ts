import { declareMore } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { string } from "../runtime/object.js";
import { forEachType } from "../runtime/overloads.js";
import { Character } from "./boxes.js";
import { declareBox } from "./numbers.js";

/** ASCII, and Korean syllables. Beyond those, the answers depend on the version of Unicode. */
const FAMILIAR = /^[\0-\x7f가-힣]*$/;

export const familiar = (text: string): string => (FAMILIAR.test(text) ? text : decline(`Character: ${text}`));

/** The end of input, -1, is no character at all. */
const textOfCode = (code: number): string =>
  code < 0 ? "" : code > 0xffff ? decline(`Character: ${code}`) : familiar(String.fromCharCode(code));

/** For a code point that is one `char`. */
export const textOfPoint = (code: number): string =>
  code >>> 16 === 0 ? String.fromCharCode(code) : decline(`Character: ${code}`);

export const WHITESPACE = "\\t-\\r\\x1c- ";

function classOf(pattern: RegExp): (code: number) => boolean {
  const ascii = Array.from({ length: 128 }, (_, code) => pattern.test(String.fromCharCode(code)));
  return (code) => ascii[code] ?? pattern.test(textOfCode(code));
}

function digit(code: number, radix: number): number {
  const value = Number.parseInt(textOfCode(code), 36);
  return radix >= 2 && radix <= 36 && value < radix ? value : -1;
}

const isLetter = classOf(/\p{L}/u);
const isUpperCase = classOf(/[A-Z]/);
const isLowerCase = classOf(/[a-z]/);

declareBox("Character", "char", Character);
declareMore("Character", {
  "static final char MAX_VALUE": 0xffff,
  "static final char MIN_VALUE": 0,
  "char charValue()": ({ value }: Character) => value,
  "static String toString(int)": (code: number) => string(textOfPoint(code)),
  "static char[] toChars(int)": (code: number) => Uint16Array.of(textOfPoint(code).charCodeAt(0)),
  "static boolean isAlphabetic(int)": isLetter,
  "static char forDigit(int, int)": (value: number, radix: number) =>
    value >= 0 && value < radix && radix >= 2 && radix <= 36 ? value.toString(radix).charCodeAt(0) : 0,
  ...forEachType({ char: 0, int: 0 }, (type) => ({
    [`static boolean isDigit(${type})`]: classOf(/\d/),
    [`static boolean isLetter(${type})`]: isLetter,
    [`static boolean isLetterOrDigit(${type})`]: classOf(/[\p{L}\d]/u),
    [`static boolean isUpperCase(${type})`]: isUpperCase,
    [`static boolean isLowerCase(${type})`]: isLowerCase,
    [`static boolean isWhitespace(${type})`]: classOf(new RegExp(`[${WHITESPACE}]`)),
    [`static boolean isSpaceChar(${type})`]: classOf(/ /),
    [`static ${type} toUpperCase(${type})`]: (code: number) => (isLowerCase(code) ? code - 32 : code),
    [`static ${type} toLowerCase(${type})`]: (code: number) => (isUpperCase(code) ? code + 32 : code),
    [`static int digit(${type}, int)`]: digit,
    [`static int getNumericValue(${type})`]: (code: number) => digit(code, 36),
  })),
});
