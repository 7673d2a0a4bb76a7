import { SWITCHES_OF } from "../../lib/yut/api.js";
import { cellName } from "../../lib/yut/drawing.js";
import { yutGlossary } from "../../lib/yut/glossary.js";
import { yutDefinition } from "../../lib/yut/index.js";
import type { YutMove } from "../../lib/yut/rules.js";
import type { SearchWords } from "../elements/search/search-element.js";

export const yutWords: SearchWords<YutMove> = {
  ...yutGlossary,
  definition: yutDefinition,
  switchesOf: SWITCHES_OF,
  showcase: "symmetry",
  badge: ({ piece }) => `${piece}`,
  tell({ roll, piece, from, to, points }) {
    const [start, end] = [cellName(from), cellName(to)];
    return {
      en: `Piece ${piece} takes the roll of ${roll}: ${start.en} → ${end.en} (+${points}).`,
      ko: `${piece}번 말이 ${roll}칸 갑니다: ${start.ko} → ${end.ko} (+${points}).`,
    };
  },
  solution: {
    en: "The game is complete, and its total is compared with the best.",
    ko: "게임이 끝났으니 합계를 최고 점수와 비교합니다.",
  },
};
