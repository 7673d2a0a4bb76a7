import { upTo } from "../../../lib/numbers.js";
import { type Cell, cellOf, FINISH } from "../../../lib/yut/board.js";
import { JUDGE } from "../../../lib/yut/rules.js";
import type { Mistake } from "../../common/diagnosis/mistakes.js";

/** The blue cell that a piece last left: 1, 2 or 3 for 10, 20 or 30, and 0 while it has left none. */
export type Route = number;

export const ROUTES: readonly Route[] = [0, 1, 2, 3];

/** What a program compares to see whether two pieces meet. A right one compares cells. */
export type Spot = number;

/** Where a piece is in nobody's way. */
export const NO_SPOT: Spot = -1;

type ByCell<Value> = Readonly<Record<Cell, Value>>;

/**
 * A backtracking program, as data. Each table holds only the entries in which the program differs from the board.
 *
 * Public links spell out these fields' names and values (see `common/diagnosis/forms.ts`), as in `wrong-points.points.4.9`.
 * Renaming a field or a value breaks the links that people have saved.
 */
export interface YutProgram {
  /** Where each cell's red arrow leads. */
  red: ByCell<Cell>;
  /** Where each blue arrow leads. To leave an arrow out, give the cell that the red one leads to. */
  blue: ByCell<Cell>;
  /** Where a move ends, by cell and then by roll, whatever the arrows say. */
  jumps: ByCell<Readonly<Record<number, Cell>>>;
  turnsWhenPassing: boolean;
  points: ByCell<number>;
  scoresPassedCells: boolean;
  /** The spot that a piece is taken to stand on, by its cell and then its route. */
  spots: ByCell<readonly Spot[]>;
  /** Whether a piece's own spot is in its way. */
  blocksItself: boolean;
  /** Whether a spot is free again once its piece has moved on. */
  vacates: boolean;
  /** Whether a piece that leaves the start can be blocked. */
  checksFromStart: boolean;
  /** With a blocked piece it may `skip` to the next, `burn` the roll (go on with no move made), or `stop` trying pieces. */
  onBlocked: "skip" | "burn" | "stop";
  /** The same for a finished piece. With `burn-once`, only one that ended exactly on the finish burns a roll, and once. */
  onFinished: "skip" | "burn" | "burn-once";
  /** Which moves to the finish it refuses: those from 40, or those with steps to spare. */
  refusesToFinish: "never" | "from-forty" | "with-steps-left";
  /** Whether a game's total counts before its last roll. */
  countsPartialGames: boolean;
  pieces: number;
  /** How many of the last rolls it never plays. */
  rollsDropped: number;
  /** Whether it takes a move back after the recursive call. */
  undoes: boolean;
  /** Whether calls with the same turn and total are made only once. */
  mergesTotals: boolean;
  /** Whether it tries only the move that scores most now. */
  greedy: boolean;
}

export const RIGHT: YutProgram = {
  red: {},
  blue: {},
  jumps: {},
  turnsWhenPassing: false,
  points: {},
  scoresPassedCells: false,
  spots: {},
  blocksItself: false,
  vacates: true,
  checksFromStart: true,
  onBlocked: "skip",
  onFinished: "skip",
  refusesToFinish: "never",
  countsPartialGames: false,
  pieces: JUDGE.pieces,
  rollsDropped: 0,
  undoes: true,
  mergesTotals: false,
  greedy: false,
};

export type YutMistake = Mistake<YutProgram>;

/** Every cell that has a number on it. */
export const NUMBERED_CELLS: readonly Cell[] = upTo(FINISH - 1);

export const FORTY: Cell = cellOf("outer-40");
