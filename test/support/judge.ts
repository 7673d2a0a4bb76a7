import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished } from "vitest";

/** An empty folder. It is removed after the test that made it, or else after the file. */
export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "judge test "));
  const remove = () => rmSync(folder, { recursive: true });
  try {
    onTestFinished(remove);
  } catch {
    afterAll(remove);
  }
  return folder;
}

/** Saves a file in a folder of its own, and gives its path. */
export function saved(name, content, folder = newFolder()) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** A right program from test/programs, such as `yut.java`, with each `[from, to]` replaced. */
export function programText(name, ...edits) {
  return edits.reduce(
    (source, [from, to]) => {
      expect(source).toContain(from);
      return source.replace(from, () => to);
    },
    readFileSync(`test/programs/${name}`, "utf8"),
  );
}

/**
 * For a ladder program that must time out on any machine. The tests make it wait for ever where this holds, which is
 * on none of the boards that calls are counted on, and give it a limit that those boards are far within.
 */
export const IS_LARGE_LADDER = "n * h > 100";

export const lineWith = (source, part) => source.split("\n").findIndex((line) => line.includes(part)) + 1;

export function started([command, ...words], { env, ...options } = {}) {
  const settings = { ...process.env, LC_ALL: "C", GAJICHIGI_URL: "", NO_COLOR: undefined, ...env };
  const child = spawn(command, words, { ...options, env: settings });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { child, ended: ended.then(([out, errors, [status, signal]]) => ({ out, errors, status, signal })) };
}

export const JUDGE = [process.execPath, resolve("dist/server/cli.mjs"), "judge"];

export const judgeCommand = (words, options) => started([...JUDGE, ...words], options).ended;

/** The report on one file. It has few seeded cases unless `flags` says otherwise. */
export async function reportOn(path, flags = ["--cases", "5"], options = {}) {
  const { out, errors, status } = await judgeCommand(["--json", ...flags, path], options);
  expect(errors).toBe("");
  const [report] = JSON.parse(out);
  expect(status).toBe(report.verdict === "accepted" ? 0 : 1);
  return {
    ...report,
    named: report.diagnosis?.mistakes.map(({ id }) => id) ?? [],
    lines: report.locations.map(({ line }) => line),
    noted: report.notes.map(({ code }) => code),
  };
}

/** A process that has ended but has not been waited for yet counts as gone. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc/self") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
