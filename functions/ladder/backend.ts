import * as z from "zod/mini";
import { type LadderTypes, STRATEGIES, SWITCHES } from "../../lib/ladder/api.js";
import { ladderDefinition } from "../../lib/ladder/index.js";
import { isTarget, JUDGE, type LadderOptions, LIMITS } from "../../lib/ladder/rules.js";
import type { Backend } from "../common/backend.js";
import { badOption, type Fields, lazy, settingsFields, whole } from "../common/fields.js";
import { count } from "./search/count.js";
import { estimate } from "./search/estimate.js";
import { runSearch, taskOf } from "./search/index.js";

const optionFields: Fields<LadderOptions> = {
  maxAdded: {
    schema: lazy(() => z.union([z.int().check(z.minimum(0)), z.literal("any")])),
    wants: { en: "a whole number from 0 up, or “any”", ko: "0 이상의 정수 또는 “any”" },
    about: "The most rungs that may be added; `any` finds the true minimum. Default: 3.",
  },
  target: {
    schema: lazy(() => z.array(z.int()).check(z.maxLength(LIMITS.lines))),
    wants: {
      en: "a list with the line on which each token must end, naming every line once",
      ko: "말마다 도착할 세로선을 적은 목록 (모든 세로선이 한 번씩)",
    },
    about: "The line on which each token must end. Default: its own.",
  },
};

export const ladderBackend: Backend<LadderTypes> = {
  definition: ladderDefinition,
  jsonFields: ["lines", "rows", "rungs"],
  json: lazy(() =>
    z.object({ lines: whole(), rows: whole(), rungs: z._default(z.array(z.tuple([whole(), whole()])), []) }),
  ),
  numbersIn({ lines, rows, rungs = [] }) {
    if (!Array.isArray(rungs)) return undefined;
    const numbers = [lines, rungs.length, rows];
    for (const rung of rungs) {
      if (!Array.isArray(rung) || rung.length !== 2) return undefined;
      numbers.push(rung[0], rung[1]);
    }
    return numbers;
  },
  optionFields,
  settingsFields: settingsFields(STRATEGIES, SWITCHES),
  optionsFor({ lines }, { maxAdded = JUDGE.maxAdded, target }) {
    if (target && !isTarget(target, lines)) throw badOption("target", optionFields.target.wants);
    return target ? { maxAdded, target } : { maxAdded };
  },
  search: ({ puzzle, options }, strategy, switches, limits) =>
    runSearch(taskOf(puzzle, options, switches), strategy, limits),
  estimate: ({ puzzle, options }, timeLimitMs) => estimate(taskOf(puzzle, options), timeLimitMs),
  count: ({ puzzle, options }, strategy, switches, timeLimitMs) =>
    count(taskOf(puzzle, options, switches), strategy, timeLimitMs),
  solutionOf: ({ added }) => added,
  uncapped: (options, { reason }) => (reason === "over-cap" ? { ...options, maxAdded: "any" } : undefined),
  legend: () => [],
};
