// The exchange with the function: it asks for batches of runs until it can give a verdict.
import type {
  Batch,
  Execution,
  Judgement,
  JudgeReply,
  JudgeRequest,
  Run,
  RunLimits,
  Verdict,
} from "../../lib/judge/protocol.js";
import { shortened, verdictOfRun } from "../../lib/judge/verdict.js";
import { exceptionIn } from "../common/locations.js";
import type { Program } from "../common/program.js";
import { afterReply, afterRun, NOT_BEGUN, type Progress } from "./progress.js";

/** All that the exchange needs of a program. */
export interface Runner extends Pick<Program, "run"> {
  /** Runs a copy of the program that counts its calls. */
  count?(input: string, limits: RunLimits): Promise<Execution>;
  /** Runs the yardstick, in the program's own runtime. */
  measure?(input: string, limits: RunLimits): Promise<Execution>;
  isCPython?: boolean;
  /** How many runs may go on at once. Default: 1. */
  lanes?: number;
}

/** Runs a program that is built only when it is first needed. If it does not build, it prints nothing. */
export function onDemand(build: () => Promise<Program | undefined>): NonNullable<Runner["measure"]> {
  let building: Promise<Program | undefined> | undefined;
  return async (input, limits) => {
    building ??= build();
    return (await building)?.run(input, { limits, alone: true, lane: 0 }) ?? { output: "" };
  };
}

/** Runs a batch on all lanes, and gives what was run in the batch's order. */
async function runBatch(
  runner: Runner,
  { step, cases, limits, alone, untilFailure }: Pick<Batch, "step" | "cases" | "limits" | "alone" | "untilFailure">,
  onRun: (run: Run, verdict: Verdict) => void,
): Promise<Run[]> {
  const runs: Run[] = [];
  const other = step === "count" || step === "measure" ? runner[step] : undefined;
  let [started, stopping] = [0, false];

  async function work(lane: number): Promise<void> {
    while (started < cases.length && !stopping) {
      const index = started++;
      const { input, answer } = cases[index];
      const execution = await (other ? other(input, limits) : runner.run(input, { limits, alone, lane }));
      runs[index] = { ...execution, input, step };
      const verdict = verdictOfRun(execution, answer, limits);
      stopping ||= verdict === "time-limit" || (untilFailure && verdict !== "accepted");
      onRun(runs[index], verdict);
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

/** Runs what the function asks for until it gives a verdict. The runs that are returned keep their whole output. */
export async function judgeProgram<Move>(
  ask: (request: JudgeRequest) => JudgeReply<Move> | Promise<JudgeReply<Move>>,
  runner: Runner,
  settings: Omit<JudgeRequest, "runs" | "countsCalls" | "hasYardstick" | "isCPython" | "format">,
  onProgress?: (progress: Progress) => void,
): Promise<{ judgement: Judgement<Move>; runs: Run[] }> {
  const runs: Run[] = [];
  const { count, measure, isCPython } = runner;
  const abilities = { countsCalls: Boolean(count), hasYardstick: Boolean(measure), isCPython };
  let progress = NOT_BEGUN;
  const advance = (next: Progress): void => {
    progress = next;
    onProgress?.(progress);
  };
  for (;;) {
    const reply = await ask({ ...settings, ...abilities, runs: runs.map(forSending) });
    advance(afterReply(progress, reply));
    if (reply.status === "done") return { judgement: reply, runs };
    runs.push(...(await runBatch(runner, reply, (run, verdict) => advance(afterRun(progress, run, verdict)))));
  }
}
