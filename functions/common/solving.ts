import type { Counted, Estimated, Note, ProblemError, Settings, Solved } from "../../lib/api.js";
import { Refusal, type Remark } from "../../lib/problem.js";
import { grouped, type Lang } from "../../lib/prose.js";
import type { PuzzleTypes } from "../../lib/puzzle.js";
import { type Reading, readText } from "../../lib/reader/index.js";
import { emptyInput, notANumber, tokenOf } from "../../lib/text-form.js";
import type { Backend, Question } from "./backend.js";
import { DEFAULT_LIMITS, type Fields, isOversized, langOf, MAX_VALUES, readFields, type Unchecked } from "./fields.js";

export interface Asked<T extends PuzzleTypes, Extra> extends Question<T> {
  settings: Partial<Extra>;
  expected?: number;
  remarks: Remark[];
}

export const notesOf = (remarks: readonly Remark[], lang: Lang): Note[] =>
  remarks.map(({ code, detail }) => ({ code, detail: detail[lang] }));

function oversized(name: string): Refusal {
  return new Refusal("out-of-range", {
    en: `“${name}” holds more than ${grouped(MAX_VALUES)} values, far past the puzzle's limits. Send a smaller puzzle.`,
    ko: `“${name}”: 값이 ${grouped(MAX_VALUES)}개를 넘어 문제의 제한을 크게 벗어납니다. 더 작은 입력을 보내 주세요.`,
  });
}

const isWhole = (value: unknown): value is number => Number.isInteger(value);

function readJson<T extends PuzzleTypes>(backend: Backend<T>, fields: Unchecked): Reading<T["puzzle"]> {
  for (const [name, value] of Object.entries(fields)) if (isOversized(value)) throw oversized(name);
  const numbers = backend.numbersIn(fields);
  if (!numbers?.every(isWhole)) throw malformed(backend, fields);
  return { puzzle: backend.definition.text.build(numbers.map(tokenOf)), remarks: [] };
}

/** Only a bad request meets the puzzle's schema, since building that would be a fifth of our time in a cold start. */
function malformed<T extends PuzzleTypes>(backend: Backend<T>, fields: Unchecked): Error {
  const issue = backend.json().safeParse(fields, { reportInput: true }).error?.issues[0];
  if (!issue) return new Error("The schema accepts fields that numbersIn refused");
  const place = issue.path.map((key) => (typeof key === "number" ? `[${key}]` : String(key))).join("");
  if (issue.code === "invalid_type" && issue.expected === "number" && issue.input !== undefined) {
    const shown = typeof issue.input === "object" ? "…" : JSON.stringify(issue.input);
    return notANumber(`${place}: ${shown}`);
  }
  if (issue.code === "custom") return notANumber(`${place}: ${issue.input}`);
  const names = backend.jsonFields.join(", ");
  return new Refusal("wrong-count", {
    en: `“${place}” is missing, or has the wrong shape. The puzzle's fields are ${names}; or send its text as “input”.`,
    ko: `“${place}”: 빠졌거나 모양이 다릅니다. 문제의 필드는 ${names}입니다. 입력을 “input”에 문자열로 보내도 됩니다.`,
  });
}

function readPuzzle<T extends PuzzleTypes>(
  backend: Backend<T>,
  input: string | undefined,
  fields: Unchecked,
): Reading<T["puzzle"]> {
  const [name] = Object.keys(fields);
  if (name === undefined && input === undefined) throw emptyInput(backend.definition.text.wants);
  if (input === undefined) return readJson(backend, fields);
  if (name === undefined) return readText(backend.definition.text, input);
  throw new Refusal("bad-option", {
    en: `The request has both “input” and “${name}”. Give the puzzle in one form.`,
    ko: `“input”과 “${name}” 둘 다 들어 있습니다. 문제는 한 가지 형식으로만 보내 주세요.`,
  });
}

/** Turns a request into a valid puzzle, its options and the `extra` fields of the endpoint, or throws a `Refusal`. */
export function readQuestion<T extends PuzzleTypes, Extra extends { input?: string }>(
  backend: Backend<T>,
  extra: Fields<Extra>,
  request: Unchecked,
): Asked<T, Extra> {
  const others = { ...request };
  const fields: Record<string, unknown> = {};
  for (const name of backend.jsonFields) {
    if (!Object.hasOwn(request, name)) continue;
    if (request[name] !== undefined) fields[name] = request[name];
    delete others[name];
  }
  const accepted = Object.assign({}, backend.optionFields, extra) as Fields<T["options"] & Extra>;
  const settings = readFields(accepted, others);
  const { puzzle, expected, remarks } = readPuzzle(backend, settings.input, fields);

  const limits = backend.definition.beyondJudge(puzzle);
  if (limits) remarks.push({ code: "outside-judge-limits", detail: limits });
  return { puzzle, options: backend.optionsFor(puzzle, settings), settings, expected, remarks };
}

export type Result<T extends PuzzleTypes> = Solved<T["puzzle"], T["options"], T["strategy"]> & T["report"];

const UNUSED_RULES: Remark = {
  code: "unused-option",
  detail: { en: "“rules” only affects the custom strategy.", ko: "“rules”는 custom 전략에만 적용됩니다." },
};

function differs(expected: number, answer: number): Remark {
  const en = `The pasted answer is ${expected}, but the right one is ${answer}.`;
  return { code: "expected-differs", detail: { en, ko: `붙여 넣은 답은 ${expected}, 정답은 ${answer}입니다.` } };
}

/** Reading a large input takes milliseconds, and they count against the limit too. */
function timeLeft({ timeLimitMs = DEFAULT_LIMITS.timeLimitMs }: { timeLimitMs?: number }, start: number): number {
  return Math.max(1, timeLimitMs - (performance.now() - start));
}

export function solveRequest<T extends PuzzleTypes>(backend: Backend<T>, request: Unchecked): Result<T> {
  const start = performance.now();
  const { puzzle, options, settings, expected, remarks } = readQuestion(backend, backend.settingsFields, request);
  const { strategy = "fast", rules = [], lang = "en" } = settings;
  const { maxNodes = DEFAULT_LIMITS.maxNodes, trace = DEFAULT_LIMITS.trace } = settings;
  const timeLimitMs = timeLeft(settings, start);
  const report = backend.search({ puzzle, options }, strategy, rules, { timeLimitMs, maxNodes, trace });

  if (rules.length > 0 && strategy !== "custom") remarks.push(UNUSED_RULES);
  const { answer } = report;
  if (expected !== undefined && answer !== null && expected !== answer) remarks.push(differs(expected, answer));
  const pasted = expected === undefined ? {} : { expected };
  // Spreading these into one object would take as long as a small search.
  return Object.assign({ puzzle, options, strategy }, report, pasted, { notes: notesOf(remarks, lang) });
}

export function estimateRequest<T extends PuzzleTypes>(
  backend: Backend<T>,
  request: Unchecked,
): Estimated<T["puzzle"], T["options"]> {
  const start = performance.now();
  const { puzzle, options, settings, remarks } = readQuestion(backend, backend.settingsFields, request);
  const strategies = backend.estimate({ puzzle, options }, timeLeft(settings, start));
  return { puzzle, options, strategies, notes: notesOf(remarks, settings.lang ?? "en") };
}

type CountSettings<T extends PuzzleTypes> = Omit<Settings<T["strategy"], T["switch"]>, "maxNodes" | "trace" | "format">;

export function countFields<T extends PuzzleTypes>({ settingsFields }: Backend<T>): Fields<CountSettings<T>> {
  const { input, strategy, rules, timeLimitMs, lang } = settingsFields;
  return { input, strategy, rules, timeLimitMs, lang };
}

export function countRequest<T extends PuzzleTypes>(
  backend: Backend<T>,
  request: Unchecked,
): Counted<T["puzzle"], T["options"]> {
  const start = performance.now();
  const { puzzle, options, settings, remarks } = readQuestion(backend, countFields(backend), request);
  const { strategy = "fast", rules = [], lang = "en" } = settings;
  if (rules.length > 0 && strategy !== "custom") remarks.push(UNUSED_RULES);
  const count = backend.count({ puzzle, options }, strategy, rules, timeLeft(settings, start));
  return { puzzle, options, strategy, ...count, notes: notesOf(remarks, lang) };
}

/** Solving as the package offers it: a refusal becomes an Error with `.problem`. */
export async function solveOrReject<T extends PuzzleTypes>(backend: Backend<T>, request: object): Promise<Result<T>> {
  try {
    return solveRequest(backend, typeof request === "string" ? { input: request } : { ...request });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const problem = error.toProblem(langOf(request));
    throw Object.assign(new Error(problem.detail), { problem }) satisfies ProblemError;
  }
}
