import * as z from "zod/mini";
import { DEFAULT_TIME_LIMIT_MS, MAX_TIME_LIMIT_MS, type Settings } from "../../lib/api.js";
import { Refusal } from "../../lib/problem.js";
import { LANGS, type Lang, type Prose, quoted } from "../../lib/prose.js";
import type { Limits } from "./recorder.js";

/** One member of a request. The same entry validates it, words its error and documents it. */
export interface Field<Value> {
  schema(): z.ZodMiniType<Value>;
  /** Completes "It must be …". */
  wants: Prose;
  /** What it does, for the API description. */
  about: string;
}

export type Fields<Request> = { readonly [Name in keyof Request]-?: Field<NonNullable<Request[Name]>> };

export type AnyFields = Readonly<Record<string, Field<unknown>>>;

/** A request before it is validated. */
export type Unchecked = Readonly<Record<string, unknown>>;

/** Builds a schema on first use. Building them all at import would add a tenth to a cold request. */
export function lazy<Schema>(build: () => Schema): () => Schema {
  let schema: Schema | undefined;
  return () => (schema ??= build());
}

export function wholeNumber(low: number, high: number, about: string): Field<number> {
  const wants = { en: `a whole number from ${low} to ${high}`, ko: `${low}~${high} 범위의 정수` };
  return { schema: lazy(() => z.int().check(z.minimum(low), z.maximum(high))), wants, about };
}

/** Any whole number, however large, so that the puzzle's own ranges are what refuses it. */
export const whole = (): z.ZodMiniNumber => z.number().check(z.refine(Number.isInteger));

export function oneOf<const Choice extends string>(choices: readonly Choice[], about: string): Field<Choice> {
  const wants = { en: `one of ${choices.join(", ")}`, ko: `${choices.join(", ")} 중 하나` };
  return { schema: lazy(() => z.enum(choices)), wants, about };
}

export const LANG: Field<Lang> = oneOf(LANGS, "The language of all prose. Default: en.");

/** The language of a request that may be invalid in every other way. */
export const langOf = (request: unknown): Lang => LANGS.find((lang) => lang === Object(request).lang) ?? "en";

export function badOption(name: string, wants: Prose): Refusal {
  return new Refusal("bad-option", {
    en: `“${name}” must be ${wants.en}.`,
    ko: `“${name}”에 올 수 있는 값: ${wants.ko}.`,
  });
}

function unknownOption(name: string, names: readonly string[]): Refusal {
  return new Refusal("bad-option", {
    en: `${quoted(name)} is not an option here. The options are: ${names.join(", ")}.`,
    ko: `${quoted(name)}: 없는 옵션입니다. 쓸 수 있는 옵션: ${names.join(", ")}.`,
  });
}

/** Over twice what the largest valid field holds. */
export const MAX_VALUES = 10_000;

/**
 * Whether a field holds too many values, at any depth, to be worth validating. A schema reports every bad item of a
 * list before it looks at the length, which takes long and can overflow the stack.
 */
export function isOversized(field: unknown): boolean {
  const values = [field];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    const items = Array.isArray(value) ? value : Object.values(value);
    if (values.length + items.length > MAX_VALUES) return true;
    values.push(...items);
  }
  return false;
}

/** Validates a request against its fields, or throws a `Refusal`. A null counts as absent. */
export function readFields<Request>(fields: Fields<Request>, request: Unchecked): Partial<Request> {
  const table: AnyFields = fields;
  const values: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(request)) {
    if (!Object.hasOwn(table, name)) throw unknownOption(name, Object.keys(table));
    if (value === undefined || value === null) continue;
    const parsed = isOversized(value) ? undefined : table[name].schema().safeParse(value);
    if (!parsed?.success) throw badOption(name, table[name].wants);
    values[name] = parsed.data;
  }
  return values as Partial<Request>;
}

export const DEFAULT_LIMITS: Limits = { timeLimitMs: DEFAULT_TIME_LIMIT_MS, maxNodes: Infinity, trace: 0 };

export const INPUT: Field<string> = {
  schema: lazy(() => z.string()),
  wants: { en: "the puzzle's text, as a string", ko: "문제의 입력을 담은 문자열" },
  about: "The puzzle's text form, as the judge gave it or as people paste it.",
};

export const TIME_LIMIT = wholeNumber(1, MAX_TIME_LIMIT_MS, "Stop after this many milliseconds. Default: 2000.");

export const FORMAT = oneOf(["json", "text"], "`text` answers in plain text. Default: json.");

export function settingsFields<Strategy extends string, Switch extends string>(
  strategies: readonly Strategy[],
  switches: readonly Switch[],
): Fields<Settings<Strategy, Switch>> {
  return {
    input: INPUT,
    strategy: oneOf(strategies, "How to search. Default: fast."),
    rules: {
      schema: lazy(() => z.array(z.enum(switches)).check(z.maxLength(100))),
      wants: { en: `a list drawn from ${switches.join(", ")}`, ko: `${switches.join(", ")} 중에서 고른 목록` },
      about: "The pruning rules that the `custom` strategy switches on.",
    },
    timeLimitMs: TIME_LIMIT,
    maxNodes: wholeNumber(1, Number.MAX_SAFE_INTEGER, "Stop after this many nodes."),
    trace: wholeNumber(0, 5000, "Return this many of the first nodes, in the order visited."),
    lang: LANG,
    format: FORMAT,
  };
}
