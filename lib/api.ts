import type { Problem, Remark } from "./problem.js";
import type { Lang, Prose } from "./prose.js";

/** Query parameters. Those without a value are left out. */
export type Params = Readonly<Record<string, string | undefined>>;

export const DEFAULT_TIME_LIMIT_MS = 2000;
/** The longest `timeLimitMs` that a request may ask for. */
export const MAX_TIME_LIMIT_MS = 5000;

/** The options that every puzzle takes. */
export interface Settings<Strategy extends string, Switch extends string> {
  /** The puzzle's text form, instead of its fields. */
  input?: string;
  strategy?: Strategy;
  /** The switches of the `custom` strategy. */
  rules?: readonly Switch[];
  timeLimitMs?: number;
  maxNodes?: number;
  /** How many of the first nodes to return. */
  trace?: number;
  lang?: Lang;
  /** Over HTTP, `text` gives the bare answer. */
  format?: "json" | "text";
}

/** The most runs that `/diagnose` takes. It is not in `diagnosis.ts`, so that the page's first script can do without that. */
export const MAX_OBSERVATIONS = 100;

export interface Note {
  code: Remark["code"];
  detail: string;
}

/** The request as it was understood, which every answer repeats. */
export interface Understood<Puzzle, Options> {
  puzzle: Puzzle;
  options: Options;
  notes: Note[];
}

export interface Solved<Puzzle, Options, Strategy> extends Understood<Puzzle, Options> {
  strategy: Strategy;
  /** The answer that was pasted along with the input. */
  expected?: number;
}

export interface Estimated<Puzzle, Options> extends Understood<Puzzle, Options> {
  strategies: Record<string, Estimate>;
}

/** What `solve` rejects with. */
export interface ProblemError extends Error {
  problem: Problem;
}

export interface Stats<Rule extends string = string> {
  /** Calls of the recursive function, counted on entry. */
  nodes: number;
  /** Tests of a whole board, or complete games looked at. */
  checks: number;
  nodesByDepth: number[];
  /** How often each pruning rule fired. */
  pruned: Partial<Record<Rule, number>>;
  elapsedMs: number;
}

export type Outcome = "expanded" | "solution" | "pruned";

export interface TraceNode<Move> {
  depth: number;
  move?: Move;
  outcome: Outcome;
  rule?: string;
}

/** What is known of the optimum when a search stops early. */
export interface Bounds {
  atLeast: number | null;
  atMost: number | null;
}

/** What every search reports, whichever the puzzle. */
export interface Report<Move> {
  status: "solved" | "stopped";
  /** What the judge wanted; null when stopped. */
  answer: number | null;
  /** The limit that ran out first. */
  stoppedBy?: "time" | "nodes";
  bounds?: Bounds;
  stats: Stats;
  trace?: TraceNode<Move>[];
}

/** The work of one exhaustive strategy, counted without running it. */
export interface Estimate {
  /** Null past what a number holds. */
  nodes: number | null;
  log10: number;
  kind: "exact" | "at-most" | "about" | "at-least";
  /** Present where it can be counted as well. */
  checks?: number | null;
  /** Present while every count fits a number. */
  nodesByDepth?: number[];
}

/** The nodes of one search, however many there are. A sample's count is `about`. */
export interface Count extends Estimate {
  method: "formula" | "run" | "sample";
  /** The limit that kept the count to a lower bound, or cut its sample short. */
  stoppedBy?: "time" | "nodes";
}

export interface Counted<Puzzle, Options> extends Understood<Puzzle, Options>, Count {
  strategy: string;
}

/** One input under every strategy. */
export interface Compared<Puzzle = unknown, Options = unknown> extends Understood<Puzzle, Options> {
  strategies: Record<string, Count>;
  /** What the names of strategies, of rules (the keys of `stats.pruned`) and of the counts mean, in words. */
  glossary: {
    strategies: Record<string, string>;
    rules: Record<string, { name: string; why: string }>;
    checks: string;
    depth: string;
  };
}

/** "≥ 3", or "3–7" where both ends are known. */
function rangeOf({ atLeast, atMost }: Bounds): string {
  return atMost === null ? `≥ ${atLeast}` : atLeast === atMost ? `${atLeast}` : `${atLeast}–${atMost}`;
}

/** The answer in a few words. With no report it is hidden. */
export function verdictOf(report: Report<unknown> | undefined): Prose {
  if (!report) return { en: "Answer: ?", ko: "정답: ?" };
  if (!report.bounds) return { en: `Answer: ${report.answer}`, ko: `정답: ${report.answer}` };
  const range = rangeOf(report.bounds);
  return { en: `Stopped early. The optimum is ${range}.`, ko: `도중에 멈췄습니다. 정답의 범위: ${range}` };
}
