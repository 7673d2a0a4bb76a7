// Puts a finding, or a cause, into the form that the API gives, with a play that shows it.
import { type Explanation, inLanguage, type Suspect } from "../../../lib/diagnosis.js";
import type { Lang } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { caseOf } from "./cases.js";
import { explainCause } from "./causes.js";
import type { Finding } from "./certainty.js";
import type { Deadline } from "./deadline.js";
import { type Evidence, type Printed, smallestFirst } from "./evidence.js";
import type { Hypothesis } from "./fit.js";
import { nameOf } from "./forms.js";
import { type Cause, type Change, explain, type MistakeSet, titleOf } from "./mistakes.js";
import { CAUSE_SUMMARIES, findingSummary } from "./summary.js";

export const MAX_RIVALS_LISTED = 3;
export const MAX_MISTAKES = 3;

/** One change of a hypothesis, with its play on one of `failures` if there is time for that. */
export function suspectOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  change: Change,
  { edit, changes = [] }: Pick<Hypothesis, "edit"> & Partial<Hypothesis>,
  failures: readonly Printed<T>[],
  lang: Lang,
  deadline: Deadline,
): Suspect<T["move"]> {
  const suspect = inLanguage({ ...explain(change.mistake, "wrong"), title: titleOf(change) }, lang);
  const play = deadline.attempt(() => {
    // Prefer a failure that this change causes without the others, so that the play shows one mistake only.
    const model = mistakeSet.model(change.edit);
    const alone = failures.find(({ puzzle, value }) => model.print(puzzle, deadline, value) === value);
    const failed = alone ?? failures.at(0);
    if (!failed) return undefined;
    const mistake = [...new Set([change, ...(alone ? [] : changes)])].map(nameOf).join(",");
    return {
      ...caseOf(failed),
      ...mistakeSet.demonstrate(alone ? change.edit : edit, change, failed, deadline),
      mistake,
    };
  });
  return play ? { ...suspect, play: { ...play, caption: play.caption[lang] } } : suspect;
}

export function explainFinding<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  finding: Finding<T>,
  failures: number,
  lang: Lang,
  deadline: Deadline,
): Explanation<T["move"]> {
  const { hypothesis, sure, exact, witnesses, explained } = finding;
  const rivals = finding.rivals.slice(0, MAX_RIVALS_LISTED);
  return {
    certainty: sure ? "sure" : "likely",
    summary: findingSummary(finding, failures)[lang],
    mistakes: hypothesis.changes.map((change, index) =>
      suspectOf(mistakeSet, change, hypothesis, smallestFirst(witnesses[index]), lang, deadline),
    ),
    explained,
    failures,
    rivals: rivals.map(({ changes }) =>
      changes.map((change) => ({ id: change.mistake.id, title: titleOf(change)[lang] })),
    ),
    exact,
    names: [hypothesis, ...rivals].map(({ changes }) => changes.map(nameOf)),
  };
}

export function explainCauses<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  causes: readonly Cause<T>[],
  failed: readonly Evidence<T>[],
  lang: Lang,
): Explanation<T["move"]> | null {
  if (causes.length === 0) return null;
  const [{ symptom }] = causes;
  const shown = causes.slice(0, MAX_MISTAKES);
  return {
    certainty: "likely",
    summary: CAUSE_SUMMARIES[symptom][lang],
    mistakes: shown.map((cause) => inLanguage(explainCause(mistakeSet, cause), lang)),
    explained: failed.filter(({ kind }) => kind === symptom || (kind === "number" && symptom === "crash")).length,
    failures: failed.length,
    rivals: [],
    exact: false,
    names: [shown.map(({ id }) => id)],
  };
}
