import type { Count, Estimate } from "../../lib/api.js";
import { seededRandom, sum } from "../../lib/numbers.js";
import { estimateOf } from "./estimate.js";
import { Recorder } from "./recorder.js";

type RecordedSearch<Rule extends string> = (recorder: Recorder<Rule>) => void;

/** The ways in which one search's nodes can be counted. */
export interface Countable<Rule extends string> {
  goal: "least" | "most";
  /** Arithmetic, where there is some. Only an exact count or a lower bound is used. */
  formula?: Estimate;
  search: RecordedSearch<Rule>;
  /** The moves that the search tries after `path`, in rising order. Absent if they depend on more than `best`. */
  movesAfter?(path: readonly number[], best: number): number[];
  /** For a search that prunes by its best solution: a quicker one that improves on its best at the same nodes. */
  quicker?: RecordedSearch<Rule>;
}

/** Stopping by nodes rather than by the clock gives everyone the same figures, and lets the CDN keep them. */
const MAX_NODES_RUN = 3_000_000;
const MAX_NODES_SAMPLED = 150_000;
const MIN_PROBES = 2000;
/** Standard errors, as shares of the mean: the one that ends the sampling, and the worst that is reported. */
const [WANTED_ERROR, WORST_ERROR] = [0.02, 0.1];

interface Improvement {
  value: number;
  moves: readonly number[];
}

/** Whether a depth-first search reaches `one` before `other`. */
function precedes(one: readonly number[], other: readonly number[]): boolean {
  const fork = one.findIndex((move, depth) => move !== other[depth]);
  return fork < 0 ? one.length < other.length : one[fork] < other[fork];
}

/**
 * Knuth's estimator (Estimating the efficiency of backtrack programs, 1975). A probe walks down at random, and takes
 * every node of a level to have as many children as the one that it met. The mean of the probes is unbiased.
 */
function sample(movesAfter: (path: number[]) => number[], deadline: number): number[] | undefined {
  const random = seededRandom(1);
  const totals: number[] = [];
  let [probes, visited, total, squares, error] = [0, 0, 0, 0, Infinity];
  while (error > WANTED_ERROR && visited < MAX_NODES_SAMPLED && performance.now() < deadline) {
    let nodes = 0;
    for (let path: number[] = [], width = 1; width > 0; visited++) {
      totals[path.length] = (totals[path.length] ?? 0) + width;
      nodes += width;
      const moves = movesAfter(path);
      width *= moves.length;
      path.push(moves[random(0, moves.length - 1)]);
    }
    [probes, total, squares] = [probes + 1, total + nodes, squares + nodes ** 2];
    if (probes >= MIN_PROBES) error = Math.sqrt(Math.max(0, squares / total ** 2 - 1 / probes));
  }
  return error <= WORST_ERROR ? totals.map((width) => Math.round(width / probes)) : undefined;
}

/** The nodes of a search of any size: by formula, or else by running it, or else by sampling it. */
export function countNodes<Rule extends string>(countable: Countable<Rule>, deadline: number): Count {
  const { goal, formula, search, movesAfter, quicker } = countable;
  if (formula?.kind === "exact" || formula?.kind === "about") return { ...formula, method: "formula" };

  const run = (searching: RecordedSearch<Rule>, improved?: (improvement: Improvement) => void): Recorder<Rule> => {
    const timeLimitMs = Math.max(1, deadline - performance.now());
    const recorder = new Recorder<Rule>(goal, { timeLimitMs, maxNodes: MAX_NODES_RUN, trace: 0 });
    recorder.onImprovement = improved;
    return recorder.run(() => searching(recorder));
  };
  const { stats, stopped } = run(search);
  const seen = stats.nodesByDepth.map(BigInt);
  if (!stopped) return { ...estimateOf(seen, "exact", BigInt(stats.checks)), method: "run" };

  const improvements: Improvement[] = [];
  const unknown = movesAfter && quicker && run(quicker, (improvement) => improvements.push(improvement)).stopped;
  const bestAt = (path: readonly number[]): number =>
    improvements.findLast(({ moves }) => precedes(moves, path))?.value ?? (goal === "least" ? Infinity : -Infinity);
  const sampled = movesAfter && !unknown ? sample((path) => movesAfter(path, bestAt(path)), deadline) : undefined;
  const late = formula?.kind === "at-least" || performance.now() >= deadline;
  // An estimate below what the run has already seen is known to be wrong.
  if (sampled && sum(sampled) > stats.nodes) {
    const estimate = estimateOf(sampled.map(BigInt), "exact");
    return { ...estimate, kind: "about", method: "sample", ...(late && { stoppedBy: "time" }) };
  }
  const stoppedBy = late ? "time" : "nodes";
  if (formula?.kind === "at-least" && formula.log10 > Math.log10(stats.nodes)) {
    return { ...formula, method: "formula", stoppedBy };
  }
  return { ...estimateOf(seen, "at-least"), method: "run", stoppedBy };
}
