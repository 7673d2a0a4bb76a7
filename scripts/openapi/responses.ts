// The shapes of the API's responses. `satisfies` ties each to the type that the functions really return.

import * as z from "zod/mini";
import type { Compared, Count, Estimate, Report } from "../../lib/api.js";
import type { Case, Diagnosis } from "../../lib/diagnosis.js";
import { type Batch, type Judgement, LIMIT_BASES, STEPS, VERDICTS } from "../../lib/judge/protocol.js";
import type { MistakePlay } from "../../lib/play.js";
import { type Problem, type ProblemCode, STATUS_OF } from "../../lib/problem.js";
import type { Subject } from "../puzzles/subject.js";
import { named } from "./schemas.js";

export type Schema<Value = unknown> = z.ZodMiniType<Value>;

const whole = z.int();
const wholeOrNull = z.nullable(whole);

export const PROBLEM = named(
  "Problem",
  z.object({
    status: whole,
    title: z.string(),
    detail: z.string(),
    code: z.enum(Object.keys(STATUS_OF) as ProblemCode[]),
    line: z.optional(whole),
    cases: z.optional(z.array(z.string())),
  }),
) satisfies Schema<Problem>;

const NOTES = z.array(named("Note", z.object({ code: z.string(), detail: z.string() })));

const CASE = named("Case", z.object({ input: z.string(), answer: whole })) satisfies Schema<Case>;

const ESTIMATE = named(
  "Estimate",
  z.object({
    nodes: z.nullable(z.number()),
    log10: z.number(),
    kind: z.enum(["exact", "at-most", "about", "at-least"]),
    checks: z.optional(z.nullable(z.number())),
    nodesByDepth: z.optional(z.array(z.number())),
  }),
) satisfies Schema<Estimate>;

const COUNT = z.extend(ESTIMATE, {
  method: z.enum(["formula", "run", "sample"]),
  stoppedBy: z.optional(z.enum(["time", "nodes"])),
}) satisfies Schema<Count>;

const GLOSSARY = z.object({
  strategies: z.record(z.string(), z.string()),
  rules: z.record(z.string(), z.object({ name: z.string(), why: z.string() })),
  checks: z.string(),
  depth: z.string(),
}) satisfies Schema<Compared["glossary"]>;

const BOUNDS = named("Bounds", z.object({ atLeast: wholeOrNull, atMost: wholeOrNull }));

const STATS = named(
  "Stats",
  z.object({
    nodes: whole,
    checks: whole,
    nodesByDepth: z.array(whole),
    pruned: z.record(z.string(), whole),
    elapsedMs: z.number(),
  }),
);

function reportOf(move: Schema): z.ZodMiniObject {
  const outcome = z.enum(["expanded", "solution", "pruned"]);
  return z.object({
    status: z.enum(["solved", "stopped"]),
    answer: wholeOrNull,
    stoppedBy: z.optional(z.enum(["time", "nodes"])),
    bounds: z.optional(BOUNDS),
    stats: STATS,
    trace: z.optional(
      z.array(z.object({ depth: whole, move: z.optional(move), outcome, rule: z.optional(z.string()) })),
    ),
  }) satisfies Schema<Report<unknown>>;
}

const FAULTS = ["illegal", "miscounted", "missed"] as const;

function playOf(move: Schema) {
  return z.extend(CASE, {
    output: z.number(),
    moves: z.array(move),
    marked: z.optional(whole),
    cells: z.optional(z.array(z.string())),
    caption: z.string(),
  });
}

function mistakePlayOf(move: Schema): Schema {
  const own = { title: z.string(), kind: z.enum([...FAULTS, "harmless"]) };
  return z.extend(playOf(move), own) satisfies Schema<MistakePlay<unknown>>;
}

function suspectOf(move: Schema) {
  return z.object({
    id: z.string(),
    symptom: z.enum(["wrong", "timeout", "crash"]),
    title: z.string(),
    explanation: z.string(),
    fix: z.string(),
    work: z.optional(z.extend(CASE, { count: z.number(), unit: z.string() })),
    edge: z.optional(CASE),
    indices: z.optional(z.object({ least: z.int(), most: z.int() })),
    play: z.optional(z.extend(playOf(move), { kind: z.enum(FAULTS), mistake: z.optional(z.string()) })),
  });
}

function explanationOf(move: Schema) {
  return z.object({
    certainty: z.enum(["sure", "likely"]),
    summary: z.string(),
    mistakes: z.array(suspectOf(move)),
    explained: whole,
    failures: whole,
    rivals: z.array(z.array(z.object({ id: z.string(), title: z.string() }))),
    exact: z.boolean(),
    names: z.array(z.array(z.string())),
  });
}

function diagnosisOf(move: Schema): Schema {
  const probe = z.extend(CASE, { timing: z.optional(z.string()) });
  return z.object({
    summary: z.string(),
    diagnosis: z.nullable(explanationOf(move)),
    verdict: z.enum(["right", "wrong", "unknown"]),
    results: z.array(
      z.object({ answer: whole, right: z.boolean(), kind: z.enum(["number", "bad-output", "crash", "timeout"]) }),
    ),
    suspects: z.array(suspectOf(move)),
    advice: z.optional(z.string()),
    solution: z.optional(z.extend(CASE, { moves: z.array(move) })),
    possible: z.array(z.string()),
    complete: z.boolean(),
    next: z.nullable(probe),
    further: z.optional(probe),
    notes: z.optional(NOTES),
  }) satisfies Schema<Omit<Diagnosis<unknown>, "notes">>;
}

const LIMITS = named("RunLimits", z.object({ ms: whole, memoryMb: whole }));

const STANDING = {
  verdict: z.enum(VERDICTS.filter((verdict) => verdict !== "compile-error")),
  ran: whole,
  failed: whole,
  maxMs: wholeOrNull,
  maxMemoryMb: wholeOrNull,
  limits: LIMITS,
  failure: z.nullable(
    z.extend(CASE, {
      output: z.union([z.number(), z.string()]),
      error: z.optional(z.string()),
      exitCode: z.optional(whole),
    }),
  ),
  work: z.array(
    z.object({
      input: z.string(),
      calls: z.union([z.number(), z.array(z.number())]),
      searches: z.array(z.object({ id: z.string(), title: z.string(), calls: z.array(whole) })),
    }),
  ),
  nextIdea: z.nullable(
    z.object({ section: z.nullable(z.string()), title: z.string(), detail: z.string(), link: z.string() }),
  ),
};

const BATCH = named(
  "Batch",
  z.object({
    status: z.literal("running"),
    step: z.enum(STEPS),
    cases: z.array(z.extend(CASE, { name: z.optional(z.string()) })),
    limits: LIMITS,
    alone: z.boolean(),
    untilFailure: z.boolean(),
    ran: whole,
    total: whole,
    early: z.optional(z.object(STANDING)),
  }),
) satisfies Schema<Batch>;

function judgementOf(move: Schema): Schema {
  const failedSample = z.object({ number: whole, answer: whole, output: z.union([z.number(), z.string()]) });
  return z.object({
    status: z.literal("done"),
    ...STANDING,
    timeLimit: z.object({ basis: z.enum(LIMIT_BASES), statedMs: whole, yardstickMs: wholeOrNull, detail: z.string() }),
    samples: z.optional(z.object({ ran: whole, failed: z.array(failedSample), detail: z.string() })),
    lastIntegerRight: z.optional(z.boolean()),
    readsCaseCount: z.optional(z.boolean()),
    diagnosis: z.nullable(explanationOf(move)),
    toCheck: z.array(suspectOf(move)),
    advice: z.optional(z.string()),
    notes: NOTES,
    link: z.string(),
  }) satisfies Schema<Judgement>;
}

/** The JSON response of each endpoint, by its path. `understood` holds the schemas of `puzzle` and `options`. */
export function responsesOf(
  { move, solution }: Subject["schemas"],
  understood: Record<string, Schema>,
): Record<string, Schema> {
  const own = { strategy: z.string(), ...solution, expected: z.optional(z.number()) };
  return {
    "": z.extend(reportOf(move), { ...understood, ...own, notes: NOTES }),
    "/estimate": z.object({ ...understood, strategies: z.record(z.string(), ESTIMATE), notes: NOTES }),
    "/count": z.extend(COUNT, { ...understood, strategy: z.string(), notes: NOTES }),
    "/strategies": z.object({
      ...understood,
      strategies: z.record(z.string(), COUNT),
      glossary: GLOSSARY,
      notes: NOTES,
    }),
    "/play": mistakePlayOf(move),
    "/diagnose": diagnosisOf(move),
    "/cases": z.object({ cases: z.array(CASE) }),
    "/judge": z.union([BATCH, judgementOf(move)]),
  };
}
