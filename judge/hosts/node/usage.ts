// What a running process and its descendants are using, as each system tells it.
import { execFile, execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { sum } from "../../../lib/numbers.js";

export interface Usage {
  /** Absent on Windows, where a run is timed by the clock. */
  cpuMs?: number;
  memoryMb: number;
  /** Whether it is running or waiting for a core, rather than asleep. */
  isBusy(): boolean;
}

interface Listed {
  pid: number;
  parent: number;
  group: number;
}

/** The root, its process group, and whatever they started that has left the group. */
function familyOf<Process extends Listed>(root: number, all: readonly Process[]): Process[] {
  const family = all.filter(({ pid, group }) => pid === root || group === root);
  for (const { pid } of family) family.push(...all.filter((other) => other.parent === pid && !family.includes(other)));
  return family;
}

/** Gives `fallback` if `read` throws, as it does when the process that it asks about has just ended. */
function orElse<Result>(read: () => Result, fallback: Result): Result {
  try {
    return read();
  } catch {
    return fallback;
  }
}

const MS_PER_TICK = 10;
const MS_BETWEEN_LISTINGS = 250;

const procText = (path: string): string => orElse(() => readFileSync(`/proc/${path}`, "latin1"), "");
/** The fields after the command's name, which may itself hold spaces. */
const statOf = (path: string | number): string[] =>
  procText(`${path}/stat`)
    .replace(/^.*\) /s, "")
    .split(" ");

const listLinux = (): Listed[] =>
  readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((name) => {
      const [, parent, group] = statOf(name).map(Number);
      return { pid: Number(name), parent, group };
    });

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

const PS = ["-A", ...["pid", "ppid", "pgid", "rss", "time", "state"].flatMap((column) => ["-o", `${column}=`])];

function readPs(listing: string): (Listed & { kilobytes: number; cpuMs: number; state: string })[] {
  return listing.split("\n").map((line) => {
    const [pid, parent, group, kilobytes, time = "", state] = line.trim().split(/\s+/);
    const cpuMs = 1000 * time.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);
    return {
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      kilobytes: Number(kilobytes),
      cpuMs,
      state,
    };
  });
}

const outputOf = async (command: string, words: string[]): Promise<string> =>
  (await promisify(execFile)(command, words, { windowsHide: true })).stdout;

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

const kill = (pid: number): boolean => orElse(() => process.kill(pid, "SIGKILL"), false);

/** Ends the rest of a process's group. It works after the process itself has ended. */
export function endGroup(root: number): void {
  if (process.platform !== "win32") kill(-root);
}

/** Ends a process and all that it started. It is synchronous, so that it can run as the command exits. */
export function endTree(root: number): void {
  if (process.platform === "win32") {
    orElse(
      () => execFileSync("taskkill", ["/pid", `${root}`, "/t", "/f"], { stdio: "ignore", windowsHide: true }),
      null,
    );
    return;
  }
  const list = process.platform === "linux" ? listLinux : () => readPs(execFileSync("ps", PS, { encoding: "utf8" }));
  const family = familyOf<Listed>(root, orElse(list, []));
  endGroup(root);
  for (const { pid } of family) kill(pid);
}
