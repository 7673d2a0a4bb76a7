// A program as a list of tokens, so that a shim can tell a call from a declaration, and a name from part of one.
import { lineAt, matches, type Splice } from "./source.js";

export interface Token {
  /** As in the source. A string keeps its quotes, and has no prefix. */
  text: string;
  start: number;
  end: number;
  isString: boolean;
}

/** A bracket and what it encloses. `open` and `close` are the indices of its own two tokens. */
export interface Group {
  open: number;
  close: number;
  /** The stretches between its commas. */
  parts: Token[][];
}

/** A name followed by a round bracket: a call, or a function's declaration. `at` is the index of the name. */
export interface Call extends Group {
  at: number;
}

const TOKEN = /"[^"]*"|[\p{L}\p{N}_$]+|::|->|\S/gu;
const NONE: Token = { text: "", start: 0, end: 0, isString: false };

export class Tokens {
  readonly all: readonly Token[];

  /** `code` is the language's `codeOf(source)`, in which the comments and the strings have already been found. */
  constructor(
    readonly source: string,
    code: string,
  ) {
    this.all = matches(code, TOKEN).map(({ index: start, 0: found }) => {
      const end = start + found.length;
      return { text: source.slice(start, end), start, end, isString: found.length > 1 && found.startsWith('"') };
    });
  }

  /** An empty token past either end. */
  at(index: number): Token {
    return this.all[index] ?? NONE;
  }

  lineOf(index: number): number {
    return lineAt(this.source, this.at(index).start);
  }

  /** Whether these texts stand in a row from `index`. */
  has(index: number, ...texts: string[]): boolean {
    return texts.every((text, offset) => this.at(index + offset).text === text);
  }

  /** Whether the token is any of these. */
  is(index: number, ...texts: string[]): boolean {
    return texts.includes(this.at(index).text);
  }

  isName(index: number): boolean {
    return /^[\p{L}_$]/u.test(this.at(index).text);
  }

  /** The indices of the tokens that are any of these. */
  find(...texts: string[]): number[] {
    return this.all.flatMap(({ text }, index) => (texts.includes(text) ? index : []));
  }

  /** A bracket that is never closed runs to the last token. */
  groupAt(open: number): Group {
    const parts: Token[][] = [[]];
    let close = open + 1;
    for (let depth = 1; close < this.all.length - 1; close++) {
      if (this.is(close, "(", "[", "{")) depth++;
      else if (this.is(close, ")", "]", "}") && --depth === 0) break;
      if (depth === 1 && this.is(close, ",")) parts.push([]);
      else parts[parts.length - 1].push(this.at(close));
    }
    return { open, close, parts: parts.filter((part) => part.length > 0) };
  }

  calls(...names: string[]): Call[] {
    return this.find(...names).flatMap((at) => (this.is(at + 1, "(") ? { at, ...this.groupAt(at + 1) } : []));
  }

  /** Puts `text` in the place of the tokens from `first` to `last`, both included. */
  replace(first: number, last: number, text: string): Splice {
    return { start: this.at(first).start, end: this.at(last).end, text };
  }
}

/** Puts `text` in the place of a stretch of tokens, which must not be empty. */
export const replacing = (part: readonly Token[], text: string): Splice => ({
  start: part[0].start,
  end: part[part.length - 1].end,
  text,
});

/** The text inside the first string of a stretch, if it has one. */
export const stringIn = (part: readonly Token[] = []): string | undefined =>
  part.find(({ isString }) => isString)?.text.slice(1, -1);
