// Starting and stopping a process, so that nothing that it starts outlives the command.
import type { ChildProcess, StdioOptions } from "node:child_process";
import { randomUUID } from "node:crypto";
import { constants } from "node:os";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";
import { isRuntimeSetting } from "../../common/environment.js";
import { endFamily, endOrphans, FAMILY_VARIABLE, type Family } from "./family.js";

export type Command = readonly string[];

const running = new Map<ChildProcess, Family>();

onExit(() => running.forEach(endFamily));

const INHERITED = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isRuntimeSetting(name)));

export interface Started {
  child: ChildProcess;
  /** Its exit code. It rejects if the command could not be started. */
  exited: Promise<number>;
}

export function start([file, ...words]: Command, cwd: string, stdio: StdioOptions, env?: object): Started {
  // `detached` gives it a process group of its own, by which its descendants can be found and ended.
  const detached = process.platform !== "win32";
  const mark = randomUUID();
  const variables = { ...INHERITED, ...env, [FAMILY_VARIABLE]: mark };
  const child = spawn(file, words, { cwd, stdio, detached, windowsHide: true, env: variables });
  if (child.pid) running.set(child, { root: child.pid, mark });
  const exited = new Promise<number>((resolve, reject) => {
    child.on("error", reject).on("exit", (code, signal) => {
      const family = running.get(child);
      running.delete(child);
      if (family) endOrphans(family);
      resolve(code ?? 128 + constants.signals[signal ?? "SIGKILL"]);
    });
  });
  return { child, exited };
}

export function stop({ child }: Started): void {
  const family = running.get(child);
  if (family) endFamily(family);
}
