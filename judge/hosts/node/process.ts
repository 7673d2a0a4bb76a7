// Starting and stopping a process, so that nothing that it starts outlives the command.
import type { ChildProcess, StdioOptions } from "node:child_process";
import { constants } from "node:os";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";
import { endGroup, endTree } from "./usage.js";

export type Command = readonly string[];

const running = new Set<number>();

onExit(() => running.forEach(endTree));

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
  // `detached` gives it a process group of its own, by which its descendants can be found and ended.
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
