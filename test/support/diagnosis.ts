import { packCases, puzzleOf, solveInput } from "../../functions/common/diagnosis/cases.js";
import { Deadline } from "../../functions/common/diagnosis/deadline.js";
import { diagnose } from "../../functions/common/diagnosis/diagnose.js";
import { presetOf } from "../../functions/common/diagnosis/mistakes.js";

/** With no time limit, so that a busy machine changes no result. */
export const diagnosisOf = (mistakeSet, observations, lang = "en") =>
  diagnose(mistakeSet, observations, lang, Infinity);

export const answerOf = (mistakeSet, input) => solveInput(mistakeSet, input).answer;

/** A program is a function from an input's text to its output. This one has the edits of a model. */
export function programWith(mistakeSet, ...edits) {
  const model = mistakeSet.model(Object.assign({}, ...edits));
  return (input) => model.print(puzzleOf(mistakeSet, input), new Deadline());
}

export const programOf = (mistakeSet, ...ids) =>
  programWith(mistakeSet, ...ids.map((id) => mistakeSet.mistakes.find((entry) => entry.id === id).edit));

export const observe = (program, inputs) =>
  inputs.map((input) => {
    const run = program(input);
    return typeof run === "object" ? { input, ...run } : { input, output: run };
  });

export const idsOf = (explained) => explained?.map(({ id }) => id) ?? [];

/** Runs `program` on the first inputs and then on every `next`, as the page has a person do. With `patient`, on `further` too. */
export function dialogue(mistakeSet, program, firstInputs = [], patient = false) {
  const observations = observe(program, firstInputs);
  for (let round = 0; round < 60; round++) {
    const report = diagnosisOf(mistakeSet, observations);
    const next = report.next ?? (patient ? report.further : undefined);
    if (!next)
      return { ...report, observations, ids: idsOf(report.suspects), named: idsOf(report.diagnosis?.mistakes) };
    observations.push(...observe(program, [next.input]));
  }
  throw new Error(`The dialogue does not end: ${JSON.stringify(observations.slice(-5))}`);
}

export const packInputs = (mistakeSet) => packCases(mistakeSet).map(({ input }) => input);

export const idsPassing = (mistakeSet, inputs) =>
  idsOf(mistakeSet.mistakes).filter((id) =>
    inputs.every((input) => programOf(mistakeSet, id)(input) === answerOf(mistakeSet, input)),
  );

/** Every failure of a mistake on these cases, with what is shown for it. */
export function playsOf(mistakeSet, cases) {
  return cases.flatMap(({ input }) => {
    const solved = solveInput(mistakeSet, input);
    return mistakeSet.mistakes
      .filter(({ id }) => programOf(mistakeSet, id)(input) !== solved.answer)
      .map((mistake) => ({
        id: mistake.id,
        ...solved,
        ...mistakeSet.demonstrate(mistake.edit, presetOf(mistake), solved, new Deadline()),
      }));
  });
}
