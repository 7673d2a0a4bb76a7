import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { checksOf, DEFAULT_SEEDED_CASES, planOf } from "../../functions/common/judge/plan.js";
import type { Subject } from "../puzzles/subject.js";
import { duration, figure, printTable } from "./markdown.js";

function timed(work: () => void): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Times `gajichigi judge` on a right Java program, beside starting that program once for each of the same cases. */
export function printJudging({ mistakeSet }: Subject): void {
  const { name } = mistakeSet.definition;
  const folder = `dist/baselines/judge-${name}`;
  const source = `${folder}/Main.java`;
  mkdirSync(folder, { recursive: true });
  copyFileSync(`test/programs/${name}.java`, source);
  if (spawnSync("javac", ["-version"]).status !== 0) {
    return console.log(`Timing the judge needs a JDK, so it is left out for ${name}.\n`);
  }

  const plan = planOf({ mistakeSet, decisive: [] }, 1, DEFAULT_SEEDED_CASES);
  const cases = [...checksOf(plan), ...plan.speed];
  const plainMs = timed(() => {
    execFileSync("javac", [source]);
    for (const { input, answer } of cases) {
      const printed = execFileSync("java", ["-cp", folder, "Main"], { input: `${input}\n`, encoding: "utf8" });
      if (Number(printed) !== answer) throw new Error(`${source} fails on ${input}`);
    }
  });
  const rows = [[], ["--jobs", "1"]].map((flags) => {
    // It throws unless the program is accepted.
    const ms = timed(() => execFileSync(process.execPath, ["dist/server/cli.mjs", "judge", ...flags, source]));
    return [`\`${["gajichigi judge", ...flags].join(" ")}\``, duration(ms), figure(ms / plainMs)];
  });
  printTable(
    `Accepting a right Java program: ${name}`,
    `Time on the clock for the same ${cases.length} cases, with compiling.`,
    ["How", "Time", "Over the first row's"],
    [["`java Main` for each case", duration(plainMs), "1"], ...rows],
  );
}
