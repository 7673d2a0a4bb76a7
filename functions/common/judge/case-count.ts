// Samsung's own site puts the number of cases before the input. A program written for it misreads every input of ours,
// so its outputs are no evidence of any mistake in its search.
import type { Case } from "../../../lib/diagnosis.js";
import type { Run } from "../../../lib/judge/protocol.js";
import { readPrinted } from "../../../lib/judge/verdict.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { sampleCases } from "../diagnosis/cases.js";
import type { MistakeSet } from "../diagnosis/mistakes.js";
import type { RunRecord } from "./record.js";

/** The samples, each as the only case of a file that begins with the count. */
export const samplesWithCount = <T extends PuzzleTypes>(mistakeSet: MistakeSet<T>): Case[] =>
  sampleCases(mistakeSet).map(({ input, answer }) => ({ input: `1\n${input}`, answer }));

/** Time-outs are left out: each further one would cost the learner a whole time limit. */
export function failsMostSamples<T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, { settled }: RunRecord<T>): boolean {
  const samples = sampleCases(mistakeSet).map(({ input }) => input);
  const runs = settled.filter(({ input }) => samples.includes(input));
  return 2 * runs.filter(({ verdict }) => verdict !== "accepted" && verdict !== "time-limit").length > runs.length;
}

/** Whether the program got every sample right once a count came first. That site has it print `#1` before the answer. */
export const readsCaseCount = <T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, trials: readonly Run[]): boolean =>
  trials.length > 0 &&
  samplesWithCount(mistakeSet).every(({ input, answer }) =>
    trials.some((run) => run.input === input && !run.exitCode && readPrinted(run.output).value === answer),
  );
