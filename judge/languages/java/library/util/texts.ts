// StringTokenizer and StringJoiner.
import type { CharSequence } from "../lang/string.js";
import { declare } from "../runtime/declare.js";
import { JavaObject, type JavaString, string, textOf } from "../runtime/object.js";
import { noSuchElement } from "./collection.js";

class StringTokenizer extends JavaObject {
  private at = 0;

  constructor(
    private readonly source: JavaString,
    private readonly length: number,
    public delimiters: string,
    private readonly givesDelimiters: boolean,
  ) {
    super();
  }

  private isDelimiter(index: number): boolean {
    return this.delimiters.includes(this.source.value[index]);
  }

  private startAfter(index: number): number {
    let start = index;
    while (!this.givesDelimiters && start < this.length && this.isDelimiter(start)) start++;
    return start;
  }

  private endAfter(start: number): number {
    let end = start;
    while (end < this.length && !this.isDelimiter(end)) end++;
    return Math.max(end, start + 1);
  }

  hasMoreTokens(): boolean {
    return this.startAfter(this.at) < this.length;
  }

  nextToken(): JavaString {
    const start = this.startAfter(this.at);
    if (start >= this.length) noSuchElement();
    this.at = this.endAfter(start);
    return this.at - start === this.length ? this.source : string(this.source.value.slice(start, this.at));
  }

  countTokens(): number {
    let count = 0;
    for (let start = this.startAfter(this.at); start < this.length; start = this.startAfter(this.endAfter(start)))
      count++;
    return count;
  }
}

const tokenizer = (source: JavaString, delimiters = string(" \t\n\r\f"), givesDelimiters = false): StringTokenizer =>
  new StringTokenizer(source, source.value.length, delimiters.value, givesDelimiters);

declare(
  "class java.util.StringTokenizer",
  {
    "new StringTokenizer(String)": tokenizer,
    "new StringTokenizer(String, String)": tokenizer,
    "new StringTokenizer(String, String, boolean)": tokenizer,
    "boolean hasMoreTokens()": "hasMoreTokens",
    "boolean hasMoreElements()": "hasMoreTokens",
    "String nextToken()": "nextToken",
    "Object nextElement()": "nextToken",
    "String nextToken(String)": (tokens: StringTokenizer, { value }: JavaString) =>
      Object.assign(tokens, { delimiters: value }).nextToken(),
    "int countTokens()": "countTokens",
  },
  StringTokenizer,
);

export class StringJoiner extends JavaObject {
  private readonly parts: string[] = [];
  private readonly punctuation: string[];

  constructor(separator?: CharSequence, prefix?: CharSequence, suffix?: CharSequence) {
    super();
    this.punctuation = [separator, prefix, suffix].map((text) => (text === undefined ? "" : text.value));
  }

  add(part: unknown): this {
    this.parts.push(textOf(part));
    return this;
  }

  override toText(): JavaString {
    const [separator, prefix, suffix] = this.punctuation;
    return string(prefix + this.parts.join(separator) + suffix);
  }
}

const joiner = (...punctuation: CharSequence[]): StringJoiner => new StringJoiner(...punctuation);

declare(
  "final class java.util.StringJoiner",
  {
    "new StringJoiner(CharSequence)": joiner,
    "new StringJoiner(CharSequence, CharSequence, CharSequence)": joiner,
    "StringJoiner add(CharSequence)": "add",
    "int length()": (joined: StringJoiner) => joined.toText().value.length,
  },
  StringJoiner,
);
