import { expect, test } from "vitest";
import { drawCases, probeInputs, puzzleOf } from "../../../functions/common/diagnosis/cases.js";
import { ladderMistakes as mistakeSet } from "../../../functions/ladder/mistakes/index.js";
import { SAMPLES } from "../../../lib/ladder/index.js";
import { answerOf, programOf, programWith } from "../../support/diagnosis.js";
import { WRONG_PROGRAMS, WRONG_VARIANTS } from "./wrong-programs.js";

// The literal programs try every set of rungs, and one of them as many as the board has.
const isSmall = (input) => mistakeSet.sizeOf(puzzleOf(mistakeSet, input)) < 80;
const small = drawCases(mistakeSet, 7, 150, "small").filter(({ input }) => isSmall(input));

test.each(mistakeSet.mistakes.map(({ id }) => id))("the model of %s prints what the literal program prints", (id) => {
  for (const input of [
    ...SAMPLES,
    mistakeSet.probes.witnesses[id],
    ...probeInputs(mistakeSet.probes).filter(isSmall),
    ...small.map(({ input }) => input),
  ]) {
    expect(programOf(mistakeSet, id)(input), input).toBe(WRONG_PROGRAMS[id](puzzleOf(mistakeSet, input)));
  }
});

test.each(WRONG_VARIANTS)("so does the model with %j", (edit, program) => {
  const inputs = [...small.map(({ input }) => input), "2 1 11\n11 1", "4 3 6\n2 3\n4 3\n6 3"];
  const outputs = inputs.map((input) => program(puzzleOf(mistakeSet, input)));
  expect(inputs.map(programWith(mistakeSet, edit))).toEqual(outputs);
  expect(outputs).not.toEqual(inputs.map((input) => answerOf(mistakeSet, input)));
});
