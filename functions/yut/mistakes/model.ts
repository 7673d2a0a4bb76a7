import { upTo } from "../../../lib/numbers.js";
import type { YutTypes } from "../../../lib/yut/api.js";
import { CELL_IDS, type Cell, cellOf, FINISH, START } from "../../../lib/yut/board.js";
import { allFinished, JUDGE, type Yut, type YutMove } from "../../../lib/yut/rules.js";
import type { Deadline } from "../../common/diagnosis/deadline.js";
import type { Model } from "../../common/diagnosis/mistakes.js";
import { indexOf, MoveTable, MULTIPLIER, REFUSED } from "./move-table.js";
import { Pieces } from "./pieces.js";
import { NO_SPOT, RIGHT, type Route, type YutProgram } from "./program.js";

/** The route of a piece that has ended exactly on the finish. Some programs let such a piece waste one more roll. */
const JUST_HOME: Route = 1;

interface YutOutcome {
  /** 0 when no game could be completed. */
  output: number;
  moves: YutMove[];
  /** How many of the first moves of `guide` the search made. */
  followed: number;
}

interface Watch {
  /** The search stops as soon as it knows that its output is not this one. */
  expected?: number;
  /** A game to look for among those that the program plays. The search then takes no short cut. */
  guide?: readonly YutMove[];
}

/** Plays games as a program would. */
export class YutModel implements Model<YutTypes> {
  private readonly program: YutProgram;
  private readonly table: MoveTable;

  constructor(edit: Partial<YutProgram>) {
    this.program = Object.assign({ ...RIGHT }, edit);
    this.table = new MoveTable(this.program);
  }

  print({ rolls }: Yut, deadline: Deadline, expected?: number): number {
    return this.search(rolls, deadline, { expected }).output;
  }

  run(rolls: readonly number[], deadline: Deadline, watch: Watch = {}): YutOutcome {
    const search = this.search(rolls, deadline, watch);
    return { output: search.output, moves: search.bestMoves(), followed: search.followed };
  }

  /** Where the program ends this move and what it scores, were nothing in the way. */
  outcomeOf({ roll, from }: YutMove): Pick<YutMove, "to" | "points"> {
    const index = indexOf(roll, cellOf(from));
    return { to: CELL_IDS[this.table.leadsTo[index]] ?? from, points: this.table.earns[index] };
  }

  private search(allRolls: readonly number[], deadline: Deadline, watch: Watch): GameSearch {
    const { program, table } = this;
    const rolls = program.rollsDropped > 0 ? allRolls.slice(0, -program.rollsDropped) : allRolls;
    const search = new GameSearch(program, table, rolls, deadline, watch);
    search.visit(0, 0, watch.guide !== undefined);
    return search;
  }
}

/** A program's backtracking over one list of rolls, less the branches that cannot change what it prints. */
class GameSearch {
  output = 0;
  followed = 0;

  private readonly pieces: Pieces;
  /** For each turn so far, four numbers: the piece, its two cells and its points. */
  private readonly game: number[] = [];
  private bestGame: number[] = [];
  /** Only a total above this matters. Infinity ends the search. */
  private toBeat: number;
  /** The turns and totals met so far, for a program that makes each such call only once. */
  private readonly calls: Set<string> | undefined;
  /** The table behind the upper bound. Absent where a call has lasting effects, and so may not be cut. */
  private readonly gains: number[] | undefined;

  constructor(
    private readonly program: YutProgram,
    private readonly table: MoveTable,
    private readonly rolls: readonly number[],
    private readonly deadline: Deadline,
    private readonly watch: Watch,
  ) {
    this.pieces = new Pieces(program, table);
    this.toBeat = Math.max(0, (watch.expected ?? 0) - 1);
    this.calls = program.mergesTotals ? new Set() : undefined;
    this.gains = program.undoes && !this.calls && !watch.guide ? table.gainsFor(rolls) : undefined;
  }

  /** One call of the program's recursive function. `guided` says that every move so far is the guide's. */
  visit(turn: number, total: number, guided: boolean): void {
    const { rolls } = this;
    this.deadline.tick();
    if (this.isRepeat(turn, total)) return;
    if (guided) this.followed = Math.max(this.followed, turn);
    // A game longer than the judge's is over once every piece is home.
    const isOver = turn === rolls.length || (rolls.length > JUDGE.rolls && allFinished(this.pieces.cells));
    if ((isOver || this.program.countsPartialGames) && total > this.toBeat) this.keepGame(turn, total);
    if (!isOver) this.tryEachPiece(turn, total, guided);
  }

  bestMoves(): YutMove[] {
    return upTo(this.bestGame.length / 4).map((turn) => {
      const [piece, from, to, points] = this.bestGame.slice(4 * turn - 4);
      return { roll: this.rolls[turn - 1], piece: piece + 1, from: CELL_IDS[from], to: CELL_IDS[to], points };
    });
  }

  private isRepeat(turn: number, total: number): boolean {
    if (this.calls?.has(`${turn} ${total}`)) return true;
    this.calls?.add(`${turn} ${total}`);
    return false;
  }

  private keepGame(turns: number, total: number): void {
    this.output = total;
    this.bestGame = this.game.slice(0, 4 * turns);
    this.toBeat = total > (this.watch.expected ?? Infinity) ? Infinity : total;
  }

  private tryEachPiece(turn: number, total: number, guided: boolean): void {
    const { program, table, pieces, gains } = this;
    const { cells, routes } = pieces;
    const { onBlocked, onFinished } = program;
    const roll = this.rolls[turn];
    const only = program.greedy ? this.greediestPiece(roll) : undefined;
    // The pieces at the start are alike, unless trying one of them changes what happens to the next.
    const skipsTwins = program.undoes && onBlocked !== "stop";
    const later = indexOf(turn + 1, 0);
    const idle = this.boundIfNoneMoves(turn, total);

    for (let piece = 0; piece < cells.length && this.toBeat < Infinity; piece++) {
      const from = cells[piece];
      if ((skipsTwins && from === START && cells.indexOf(START) < piece) || piece !== (only ?? piece)) continue;
      const to = table.leadsTo[indexOf(roll, from)];
      const points = table.earns[indexOf(roll, from)];
      const isHopeless =
        gains && to !== REFUSED && idle + points + gains[later + to] - gains[later + from] <= this.toBeat;
      const mayBurn = !gains || idle > this.toBeat;
      if (isHopeless && onBlocked === "skip" && from !== FINISH) continue;
      if (from === FINISH) {
        const burns = onFinished === "burn" || (onFinished === "burn-once" && routes[piece] === JUST_HOME);
        if (burns && mayBurn) this.play(turn, total, guided, piece, FINISH, 0, 0);
      } else if (to === REFUSED || pieces.isBlocked(piece, to)) {
        if (onBlocked === "stop") return;
        if (onBlocked === "burn" && mayBurn) this.play(turn, total, guided, piece, from, routes[piece], 0);
      } else if (!isHopeless) {
        const route = to !== FINISH ? pieces.routeOnward(piece) : table.stepsHome[from] === roll ? JUST_HOME : 0;
        this.play(turn, total, guided, piece, to, route, points);
      }
    }
  }

  /** The upper bound on the game's total if no piece took this turn's roll. A move adds what it gains to that. */
  private boundIfNoneMoves(turn: number, total: number): number {
    const { gains } = this;
    const { cells } = this.pieces;
    let bound = total + MULTIPLIER * (this.rolls.length - turn - 1);
    for (let piece = 0; gains && piece < cells.length; piece++) bound += gains[indexOf(turn + 1, cells[piece])];
    return bound;
  }

  private greediestPiece(roll: number): number {
    const { pieces, table } = this;
    const points = pieces.cells.map((from, piece) => {
      const to = table.leadsTo[indexOf(roll, from)];
      return from === FINISH || to === REFUSED || pieces.isBlocked(piece, to) ? -1 : table.earns[indexOf(roll, from)];
    });
    return points.indexOf(Math.max(...points));
  }

  /** Makes a move, searches on from there, and takes the move back if the program does. */
  private play(
    turn: number,
    total: number,
    guided: boolean,
    piece: number,
    to: Cell,
    route: Route,
    points: number,
  ): void {
    const { program, pieces, game } = this;
    const from = pieces.cells[piece];
    const fromRoute = pieces.routes[piece];
    const stays = from === to && points === 0;
    const taken = stays ? NO_SPOT : pieces.spotOf(to, route);
    const left = stays || !program.vacates ? NO_SPOT : pieces.spotOf(from, fromRoute);
    game[4 * turn] = piece;
    game[4 * turn + 1] = from;
    game[4 * turn + 2] = to;
    game[4 * turn + 3] = points;
    const guideMove = guided ? this.watch.guide?.[turn] : undefined;

    pieces.place(piece, to, route, taken, left);
    this.visit(turn + 1, total + points, guideMove?.piece === piece + 1 && guideMove.to === CELL_IDS[to]);
    if (program.undoes) pieces.place(piece, from, fromRoute, left, taken);
  }
}
