import type { Calls } from "../../../lib/judge/protocol.js";
import type { Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import type { Backend } from "../backend.js";
import type { MistakeSet } from "../diagnosis/mistakes.js";

/** One of our searches, to set beside a slow program. */
export interface Comparison<T extends PuzzleTypes> {
  id: string;
  title: Prose;
  strategy: T["strategy"];
  switches?: readonly T["switch"][];
}

/** A program's calls on one of the `callProbes`, and those of one of our `comparisons`, by depth. */
export interface CallCounts {
  own(input: string): Calls | undefined;
  ours(input: string, comparison: string): readonly number[];
}

/** A step of the lesson, which a program's calls can show it to lack. */
export interface Idea {
  /** The lesson's section. */
  section: string;
  title: Prose;
  /** What the calls show, and what to do about it. */
  detail: Prose;
  /** Undefined if the calls cannot tell. */
  isLacking(counts: CallCounts): boolean | undefined;
}

/** All that the judge has to be told about a puzzle. */
export interface JudgeSetup<T extends PuzzleTypes = PuzzleTypes> {
  backend: Backend<T>;
  mistakeSet: MistakeSet<T>;
  /** Each is the one before it plus an idea. */
  comparisons: readonly Comparison<T>[];
  /** In the lesson's order. A program that lacks none of the others lacks the last. */
  ideas: readonly Idea[];
  /** The pack's inputs that, with the samples, catch every wrong program that we know, those that catch most first. */
  decisive: readonly string[];
  /** The time limit is at least this many times what the yardstick takes. */
  yardstickMultiple: number;
  /** For a puzzle whose inputs differ greatly in the work that they take. */
  sizes?: {
    /** Whether a sound search may take seconds on it. */
    isLarge(puzzle: T["puzzle"]): boolean;
    /** A slow case at the size of CPython's yardstick, to run in its place. */
    standIn(puzzle: T["puzzle"]): T["puzzle"];
  };
}

/** Comparisons that switch on one more of the `custom` strategy's rules each. */
export function addingRules<T extends PuzzleTypes>(rules: Partial<Record<T["switch"], Prose>>): Comparison<T>[] {
  const switches = Object.keys(rules) as T["switch"][];
  return switches.map((id, index) => ({
    id,
    title: rules[id] as Prose,
    strategy: "custom",
    switches: switches.slice(0, index + 1),
  }));
}
