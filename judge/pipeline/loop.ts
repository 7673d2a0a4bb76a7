// The exchange with the function: it asks for batches of runs until it can give a verdict.
import type {
  Batch,
  Execution,
  Judgement,
  JudgeReply,
  JudgeRequest,
  Run,
  RunLimits,
} from "../../lib/judge/protocol.js";
import { shortened, verdictOfRun } from "../../lib/judge/verdict.js";
import { exceptionIn } from "../common/locations.js";
import type { Program } from "../common/program.js";

/** All that the exchange needs of a program. */
export interface Runner extends Pick<Program, "run"> {
  /** Runs a copy of the program that counts its calls. */
  count?(input: string, limits: RunLimits): Promise<Execution>;
  /** How many runs may go on at once. Default: 1. */
  lanes?: number;
}

/** Runs a batch on all lanes, and gives what was run in the batch's order. */
async function runBatch(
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

type Progress = Pick<Batch, "step" | "ran" | "total">;

/** Runs what the function asks for until it gives a verdict. The runs that are returned keep their whole output. */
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
