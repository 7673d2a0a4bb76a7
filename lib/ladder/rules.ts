import { type Random, shuffled, upTo } from "../numbers.js";

/** Joins lines `column` and `column + 1`. Rows and columns count from 1. */
export type Rung = readonly [row: number, column: number];

export interface Ladder {
  lines: number;
  rows: number;
  rungs: readonly Rung[];
}

export interface LadderOptions {
  /** The most rungs that may be added. */
  maxAdded: number | "any";
  /** The line on which each token must end; its own when absent. */
  target?: readonly number[];
}

export const LIMITS = { minLines: 2, lines: 20, rows: 150, rungs: 1500 } as const;
export const JUDGE = { lines: 10, rows: 30, maxAdded: 3 } as const;

export const sameRung = (one: Rung, other: Rung): boolean => one[0] === other[0] && one[1] === other[1];

/** The rung that is in the way of `slot`: one in the slot itself, or one that would share a line with it. */
export function obstacleTo([row, column]: Rung, rungs: readonly Rung[]): Rung | undefined {
  return rungs.find((rung) => rung[0] === row && Math.abs(rung[1] - column) <= 1);
}

export const inReadingOrder = (rungs: readonly Rung[]): Rung[] =>
  [...rungs].sort((one, other) => one[0] - other[0] || one[1] - other[1]);

const allSlots = ({ lines, rows }: Pick<Ladder, "lines" | "rows">): Rung[] =>
  upTo(rows).flatMap((row) => upTo(lines - 1).map((column): Rung => [row, column]));

export const withRungs = (ladder: Ladder, added: readonly Rung[]): Ladder => ({
  ...ladder,
  rungs: [...ladder.rungs, ...added],
});

/** For each token, the line on which it is: at the top, and then below each row. */
export function routesOf({ lines, rows, rungs }: Ladder): number[][] {
  const tokenOn = upTo(lines);
  const routes = tokenOn.map((line) => [line]);
  const ordered = inReadingOrder(rungs);
  for (let row = 1, next = 0; row <= rows; row++) {
    for (; ordered[next]?.[0] === row; next++) {
      const column = ordered[next][1];
      [tokenOn[column - 1], tokenOn[column]] = [tokenOn[column], tokenOn[column - 1]];
    }
    for (const [index, token] of tokenOn.entries()) routes[token - 1].push(index + 1);
  }
  return routes;
}

/** The line on which each token ends. */
export const endsOf = (ladder: Ladder): number[] => routesOf(ladder).map((route) => route[ladder.rows]);

/** The tokens that do not end on their target. */
export function misplacedTokens(ladder: Ladder, target: readonly number[] = upTo(ladder.lines)): number[] {
  const ends = endsOf(ladder);
  return upTo(ladder.lines).filter((token) => ends[token - 1] !== target[token - 1]);
}

/** Whether `target` sends the tokens of `lines` lines to one line each. */
export const isTarget = (target: readonly number[], lines: number): boolean =>
  target.length === lines && upTo(lines).every((line) => target.includes(line));

/** A board with `count` rungs, or as many as happened to fit. */
export function randomLadder(random: Random, lines: number, rows: number, count: number): Ladder {
  const rungs: Rung[] = [];
  for (const slot of shuffled(allSlots({ lines, rows }), random)) {
    if (rungs.length < count && !obstacleTo(slot, rungs)) rungs.push(slot);
  }
  return { lines, rows, rungs: inReadingOrder(rungs) };
}

/** The board with `rung` on it, and without whatever was in its way. */
export const forcingIn = <Board extends Ladder>(board: Board, rung: Rung): Board => ({
  ...board,
  rungs: inReadingOrder([...board.rungs.filter((other) => !obstacleTo(rung, [other])), rung]),
});
