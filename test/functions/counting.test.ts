import { expect, test } from "vitest";
import { BACKENDS } from "../../functions/backends.js";
import { countRequest, readQuestion } from "../../functions/common/solving.js";
import { WORST_CASE } from "../../lib/ladder/index.js";
import { upTo } from "../../lib/numbers.js";
import { useSteppingClock } from "../support/clock.js";

const clock = useSteppingClock();

const [ladder, yut] = BACKENDS;
const NO_LIMITS = { timeLimitMs: Infinity, maxNodes: Infinity, trace: 0 };

test.each([
  [[], 4_436_752_023],
  [["best-so-far"], 4_436_752_023],
  [["start-row"], 214_600_031],
  [["best-so-far", "start-row"], 214_600_031],
  [["strict-order", "no-call-past-cap"], 2_937_325],
])("the worst ladder with %j is counted by formula", (rules, nodes) => {
  const counted = countRequest(ladder, { input: WORST_CASE, strategy: "custom", rules });
  expect(counted).toMatchObject({ nodes, kind: "exact", method: "formula" });
});

test.each([
  [ladder, "10 3 24\n15 3\n19 5\n23 7", ["best-so-far", "start-row"]],
  [ladder, "8 2 20\n2 3\n15 5", ["best-so-far"]],
  [ladder, "8 1 14\n9 3", ["misplaced-tokens"]],
  [yut, "5 1 2 3 4 5 5 3 2 4 1 2 3 4 1 2", ["forty-a-roll"]],
])("a search too large to run is sampled to within a tenth (%#)", (backend, input, rules) => {
  const question = readQuestion(backend, backend.settingsFields, { input });
  const count = backend.count(question, "custom", rules, Infinity);
  expect(count).toMatchObject({ kind: "about", method: "sample" });
  const ratio = count.nodes / backend.search(question, "custom", rules, NO_LIMITS).stats.nodes;
  expect(Math.abs(ratio - 1)).toBeLessThan(0.1);
});

test("a search that can be neither run nor sampled gets a lower bound", () => {
  clock.stepMs = 1;
  const counted = countRequest(ladder, {
    input: "20 0 150",
    target: upTo(20).reverse(),
    maxAdded: "any",
    strategy: "bounded",
    timeLimitMs: 50,
  });
  expect(counted).toMatchObject({ kind: "at-least", method: "run", stoppedBy: "time" });
  expect(counted.nodes).toBeGreaterThan(0);
});
