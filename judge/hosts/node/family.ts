// A process and all that it started: finding them on each system, and ending them.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

interface Listed {
  pid: number;
  parent: number;
  group: number;
}

/** The root, its process group, and whatever they started that has left the group. */
export function familyOf<Process extends Listed>(root: number, all: readonly Process[]): Process[] {
  const family = all.filter(({ pid, group }) => pid === root || group === root);
  for (const { pid } of family) family.push(...all.filter((other) => other.parent === pid && !family.includes(other)));
  return family;
}

/** Gives `fallback` if `read` throws, as it does when the process that it asks about has just ended. */
export function orElse<Result>(read: () => Result, fallback: Result): Result {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** For `ps`, `tasklist` and `taskkill`. The last two wait on a Windows service, which may never answer. */
export const SYSTEM_TOOL = { windowsHide: true, timeout: 10_000 };

export const procText = (path: string): string => orElse(() => readFileSync(`/proc/${path}`, "latin1"), "");
/** The fields after the command's name, which may itself hold spaces. */
export const statOf = (path: string | number): string[] =>
  procText(`${path}/stat`)
    .replace(/^.*\) /s, "")
    .split(" ");

const linuxPids = (): number[] =>
  orElse(() => readdirSync("/proc"), [])
    .filter((name) => /^\d+$/.test(name))
    .map(Number);

export const listLinux = (): Listed[] =>
  linuxPids().map((pid) => {
    const [, parent, group] = statOf(pid).map(Number);
    return { pid, parent, group };
  });

export const PS = ["-A", ...["pid", "ppid", "pgid", "rss", "time", "state"].flatMap((column) => ["-o", `${column}=`])];

export function readPs(listing: string): (Listed & { kilobytes: number; cpuMs: number; state: string })[] {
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

/**
 * A variable with its own value for each process that we start. Descendants inherit it, so on Linux it finds one that
 * has left the process group and whose parent has ended.
 */
export const FAMILY_VARIABLE = "GAJICHIGI_FAMILY";

export interface Family {
  root: number;
  /** The root's value of `FAMILY_VARIABLE`. */
  mark: string;
}

/** The processes that are older than any of ours. Reading their variables after every run would be slow. */
let elders = new Set(process.platform === "linux" ? linuxPids() : []);

function markedWith(mark: string): number[] {
  const pids = linuxPids();
  // The id of an elder that has ended may be given out again.
  elders = new Set(pids.filter((pid) => elders.has(pid)));
  return pids.filter((pid) => !elders.has(pid) && procText(`${pid}/environ`).includes(`${FAMILY_VARIABLE}=${mark}\0`));
}

const kill = (pid: number): boolean => orElse(() => process.kill(pid, "SIGKILL"), false);

/** Ends what the root has left running. It works after the root itself has ended. */
export function endOrphans({ root, mark }: Family): void {
  if (process.platform !== "win32") kill(-root);
  if (process.platform === "linux") markedWith(mark).forEach(kill);
}

/** Ends the root and all that it started. It is synchronous, so that it can run as the command exits. */
export function endFamily(family: Family): void {
  const { root } = family;
  if (process.platform === "win32") {
    orElse(() => execFileSync("taskkill", ["/pid", `${root}`, "/t", "/f"], { ...SYSTEM_TOOL, stdio: "ignore" }), null);
    // A classroom's policy may forbid taskkill. The root must end even so, because the command waits for it.
    kill(root);
    return;
  }
  const listByPs = (): Listed[] => readPs(execFileSync("ps", PS, { ...SYSTEM_TOOL, encoding: "utf8" }));
  const members = familyOf(root, orElse(process.platform === "linux" ? listLinux : listByPs, []));
  endOrphans(family);
  for (const { pid } of members) kill(pid);
}
