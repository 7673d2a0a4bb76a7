import { expect, test } from "vitest";
import { drawCases } from "../../../functions/common/diagnosis/cases.js";
import { yutMistakes as mistakeSet } from "../../../functions/yut/mistakes/index.js";
import { cellOf } from "../../../lib/yut/board.js";
import { SAMPLES } from "../../../lib/yut/index.js";
import { movesOf, objectionTo, positionAfter, totalOf } from "../../../lib/yut/rules.js";
import { diagnosisOf, idsPassing, playsOf } from "../../support/diagnosis.js";

const cases = drawCases(mistakeSet, 7, 60, "small");

test("these mistakes, and no others, pass all the samples", () => {
  expect(idsPassing(mistakeSet, SAMPLES)).toEqual([
    "centre-not-shared",
    "centre-thirty-not-shared",
    "thirties-collide",
    "same-number-collides",
    "same-number-blocks-itself",
    "blocked-move-burns-roll",
    "no-check-from-start",
    "stops-at-blocked-piece",
    "cell-not-shared",
    "blue-thirty-missed",
    "finished-piece-burns-roll",
    "stuck-on-forty",
    "wrong-destination",
    "wrong-points",
  ]);
});

test("218 on the third sample is shown as the move that puts a second piece on 40", () => {
  const { suspects } = diagnosisOf(mistakeSet, [{ input: SAMPLES[2], output: 218 }]);
  const { kind, moves, marked } = suspects.find(({ id }) => id === "forty-not-shared").play;
  expect([kind, totalOf(moves), moves[marked].to]).toEqual(["illegal", 218, "outer-40"]);
  expect(positionAfter(moves.slice(0, marked), 4)).toContain(cellOf("outer-40"));
});

test("the missed move is the one that the mistake forbids", () => {
  const { suspects } = diagnosisOf(mistakeSet, [{ input: "3 3 1 1 1 5 1 5 1 1", output: 202 }]);
  const { moves, marked } = suspects.find(({ id }) => id === "same-number-blocks-itself").play;
  expect(moves[marked]).toMatchObject({ from: "outer-30", to: "centre-30" });
});

test("a play is legal throughout if it was missed, and otherwise up to its marked move", () => {
  const plays = playsOf(mistakeSet, cases.slice(0, 30));
  expect(new Set(plays.map(({ kind }) => kind)).size).toBe(3);
  for (const { puzzle, answer, output, kind, moves, marked } of plays) {
    const chosen = moves.map(({ piece }) => piece);
    const firstBad = movesOf(puzzle.rolls, chosen).findIndex(
      (move, turn) =>
        JSON.stringify(move) !== JSON.stringify(moves[turn]) ||
        objectionTo(positionAfter(moves.slice(0, turn), 4), cellOf(move.from), move.roll),
    );
    expect([firstBad, totalOf(moves)]).toEqual(kind === "missed" ? [-1, answer] : [marked, output]);
    expect(kind === "missed").toBe(output < answer);
  }
});
