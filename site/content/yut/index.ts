import { HIGHEST_ROLL } from "../../../lib/yut/board.js";
import { describeYut, drawYut } from "../../../lib/yut/drawing.js";
import { yutDefinition } from "../../../lib/yut/index.js";
import { JUDGE, LIMITS, movesOf } from "../../../lib/yut/rules.js";
import type { Content, Picture } from "../content.js";
import { yutAnnotations } from "./annotations.js";
import { lessonVariables } from "./lesson-variables.js";

/** The statement's worked example, which is none of the samples. */
const EXAMPLE = { pieces: JUDGE.pieces, moves: movesOf([5, 2, 4, 3], [1, 1, 2, 2]), wholeGame: true };

const example: Picture = {
  drawing: { en: drawYut({ ...EXAMPLE, lang: "en" }), ko: drawYut({ ...EXAMPLE, lang: "ko" }) },
  description: describeYut(EXAMPLE.moves, EXAMPLE.pieces),
};

export const yutContent: Content = {
  definition: yutDefinition,
  statementVariables: { judge: JUDGE, limits: LIMITS, highestRoll: HIGHEST_ROLL, pictures: { example } },
  lessonVariables,
  elements: ["gaji-yut-routes", "gaji-yut-alias"],
  annotations: yutAnnotations,
};
