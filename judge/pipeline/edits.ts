// One-token edits: an integer made one larger or smaller, which also drops a `+ 1` or a `- 1`.
import type { LanguageDefinition } from "../common/language.js";
import { lineAt, matches, type Splice, spliced } from "../common/source.js";

export interface Edit extends Splice {
  line: number;
  /** Whether the compiler may need its value, so that it cannot be switched as the program runs. */
  isConstant: boolean;
}

/** The likeliest first: offsets, then comparisons and first values, and the entries of tables last. */
export function editsOf(source: string, language: LanguageDefinition): Edit[] {
  const code = language.codeOf(source);
  const ranked = matches(code, /(?<![\p{L}\w$.])(0|[1-9]\d{0,3})(?![\w.])/gu).flatMap(({ index: start, 0: digits }) => {
    const end = start + digits.length;
    const before = code.slice(code.lastIndexOf("\n", start) + 1, start);
    const wholeLine = before + code.slice(start).split("\n", 1)[0];
    const isTable = matches(wholeLine, /\d\s*[,:]/g).length > 3;
    const rank = isTable ? 3 : /[\w)\]]\s*[+-]\s*$/.test(before) ? 0 : /[<>=(,]\s*-?$/.test(before) ? 1 : 2;
    if (language.uneditedAfter?.test(before)) return [];
    const isConstant = language.editSwitch?.constantLine.test(wholeLine) ?? false;
    const site = { start, end, line: lineAt(code, start), isConstant, rank };
    return [-1, 1]
      .map((step) => Number(digits) + step)
      .map((value) => ({ ...site, text: value < 0 ? "(-1)" : `${value}` }));
  });
  return ranked.toSorted((one, other) => one.rank - other.rank).map(({ rank: _rank, ...edit }) => edit);
}

/** One source that holds all the edits, so that it is compiled once. A run sets `variable` to an edit's index. */
export function withSwitches(source: string, edits: readonly Edit[], variable: string): string {
  const sites = new Map<number, Splice>();
  for (const [index, { start, end, text }] of edits.entries()) {
    const otherwise = sites.get(start)?.text ?? source.slice(start, end);
    sites.set(start, { start, end, text: `(${variable} == ${index} ? ${text} : ${otherwise})` });
  }
  return spliced(source, [...sites.values()]);
}
