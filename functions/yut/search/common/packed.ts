import { type Cell, FINISH } from "../../../../lib/yut/board.js";
import type { Position } from "../../../../lib/yut/rules.js";

/** A position in one number, six bits a piece. Pieces that are not in the game count as finished. */
export type Packed = number;

const packedOf = (a: Cell, b: Cell, c: Cell, d: Cell): Packed => a | (b << 6) | (c << 12) | (d << 18);

export const pack = (position: Position): Packed =>
  packedOf(position[0], position[1] ?? FINISH, position[2] ?? FINISH, position[3] ?? FINISH);

export const ALL_FINISHED: Packed = packedOf(FINISH, FINISH, FINISH, FINISH);

/** Clears the cells of the pieces in the game, since the start is cell 0. */
export const packedStart = (pieces: number): Packed => ALL_FINISHED & (-1 << (pieces * 6));

/** `piece` counts from 0. */
export const cellAt = (position: Packed, piece: number): Cell => (position >> (piece * 6)) & 63;

export const afterMove = (position: Packed, piece: number, to: Cell): Packed =>
  (position & ~(63 << (piece * 6))) | (to << (piece * 6));

/** The same cells in rising order, so that positions which differ only in which piece is where become equal. */
export function sorted(position: Packed): Packed {
  let a = cellAt(position, 0);
  let b = cellAt(position, 1);
  let c = cellAt(position, 2);
  let d = cellAt(position, 3);
  // A sorting network. Each step swaps by arithmetic, because the processor cannot predict these comparisons.
  let swap = (a ^ b) & ((b - a) >> 31);
  a ^= swap;
  b ^= swap;
  swap = (c ^ d) & ((d - c) >> 31);
  c ^= swap;
  d ^= swap;
  swap = (a ^ c) & ((c - a) >> 31);
  a ^= swap;
  c ^= swap;
  swap = (b ^ d) & ((d - b) >> 31);
  b ^= swap;
  d ^= swap;
  swap = (b ^ c) & ((c - b) >> 31);
  return packedOf(a, b ^ swap, c ^ swap, d);
}
