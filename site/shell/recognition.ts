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
const READABLE = 0;
/** Laid out as the judge would, and within the judge's limits. */
const CONVINCING = 2;

/** The readers are lenient, so either may accept the other's input. This counts the signs that a text is `page`'s. */
function evidenceFor({ definition }: PuzzlePage, text: string): number {
  const { puzzle, clean } = read(definition.text, text);
  if (clean === undefined) return UNREADABLE;
  return Number(layoutOf(text).includes(layoutOf(clean))) + Number(!definition.beyondJudge(puzzle));
}

/** The open puzzle, among all. */
interface Choice {
  page: PuzzlePage;
  pages: readonly PuzzlePage[];
}

const otherWith = ({ page, pages }: Choice, text: string, least: number): PuzzlePage | undefined =>
  pages.find((other) => other !== page && evidenceFor(other, text) >= least);

/** Another puzzle that can read the text. */
export const otherReaderOf = (choice: Choice, text: string): PuzzlePage | undefined =>
  otherWith(choice, text, READABLE);

/** Another puzzle, if the text is convincingly its input and not the open one's. */
export const rivalOf = (choice: Choice, text: string): PuzzlePage | undefined =>
  evidenceFor(choice.page, text) < CONVINCING ? otherWith(choice, text, CONVINCING) : undefined;

/** Another puzzle whose layout the text has, even if it has an error there. */
export const lookalikeOf = ({ page, pages }: Choice, text: string): PuzzlePage | undefined =>
  pages.find((other) => other !== page && other.layout?.test(layoutOf(text)));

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
