import { read } from "../../lib/reader/index.js";
import { linesOf } from "../../lib/reader/segments.js";
import { MAX_INPUT_BYTES } from "../../lib/text-form.js";
import type { PuzzlePage } from "./puzzle-page.js";

/** The text reduced to its numbers. A line end on each side lets `includes` match whole lines only. */
function layoutOf(text: string): string {
  const rows = linesOf(text).flatMap((line) => line.match(/\d+/g)?.join(" ") ?? []);
  return `\n${rows.join("\n")}\n`;
}

const UNREADABLE = -1;
export const READABLE = 0;
/** Laid out as the judge would, and within the judge's limits. */
export const CONVINCING = 2;

/** The readers are lenient, so either may accept the other's input. This counts the signs that a text is `page`'s. */
export function evidenceFor({ definition }: PuzzlePage, text: string): number {
  const { puzzle, clean } = read(definition.text, text);
  if (clean === undefined) return UNREADABLE;
  return Number(layoutOf(text).includes(layoutOf(clean))) + Number(!definition.beyondJudge(puzzle));
}

/** The puzzle with the most evidence. The first wins a tie. */
export function likeliestPage(pages: readonly PuzzlePage[], text: string): PuzzlePage {
  const evidence = pages.map((page) => Math.max(READABLE, evidenceFor(page, text)));
  return pages[evidence.indexOf(Math.max(...evidence))];
}

const SOURCE_CODE = [
  /^[ \t]*(#[ \t]*include\b|using (namespace|System)|import [\w.{*]|from \w+ import |package \w)/m,
  /\b(def|function|fun|func|fn|void|int) \w+ ?\(|\bclass \w+ ?[{:]/,
  /\b(input|print|println|printf|scanf|require|readline|readFileSync|console\.log)\(/,
];

export const isSourceCode = (text: string): boolean =>
  SOURCE_CODE.some((pattern) => pattern.test(text.slice(0, MAX_INPUT_BYTES)));
