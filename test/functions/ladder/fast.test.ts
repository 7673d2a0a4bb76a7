import { describe, expect, it } from "vitest";
import type { Limits } from "../../../functions/common/recorder.js";
import { runSearch, taskOf } from "../../../functions/ladder/search/index.js";
import type { LadderReport } from "../../../lib/ladder/api.js";
import { type Ladder, type LadderOptions, obstacleTo, type Rung, randomLadder } from "../../../lib/ladder/rules.js";
import { seededRandom, shuffled, sum, upTo } from "../../../lib/numbers.js";
import { isSolution } from "../../../scripts/verify/ladder.js";
import { ordersOf } from "../../../scripts/verify/ladder-reference.js";

const NO_LIMITS: Limits = { timeLimitMs: Infinity, maxNodes: Infinity, trace: 0 };

function solve(ladder: Ladder, options: Partial<LadderOptions> = {}, limits: Partial<Limits> = {}): LadderReport {
  return runSearch(taskOf(ladder, { maxAdded: "any", ...options }), "fast", { ...NO_LIMITS, ...limits });
}

/** Boards of every density, each with a random target. */
function seededBoards(count: number, lines: number, rows: number): { ladder: Ladder; target: number[] }[] {
  const random = seededRandom(lines * rows);
  return upTo(count).map(() => ({
    ladder: randomLadder(random, lines, rows, random(0, Math.floor((lines * rows) / 3))),
    target: shuffled(upTo(lines), random),
  }));
}

const inversionsOf = (target: readonly number[]): number =>
  sum(target.map((line, token) => target.slice(token).filter((later) => later < line).length));

describe("fast, against known truths", () => {
  it("counts the targets of five lines as the inversion numbers do", () => {
    const answers = ordersOf(5).targets.map((target) => solve({ lines: 5, rows: 10, rungs: [] }, { target }).answer);
    const counts = upTo(11).map((rungs) => answers.filter((answer) => answer === rungs - 1).length);
    expect(counts).toEqual([1, 4, 9, 15, 20, 22, 20, 15, 9, 4, 1]);
  });

  it.each([10, 20])("needs one rung for each inversion on an empty board of %i lines", (lines) => {
    const random = seededRandom(lines);
    for (const target of [upTo(lines).reverse(), ...upTo(5).map(() => shuffled(upTo(lines), random))]) {
      expect(solve({ lines, rows: 3 * lines, rungs: [] }, { target }).answer).toBe(inversionsOf(target));
    }
  });

  it("solves the board that the odd-column rule gives up on", () => {
    const rows = [1, 2, 2, 3, 4, 5, 6, 6];
    const rungs = [2, 1, 4, 2, 1, 2, 1, 5].map((column, index): Rung => [rows[index], column]);
    expect(solve({ lines: 6, rows: 7, rungs }, { maxAdded: 3 }).answer).toBe(2);
  });
});

describe("fast, under limits", () => {
  const boards = seededBoards(40, 8, 20).map((board) => ({ ...board, full: solve(board.ladder, board) }));

  it("answers at the cap, and not one below it", () => {
    for (const { ladder, target, full } of boards) {
      const answer = full.answer ?? -1;
      expect(solve(ladder, { target, maxAdded: answer < 0 ? 12 : answer }).answer).toBe(answer);
      if (answer < 1) continue;
      expect(solve(ladder, { target, maxAdded: answer - 1 })).toMatchObject({
        answer: -1,
        reason: "over-cap",
        added: [],
      });
    }
  });

  it("stops at maxNodes with true bounds", () => {
    for (const { ladder, target, full } of boards) {
      const optimum = full.answer === -1 ? Infinity : (full.answer ?? 0);
      for (const maxNodes of new Set([1, full.stats.nodes >> 1, full.stats.nodes - 1])) {
        if (maxNodes < 1 || maxNodes >= full.stats.nodes) continue;
        const { status, answer, bounds, stats, added } = solve(ladder, { target }, { maxNodes });
        expect([status, answer, stats.nodes, sum(stats.nodesByDepth)]).toEqual(["stopped", null, maxNodes, maxNodes]);
        expect(bounds?.atLeast).toBeLessThanOrEqual(optimum);
        expect(bounds?.atMost ?? Infinity).toBeGreaterThanOrEqual(optimum);
        if (bounds?.atMost) expect([added.length, isSolution(ladder, target, added)]).toEqual([bounds.atMost, true]);
      }
    }
  });

  it("offers a real solution when it stops on a large board", () => {
    const random = seededRandom(1);
    const [ladder, target] = [randomLadder(random, 20, 150, 60), shuffled(upTo(20), random)];
    const { status, bounds, added } = solve(ladder, { target }, { maxNodes: 6000 });
    expect([status, bounds?.atMost]).toEqual(["stopped", added.length]);
    expect(added.length).toBeLessThanOrEqual(190);
    expect(isSolution(ladder, target, added)).toBe(true);
  });

  it("keeps nothing from a search that was stopped", () => {
    const [large] = seededBoards(1, 20, 150);
    for (const { ladder, target, full } of boards.slice(0, 10)) {
      expect(solve(large.ladder, large, { timeLimitMs: 0 }).stoppedBy).toBe("time");
      expect({ ...solve(ladder, { target }).stats, elapsedMs: 0 }).toEqual({ ...full.stats, elapsedMs: 0 });
    }
  });

  it("traces a walk of real rungs, and counts as it does untraced", () => {
    for (const { ladder, target, full } of boards) {
      const { stats, trace = [] } = solve(ladder, { target }, { trace: 1000 });
      expect({ ...stats, elapsedMs: 0 }).toEqual({ ...full.stats, elapsedMs: 0 });
      expect(trace).toHaveLength(Math.min(1000, stats.nodes));
      let path: Rung[] = [];
      for (const { depth, move, outcome, rule } of trace) {
        expect(depth).toBeLessThanOrEqual(path.length + 1);
        path = path.slice(0, Math.max(0, depth - 1));
        if (move) {
          expect(obstacleTo(move, [...ladder.rungs, ...path])).toBeUndefined();
          expect(move[0]).toBeGreaterThanOrEqual(path.at(-1)?.[0] ?? 1);
          path.push(move);
        }
        if (outcome === "solution") expect(isSolution(ladder, target, path)).toBe(true);
        if (outcome === "pruned") expect(stats.pruned[rule ?? ""]).toBeGreaterThan(0);
      }
    }
  });
});
