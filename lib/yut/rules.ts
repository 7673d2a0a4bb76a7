import { type Random, sum } from "../numbers.js";
import { CELL_IDS, type Cell, type CellId, cellOf, DESTINATION, FINISH, HIGHEST_ROLL, POINTS, START } from "./board.js";

export interface Yut {
  rolls: readonly number[];
}

export interface YutOptions {
  pieces: number;
}

export interface YutMove {
  roll: number;
  /** Counts from 1. */
  piece: number;
  from: CellId;
  to: CellId;
  points: number;
}

/** Where each piece stands. */
export type Position = readonly Cell[];

export const LIMITS = { rolls: 100, pieces: 4 } as const;
export const JUDGE = { rolls: 10, pieces: 4 } as const;

/** A loop, because `enumerate` asks a million times and `fill` costs more than playing a game. */
export function startingPosition(pieces: number): Cell[] {
  const position = new Array<Cell>(pieces);
  for (let piece = 0; piece < pieces; piece++) position[piece] = START;
  return position;
}

export const allFinished = (position: Position): boolean => position.every((cell) => cell === FINISH);

export const isBlocked = (position: Position, to: Cell): boolean =>
  to !== FINISH && position.some((cell) => cell === to);

/** Why the piece on `from` may not move, if it may not. */
export function objectionTo(position: Position, from: Cell, roll: number): "finished" | "blocked" | undefined {
  if (from === FINISH) return "finished";
  return isBlocked(position, DESTINATION[roll][from]) ? "blocked" : undefined;
}

/** The move on `turn`, when these pieces (counted from 1) are chosen in turn. It does not ask whether any is legal. */
export function moveOn(turn: number, rolls: readonly number[], chosen: readonly number[]): YutMove {
  const roll = rolls[turn];
  const piece = chosen[turn];
  let from = START;
  for (let before = 0; before < turn; before++) if (chosen[before] === piece) from = DESTINATION[rolls[before]][from];
  const to = DESTINATION[roll][from];
  return { roll, piece, from: CELL_IDS[from], to: CELL_IDS[to], points: POINTS[to] };
}

export const movesOf = (rolls: readonly number[], chosen: readonly number[]): YutMove[] =>
  chosen.map((_, turn) => moveOn(turn, rolls, chosen));

export function positionAfter(moves: readonly YutMove[], pieces: number): Position {
  const position = startingPosition(pieces);
  for (const { piece, to } of moves) position[piece - 1] = cellOf(to);
  return position;
}

export const totalOf = (moves: readonly YutMove[]): number => sum(moves.map(({ points }) => points));

export function randomYut(random: Random, length: number): Yut {
  return { rolls: Array.from({ length }, () => random(1, HIGHEST_ROLL)) };
}
