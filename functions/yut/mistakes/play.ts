import { joinProse, type Prose } from "../../../lib/prose.js";
import type { YutTypes } from "../../../lib/yut/api.js";
import { CELL_IDS, type CellId, cellOf, DESTINATION, FINISH, POINTS } from "../../../lib/yut/board.js";
import { cellName } from "../../../lib/yut/drawing.js";
import { isBlocked, JUDGE, type Position, positionAfter, type YutMove } from "../../../lib/yut/rules.js";
import type { Deadline } from "../../common/diagnosis/deadline.js";
import type { Change, Demonstration, SolvedCase } from "../../common/diagnosis/mistakes.js";
import { YutModel } from "./model.js";
import type { YutProgram } from "./program.js";

const MAX_CELLS_MARKED = 4;

type Fault = Pick<Demonstration<YutMove>, "kind" | "caption">;

/** What the real rules have against a move, if anything. */
function faultOf({ roll, piece, from, to, points }: YutMove, position: Position): Fault | undefined {
  const illegal = (en: string, ko: string): Fault => ({ kind: "illegal", caption: { en, ko } });
  const standing = position[piece - 1];
  const due = DESTINATION[roll][standing];
  const [start, end, place, goal] = [from, to, CELL_IDS[standing], CELL_IDS[due]].map(cellName);
  if (cellOf(from) !== standing) {
    return illegal(
      `Piece ${piece} is on ${place.en}, but the program moves it from ${start.en}, where an earlier try left it.`,
      `${piece}번 말은 ${place.ko} 칸에 있는데, 앞선 시도에서 옮겨 둔 ${start.ko} 칸에서 출발합니다.`,
    );
  }
  if (standing === FINISH) {
    return illegal(
      `Piece ${piece} has finished, but the program chooses it, and so throws the roll of ${roll} away. Another piece has to take it.`,
      `이미 도착한 ${piece}번 말을 골라 주사위 눈(${roll})을 그냥 버립니다. 다른 말이 움직여야 합니다.`,
    );
  }
  if (from === to && points === 0) {
    return illegal(
      `Piece ${piece} is blocked, and the program lets the roll of ${roll} go by. Another piece has to take it.`,
      `앞이 막힌 ${piece}번 말을 골라 주사위 눈(${roll})을 그냥 버립니다. 다른 말이 움직여야 합니다.`,
    );
  }
  if (cellOf(to) !== due) {
    return illegal(
      `A roll of ${roll} from ${start.en} ends on ${goal.en}, but the program puts piece ${piece} on ${end.en}.`,
      `${start.ko} 칸에서 ${roll}칸 가면 ${goal.ko} 칸인데, ${piece}번 말을 ${end.ko} 칸에 놓습니다.`,
    );
  }
  if (isBlocked(position, due)) {
    const other = position.indexOf(due) + 1;
    return illegal(
      `Piece ${piece} lands on ${end.en}, where piece ${other} already stands.`,
      `${other}번 말이 서 있는 ${end.ko} 칸에 ${piece}번 말이 또 올라갑니다.`,
    );
  }
  if (points === POINTS[due]) return undefined;
  const en = `Ending on ${end.en} scores ${POINTS[due]}, but the program counts ${points}.`;
  return { kind: "miscounted", caption: { en, ko: `${end.ko} 칸은 ${POINTS[due]}점인데 ${points}점으로 셉니다.` } };
}

const atMove = (index: number, text: Prose): Prose =>
  joinProse({ en: `Move ${index + 1}:`, ko: `${index + 1}번째 이동:` }, text);

/** The same game with its pieces numbered in the order that they leave the start, which is how a model plays it. */
function renumbered(moves: readonly YutMove[]): YutMove[] {
  const order = [...new Set(moves.map(({ piece }) => piece))];
  return moves.map((move) => ({ ...move, piece: order.indexOf(move.piece) + 1 }));
}

function missed({ piece, from, to }: YutMove, answer: number, output: number): Prose {
  const [start, end] = [cellName(from), cellName(to)];
  return {
    en: `The best game, worth ${answer}, takes piece ${piece} from ${start.en} to ${end.en}. The program passes this move over, and prints ${output}.`,
    ko: `${answer}점을 얻으려면 ${piece}번 말을 ${start.ko} 칸에서 ${end.ko} 칸으로 옮겨야 합니다. 이 코드는 이 이동을 놓쳐서 ${output}점에 그칩니다.`,
  };
}

/** The cells whose entries an edit changes, if they are few enough to point at. */
function cellsOf({ red, blue, jumps, points, spots }: Partial<YutProgram>): CellId[] | undefined {
  const cells = Object.keys({ ...red, ...blue, ...jumps, ...points, ...spots }).map((cell) => CELL_IDS[Number(cell)]);
  return cells.length > 0 && cells.length <= MAX_CELLS_MARKED ? cells : undefined;
}

/** Too high a total comes from a bad move in the program's own game; too low a one, from a good move it never makes. */
export function demonstrate(
  edit: Partial<YutProgram>,
  change: Change<YutProgram>,
  failed: SolvedCase<YutTypes>,
  deadline: Deadline,
): Demonstration<YutMove> {
  const { rolls } = failed.puzzle;
  const model = new YutModel(edit);
  const { output, moves } = model.run(rolls, deadline);
  const shown = (game: YutMove[], marked: number, { kind, caption }: Fault): Demonstration<YutMove> => ({
    output,
    kind,
    moves: game,
    marked,
    cells: cellsOf(change.edit),
    caption: atMove(marked, caption),
  });
  if (output > failed.answer) {
    for (const [marked, move] of moves.entries()) {
      const fault = faultOf(move, positionAfter(moves.slice(0, marked), JUDGE.pieces));
      if (fault) return shown(moves, marked, fault);
    }
  }
  const best = renumbered(failed.moves);
  for (const [marked, move] of best.entries()) {
    const outcome = model.outcomeOf(move);
    const differs = outcome.to !== move.from && (outcome.to !== move.to || outcome.points < move.points);
    const fault = differs && faultOf({ ...move, ...outcome }, positionAfter(best.slice(0, marked), JUDGE.pieces));
    if (fault) return shown(best, marked, { kind: "missed", caption: fault.caption });
  }
  const marked = Math.min(model.run(rolls, deadline, { guide: best }).followed, best.length - 1);
  return shown(best, marked, { kind: "missed", caption: missed(best[marked], failed.answer, output) });
}
