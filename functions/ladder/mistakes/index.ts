import type { LadderTypes } from "../../../lib/ladder/api.js";
import { ladderDefinition, WORST_CASE } from "../../../lib/ladder/index.js";
import { JUDGE } from "../../../lib/ladder/rules.js";
import type { Prose } from "../../../lib/prose.js";
import type { MistakeSet } from "../../common/diagnosis/mistakes.js";
import { runSearch, taskOf } from "../search/index.js";
import { BOARD_MISTAKES } from "./board-mistakes.js";
import { CALL_PROBES, CAUSES } from "./causes.js";
import { draw, EDGES, mutate, SLOW, shrink, simplify, sizeOf } from "./inputs.js";
import { LOOP_MISTAKES } from "./loop-mistakes.js";
import { LadderModel } from "./model.js";
import { PARITY_MISTAKES } from "./parity-mistakes.js";
import { demonstrate } from "./play.js";
import probes from "./probes.json" with { type: "json" };
import type { LadderProgram } from "./program.js";
import { SEARCH_MISTAKES } from "./search-mistakes.js";

const HINTS = {
  noCount: {
    en: "No input has that answer: it is always 0 to 3, or -1. Look for a starting value or a count above 3 that is printed without being turned into -1.",
    ko: "답은 항상 0~3이거나 -1이어서 이런 값은 나올 수 없습니다. 초깃값이나 3보다 큰 값을 -1로 바꾸지 않고 출력하는지 보세요.",
  },
  tooFew: {
    en: "So few rungs cannot do it, so something illegal was allowed or miscounted. Look for rungs that touch, a check that leaves out a line or a row, or a given rung that an undo erases.",
    ko: "그 개수로는 만들 수 없으니, 규칙에 어긋나는 가로선을 놓았거나 검사가 틀린 것입니다. 가로선이 맞닿는지, 검사에서 빠진 세로선이나 행이 있는지, 되돌리다가 원래 가로선을 지우는지 보세요.",
  },
  missed: {
    en: "So a legal choice was missed. Look for a loop that starts late or ends early, a rung that is not removed after the call, or a pruning rule that is not always true.",
    ko: "놓을 수 있는 경우를 놓친 것입니다. 반복문의 시작과 끝이 맞는지, 재귀 호출 뒤에 가로선을 지우는지, 가지치기 조건이 항상 옳은지 보세요.",
  },
} satisfies Record<string, Prose>;

function hintFor(output: number, answer: number): Prose {
  if (!Number.isInteger(output) || output < -1 || output > JUDGE.maxAdded) return HINTS.noCount;
  return output !== -1 && (answer === -1 || output < answer) ? HINTS.tooFew : HINTS.missed;
}

export const ladderMistakes: MistakeSet<LadderTypes, LadderProgram> = {
  definition: ladderDefinition,
  solve(puzzle, timeLimitMs) {
    const { answer, added } = runSearch(taskOf(puzzle, JUDGE), "fast", { timeLimitMs, maxNodes: Infinity, trace: 0 });
    return answer === null ? undefined : { answer, moves: added };
  },
  mistakes: [...SEARCH_MISTAKES, ...LOOP_MISTAKES, ...PARITY_MISTAKES, ...BOARD_MISTAKES],
  model: (edit) => new LadderModel(edit),
  demonstrate,
  causes: CAUSES,
  callProbes: Object.values(CALL_PROBES),
  probes,
  edges: EDGES,
  slow: SLOW,
  speedTest: WORST_CASE,
  plainInput: "4 1 4\n2 1",
  // Every order of four rungs in 16 slots is 44,000 calls.
  isTiny: ({ lines, rows }) => (lines - 1) * rows <= 16,
  maxQuestions: 8,
  // Nearly every wrong output is -1, so one match says little.
  minRuns: 16,
  predictions: 2,
  bitsPerOutput: 2,
  hintFor,
  sizeOf,
  simplify,
  shrink,
  draw,
  mutate,
};
