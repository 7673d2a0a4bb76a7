// Tells what is wrong with a set of added rungs, and lists the sets that solve a small board.
import { type Ladder, misplacedTokens, obstacleTo, type Rung, withRungs } from "../../../lib/ladder/rules.js";
import { upTo } from "../../../lib/numbers.js";

export interface Flaw {
  finding: "leaves-board" | "rungs-touch" | "accepts-unsolved";
  /** The index of the rung at fault. */
  step?: number;
}

export function flawOf(ladder: Ladder, added: readonly Rung[]): Flaw | undefined {
  const { lines, rows, rungs } = ladder;
  const outside = added.findIndex(([row, column]) => row < 1 || row > rows || column < 1 || column >= lines);
  if (outside >= 0) return { finding: "leaves-board", step: outside };
  const touching = added.findIndex((rung, at) => obstacleTo(rung, [...rungs, ...added.slice(0, at)]));
  if (touching >= 0) return { finding: "rungs-touch", step: touching };
  return misplacedTokens(withRungs(ladder, added)).length > 0 ? { finding: "accepts-unsolved" } : undefined;
}

/** Every solution with `count` rungs, each in reading order. */
export function solutionsOf(ladder: Ladder, count: number): Rung[][] {
  const slots = upTo(ladder.rows).flatMap((row) => upTo(ladder.lines - 1).map((column): Rung => [row, column]));
  function completing(added: Rung[], free: readonly Rung[]): Rung[][] {
    const stray = misplacedTokens(withRungs(ladder, added)).length;
    // A rung changes where two tokens end.
    if (stray > 2 * (count - added.length)) return [];
    if (added.length === count) return [added];
    return free.flatMap((slot, at) =>
      obstacleTo(slot, added) ? [] : completing([...added, slot], free.slice(at + 1)),
    );
  }
  return completing(
    [],
    slots.filter((slot) => !obstacleTo(slot, ladder.rungs)),
  );
}
