import { expect, test } from "vitest";
import { runSearch, taskOf } from "../../../functions/yut/search/index.js";
import { verifyEveryGame, verifySeededGames } from "../../../scripts/verify/yut.js";
import { Reference } from "../../../scripts/verify/yut-reference.js";

const PIECES = [1, 2, 3, 4];
const references = PIECES.map((pieces) => new Reference(pieces));

const run = (rolls, pieces, limits = {}) =>
  runSearch(taskOf({ rolls }, { pieces }), "fast", { timeLimitMs: Infinity, maxNodes: Infinity, trace: 0, ...limits });

test.each(PIECES)("with %i in play, fast matches the reference on every six-roll game", (pieces) => {
  expect(verifyEveryGame(references[pieces - 1], 6)).toBe(5 ** 6);
});

test.each(PIECES)("with %i in play, fast matches the reference on games of up to 100 rolls", (pieces) => {
  verifySeededGames(references[pieces - 1], [100, 60, 25, 10][pieces - 1]);
});

test.each([
  ["1".repeat(100)],
  ["12".repeat(50)],
  ["112".repeat(20)],
  ["1221321512123121212121212121121212121212121212121"],
])("a hard game takes a bounded number of nodes: %s", (digits) => {
  const rolls = [...digits].map(Number);
  expect(run(rolls, 4, { maxNodes: 2_000_000 }).answer).toBe(references[3].answer(rolls));
});
