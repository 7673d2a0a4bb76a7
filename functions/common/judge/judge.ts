import { type Explained, type Observation, type OutputKind, thingsToCheck } from "../../../lib/diagnosis.js";
import { LIMITS } from "../../../lib/judge/languages.js";
import { conclusionOf, type SharedRun, writeResultLink } from "../../../lib/judge/link.js";
import {
  type EarlyVerdict,
  type Failure,
  type Judgement,
  type JudgeReply,
  type JudgeRequest,
  MAX_RUNS,
  type RunLimits,
  type Step,
} from "../../../lib/judge/protocol.js";
import { CASE_COUNT_ADVICE } from "../../../lib/judge/report.js";
import { readPrinted, shortened } from "../../../lib/judge/verdict.js";
import { Refusal } from "../../../lib/problem.js";
import { grouped, type Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { caseOf } from "../diagnosis/cases.js";
import { diagnose } from "../diagnosis/diagnose.js";
import { failsMostSamples, readsCaseCount, samplesWithCount } from "./case-count.js";
import { constantIn, notesOf, samplesOf } from "./notes.js";
import { checksOf, DEFAULT_SEEDED_CASES, planOf } from "./plan.js";
import { type JudgedRun, type RunRecord, recordOf } from "./record.js";
import type { JudgeSetup } from "./setup.js";
import { allowance, isDecided, type NextBatch, nextBatch } from "./steps.js";
import { timeLimitOf, timingOf, waitOf } from "./time-limit.js";
import { nextIdeaOf, workOf } from "./work.js";

/** A learner is waiting, and a slow server has to answer before the page gives up on it. */
const DIAGNOSIS_MS = 4000;

const ALONE: readonly Step[] = ["speed", "confirm", "count", "measure", "estimate"];
const UNTIL_FAILURE: readonly Step[] = ["check", "speed", "shrink", "estimate"];

const NO_ROOM: Prose = {
  en: `There is no verdict after ${grouped(MAX_RUNS)} runs, because too many had to be repeated. Judge it again on a quieter machine, or with fewer cases.`,
  ko: `다시 실행한 입력이 너무 많아서 ${grouped(MAX_RUNS)}번 안에 채점을 끝내지 못했습니다. 컴퓨터가 한가할 때 다시 채점하거나 케이스 수를 줄여 주세요.`,
};

/** For each verdict, the kind of its failure, and the causes that can lead to one. Nothing else is advised on. */
const SHOWN: Record<Exclude<Judgement["verdict"], "accepted">, { kind: OutputKind; symptom?: Explained["symptom"] }> = {
  "wrong-answer": { kind: "number", symptom: "wrong" },
  "bad-output": { kind: "bad-output" },
  "time-limit": { kind: "timeout", symptom: "timeout" },
  "memory-limit": { kind: "crash", symptom: "crash" },
  "runtime-error": { kind: "crash", symptom: "crash" },
};

/** A run's output as an `Observation` has it. */
function outputOf({ verdict, output }: JudgedRun<PuzzleTypes>): number | string {
  if (verdict === "time-limit") return "timeout";
  if (verdict === "runtime-error" || verdict === "memory-limit") return "crash";
  const text = shortened(output);
  if (verdict !== "bad-output") return readPrinted(text).value ?? text;
  // The space keeps a program that prints one of these words from being taken to have timed out or crashed.
  return text === "timeout" || text === "crash" ? `${text} ` : text;
}

function observationOf(run: JudgedRun<PuzzleTypes>): Observation {
  const { input, verdict, error, calls } = run;
  const output = outputOf(run);
  if (output !== "crash") return { input, output, exitCode: 0, calls };
  return { input, output, error: error ?? (verdict === "memory-limit" ? "out of memory" : undefined) };
}

/** What the diagnosis is given: the settled runs, and those that were made to count calls. */
function evidenceIn<T extends PuzzleTypes>({ settled, all, verdict }: RunRecord<T>): JudgedRun<T>[] {
  // Calls that were counted while the program seemed right say nothing of a later wrong answer.
  if (verdict !== "accepted" && !settled.some((run) => run.verdict === "time-limit")) return settled;
  const counted = all.filter((run) => run.step === "count" && run.calls !== undefined && run.verdict === "accepted");
  return [...settled, ...counted];
}

const SHARED = { failures: 10, passes: 8 };

/** Few enough runs for a link: the smallest of each sort, and the call counts. */
function sharedRuns<T extends PuzzleTypes>(record: RunRecord<T>): JudgedRun<T>[] {
  const passes = record.settled.filter(({ verdict }) => verdict === "accepted");
  const kept =
    record.failures.length > 0 ? [...record.failures.slice(0, SHARED.failures), ...passes.slice(0, SHARED.passes)] : [];
  return evidenceIn(record).filter((run) => run.step === "count" || kept.includes(run));
}

function failureOf(run: JudgedRun<PuzzleTypes>): Failure {
  const output = outputOf(run);
  return { ...caseOf(run), output, ...(output === "crash" && { error: run.error, exitCode: run.exitCode }) };
}

function most(values: readonly (number | undefined)[]): number | null {
  const measured = values.filter((value) => value !== undefined);
  return measured.length > 0 ? Math.ceil(Math.max(...measured)) : null;
}

/** The verdict on the runs so far. */
function standingOf<T extends PuzzleTypes>(
  judgeSetup: JudgeSetup<T>,
  record: RunRecord<T>,
  limits: RunLimits,
  { lang = "en", site = "" }: JudgeRequest,
): EarlyVerdict {
  const { verdict, settled, failures } = record;
  const msOf = (run: JudgedRun<T>): number | undefined =>
    run.stopped === "time" ? Math.max(run.judgedMs ?? 0, limits.ms + 1) : run.judgedMs;
  const mbOf = (run: JudgedRun<T>): number | undefined =>
    run.verdict === "memory-limit" ? Math.max(run.memoryMb ?? 0, limits.memoryMb + 1) : run.memoryMb;
  const work = workOf(judgeSetup, evidenceIn(record), lang);
  const isCompared = verdict === "accepted" && record.all.some(({ step }) => step === "count");
  return {
    verdict,
    ran: settled.length,
    maxMs: most(settled.map(msOf)),
    maxMemoryMb: most(settled.map(mbOf)),
    failed: settled.filter((run) => run.verdict !== "accepted").length,
    limits,
    failure: failures.length > 0 ? failureOf(failures[0]) : null,
    work,
    nextIdea: isCompared ? nextIdeaOf(judgeSetup, work, lang, site) : null,
  };
}

/** Takes everything that has been run, and gives the next inputs to run or else the verdict. */
export function judge<T extends PuzzleTypes>(
  judgeSetup: JudgeSetup<T>,
  request: JudgeRequest,
  diagnosisMs = DIAGNOSIS_MS,
): JudgeReply<T["move"]> {
  const { mistakeSet } = judgeSetup;
  const { runs = [], language = "other", seed = 1, count = DEFAULT_SEEDED_CASES, lang = "en", site = "" } = request;
  const timing = timingOf(request, judgeSetup.yardstickMultiple);
  const limits = { ...LIMITS[language], ms: timing.limitMs };
  const plan = planOf(judgeSetup, seed, count, request.retry);
  const record = recordOf(judgeSetup, plan, runs, limits, timing);
  const { settled, verdict, failures } = record;
  const room = MAX_RUNS - runs.length;
  const { countsCalls = false, showsEarly = false, comparesCalls = false } = request;
  const lastStep = runs.at(-1)?.step;
  const judging = { mistakeSet, plan, record, timing, countsCalls, showsEarly, comparesCalls, lastStep };
  const batchOf = ({ step, cases, waitMs = waitOf(timing, false) }: NextBatch): JudgeReply<T["move"]> => ({
    status: "running",
    step,
    cases: cases.slice(0, room),
    limits: { ...limits, ms: waitMs },
    alone: ALONE.includes(step),
    untilFailure: UNTIL_FAILURE.includes(step),
    ran: settled.length,
    total: checksOf(plan).length + plan.speed.length,
    ...(showsEarly && isDecided(judging) && { early: standingOf(judgeSetup, record, limits, request) }),
  });

  const trials = runs.filter(({ step }) => step === "case-count");
  const hasCaseCount = readsCaseCount(mistakeSet, trials);
  const batch = hasCaseCount ? undefined : nextBatch(judging);
  if (room > 0 && batch?.step !== "explore" && trials.length === 0 && failsMostSamples(mistakeSet, record)) {
    return batchOf({ step: "case-count", cases: samplesWithCount(mistakeSet) });
  }
  if (batch && room > 0) return batchOf(batch);
  if (batch && batch.step !== "count" && verdict === "accepted") throw new Refusal("bad-option", NO_ROOM);

  const evidence = evidenceIn(record);
  // An output that never changes says nothing of the search, so no mistake is fitted to it.
  const hasCause = verdict !== "accepted" && !hasCaseCount && constantIn(record) === undefined;
  const shown = hasCause ? SHOWN[verdict] : undefined;
  const report = shown && diagnose(mistakeSet, evidence.map(observationOf), lang, diagnosisMs, { shown: shown.kind });
  // The input that the diagnosis asks for is not run if it tests speed, as it would only time out again, nor if the
  // diagnosis itself ran out of time, as one more run would not help it.
  const next = report?.complete && report.next;
  const isWorthRunning =
    next && !next.timing && room > 0 && (verdict === "wrong-answer" || verdict === "runtime-error");
  if (isWorthRunning && allowance(record, "diagnose") > 0 && !record.all.some(({ input }) => input === next.input)) {
    return batchOf({ step: "diagnose", cases: [caseOf(next)] });
  }

  const standing = standingOf(judgeSetup, record, limits, request);
  const { failure } = standing;
  const toCheck = report ? thingsToCheck(report).filter(({ symptom }) => symptom === shown.symptom) : [];
  const causes = { diagnosis: report?.diagnosis ?? null, toCheck };
  const shared = sharedRuns(record);
  const link = writeResultLink(mistakeSet.definition.name, {
    ...standing,
    language,
    limitMs: limits.ms,
    runs: shared.map((run): SharedRun => ({ input: run.input, output: outputOf(run), calls: run.calls })),
    failure: failures.length > 0 ? shared.indexOf(failures[0]) : null,
    findings: failure
      ? {
          conclusion: conclusionOf(causes),
          error: failure.error,
          exitCode: failure.exitCode,
          readsCaseCount: hasCaseCount || undefined,
        }
      : undefined,
  });
  return {
    status: "done",
    ...standing,
    timeLimit: timeLimitOf(timing, lang),
    ...(failure && { samples: samplesOf(mistakeSet, record, outputOf, lang) }),
    ...(verdict === "bad-output" && {
      lastIntegerRight: settled.every(
        (run) => run.verdict === "time-limit" || (!run.stopped && readPrinted(run.output).value === run.answer),
      ),
    }),
    ...causes,
    advice: hasCaseCount ? CASE_COUNT_ADVICE[lang] : report?.advice,
    ...(hasCaseCount && { readsCaseCount: true }),
    notes: notesOf(record, plan, timing, request),
    link: site.replace(/\/$/, "") + link,
  } satisfies Judgement<T["move"]>;
}
