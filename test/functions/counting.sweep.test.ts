import { describe, expect, test } from "vitest";
import { BACKENDS } from "../../functions/backends.js";
import { readQuestion } from "../../functions/common/solving.js";
import * as ladderCount from "../../functions/ladder/search/count.js";
import { taskOf as ladderTask } from "../../functions/ladder/search/index.js";
import * as yutCount from "../../functions/yut/search/count.js";
import { taskOf as yutTask } from "../../functions/yut/search/index.js";
import { WORST_CASE } from "../../lib/ladder/index.js";
import { randomLadder } from "../../lib/ladder/rules.js";
import { seededRandom, shuffled, upTo } from "../../lib/numbers.js";
import { randomYut } from "../../lib/yut/rules.js";

const [ladder, yut] = BACKENDS;
const NO_LIMITS = { timeLimitMs: Infinity, maxNodes: Infinity, trace: 0 };
const subsetsOf = (items) => items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);

function smallLadder(random) {
  const lines = random(2, 5);
  const target = random(0, 2) ? undefined : shuffled(upTo(lines), random);
  return {
    puzzle: randomLadder(random, lines, random(1, 4), random(0, 4)),
    options: { maxAdded: random(0, 4), target },
  };
}
const smallYut = (random) => ({ puzzle: randomYut(random, random(1, 7)), options: { pieces: random(1, 4) } });

describe.each([
  ["ladder", ladder, smallLadder, ladderTask, ladderCount, Infinity],
  ["yut", yut, smallYut, yutTask, yutCount, -Infinity],
])("%s", (_name, backend, questionOf, taskOf, { movesAfter }, noBest) => {
  const { strategies, switches } = backend.definition;
  const searches = [...strategies.map((name) => [name, []]), ...subsetsOf(switches).map((rules) => ["custom", rules])];

  test("every strategy and every set of rules is counted as it runs", () => {
    const random = seededRandom(1);
    for (let round = 0; round < 40; round++) {
      const question = questionOf(random);
      for (const [strategy, rules] of searches) {
        const { nodes, checks, nodesByDepth } = backend.search(question, strategy, rules, NO_LIMITS).stats;
        const count = backend.count(question, strategy, rules, Infinity);
        expect(count, `${strategy} ${rules}`).toMatchObject({ kind: "exact", nodes, checks, nodesByDepth });
      }
    }
  });

  test("the tree that is sampled is the tree that is searched", () => {
    const random = seededRandom(2);
    const blind = switches.filter((rule) => !/best-so-far|forty-a-roll|seen-position/.test(rule));
    for (let round = 0; round < 15; round++) {
      const question = questionOf(random);
      for (const rules of subsetsOf(blind)) {
        const task = taskOf(question.puzzle, question.options, rules);
        const size = (path) => movesAfter(task, path, noBest).reduce((sum, move) => sum + size([...path, move]), 1);
        expect(size([]), `${rules}`).toBe(backend.search(question, "custom", rules, NO_LIMITS).stats.nodes);
      }
    }
  });
});

test("every set of rules has an exact figure on the worst ladder", () => {
  const question = readQuestion(ladder, ladder.settingsFields, { input: WORST_CASE });
  for (const rules of subsetsOf(ladder.definition.switches)) {
    expect(ladder.count(question, "custom", rules, Infinity).kind, `${rules}`).toBe("exact");
  }
});
