import { describe, expect, test } from "vitest";
import { drawCases, puzzleOf } from "../../functions/common/diagnosis/cases.js";
import { diagnose } from "../../functions/common/diagnosis/diagnose.js";
import { presetsOf } from "../../functions/common/diagnosis/mistakes.js";
import { ladderMistakes } from "../../functions/ladder/mistakes/index.js";
import { yutMistakes } from "../../functions/yut/mistakes/index.js";
import {
  answerOf,
  diagnosisOf,
  dialogue,
  idsOf,
  observe,
  packInputs,
  programOf,
  programWith,
} from "../support/diagnosis.js";
import { YUT } from "../support/inputs.js";

describe.each([
  { name: "ladder", mistakeSet: ladderMistakes, most: 8 },
  { name: "yut", mistakeSet: yutMistakes, most: 6 },
])("$name", ({ mistakeSet, most }) => {
  const ids = presetsOf(mistakeSet).map(({ mistake }) => mistake.id);
  const right = (input) => answerOf(mistakeSet, input);
  const _sizeOf = ({ input }) => mistakeSet.sizeOf(puzzleOf(mistakeSet, input));
  const [large] = drawCases(mistakeSet, 3, 10, "full").filter(({ answer }) => answer > 0);

  test(`a right program is asked ${most} inputs, the last of them timed, and is not called right`, () => {
    const { verdict, summary, possible, suspects, diagnosis, observations, further } = dialogue(mistakeSet, right);
    expect([verdict, possible, suspects, diagnosis, further]).toEqual(["right", [], [], null, undefined]);
    expect(summary).toBe(`No fault found in these ${most} inputs.`);
    expect(diagnosisOf(mistakeSet, observations.slice(0, -1)).next.timing).toContain("2 s for C and C++");
  });

  test("one failure, however often it is repeated, is never sure", () => {
    const [id] = ids;
    const passed = packInputs(mistakeSet).filter((input) => programOf(mistakeSet, id)(input) === right(input));
    const observations = observe(programOf(mistakeSet, id), [
      ...passed,
      ...Array(5).fill(mistakeSet.probes.witnesses[id]),
    ]);
    expect(diagnosisOf(mistakeSet, observations).diagnosis).toMatchObject({
      certainty: "likely",
      summary: expect.stringContaining("explains 1 of 1 failure."),
    });
  });

  test("out of time, it says so, and neither clears nor accuses a model", () => {
    const report = diagnose(mistakeSet, [{ input: large.input, output: 9999 }], "en", 0);
    expect(report).toMatchObject({ verdict: "wrong", complete: false, suspects: [], possible: ids, diagnosis: null });
    expect(report.advice).toContain("in time");
  });
});

test("mistakes that give the same outputs are rivals, and neither is sure", () => {
  const { diagnosis } = dialogue(
    ladderMistakes,
    programOf(ladderMistakes, "row-not-reset"),
    packInputs(ladderMistakes),
  );
  expect(diagnosis.rivals.map(idsOf)).toContainEqual(["row-not-reset"]);
  expect(diagnosis.summary).toContain("would give the same outputs");
});

test.each([
  [yutMistakes, YUT, 9999, "above the optimum"],
  [yutMistakes, YUT, -7, "below the optimum"],
  [ladderMistakes, "2 1 3\n1 1", 4, "always 0 to 3, or -1"],
  [ladderMistakes, "2 1 3\n1 1", 0, "something illegal"],
  [ladderMistakes, "2 1 3\n1 1", 2, "a legal choice was missed"],
])("when no model fits, the advice says what the output suggests (%#)", (mistakeSet, input, output, words) => {
  const unknown = { ...mistakeSet, mistakes: [] };
  const { advice, solution, suspects } = diagnosisOf(unknown, [{ input, output }]);
  expect(advice).toMatch(new RegExp(`^No known mistake.*${words}`));
  expect([solution.input, suspects]).toEqual([input, []]);
});

test("a model that would run for ages is stopped by the clock", () => {
  const print = (_puzzle, deadline) => {
    for (;;) deadline.tick();
  };
  const endless = { ...yutMistakes, model: () => ({ print }) };
  expect(diagnose(endless, [{ input: YUT, output: 1 }], "en", 50).complete).toBe(false);
});

test("the dialogue alone names a mistake, down to the row that is meant", () => {
  const program = programWith(ladderMistakes, { tracedRows: "first-ten" });
  const { mistakes } = dialogue(ladderMistakes, program, [], true).diagnosis;
  expect(mistakes.map(({ title }) => title)).toEqual(["The check stops at row 10"]);
});

test("the pack names two mistakes of one program, for sure", () => {
  const ids = ["none-not-minus-one", "skips-first-slot"];
  const { named, diagnosis } = dialogue(ladderMistakes, programOf(ladderMistakes, ...ids), packInputs(ladderMistakes));
  expect([named.toSorted(), diagnosis.certainty]).toEqual([ids, "sure"]);
});
