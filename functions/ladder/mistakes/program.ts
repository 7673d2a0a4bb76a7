import { JUDGE, type Ladder, obstacleTo, type Rung, sameRung } from "../../../lib/ladder/rules.js";
import type { Prose } from "../../../lib/prose.js";
import type { Mistake } from "../../common/diagnosis/mistakes.js";

/** Which of the rows, or of the columns, a loop covers. */
type Span = "all" | "but-first" | "but-last" | "first-ten" | "first-n";

/** The columns, counted from a slot's own, in which a rung in the same row is taken to be in the way. */
type Reach = "both" | "left" | "right" | "neither" | "two-left" | "two-right" | "two";

const OFFSETS: Record<Reach, readonly number[]> = {
  both: [-1, 1],
  left: [-1],
  right: [1],
  neither: [],
  "two-left": [-2, -1, 1],
  "two-right": [-1, 1, 2],
  two: [-2, -1, 1, 2],
};

/**
 * A backtracking program, as data.
 *
 * Public links spell out these fields' names and values (see `common/diagnosis/forms.ts`), as in `ID.byColumns.true`.
 * Renaming a field or a value breaks the links that people have saved.
 */
export interface LadderProgram {
  /** Whether it takes N for the rows and H for the lines. */
  swapsSizes: boolean;
  /** Whether it works on a board with an empty row below the last. */
  extraRow: boolean;

  /** The slots that it tries. */
  rows: Span;
  columns: Span;
  /** A program that lists its slots first may lose the last that has no given rung, or the last that touches none. */
  skips: "none" | "first" | "last" | "last-empty" | "last-clear";
  /** Whether it checks a given board on which no slot is left to try. */
  checksFullBoard: boolean;

  byColumns: boolean;
  backwards: boolean;
  /**
   * Where it goes on after adding a rung, in the outer loop's terms: `next-slot`, or `next-line`, which is the next row
   * when it searches by rows. A number means that every later line starts that far on from the rung's place in its own.
   */
  resumes: "next-slot" | "next-line" | -1 | 0 | 1 | 2;

  /** Which neighbours it takes to be in the way of a slot: among the given rungs, and among those that it has added. */
  givenReach: Reach;
  addedReach: Reach;
  /** Whether it refuses neighbouring columns in other rows too: to the right of the last rung, beside it, or beside any. */
  ignoresRows: "never" | "right-of-last" | "beside-last" | "beside-any";
  /** Whether undoing a rung frees the slots beside it, whatever else blocks them. */
  undoFreesNeighbours: boolean;
  /** Whether it stores a rung as a mark on both lines, so that two rungs with one column between them look like three. */
  marksBothEnds: boolean;

  /** The fewest and the most rungs that it tries. */
  least: number;
  cap: number | "m";
  /** `rising` tries each count in turn. The others make one search, and print the first or the last solution met. */
  keeps: "rising" | "first" | "last";
  /** Whether it adds no more once the odd columns outnumber the rungs left under the cap, or under the present count. */
  prunesOddColumns: "never" | "by-cap" | "by-count";

  /** The check: whether it traces the tokens, over which rows, and how many of the last it leaves out. */
  traces: boolean;
  tracedRows: Span;
  /** Whether its check, which swaps tokens slot by slot, takes H for the number of lines. */
  tracesToH: boolean;
  tokensLeftOut: number;
  wantsEvenColumns: boolean;

  /** An answer given without searching: the odd columns, -1 for too many of those, or 1 when M is 1. */
  shortcut: "none" | "count-odd" | "reject-odd" | "one-rung";
  /** What it prints when it finds nothing. */
  none: number;
}

export const RIGHT: LadderProgram = {
  swapsSizes: false,
  extraRow: false,
  rows: "all",
  columns: "all",
  skips: "none",
  checksFullBoard: true,
  byColumns: false,
  backwards: false,
  resumes: "next-slot",
  givenReach: "both",
  addedReach: "both",
  ignoresRows: "never",
  undoFreesNeighbours: false,
  marksBothEnds: false,
  least: 0,
  cap: JUDGE.maxAdded,
  keeps: "rising",
  prunesOddColumns: "never",
  traces: true,
  tracedRows: "all",
  tracesToH: false,
  tokensLeftOut: 0,
  wantsEvenColumns: false,
  shortcut: "none",
  none: -1,
};

export interface LadderMistake extends Mistake<LadderProgram> {
  /** What goes wrong on the board, in a sentence that ends the caption. */
  caption: Prose;
}

/** Whether a loop over 1 to `last` reaches `index`, on a board of so many lines. */
function covers(span: Span, index: number, last: number, lines: number): boolean {
  const end = span === "first-ten" ? JUDGE.lines : span === "first-n" ? lines : span === "but-last" ? last - 1 : last;
  return index >= (span === "but-first" ? 2 : 1) && index <= Math.min(end, last);
}

/** A ladder as a program sees it. */
export class Grid {
  readonly lines: number;
  readonly rows: number;
  /** Only these first tokens are checked, and no rung is added to the right of them. */
  readonly tokens: number;
  /** For each row, bit c is the given rung in column c. */
  readonly given: number[];
  /** The one slot that the program never tries, if there is one. */
  readonly skipped: Rung | undefined;

  constructor(
    private readonly program: LadderProgram,
    private readonly ladder: Ladder,
  ) {
    const [lines, rows] = program.swapsSizes ? [ladder.rows, ladder.lines] : [ladder.lines, ladder.rows];
    // With N and H swapped there may be 150 lines. More than two empty ones change no answer, and would overflow a row's bits.
    this.tokens = Math.min(lines, ladder.lines + 2);
    this.lines = Math.max(this.tokens, ladder.lines);
    this.rows = rows + Number(program.extraRow);
    this.given = new Array(this.rows + 1).fill(0);
    for (const [row, column] of ladder.rungs) if (this.isTraced(row, column)) this.given[row] |= 1 << column;
    this.skipped = program.skips === "none" ? undefined : program.skips === "first" ? [1, 1] : this.lastListed();
  }

  private lastListed(): Rung | undefined {
    const { skips } = this.program;
    const { rungs } = this.ladder;
    for (let row = this.rows; row >= 1; row--) {
      for (let column = this.tokens - 1; column >= 1; column--) {
        const slot: Rung = [row, column];
        const isTaken = skips === "last-clear" ? obstacleTo(slot, rungs) : rungs.some((rung) => sameRung(rung, slot));
        if (skips === "last" || !isTaken) return slot;
      }
    }
    return undefined;
  }

  private isTraced(row: number, column: number): boolean {
    const { program, ladder } = this;
    return covers(program.tracedRows, row, this.rows, ladder.lines) && !(program.tracesToH && column >= ladder.rows);
  }

  has(row: number, column: number): boolean {
    return column >= 1 && ((this.given[row] >> column) & 1) === 1;
  }

  /** Whether the program tries this slot while it looks for `count` rungs, as far as the given rungs decide. */
  tries(row: number, column: number, count: number): boolean {
    const { program, rows, tokens } = this;
    if (
      !this.isTraced(row, column) ||
      !covers(program.rows, row, rows, this.ladder.lines) ||
      !covers(program.columns, column, tokens - 1, tokens)
    )
      return false;
    if (this.skipped?.[0] === row && this.skipped[1] === column) return false;
    if (this.has(row, column)) return false;
    if (!program.undoFreesNeighbours) return this.isClear(row, column);
    // Undoing a rung frees the slot on its right at once, and the one on its left in time for the next count.
    return this.isClear(row, column) || this.isClear(row, column - 1) || (count > 1 && this.isClear(row, column + 1));
  }

  private isClear(row: number, column: number): boolean {
    if (column < 1 || column >= this.tokens || this.has(row, column)) return false;
    return !OFFSETS[this.program.givenReach].some((offset) => this.has(row, column + offset));
  }
}

/** Whether the program tries `slot` after adding these rungs. They come before it in its order of search. */
export function mayFollow(
  { byColumns, resumes, addedReach, ignoresRows }: LadderProgram,
  added: readonly Rung[],
  slot: Rung,
): boolean {
  const last = added.at(-1);
  if (!last) return true;
  const [outer, inner] = byColumns ? [1, 0] : [0, 1];
  if (
    resumes === "next-line"
      ? slot[outer] === last[outer]
      : resumes !== "next-slot" && slot[inner] < last[inner] + resumes
  )
    return false;
  if (ignoresRows === "right-of-last" && slot[1] === last[1] + 1) return false;
  if (ignoresRows === "beside-last" && Math.abs(slot[1] - last[1]) === 1) return false;
  return !added.some(
    ([row, column]) =>
      (row === slot[0] || ignoresRows === "beside-any") && OFFSETS[addedReach].includes(column - slot[1]),
  );
}

/** How many columns hold an odd number of these rungs. */
export function oddColumnsOf(rungs: readonly Rung[]): number {
  const odd = new Set<number>();
  for (const [, column] of rungs) if (!odd.delete(column)) odd.add(column);
  return odd.size;
}

/** Whether the program adds no more rungs, with so many odd columns, while it looks for `count` rungs. */
export function givesUp(
  { prunesOddColumns }: LadderProgram,
  oddColumns: number,
  added: number,
  count: number,
): boolean {
  return prunesOddColumns !== "never" && oddColumns > (prunesOddColumns === "by-cap" ? JUDGE.maxAdded : count) - added;
}
