// What a runner and `POST /api/P/judge` say to each other. docs/judge.md explains the exchange.
import type { Case, Diagnosis, Suspect } from "../diagnosis.js";
import type { Lang } from "../prose.js";

export const LANGUAGES = ["c", "cpp", "java", "python", "javascript", "other"] as const;
export type Language = (typeof LANGUAGES)[number];

export const VERDICTS = [
  "accepted",
  "wrong-answer",
  "bad-output",
  "time-limit",
  "memory-limit",
  "runtime-error",
  "compile-error",
] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface RunLimits {
  ms: number;
  memoryMb: number;
}

/**
 * Why a batch is run. `count` asks for the calls of an instrumented copy of the program. `case-count` has inputs that
 * begin with a count of cases, which only a program written for another judge gets right. `measure` runs the
 * yardstick instead of the program, and `estimate` has small inputs that stand in for the slowest.
 */
export const STEPS = [
  "check",
  "speed",
  "confirm",
  "explore",
  "shrink",
  "count",
  "diagnose",
  "case-count",
  "measure",
  "estimate",
] as const;
export type Step = (typeof STEPS)[number];

/** The limits at which a runner ends a program. */
export const STOPS = ["time", "memory", "output"] as const;

/** The recursive function's calls by depth, with the root at 0; or the busiest function's total. */
export type Calls = number[] | number;

/** What came of running a program once. */
export interface Execution {
  /** What it printed. */
  output: string;
  /** What it wrote to standard error. */
  error?: string;
  /** 128 and the signal's number, if a signal ended it. Absent means 0. */
  exitCode?: number;
  ms?: number;
  /** Whether `ms` is processor time, which other work on the machine does not lengthen. */
  cpu?: boolean;
  memoryMb?: number;
  stopped?: (typeof STOPS)[number];
  calls?: Calls;
}

/** One execution of a learner's program on a case. */
export interface Run extends Execution {
  input: string;
  /** The step of the batch that asked for it. */
  step: Step;
}

export interface JudgeRequest {
  /** Everything run so far, in order. */
  runs?: Run[];
  language?: Language;
  /** Replaces the language's time limit, and is never scaled. */
  limitMs?: number;
  seed?: number;
  /** How many seeded cases follow the pack. */
  count?: number;
  /** Whether the runner can count calls. */
  countsCalls?: boolean;
  /** Whether the runner can run the yardstick, in the program's own runtime. */
  hasYardstick?: boolean;
  /** Whether Python runs on CPython, so that its time on PyPy has to be estimated. */
  isCPython?: boolean;
  /** Whether to run the decisive cases before all others, and to get `early` with each batch after them. */
  showsEarly?: boolean;
  /** Whether a program that passes is to have its calls counted too, for `work` and `nextIdea`. */
  comparesCalls?: boolean;
  /** Inputs to run first: those that the program's last version failed. */
  retry?: string[];
  /** The site's address, for the link. */
  site?: string;
  lang?: Lang;
  format?: "json" | "text";
}

/** Inputs to run, in order. A runner may stop early, and should at a time-out, but must run at least the first. */
export interface Batch {
  status: "running";
  step: Step;
  cases: (Case & { name?: string })[];
  limits: RunLimits;
  /** Whether to run the cases one at a time, each in a new process. */
  alone: boolean;
  /** Whether to stop at the first case that fails. */
  untilFailure: boolean;
  /** How many cases have been run, and how many there are for a right program in all. */
  ran: number;
  total: number;
  /** The verdict so far. A later batch, or the final verdict, may differ from it. */
  early?: EarlyVerdict;
}

export interface Failure extends Case {
  /** A number, the text of a bad output, `timeout` or `crash`. */
  output: number | string;
  error?: string;
  exitCode?: number;
}

/** How a program that fails does on the official samples. */
export interface Samples {
  /** How many were run. */
  ran: number;
  /** `number` counts from 1, and `output` is as in a `Failure`. */
  failed: { number: number; answer: number; output: number | string }[];
  /** That in a sentence. */
  detail: string;
}

/** The calls that the program made on one input, beside those of our searches. */
export interface Work {
  input: string;
  calls: Calls;
  /** Our searches, each with one more pruning idea than the one before it. */
  searches: { id: string; title: string; calls: number[] }[];
}

/** What a program that passes could learn next. */
export interface NextIdea {
  /** The section of the lesson that teaches it. `null` if the program's calls do not tell which ideas it has. */
  section: string | null;
  title: string;
  /** What its calls show, and what the idea is. */
  detail: string;
  /** Opens the lesson there. It is relative unless the request gave `site`. */
  link: string;
}

export interface JudgeNote {
  code: string;
  detail: string;
}

export const LIMIT_BASES = ["stated", "given", "measured", "estimated", "unmeasured"] as const;

/** Why the time limit is what it is. */
export interface TimeLimit {
  basis: (typeof LIMIT_BASES)[number];
  /** The language's own limit. */
  statedMs: number;
  /** What the yardstick takes on this device, if that was measured. */
  yardstickMs: number | null;
  /** All of that in one line. */
  detail: string;
}

export interface Judgement<Move = unknown> {
  status: "done";
  verdict: Exclude<Verdict, "compile-error">;
  ran: number;
  failed: number;
  maxMs: number | null;
  maxMemoryMb: number | null;
  limits: RunLimits;
  timeLimit: TimeLimit;
  /** The smallest found. */
  failure: Failure | null;
  samples?: Samples;
  /** With `bad-output`: whether the last integer printed was the answer every time. */
  lastIntegerRight?: boolean;
  /** It gets the samples right only after a count of cases. That is why it fails, so nothing else is blamed. */
  readsCaseCount?: boolean;
  diagnosis: Diagnosis<Move>["diagnosis"];
  /** Causes that the runs leave open, the commonest first. Nothing shows that the program has them. */
  toCheck: Suspect<Move>[];
  /** Where to look, when no known mistake fits. */
  advice?: string;
  work: Work[];
  nextIdea: NextIdea | null;
  notes: JudgeNote[];
  /** Opens the result on the site. It is relative unless the request gave `site`. */
  link: string;
}

/** A verdict on the runs so far, with no cause yet. */
export type EarlyVerdict = Pick<
  Judgement,
  "verdict" | "ran" | "failed" | "maxMs" | "maxMemoryMb" | "limits" | "failure" | "work" | "nextIdea"
>;

export type JudgeReply<Move = unknown> = Batch | Judgement<Move>;

/** A line of the learner's source. */
export interface Location {
  line: number;
  message: string;
  /** How the line was found. */
  source: "compiler" | "warning" | "bounds" | "trace" | "edit" | "state" | "coverage" | "print" | "search";
  /** From `bounds` and `trace`: the input on which it was seen. */
  input?: string;
  /** From `bounds`: the index that was outside its array. */
  index?: number;
}

export const MAX_RUNS = 2000;
export const MAX_RETRIED = 8;
export const MAX_SEEDED_CASES = 1000;
export const MAX_OUTPUT_CHARACTERS = 120;
export const MAX_ERROR_CHARACTERS = 200;
/** A runner ends a program that has printed more than this. */
export const MAX_PRINTED_BYTES = 64 * 2 ** 20;
export const MAX_LIMIT_MS = 600_000;
