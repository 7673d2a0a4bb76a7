import type { Count, Estimate } from "../../../lib/api.js";
import { SWITCHES, SWITCHES_OF, type YutRule, type YutStrategy, type YutSwitch } from "../../../lib/yut/api.js";
import { DESTINATION, POINTS, START } from "../../../lib/yut/board.js";
import { objectionTo, startingPosition } from "../../../lib/yut/rules.js";
import { countNodes } from "../../common/counting.js";
import type { Task } from "./common/task.js";
import { custom } from "./custom.js";
import { enumerateEstimate, estimate } from "./estimate.js";
import { SEARCHES } from "./index.js";

/** The calls that `custom` makes from one node, unless it remembers positions. A move is a piece, counted from 1. */
export function movesAfter({ rolls, pieces, switches }: Task, path: readonly number[], best: number): number[] {
  const position = startingPosition(pieces);
  let score = 0;
  for (let turn = 0; turn < path.length; turn++) {
    const to = DESTINATION[rolls[turn]][position[path[turn] - 1]];
    position[path[turn] - 1] = to;
    score += POINTS[to];
  }
  const left = rolls.length - path.length;
  if (left === 0 || (switches.includes("forty-a-roll") && score + 40 * left <= best)) return [];
  return position.flatMap((from, piece) => {
    const isMirror = switches.includes("start-symmetry") && from === START && position.indexOf(START) < piece;
    return isMirror || objectionTo(position, from, rolls[path.length]) ? [] : piece + 1;
  });
}

function formulaOf(task: Task, switches: readonly YutSwitch[], timeLimitMs: number): Estimate | undefined {
  if (switches.some((rule) => rule !== "start-symmetry")) return undefined;
  return estimate(task, timeLimitMs)[switches.length > 0 ? "symmetry" : "backtracking"];
}

export function count(asked: Task, strategy: YutStrategy, timeLimitMs: number): Count {
  const deadline = performance.now() + timeLimitMs;
  const switches = strategy === "custom" ? asked.switches : SWITCHES_OF[strategy];
  if (!switches) {
    const formula = strategy === "enumerate" ? enumerateEstimate(asked) : undefined;
    return countNodes<YutRule>(
      { goal: "most", formula, search: (recorder) => SEARCHES[strategy](asked, recorder) },
      deadline,
    );
  }
  const task = { ...asked, switches };
  return countNodes<YutRule>(
    {
      goal: "most",
      formula: formulaOf(task, switches, timeLimitMs / 2),
      search: (recorder) => custom(task, recorder),
      movesAfter: switches.includes("seen-position") ? undefined : (path, best) => movesAfter(task, path, best),
      // Every rule removes only branches that hold no better game.
      quicker: (recorder) => custom({ ...task, switches: SWITCHES }, recorder),
    },
    deadline,
  );
}
