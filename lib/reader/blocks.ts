import type { Token } from "../text-form.js";

/** The numbers between one label and the next, row by row, and the answer that was labelled with them. */
export interface Block {
  rows: Token[][];
  expected?: number;
  /** How sure the label of `expected` was: "Expected" outranks "Output". */
  trust?: number;
}

/** No answer has more digits than this. */
const MAX_ANSWER_DIGITS = 4;

const couldBeAnswer = (row: readonly Token[]): boolean =>
  row.length === 1 && row[0].text.length <= MAX_ANSWER_DIGITS && !row[0].name && row[0].doubt !== "unknown-name";

/** The blocks of a paste, as far as it has been read. */
export class Blocks {
  /** The block that new rows go into. */
  current: Block = { rows: [] };
  private readonly given = [this.current];
  /** Lists under an answer's label. They are the input only if nothing else is, as in a notebook's `Out[3]`. */
  private readonly printed: Block[] = [];
  /** Set after an answer's label with no number: up to `count` lone numbers that follow are answers, not data. */
  private awaited: { count: number; keep(answer: number): void } | undefined;

  get lastRow(): Token[] | undefined {
    return this.current.rows.at(-1);
  }

  /** The block that an answer at this point belongs to: the last one with numbers, if any has them. */
  get answered(): Block {
    return this.current.rows.length > 0 ? this.current : (this.given.at(-2) ?? this.current);
  }

  startNext(): void {
    if (this.current.rows.length === 0) return;
    this.current = { rows: [] };
    this.given.push(this.current);
  }

  startPrinted(): Block {
    const block = { rows: [] };
    this.printed.push(block);
    return block;
  }

  awaitAnswers(count: number, keep: (answer: number) => void): void {
    this.awaited = { count, keep };
  }

  awaitNoAnswer(): void {
    this.awaited = undefined;
  }

  addRow(row: Token[], into = this.current): void {
    if (this.awaited?.count && couldBeAnswer(row)) {
      this.awaited.count--;
      this.awaited.keep(row[0].value);
    } else {
      this.awaitNoAnswer();
      into.rows.push(row);
    }
  }

  /** The blocks that may hold the input. */
  finish(): Block[] {
    const [given, printed] = [this.given, this.printed].map((list) => list.filter(({ rows }) => rows.length > 0));
    for (const { rows } of given) doubtRowNumbers(rows);
    return given.length > 0 ? given : printed;
  }
}

/** If the rows' first numbers count up from 0 or 1, they may be an editor's or a table's row numbers. */
function doubtRowNumbers(rows: Token[][]): void {
  const start = rows[0][0].value;
  if (rows.length < 2 || start > 1 || rows.some((row, at) => row.length < 2 || row[0].value !== start + at)) return;
  for (const [first] of rows) first.doubt ??= "ordinal";
}
