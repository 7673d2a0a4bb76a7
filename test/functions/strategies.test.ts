import { expect, test } from "vitest";
import ladder from "../../functions/ladder/index.js";
import yut from "../../functions/yut/index.js";
import { ladderDefinition } from "../../lib/ladder/index.js";
import { yutDefinition } from "../../lib/yut/index.js";
import { useSteppingClock } from "../support/clock.js";

useSteppingClock();

const get = (handler, path, params) => handler(new Request(`http://site/api/${path}?${new URLSearchParams(params)}`));

test.each([
  ["ladder", ladder, ladderDefinition],
  ["yut", yut, yutDefinition],
])(
  "%s: each count is that of the search, and every rule that fires has its words",
  async (name, handler, definition) => {
    const asked = { input: definition.samples[2], rules: definition.switches[0], timeLimitMs: "5000" };
    const { strategies, glossary } = await (await get(handler, `${name}/strategies`, { ...asked, lang: "ko" })).json();
    expect(Object.keys(strategies)).toEqual(definition.strategies);
    for (const strategy of definition.strategies) {
      const { stats } = await (await get(handler, name, { ...asked, strategy })).json();
      expect(strategies[strategy]).toMatchObject({
        kind: "exact",
        nodes: stats.nodes,
        nodesByDepth: stats.nodesByDepth,
      });
      for (const rule of Object.keys(stats.pruned)) expect(glossary.rules[rule].why).toMatch(/[가-힣]/);
    }
  },
);

test("a slow count leaves time for the rest, and its reply is not cached", async () => {
  const response = await get(ladder, "ladder/strategies", { input: "10 1 30 1 1", timeLimitMs: "40" });
  const { strategies } = await response.json();
  expect(strategies.pruned).toMatchObject({ kind: "at-least", stoppedBy: "time" });
  expect(strategies.fast).toMatchObject({ kind: "exact" });
  expect(strategies).not.toHaveProperty("custom");
  expect(response.headers.get("cache-control")).toContain("no-store");
});
