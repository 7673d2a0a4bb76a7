// Answers the lessons' questions with the functions, at build time.

import type { Backend } from "../../functions/common/backend.js";
import { Deadline } from "../../functions/common/diagnosis/deadline.js";
import type { MistakeSet } from "../../functions/common/diagnosis/mistakes.js";
import { readQuestion } from "../../functions/common/solving.js";
import type { Count } from "../../lib/api.js";
import type { PuzzleTypes } from "../../lib/puzzle.js";
import { read } from "../../lib/reader/index.js";
import { type Approach, type Facts, featuresOf } from "../../site/content/content.js";
import { SUBJECTS } from "../puzzles/index.js";

const NO_LIMITS = { timeLimitMs: Infinity, maxNodes: Infinity, trace: 0 };

/** It lists the calls and the wrong outputs that were asked for, so that the tests can run the programs on them. */
class FunctionFacts implements Facts {
  readonly quotedCalls: { features: readonly string[]; input: string; calls: number }[] = [];
  readonly quotedOutputs: { mistake: string; input: string; output: number }[] = [];

  constructor(
    private readonly backend: Backend,
    private readonly mistakeSet: MistakeSet<PuzzleTypes>,
  ) {}

  get mistakes(): string[] {
    return this.mistakeSet.mistakes.map(({ id }) => id);
  }

  private questionOf(input: string, options: object): Parameters<Backend["count"]>[0] {
    return readQuestion(this.backend, this.backend.settingsFields, { input, ...options });
  }

  count({ strategy, rules = [] }: Approach, input: string, options: object = {}): Count {
    const count = this.backend.count(this.questionOf(input, options), strategy, rules, Infinity);
    if (count.kind !== "exact") throw new Error(`A lesson quotes only exact counts: ${strategy} ${rules} on ${input}`);
    return count;
  }

  calls<Key extends string>(input: string, approaches: Record<Key, Approach>): Record<Key, number> {
    const entries = Object.entries<Approach>(approaches).map(([key, approach]) => {
      const calls = Number(this.count(approach, input).nodes);
      this.quotedCalls.push({ features: featuresOf(approach), input, calls });
      return [key, calls];
    });
    return Object.fromEntries(entries);
  }

  answer(input: string): number {
    return Number(this.backend.search(this.questionOf(input, {}), "fast", [], NO_LIMITS).answer);
  }

  output(mistake: string, input: string): number {
    const { edit } = this.mistakeSet.mistakes.find(({ id }) => id === mistake) ?? {};
    const { puzzle } = read(this.backend.definition.text, input);
    if (!edit || !puzzle) throw new Error(`No such mistake or input: ${mistake} on ${input}`);
    const output = this.mistakeSet.model(edit).print(puzzle, new Deadline());
    this.quotedOutputs.push({ mistake, input, output });
    return output;
  }

  witness(mistake: string): string {
    return this.mistakeSet.probes.witnesses[mistake];
  }
}

export function factsOf(puzzle: string): FunctionFacts {
  const subject = SUBJECTS.find(({ backend }) => backend.definition.name === puzzle);
  if (!subject) throw new Error(`${puzzle} is missing from scripts/puzzles/index.ts.`);
  return new FunctionFacts(subject.backend, subject.mistakeSet);
}
