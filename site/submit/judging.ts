// Takes a submission to its result: the page's runner of the judge.
import type { Case } from "../../lib/diagnosis.js";
import { LIMITS } from "../../lib/judge/languages.js";
import { locate } from "../../lib/judge/locate.js";
import { compileErrors } from "../../lib/judge/locations.js";
import { judgeProgram } from "../../lib/judge/loop.js";
import type { Execution, Judgement, JudgeReply, JudgeRequest, Location } from "../../lib/judge/protocol.js";
import { STEP_WORDS } from "../../lib/judge/report.js";
import type { Habit } from "../../lib/judge/shims.js";
import { type Built, runnerOf } from "../../lib/judge/submission.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { type ApiRequest, ask } from "../ui/requests.js";
import { Obstacle } from "./obstacle.js";
import type { BrowserLanguage, Submission } from "./toolchains.js";

export interface Result {
  /** The source that was judged. */
  text: string;
  language: BrowserLanguage;
  /** Absent after a compile error. `request` gives the judgement again, in either language. */
  judged?: { judgement: Judgement; request: JudgeRequest };
  /** The compiler's errors, or the failed run's. */
  log?: string;
  locations: Location[];
  habits: Habit[];
}

const BUILDING: Record<BrowserLanguage, Prose> = {
  c: { en: "Compiling", ko: "컴파일 중" },
  cpp: { en: "Compiling", ko: "컴파일 중" },
  python: { en: "Starting Python", ko: "Python을 켜는 중" },
  javascript: { en: "Starting", ko: "준비 중" },
};
const RUNNING: Prose = { en: "Running", ko: "실행 중" };

/** Not the seed of the cases that judging uses. */
const FRESH_SEED = 15684;

/** Runs are timed by the clock, so half of the cores stay free. */
const LANES = Math.min(Math.max(1, Math.floor((navigator.hardwareConcurrency || 1) / 2)), 4);

async function build(submission: Submission): Promise<Built> {
  await submission.download();
  submission.task.show({ what: BUILDING[submission.language] });
  return submission.build("plain");
}

/** C++ that includes only C's headers looks like C, until it does not compile. */
export async function asCOrCpp(c: Submission): Promise<Submission> {
  if ((await build(c)).program) return c;
  const cpp = c.as("cpp");
  return (await build(cpp)).program ? cpp : c;
}

function compileError({ text, language }: Submission, log: string): Result {
  return { text, language, log, locations: compileErrors(log, language), habits: [] };
}

/** `onResult` is called with the verdict, and again once the lines have been looked for, which can take far longer. */
export async function judge(
  submission: Submission,
  puzzle: string,
  lang: Lang,
  onResult: (result: Result) => void,
): Promise<void> {
  const { text, language, task } = submission;
  const { program, log } = await build(submission);
  if (!program) return onResult(compileError(submission, log));

  async function call<Value>(request: ApiRequest): Promise<Value> {
    const settled = await ask<Value>(request, lang, task.signal);
    task.signal.throwIfAborted();
    if ("value" in settled) return settled.value;
    throw new Obstacle({ en: settled.failure.detail, ko: settled.failure.detail });
  }

  const answers = new Map<string, number>();
  let request: JudgeRequest = {};
  async function askJudge(body: JudgeRequest): Promise<JudgeReply> {
    request = body;
    const reply = await call<JudgeReply>({ url: `/api/${puzzle}/judge`, body });
    if (reply.status === "running") for (const { input, answer } of reply.cases) answers.set(input, answer);
    return reply;
  }

  const { judgement, runs } = await judgeProgram(
    askJudge,
    runnerOf(submission, program, LANES),
    { language, lang, site: location.origin },
    ({ step, ran, total }) => task.show({ what: STEP_WORDS[step], ...(step === "check" && { done: ran, total }) }),
  );
  const failed = runs.findLast(({ input, exitCode }) => exitCode && input === judgement.failure?.input);
  // A program that names /dev/stdin reads its file only away from the judge.
  const readFile: Habit[] = submission.readFile && !text.includes("/dev/stdin") ? [{ code: "fixed-input-file" }] : [];
  const habits = [...submission.habits, ...readFile];
  const result: Result = { text, language, judged: { judgement, request }, log: failed?.error, locations: [], habits };
  onResult(result);

  async function freshCases(count: number): Promise<Case[]> {
    const params = { seed: `${FRESH_SEED}`, count: `${count}` };
    return (await call<{ cases: Case[] }>({ url: `/api/${puzzle}/cases`, params })).cases;
  }
  const locations = await locate({
    submission,
    log,
    puzzle: { answerOf: (input) => answers.get(input) as number, freshCases },
    judgement,
    runs,
    lanes: LANES,
    lang,
    show: (what, done, total) => task.show({ what, done, total }),
  });
  onResult({ ...result, locations });
}

/** One run on an input of the visitor's, or the compile error that stands in its way. */
export async function runOnce(submission: Submission, input: string): Promise<Execution | Result> {
  const { program, log } = await build(submission);
  if (!program) return compileError(submission, log);
  submission.task.show({ what: RUNNING });
  return program.run(input.trimEnd(), { limits: LIMITS[submission.language], alone: true, lane: 0 });
}
