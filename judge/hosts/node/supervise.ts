// Holding a run to its limits.
import { closeSync, fstatSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Execution, MAX_PRINTED_BYTES, type RunLimits } from "../../../lib/judge/protocol.js";
import { CASE_FILE } from "../../common/shims.js";
import { type Command, type Started, start, stop } from "./process.js";
import { ERROR_FILE, OUTPUT_FILE, printedBytes, printedIn } from "./streams.js";
import { meterOf, type Usage } from "./usage.js";

/** One reading counts as at most this many intervals of sleep, since it may be late only because we were kept waiting. */
const MAX_INTERVALS_ASLEEP = 5;

/**
 * What a run has used, by the readings so far. Its time is processor time, or time spent asleep if that is longer, so
 * waiting for a core on a busy machine costs it nothing.
 */
class Tally {
  private readonly startedAt = performance.now();
  private readAt = this.startedAt;
  /** Processor time, or time by the clock where the system gives none. */
  private busyMs = 0;
  private isCpuTime = false;
  private asleepMs = 0;
  private memoryMb = 0;

  constructor(
    private readonly intervalMs: number,
    private readonly earlierCpuMs: number,
  ) {}

  /** `usage` is absent if the reading failed. */
  add(usage: Usage | undefined): void {
    const now = performance.now();
    const busyMs = usage?.cpuMs === undefined ? now - this.startedAt : usage.cpuMs - this.earlierCpuMs;
    const isAsleep = busyMs <= this.busyMs && !usage?.isBusy();
    if (isAsleep) this.asleepMs += Math.min(now - this.readAt, MAX_INTERVALS_ASLEEP * this.intervalMs);
    this.readAt = now;
    this.busyMs = Math.max(this.busyMs, busyMs);
    this.isCpuTime = usage?.cpuMs !== undefined;
    this.memoryMb = Math.max(this.memoryMb, usage?.memoryMb ?? 0);
  }

  /** The limit that the run has passed, if any. */
  exceeded(limits: RunLimits, printed: number): Execution["stopped"] {
    if (this.memoryMb > limits.memoryMb) return "memory";
    if (printed > MAX_PRINTED_BYTES) return "output";
    return Math.max(this.busyMs, this.asleepMs) > limits.ms ? "time" : undefined;
  }

  total(endedAt: number): Pick<Execution, "ms" | "cpu" | "memoryMb"> {
    const { busyMs, isCpuTime, asleepMs, memoryMb } = this;
    // The time after the last reading counts as busy. As processor time it is capped, in case we were kept waiting.
    const unreadMs = Math.min(endedAt - this.readAt, isCpuTime ? this.intervalMs : Infinity);
    return { ms: Math.max(busyMs + unreadMs, asleepMs), cpu: isCpuTime, ...(memoryMb > 0 && { memoryMb }) };
  }
}

interface Supervision {
  folder: string;
  limits: RunLimits;
  /** Gives the exit code when the run is over. For a process that serves many runs, that is before it exits. */
  finished: Promise<number>;
  /** The processor time that such a process took for its earlier runs. */
  earlierCpuMs?: number;
}

/** Waits for a run, and ends it at a limit. */
export async function supervise(
  started: Started,
  { folder, limits, finished, earlierCpuMs = 0 }: Supervision,
): Promise<Execution> {
  const meter = meterOf(started.child.pid ?? 0);
  const tally = new Tally(meter.everyMs, earlierCpuMs);
  let stopped: Execution["stopped"];
  let endedAt = 0;
  const ending = finished.finally(() => {
    endedAt = performance.now();
  });

  while (!stopped) {
    await Promise.race([ending, sleep(meter.everyMs)]);
    const usage = endedAt ? undefined : await Promise.resolve(meter.read()).catch(() => undefined);
    if (endedAt) break;
    tally.add(usage);
    stopped = tally.exceeded(limits, printedBytes(folder));
  }
  if (stopped) stop(started);
  const exitCode = await ending;
  return { ...printedIn(folder), ...tally.total(endedAt), ...(stopped ? { stopped } : { exitCode }) };
}

/** Runs a command on the case in `folder`, which is also its working folder unless `cwd` is given. */
export async function execute(
  command: Command,
  folder: string,
  limits: RunLimits,
  { cwd = folder, env, onStdinRead }: { cwd?: string; env?: object; onStdinRead?(): void } = {},
): Promise<Execution> {
  closeSync(openSync(join(folder, CASE_FILE), "a"));
  const files = [CASE_FILE, OUTPUT_FILE, ERROR_FILE].map((name, index) =>
    openSync(join(folder, name), index ? "w" : "r"),
  );
  try {
    const started = start(command, cwd, files, env);
    const execution = await supervise(started, { folder, limits, finished: started.exited });
    // The program shares our position in the file, so less than all of it is left if the program read any.
    if (onStdinRead && readFileSync(files[0]).length < fstatSync(files[0]).size) onStdinRead();
    return execution;
  } finally {
    for (const file of files) closeSync(file);
  }
}
