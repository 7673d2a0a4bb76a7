// A result link holds too few runs to reach its result's diagnosis again, so it holds that diagnosis by name.
import { type Conclusion, type Diagnosis, type Explanation, inLanguage } from "../../../lib/diagnosis.js";
import type { Lang } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { explainCause } from "./causes.js";
import type { Deadline } from "./deadline.js";
import { type Evidence, isWrongNumber, printedOf } from "./evidence.js";
import { explainCauses, explainFinding, suspectOf } from "./explanation.js";
import { type Hypothesis, merged } from "./fit.js";
import { changeNamed } from "./forms.js";
import type { Cause, MistakeSet } from "./mistakes.js";

const causesNamed = <T extends PuzzleTypes>({ causes }: MistakeSet<T>, ids: readonly string[]): Cause<T>[] =>
  ids.flatMap((id) => causes.find((cause) => cause.id === id) ?? []);

function hypothesisNamed<T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, names: readonly string[]): Hypothesis {
  const changes = names.map((name) => changeNamed(mistakeSet, name));
  const edit = changes.reduce((all: object, change) => merged(all, change.edit) ?? all, {});
  return { changes, edit, rarity: 0 };
}

function explanationOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  evidence: readonly Evidence<T>[],
  { names, certainty, exact, explained, failures }: NonNullable<Conclusion["diagnosis"]>,
  lang: Lang,
  deadline: Deadline,
): Explanation<T["move"]> | null {
  const ofCauses = explainCauses(mistakeSet, causesNamed(mistakeSet, names[0]), [], lang);
  if (ofCauses) return { ...ofCauses, explained, failures };
  const [hypothesis, ...rivals] = names.map((own) => hypothesisNamed(mistakeSet, own));
  const model = mistakeSet.model(hypothesis.edit);
  const reproduced = printedOf(evidence)
    .filter(isWrongNumber)
    .filter(({ puzzle, value }) => deadline.attempt(() => model.print(puzzle, deadline, value)) === value);
  const witnesses = hypothesis.changes.map(() => reproduced);
  const finding = { hypothesis, rivals, witnesses, exact, explained, sure: certainty === "sure" };
  return explainFinding(mistakeSet, finding, failures, lang, deadline);
}

/** Puts a conclusion into words, with plays from among the evidence. */
export function restate<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  evidence: readonly Evidence<T>[],
  { diagnosis, toCheck }: Conclusion,
  lang: Lang,
  deadline: Deadline,
): Pick<Diagnosis<T["move"]>, "diagnosis" | "suspects"> {
  const wrongAnswers = toCheck.filter((id) => mistakeSet.mistakes.some((mistake) => mistake.id === id));
  const failures = printedOf(evidence).filter(isWrongNumber);
  return {
    diagnosis: diagnosis && explanationOf(mistakeSet, evidence, diagnosis, lang, deadline),
    suspects: [
      ...hypothesisNamed(mistakeSet, wrongAnswers).changes.map((change) =>
        suspectOf(mistakeSet, change, change, failures, lang, deadline),
      ),
      ...causesNamed(mistakeSet, toCheck).map((cause) => inLanguage(explainCause(mistakeSet, cause), lang)),
    ],
  };
}
