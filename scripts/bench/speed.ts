import { sum } from "../../lib/numbers.js";
import type { Subject, Workload } from "../puzzles/subject.js";
import { duration, figure, printTable } from "./markdown.js";
import { type Measured, median, requestsOf, timeRequests } from "./measure.js";

const SIDE_BY_SIDE = { inputs: 8, timeLimitMs: 400 };
const GROWTH = { inputs: 15, timeLimitMs: 200 };
const REACH = { inputs: 500, timeLimitMs: 2000 };

const timesOf = (runs: readonly Measured[]): number[] => runs.map(({ searchMs }) => searchMs);
const nodesOf = (runs: readonly Measured[]): number[] => runs.map(({ nodes }) => nodes);
const stoppedOf = (runs: readonly Measured[]): number => runs.filter(({ status }) => status === "stopped").length;

export function printSideBySide({ backend, workloads: { sideBySide } }: Subject): void {
  const { name: puzzle, strategies, switches } = backend.definition;
  const { inputs, timeLimitMs } = SIDE_BY_SIDE;
  const rows = sideBySide.flatMap((workload) => {
    const measure = (strategy: string): Measured[] => {
      const options = { strategy, timeLimitMs, rules: strategy === "custom" ? switches : [] };
      return timeRequests(puzzle, requestsOf(workload, inputs, options));
    };
    const fast = measure("fast");
    return strategies.map((strategy) => {
      const runs = strategy === "fast" ? fast : measure(strategy);
      if (runs.some(({ answer }, index) => answer !== null && answer !== fast[index].answer)) {
        throw new Error(`${strategy} and fast disagree on ${workload.name}`);
      }
      const stopped = stoppedOf(runs);
      const atLeast = stopped > 0 ? "≥ " : "";
      return [
        workload.name,
        `\`${strategy}\``,
        atLeast + figure(sum(nodesOf(runs)) / inputs),
        atLeast + duration(sum(timesOf(runs)) / inputs),
        `${atLeast}${figure(sum(timesOf(runs)) / sum(timesOf(fast)))}×`,
        `${stopped} of ${inputs}`,
      ];
    });
  });
  printTable(
    `Strategies side by side: ${puzzle}`,
    `Means over ${inputs} seeded inputs of each one's median run in a warm process, stopped at ${timeLimitMs} ms. \`custom\` has every rule on.`,
    ["Input", "Strategy", "Nodes", "Search time", "Over `fast`'s", "Stopped"],
    rows,
  );
}

function printFast(
  title: string,
  puzzle: string,
  workloads: readonly Workload[],
  { inputs, timeLimitMs }: typeof GROWTH,
): void {
  const rows = workloads.map((workload) => {
    const runs = timeRequests(puzzle, requestsOf(workload, inputs, { timeLimitMs }));
    const stopped = stoppedOf(runs);
    const medianAtLeast = stopped > inputs / 2 ? "≥ " : "";
    return [
      workload.name,
      medianAtLeast + figure(median(nodesOf(runs))),
      medianAtLeast + duration(median(timesOf(runs))),
      (stopped > 0 ? "≥ " : "") + duration(Math.max(...timesOf(runs))),
      `${stopped} of ${inputs}`,
    ];
  });
  printTable(
    `${title}: ${puzzle}`,
    `\`fast\` on ${inputs} seeded inputs a row: each one's median run in a warm process, stopped at ${timeLimitMs} ms.`,
    ["Input", "Median nodes", "Median time", "Slowest input", "Stopped"],
    rows,
  );
}

export const printGrowth = ({ backend, workloads }: Subject): void =>
  printFast("Growth with size", backend.definition.name, workloads.growth, GROWTH);

export const printReach = ({ backend, workloads }: Subject): void =>
  printFast("Reach", backend.definition.name, workloads.reach, REACH);
