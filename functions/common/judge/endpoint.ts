import * as z from "zod/mini";
import { forConsole } from "../../../lib/judge/console-text.js";
import {
  type JudgeReply,
  type JudgeRequest,
  LANGUAGES,
  MAX_LIMIT_MS,
  MAX_RETRIED,
  MAX_RUNS,
  MAX_SEEDED_CASES,
  STEPS,
  STOPS,
} from "../../../lib/judge/protocol.js";
import { judgementText, STEP_WORDS } from "../../../lib/judge/report.js";
import { Refusal } from "../../../lib/problem.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { caseLine } from "../diagnosis/summary.js";
import { type Fields, FORMAT, LANG, lazy, oneOf, readFields, wholeNumber } from "../fields.js";
import { type Endpoint, jsonReply, textReply } from "../http/response.js";
import { judge } from "./judge.js";
import { DEFAULT_SEEDED_CASES } from "./plan.js";
import { aboutRun } from "./record.js";
import type { JudgeSetup } from "./setup.js";

const amount = z.number().check(z.minimum(0));

const RUN = z.object({
  input: z.string(),
  step: z.enum(STEPS),
  output: z.string(),
  error: z.optional(z.string()),
  exitCode: z.optional(z.int()),
  ms: z.optional(amount),
  cpu: z.optional(z.boolean()),
  memoryMb: z.optional(amount),
  stopped: z.optional(z.enum(STOPS)),
  calls: z.optional(z.union([amount, z.array(amount).check(z.maxLength(512))])),
});

const flag = (about: string) => ({
  schema: lazy(() => z.boolean()),
  wants: { en: "true or false", ko: "true 또는 false" },
  about,
});

const FIELDS: Fields<JudgeRequest> = {
  runs: {
    schema: lazy(() => z.array(RUN).check(z.maxLength(MAX_RUNS))),
    wants: {
      en: `a list of at most ${MAX_RUNS} objects, each with “input”, “step” and “output”`,
      ko: `“input”, “step”, “output”을 담은 객체 ${MAX_RUNS}개 이하의 목록`,
    },
    about: "Every run so far, in order: the input, its batch's step, and what the program did. Default: none.",
  },
  language: oneOf(LANGUAGES, "Sets the limits on time and memory. Default: other, which has those of C++."),
  limitMs: wholeNumber(
    1,
    MAX_LIMIT_MS,
    "The time that the program has for each case, exactly. Default: its language's, which may be scaled.",
  ),
  seed: wholeNumber(0, 2 ** 32 - 1, "The seed of the cases that follow the pack. Default: 1."),
  count: wholeNumber(1, MAX_SEEDED_CASES, `How many seeded cases follow the pack. Default: ${DEFAULT_SEEDED_CASES}.`),
  countsCalls: flag("Whether the runner can count a program's calls. Default: false."),
  hasYardstick: flag("Whether the runner can run the yardstick, by which the time limit is scaled. Default: false."),
  isCPython: flag("Whether Python runs on CPython, so that its time on PyPy has to be estimated. Default: false."),
  showsEarly: flag("Whether to run the decisive cases first, and get `early` with later batches. Default: false."),
  comparesCalls: flag("Whether to count the calls of a program that passes, for `nextIdea`. Default: false."),
  retry: {
    schema: lazy(() => z.array(z.string()).check(z.maxLength(MAX_RETRIED))),
    wants: { en: `a list of at most ${MAX_RETRIED} inputs`, ko: `입력 ${MAX_RETRIED}개 이하의 목록` },
    about: "Inputs to run first: those that the program's last version failed. Default: none.",
  },
  site: {
    schema: lazy(() => z.string().check(z.regex(/^https?:\/\/[!"$->@-~]{1,300}$/))),
    wants: { en: "an address that starts with http:// or https://", ko: "http://나 https://로 시작하는 주소" },
    about: "The site's address, with which `link` starts. Default: none, so that the link is relative.",
  },
  lang: LANG,
  format: FORMAT,
};

/** Checks the runs one by one, so that the error can say which is wrong. */
function refuseMalformed(runs: unknown): void {
  for (const [index, run] of Array.isArray(runs) ? runs.entries() : []) {
    const issue = RUN.safeParse(run).error?.issues[0];
    if (!issue) continue;
    const name = String(issue.path[0] ?? "input");
    const detail: Prose = { en: `“${name}” is missing or not valid.`, ko: `“${name}” 값이 없거나 잘못되었습니다.` };
    throw new Refusal("bad-option", aboutRun(index, detail));
  }
}

/** For runners with no JSON parser: a line of fields between tabs, and then the cases or the report. */
function replyText(reply: JudgeReply, lang: Lang): string {
  if (reply.status === "done") {
    const failed = reply.failure?.input.replaceAll("\n", "/") ?? "";
    return `done\t${reply.verdict}\t${failed}\n${judgementText(reply, lang)}\n`;
  }
  const { step, limits, alone, untilFailure, cases } = reply;
  const fields = ["running", step, limits.ms, limits.memoryMb, +alone, +untilFailure, STEP_WORDS[step][lang]];
  return `${fields.join("\t")}\n${cases.map((item) => caseLine(item).replace("\n", `\t${item.name ?? step}\n`)).join("")}`;
}

export function judgeEndpoint<T extends PuzzleTypes>(judgeSetup: JudgeSetup<T>): Endpoint {
  return {
    path: "/judge",
    methods: ["POST"],
    summary: "The next inputs to run a program on, or its verdict",
    fields: FIELDS,
    answer(values) {
      refuseMalformed(values.runs);
      const request = readFields(FIELDS, values);
      const reply = judge(judgeSetup, request);
      return request.format === "text"
        ? textReply(forConsole(replyText(reply, request.lang ?? "en")))
        : jsonReply(reply);
    },
  };
}
