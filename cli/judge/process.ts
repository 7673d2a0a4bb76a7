// Starting a process, holding it to limits, and leaving nothing behind.
import type { ChildProcess, StdioOptions } from "node:child_process";
import { closeSync, fstatSync, mkdtempSync, openSync, readSync, rmSync, statSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";
import { type Execution, MAX_PRINTED_BYTES, type RunLimits } from "../../lib/judge/protocol.js";
import { CASE_FILE } from "../../lib/judge/shims.js";
import { decode } from "../../lib/reader/encoding.js";
import { endGroup, endTree, meterOf, type Usage } from "./usage.js";

export type Command = readonly string[];

/** A program's streams are files in its lane's folder: they need no draining, and `/dev/stdin` can be opened. */
export const OUTPUT_FILE = "gajichigi.out";
export const ERROR_FILE = "gajichigi.err";

const running = new Set<number>();
const scratchFolders = new Set<string>();

export function removeScratch(folder: string): void {
  scratchFolders.delete(folder);
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch {
    // Windows may hold on to a program that has just ended. The folder is a temporary one anyway.
  }
}

onExit(() => {
  running.forEach(endTree);
  scratchFolders.forEach(removeScratch);
});

export function makeScratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "gajichigi-"));
  scratchFolders.add(folder);
  return folder;
}

/** Variables that force colour or pass options to a runtime, and so could change a verdict. Search paths are kept. */
const RUNTIME_SETTING =
  /^(FORCE_COLOR|CLICOLOR_FORCE|NODE_OPTIONS|\w*JAVA\w*_OPTIONS|PYTHON(?!HOME|PATH|PLATLIBDIR|USERBASE)\w+)$/i;
const INHERITED = Object.fromEntries(Object.entries(process.env).filter(([name]) => !RUNTIME_SETTING.test(name)));

export interface Started {
  child: ChildProcess;
  /** Its exit code. It rejects if the command could not be started. */
  exited: Promise<number>;
}

export function start([file, ...words]: Command, cwd: string, stdio: StdioOptions, env?: object): Started {
  // A process group of its own is what lets all that it starts be found.
  const detached = process.platform !== "win32";
  const child = spawn(file, words, { cwd, stdio, detached, windowsHide: true, env: { ...INHERITED, ...env } });
  const { pid } = child;
  if (pid) running.add(pid);
  const exited = new Promise<number>((resolve, reject) => {
    child.on("error", reject).on("exit", (code, signal) => {
      if (pid && running.delete(pid)) endGroup(pid);
      resolve(code ?? 128 + constants.signals[signal ?? "SIGKILL"]);
    });
  });
  return { child, exited };
}

export function stop({ child: { pid } }: Started): void {
  if (pid && running.has(pid)) endTree(pid);
}

const KEPT_BYTES = 64 * 1024;

/** A file's text; of a long one, its start and its end. */
function textOf(path: string): string {
  const file = openSync(path, "a+");
  const { size } = fstatSync(file);
  const part = (from: number, length: number): string => {
    const bytes = Buffer.alloc(length);
    const read = bytes.subarray(0, readSync(file, bytes, 0, length, from));
    return length === size && !read.includes(0) ? decode(read) : read.toString();
  };
  const text =
    size <= 2 * KEPT_BYTES ? part(0, size) : `${part(0, KEPT_BYTES)}\n…\n${part(size - KEPT_BYTES, KEPT_BYTES)}`;
  closeSync(file);
  return text;
}

const printedBytes = (folder: string): number =>
  Math.max(
    ...[OUTPUT_FILE, ERROR_FILE].map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0),
  );

export interface Supervision {
  folder: string;
  limits: RunLimits;
  /** Gives the exit code when the run is over. For a process that serves many runs, that is before it exits. */
  finished: Promise<number>;
  /** Processor time that earlier runs took. */
  spentMs?: number;
}

/**
 * Waits for a run, and ends it at a limit. Its time is processor time, or time spent asleep if that is longer, so
 * waiting for a core on a busy machine costs it nothing.
 */
export async function supervise(
  started: Started,
  { folder, limits, finished, spentMs = 0 }: Supervision,
): Promise<Execution> {
  const meter = meterOf(started.child.pid ?? 0);
  const began = performance.now();
  let [readAt, cpuMs, asleepMs, memoryMb, cpu] = [began, 0, 0, 0, false];
  let stopped: Execution["stopped"];

  function take(usage: Usage | undefined): void {
    const now = performance.now();
    cpu = usage?.cpuMs !== undefined;
    const used = usage?.cpuMs === undefined ? now - began : usage.cpuMs - spentMs;
    // A reading that comes late says little about the time since the one before.
    if (used <= cpuMs && !usage?.isBusy()) asleepMs += Math.min(now - readAt, 5 * meter.everyMs);
    [readAt, cpuMs, memoryMb] = [now, Math.max(cpuMs, used), Math.max(memoryMb, usage?.memoryMb ?? 0)];
    if (memoryMb > limits.memoryMb) stopped = "memory";
    else if (printedBytes(folder) > MAX_PRINTED_BYTES) stopped = "output";
    else if (Math.max(cpuMs, asleepMs) > limits.ms) stopped = "time";
  }

  let endedAt = 0;
  const ending = finished.finally(() => {
    endedAt = performance.now();
  });
  while (!endedAt && !stopped) {
    await Promise.race([ending, sleep(meter.everyMs)]);
    const usage = endedAt ? undefined : await Promise.resolve(meter.read()).catch(() => undefined);
    if (!endedAt) take(usage);
  }
  if (stopped) stop(started);
  const exitCode = await ending;
  // It can have used no more since the last reading than the time that has passed, which a stalled reader overstates.
  const unseenMs = cpu ? Math.min(endedAt - readAt, meter.everyMs) : endedAt - readAt;
  return {
    output: textOf(join(folder, OUTPUT_FILE)),
    error: textOf(join(folder, ERROR_FILE)),
    ms: Math.max(cpuMs + unseenMs, asleepMs),
    cpu,
    ...(memoryMb > 0 && { memoryMb }),
    ...(stopped ? { stopped } : { exitCode }),
  };
}

/** Runs a command on the case in `folder`, which is also its working folder unless `cwd` is given. */
export function execute(
  command: Command,
  folder: string,
  limits: RunLimits,
  { cwd = folder, env }: { cwd?: string; env?: object } = {},
): Promise<Execution> {
  closeSync(openSync(join(folder, CASE_FILE), "a"));
  const files = [CASE_FILE, OUTPUT_FILE, ERROR_FILE].map((name, index) =>
    openSync(join(folder, name), index ? "w" : "r"),
  );
  try {
    const started = start(command, cwd, files, env);
    return supervise(started, { folder, limits, finished: started.exited });
  } finally {
    for (const file of files) closeSync(file);
  }
}

const TOOL_LIMITS: RunLimits = { ms: 120_000, memoryMb: 4096 };

/** Runs a compiler or the like, in English so that its messages can be read. Gives nothing if it is not installed. */
export async function runTool(command: Command, folder: string): Promise<{ ok: boolean; log: string } | undefined> {
  try {
    const { exitCode, output, error } = await execute(command, folder, TOOL_LIMITS, {
      env: { LANGUAGE: "en", LC_MESSAGES: "C", PYTHONIOENCODING: "utf-8" },
    });
    return { ok: exitCode === 0, log: `${output}${error}`.replaceAll("\r\n", "\n") };
  } catch (error) {
    if (["ENOENT", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}
