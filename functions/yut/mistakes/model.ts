import { upTo } from "../../../lib/numbers.js";
import type { YutTypes } from "../../../lib/yut/api.js";
import { BLUE, CELL_IDS, type Cell, cellOf, FINISH, HIGHEST_ROLL, POINTS, RED, START } from "../../../lib/yut/board.js";
import { allFinished, JUDGE, startingPosition, type Yut, type YutMove } from "../../../lib/yut/rules.js";
import type { Deadline } from "../../common/diagnosis/deadline.js";
import type { Model } from "../../common/diagnosis/mistakes.js";
import { FORTY, NO_SPOT, RIGHT, ROUTES, type Route, type Spot, type YutProgram } from "./program.js";

const CELLS = CELL_IDS.length;
/** The Lagrange multiplier of every roll, as in `fast`. Any value is sound; this one is tight. */
const MULTIPLIER = 26;
/** In place of a destination, for a move that the program never makes. */
const REFUSED = -1;
/** The route of a piece that has ended exactly on the finish, and may burn one more roll. */
const JUST_HOME: Route = 1;
const SHORTCUTS: readonly Cell[] = [...BLUE.values()];

/** By cell; 0 where there is none. */
const BLUE_ARROWS: readonly Cell[] = CELL_IDS.map((_id, cell) => BLUE.get(cell) ?? 0);

const withEntries = (table: readonly number[], entries: Readonly<Record<Cell, number>>): number[] =>
  Object.assign(table.slice(), entries);

/** Tables by roll and cell are flat, since a request may build thousands. */
const indexOf = (roll: number, cell: Cell): number => roll * CELLS + cell;

export interface YutOutcome {
  /** 0 when no game could be completed. */
  output: number;
  moves: YutMove[];
  /** How many moves of the game given as `guide` the search made. */
  followed: number;
}

export interface RunOptions {
  /** The search may stop as soon as it knows that its output is another. */
  expected?: number;
  /** A game to watch for. With one, the search cuts nothing that the program would not. */
  guide?: readonly YutMove[];
}

/** Plays games as a program would. */
export class YutModel implements Model<YutTypes> {
  private readonly program: YutProgram;
  /** By roll and cell: where a move ends, and what it earns. */
  private readonly leadsTo: Cell[] = new Array(indexOf(HIGHEST_ROLL + 1, 0)).fill(FINISH);
  private readonly earns: number[] = new Array(indexOf(HIGHEST_ROLL + 1, 0)).fill(0);
  /** By cell: the roll that ends exactly on the finish, if one does. */
  private readonly stepsHome: number[] = new Array(CELLS).fill(0);
  /** By cell: the route that a piece takes by leaving it, or 0 if it keeps its own. */
  private readonly turnsOnto: Route[] = new Array(CELLS).fill(0);

  constructor(edit: Partial<YutProgram>) {
    this.program = Object.assign({ ...RIGHT }, edit);
    const { jumps, turnsWhenPassing, scoresPassedCells, refusesToFinish } = this.program;
    const red = withEntries(RED, this.program.red);
    const blue = withEntries(BLUE_ARROWS, this.program.blue);
    const points = withEntries(POINTS, this.program.points);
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

  print({ rolls }: Yut, deadline: Deadline, expected?: number): number {
    return this.run(rolls, deadline, { expected }).output;
  }

  /** Where the program ends this move and what it scores, were nothing in the way. */
  outcomeOf({ roll, from }: YutMove): Pick<YutMove, "to" | "points"> {
    const index = indexOf(roll, cellOf(from));
    return { to: CELL_IDS[this.leadsTo[index]] ?? from, points: this.earns[index] };
  }

  /** By turn and cell, the most that a piece alone on the board can gain, less the multipliers of its rolls. */
  private gainsFor(rolls: readonly number[]): number[] {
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

  run(allRolls: readonly number[], deadline: Deadline, { expected, guide }: RunOptions = {}): YutOutcome {
    const { program, leadsTo, earns, turnsOnto, stepsHome } = this;
    const { pieces, onBlocked, onFinished, undoes } = program;
    const rolls = program.rollsDropped > 0 ? allRolls.slice(0, -program.rollsDropped) : allRolls;
    const cells = startingPosition(pieces);
    const routes: Route[] = cells.map(() => 0);
    const marks = new Array<number>(CELLS * ROUTES.length).fill(0);
    const remembered = program.mergesTotals ? new Set<string>() : undefined;
    // Cutting a call short changes nothing only where calls leave nothing behind.
    const gains = undoes && !remembered && !guide ? this.gainsFor(rolls) : undefined;
    const skipsTwins = undoes && onBlocked !== "stop";
    /** For each turn so far: the piece, its two cells and its points. */
    const game: number[] = [];
    let bestGame: number[] = [];
    /** The best total so far, or one less than the expected output. */
    let floor = expected !== undefined && expected > 0 ? expected - 1 : 0;
    let [output, followed] = [0, 0];

    function spotOf(cell: Cell, route: Route): Spot {
      return program.spots[cell]?.[route] ?? (cell === FINISH || cell === START ? NO_SPOT : cell);
    }

    function isBlocked(piece: number, to: Cell): boolean {
      const from = cells[piece];
      const spot = spotOf(to, turnsOnto[from] || routes[piece]);
      if (spot === NO_SPOT || (from === START && !program.checksFromStart)) return false;
      return marks[spot] > (spot === spotOf(from, routes[piece]) && !program.blocksItself ? 1 : 0);
    }

    function greediest(roll: number): number {
      const points = cells.map((from, piece) => {
        const to = leadsTo[indexOf(roll, from)];
        return from === FINISH || to === REFUSED || isBlocked(piece, to) ? -1 : earns[indexOf(roll, from)];
      });
      return points.indexOf(Math.max(...points));
    }

    function isRepeat(turn: number, total: number): boolean {
      if (remembered?.has(`${turn} ${total}`)) return true;
      remembered?.add(`${turn} ${total}`);
      return false;
    }

    function mark(spot: Spot, times: number): void {
      if (spot !== NO_SPOT) marks[spot] += times;
    }

    function play(
      turn: number,
      total: number,
      guided: boolean,
      piece: number,
      to: Cell,
      route: Route,
      points: number,
    ): void {
      const from = cells[piece];
      const fromRoute = routes[piece];
      const stays = from === to && points === 0;
      const taken = stays ? NO_SPOT : spotOf(to, route);
      const left = stays || !program.vacates ? NO_SPOT : spotOf(from, fromRoute);
      game[4 * turn] = piece;
      game[4 * turn + 1] = from;
      game[4 * turn + 2] = to;
      game[4 * turn + 3] = points;
      cells[piece] = to;
      routes[piece] = route;
      mark(taken, 1);
      mark(left, -1);
      search(turn + 1, total + points, guided && guide?.[turn]?.piece === piece + 1 && guide[turn].to === CELL_IDS[to]);
      if (!undoes) return;
      cells[piece] = from;
      routes[piece] = fromRoute;
      mark(taken, -1);
      mark(left, 1);
    }

    function search(turn: number, total: number, guided: boolean): void {
      deadline.tick();
      if (remembered && isRepeat(turn, total)) return;
      if (guided) followed = Math.max(followed, turn);
      // A game longer than the judge's is over once every piece is home.
      const isOver = turn === rolls.length || (rolls.length > JUDGE.rolls && allFinished(cells));
      if ((isOver || program.countsPartialGames) && total > floor) {
        [output, bestGame] = [total, game.slice(0, 4 * turn)];
        floor = expected !== undefined && total > expected ? Infinity : total;
      }
      if (isOver) return;

      const roll = rolls[turn];
      const only = program.greedy ? greediest(roll) : undefined;
      // The bound on this game's total if no piece took this roll. A move adds what it gains to that.
      const later = indexOf(turn + 1, 0);
      let idle = total + MULTIPLIER * (rolls.length - turn - 1);
      for (let piece = 0; gains && piece < pieces; piece++) idle += gains[later + cells[piece]];
      for (let piece = 0; piece < pieces && floor < Infinity; piece++) {
        const from = cells[piece];
        if ((skipsTwins && from === START && cells.indexOf(START) < piece) || piece !== (only ?? piece)) continue;
        const to = leadsTo[indexOf(roll, from)];
        const points = earns[indexOf(roll, from)];
        const isHopeless = gains && to !== REFUSED && idle + points + gains[later + to] - gains[later + from] <= floor;
        const mayBurn = !gains || idle > floor;
        if (isHopeless && onBlocked === "skip" && from !== FINISH) continue;
        if (from === FINISH) {
          const burns = onFinished === "burn" || (onFinished === "burn-once" && routes[piece] === JUST_HOME);
          if (burns && mayBurn) play(turn, total, guided, piece, FINISH, 0, 0);
        } else if (to === REFUSED || isBlocked(piece, to)) {
          if (onBlocked === "stop") return;
          if (onBlocked === "burn" && mayBurn) play(turn, total, guided, piece, from, routes[piece], 0);
        } else if (!isHopeless) {
          const route = to === FINISH ? (stepsHome[from] === roll ? JUST_HOME : 0) : turnsOnto[from] || routes[piece];
          play(turn, total, guided, piece, to, route, points);
        }
      }
    }

    search(0, 0, guide !== undefined);
    const moves = upTo(expected === undefined ? bestGame.length / 4 : 0).map((turn): YutMove => {
      const [piece, from, to, points] = bestGame.slice(4 * turn - 4);
      return { roll: rolls[turn - 1], piece: piece + 1, from: CELL_IDS[from], to: CELL_IDS[to], points };
    });
    return { output, moves, followed };
  }
}
