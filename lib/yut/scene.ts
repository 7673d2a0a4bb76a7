import { counted } from "../prose.js";
import type { BoardDefinition, Scene } from "../puzzle.js";
import { STRATEGIES, SWITCHES } from "./api.js";
import { CELL_IDS } from "./board.js";
import { cellName, describeYut, drawYut } from "./drawing.js";
import { yutFormat } from "./format.js";
import { piecesOf, yutMoves } from "./moves.js";
import { JUDGE, totalOf, type Yut, type YutMove } from "./rules.js";

export type YutScene = Scene<Yut, YutMove>;

/** The moves so far, with the one that is under way. */
export const movesMade = ({ moves, step }: YutScene): readonly YutMove[] => moves.slice(0, Math.ceil(step ?? Infinity));

export const yutBoard: BoardDefinition<Yut, YutMove> = {
  name: "yut",
  title: { en: "Dice yut", ko: "주사위 윷놀이" },
  text: yutFormat,
  moves: yutMoves,
  optionNames: ["pieces"],
  changedRules(scene) {
    const pieces = piecesOf(scene);
    return pieces === JUDGE.pieces ? [] : [{ en: `Only ${counted(pieces, "piece")}`, ko: `말 ${pieces}개만 사용` }];
  },
  strategies: STRATEGIES,
  switches: SWITCHES,
  leastScale: 0,
  draw(scene, lang) {
    const { moves, step, marked, cells = [], allTrails } = scene;
    const fault = marked !== undefined && (step ?? moves.length) === marked + 1 ? moves[marked].to : undefined;
    const faults = CELL_IDS.filter((id) => id === fault || cells.includes(id));
    return drawYut({ pieces: piecesOf(scene), moves, step, wholeGame: allTrails, faults, lang });
  },
  describe: (scene) => describeYut(movesMade(scene), piecesOf(scene)),
  steps: ({ moves }) => moves.length,
  msPerStep: (moves) => (moves > 30 ? 500 : 850),
  stepShowing: (move) => move + 1,
  narrate(scene) {
    const made = movesMade(scene);
    const move = made.at(-1);
    if (!move) return { en: "Every piece is at the start.", ko: "모든 말이 시작 칸에 있습니다." };
    const { roll, piece, points } = move;
    const [from, to, total] = [cellName(move.from), cellName(move.to), totalOf(made)];
    return {
      en: `Turn ${made.length}, roll ${roll}: piece ${piece}, ${from.en} → ${to.en} (+${points}). Total ${total}.`,
      ko: `${made.length}번째 눈 ${roll}: ${piece}번 말, ${from.ko} → ${to.ko} (+${points}). 합계 ${total}점.`,
    };
  },
};
