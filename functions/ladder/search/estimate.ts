import type { Estimate } from "../../../lib/api.js";
import { type LadderSwitch, SWITCHES_OF } from "../../../lib/ladder/api.js";
import { upTo } from "../../../lib/numbers.js";
import { estimateOf } from "../../common/estimate.js";
import { Board } from "./common/board.js";
import { leastSwaps, type Task } from "./common/task.js";

/** Item k counts the ways to do something with k rungs. */
type Counts = readonly bigint[];

/** This many multiplications, about a millisecond, are made before the clock is read, so small counts are always exact. */
const ALWAYS_AFFORDABLE = 2000;
/** The depths that are still counted, for a search that prunes, once time has run out. */
const DEPTHS_IN_A_HURRY = 2;

/** The work of `naive` and `pruned`, counted without running them. */
export function estimate(task: Task, timeLimitMs: number): Record<string, Estimate> {
  const start = performance.now();
  const of = (strategy: "naive" | "pruned", deadline: number): Estimate =>
    estimateByOrder({ ...task, switches: SWITCHES_OF[strategy] ?? [] }, deadline);
  return { naive: of("naive", start + timeLimitMs / 2), pruned: of("pruned", start + timeLimitMs) };
}

/** The work of `custom`, unless one of its rules looks at the board. */
export function estimateCustom(task: Task, deadline: number): Estimate | undefined {
  const looks = task.switches.includes("misplaced-tokens") || task.switches.includes("free-stretch");
  return looks ? undefined : estimateByOrder(task, deadline);
}

/**
 * With no rule, the search meets every set of rungs in every order. `start-row` takes the rows in order, but still the
 * rungs of one row in every order, and `strict-order` meets each set once. Each solution saves `best-so-far` work.
 */
function estimateByOrder(task: Task, deadline: number): Estimate {
  const { cap } = task;
  const on = (rule: LadderSwitch): boolean => task.switches.includes(rule);
  const swaps = leastSwaps(task);
  if (swaps === 0 && on("best-so-far")) return estimateOf([1n], "exact", 1n);

  const board = new Board(task);
  const sets = upTo(board.rows).map((row) => setsInRow(board, row));
  const rows = on("start-row") && !on("strict-order") ? sets.map(inEveryOrder) : sets;
  const nodesOf = on("start-row") || on("strict-order") ? (counts: Counts): Counts => counts : inEveryOrder;
  const deepest = on("no-call-past-cap") ? cap : cap + 1;
  const { counts, complete } = acrossRows(rows, deepest, deadline);
  if (!on("best-so-far")) return estimateWithChecks(nodesOf(counts), complete ? "exact" : "at-least", cap);
  if (!complete) {
    // No solution is shallower than `swaps`, so nothing above that depth is ever saved.
    const certain = acrossRows(rows, Math.min(swaps, deepest, DEPTHS_IN_A_HURRY), Infinity).counts;
    return estimateOf(nodesOf(certain), "at-least");
  }
  const noSolution = swaps > Math.min(cap, counts.length - 1);
  return estimateWithChecks(nodesOf(counts), noSolution ? "exact" : "at-most", cap);
}

/** A call past the cap returns before it checks the board. */
function estimateWithChecks(nodesByDepth: Counts, kind: "exact" | "at-most" | "at-least", cap: number): Estimate {
  const checks = nodesByDepth.slice(0, cap + 1).reduce((total, nodes) => total + nodes, 0n);
  return estimateOf(nodesByDepth, kind, checks);
}

/** The sets of rungs that fit into one row. */
function setsInRow(board: Board, row: number): Counts {
  let upToLastButOne = [1];
  let upToLast = [1];
  for (let column = 1; column <= board.columns; column++) {
    const upToHere = upToLast.slice();
    if (board.isFree(row, column)) {
      // A rung here leaves the column before it empty.
      for (let rungs = 1; rungs <= upToLastButOne.length; rungs++) {
        upToHere[rungs] = (upToHere[rungs] ?? 0) + upToLastButOne[rungs - 1];
      }
    }
    upToLastButOne = upToLast;
    upToLast = upToHere;
  }
  return upToLast.map(BigInt);
}

function inEveryOrder(sets: Counts): Counts {
  let orders = 1n;
  return sets.map((count, rungs) => {
    if (rungs > 0) orders *= BigInt(rungs);
    return count * orders;
  });
}

/** Rows do not affect each other, so their counts multiply as polynomials. Out of time, the last rows are left out. */
function acrossRows(rows: readonly Counts[], most: number, deadline: number): { counts: Counts; complete: boolean } {
  let counts: Counts = [1n];
  let products = 0;
  for (const row of rows) {
    products += counts.length * row.length;
    if (products > ALWAYS_AFFORDABLE && performance.now() >= deadline) return { counts, complete: false };
    const next = new Array<bigint>(Math.min(most + 1, counts.length + row.length - 1)).fill(0n);
    for (let above = 0; above < counts.length; above++) {
      for (let here = 0; here < row.length && above + here < next.length; here++) {
        next[above + here] += counts[above] * row[here];
      }
    }
    counts = next;
  }
  return { counts, complete: true };
}
