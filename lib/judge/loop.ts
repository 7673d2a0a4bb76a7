import { type Output, readOutput } from "../diagnosis.js";
import {
  type Batch,
  type Execution,
  type Judgement,
  type JudgeReply,
  type JudgeRequest,
  MAX_ERROR_CHARACTERS,
  MAX_OUTPUT_CHARACTERS,
  type Run,
  type RunLimits,
  type Verdict,
} from "./protocol.js";

/** All that the judge needs of a runner. */
export interface Runner {
  /** `input` has no final new line. `lane` is below `lanes`, and no two runs share one at a time. */
  run(input: string, how: { limits: RunLimits; alone: boolean; lane: number }): Promise<Execution>;
  /** Runs a copy of the program that counts its calls. */
  count?(input: string, limits: RunLimits): Promise<Execution>;
  /** How many runs may go on at once. Default: 1. */
  lanes?: number;
}

const OUT_OF_MEMORY = /OutOfMemoryError|\bMemoryError|std::bad_alloc|heap out of memory/;

/** The verdict on one run. */
export function verdictOfRun(run: Execution, answer: number, limits: RunLimits): Exclude<Verdict, "compile-error"> {
  const { stopped, exitCode, error = "", ms = 0, memoryMb = 0 } = run;
  if (stopped === "memory" || memoryMb > limits.memoryMb) return "memory-limit";
  if (exitCode && OUT_OF_MEMORY.test(error)) return "memory-limit";
  if (stopped === "output") return "bad-output";
  if (stopped === "time" || ms > limits.ms) return "time-limit";
  if (exitCode) return "runtime-error";
  const { kind, value } = readPrinted(run.output);
  if (kind !== "number") return "bad-output";
  return value === answer ? "accepted" : "wrong-answer";
}

/** The space keeps a printed “crash” from passing for the keyword. */
export const readPrinted = (output: string): Output => readOutput({ output: `${output} `, exitCode: 0 });

/** The start and the end of a long output, since the last integer is often the answer. */
export function shortened(output: string): string {
  const text = output.trim();
  const part = MAX_OUTPUT_CHARACTERS / 2 - 2;
  return text.length <= MAX_OUTPUT_CHARACTERS ? text : `${text.slice(0, part)}\n…\n${text.slice(-part)}`;
}

const EXCEPTION = /^(Exception in thread |terminate called |FATAL ERROR: |[\w.$]*(Error|Exception)( \[\w+\])?(:|$))/;

/** The line that names the exception. The rest is held back, because a stack trace can quote the source. */
export const exceptionIn = (error: string): string | undefined =>
  error
    .split(/\r?\n/)
    .findLast((line) => EXCEPTION.test(line))
    ?.slice(0, MAX_ERROR_CHARACTERS);

/** Runs a batch on all lanes, and gives what was run in the batch's order. */
export async function runBatch(
  runner: Runner,
  { step, cases, limits, alone, untilFailure }: Pick<Batch, "step" | "cases" | "limits" | "alone" | "untilFailure">,
  onRun?: (finished: number) => void,
): Promise<Run[]> {
  const runs: Run[] = [];
  let [started, finished, stopping] = [0, 0, false];

  async function work(lane: number): Promise<void> {
    while (started < cases.length && !stopping) {
      const index = started++;
      const { input, answer } = cases[index];
      const execution =
        step === "count" && runner.count
          ? await runner.count(input, limits)
          : await runner.run(input, { limits, alone, lane });
      runs[index] = { ...execution, input, step };
      const verdict = verdictOfRun(execution, answer, limits);
      stopping ||= verdict === "time-limit" || (untilFailure && verdict !== "accepted");
      onRun?.(++finished);
    }
  }

  await Promise.all(Array.from({ length: alone ? 1 : (runner.lanes ?? 1) }, (_, lane) => work(lane)));
  return runs;
}

const forSending = ({ output, error, ...run }: Run): Run => ({
  ...run,
  output: shortened(output),
  error: exceptionIn(error ?? ""),
});

export type Progress = Pick<Batch, "step" | "ran" | "total">;

/** Asks the judge and runs what it asks for, until it gives a verdict. The runs come back whole, with their errors. */
export async function judgeProgram<Move>(
  ask: (request: JudgeRequest) => JudgeReply<Move> | Promise<JudgeReply<Move>>,
  runner: Runner,
  settings: Omit<JudgeRequest, "runs" | "countsCalls" | "format">,
  onProgress?: (progress: Progress) => void,
): Promise<{ judgement: Judgement<Move>; runs: Run[] }> {
  const runs: Run[] = [];
  for (;;) {
    const reply = await ask({ ...settings, countsCalls: Boolean(runner.count), runs: runs.map(forSending) });
    if (reply.status === "done") return { judgement: reply, runs };
    const report = (finished: number): void =>
      onProgress?.({ step: reply.step, ran: reply.ran + finished, total: reply.total });
    report(0);
    runs.push(...(await runBatch(runner, reply, report)));
  }
}
