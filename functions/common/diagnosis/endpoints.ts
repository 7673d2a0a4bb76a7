import * as z from "zod/mini";
import { MAX_OBSERVATIONS } from "../../../lib/api.js";
import type { Conclusion, Observation } from "../../../lib/diagnosis.js";
import { Refusal } from "../../../lib/problem.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import type { Backend } from "../backend.js";
import {
  badOption,
  DEFAULT_LIMITS,
  type Field,
  type Fields,
  FORMAT,
  INPUT,
  LANG,
  lazy,
  oneOf,
  readFields,
  TIME_LIMIT,
  wholeNumber,
} from "../fields.js";
import { type Endpoint, jsonReply, textReply } from "../http/response.js";
import { readQuestion } from "../solving.js";
import { drawCases } from "./cases.js";
import { diagnose } from "./diagnose.js";
import { aboutObservation, blame } from "./evidence.js";
import { MAX_MISTAKES, MAX_RIVALS_LISTED } from "./explanation.js";
import type { MistakeSet, Size } from "./mistakes.js";
import { caseLine, diagnosisText } from "./summary.js";

type Format = "json" | "text";

/** What a run came to. Any number will do as an output: an overflowed total is an output like any other. */
const RUN = {
  output: z.union([z.number(), z.string()]),
  error: z.optional(z.string()),
  exitCode: z.optional(z.int()),
  ms: z.optional(z.number().check(z.minimum(0))),
  limitMs: z.optional(z.number().check(z.positive())),
  calls: z.optional(z.union([z.number(), z.array(z.number())])),
};

const MALFORMED: Prose = {
  en: "It must have “input” (or the puzzle's fields) and “output”: a number, the text printed, “timeout” or “crash”. It may have “error”, a string; “exitCode”, “ms” and “limitMs”, numbers; and “calls”, a number or a list of them.",
  ko: "“input”(또는 문제의 필드)과 “output”(수, 출력한 글, “timeout”, “crash” 중 하나)이 있어야 합니다. “error”에는 문자열, “exitCode”, “ms”, “limitMs”에는 수, “calls”에는 수나 수의 목록이 올 수 있습니다.",
};

const OBSERVATIONS: Prose = {
  en: `a list of at most ${MAX_OBSERVATIONS} objects, each with “input” and “output”`,
  ko: `“input”과 “output”을 담은 객체 ${MAX_OBSERVATIONS}개 이하의 목록`,
};

const MAX_THINGS_TO_CHECK = 100;

const CONCLUSION: Field<Conclusion> = {
  schema: lazy(() => {
    const list = <Item extends z.ZodMiniType>(item: Item, max: number) =>
      z.array(item).check(z.minLength(1), z.maxLength(max));
    const diagnosis = z.object({
      certainty: z.enum(["sure", "likely"]),
      exact: z.boolean(),
      explained: z.int(),
      failures: z.int(),
      names: list(list(z.string(), MAX_MISTAKES), 1 + MAX_RIVALS_LISTED),
    });
    return z.object({
      diagnosis: z.nullable(diagnosis),
      toCheck: z.array(z.string()).check(z.maxLength(MAX_THINGS_TO_CHECK)),
    });
  }),
  wants: { en: "the conclusion that a result link holds", ko: "결과 링크에 담긴 진단" },
  about: "An earlier diagnosis, as a result link holds it, to be put into words in place of a new one. Default: none.",
};

interface DiagnoseRequest {
  observations: unknown[];
  conclusion: Conclusion;
  timeLimitMs: number;
  lang: Lang;
  format: Format;
}

const CASES_FIELDS: Fields<{ seed: number; count: number; size: Size; lang: Lang; format: Format }> = {
  seed: wholeNumber(0, 2 ** 32 - 1, "The same seed gives the same cases. Default: 1."),
  count: wholeNumber(1, 1000, "How many cases. Default: 100."),
  size: oneOf(["small", "full"], "`small` cases bring out mistakes; `full` ones are like the judge's. Default: small."),
  lang: LANG,
  format: FORMAT,
};

/** Reads one item of `observations`. Items are checked one by one, so that an error can say which is wrong. */
function readObservation<T extends PuzzleTypes>(backend: Backend<T>, item: unknown, index: number): Observation {
  const run = z.object({ input: z.optional(z.string()), ...RUN }).safeParse(item).data;
  const fields = Object.entries(Object(item)).filter(([name]) => backend.jsonFields.includes(name));
  if (!run || (run.input === undefined && fields.length === 0)) {
    throw new Refusal("bad-option", aboutObservation(index, MALFORMED));
  }
  if (run.input !== undefined) return { ...run, input: run.input };
  try {
    const { puzzle } = readQuestion(backend, { input: INPUT }, Object.fromEntries(fields));
    return { ...run, input: backend.definition.text.print(puzzle) };
  } catch (error) {
    throw error instanceof Refusal ? blame(index, error) : error;
  }
}

/** Diagnosing and drawing cases, which every puzzle offers. */
export function diagnosisEndpoints<T extends PuzzleTypes>(backend: Backend<T>, mistakeSet: MistakeSet<T>): Endpoint[] {
  const observations: Field<unknown[]> = {
    schema: lazy(() => {
      const item = z.object({ input: z.optional(z.string()), ...z.partial(backend.json()).shape, ...RUN });
      return z.array(item).check(z.maxLength(MAX_OBSERVATIONS));
    }),
    wants: OBSERVATIONS,
    about:
      "The runs of a program, in the order made: each input with what the program printed, or `timeout` or `crash`.",
  };
  const fields: Fields<DiagnoseRequest> = {
    observations,
    conclusion: CONCLUSION,
    timeLimitMs: TIME_LIMIT,
    lang: LANG,
    format: FORMAT,
  };
  return [
    {
      path: "/diagnose",
      methods: ["POST"],
      summary: "The mistakes that explain what a program printed, and the input to try next",
      fields,
      answer({ observations: given, ...request }) {
        const items = given ?? [];
        if (!Array.isArray(items) || items.length > MAX_OBSERVATIONS) throw badOption("observations", OBSERVATIONS);
        const {
          lang = "en",
          format,
          conclusion,
          timeLimitMs = DEFAULT_LIMITS.timeLimitMs,
        } = readFields(fields, request);
        const runs = items.map((item, index) => readObservation(backend, item, index));
        const report = diagnose(mistakeSet, runs, lang, timeLimitMs, { conclusion });
        if (runs.length === MAX_OBSERVATIONS) report.next = null;
        return format === "text" ? textReply(diagnosisText(report, lang)) : jsonReply(report, report.complete);
      },
    },
    {
      path: "/cases",
      methods: ["GET"],
      summary: "Seeded inputs within the judge's limits, with their answers",
      fields: CASES_FIELDS,
      answer(request) {
        const { seed = 1, count = 100, size = "small", format } = readFields(CASES_FIELDS, request);
        const cases = drawCases(mistakeSet, seed, count, size);
        return format === "text" ? textReply(cases.map(caseLine).join("")) : jsonReply({ cases });
      },
    },
  ];
}
