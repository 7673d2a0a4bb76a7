import type { Prose } from "./prose.js";

export interface StrategyWords {
  idea: Prose;
  /** The strategy that this one improves on. Its tree also shows, faintly, the calls of that one. */
  before?: string;
}

export interface RuleWords {
  name: Prose;
  /** Why a branch is cut, in a sentence. */
  why: Prose;
}

/** What the names in one puzzle's search statistics mean. */
export interface Glossary {
  /** Every strategy, in the order of the lesson. */
  strategies: Readonly<Record<string, StrategyWords>>;
  rules: Readonly<Record<string, RuleWords>>;
  /** What a check is. */
  checks: Prose;
  /** What the depth of a node counts. */
  depth: Prose;
}
