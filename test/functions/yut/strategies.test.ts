import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../../functions/yut/index.js";
import { STRATEGIES, SWITCHES } from "../../../lib/yut/api.js";
import { SAMPLES } from "../../../lib/yut/index.js";
import { replay } from "../../../scripts/verify/yut-reference.js";
import { games } from "../../support/arbitraries.js";
import { useSteppingClock } from "../../support/clock.js";

useSteppingClock();

test.each([
  [1, 190, [237789, 167124], 10172],
  [2, 133, [12641, 8032], 668],
  [3, 214, [495345, 347952], 20787],
  [4, 130, [721, 192], 37],
])("sample %i is %i, with the textbook counts", async (number, answer, backtracking, symmetry) => {
  const run = (strategy) => solve({ input: SAMPLES[number - 1], strategy, timeLimitMs: 5000 });
  expect(await run("backtracking")).toMatchObject({
    answer,
    stats: { nodes: backtracking[0], checks: backtracking[1] },
  });
  expect(await run("symmetry")).toMatchObject({ answer, stats: { nodes: symmetry } });
  expect(await run("fast")).toMatchObject({ answer });
});

test("enumerate looks at every assignment of pieces to rolls", async () => {
  const { stats } = await solve({ rolls: [5, 5, 5, 5, 5, 5, 5], strategy: "enumerate" });
  expect([stats.nodes, stats.checks]).toEqual([(4 ** 8 - 1) / 3, 4 ** 7]);
});

const totalOf = ({ puzzle, options, moves }) => replay(puzzle.rolls, options.pieces, moves);

const requests = fc
  .tuple(games(12), fc.integer({ min: 1, max: 4 }), fc.subarray([...SWITCHES]))
  .map(([{ rolls }, pieces, rules]) => ({ rolls: pieces > 2 ? rolls.slice(0, 7) : rolls, pieces, rules }));

test("all strategies and switches agree, and every game replays to its answer", async () => {
  const property = fc.asyncProperty(requests, async (request) => {
    const { answer } = await solve({ ...request, strategy: "enumerate" });
    for (const strategy of STRATEGIES) {
      const result = await solve({ ...request, strategy });
      expect([result.answer, totalOf(result)]).toEqual([answer, answer]);
    }
  });
  await fc.assert(property);
});

test("a stopped search keeps to its nodes, with true bounds and a legal game", async () => {
  const property = fc.asyncProperty(requests, fc.integer({ min: 1, max: 30 }), async (request, maxNodes) => {
    const { answer } = await solve(request);
    for (const strategy of STRATEGIES) {
      const result = await solve({ ...request, strategy, maxNodes });
      expect(result.stats.nodes).toBeLessThanOrEqual(maxNodes);
      if (result.status === "solved") continue;
      expect([result.answer, totalOf(result)]).toEqual([null, result.bounds.atLeast]);
      expect(result.bounds.atLeast <= answer && answer <= result.bounds.atMost).toBe(true);
    }
  });
  await fc.assert(property);
});
