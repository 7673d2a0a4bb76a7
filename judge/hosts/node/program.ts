import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { Execution } from "../../../lib/judge/protocol.js";
import { MAX_KEPT_ERRORS, type Program, type RunOptions } from "../../common/program.js";
import { CASE_FILE } from "../../common/shims.js";
import { readTelemetry } from "../../common/telemetry.js";
import { type Command, type Started, start, stop } from "./process.js";
import { ERROR_FILE, OUTPUT_FILE, textOf } from "./streams.js";
import { execute, supervise } from "./supervise.js";

/** How to start a program that has been built. */
export interface Launch {
  command: Command;
  /** Starts a process that serves many runs: it is sent a line for each, and answers `EXIT_CODE CPU_MS REUSABLE`. */
  warm?: Command;
  env?: object;
  /** Default: the lane's folder. */
  cwd?: string;
}

interface WarmProcess extends Started {
  replies: AsyncIterator<string>;
  /** All the processor time that it has taken so far. */
  totalCpuMs: number;
}

/** A program that runs as a process. Each lane has a folder under `folder`, so that runs can go on side by side. */
export class ProcessProgram implements Program {
  hasReadStdin = false;
  private readonly warm = new Map<number, WarmProcess>();

  constructor(
    private readonly launch: Launch,
    private readonly folder: string,
  ) {}

  async run(input: string, options: RunOptions): Promise<Execution> {
    const { limits, alone, lane, edit = -1, redirectsInput, keepsErrors } = options;
    const { command, warm, env, cwd } = this.launch;
    const folder = join(this.folder, `lane-${lane}`);
    mkdirSync(folder, { recursive: true });
    // Writing over a file makes some file systems wait for the disk, which would take longer than most runs.
    for (const name of [CASE_FILE, OUTPUT_FILE, ERROR_FILE]) rmSync(join(folder, name), { force: true, maxRetries: 5 });
    writeFileSync(join(folder, CASE_FILE), `${input}\n`);
    const settings = { GAJICHIGI_EDIT: `${edit}`, GAJICHIGI_REDIRECT: redirectsInput ? "1" : "" };
    const onStdinRead = (): void => {
      this.hasReadStdin = true;
    };
    const execution = await (warm && !alone
      ? this.runWarm(warm, folder, { limits, alone, lane, edit })
      : execute(command, folder, limits, { cwd, env: { ...env, ...settings }, onStdinRead }));

    const stderr = keepsErrors ? textOf(join(folder, ERROR_FILE), MAX_KEPT_ERRORS) : execution.error;
    const { error, cpuMs, memoryMb = 0, hasReadStdin, calls } = readTelemetry(stderr ?? "");
    this.hasReadStdin ||= hasReadStdin;
    const ownTime = cpuMs !== undefined && !execution.stopped;
    return {
      ...execution,
      error,
      calls,
      ms: Math.max(1, Math.round(ownTime ? cpuMs : (execution.ms ?? 0))),
      cpu: ownTime || execution.cpu,
      memoryMb: Math.ceil(Math.max(memoryMb, execution.memoryMb ?? 0)) || undefined,
    };
  }

  private async runWarm(command: Command, folder: string, { limits, lane, edit }: RunOptions): Promise<Execution> {
    const warm = this.warm.get(lane) ?? this.startWarm(command, folder);
    this.warm.delete(lane);
    let isReusable = false;
    const earlierCpuMs = warm.totalCpuMs;
    warm.child.stdin?.write(`${edit}\n`);
    const replied = warm.replies.next().then(({ done, value }) => {
      if (done) return warm.exited;
      const [exitCode, totalMs, reusable] = value.split(" ").map(Number);
      [warm.totalCpuMs, isReusable] = [totalMs, reusable === 1];
      return exitCode;
    });
    const finished = Promise.race([replied, warm.exited]);
    // The heap still holds garbage from earlier runs, so memory is only loosely limited here, and not reported.
    // The runs that are made alone measure it.
    const execution = await supervise(warm, {
      folder,
      limits: { ...limits, memoryMb: 2 * limits.memoryMb },
      finished,
      earlierCpuMs,
    });
    if (isReusable && !execution.stopped) this.warm.set(lane, warm);
    else {
      stop(warm);
      await warm.exited;
    }
    return { ...execution, memoryMb: undefined };
  }

  private startWarm(command: Command, folder: string): WarmProcess {
    const started = start(command, folder, ["pipe", "pipe", "ignore"], this.launch.env);
    // Writing to a process that has died fails. That is ignored, because its exit code is reported anyway.
    started.child.stdin?.on("error", () => {});
    return { ...started, replies: repliesIn(started.child.stdout as Readable), totalCpuMs: 0 };
  }

  async close(): Promise<void> {
    const processes = [...this.warm.values()];
    this.warm.clear();
    processes.forEach(stop);
    await Promise.all(processes.map(({ exited }) => exited));
  }
}

/** A warm process's replies, without any other lines that its runtime prints. */
async function* repliesIn(input: Readable): AsyncGenerator<string> {
  for await (const line of createInterface({ input })) if (/^-?\d+ \d+ [01]$/.test(line)) yield line;
}
