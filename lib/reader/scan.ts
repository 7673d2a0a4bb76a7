import { Refusal } from "../problem.js";
import { quoted } from "../prose.js";
import type { Token, Vocabulary } from "../text-form.js";
import { readAnswer } from "./answers.js";
import { type Block, Blocks } from "./blocks.js";
import { MAX_NUMBERS, RowReader, type SkippedLine, tooManyNumbers } from "./rows.js";
import {
  hasEmptyOuterCell,
  LIST_MARKER,
  ORDINAL,
  respell,
  SAMPLE_LABEL,
  type Segment,
  segmentsOf,
} from "./segments.js";
import { headingIn, wordsOf } from "./words.js";

/** Most lines are already as the judge wrote them, and need none of the slower patterns. */
const JUDGE_LINE = /^\d{1,3}(?: \d{1,3}){0,99} ?$/;

const MAY_BE_ORDINAL: Partial<Token> = { doubt: "ordinal" };

function optionInText(mention: string, line: number): Refusal {
  const en = `${quoted(mention)} names an option. Remove it from the text, and set it on the page, in the query or in JSON.`;
  const ko = `${quoted(mention)}: 옵션은 입력에서 지우고 페이지나 쿼리, JSON에서 따로 지정해 주세요.`;
  return new Refusal("bad-option", { en, ko }, { line });
}

/** Sorts a paste into blocks of numbers, and the lines whose words were skipped. */
export function scan(lines: readonly string[], vocabulary: Vocabulary): { blocks: Block[]; skipped: SkippedLine[] } {
  const scanner = new Scanner(vocabulary);
  for (const line of lines) scanner.readLine(line);
  return { blocks: scanner.blocks.finish(), skipped: scanner.rows.skipped };
}

/** Splits each line at its labels and comment marks, and hands each part to the reader for its kind. */
class Scanner {
  readonly blocks = new Blocks();
  readonly rows: RowReader;
  private segmentsRead = 0;
  /** Within brackets, a comma at the end of a line only continues a list. */
  private openBrackets = 0;

  constructor(private readonly vocabulary: Vocabulary) {
    this.rows = new RowReader(this.blocks, (name) => vocabulary.names.test(name));
  }

  readLine(line: string): void {
    this.rows.line++;
    if (JUDGE_LINE.test(line)) this.rows.readNumbers(line.trim().split(" "));
    else if (line.trim()) {
      this.readFreeText(respell(line));
      if (this.openBrackets <= 0 && hasEmptyOuterCell(line)) this.rows.markGap("empty-cell");
      this.openBrackets += line.split(/[([{]/).length - line.split(/[)\]}]/).length;
    }
  }

  private readFreeText(text: string): void {
    const { blocks, rows } = this;
    const mention = text.match(this.vocabulary.option);
    if (mention) throw optionInText(mention[0], rows.line);
    const heading = headingIn(text.replace(/^[#/]+/, ""), rows.isKnown);
    if (heading) {
      rows.heading = heading;
      return rows.skipWords(true);
    }
    const item = text.replace(LIST_MARKER, "");
    const isListItem = item !== text;
    // In a list of long items each is a case. Short ones are the rungs or the rolls of one case.
    if (isListItem && wordsOf(item).length > 2 && (blocks.lastRow?.length ?? 0) > 2) blocks.startNext();
    for (const segment of segmentsOf(item)) this.readSegment(segment, isListItem);
  }

  private readSegment(segment: Segment, isListItem: boolean): void {
    const { blocks, rows } = this;
    if (++this.segmentsRead > MAX_NUMBERS) throw tooManyNumbers(rows.line);
    const { opener, label, text } = segment;
    if (opener === "input") return this.readInput(segment);
    if (opener === "answer" || opener === "wrong") return readAnswer(segment, blocks, rows);

    const isComment = opener === "comment";
    const { lastRow } = blocks;
    const followsNumbers = isComment && lastRow?.[0].line === rows.line;
    // In `6 5 5 // H M N`, the names follow their numbers.
    if (followsNumbers) rows.nameEach(lastRow, wordsOf(text).filter(rows.isKnown));
    if (!text) return;
    // The # of `#1 5 1 2` may number a case, and not open a comment.
    const isNumbered = label === "#" && /^(\d| 1( \d){10}$)/.test(text);
    const first = { ...((isListItem || followsNumbers) && { setOff: true }), ...(isNumbered && MAY_BE_ORDINAL) };
    rows.readText(text, { isComment, first });
  }

  /** Reads what follows a label such as "Input" or "Case", which may begin with the case's own number. */
  private readInput({ label, text }: Segment): void {
    this.blocks.startNext();
    this.blocks.awaitNoAnswer();
    const ordinal = text.match(ORDINAL) ?? (SAMPLE_LABEL.test(label) ? text.match(/^\s*\d\d?(?=\s)/) : null);
    // A bare "input" is seldom numbered, so `input 5 1 2` is three rolls.
    const numbered = /^(input|입력)$/i.test(label) ? /^ (1 |[2-4]( \d){10}$)/ : /^\s*\d{1,3}[\s,]/;
    const first = !ordinal && numbered.test(text) ? MAY_BE_ORDINAL : {};
    this.rows.readText(text.slice(ordinal?.[0].length), { first });
  }
}
