import * as z from "zod/mini";
import { STRATEGIES, SWITCHES, type YutTypes } from "../../lib/yut/api.js";
import { captionOf } from "../../lib/yut/drawing.js";
import { yutDefinition } from "../../lib/yut/index.js";
import { JUDGE, LIMITS } from "../../lib/yut/rules.js";
import type { Backend } from "../common/backend.js";
import { lazy, settingsFields, whole, wholeNumber } from "../common/fields.js";
import { count } from "./search/count.js";
import { estimate } from "./search/estimate.js";
import { runSearch, taskOf } from "./search/index.js";

export const yutBackend: Backend<YutTypes> = {
  definition: yutDefinition,
  jsonFields: ["rolls"],
  json: lazy(() => z.object({ rolls: z.array(whole()) })),
  numbersIn: ({ rolls }) => (Array.isArray(rolls) ? [...rolls] : undefined),
  optionFields: { pieces: wholeNumber(1, LIMITS.pieces, "How many pieces play. Default: 4.") },
  settingsFields: settingsFields(STRATEGIES, SWITCHES),
  optionsFor: (_puzzle, { pieces = JUDGE.pieces }) => ({ pieces }),
  search: ({ puzzle, options }, strategy, switches, limits) =>
    runSearch(taskOf(puzzle, options, switches), strategy, limits),
  estimate: ({ puzzle, options }, timeLimitMs) => estimate(taskOf(puzzle, options), timeLimitMs),
  count: ({ puzzle, options }, strategy, switches, timeLimitMs) =>
    count(taskOf(puzzle, options, switches), strategy, timeLimitMs),
  solutionOf: ({ moves }) => moves,
  legend: ({ puzzle, moves }) => captionOf(puzzle.rolls, moves),
};
