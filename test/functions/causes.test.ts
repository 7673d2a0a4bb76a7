import { describe, expect, test } from "vitest";
import { puzzleOf } from "../../functions/common/diagnosis/cases.js";
import { diagnose } from "../../functions/common/diagnosis/diagnose.js";
import { solve } from "../../functions/ladder/index.js";
import { ladderMistakes } from "../../functions/ladder/mistakes/index.js";
import { yutMistakes } from "../../functions/yut/mistakes/index.js";
import { readOutput } from "../../lib/diagnosis.js";
import { WORST_CASE } from "../../lib/ladder/index.js";
import { useSteppingClock } from "../support/clock.js";
import { answerOf, diagnosisOf, dialogue, idsOf, packInputs } from "../support/diagnosis.js";
import { LADDER, YUT } from "../support/inputs.js";

useSteppingClock();

const right = (input) => answerOf(ladderMistakes, input);

test.each([
  [{ output: "218\r\n" }, "number", 218],
  [{ output: " -1" }, "number", -1],
  [{ output: "3\n", error: "warning: unused", exitCode: 0 }, "number", 3],
  [{ output: "3\n", error: "depth 2" }, "number", 3],
  [{ output: "start 0\n214\n" }, "bad-output", 214],
  [{ output: "#1 214" }, "bad-output", 214],
  [{ output: "214.0" }, "bad-output", undefined],
  [{ output: "" }, "bad-output", undefined],
  [{ output: "214", exitCode: 139 }, "crash", undefined],
  [{ output: "", error: "Traceback (most recent call last):" }, "crash", undefined],
  [{ output: 'Exception in thread "main" java.lang.NullPointerException' }, "crash", undefined],
  [{ output: 3, ms: 2500, limitMs: 2000 }, "timeout", undefined],
  [{ output: 3, ms: 2500 }, "number", 3],
  [{ output: 3, ms: 9000 }, "timeout", undefined],
])("the run %j is a %s", (run, kind, value) => {
  expect(readOutput(run)).toEqual({ kind, value });
});

test.each([
  ["a debug print", (input) => `start\n${right(input)}`, "remove the other prints"],
  ["a debug print after the answer", (input) => `${right(input)}\ncalls 77`, "not always the answer"],
  ["no output", () => "", "no whole number"],
  ["a missing file", () => ({ output: "", error: "FileNotFoundError: 'input.txt'", exitCode: 1 }), "standard input"],
  ["a typo in a name", () => ({ output: "crash", error: "NameError: name 'anwser' is not defined" }), "typo"],
  [
    "a typo that only a large board reaches",
    (input) => (input.startsWith("10") ? { output: "crash", error: "NameError: x" } : right(input)),
    "typo",
  ],
  ...[
    "AttributeError: 'NoneType' object has no attribute 'next'",
    'Exception in thread "main" java.lang.NullPointerException',
    "TypeError: Cannot read properties of undefined (reading '0')",
  ].map((error) => [error, () => ({ output: "crash", error }), "never set"]),
  ["a crash on every input", () => "crash", "no edge of the input can be blamed"],
  ["a loop that never ends", () => "timeout", "never ends"],
])("%s gets advice, and is blamed on no array", (_name, program, words) => {
  const { verdict, suspects, diagnosis, advice } = dialogue(ladderMistakes, program);
  expect([verdict, suspects, diagnosis]).toEqual(["wrong", [], null]);
  expect(advice).toContain(words);
});

test.each([
  [ladderMistakes, "last-row-overrun", ({ rows }) => rows === 30],
  [ladderMistakes, "array-transposed", ({ rows }) => rows > 11],
  [ladderMistakes, "last-column-overrun", ({ lines }) => lines === 10],
  [ladderMistakes, "no-rungs", ({ rungs }) => rungs.length === 0],
])("a crash at an edge names that edge, as likely (%#)", (mistakeSet, id, crashes) => {
  const program = (input) => (crashes(puzzleOf(mistakeSet, input)) ? "crash" : answerOf(mistakeSet, input));
  const { named, diagnosis } = dialogue(mistakeSet, program, packInputs(mistakeSet));
  expect([named, diagnosis.certainty]).toEqual([[id], "likely"]);
});

test("the dialogue alone meets a crash at H = 30, and a slow search", () => {
  const failingOnFull = (output) => (input) => (puzzleOf(ladderMistakes, input).rows === 30 ? output : right(input));
  expect(dialogue(ladderMistakes, failingOnFull("crash"), [], true).named).toEqual(["last-row-overrun"]);
  expect(dialogue(ladderMistakes, (input) => (input === WORST_CASE ? "timeout" : right(input))).verdict).toBe("wrong");
});

test("an edge is not suspected of a crash that is not at it", () => {
  const observations = [
    { input: "2 1 3\n1 1", output: 1 },
    { input: LADDER, output: "crash" },
  ];
  expect(idsOf(diagnosisOf(ladderMistakes, observations).suspects)).not.toContain("no-rungs");
});

test("a crash on every game is put down to the eleventh roll only if the error says so", () => {
  const crashing = (error) => dialogue(yutMistakes, () => ({ output: "crash", error })).named;
  expect(crashing("ArrayIndexOutOfBoundsException: Index 10 out of bounds for length 10")).toEqual([
    "reads-eleventh-roll",
  ]);
  expect(crashing("ArrayIndexOutOfBoundsException: Index 4 out of bounds for length 4")).toEqual([]);
});

describe("a slow ladder program", () => {
  const timeout = { input: WORST_CASE, output: "timeout" };

  /** Our own `custom` strategy stands in for the program. */
  async function counted(rules) {
    const runs = ladderMistakes.callProbes.map(async (input) => {
      const { answer, stats } = await solve({ input, strategy: "custom", rules, timeLimitMs: 5000 });
      return { input, output: answer, calls: stats.nodesByDepth };
    });
    return diagnosisOf(ladderMistakes, [timeout, ...(await Promise.all(runs))]);
  }

  test("with no counts gets things to check, the commonest first, and no diagnosis", () => {
    const { suspects, diagnosis, advice } = diagnosisOf(ladderMistakes, [timeout]);
    expect([suspects[0].id, diagnosis, advice]).toEqual([
      "calls-past-cap",
      null,
      expect.stringContaining("things to check"),
    ]);
  });

  test.each([
    [[], ["calls-past-cap", "no-best-so-far", "every-order"]],
    [["best-so-far", "start-row"], ["calls-past-cap"]],
    [["best-so-far", "no-call-past-cap"], ["every-order"]],
    [["strict-order", "no-call-past-cap"], ["no-best-so-far"]],
  ])("with the calls of %j is told %j", async (rules, ids) => {
    const { diagnosis } = await counted(rules);
    expect([idsOf(diagnosis.mistakes), diagnosis.certainty]).toEqual([ids, "likely"]);
  });

  test("whose calls are those of a sound search is told so", async () => {
    const { diagnosis, suspects, advice } = await counted(["best-so-far", "start-row", "no-call-past-cap"]);
    expect([diagnosis, advice]).toEqual([null, expect.stringContaining("show no known cause")]);
    expect(idsOf(suspects)).toEqual(["no-early-exit", "combinations-first", "copies-the-board"]);
  });

  test("is not told why it is slow as the cause of a crash that is shown", () => {
    const [input] = ladderMistakes.callProbes;
    const runs = [
      timeout,
      { input, output: -1, calls: [1, 54, 2800, 140_000] },
      { input: "2 0 3", output: "crash", error: "java.lang.ArithmeticException" },
    ];
    const named = (shown) => diagnose(ladderMistakes, runs, "en", Infinity, { shown }).diagnosis?.mistakes[0].symptom;
    expect([named("timeout"), named("crash")]).toEqual(["timeout", undefined]);
  });

  test("whose depth is not its number of rungs is not judged by depth", () => {
    const [input] = ladderMistakes.callProbes;
    const report = diagnosisOf(ladderMistakes, [timeout, { input, output: -1, calls: Array(56).fill(50_000) }]);
    expect(report).toMatchObject({ diagnosis: null, advice: expect.stringContaining("things to check") });
  });
});

test("a yut program that makes 4¹⁰ calls where few games are legal lists every assignment", () => {
  const named = (calls) => {
    const observations = [
      { input: YUT, output: "timeout" },
      { input: yutMistakes.callProbes[0], output: 130, calls },
    ];
    return idsOf(diagnosisOf(yutMistakes, observations).diagnosis?.mistakes);
  };
  expect([named(4 ** 10), named([1, 4, 16, 721])]).toEqual([["replays-every-game"], []]);
});

test("a time that only some languages are allowed is pointed out", () => {
  expect(diagnosisOf(yutMistakes, [{ input: YUT, output: 214, ms: 3200 }])).toMatchObject({
    verdict: "right",
    advice: expect.stringContaining("3.2 s"),
  });
});
