import type { Execution } from "../../../lib/judge/protocol.js";
import type { Program, RunOptions } from "../../common/program.js";
import { readTelemetry } from "../../common/telemetry.js";
import { lacking } from "./errors.js";
import type { RunJob, RunReply } from "./messages.js";
import type { WorkerDefinition } from "./runtimes.js";
import type { Workers } from "./workers.js";

let builds = 0;

/** A program that runs in a worker, one for each lane. */
export class WorkerProgram implements Program {
  hasReadStdin = false;
  private readonly id = ++builds;

  constructor(
    private readonly workers: Workers,
    private readonly worker: WorkerDefinition,
    private readonly built: Pick<RunJob, "code" | "counting">,
  ) {}

  async run(input: string, { limits, lane, alone: _alone, ...options }: RunOptions): Promise<Execution> {
    const { ms: limitMs, memoryMb } = limits;
    const job: RunJob = { ...this.built, id: this.id, input, ...options, limitMs, memoryMb };
    const reply = await this.workers.call<RunReply>(this.worker, job, lane, limitMs);
    if (!reply) return { output: "", stopped: "time", ms: limits.ms + 1 };
    const { discardWorker: _discardWorker, lacks, lacksAt, ...execution } = reply;
    if (lacks) throw lacking(lacks, lacksAt);
    const { error, hasReadStdin, calls } = readTelemetry(execution.error ?? "");
    this.hasReadStdin ||= hasReadStdin;
    return { ...execution, error, calls };
  }

  /** For a worker that takes source: gives the syntax error, if there is one, and runs nothing. */
  async syntaxError(memoryMb: number): Promise<string | undefined> {
    const job: RunJob = { ...this.built, id: this.id, memoryMb };
    const reply = await this.workers.call<RunReply>(this.worker, job);
    return reply?.exitCode ? readTelemetry(reply.error ?? "").error : undefined;
  }

  /** The workers are shared, so they stay. */
  async close(): Promise<void> {}
}
