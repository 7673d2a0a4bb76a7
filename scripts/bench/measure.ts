import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Report } from "../../lib/api.js";
import { seededRandom, upTo } from "../../lib/numbers.js";
import type { Workload } from "../puzzles/subject.js";

export interface Measured extends Pick<Report<unknown>, "status" | "answer"> {
  nodes: number;
  searchMs: number;
  /** The whole of `solve()`: reading the request, the search and the result. */
  callMs: number;
}

/** What a new process saw of one request. */
export interface ColdRun {
  loadMs: number;
  /** The small request that the process served first. */
  firstMs: number;
  /** The search alone, within that request. */
  firstSearchMs: number;
  requestMs: number;
  peakMegabytes: number;
  /** A search's status, or the kinds of an estimate. */
  outcome: string;
}

export const bundleOf = (puzzle: string): URL => new URL(`../../dist/functions/${puzzle}.mjs`, import.meta.url);

/** In a new process each time, so that no strategy's compiled code or heap affects another's. */
function inNewProcess<Result>(script: string, job: object): Result {
  const file = fileURLToPath(new URL(script, import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, [file], { input: JSON.stringify(job), encoding: "utf8", maxBuffer: Infinity }),
  );
}

/** Each request's median run in a warm process. */
export const timeRequests = (puzzle: string, requests: readonly object[], leastPasses = 1): Measured[] =>
  inNewProcess("warm.mjs", { bundle: bundleOf(puzzle), requests, leastPasses });

export const runCold = (bundle: URL, path: string, first: object, request: object): ColdRun =>
  inNewProcess("cold.mjs", { bundle, path, first, request });

export const median = (values: readonly number[]): number =>
  values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];

export function requestsOf(workload: Workload, count: number, options: object): object[] {
  const random = seededRandom(1);
  return upTo(count).map(() => ({ ...workload.make(random), ...options }));
}
