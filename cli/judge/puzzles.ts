import { availableParallelism, loadavg } from "node:os";
import { BACKENDS } from "../../functions/backends.js";
import { drawCases, sampleCases } from "../../functions/common/diagnosis/cases.js";
import { judge } from "../../functions/common/judge/judge.js";
import type { Candidate } from "../../judge/pipeline/settings.js";

const DIAGNOSIS_MS = { idle: 15_000, most: 120_000 };

/** The diagnosis goes by the clock, so a busy machine gives it longer to reach the same result. */
const diagnosisMs = (): number =>
  Math.min(DIAGNOSIS_MS.idle * Math.max(1, loadavg()[0] / availableParallelism()), DIAGNOSIS_MS.most);

export const PUZZLE_NAMES = BACKENDS.map(({ definition }) => definition.name);

/** The command calls each function's own code, so that it works offline. */
export const loadPuzzles = (): Promise<Candidate[]> =>
  Promise.all(
    BACKENDS.map(async (backend) => {
      const { judgeSetup } = await backend.loadLazyEndpoints();
      const { mistakeSet } = judgeSetup;
      return {
        name: backend.definition.name,
        samples: sampleCases(mistakeSet),
        ask: (request) => judge(judgeSetup, request, diagnosisMs()),
        drawCases: (seed, count) => drawCases(mistakeSet, seed, count, "small"),
      } satisfies Candidate;
    }),
  );
