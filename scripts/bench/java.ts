import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { Language, Parser } from "web-tree-sitter";
import { compile } from "../../judge/languages/java/compiler/index.js";
import { load } from "../../judge/languages/java/library/run.js";
import { LIMITS } from "../../lib/judge/languages.js";
import type { Subject } from "../puzzles/subject.js";
import { duration, figure, printTable } from "./markdown.js";

const RUNS = 7;

/** Neither program needs its static variables reset between runs. */
const WORKLOADS: Record<string, { what: string; file: string; input: string }> = {
  ladder: { what: "`pruned` on 10 lines and 20 rows", file: "judge/languages/java/Yardstick.java", input: "10 20" },
  yut: { what: "New objects at every move", file: "scripts/bench/java/yut.java", input: "1 2 3 4 1 2 3 4 1 2" },
};

function timed<Result>(work: () => Result): [Result, number] {
  const began = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(began);
  return [result, (user + system) / 1000];
}

/** Times a program as the page's compiler builds it, beside HotSpot. */
export async function printJavaInPage({ mistakeSet }: Subject): Promise<void> {
  const { name } = mistakeSet.definition;
  const { what, file, input } = WORKLOADS[name];
  if (spawnSync("javac", ["-version"]).status !== 0) {
    return console.log(`Timing Java needs a JDK, so it is left out for ${name}.\n`);
  }
  const folder = `dist/baselines/java-${name}`;
  mkdirSync(folder, { recursive: true });
  copyFileSync(file, `${folder}/Main.java`);
  execFileSync("javac", ["-d", folder, `${folder}/Main.java`, "scripts/bench/java/Warm.java"]);
  const printed = execFileSync("java", ["-XX:+UseSerialGC", "-cp", folder, "Warm", input, `${RUNS}`], {
    encoding: "utf8",
  });
  const [answer, hotSpotMs] = printed.trim().split(/\s+/).slice(-2).map(Number);

  await Parser.init();
  const parser = new Parser().setLanguage(await Language.load("node_modules/tree-sitter-java/tree-sitter-java.wasm"));
  const [compiled, compileMs] = timed(() => compile(parser, readFileSync(file, "utf8")));
  if (compiled.outcome !== "compiled") throw new Error(`${file} is ${compiled.outcome}.`);
  const run = load(compiled.code);
  const times = Array.from({ length: RUNS }, () => {
    let output = "";
    const [, ms] = timed(() => run({ input, memoryMb: LIMITS.java.memoryMb, write: (_to, text) => (output += text) }));
    if (Number(output) !== answer) throw new Error(`${file} prints ${output}, and on the JDK ${answer}.`);
    return ms;
  });
  const ms = Math.min(...times);
  printTable(
    `Java compiled to JavaScript: ${name}`,
    `Processor time, for the quickest of ${RUNS} runs in one process, for each. Ours runs on Node's V8.`,
    ["Program", "Compiling", "Warm HotSpot", "Ours", "Ratio"],
    [[what, duration(compileMs), duration(hotSpotMs), duration(ms), figure(ms / hotSpotMs)]],
  );
}
