import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { sum, upTo } from "../../lib/numbers.js";
import type { Subject } from "../puzzles/subject.js";
import { duration, figure, printTable } from "./markdown.js";
import { median, requestsOf, timeRequests } from "./measure.js";

const PASSES = 5;
const FOLDER = "dist/baselines";

/** Gives the program, or nothing where there is no C++ compiler. */
function compile(puzzle: string): string | undefined {
  mkdirSync(FOLDER, { recursive: true });
  const program = `${FOLDER}/${puzzle}`;
  const source = `scripts/bench/baselines/${puzzle}.cpp`;
  return spawnSync("g++", ["-O2", "-o", program, source], { stdio: "inherit" }).status === 0 ? program : undefined;
}

/** Each input's answer and search time. */
function runBaseline(program: string, argument: number, inputs: readonly string[]): { answer: number; ms: number }[] {
  const printed = execFileSync(program, [`${argument}`], { input: inputs.join("\n"), encoding: "utf8" });
  return printed
    .trim()
    .split("\n")
    .map((line) => {
      const [answer, nanoseconds] = line.split(" ").map(Number);
      return { answer, ms: nanoseconds / 1e6 };
    });
}

/** The same request with its puzzle in the judge's format, which is what the baseline reads too. */
function asText({ definition, jsonFields }: Subject["backend"], request: object): { input: string } {
  const options = Object.entries(request).filter(([name]) => !jsonFields.includes(name));
  return { ...Object.fromEntries(options), input: definition.text.print(request) };
}

/** Times `fast` beside a tuned C++ program, on the same inputs. */
export function printBesideBaseline({ backend, workloads }: Subject): void {
  const { name } = backend.definition;
  const program = compile(name);
  if (!program) return console.log(`The comparison with C++ needs g++, so it is left out for ${name}.\n`);
  const rows = workloads.comparisons.map((workload) => {
    const inputs = requestsOf(workload, workload.inputs, {}).map((request) => asText(backend, request));
    const texts = inputs.map(({ input }) => input);
    const passes = upTo(workload.baselinePasses).map(() => runBaseline(program, workload.baselineArgument, texts));
    const theirs = texts.map((_, index) => median(passes.map((pass) => pass[index].ms)));
    const ours = timeRequests(name, inputs, PASSES);
    if (ours.some(({ answer }, index) => answer !== passes[0][index].answer)) {
      throw new Error(`The baseline and fast disagree on ${workload.name}`);
    }
    const [searches, calls] = [ours.map(({ searchMs }) => searchMs), ours.map(({ callMs }) => callMs)];
    return [
      workload.name,
      figure(workload.inputs),
      ...[theirs, searches, calls].map((times) => duration(sum(times) / workload.inputs)),
      `${figure(sum(theirs) / sum(searches))}×`,
      `${figure(median(searches.map((ms, index) => theirs[index] / ms)))}×`,
    ];
  });
  printTable(
    `Beside tuned C++: ${name}`,
    "Means of each input's median time. The speeds compare the searches alone; the whole call also reads the text.",
    ["Input", "Inputs", "C++ search", "`fast` search", "Whole `solve()`", "Speed, in total", "Speed, median input"],
    rows,
  );
}
