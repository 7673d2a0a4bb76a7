import { describeLadder, drawLadder } from "../../../lib/ladder/drawing.js";
import { ladderDefinition } from "../../../lib/ladder/index.js";
import { JUDGE, type Ladder, LIMITS, type Rung } from "../../../lib/ladder/rules.js";
import type { Content, Picture } from "../content.js";
import { ladderAnnotations } from "./annotations.js";
import { lessonVariables } from "./lesson-variables.js";

/** The statement's worked example, which is none of the samples. */
const EXAMPLE: Ladder = {
  lines: 4,
  rows: 4,
  rungs: [
    [1, 1],
    [2, 2],
    [4, 1],
  ],
};

const exampleWith = (...added: Rung[]): Picture => ({
  drawing: drawLadder({ ladder: EXAMPLE, added }),
  description: describeLadder(EXAMPLE, added),
});

export const ladderContent: Content = {
  definition: ladderDefinition,
  statementVariables: { judge: JUDGE, limits: LIMITS, pictures: { given: exampleWith(), solved: exampleWith([3, 2]) } },
  lessonVariables,
  elements: [],
  annotations: ladderAnnotations,
};
