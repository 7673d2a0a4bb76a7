import { describe, expect, test } from "vitest";
import { ladderBackend } from "../../functions/ladder/backend.js";
import { yutBackend } from "../../functions/yut/backend.js";
import { useSteppingClock } from "../support/clock.js";
import { call } from "../support/handlers.js";
import { LADDER, YUT } from "../support/inputs.js";

const clock = useSteppingClock();

const get = (path, values) => call(`${path}?${new URLSearchParams(values)}`);
const cachingOf = ({ headers }) => [headers.get("cache-control"), headers.get("netlify-cdn-cache-control")];
const [KEPT, NOT_KEPT] = [
  ["public, max-age=300", expect.stringContaining("durable")],
  ["no-store", null],
];

describe.each([
  {
    backend: ladderBackend,
    input: LADDER,
    slow: "naive",
    long: { input: "20 1 150/1 1", maxAdded: "any" },
    hard: { input: "10 2 30/16 9/29 9", maxAdded: "any", target: "9,8,7,4,10,1,6,5,3,2" },
  },
  {
    backend: yutBackend,
    input: YUT,
    slow: "backtracking",
    long: { input: "12".repeat(50) },
    hard: { input: "12".repeat(50) },
  },
])("$backend.definition.name", ({ backend: { definition }, input, slow, long, hard }) => {
  const api = `/api/${definition.name}`;

  test.each(definition.strategies)(
    "elapsedMs of %s runs from the search's first look at the clock to its last",
    async (strategy) => {
      clock.stepMs = 0.25;
      const { stats } = await (await get(api, { input, strategy, maxNodes: 3000 })).json();
      // Reading the request looks twice before the search does.
      expect(stats.elapsedMs).toBe(0.25 * (clock.readings - 3));
      expect(stats.elapsedMs).toBeGreaterThan(0);
    },
  );

  test("a search obeys timeLimitMs, and one that the clock stopped is not cached", async () => {
    clock.stepMs = 1;
    const [stopped, solved] = [
      await get(api, { input, strategy: slow, timeLimitMs: 10 }),
      await get(api, { input, strategy: slow, timeLimitMs: 5000 }),
    ];
    expect([cachingOf(stopped), cachingOf(solved)]).toEqual([NOT_KEPT, KEPT]);
    expect(await stopped.json()).toMatchObject({ stoppedBy: "time", stats: { elapsedMs: 10 } });
  });

  test("the default limit is two seconds, and reading the input counts against it", async () => {
    clock.stepMs = 500;
    expect((await (await get(api, { input, strategy: slow })).json()).stats.elapsedMs).toBe(2000);
  });

  test("a search that maxNodes stopped is cached", async () => {
    expect(cachingOf(await get(api, { input, strategy: slow, maxNodes: 5 }))).toEqual(KEPT);
  });

  test("an estimate obeys timeLimitMs, and one that was cut short is not cached", async () => {
    clock.stepMs = 0.01;
    const isCutShort = async (response) => JSON.stringify(await response.json()).includes("at-least");
    const whole = await get(`${api}/estimate`, long);
    clock.stepMs = 1;
    const hurried = await get(`${api}/estimate`, { ...long, timeLimitMs: 3 });
    expect([await isCutShort(whole), cachingOf(whole)]).toEqual([false, KEPT]);
    expect([await isCutShort(hurried), cachingOf(hurried)]).toEqual([true, NOT_KEPT]);
  });

  test("a picture whose search the clock stopped says so, and is not cached", async () => {
    clock.stepMs = 1000;
    const picture = await get(`${api}/picture.svg`, hard);
    expect([await picture.text(), cachingOf(picture)]).toEqual([expect.stringContaining("Stopped early"), NOT_KEPT]);
  });

  test("a diagnosis obeys timeLimitMs", async () => {
    clock.stepMs = 0.25;
    const observations = [{ input, output: 1 }];
    const isComplete = async (timeLimitMs) =>
      (await (await call(`${api}/diagnose`, { observations, timeLimitMs })).json()).complete;
    expect([await isComplete(1), await isComplete(5000)]).toEqual([false, true]);
  });
});

test("the real clock stops a search of five billion nodes", async () => {
  delete performance.now;
  const { stoppedBy, stats } = await (
    await get("/api/ladder", { input: "10 0 30", strategy: "naive", timeLimitMs: 20 })
  ).json();
  expect(stoppedBy).toBe("time");
  expect(stats.elapsedMs).toBeGreaterThan(0);
});
