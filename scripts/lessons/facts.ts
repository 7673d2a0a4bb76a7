import type { Backend } from "../../functions/common/backend.js";
import { Deadline } from "../../functions/common/diagnosis/deadline.js";
import type { MistakeSet } from "../../functions/common/diagnosis/mistakes.js";
import { readQuestion } from "../../functions/common/solving.js";
import type { Count } from "../../lib/api.js";
import { grouped } from "../../lib/prose.js";
import type { PuzzleTypes } from "../../lib/puzzle.js";
import { read } from "../../lib/reader/index.js";
import type { Search } from "./lesson.js";

const NO_LIMITS = { timeLimitMs: Infinity, maxNodes: Infinity, trace: 0 };

/** The features of the program that makes this search. */
export const featuresOf = ({ strategy, rules = [] }: Search): readonly string[] =>
  strategy === "custom" ? rules : [strategy];

/** Where a lesson gets its numbers: from the functions, at build time. It lists what was quoted, for the tests to run. */
export class Facts {
  readonly quotedCalls: { features: readonly string[]; input: string; calls: number }[] = [];
  readonly quotedOutputs: { mistake: string; input: string; output: number }[] = [];

  constructor(
    private readonly backend: Backend,
    private readonly mistakeSet: MistakeSet<PuzzleTypes>,
  ) {}

  private questionOf(input: string, options: object): Parameters<Backend["count"]>[0] {
    return readQuestion(this.backend, this.backend.settingsFields, { input, ...options });
  }

  count({ strategy, rules = [] }: Search, input: string, options: object = {}): Count {
    const count = this.backend.count(this.questionOf(input, options), strategy, rules, Infinity);
    if (count.kind !== "exact") throw new Error(`A lesson quotes only exact counts: ${strategy} ${rules} on ${input}`);
    return count;
  }

  calls(search: Search, input: string): number {
    const calls = Number(this.count(search, input).nodes);
    this.quotedCalls.push({ features: featuresOf(search), input, calls });
    return calls;
  }

  /** The same, as prose prints it. */
  text(search: Search, input: string): string {
    return grouped(this.calls(search, input));
  }

  answer(input: string): number {
    return Number(this.backend.search(this.questionOf(input, {}), "fast", [], NO_LIMITS).answer);
  }

  /** What a program with this mistake prints. */
  output(mistake: string, input: string): number {
    const { edit } = this.mistakeSet.mistakes.find(({ id }) => id === mistake) ?? {};
    const { puzzle } = read(this.backend.definition.text, input);
    if (!edit || !puzzle) throw new Error(`No such mistake or input: ${mistake} on ${input}`);
    const output = this.mistakeSet.model(edit).print(puzzle, new Deadline());
    this.quotedOutputs.push({ mistake, input, output });
    return output;
  }

  /** The input that the catalogue shows this mistake on. */
  witness(mistake: string): string {
    return this.mistakeSet.probes.witnesses[mistake];
  }
}
