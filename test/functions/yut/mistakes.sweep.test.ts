import { expect, test } from "vitest";
import { drawCases, puzzleOf } from "../../../functions/common/diagnosis/cases.js";
import { yutMistakes as mistakeSet } from "../../../functions/yut/mistakes/index.js";
import { SAMPLES } from "../../../lib/yut/index.js";
import { programOf } from "../../support/diagnosis.js";
import { WRONG_PROGRAMS } from "./wrong-programs.js";

const cases = drawCases(mistakeSet, 7, 60, "small");

test.each(mistakeSet.mistakes.map(({ id }) => id))("the model of %s prints what the literal program prints", (id) => {
  // A literal program is slow on ten rolls, so the drawn games are cut to seven.
  const short = cases.slice(0, 20).map(({ input }) => input.slice(0, 13));
  for (const input of [mistakeSet.probes.witnesses[id], SAMPLES[3], ...short]) {
    expect(programOf(mistakeSet, id)(input), input).toBe(WRONG_PROGRAMS[id](puzzleOf(mistakeSet, input)));
  }
});
