// Finding and changing things in a program's text, without a parser and without moving a line.

/** Patterns for `blanking` that most languages share. */
export const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
export const QUOTED = /"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'/;
export const TRIPLE_QUOTED = /"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}/;

export const blanked = (text: string): string => text.replace(/[^\n]/g, " ");

/** Makes a language's `codeOf` from the patterns of its comments and its strings. */
export function blanking(...patterns: RegExp[]): (source: string) => string {
  const notCode = new RegExp(patterns.map(({ source }) => source).join("|"), "gm");
  return (source) =>
    source.replace(notCode, (text) => (/^["'`]/.test(text) ? `"${blanked(text.slice(1, -1))}"` : blanked(text)));
}

/** The offset of the bracket that closes the one at `open`, or the end of the code. */
export function closing(code: string, open: number): number {
  let depth = 0;
  for (let at = open; at < code.length; at++) {
    if ("([{".includes(code[at])) depth++;
    else if (")]}".includes(code[at]) && --depth === 0) return at;
  }
  return code.length;
}

export const lineAt = (source: string, offset: number): number => source.slice(0, offset).split("\n").length;

/** Puts `text` in the place of the source from `start` up to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });

/** New lines within a replaced stretch are kept, so that no line moves. A splice inside another is dropped. */
export function spliced(source: string, splices: readonly Splice[]): string {
  let [result, done] = ["", 0];
  for (const { start, end, text } of splices.toSorted((one, other) => one.start - other.start)) {
    if (start < done) continue;
    result += source.slice(done, start) + text + source.slice(start, end).replace(/[^\n]/g, "");
    done = end;
  }
  return result + source.slice(done);
}

export const matches = (code: string, pattern: RegExp): RegExpExecArray[] => [...code.matchAll(pattern)];
