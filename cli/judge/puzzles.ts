import { availableParallelism, loadavg } from "node:os";
import { BACKENDS } from "../../functions/backends.js";
import { drawCases, solveInput } from "../../functions/common/diagnosis/cases.js";
import { judge } from "../../functions/common/judge/judge.js";
import type { Case } from "../../lib/diagnosis.js";
import type { JudgeReply, JudgeRequest } from "../../lib/judge/protocol.js";
import type { Candidate } from "../../lib/judge/puzzles.js";

/** A puzzle's judge. It is the function's own code, called here so that the command works offline. */
export interface Puzzle extends Candidate {
  ask(request: JudgeRequest): JudgeReply;
  answerOf(input: string): number;
  /** Small cases that judging does not use. */
  freshCases(count: number): Case[];
}

const FRESH_SEED = 15684;
const DIAGNOSIS_MS = { idle: 15_000, most: 120_000 };

/** The diagnosis goes by the clock, so a busy machine gives it longer to reach the same result. */
const diagnosisMs = (): number =>
  Math.min(DIAGNOSIS_MS.idle * Math.max(1, loadavg()[0] / availableParallelism()), DIAGNOSIS_MS.most);

export const PUZZLE_NAMES = BACKENDS.map(({ definition }) => definition.name);

export const loadPuzzles = (): Promise<Puzzle[]> =>
  Promise.all(
    BACKENDS.map(async (backend) => {
      const { judgeSetup } = await backend.loadLazyEndpoints();
      const { mistakeSet } = judgeSetup;
      return {
        name: backend.definition.name,
        samples: backend.definition.samples.map((input) => solveInput(mistakeSet, input)),
        ask: (request) => judge(judgeSetup, request, diagnosisMs()),
        answerOf: (input) => solveInput(mistakeSet, input).answer,
        freshCases: (count) => drawCases(mistakeSet, FRESH_SEED, count, "small"),
      } satisfies Puzzle;
    }),
  );
