// Finds the games that score a given list of gains. A move to the finish scores nothing, so it is not in the list.
import { CELL_IDS, type Cell, DESTINATION, FINISH, POINTS } from "../../../lib/yut/board.js";
import { isBlocked, JUDGE, type Position, startingPosition, type YutMove } from "../../../lib/yut/rules.js";

export type Fault = "lands-on-piece" | "skips-roll";

export interface Step {
  move: YutMove;
  fault?: Fault;
}

interface State {
  turn: number;
  /** How many of the gains have been scored. */
  scored: number;
  position: Position;
}

const FIRST: State = { turn: 0, scored: 0, position: startingPosition(JUDGE.pieces) };

const keyOf = ({ turn, scored, position }: State): string => `${turn} ${scored} ${position.toSorted()}`;

function moveOf(roll: number, piece: number, from: Cell, to: Cell, points = POINTS[to]): YutMove {
  return { roll, piece: piece + 1, from: CELL_IDS[from], to: CELL_IDS[to], points };
}

/** Each unfinished piece's move, blocked or not. Of the pieces on one cell, only the first moves. */
const movesFrom = (position: Position, roll: number): Step[] =>
  position.flatMap((from, piece) => {
    if (from === FINISH || position.indexOf(from) < piece) return [];
    const to = DESTINATION[roll][from];
    return { move: moveOf(roll, piece, from, to), fault: isBlocked(position, to) ? "lands-on-piece" : undefined };
  });

/** A roll that is passed over. It is shown as given to a piece that cannot take it, if there is one. */
function skipping(position: Position, roll: number): Step {
  const blocked = position.findIndex((from) => isBlocked(position, DESTINATION[roll][from]));
  const piece = position.includes(FINISH) ? position.indexOf(FINISH) : Math.max(0, blocked);
  return { move: moveOf(roll, piece, position[piece], position[piece], 0), fault: "skips-roll" };
}

const after = ({ turn, scored, position }: State, { piece, to, points }: YutMove): State => ({
  turn: turn + 1,
  scored: scored + Math.sign(points),
  position: position.with(piece - 1, CELL_IDS.indexOf(to)),
});

/** The first of the games with the highest total. */
export function bestGame(rolls: readonly number[]): YutMove[] {
  const known = new Map<string, { total: number; moves: YutMove[] }>();
  function from(state: State): { total: number; moves: YutMove[] } {
    const key = keyOf({ ...state, scored: 0 });
    let best = known.get(key);
    if (best) return best;
    best = { total: state.turn === rolls.length ? 0 : -Infinity, moves: [] };
    for (const { move, fault } of state.turn < rolls.length ? movesFrom(state.position, rolls[state.turn]) : []) {
      const rest = fault ? undefined : from(after(state, move));
      if (rest && move.points + rest.total > best.total)
        best = { total: move.points + rest.total, moves: [move, ...rest.moves] };
    }
    known.set(key, best);
    return best;
  }
  // The pieces were taken as alike, so they are numbered afresh.
  let state = FIRST;
  return from(FIRST).moves.map((move) => {
    const numbered = { ...move, piece: state.position.indexOf(CELL_IDS.indexOf(move.from)) + 1 };
    state = after(state, numbered);
    return numbered;
  });
}

/** The games that get furthest along the gains, when they may commit these faults. They end with their last gain. */
export function gamesScoring(rolls: readonly number[], gains: readonly number[], allowed: readonly Fault[]): Step[][] {
  let furthest = { scored: 0, games: [] as Step[][] };
  function play(state: State, steps: Step[]): void {
    const { turn, scored, position } = state;
    if (scored > furthest.scored) furthest = { scored, games: [] };
    if (scored === furthest.scored && (scored === 0 || steps[turn - 1].move.points > 0)) furthest.games.push(steps);
    if (scored === gains.length) return;
    const mayScoreNothing = rolls.length - turn > gains.length - scored;
    for (const step of [...movesFrom(position, rolls[turn]), skipping(position, rolls[turn])]) {
      const { move, fault } = step;
      const fits = move.points === 0 ? mayScoreNothing : move.points === gains[scored];
      if (fits && (!fault || allowed.includes(fault))) play(after(state, move), [...steps, step]);
    }
  }
  if (gains.length <= rolls.length) play(FIRST, []);
  return furthest.games;
}

export const gainsOf = (moves: readonly YutMove[]): number[] => moves.map(({ points }) => points).filter(Boolean);
