import { expect, test } from "vitest";
import { pack, sorted } from "../../../functions/yut/search/common/packed.js";
import { keyOf, PositionTable } from "../../../functions/yut/search/common/position-table.js";
import { Cells } from "../../../functions/yut/search/fast/move.js";
import { quickBound } from "../../../functions/yut/search/fast/relaxation.js";
import { runSearch, taskOf } from "../../../functions/yut/search/index.js";
import { seededRandom, sum, upTo } from "../../../lib/numbers.js";
import { CELL_IDS, DESTINATION, FINISH, START } from "../../../lib/yut/board.js";
import { variedRolls } from "../../../scripts/verify/yut.js";
import { Reference, replay } from "../../../scripts/verify/yut-reference.js";

const PIECES = [1, 2, 3, 4];
const references = PIECES.map((pieces) => new Reference(pieces));

const run = (rolls, pieces, limits = {}) =>
  runSearch(taskOf({ rolls }, { pieces }), "fast", { timeLimitMs: Infinity, maxNodes: Infinity, trace: 0, ...limits });

const countsOf = ({ stats }) => ({ ...stats, elapsedMs: 0 });

function seededGames(count, mostRolls) {
  const random = seededRandom(17825);
  return upTo(count).map(() => ({ rolls: variedRolls(random, random(1, mostRolls)), pieces: random(1, 4) }));
}

test("the reference gives the samples' answers", () => {
  const samples = ["1234123412", "1111111111", "5123455324", "5555555555"];
  expect(samples.map((digits) => references[3].answer([...digits].map(Number)))).toEqual([190, 133, 214, 130]);
});

test("the board is what the tuned code takes it to be", () => {
  expect([START, Cells.Finish, Cells.Count]).toEqual([0, FINISH, CELL_IDS.length]);
  const longestRoute = (from) =>
    Math.max(
      0,
      ...upTo(5).map((roll) => (DESTINATION[roll][from] === FINISH ? 0 : roll + routes[DESTINATION[roll][from]])),
    );
  const routes = [];
  for (let from = FINISH; from >= START; from--) routes[from] = longestRoute(from);
  expect(routes[START]).toBe(22);
});

test("fast matches the reference on ten-roll games, in few nodes", () => {
  const random = seededRandom(10);
  const games = upTo(40).map(() => upTo(10).map(() => random(1, 5)));
  const reports = games.map((rolls) => run(rolls, 4));
  expect(reports.map(({ answer }) => answer)).toEqual(games.map((rolls) => references[3].answer(rolls)));
  expect(sum(reports.map(({ stats }) => stats.nodes)) / games.length).toBeLessThan(100);
});

test("a search stopped at any node has true bounds and a legal game, and leaves nothing behind", () => {
  for (const { rolls, pieces } of seededGames(30, 22)) {
    const whole = run(rolls, pieces);
    const { nodes } = whole.stats;
    for (const maxNodes of [1, 2, 512, 513, Math.ceil(nodes / 2), nodes - 1].filter((limit) => limit < nodes)) {
      const { stoppedBy, answer, stats, bounds, moves } = run(rolls, pieces, { maxNodes });
      expect([stoppedBy, answer, stats.nodes, sum(stats.nodesByDepth)]).toEqual(["nodes", null, maxNodes, maxNodes]);
      expect(replay(rolls, pieces, moves)).toBe(bounds.atLeast);
      expect(bounds.atLeast).toBeLessThanOrEqual(whole.answer);
      expect(bounds.atMost).toBeGreaterThanOrEqual(whole.answer);
    }
    expect(countsOf(run(rolls, pieces, { maxNodes: nodes }))).toEqual(countsOf(whole));
    expect(quickBound(taskOf({ rolls }, { pieces }))).toBeGreaterThanOrEqual(whole.answer);
  }
});

test("a search with no time at all stops with true bounds", () => {
  const rolls = [..."12".repeat(50)].map(Number);
  const { stoppedBy, bounds, moves } = run(rolls, 4, { timeLimitMs: 0 });
  expect([stoppedBy, replay(rolls, 4, moves)]).toEqual(["time", bounds.atLeast]);
  expect(bounds.atMost).toBeGreaterThanOrEqual(run(rolls, 4).answer);
});

test("a trace changes no count, and shows the tree that was searched", () => {
  const rules = new Set();
  for (const { rolls, pieces } of seededGames(60, 16)) {
    const plain = run(rolls, pieces);
    const traced = run(rolls, pieces, { trace: Infinity });
    const { trace, stats } = traced;
    expect(countsOf(traced)).toEqual(countsOf(plain));
    expect(stats.nodesByDepth.map((_, depth) => trace.filter((node) => node.depth === depth).length)).toEqual(
      stats.nodesByDepth,
    );
    expect(trace.filter(({ outcome }) => outcome === "solution")).toHaveLength(stats.checks);
    const hasChild = trace.map(({ depth }, index) => trace[index + 1]?.depth === depth + 1);
    expect(trace.map(({ outcome }) => outcome === "expanded")).toEqual(hasChild);
    expect(run(rolls, pieces, { trace: 20 }).trace).toEqual(trace.slice(0, 20));
    for (const { rule } of trace) if (rule) rules.add(rule);
  }
  expect(rules).toEqual(new Set(["best-case", "searched-before"]));
});

test("positions are the same whichever piece is on which cell, and the table keeps them all as it grows", () => {
  const random = seededRandom(4);
  const table = new PositionTable();
  const expected = new Map();
  for (const value of upTo(3000)) {
    const turn = random(0, 100);
    const cells = upTo(4).map(() => random(START, FINISH));
    const inOrder = cells.toSorted((one, other) => one - other);
    expect(sorted(pack(cells))).toBe(pack(inOrder));
    table.set(keyOf(turn, pack(cells)), value);
    expected.set(keyOf(turn, pack(inOrder)), value);
  }
  expect([...expected.keys()].map((key) => table.get(key))).toEqual([...expected.values()]);
  expect(table.get(keyOf(101, 0))).toBe(-1);
});
