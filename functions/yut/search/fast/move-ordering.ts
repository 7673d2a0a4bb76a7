import type { Cell } from "../../../../lib/yut/board.js";
import { LIMITS } from "../../../../lib/yut/rules.js";
import { cellAt, type Packed } from "../common/packed.js";
import type { Counters } from "./counters.js";
import { Bits, Cells, gainOf, type Move, raised } from "./move.js";
import type { Relaxation } from "./relaxation.js";

interface MoveOrdering {
  /** Sorts a position's legal moves, and returns the most promising. */
  rank(turn: number, position: Packed, bound: number): Move;
  /** The other moves in order, from index `4 * turn`. A negative number ends the list. */
  laterMoves: Int32Array;
}

/** A bit for each cell. A shift reads five bits of its count, so the start and the finish, which never block, share bit 0. */
const cellSetOf = (a: Cell, b: Cell, c: Cell, d: Cell): number => ((1 << a) | (1 << b) | (1 << c) | (1 << d)) & ~1;

/** 1 if the move ends on one of the cells, else 0. */
const endsIn = (cells: number, move: Move): number => (cells >> (move >> Bits.Cell)) & 1;

/** -1 if both are the start, else 0. */
const bothAtStart = (one: Cell, other: Cell): number => ((one | other) - 1) >> 31;

/**
 * Values each move at the relaxation's bound after it: the bound before, less what any piece would gain alone from
 * this roll, plus what the piece that takes it does gain.
 *
 * This is the search's inner loop, so the four pieces are written out and every test is done by arithmetic, which the
 * processor cannot mispredict: `move | -1` strikes a move out, and `move | 2` makes it piece 2's.
 */
export function createMoveOrdering({ reducedMoves }: Relaxation, counters: Counters): MoveOrdering {
  const laterMoves = new Int32Array(4 * LIMITS.rolls).fill(-1);

  function rank(turn: number, position: Packed, bound: number): Move {
    const cellA = cellAt(position, 0);
    const cellB = cellAt(position, 1);
    const cellC = cellAt(position, 2);
    const cellD = cellAt(position, 3);
    const ofTurn = turn * Cells.Count;
    let a = reducedMoves[ofTurn + cellA];
    let b = reducedMoves[ofTurn + cellB];
    let c = reducedMoves[ofTurn + cellC];
    let d = reducedMoves[ofTurn + cellD];
    const base = raised(0, bound - gainOf(a) - gainOf(b) - gainOf(c) - gainOf(d));

    const occupied = cellSetOf(cellA, cellB, cellC, cellD);
    const blockedA = endsIn(occupied, a);
    const blockedB = endsIn(occupied, b);
    const blockedC = endsIn(occupied, c);
    const blockedD = endsIn(occupied, d);
    // Pieces leave the start in order: a piece waits while the one before it is there.
    const waitsB = bothAtStart(cellA, cellB);
    const waitsC = bothAtStart(cellB, cellC);
    const waitsD = bothAtStart(cellC, cellD);
    counters.blocked += blockedA + (blockedB & ~waitsB) + (blockedC & ~waitsC) + (blockedD & ~waitsD);
    counters.waiting -= waitsB + waitsC + waitsD;
    a = (base + a) | -blockedA;
    b = (base + b) | 1 | -blockedB | waitsB;
    c = (base + c) | 2 | -blockedC | waitsC;
    d = (base + d) | 3 | -blockedD | waitsD;

    // A sorting network, highest first.
    let swap = (a ^ b) & ((a - b) >> 31);
    a ^= swap;
    b ^= swap;
    swap = (c ^ d) & ((c - d) >> 31);
    c ^= swap;
    d ^= swap;
    swap = (a ^ c) & ((a - c) >> 31);
    a ^= swap;
    c ^= swap;
    swap = (b ^ d) & ((b - d) >> 31);
    b ^= swap;
    d ^= swap;
    swap = (b ^ c) & ((b - c) >> 31);

    const start = 4 * turn;
    laterMoves[start] = b ^ swap;
    laterMoves[start + 1] = c ^ swap;
    laterMoves[start + 2] = d;
    return a;
  }

  return { rank, laterMoves };
}
