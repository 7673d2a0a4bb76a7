import type { Count } from "../../../lib/api.js";
import { type LadderRule, type LadderStrategy, type LadderSwitch, SWITCHES_OF } from "../../../lib/ladder/api.js";
import { countNodes } from "../../common/counting.js";
import { Board } from "./common/board.js";
import { rungAt, slotAt, type Task } from "./common/task.js";
import { custom } from "./custom.js";
import { estimateCustom } from "./estimate.js";
import { runSearch, SEARCHES } from "./index.js";

/** With these rules added, a search finds the same improvements in the same order, but much sooner. */
const SHORTCUTS: readonly LadderSwitch[] = ["strict-order", "no-call-past-cap", "misplaced-tokens"];
const NODES_TO_SOLVE = 200_000;

/** The calls that `custom` makes from one node. */
export function movesAfter(task: Task, path: readonly number[], best: number): number[] {
  const on = (rule: LadderSwitch): boolean => task.switches.includes(rule);
  const left = task.cap - path.length;
  if (left < 0 || (left === 0 && on("no-call-past-cap"))) return [];
  const board = new Board(task);
  for (const slot of path) board.add(...rungAt(slot));
  const misplaced = board.misplaced();
  if (on("best-so-far") && (path.length >= best || misplaced === 0)) return [];
  if (on("misplaced-tokens") && misplaced > 2 * left) return [];

  const last = path.at(-1) ?? 0;
  const after = on("strict-order") ? last : on("start-row") ? slotAt(rungAt(last)[0], 0) : 0;
  const onlyFirsts = on("free-stretch");
  const moves: number[] = [];
  for (let row = 1; row <= board.rows; row++) {
    for (let column = 1; column <= board.columns; column++) {
      const isTried = board.isFree(row, column) && !(onlyFirsts && board.isFree(row - 1, column));
      if (isTried && slotAt(row, column) > after) moves.push(slotAt(row, column));
    }
  }
  return moves;
}

export function count(asked: Task, strategy: LadderStrategy, timeLimitMs: number): Count {
  const deadline = performance.now() + timeLimitMs;
  const switches = strategy === "custom" ? asked.switches : SWITCHES_OF[strategy];
  if (!switches) {
    return countNodes<LadderRule>(
      { goal: "least", search: (recorder) => SEARCHES[strategy](asked, recorder) },
      deadline,
    );
  }
  // With no solution there is never a best to prune by, and without that rule there may be a formula.
  const limits = { timeLimitMs: timeLimitMs / 4, maxNodes: NODES_TO_SOLVE, trace: 0 };
  const byBest = switches.includes("best-so-far") && runSearch(asked, "fast", limits).answer !== -1;
  const task = { ...asked, switches: switches.filter((rule) => byBest || rule !== "best-so-far") };
  const quicker = { ...task, switches: [...switches, ...SHORTCUTS] };
  return countNodes<LadderRule>(
    {
      goal: "least",
      formula: estimateCustom(task, performance.now() + timeLimitMs / 4),
      search: (recorder) => custom(task, recorder),
      movesAfter: (path, best) => movesAfter(task, path, best),
      quicker: byBest ? (recorder) => custom(quicker, recorder) : undefined,
    },
    deadline,
  );
}
