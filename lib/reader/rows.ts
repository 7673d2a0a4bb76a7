import { Refusal } from "../problem.js";
import { notANumber, type Token } from "../text-form.js";
import type { Block, Blocks } from "./blocks.js";
import { type Content, contentOf, isRealWord, type NumberGroup, rowStarts, wordsOf } from "./words.js";

/** Several times the largest puzzle. */
export const MAX_NUMBERS = 20_000;

/** The name of a list that holds one column of a table, as in `a = [1, 3]` and `b = [2, 1]`. */
const COLUMN = /^[ab](_\d+)?$/i;
/** Two separators with no number between them. */
const EMPTY_CELL = /^ ?([,;]) ?\1[,; ]*$|\t *\t/;
/** Dots that stand for numbers left out. After a word they only trail off, and a long line of them is a rule. */
const ELLIPSIS = /(?:^|[^\p{L}.])\.{3,4}(?!\.)|\d[\s,]*(?:\.{5,20}|[-_~]{3,20})[\s,]*\d/u;

/** A line whose words were skipped. Among a case's numbers they would be typos, unless they are a comment. */
export interface SkippedLine {
  line: number;
  isComment: boolean;
}

/** What the text before some data says of it. */
interface Context {
  isComment?: boolean;
  /** Marks for the first number, if that has no name. */
  first?: Partial<Token>;
  /** Default: the current block. */
  into?: Block;
}

export function tooManyNumbers(line: number): Refusal {
  const en = `The text has more than ${MAX_NUMBERS} numbers or labels. Paste one case at a time.`;
  const ko = `숫자나 단어가 ${MAX_NUMBERS}개를 넘습니다. 한 번에 한 케이스씩 붙여 넣어 주세요.`;
  return new Refusal("out-of-range", { en, ko }, { line });
}

function rowsOf(group: NumberGroup, tokens: Token[]): Token[][] {
  const starts = rowStarts(group);
  const rows: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    if (starts.get(at)) token.setOff = true;
    if (at === 0 || starts.has(at)) rows.push([]);
    rows[rows.length - 1].push(token);
  }
  return rows;
}

const isLone = (group?: NumberGroup): boolean => group?.numbers.length === 1 && group.numbers[0].length < 4;

/** Turns the data on each line into rows of tokens, with the names that the text gives them. */
export class RowReader {
  /** The number of the line in hand. */
  line = 0;
  /** The names of a table's columns, once a line has given them. */
  heading: string[] = [];
  readonly skipped: SkippedLine[] = [];
  private numbersRead = 0;

  constructor(
    private readonly blocks: Blocks,
    /** Whether the puzzle has a number of this name. */
    readonly isKnown: (name: string) => boolean,
  ) {}

  skipWords(isComment: boolean): void {
    this.skipped.push({ line: this.line, isComment });
  }

  /** Notes that a number may be missing beside the row read last. */
  markGap(gap: Token["gap"]): void {
    const token = this.blocks.lastRow?.[0];
    if (token) token.gap = gap;
  }

  /** Reads a line that holds nothing but these numbers. */
  readNumbers(numbers: string[]): void {
    const row = this.tokensOf(numbers);
    this.nameByHeading(row);
    this.blocks.addRow(row);
  }

  /** Reads text that may have names, brackets and other words among its numbers. */
  readText(text: string, { isComment = false, first, into = this.blocks.current }: Context): void {
    const content = contentOf(text, this.isKnown);
    const [groups, marks] =
      content.strays.length > 0 ? this.groupsAmongWords(content, text, isComment) : [content.groups, {}];
    for (const [index, group] of groups.entries()) {
      const tokens = this.tokensOf(group.numbers).map((token) => ({ ...token, ...marks }));
      const isNamed = group.names.length > 0;
      const followsLone = isLone(groups[index - 1]);
      if (group.gaps.some((gap) => EMPTY_CELL.test(gap))) tokens[0].gap = "empty-cell";
      this.nameGroup(tokens, group.names, followsLone);
      if (isNamed || index > 0 || /^\s*[([{]/.test(text)) tokens[0].setOff = true;
      if (index === 0 && !isNamed) Object.assign(tokens[0], first);

      // Lone named numbers make one row, as in `a=1, b=2`.
      const lastRow = into.rows.at(-1);
      if (isLone(group) && followsLone && lastRow?.[0].line === this.line) lastRow.push(tokens[0]);
      else this.addGroup(group, tokens, into);
    }
    // On a line of their own, the dots go on from the row above.
    const hasNoWords = content.strays.length === 0 && !isComment;
    if ((groups.length > 0 || hasNoWords) && ELLIPSIS.test(text)) this.markGap("ellipsis");
  }

  /** Gives each number its name, if there is one for each. A name that the puzzle does not know makes it doubtful. */
  nameEach(row: Token[], names: readonly string[]): void {
    const columns = columnsFor(row, names);
    if (row.length !== columns.length) return;
    row[0].setOff = true;
    for (const [at, token] of row.entries()) {
      if (this.isKnown(columns[at])) token.name = columns[at];
      else Object.assign(token, { doubt: "unknown-name", unknownName: columns[at] });
    }
  }

  private nameByHeading(row: Token[]): void {
    // A row that is shorter than its heading has an empty cell.
    if (row.length > 1 && row.length < this.heading.length) row[0].gap = "empty-cell";
    this.nameEach(row, this.heading);
  }

  /** Names a group's numbers by the words before it, or else by the table's heading. */
  private nameGroup(tokens: Token[], words: readonly string[], followsLone: boolean): void {
    const lastWord = words.at(-1);
    if (!lastWord) return this.nameByHeading(tokens);
    // In `int N, int M = …`, every second word is a type.
    const names = words
      .slice(-2 * tokens.length - 1)
      .filter(this.isKnown)
      .slice(-tokens.length);
    if (names.length === tokens.length) this.nameEach(tokens, names);
    else if (tokens.length === 1) this.nameEach(tokens, [lastWord]);
    else if (COLUMN.test(lastWord)) for (const token of tokens) token.name = lastWord;
    // In `N=5 M=1 H=2 1 1`, the last name has only the first number.
    else if (followsLone && /^\w$/.test(lastWord)) tokens[0].name = lastWord;
  }

  private addGroup(group: NumberGroup, tokens: Token[], into: Block): void {
    const { blocks, heading } = this;
    const rows = rowsOf(group, tokens);
    if (rows.length > 1) blocks.awaitNoAnswer();
    // A table may hold a whole list in one of its columns. Then each row here is one column.
    const areColumns = rows.length === heading.length && rows.length < tokens.length && group.names.length === 0;
    for (const [at, row] of rows.entries()) {
      if (areColumns) this.nameEach(row, [heading[at]]);
      blocks.addRow(row, into);
    }
  }

  /**
   * In a text with stray words: the groups that may be data, and the marks for their numbers. It throws if the words
   * look more like a mistyped number than like a sentence.
   */
  private groupsAmongWords(
    { groups, strays }: Content,
    text: string,
    isComment: boolean,
  ): [NumberGroup[], Partial<Token>] {
    const numbers = groups.reduce((count, group) => count + group.numbers.length, 0);
    const words = wordsOf(text).filter(isRealWord).length;
    const isSentence = words >= Math.max(numbers, 1);
    const data = groups.filter((group) => this.mayBeData(group));
    const isOnlyLetters = numbers === 0 && strays.length > 1 && strays.every((word) => /^\p{L}$/u.test(word));
    const isRemark = isSentence || isOnlyLetters || (strays.some(isRealWord) && data.length + words > 1);
    if (!isRemark && (!isComment || numbers > 1)) throw notANumber(strays[0], this.line);
    this.skipWords(isComment || isOnlyLetters || data.length > 0);
    return [data, { wordBeside: strays[0], ...(isSentence && { doubt: "sentence" }) }];
  }

  /** Among words, data is a list of small numbers, ten rolls with no spaces, or a number under a known name. */
  private mayBeData({ numbers, names, atEdge }: NumberGroup): boolean {
    if (numbers.length > 1) return (atEdge || numbers.length > 2) && numbers[0].length < 4;
    return /^[1-5]{10}$/.test(numbers[0]) || this.isKnown(names.at(-1) ?? "");
  }

  private tokensOf(numbers: string[]): Token[] {
    const { line } = this;
    this.numbersRead += numbers.length;
    if (this.numbersRead > MAX_NUMBERS) throw tooManyNumbers(line);
    return numbers.map((text) => ({ value: Number(text), text, line }));
  }
}

/** A wide table's first column may hold row numbers, and have no name. */
const columnsFor = (row: readonly Token[], names: readonly string[]): readonly string[] =>
  names.length > 3 && row.length === names.length + 1 ? ["", ...names] : names;
