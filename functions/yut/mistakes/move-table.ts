import { BLUE, CELL_IDS, type Cell, FINISH, HIGHEST_ROLL, POINTS, RED, START } from "../../../lib/yut/board.js";
import { FORTY, type Route, type YutProgram } from "./program.js";

const CELLS = CELL_IDS.length;
const SHORTCUTS: readonly Cell[] = [...BLUE.values()];
/** By cell; 0 where there is none. */
const BLUE_ARROWS: readonly Cell[] = CELL_IDS.map((_id, cell) => BLUE.get(cell) ?? 0);

/** In place of a destination, for a move that the program never makes. */
export const REFUSED = -1;
/** The Lagrange multiplier of every roll, as in the `fast` strategy. Any value gives a true bound; this one a low one. */
export const MULTIPLIER = 26;

/** The index into a table by roll (or turn) and cell. The tables are flat, since a request may build thousands. */
export const indexOf = (row: number, cell: Cell): number => row * CELLS + cell;

const withEntries = (table: readonly number[], entries: Readonly<Record<Cell, number>>): number[] =>
  Object.assign(table.slice(), entries);

/** How a program moves a piece that is alone on the board. */
export class MoveTable {
  /** By roll and cell: where a move ends, and what it earns. */
  readonly leadsTo: Cell[] = new Array(indexOf(HIGHEST_ROLL + 1, 0)).fill(FINISH);
  readonly earns: number[] = new Array(indexOf(HIGHEST_ROLL + 1, 0)).fill(0);
  /** By cell: the roll that ends exactly on the finish, if one does. */
  readonly stepsHome: number[] = new Array(CELLS).fill(0);
  /** By cell: the route that a piece takes by leaving it, or 0 if it keeps its own. */
  readonly turnsOnto: Route[] = new Array(CELLS).fill(0);

  constructor(program: YutProgram) {
    const { jumps, turnsWhenPassing, scoresPassedCells, refusesToFinish } = program;
    const red = withEntries(RED, program.red);
    const blue = withEntries(BLUE_ARROWS, program.blue);
    const points = withEntries(POINTS, program.points);
    for (let from = START; from < FINISH; from++) {
      const jumpsFrom = jumps[from];
      let cell = from;
      let passed = 0;
      for (let roll = 1; roll <= HIGHEST_ROLL; roll++) {
        const wasHome = cell === FINISH;
        cell = (roll === 1 || turnsWhenPassing ? blue[cell] : 0) || red[cell];
        if (roll === 1) this.turnsOnto[from] = SHORTCUTS.indexOf(cell) + 1;
        if (cell === FINISH && !wasHome) this.stepsHome[from] = roll;
        const to = jumpsFrom?.[roll] ?? cell;
        passed = (scoresPassedCells ? passed : 0) + points[to];
        const refused =
          refusesToFinish === "from-forty" ? from === FORTY : refusesToFinish === "with-steps-left" && wasHome;
        this.leadsTo[indexOf(roll, from)] = refused ? REFUSED : to;
        this.earns[indexOf(roll, from)] = passed;
      }
    }
  }

  /** By turn and cell, the most that a piece alone on the board can gain, less the multipliers of its rolls. */
  gainsFor(rolls: readonly number[]): number[] {
    const { leadsTo, earns } = this;
    const gains = new Array<number>(indexOf(rolls.length + 1, 0)).fill(0);
    for (let turn = rolls.length - 1; turn >= 0; turn--) {
      const ofRoll = indexOf(rolls[turn], 0);
      const later = indexOf(turn + 1, 0);
      for (let cell = START; cell < FINISH; cell++) {
        const to = leadsTo[ofRoll + cell];
        const taking = to === REFUSED ? 0 : earns[ofRoll + cell] - MULTIPLIER + gains[later + to];
        gains[indexOf(turn, cell)] = Math.max(gains[later + cell], taking);
      }
    }
    return gains;
  }
}
