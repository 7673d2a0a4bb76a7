// What a verdict says besides its cause, and what it leaves unsaid.
import { expect, test } from "vitest";
import { puzzleOf } from "../../functions/common/diagnosis/cases.js";
import { Deadline } from "../../functions/common/diagnosis/deadline.js";
import { diagnose } from "../../functions/common/diagnosis/diagnose.js";
import { judgeSetup as ladder } from "../../functions/ladder/lazy-endpoints.js";
import { judgeSetup as yut } from "../../functions/yut/lazy-endpoints.js";
import { judgementText } from "../../lib/judge/report.js";
import { misplacedTokens } from "../../lib/ladder/rules.js";
import { answerOf, programOf } from "../support/diagnosis.js";
import { judged } from "../support/exchange.js";

const FEW = { count: 30 };
const boardOf = (input) => puzzleOf(ladder.mistakeSet, input);
const rightLadder = (input) => answerOf(ladder.mistakeSet, input);
const codesOf = ({ notes }) => notes.map(({ code }) => code);

test("the samples that fail are named, with what was printed", async () => {
  const result = await judged(yut, programOf(yut.mistakeSet, "forty-not-shared"), FEW);
  expect(result.samples.failed).toEqual([{ number: 3, answer: 214, output: 218 }]);
  expect(judgementText(result, "en")).toContain("It fails sample 3 (218 instead of 214).");
  const subtle = await judged(yut, programOf(yut.mistakeSet, "finished-piece-burns-roll"), FEW);
  expect(subtle.samples).toEqual({ ran: 4, failed: [], detail: "It passes all 4 samples." });
});

test.each([0, -1])("a program that always prints %d is told so, and nothing else", async (value) => {
  const result = await judged(ladder, () => value, FEW);
  expect([codesOf(result), result.diagnosis, result.toCheck, result.advice]).toEqual([
    ["constant-output"],
    null,
    [],
    undefined,
  ]);
});

test("a program that prints one other number once is not constant", async () => {
  expect(codesOf(await judged(ladder, (input) => (input === "2 0 1" ? 0 : -1), FEW))).toEqual([]);
});

test("a wrong answer's advice is not about a crash, which gets a note with its smallest input", async () => {
  const crash = { output: "", exitCode: 1, error: "TypeError: no" };
  const result = await judged(
    ladder,
    (input) => (boardOf(input).rows > 12 ? crash : rightLadder(input) === 2 ? 7 : rightLadder(input)),
    FEW,
  );
  expect(result).toMatchObject({ verdict: "wrong-answer", toCheck: [], advice: expect.not.stringMatching(/error/) });
  expect(result.notes).toEqual([{ code: "also-crashes", detail: "It also crashes, on the input 2 0 13." }]);
});

test("a crash with no message is not told to read one", async () => {
  expect((await judged(yut, () => ({ output: "", exitCode: 139 }))).advice).not.toContain("error");
});

test.each([
  ["1 1 1 1 1 1 1 1 1 1", false],
  ["1 2 3 4 1 2 3 4 1 2", true],
])("with no time for the models, a smaller input than %s is asked for: %s", (input, isAsked) => {
  const { advice } = diagnose(yut.mistakeSet, [{ input, output: 7 }], "en", 0);
  expect([advice.includes("in time"), advice.includes("smaller")]).toEqual([true, isAsked]);
});

test("a crowded board shrinks to a few rungs, though most of its rungs cannot go one at a time", async () => {
  const fails = (input) => {
    const board = boardOf(input);
    return board.lines === 10 && board.rows === 30 && misplacedTokens(board).join() === "1,2,9,10";
  };
  const { failure } = await judged(ladder, (input) => (fails(input) ? 7 : rightLadder(input)), FEW);
  expect(boardOf(failure.input).rungs).toHaveLength(2);
});

test.each([
  [{ skips: "last-empty" }, ["skips-last-slot"]],
  [{ skips: "last-empty", checksFullBoard: false, cap: 2 }, ["allows-two", "skips-last-slot"]],
  [{ skips: "last-clear", none: 99 }, ["none-not-minus-one", "skips-last-slot"]],
])("a ladder program with %j is told of %j", async (edit, ids) => {
  const model = ladder.mistakeSet.model(edit);
  const { named } = await judged(ladder, (input) => model.print(boardOf(input), new Deadline(Infinity)), FEW);
  expect(named.toSorted()).toEqual(ids);
});

test("the last free slot is lost even where the corner holds a given rung", () => {
  const print = (skips) => ladder.mistakeSet.model({ skips }).print(boardOf("2 1 2\n2 1"), new Deadline(Infinity));
  expect(["last", "last-empty", "last-clear"].map(print)).toEqual([1, -1, -1]);
});
