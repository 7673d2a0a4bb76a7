import { DESTINATION, FINISH, HIGHEST_ROLL, POINTS, START } from "../../../../lib/yut/board.js";
import { LIMITS } from "../../../../lib/yut/rules.js";
import type { Task, YutRecorder } from "../common/task.js";
import { Bits, Cells, destinationOf, Fixed, fixedValueOf, gainOf, inPoints, moveTo, raised } from "./move.js";

/** About what a roll earns in a well played game. Any multiplier gives a true bound; this one gives a low one. */
const FIRST_MULTIPLIER = 27 * Fixed.Point;

/** The most steps from the start to outer-40, which is by way of the blue arrow on outer-30. */
const LONGEST_ROUTE = 22;

/** For each roll and cell, the move that is valued at its points alone. */
const PLAIN_MOVES = Int32Array.from(DESTINATION.flat(), (to) => moveTo(to, POINTS[to] * Fixed.Point));

/**
 * The Lagrangian relaxation of the rule that each roll moves exactly one piece. Every roll gets a multiplier, and each
 * piece, alone on the board, takes whichever rolls earn it more than their multipliers. A real game uses each roll
 * once, so its total is the sum of all the multipliers plus what the pieces earn above them; and no piece earns more
 * than it would alone. That gives an upper bound for any multipliers.
 * See https://en.wikipedia.org/wiki/Lagrangian_relaxation.
 *
 * A real game may also end early. Its last piece is then said to take the unused rolls, so a piece that finishes may
 * take all the later rolls, for no points. That gains only where their multipliers add up to less than nothing.
 */
export class Relaxation {
  /** No game has more moves than this. */
  turns = 0;
  /** No game's total is above this fixed-point number. */
  bound = 0;
  /** For each turn and cell, the move from there, valued at what a lone piece gains by taking the roll over waiting. */
  readonly reducedMoves = new Int32Array(LIMITS.rolls * Cells.Count);

  private readonly multipliers = new Int32Array(LIMITS.rolls);
  /** What a lone piece on each cell can still earn. One row serves every turn, since moves lead to later cells. */
  private readonly gains = new Int32Array(Cells.Count);

  /** Gives every roll of the task the same multiplier. Nothing of an earlier task is read again. */
  reset(task: Task): void {
    this.turns = longestGame(task);
    for (let turn = 0; turn < this.turns; turn++) this.multipliers[turn] = FIRST_MULTIPLIER;
    this.solveSubproblem(task);
  }

  /** Raises the multiplier of a roll that every piece takes, and lowers that of one which none takes. */
  subgradientStep(task: Task, step: number): void {
    const { turns, reducedMoves, multipliers } = this;
    let laterMultipliers = 0;
    for (let turn = 0; turn < turns; turn++) laterMultipliers += multipliers[turn];
    // The pieces all start alike, so one of them shows what all would take.
    let cell = START;
    let takesRest = false;
    for (let turn = 0; turn < turns; turn++) {
      const reduced = reducedMoves[turn * Cells.Count + cell];
      const takes = fixedValueOf(reduced) > 0;
      laterMultipliers -= multipliers[turn];
      multipliers[turn] += takes || takesRest ? (task.pieces - 1) * step : -step;
      if (!takes) continue;
      cell = destinationOf(reduced);
      takesRest = cell === FINISH && laterMultipliers < 0;
    }
    this.solveSubproblem(task);
  }

  /** The best play of one piece alone, by dynamic programming from the last turn back. */
  private solveSubproblem({ rolls, pieces }: Task): void {
    const { reducedMoves, multipliers, gains } = this;
    for (let cell = 0; cell < Cells.Count; cell++) gains[cell] = 0;
    let laterMultipliers = 0;
    for (let turn = this.turns - 1; turn >= 0; turn--) {
      const multiplier = multipliers[turn];
      const ofTurn = turn * Cells.Count;
      const ofRoll = rolls[turn] * Cells.Count;
      gains[Cells.Finish] = Math.max(0, -laterMultipliers);
      for (let from = 0; from < Cells.Finish; from++) {
        const move = PLAIN_MOVES[ofRoll + from];
        const waiting = gains[from];
        const reduced = raised(move, gains[destinationOf(move)] - waiting - multiplier);
        reducedMoves[ofTurn + from] = reduced;
        gains[from] = waiting + gainOf(reduced);
      }
      reducedMoves[ofTurn + Cells.Finish] = Bits.NoMove;
      laterMultipliers += multiplier;
    }
    this.bound = laterMultipliers + pieces * gains[START];
  }
}

/** A total that no game exceeds, for a stopped strategy that has proved none of its own. */
export function quickBound(task: Task): number {
  const relaxation = new Relaxation();
  relaxation.reset(task);
  return Math.min(inPoints(relaxation.bound), Math.max(...POINTS) * relaxation.turns);
}

/** By this many moves the rolls have carried every piece home, even by the longest route and with steps to spare. */
function longestGame({ rolls, pieces }: Task): number {
  let stepsLeft = (LONGEST_ROUTE + HIGHEST_ROLL) * (pieces - 1) + LONGEST_ROUTE;
  let turns = 0;
  while (turns < rolls.length && stepsLeft >= 0) stepsLeft -= rolls[turns++];
  return turns;
}

const FIRST_STEP = 3 * Fixed.Point;
const LAST_STEP = Fixed.Point / 16;
const MAX_ROUNDS = 500;

/** None for a short game, which is searched sooner than tuned; then more, as fast as the search tree grows. */
function roundsFor(turns: number): number {
  const extra = Math.max(0, turns - 11);
  return Math.min(MAX_ROUNDS, (extra * extra * extra) >> 5);
}

/** The subgradient method, with ever smaller steps. Every bound on the way is a true bound. */
export function tuneMultipliers(relaxation: Relaxation, task: Task, recorder: YutRecorder): void {
  relaxation.reset(task);
  recorder.bound = inPoints(relaxation.bound);
  const rounds = roundsFor(relaxation.turns);
  for (let round = 0; round < rounds; round++) {
    recorder.watchClock();
    relaxation.subgradientStep(task, Math.round(FIRST_STEP * (LAST_STEP / FIRST_STEP) ** (round / rounds)));
    recorder.bound = Math.min(recorder.bound, inPoints(relaxation.bound));
  }
}
