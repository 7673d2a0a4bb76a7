import type { Report, Settings, Solved } from "../api.js";
import type { Ladder, LadderOptions, Rung } from "./rules.js";

/** In the order of the lesson: each is the one before it plus an idea. `custom` stands apart. */
export const STRATEGIES = ["naive", "pruned", "bounded", "fast", "custom"] as const;
export type LadderStrategy = (typeof STRATEGIES)[number];

/** The rules that `custom` can switch on. */
export const SWITCHES = [
  "best-so-far",
  "start-row",
  "strict-order",
  "no-call-past-cap",
  "misplaced-tokens",
  "free-stretch",
] as const;
export type LadderSwitch = (typeof SWITCHES)[number];

/** The strategies that make exactly the calls of `custom` with these rules on. */
export const SWITCHES_OF: Partial<Record<LadderStrategy, readonly LadderSwitch[]>> = {
  naive: [],
  pruned: ["best-so-far", "start-row"],
};

/** The rules of `fast`. */
type FastRule =
  /** Even if any two tokens could swap anywhere, sorting them would take more rungs than are left. */
  | "too-few-swaps"
  /** These two tokens have already passed a free slot side by side, and swapping them there was tried. */
  | "met-before"
  /** The tokens are too far from home for the rungs left, or one of them can no longer get there. */
  | "too-far"
  /** More pairs of tokens are in the wrong order than the given rungs below and the rungs left can cross. */
  | "wrong-order"
  /** Two tokens can no longer both get home, or more pairs need a rung of their own than rungs are left. */
  | "stuck-pairs"
  /** The tokens stood just like this before, no lower on the board and with no fewer rungs left, and it failed. */
  | "failed-before"
  /** A table of every order of the tokens, built only for the hardest boards, shows that the rungs left are too few. */
  | "full-table";

/** Every key that `stats.pruned` can have. */
export type LadderRule = LadderSwitch | "past-cap" | FastRule;

export interface LadderReport extends Report<Rung> {
  /** The solution; the best one so far when stopped; empty when there is none. */
  added: Rung[];
  /** Why the answer is -1. */
  reason?: "impossible" | "over-cap";
}

/** The puzzle's fields or its `input`, and any options. */
export type LadderRequest = Partial<Ladder & LadderOptions> & Settings<LadderStrategy, LadderSwitch>;

export type LadderResult = Solved<Ladder, LadderOptions, LadderStrategy> & LadderReport;

export interface LadderTypes {
  puzzle: Ladder;
  options: LadderOptions;
  move: Rung;
  strategy: LadderStrategy;
  switch: LadderSwitch;
  report: LadderReport;
}
