import { type Observation, thingsToCheck } from "../../../lib/diagnosis.js";
import { LIMITS } from "../../../lib/judge/languages.js";
import { conclusionOf, type SharedRun, writeResultLink } from "../../../lib/judge/link.js";
import {
  type Failure,
  type Judgement,
  type JudgeNote,
  type JudgeReply,
  type JudgeRequest,
  MAX_RUNS,
  type Step,
  type Work,
} from "../../../lib/judge/protocol.js";
import { CASE_COUNT_ADVICE } from "../../../lib/judge/report.js";
import { readPrinted, shortened } from "../../../lib/judge/verdict.js";
import { Refusal } from "../../../lib/problem.js";
import { counted, grouped, type Lang, type Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { caseOf, solveInput } from "../diagnosis/cases.js";
import { diagnose } from "../diagnosis/diagnose.js";
import { DEFAULT_LIMITS } from "../fields.js";
import { failsMostSamples, readsCaseCount, samplesWithCount } from "./case-count.js";
import { checksOf, type Plan, planOf } from "./plan.js";
import { type JudgedRun, type RunRecord, recordOf } from "./record.js";
import type { JudgeSetup } from "./setup.js";
import { allowance, type NextBatch, nextBatch, unseenIn } from "./steps.js";
import { type Timing, timeLimitOf, timingOf, waitOf } from "./time-limit.js";

export const DEFAULT_SEEDED_CASES = 200;
/** Within the ten seconds that Netlify gives a function. */
const DIAGNOSIS_MS = 4000;

const ALONE: readonly Step[] = ["speed", "confirm", "count", "measure", "estimate"];
const UNTIL_FAILURE: readonly Step[] = ["check", "speed", "shrink", "estimate"];

const NO_ROOM: Prose = {
  en: `There is no verdict after ${grouped(MAX_RUNS)} runs, because too many had to be repeated. Judge it again on a quieter machine, or with fewer cases.`,
  ko: `다시 실행한 입력이 너무 많아서 ${grouped(MAX_RUNS)}번 안에 채점을 끝내지 못했습니다. 컴퓨터가 한가할 때 다시 채점하거나 케이스 수를 줄여 주세요.`,
};

const NOTES = {
  "speed-estimated": {
    en: "This ran on CPython, but most people who passed chose PyPy, which is many times quicker. So its times are estimates for PyPy. The command times it for real if PyPy is installed.",
    ko: "CPython으로 실행했지만, 이 문제는 훨씬 빠른 PyPy로 내는 경우가 많습니다. 그래서 시간은 PyPy 기준으로 추정한 값입니다. PyPy를 설치하고 명령으로 채점하면 실제로 잽니다.",
  },
  "large-unchecked": {
    en: "The largest boards would take minutes on CPython, so not all of them were run to the end. Smaller ones stood in for them.",
    ko: "가장 큰 입력들은 CPython으로 몇 분씩 걸려서 전부 끝까지 실행하지는 않았고, 대신 크기를 줄인 입력으로 채점했습니다.",
  },
  "no-pypy": {
    en: "This ran on CPython. Most people who passed chose PyPy, which is many times quicker. The command uses it if it is installed.",
    ko: "CPython으로 실행했습니다. 이 문제는 훨씬 빠른 PyPy로 내는 경우가 많습니다. PyPy를 설치하고 명령으로 채점하면 그쪽을 씁니다.",
  },
  "harder-cases": {
    en: "Our slowest cases may be harder than the judge's were. A program that is near the limit here may have passed there.",
    ko: "여기서 쓰는 가장 느린 입력은 원래 채점 데이터보다 어려울 수 있습니다. 제한을 조금 넘는 정도라면 원래 채점에서는 통과했을 수도 있습니다.",
  },
  "also-slow": {
    en: "It also ran out of time on some input. Judge it again once this is mended.",
    ko: "시간 초과가 난 입력도 있습니다. 이 문제를 고친 뒤에 다시 채점해 보세요.",
  },
  "endless-output": {
    en: "It was stopped because it printed more than 64 MB.",
    ko: "출력이 64MB를 넘어서 중단했습니다.",
  },
  "memory-unmeasured": {
    en: "Memory was not measured.",
    ko: "메모리 사용량은 재지 못했습니다.",
  },
} satisfies Record<string, Prose>;

const fewCases = (ran: number): Prose => ({
  en: `Only ${counted(ran, "case")} ran, fewer than usual, so a rare mistake may have gone unseen.`,
  ko: `평소보다 적은 ${ran}개만 채점해서, 드물게 나타나는 실수는 놓쳤을 수 있습니다.`,
});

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
const evidenceIn = <T extends PuzzleTypes>({ settled, all }: RunRecord<T>): JudgedRun<T>[] => [
  ...settled,
  ...all.filter(({ step, calls, verdict }) => step === "count" && calls !== undefined && verdict === "accepted"),
];

function workOf<T extends PuzzleTypes>(
  { backend, mistakeSet, comparisons }: JudgeSetup<T>,
  runs: readonly JudgedRun<T>[],
  lang: Lang,
): Work[] {
  // On any other input, our slowest searches would take too long.
  const probes = mistakeSet.callProbes.map((input) => solveInput(mistakeSet, input).input);
  const probed = probes.flatMap((input) => runs.findLast((run) => run.step === "count" && run.input === input) ?? []);
  return probed.map(({ input, puzzle, calls = 0 }) => {
    const question = { puzzle, options: backend.optionsFor(puzzle, {}) };
    const searches = comparisons.flatMap(({ id, title, strategy, switches = [] }) => {
      const { status, stats } = backend.search(question, strategy, switches, DEFAULT_LIMITS);
      return status === "solved" ? { id, title: title[lang], calls: stats.nodesByDepth } : [];
    });
    return { input, calls, searches };
  });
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

function notesOf<T extends PuzzleTypes>(
  record: RunRecord<T>,
  plan: Plan,
  { basis }: Timing,
  request: JudgeRequest,
): JudgeNote[] {
  const { count = DEFAULT_SEEDED_CASES, lang = "en", isCPython = false } = request;
  const { verdict, settled, failures } = record;
  const applies: Record<keyof typeof NOTES, boolean> = {
    "speed-estimated": basis === "estimated",
    "large-unchecked": verdict === "accepted" && basis === "estimated" && plan.large.length > 0,
    "no-pypy": verdict === "time-limit" && isCPython && (basis === "given" || basis === "unmeasured"),
    "harder-cases": verdict === "time-limit",
    "also-slow": verdict !== "time-limit" && settled.some((run) => run.verdict === "time-limit"),
    "endless-output": failures.some(({ stopped }) => stopped === "output"),
    "memory-unmeasured": verdict === "accepted" && settled.every(({ memoryMb }) => memoryMb === undefined),
  };
  const notes = Object.entries(NOTES).filter(([code]) => applies[code as keyof typeof NOTES]);
  const isFew = count < DEFAULT_SEEDED_CASES || unseenIn(record, [...plan.pack, ...plan.seeded]).length > 0;
  if (verdict === "accepted" && isFew) notes.push(["few-cases", fewCases(settled.length)]);
  return notes.map(([code, detail]) => ({ code, detail: detail[lang] }));
}

function most(values: readonly (number | undefined)[]): number | null {
  const measured = values.filter((value) => value !== undefined);
  return measured.length > 0 ? Math.ceil(Math.max(...measured)) : null;
}

/** Takes everything that has been run, and gives the next inputs to run or else the verdict. */
export function judge<T extends PuzzleTypes>(
  judgeSetup: JudgeSetup<T>,
  request: JudgeRequest,
  diagnosisMs = DIAGNOSIS_MS,
): JudgeReply<T["move"]> {
  const { mistakeSet } = judgeSetup;
  const { runs = [], language = "other", seed = 1, count = DEFAULT_SEEDED_CASES, lang = "en", site = "" } = request;
  const timing = timingOf(request, judgeSetup.yardsticks);
  const limits = { ...LIMITS[language], ms: timing.limitMs };
  const plan = planOf(judgeSetup, seed, count);
  const record = recordOf(judgeSetup, plan, runs, limits, timing);
  const { settled, verdict, failures } = record;
  const room = MAX_RUNS - runs.length;
  const batchOf = ({ step, cases, waitMs = waitOf(timing, false) }: NextBatch): JudgeReply<T["move"]> => ({
    status: "running",
    step,
    cases: cases.slice(0, room),
    limits: { ...limits, ms: waitMs },
    alone: ALONE.includes(step),
    untilFailure: UNTIL_FAILURE.includes(step),
    ran: settled.length,
    total: checksOf(plan).length + plan.speed.length,
  });

  const { countsCalls = false } = request;
  const trials = runs.filter(({ step }) => step === "case-count");
  const hasCaseCount = readsCaseCount(mistakeSet, trials);
  const lastStep = runs.at(-1)?.step;
  const batch = hasCaseCount ? undefined : nextBatch({ mistakeSet, plan, record, timing, countsCalls, lastStep });
  if (room > 0 && batch?.step !== "explore" && trials.length === 0 && failsMostSamples(mistakeSet, record)) {
    return batchOf({ step: "case-count", cases: samplesWithCount(mistakeSet) });
  }
  if (batch && room > 0) return batchOf(batch);
  if (batch && verdict === "accepted") throw new Refusal("bad-option", NO_ROOM);

  const evidence = evidenceIn(record);
  const report =
    verdict === "accepted" || hasCaseCount
      ? undefined
      : diagnose(mistakeSet, evidence.map(observationOf), lang, diagnosisMs);
  // The input that the diagnosis asks for is not run if it tests speed, as it would only time out again, nor if the
  // diagnosis itself ran out of time, as one more run would not help it.
  const next = report?.complete && report.next;
  const isWorthRunning =
    next && !next.timing && room > 0 && (verdict === "wrong-answer" || verdict === "runtime-error");
  if (isWorthRunning && allowance(record, "diagnose") > 0 && !record.all.some(({ input }) => input === next.input)) {
    return batchOf({ step: "diagnose", cases: [caseOf(next)] });
  }

  const msOf = (run: JudgedRun<T>): number | undefined =>
    run.stopped === "time" ? Math.max(run.judgedMs ?? 0, limits.ms + 1) : run.judgedMs;
  const mbOf = (run: JudgedRun<T>): number | undefined =>
    run.verdict === "memory-limit" ? Math.max(run.memoryMb ?? 0, limits.memoryMb + 1) : run.memoryMb;
  const figures = {
    verdict,
    ran: settled.length,
    maxMs: most(settled.map(msOf)),
    maxMemoryMb: most(settled.map(mbOf)),
  };
  const failure = failures.length > 0 ? failureOf(failures[0]) : null;
  const causes = { diagnosis: report?.diagnosis ?? null, toCheck: report ? thingsToCheck(report) : [] };
  const shared = sharedRuns(record);
  const link = writeResultLink(mistakeSet.definition.name, {
    ...figures,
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
    ...figures,
    failed: settled.filter((run) => run.verdict !== "accepted").length,
    limits,
    timeLimit: timeLimitOf(timing, lang),
    failure,
    ...(verdict === "bad-output" && {
      lastIntegerRight: settled.every(
        (run) => run.verdict === "time-limit" || (!run.stopped && readPrinted(run.output).value === run.answer),
      ),
    }),
    ...causes,
    advice: hasCaseCount ? CASE_COUNT_ADVICE[lang] : report?.advice,
    ...(hasCaseCount && { readsCaseCount: true }),
    work: workOf(judgeSetup, evidence, lang),
    notes: notesOf(record, plan, timing, request),
    link: site.replace(/\/$/, "") + link,
  } satisfies Judgement<T["move"]>;
}
