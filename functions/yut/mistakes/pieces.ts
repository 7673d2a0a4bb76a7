import { CELL_IDS, type Cell, FINISH, START } from "../../../lib/yut/board.js";
import { startingPosition } from "../../../lib/yut/rules.js";
import type { MoveTable } from "./move-table.js";
import { NO_SPOT, ROUTES, type Route, type Spot, type YutProgram } from "./program.js";

/** Where the pieces stand, and which spots a program believes to be taken. */
export class Pieces {
  readonly cells: Cell[];
  readonly routes: Route[];
  /** By spot: how many pieces the program has marked there. */
  private readonly marks = new Array<number>(CELL_IDS.length * ROUTES.length).fill(0);

  constructor(
    private readonly program: YutProgram,
    private readonly table: MoveTable,
  ) {
    this.cells = startingPosition(program.pieces);
    this.routes = this.cells.map(() => 0);
  }

  spotOf(cell: Cell, route: Route): Spot {
    return this.program.spots[cell]?.[route] ?? (cell === FINISH || cell === START ? NO_SPOT : cell);
  }

  /** The route that a piece is on once it has left its cell. */
  routeOnward(piece: number): Route {
    return this.table.turnsOnto[this.cells[piece]] || this.routes[piece];
  }

  isBlocked(piece: number, to: Cell): boolean {
    const { checksFromStart, blocksItself } = this.program;
    const from = this.cells[piece];
    const spot = this.spotOf(to, this.routeOnward(piece));
    if (spot === NO_SPOT || (from === START && !checksFromStart)) return false;
    const ownMarks = spot === this.spotOf(from, this.routes[piece]) && !blocksItself ? 1 : 0;
    return this.marks[spot] > ownMarks;
  }

  /** Puts a piece on a cell, marks the spot `taken`, and unmarks the spot `left`. */
  place(piece: number, cell: Cell, route: Route, taken: Spot, left: Spot): void {
    this.cells[piece] = cell;
    this.routes[piece] = route;
    if (taken !== NO_SPOT) this.marks[taken]++;
    if (left !== NO_SPOT) this.marks[left]--;
  }
}
