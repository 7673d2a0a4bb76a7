import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../../functions/ladder/index.js";
import { STRATEGIES, SWITCHES } from "../../../lib/ladder/api.js";
import { SAMPLES } from "../../../lib/ladder/index.js";
import { misplacedTokens, withRungs } from "../../../lib/ladder/rules.js";
import { ladders, targetFor } from "../../support/arbitraries.js";
import { useSteppingClock } from "../../support/clock.js";

useSteppingClock();

test.each([
  [1, 0, [16, 16], [1, 1]],
  [2, 1, [5, 5], [3, 2]],
  [3, 3, [6599, 1055], [322, 89]],
  [4, 3, [60120, 4872], [2007, 350]],
  [5, -1, [201, 105], [36, 32]],
  [6, -1, [1, 1], [1, 1]],
  [7, 2, [1790, 422], [198, 106]],
])("sample %i is %i, with the textbook counts", async (number, answer, naive, pruned) => {
  for (const strategy of STRATEGIES) {
    const result = await solve({ input: SAMPLES[number - 1], strategy });
    expect(result.answer).toBe(answer);
    const counts = { naive, pruned, custom: naive }[strategy];
    if (counts) expect([result.stats.nodes, result.stats.checks]).toEqual(counts);
  }
});

test.each([
  [["best-so-far"], 1130],
  [["start-row"], 664],
  [["best-so-far", "start-row"], 322],
])("custom with %j makes %i calls on sample 3", async (rules, nodes) => {
  expect((await solve({ input: SAMPLES[2], strategy: "custom", rules })).stats.nodes).toBe(nodes);
});

const requests = fc
  .tuple(ladders(5, 4), fc.option(fc.integer()), fc.constantFrom(0, 1, 2, 3, 4, "any"), fc.subarray([...SWITCHES]))
  .map(([ladder, seed, maxAdded, rules]) => ({ ...ladder, target: seed && targetFor(ladder, seed), maxAdded, rules }))
  .map((request) => ({ ...request, target: request.target || undefined }))
  .filter(({ lines, rows, maxAdded }) => maxAdded !== "any" || lines * rows <= 15);

test("all strategies and switches agree, and every solution replays", async () => {
  const property = fc.asyncProperty(requests, async (request) => {
    const { answer } = await solve({ ...request, strategy: "naive" });
    const { answer: uncapped } = await solve({ ...request, maxAdded: "any" });
    for (const strategy of STRATEGIES) {
      const result = await solve({ ...request, strategy });
      expect(result.answer).toBe(answer);
      if (result.reason === "impossible") expect(uncapped).toBe(-1);
      if (answer === -1) continue;
      expect(result.added).toHaveLength(answer);
      const finished = withRungs(result.puzzle, result.added);
      expect(misplacedTokens(finished, request.target)).toEqual([]);
      // Reading the finished board as a puzzle refuses rungs that touch.
      expect((await solve({ ...finished, target: request.target })).answer).toBe(0);
    }
  });
  await fc.assert(property, { numRuns: 400 });
});

test("a stopped search keeps to its nodes, with true bounds and no answer", async () => {
  const property = fc.asyncProperty(requests, fc.integer({ min: 1, max: 30 }), async (request, maxNodes) => {
    const { answer } = await solve({ ...request, maxAdded: "any" });
    for (const strategy of STRATEGIES) {
      const result = await solve({ ...request, strategy, maxNodes });
      expect(result.stats.nodes).toBeLessThanOrEqual(maxNodes);
      if (result.status === "solved") continue;
      expect(result.answer).toBeNull();
      if (answer === -1) expect(result.bounds.atMost).toBeNull();
      else expect(result.bounds.atLeast <= answer && answer <= (result.bounds.atMost ?? Infinity)).toBe(true);
    }
  });
  await fc.assert(property);
});

test("-1 says whether more rungs could help", async () => {
  expect(await solve({ input: SAMPLES[5], strategy: "naive" })).toMatchObject({ answer: -1, reason: "impossible" });
  expect(await solve({ input: SAMPLES[2], maxAdded: 2 })).toMatchObject({ answer: -1, reason: "over-cap" });
});
