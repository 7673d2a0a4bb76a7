// The endpoints that load on first use, so a request that only solves does not wait for them.
import type { YutTypes } from "../../lib/yut/api.js";
import { yutGlossary } from "../../lib/yut/glossary.js";
import { diagnosisEndpoints } from "../common/diagnosis/endpoints.js";
import type { Endpoint } from "../common/http/response.js";
import { judgeEndpoint } from "../common/judge/endpoint.js";
import { addingRules, type JudgeSetup } from "../common/judge/setup.js";
import { showingEndpoints } from "../common/showing/endpoints.js";
import { strategiesEndpoint } from "../common/strategies.js";
import { yutBackend } from "./backend.js";
import decisive from "./mistakes/decisive.json" with { type: "json" };
import { IDEAS } from "./mistakes/ideas.js";
import { yutMistakes } from "./mistakes/index.js";

export const judgeSetup: JudgeSetup<YutTypes> = {
  backend: yutBackend,
  mistakeSet: yutMistakes,
  comparisons: [
    {
      id: "enumerate",
      strategy: "enumerate",
      title: { en: "List every game, then play it", ko: "모든 경우를 만든 뒤에 둬 볼 때" },
    },
    {
      id: "backtracking",
      strategy: "backtracking",
      title: { en: "+ play inside the recursion", ko: "+ 재귀 안에서 바로 말 옮기기" },
    },
    ...addingRules<YutTypes>({
      "start-symmetry": { en: "+ try only one of the pieces at the start", ko: "+ 시작 칸의 말은 하나만 움직여 보기" },
      "seen-position": { en: "+ skip a position seen before", ko: "+ 이미 본 상태는 건너뛰기" },
    }),
  ],
  ideas: IDEAS,
  decisive,
  // Any sound search needs a fraction of the stated limit, so only a slow device gets more.
  yardstickMultiple: 1,
};

export const endpoints: readonly Endpoint[] = [
  strategiesEndpoint(yutBackend, yutGlossary),
  ...showingEndpoints(yutBackend, yutMistakes),
  ...diagnosisEndpoints(yutBackend, yutMistakes),
  judgeEndpoint(judgeSetup),
];
