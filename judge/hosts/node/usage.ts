// What a running process and its descendants are using, as each system tells it.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { sum } from "../../../lib/numbers.js";
import { familyOf, listLinux, orElse, PS, procText, readPs, SYSTEM_TOOL, statOf } from "./family.js";

export interface Usage {
  /** Absent on Windows, where a run is timed by the clock. */
  cpuMs?: number;
  memoryMb: number;
  /** Whether it is running or waiting for a core, rather than asleep. */
  isBusy(): boolean;
}

const MS_PER_TICK = 10;
const MS_BETWEEN_LISTINGS = 250;

function linuxMeter(root: number): () => Usage {
  // Listing every process is slow, so the first listing waits 50 ms, by when most runs are over.
  let [pids, listedAt] = [[root], performance.now() - MS_BETWEEN_LISTINGS * 0.8];
  return () => {
    if (performance.now() - listedAt > MS_BETWEEN_LISTINGS) {
      [pids, listedAt] = [familyOf(root, listLinux()).map(({ pid }) => pid), performance.now()];
    }
    // Its own time and that of the children it has waited for, in user and in system mode.
    const ticks = pids.flatMap((pid) => statOf(pid).slice(11, 15).map(Number));
    const kilobytes = pids.map((pid) => Number(/VmHWM:\s*(\d+)/.exec(procText(`${pid}/status`))?.[1] ?? 0));
    const threadsOf = (pid: number): string[] =>
      orElse(() => readdirSync(`/proc/${pid}/task`), []).map((thread) => `${pid}/task/${thread}`);
    return {
      cpuMs: sum(ticks) * MS_PER_TICK,
      memoryMb: sum(kilobytes) / 1024,
      isBusy: () => pids.flatMap(threadsOf).some((thread) => /[RD]/.test(statOf(thread)[0])),
    };
  };
}

const outputOf = async (command: string, words: string[]): Promise<string> =>
  (await promisify(execFile)(command, words, SYSTEM_TOOL)).stdout;

export async function usageByPs(root: number): Promise<Usage> {
  const family = familyOf(root, readPs(await outputOf("ps", PS)));
  return {
    cpuMs: sum(family.map(({ cpuMs }) => cpuMs)),
    memoryMb: sum(family.map(({ kilobytes }) => kilobytes)) / 1024,
    isBusy: () => family.some(({ state }) => /^[RUD]/.test(state)),
  };
}

async function usageByTasklist(root: number): Promise<Usage> {
  const row = await outputOf("tasklist", ["/fi", `PID eq ${root}`, "/fo", "csv", "/nh"]);
  return { memoryMb: Number(/"([^"]*)"\s*$/.exec(row)?.[1].replace(/\D/g, "") ?? 0) / 1024, isBusy: () => true };
}

interface Meter {
  /** How often it is worth reading. */
  everyMs: number;
  read(): Usage | Promise<Usage>;
}

export function meterOf(pid: number): Meter {
  if (process.platform === "linux") return { everyMs: 20, read: linuxMeter(pid) };
  if (process.platform === "win32") return { everyMs: 500, read: () => usageByTasklist(pid) };
  return { everyMs: 200, read: () => usageByPs(pid) };
}
