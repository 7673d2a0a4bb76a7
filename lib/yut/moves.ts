import { badMoves } from "../moves.js";
import { counted, type Prose } from "../prose.js";
import type { MovesForm, Setup } from "../puzzle.js";
import { CELL_IDS, DESTINATION } from "./board.js";
import { cellName } from "./drawing.js";
import { JUDGE, LIMITS, movesOf, objectionTo, type Position, positionAfter, type Yut, type YutMove } from "./rules.js";

/** The number of pieces, if a valid one is given. The function is what explains an invalid one. */
export function piecesOf({ options }: Pick<Setup<Yut>, "options">): number {
  const pieces = Number(options.pieces);
  return Number.isInteger(pieces) && pieces >= 1 && pieces <= LIMITS.pieces ? pieces : JUDGE.pieces;
}

/** Why `piece` may not take this roll, if it may not. */
export function whyNot(position: Position, piece: number, roll: number): Prose | undefined {
  const from = position[piece - 1];
  const objection = objectionTo(position, from, roll);
  if (!objection) return undefined;
  if (objection === "finished") return { en: `Piece ${piece} has finished.`, ko: `${piece}번 말은 이미 도착했습니다.` };
  const to = DESTINATION[roll][from];
  const [name, other] = [cellName(CELL_IDS[to]), position.indexOf(to) + 1];
  return {
    en: `Piece ${piece} would end on ${name.en}, where piece ${other} stands.`,
    ko: `${piece}번 말이 갈 ${name.ko} 칸에 ${other}번 말이 있습니다.`,
  };
}

const WANTS: Prose = {
  en: "Give the piece that takes each roll, as in “1 1 2 1”.",
  ko: "차례마다 움직일 말의 번호를 “1 1 2 1”처럼 적어 주세요.",
};

/** The piece that takes each roll. A game may be unfinished. */
export const yutMoves: MovesForm<Yut, YutMove> = {
  wants: WANTS,
  build(setup, chosen) {
    const [{ rolls }, pieces] = [setup.puzzle, piecesOf(setup)];
    if (chosen.length > rolls.length) {
      throw badMoves({
        en: `There are ${chosen.length} moves for ${counted(rolls.length, "roll")}.`,
        ko: `주사위 눈은 ${rolls.length}개인데 이동은 ${chosen.length}개입니다.`,
      });
    }
    const stray = chosen.find((piece) => piece < 1 || piece > pieces);
    if (stray !== undefined) {
      const en = `There is no piece ${stray}: they go from 1 to ${pieces}.`;
      throw badMoves({ en, ko: `${stray}번 말은 없습니다. 말 번호는 1~${pieces}입니다.` }, WANTS);
    }
    const moves = movesOf(rolls, chosen);
    for (const [turn, { piece, roll }] of moves.entries()) {
      const objection = whyNot(positionAfter(moves.slice(0, turn), pieces), piece, roll);
      const which = { en: `Move ${turn + 1} is illegal.`, ko: `${turn + 1}번째 이동이 규칙에 어긋납니다.` };
      if (objection) throw badMoves(which, objection);
    }
    return moves;
  },
  print: (moves) => moves.map(({ piece }) => piece).join(" "),
};
