import { expect, test } from "vitest";
import { WORST_CASE } from "../../lib/ladder/index.js";
import { treeOf } from "../../site/elements/search/tree.js";
import { layOut } from "../../site/elements/search/tree-layout.js";
import { useSteppingClock } from "../support/clock.js";
import { call } from "../support/handlers.js";
import { LADDER, YUT } from "../support/inputs.js";

useSteppingClock();

const traced = async (puzzle, input, strategy) =>
  (await call(`/api/${puzzle}`, { input, strategy, trace: 5000, maxNodes: 5000 })).json();

test.each([
  ["ladder", LADDER, "pruned", "naive"],
  ["ladder", WORST_CASE, "pruned", "naive"],
  ["yut", YUT, "symmetry", "backtracking"],
])("on %s %j every row fits, shows the selected call, and loses none", async (puzzle, input, strategy, larger) => {
  const tree = treeOf(await traced(puzzle, input, strategy), await traced(puzzle, input, larger));
  for (const columns of [5, 9, 24]) {
    for (const selected of tree.calls.filter((_, index) => index % 47 === 0)) {
      const rows = layOut(tree, selected, columns, 5);
      const marks = rows.flat();
      expect(marks.some(({ nodes }) => nodes.length === 1 && nodes[0] === selected)).toBe(true);
      const gaps = rows.flatMap((row) => row.slice(1).map(({ x }, index) => x - row[index].x));
      expect(Math.min(...gaps)).toBeGreaterThan(0.999);
      expect(Math.max(...marks.map(({ x }) => Math.abs(x)))).toBeLessThan(columns / 2);
      const counts = marks.flatMap(({ nodes, children }) =>
        nodes.map(({ ghost, size }) => (ghost ? 0 : children.length > 0 ? 1 : size)),
      );
      expect(counts.reduce((sum, count) => sum + count)).toBe(rows[0][0].nodes[0].size);
    }
  }
});
