import {
  type Conclusion,
  type Diagnosis,
  inLanguage,
  type Observation,
  type OutputKind,
  type Probe,
  TIME_LIMITS,
} from "../../../lib/diagnosis.js";
import { joinProse, type Lang, type Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { notesOf } from "../solving.js";
import { badOutputAdvice, crashAdvice, timeoutAdvice, wrongAnswerAdvice } from "./advice.js";
import { caseOf, solveInput } from "./cases.js";
import { type Causes, crashCauses, explainCause, timeoutCauses } from "./causes.js";
import { type Finding, findingOf } from "./certainty.js";
import { restate } from "./conclusion.js";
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
import { explainCauses, explainFinding, suspectOf } from "./explanation.js";
import { fit, type Hypothesis, missesOf } from "./fit.js";
import { type Change, type MistakeSet, presetsOf } from "./mistakes.js";
import { nextCase, screeningOf } from "./next.js";
import { summaryOf } from "./summary.js";

/** When each stage has to end. All count from the request's start, so a stage that ends early leaves more for the next. */
const deadlinesOf = (timeLimitMs: number) => ({
  fitting: new Deadline(0.6 * timeLimitMs),
  testing: new Deadline(0.75 * timeLimitMs),
  choosing: new Deadline(0.9 * timeLimitMs),
  showing: new Deadline(timeLimitMs),
});

/** A mistake in its usual form, and whether it prints all that the program did. Unknown if the time ran out. */
interface TestedPreset {
  change: Change;
  fits: boolean | undefined;
}

/** What the evidence comes to, before any of it is put into words. */
interface Assessment<T extends PuzzleTypes> {
  evidence: readonly Evidence<T>[];
  presets: TestedPreset[];
  /** The hypotheses that print every number that the program did. */
  exact: Hypothesis[];
  finding: Finding<T> | undefined;
  /** False if the time ran out before every model had been tried. */
  complete: boolean;
  slow: Causes<T> & { sound: boolean };
  crashing: Causes<T>;
}

function testPresets<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  runs: readonly Printed<T>[],
  deadline: Deadline,
): TestedPreset[] {
  // A small failure is the quickest way to rule a preset out.
  const order = [...new Set([...smallestFirst(runs.filter(isWrongNumber)), ...smallestFirst(runs)])];
  return presetsOf(mistakeSet).map((change) => ({
    change,
    fits: runs.length === 0 || deadline.attempt(() => missesOf(mistakeSet, change, order, deadline, 0) !== undefined),
  }));
}

function assess<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  evidence: readonly Evidence<T>[],
  { fitting, testing }: Record<"fitting" | "testing", Deadline>,
): Assessment<T> {
  const runs = printedOf(evidence);
  const presets = testPresets(mistakeSet, runs, fitting);
  const fitted = runs.some(isWrongNumber) ? fit(mistakeSet, runs, fitting) : { exact: [], partial: [], complete: true };
  const { exact } = fitted;
  const finding = testing.attempt(() => findingOf(mistakeSet, evidence, fitted, testing));
  const complete = fitted.complete && presets.every(({ fits }) => fits !== undefined);

  // Wrong numbers are blamed on a read past an array only once no model can account for them.
  const mayBeModelled = finding !== undefined || exact.some(({ changes }) => changes.length === 1) || !complete;
  const crashing = crashCauses(mistakeSet, evidence, mayBeModelled ? [] : evidence.filter(isWrongNumber));
  return { evidence, presets, exact, finding, complete, slow: timeoutCauses(mistakeSet, evidence), crashing };
}

/** The input to run next, with the time limits if it tests speed. */
function nextProbe<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  { evidence, exact, finding, slow, crashing }: Assessment<T>,
  lang: Lang,
  deadline: Deadline,
): Probe | undefined {
  const causes = [...slow.open, ...crashing.open];
  const next = nextCase(mistakeSet, { evidence, exact, sure: finding?.sure ?? false, causes }, deadline);
  if (!next) return undefined;
  const speedTests = [...screeningOf(mistakeSet).slice(-1), ...slow.open.map(({ input }) => input)];
  const testsSpeed = speedTests.some((input) => solveInput(mistakeSet, input).input === next.input);
  return { ...caseOf(next), ...(testsSpeed && { timing: TIME_LIMITS[lang] }) };
}

function adviceOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  assessment: Assessment<T>,
  shown: OutputKind | undefined,
): Prose {
  const { evidence, finding, slow, crashing } = assessment;
  const isExplained = finding !== undefined || crashing.named.length > 0;
  const advice: Record<OutputKind, Prose | undefined> = {
    "bad-output": badOutputAdvice(evidence),
    number: isExplained ? undefined : wrongAnswerAdvice(mistakeSet, evidence, assessment, !shown),
    crash: crashAdvice(evidence, crashing),
    timeout: timeoutAdvice(mistakeSet, evidence, slow),
  };
  return joinProse(...(shown ? [advice[shown]] : Object.values(advice)));
}

function explanationOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  { finding, slow, crashing }: Assessment<T>,
  failed: readonly Evidence<T>[],
  shown: OutputKind | undefined,
  lang: Lang,
  deadline: Deadline,
): Diagnosis<T["move"]>["diagnosis"] {
  // Why it is slow is no cause of a wrong answer or a crash.
  const slowCauses = !shown || shown === "timeout" ? slow.named : [];
  return finding
    ? explainFinding(mistakeSet, finding, new Set(failed.map(({ input }) => input)).size, lang, deadline)
    : explainCauses(mistakeSet, crashing.named.length > 0 ? crashing.named : slowCauses, failed, lang);
}

/** The single mistakes that print what the program did, and then the causes of time-outs and crashes to check. */
function suspectsOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  { evidence, presets, slow, crashing }: Assessment<T>,
  lang: Lang,
  deadline: Deadline,
): Diagnosis<T["move"]>["suspects"] {
  const wrongRuns = printedOf(evidence).filter(isWrongNumber);
  const fitting = wrongRuns.length > 0 ? presets.filter(({ fits }) => fits) : [];
  // If the program has never crashed, an open cause of crashes is too weak a guess to show.
  const crashes = evidence.some(({ kind }) => kind === "crash") ? crashing.open : crashing.named;
  return [
    ...fitting.map(({ change }) => suspectOf(mistakeSet, change, change, wrongRuns, lang, deadline)),
    ...[...slow.open, ...crashes].map((cause) => inLanguage(explainCause(mistakeSet, cause), lang)),
  ];
}

/**
 * Says which known mistakes print what the learner's program printed, how sure that is, and what to run next.
 * A `conclusion` that was reached earlier, from more runs than these, takes the place of the one that these would give.
 * A judge shows one failure, and gives its kind as `shown`, so that no advice is about a run that the reader cannot see.
 */
export function diagnose<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  observations: readonly Observation[],
  lang: Lang,
  timeLimitMs: number,
  { conclusion, shown }: { conclusion?: Conclusion; shown?: OutputKind } = {},
): Diagnosis<T["move"]> {
  const deadlines = deadlinesOf(timeLimitMs);
  const evidence = evidenceOf(mistakeSet, observations, deadlines.fitting);
  const assessment = assess(mistakeSet, evidence, deadlines);
  const { presets, complete } = assessment;
  const failed = smallestFirst(evidence.filter((item) => !isRight(item)));
  const smallest = failed.find(isWrongNumber) ?? failed.at(0);

  const probe = nextProbe(mistakeSet, assessment, lang, deadlines.choosing);
  const hasAskedEnough = evidence.length === mistakeSet.maxQuestions && failed.length > 0;
  const next = hasAskedEnough ? undefined : probe;

  const { diagnosis, suspects } = conclusion
    ? restate(mistakeSet, evidence, conclusion, lang, deadlines.showing)
    : {
        diagnosis: explanationOf(mistakeSet, assessment, failed, shown, lang, deadlines.showing),
        suspects: suspectsOf(mistakeSet, assessment, lang, deadlines.showing),
      };
  const remarks = evidence.flatMap(({ remark }) => remark ?? []);
  return {
    verdict: smallest ? "wrong" : evidence.length > 0 ? "right" : "unknown",
    summary: summaryOf(evidence, diagnosis, Boolean(next))[lang],
    results: evidence.map((item) => ({ answer: item.answer, right: isRight(item), kind: item.kind })),
    diagnosis,
    suspects,
    advice: (!conclusion?.diagnosis && adviceOf(mistakeSet, assessment, shown)[lang]) || undefined,
    solution: smallest && { ...caseOf(smallest), moves: smallest.moves },
    possible: presets.filter(({ fits }) => fits !== false).map(({ change }) => change.mistake.id),
    complete,
    next: next ?? null,
    further: hasAskedEnough ? probe : undefined,
    notes: notesOf(remarks, lang),
  };
}
