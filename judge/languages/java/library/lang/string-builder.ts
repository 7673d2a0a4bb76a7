// StringBuilder, and StringBuffer, which differs only where there are threads.
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { MAX_PLAIN_LENGTH, TOO_LONG } from "../runtime/heap.js";
import { compareTexts, JavaObject, type JavaString, string, textOf, textOfCharacters } from "../runtime/object.js";
import { forEachPrintable } from "../runtime/overloads.js";
import { raise } from "../runtime/throwable.js";
import { textOfPoint } from "./character.js";
import { badIndex, type CharSequence, checkRange, ofCharacters, searches } from "./string.js";

abstract class Builder extends JavaObject {
  codes: number[] = [];

  get value(): string {
    return textOfCharacters(this.codes);
  }

  override toText(): JavaString {
    return string(this.value);
  }

  compareTo({ value }: Builder): number {
    return compareTexts(this.value, value);
  }

  append(text: string): this {
    if (this.codes.length + text.length > MAX_PLAIN_LENGTH) decline(TOO_LONG);
    for (let index = 0; index < text.length; index++) this.codes.push(text.charCodeAt(index));
    return this;
  }

  /** An `end` past the last character means the last. */
  replace(start: number, end: number, text: string): this {
    checkRange(start, Math.min(end, this.codes.length), this.codes.length);
    const tail = this.codes.slice(end);
    this.codes.length = start;
    this.append(text);
    for (const code of tail) this.codes.push(code);
    return this;
  }

  checked(index: number): number {
    return index >>> 0 < this.codes.length ? index : badIndex();
  }

  substring(start: number, end = this.codes.length): JavaString {
    checkRange(start, end, this.codes.length);
    return string(textOfCharacters(this.codes.slice(start, end)));
  }
}

function declareBuilder(name: string, Class: new () => Builder): void {
  const from = ({ value }: CharSequence): Builder => new Class().append(value);
  const append = (builder: Builder, text: unknown): Builder => builder.append(textOf(text));
  declare(
    `final class java.lang.${name} implements Serializable, Comparable<${name}>, CharSequence`,
    {
      [`new ${name}()`]: () => new Class(),
      [`new ${name}(int)`]: (capacity: number) =>
        capacity < 0 ? raise("NegativeArraySizeException", `${capacity}`) : new Class(),
      [`new ${name}(String)`]: from,
      [`new ${name}(CharSequence)`]: from,
      ...forEachPrintable((type, text) => ({
        [`${name} append(${type})`]: (builder: Builder, value: never) => builder.append(text(value)),
        [`${name} insert(int, ${type})`]: (builder: Builder, at: number, value: never) =>
          builder.replace(at, at, text(value)),
      })),
      [`${name} append(CharSequence)`]: append,
      [`${name} append(StringBuffer)`]: append,
      [`${name} appendCodePoint(int)`]: (builder: Builder, code: number) => builder.append(textOfPoint(code)),
      [`${name} append(char[], int, int)`]: (builder: Builder, codes: Uint16Array, start: number, count: number) => {
        if (start < 0 || count < 0 || start + count > codes.length) raise("IndexOutOfBoundsException");
        return builder.append(ofCharacters(codes, start, count));
      },
      [`${name} append(CharSequence, int, int)`]: (
        builder: Builder,
        source: CharSequence,
        start: number,
        end: number,
      ) => {
        const text = textOf(source);
        return start < 0 || start > end || end > text.length
          ? raise("IndexOutOfBoundsException")
          : builder.append(text.slice(start, end));
      },
      [`${name} insert(int, CharSequence)`]: (builder: Builder, at: number, text: unknown) =>
        builder.replace(at, at, textOf(text)),
      [`${name} replace(int, int, String)`]: (builder: Builder, start: number, end: number, { value }: JavaString) =>
        builder.replace(start, end, value),
      [`${name} delete(int, int)`]: (builder: Builder, start: number, end: number) => builder.replace(start, end, ""),
      [`${name} deleteCharAt(int)`]: (builder: Builder, index: number) =>
        builder.replace(builder.checked(index), index + 1, ""),
      [`${name} reverse()`]: (builder: Builder) => {
        // Java keeps each surrogate pair in order.
        if (builder.codes.reverse().some((code) => code >> 11 === 0b11011)) decline(`${name}.reverse()`);
        return builder;
      },
      [`int compareTo(${name})`]: "compareTo" as const,
      "int length()": ({ codes }: Builder) => codes.length,
      "boolean isEmpty()": ({ codes }: Builder) => codes.length === 0,
      "char charAt(int)": (builder: Builder, index: number) => builder.codes[builder.checked(index)],
      "void setCharAt(int, char)": (builder: Builder, index: number, code: number) => {
        builder.codes[builder.checked(index)] = code;
      },
      "void setLength(int)": (builder: Builder, length: number) =>
        builder.replace(
          Math.min(length, builder.codes.length),
          Infinity,
          "\0".repeat(Math.max(0, length - builder.codes.length)),
        ),
      "void ensureCapacity(int)": () => {},
      "void trimToSize()": () => {},
      "String substring(int)": "substring" as const,
      "String substring(int, int)": "substring" as const,
      ...Object.fromEntries(Object.entries(searches).filter(([signature]) => signature.includes("(String"))),
    },
    Class,
  );
}

declareBuilder("StringBuilder", class extends Builder {});
declareBuilder("StringBuffer", class extends Builder {});
