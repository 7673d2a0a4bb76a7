import type { Prose } from "../../../lib/prose.js";
import type { YutTypes } from "../../../lib/yut/api.js";
import { yutDefinition } from "../../../lib/yut/index.js";
import { JUDGE } from "../../../lib/yut/rules.js";
import type { MistakeSet } from "../../common/diagnosis/mistakes.js";
import { runSearch, taskOf } from "../search/index.js";
import { BLOCKING_MISTAKES } from "./blocking-mistakes.js";
import { CALL_PROBE, CAUSES, WORST_CASE } from "./causes.js";
import { draw, EDGES, mutate, shrink, simplify, sizeOf } from "./inputs.js";
import { YutModel } from "./model.js";
import { MOVING_MISTAKES } from "./moving-mistakes.js";
import { demonstrate } from "./play.js";
import probes from "./probes.json" with { type: "json" };
import type { YutProgram } from "./program.js";
import { TYPOS } from "./typos.js";

const HINTS = {
  high: {
    en: "That is above the optimum, so something illegal was allowed or miscounted. Look for two pieces on one cell (25, 30, 35 and 40 above all), a roll that no piece took, or a wrong number in your board.",
    ko: "최고 점수보다 높으니, 규칙에 어긋나는 이동을 허용했거나 점수를 잘못 센 것입니다. 한 칸에 말이 둘 서는지(특히 25, 30, 35, 40), 아무 말도 움직이지 않은 턴이 있는지, 판에 잘못 적은 수가 있는지 보세요.",
  },
  low: {
    en: "That is below the optimum, so a legal choice was missed or miscounted. Look for a free cell that is taken as occupied, a wrong arrow or number in your board, or state that is not restored after a call.",
    ko: "최고 점수보다 낮으니, 할 수 있는 이동을 놓쳤거나 점수를 잘못 센 것입니다. 빈 칸을 막혔다고 보는지, 판에 잘못 적은 화살표나 수가 있는지, 재귀 호출 뒤에 복구하지 않은 값이 있는지 보세요.",
  },
} satisfies Record<string, Prose>;

export const yutMistakes: MistakeSet<YutTypes, YutProgram> = {
  definition: yutDefinition,
  solve(puzzle, timeLimitMs) {
    const { answer, moves } = runSearch(taskOf(puzzle, JUDGE), "fast", { timeLimitMs, maxNodes: Infinity, trace: 0 });
    return answer === null ? undefined : { answer, moves };
  },
  mistakes: [...BLOCKING_MISTAKES, ...MOVING_MISTAKES, ...TYPOS],
  model: (edit) => new YutModel(edit),
  demonstrate,
  causes: CAUSES,
  callProbes: [CALL_PROBE],
  probes,
  edges: EDGES,
  slow: { "most-games": WORST_CASE },
  plainInput: "1 1 1 1 1 1 1 1 1 1",
  // Listing every assignment takes as long on one judged game as on another.
  isTiny: ({ rolls }) => rolls.length < JUDGE.rolls - 2,
  maxQuestions: 6,
  minRuns: 6,
  predictions: 1,
  bitsPerOutput: 5,
  hintFor: (output, answer) => HINTS[output > answer ? "high" : "low"],
  sizeOf,
  simplify,
  shrink,
  draw,
  mutate,
};
