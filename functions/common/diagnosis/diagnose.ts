import {
  type Diagnosis,
  type Explanation,
  inLanguage,
  type Observation,
  type Suspect,
  TIME_LIMITS,
} from "../../../lib/diagnosis.js";
import { joinProse, type Lang } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { notesOf } from "../solving.js";
import { badOutputAdvice, crashAdvice, timeoutAdvice, wrongAnswerAdvice } from "./advice.js";
import { caseOf, solveInput } from "./cases.js";
import { crashCauses, explainCause, timeoutCauses } from "./causes.js";
import { type Finding, findingOf } from "./certainty.js";
import { Deadline } from "./deadline.js";
import {
  type Evidence,
  evidenceOf,
  isRight,
  isWrongNumber,
  type Printed,
  printedOf,
  smallestFirst,
} from "./evidence.js";
import { fit, type Hypothesis, missesOf } from "./fit.js";
import { nameOf } from "./forms.js";
import { type Cause, type Change, explain, type MistakeSet, presetsOf, titleOf } from "./mistakes.js";
import { nextCase, screeningOf } from "./next.js";
import { CAUSE_SUMMARIES, findingSummary, summaryOf } from "./summary.js";

/** Shares of the time limit, from the request's start. What is left goes to showing the mistakes. */
const UNTIL = { fitted: 0.6, tested: 0.75, nextChosen: 0.9 };
const MAX_RIVALS_LISTED = 3;
const MAX_MISTAKES = 3;

function suspectOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  change: Change,
  { edit, changes = [] }: Pick<Hypothesis, "edit"> & Partial<Hypothesis>,
  failures: readonly Printed<T>[],
  lang: Lang,
  deadline: Deadline,
): Suspect<T["move"]> {
  const suspect = inLanguage({ ...explain(change.mistake, "wrong"), title: titleOf(change) }, lang);
  const play = deadline.attempt(() => {
    // A failure that this change gives alone shows it best.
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

function explainFinding<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  finding: Finding<T>,
  failures: number,
  lang: Lang,
  deadline: Deadline,
): Explanation<T["move"]> {
  const { hypothesis, sure, witnesses, explained, rivals } = finding;
  return {
    certainty: sure ? "sure" : "likely",
    summary: findingSummary(finding, failures)[lang],
    mistakes: hypothesis.changes.map((change, index) =>
      suspectOf(mistakeSet, change, hypothesis, smallestFirst(witnesses[index]), lang, deadline),
    ),
    explained,
    failures,
    rivals: rivals
      .slice(0, MAX_RIVALS_LISTED)
      .map(({ changes }) => changes.map((change) => ({ id: change.mistake.id, title: titleOf(change)[lang] }))),
  };
}

function explainCauses<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  causes: readonly Cause<T>[],
  failed: readonly Evidence<T>[],
  lang: Lang,
): Explanation<T["move"]> | null {
  if (causes.length === 0) return null;
  const [{ symptom }] = causes;
  return {
    certainty: "likely",
    summary: CAUSE_SUMMARIES[symptom][lang],
    mistakes: causes.slice(0, MAX_MISTAKES).map((cause) => inLanguage(explainCause(mistakeSet, cause), lang)),
    explained: failed.filter(({ kind }) => kind === symptom || (kind === "number" && symptom === "crash")).length,
    failures: failed.length,
    rivals: [],
  };
}

/** Says which known mistakes print what the learner's program printed, how sure that is, and what to run next. */
export function diagnose<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  observations: readonly Observation[],
  lang: Lang,
  timeLimitMs: number,
): Diagnosis<T["move"]> {
  const [fitting, testing, choosing, showing] = [...Object.values(UNTIL), 1].map(
    (share) => new Deadline(share * timeLimitMs),
  );
  const evidence = evidenceOf(mistakeSet, observations, fitting);
  const failed = smallestFirst(evidence.filter((item) => !isRight(item)));
  const runs = printedOf(evidence);
  const wrongRuns = runs.filter(isWrongNumber);

  // A preset stays possible until it is seen to miss, and is suspected once it is seen not to.
  const order = [...new Set([...smallestFirst(wrongRuns), ...smallestFirst(runs)])];
  const presets = presetsOf(mistakeSet).map((change) => ({
    change,
    fits: runs.length === 0 || fitting.attempt(() => missesOf(mistakeSet, change, order, fitting, 0) !== undefined),
  }));
  const fitted = wrongRuns.length > 0 ? fit(mistakeSet, runs, fitting) : { exact: [], partial: [], complete: true };
  const finding = testing.attempt(() => findingOf(mistakeSet, evidence, fitted, testing));
  const complete = fitted.complete && presets.every(({ fits }) => fits !== undefined);

  const isModelled = finding !== undefined || fitted.exact.some(({ changes }) => changes.length === 1) || !complete;
  const [slow, crashing] = [
    timeoutCauses(mistakeSet, evidence),
    crashCauses(mistakeSet, evidence, isModelled ? [] : evidence.filter(isWrongNumber)),
  ];
  const causes = [...slow.open, ...crashing.open];
  const upcoming = nextCase(
    mistakeSet,
    { evidence, exact: fitted.exact, sure: finding?.sure ?? false, causes },
    choosing,
  );
  const isTimed = [...screeningOf(mistakeSet).slice(-1), ...slow.open.map(({ input }) => input)].some(
    (input) => solveInput(mistakeSet, input).input === upcoming?.input,
  );
  const probe = upcoming && { ...caseOf(upcoming), ...(isTimed && { timing: TIME_LIMITS[lang] }) };
  const atLength = evidence.length === mistakeSet.mostQuestions && failed.length > 0;
  const next = atLength ? undefined : probe;

  const failures = new Set(failed.map(({ input }) => input)).size;
  const named = crashing.named.length > 0 ? crashing.named : slow.named;
  const diagnosis = finding
    ? explainFinding(mistakeSet, finding, failures, lang, showing)
    : explainCauses(mistakeSet, named, failed, lang);
  const suspected = wrongRuns.length > 0 ? presets.filter(({ fits }) => fits) : [];
  const advice = joinProse(
    badOutputAdvice(evidence),
    finding || crashing.named.length > 0
      ? undefined
      : wrongAnswerAdvice(mistakeSet, evidence, { exact: fitted.exact, complete }),
    crashAdvice(evidence, crashing),
    timeoutAdvice(mistakeSet, evidence, slow),
  );
  // An edge that only wrong numbers point to is worth trying, but not worth telling until it is named.
  const listed = failed.some(({ kind }) => kind === "crash") ? causes : [...slow.open, ...crashing.named];
  const smallest = failed.find(isWrongNumber) ?? failed.at(0);
  return {
    verdict: smallest ? "wrong" : evidence.length > 0 ? "right" : "unknown",
    summary: summaryOf(evidence, diagnosis, Boolean(next))[lang],
    results: evidence.map((item) => ({ answer: item.answer, right: isRight(item), kind: item.kind })),
    diagnosis,
    suspects: [
      ...suspected.map(({ change }) => suspectOf(mistakeSet, change, change, wrongRuns, lang, showing)),
      ...listed.map((cause) => inLanguage(explainCause(mistakeSet, cause), lang)),
    ],
    advice: advice[lang] || undefined,
    solution: smallest && { ...caseOf(smallest), moves: smallest.moves },
    possible: presets.filter(({ fits }) => fits !== false).map(({ change }) => change.mistake.id),
    complete,
    next: next ?? null,
    further: atLength ? probe : undefined,
    notes: notesOf(
      evidence.flatMap(({ remark }) => remark ?? []),
      lang,
    ),
  };
}
