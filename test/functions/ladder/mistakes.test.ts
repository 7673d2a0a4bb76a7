import { expect, test } from "vitest";
import { drawCases, puzzleOf } from "../../../functions/common/diagnosis/cases.js";
import { ladderMistakes as mistakeSet } from "../../../functions/ladder/mistakes/index.js";
import { SAMPLES, WORST_CASE } from "../../../lib/ladder/index.js";
import { misplacedTokens, obstacleTo, withRungs } from "../../../lib/ladder/rules.js";
import { diagnosisOf, idsPassing, playsOf } from "../../support/diagnosis.js";

const isSmall = (input) => mistakeSet.sizeOf(puzzleOf(mistakeSet, input)) < 80;
const small = drawCases(mistakeSet, 7, 150, "small").filter(({ input }) => isSmall(input));

test("these mistakes, and no others, pass all the samples", () => {
  expect(idsPassing(mistakeSet, SAMPLES)).toEqual([
    "first-found",
    "allows-four",
    "one-rung-per-row",
    "one-rung-per-column",
    "resumes-too-far",
    "last-found",
    "cap-is-m",
    "one-rung-shortcut",
    "skips-first-slot",
    "skips-last-slot",
    "skips-first-row",
    "extra-row",
    "odd-columns-reject",
    "odd-columns-prune",
    "odd-columns-check",
    "touching-rungs",
    "added-rungs-touch",
    "undo-clears-mark",
    "neighbour-two-away",
    "added-rungs-too-strict",
  ]);
});

test("a missed solution solves the board, and an illegal play marks a fourth or a touching rung", () => {
  const plays = playsOf(mistakeSet, small);
  expect(new Set(plays.map(({ kind }) => kind)).size).toBe(3);
  for (const { puzzle, answer, output, kind, moves, marked } of plays) {
    if (kind === "missed") {
      expect(moves).toHaveLength(answer);
      expect(misplacedTokens(withRungs(puzzle, moves))).toEqual([]);
    } else if (kind === "illegal") {
      const others = [...puzzle.rungs, ...moves.toSpliced(marked, 1)];
      expect(marked === 3 || obstacleTo(moves[marked], others)).toBeTruthy();
      expect(moves.length).toBeLessThanOrEqual(output);
    }
  }
});

test.each([
  ["skips-last-row", "3 1 2\n1 2", [2, 2]],
  ["skips-first-slot", "2 1 2\n2 1", [1, 1]],
  ["one-rung-per-row", "4 2 2\n1 1\n1 3", [2, 3]],
])("the rung that %s cannot reach is marked", (id, input, rung) => {
  const { play } = diagnosisOf(mistakeSet, [{ input, output: -1 }]).suspects.find((suspect) => suspect.id === id);
  expect(play.moves[play.marked]).toEqual(rung);
});

test("a time-out gets its causes, each with its work on a worst case", () => {
  const { suspects } = diagnosisOf(mistakeSet, [{ input: WORST_CASE, output: "timeout" }]);
  expect(suspects.map(({ id, work }) => [id, work.count])).toEqual([
    ["calls-past-cap", 214_600_031],
    ["no-best-so-far", 234_342_191],
    ["no-early-exit", 944_594_400],
    ["every-order", 4_436_752_023],
    ["combinations-first", 3_280_726],
    ["copies-the-board", 3_148_648],
  ]);
});
