// The endpoints that load on first use, so a request that only solves does not wait for them.
import type { LadderTypes } from "../../lib/ladder/api.js";
import { ladderGlossary } from "../../lib/ladder/glossary.js";
import { diagnosisEndpoints } from "../common/diagnosis/endpoints.js";
import type { Endpoint } from "../common/http/response.js";
import { judgeEndpoint } from "../common/judge/endpoint.js";
import { addingRules, type JudgeSetup } from "../common/judge/setup.js";
import { YARDSTICK_ROWS } from "../common/judge/time-limit.js";
import { showingEndpoints } from "../common/showing/endpoints.js";
import { strategiesEndpoint } from "../common/strategies.js";
import { ladderBackend } from "./backend.js";
import decisive from "./mistakes/decisive.json" with { type: "json" };
import { IDEAS } from "./mistakes/ideas.js";
import { ladderMistakes } from "./mistakes/index.js";
import { squeezed } from "./mistakes/inputs.js";

export const judgeSetup: JudgeSetup<LadderTypes> = {
  backend: ladderBackend,
  mistakeSet: ladderMistakes,
  comparisons: [
    { id: "naive", strategy: "naive", title: { en: "No pruning at all", ko: "가지치기를 전혀 하지 않을 때" } },
    ...addingRules<LadderTypes>({
      "no-call-past-cap": { en: "+ no call after the third rung", ko: "+ 3개를 놓으면 더 호출하지 않기" },
      "strict-order": { en: "+ go on from the last rung", ko: "+ 마지막에 놓은 자리부터 이어서 탐색" },
      "best-so-far": { en: "+ stop at the best count so far", ko: "+ 지금까지의 최솟값에서 멈추기" },
      "misplaced-tokens": {
        en: "+ stop when too many tokens are out of place",
        ko: "+ 어긋난 세로선이 너무 많으면 멈추기",
      },
    }),
  ],
  ideas: IDEAS,
  decisive,
  // Published programs take up to three or four times as long as `pruned`, and `naive` over ten times.
  yardstickMultiple: 5,
  sizes: {
    isLarge: ({ lines, rows }) => (lines - 1) * rows > 100,
    standIn: (ladder) => squeezed(ladder, YARDSTICK_ROWS.cpython),
  },
};

export const endpoints: readonly Endpoint[] = [
  strategiesEndpoint(ladderBackend, ladderGlossary),
  ...showingEndpoints(ladderBackend, ladderMistakes),
  ...diagnosisEndpoints(ladderBackend, ladderMistakes),
  judgeEndpoint(judgeSetup),
];
