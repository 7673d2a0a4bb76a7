import type { Case, Explained, Observation, Play } from "../../../lib/diagnosis.js";
import type { Random } from "../../../lib/numbers.js";
import type { Prose } from "../../../lib/prose.js";
import type { PuzzleDefinition, PuzzleTypes } from "../../../lib/puzzle.js";
import type { Deadline } from "./deadline.js";

/** What a learner is told about a mistake. */
export interface MistakeText {
  /** It appears in public links and embeds, so it must never change. */
  id: string;
  title: Prose;
  explanation: Prose;
  fix: Prose;
}

/** One exact form of a mistake. `Modelled` describes a program as data: `LadderProgram` or `YutProgram`. */
export interface Variant<Modelled = object> {
  /**
   * What differs from a right program. A table lists only the entries that differ.
   * Public links spell out an edit's fields and values, in order (`forms.ts`): changing any breaks those links.
   */
  edit: Partial<Modelled>;
  /** In bits: each one more is half as common. Default: the mistake's. */
  rarity?: number;
  /** A title that names the cell or row, for a mistake whose own title does not. */
  title?(): Prose;
}

/** A mistake that leads to wrong answers. */
export interface Mistake<Modelled = object> extends MistakeText {
  /** How rare its usual form is, in bits: each one more is half as common. Rough figures, from published programs. */
  rarity: number;
  /** The preset: the mistake as it is most often written. For a family, an example. */
  edit: Partial<Modelled>;
  /** Its other forms. `outputs` are the wrong numbers seen, from which a form may take a constant. */
  variants?(outputs: readonly number[]): readonly Variant<Modelled>[];
  /** A family, such as a wrong number on some cell, has no usual form: it is only ever fitted. */
  isFamily?: boolean;
}

/** A reason for a program to print nothing, with the input that brings it out. */
export interface Cause<T extends PuzzleTypes> extends MistakeText {
  symptom: "timeout" | "crash";
  input: string;
  work?: { unit: Prose; count(puzzle: T["puzzle"]): number };
  /** Whether it can crash a program on this puzzle. Default: on every puzzle. */
  strikes?(puzzle: T["puzzle"]): boolean;
  /** An input like `input`, but without the edge case. The cause is named only if the program passes this one. */
  control?: string;
  /** The indices at which it reads past an array, which in C and C++ may give a wrong answer instead. */
  overruns?: Explained["indices"];
  /** The error message that gives it away, for a crash that strikes on every input. */
  message?: RegExp;
  /** Whether the program's call counts, which `callsOn` gives by input, show this cause. Undefined if they cannot tell. */
  showsIn?(callsOn: (input: string) => Observation["calls"]): boolean | undefined;
}

/** A puzzle with its clean text and an optimal solution. */
export interface SolvedCase<T extends PuzzleTypes> extends Case {
  puzzle: T["puzzle"];
  moves: T["move"][];
}

/** What goes wrong on a case. */
export type Demonstration<Move> = Omit<Play<Move, Prose>, keyof Case>;

/** Stands in for a program. */
export interface Model<T extends PuzzleTypes> {
  /** What it prints. With `expected`, only whether the two are equal is reliable: the model may stop once they cannot be. */
  print(puzzle: T["puzzle"], deadline: Deadline, expected?: number): number;
}

/** The inputs that `npm run probes` found. */
export interface Probes {
  /** For each mistake, a small input that it fails. */
  witnesses: Record<string, string>;
  /** The inputs to try, in order, on a program that has not failed yet. */
  screening: string[];
  /** The pack's inputs that catch the rarer variants, and tell mistakes apart. The search only ever adds to them. */
  others: string[];
}

export type Size = "small" | "full";

/** All that the shared diagnosis has to be told about a puzzle. */
export interface MistakeSet<T extends PuzzleTypes = PuzzleTypes, Modelled = object> {
  definition: PuzzleDefinition<T["puzzle"], T["move"]>;
  /** Solves under the judge's options, or gives nothing if the time runs out. */
  solve(puzzle: T["puzzle"], timeLimitMs: number): { answer: number; moves: T["move"][] } | undefined;
  mistakes: readonly Mistake<Modelled>[];
  model(edit: Partial<Modelled>): Model<T>;
  /** Shows how the program with this edit, of which `change` is the part to talk about, fails the case. */
  demonstrate(
    edit: Partial<Modelled>,
    change: Change<Modelled>,
    failed: SolvedCase<T>,
    deadline: Deadline,
  ): Demonstration<T["move"]>;
  /** The commonest first. */
  causes: readonly Cause<T>[];
  /** The inputs on which to count a slow program's calls. */
  callProbes: readonly string[];
  probes: Probes;
  /** Cases for the pack, by name; `/` is a new line. */
  edges: Record<string, string>;
  slow: Record<string, string>;
  /** The input that ends the screening, where an ordinary one would not test speed. */
  speedTest?: string;
  /** An input with no edge in it, which tells a crash at an edge from a crash everywhere. */
  plainInput: string;
  /** Whether even a search with no pruning at all is quick on this puzzle. */
  isTiny(puzzle: T["puzzle"]): boolean;
  /** The most inputs that someone is asked to run by hand, one after another, in one diagnosis. */
  maxQuestions: number;
  /** Fewer outputs than this are never enough to be sure. */
  minRuns: number;
  /** How many failures a change has to predict, among runs hidden from the fit, to be called sure. */
  predictions: number;
  /** How much matching one wrong output says, in bits. */
  bitsPerOutput: number;
  /** What a wrong output suggests, and where to look. */
  hintFor(output: number, answer: number): Prose;
  /** How hard an input is to follow by hand. */
  sizeOf(puzzle: T["puzzle"]): number;
  /** Simpler versions of a puzzle, those that remove most first. */
  simplify(puzzle: T["puzzle"]): T["puzzle"][];
  /** Those, and bolder and finer ones too, for a judge that can afford many runs. */
  shrink(puzzle: T["puzzle"]): T["puzzle"][];
  /** A random puzzle within the judge's limits. */
  draw(random: Random, size: Size): T["puzzle"];
  /** A small random change that stays within the judge's limits. */
  mutate(puzzle: T["puzzle"], random: Random): T["puzzle"];
}

/** A mistake in one of its forms. */
export interface Change<Modelled = object> extends Variant<Modelled> {
  mistake: Mistake<Modelled>;
  rarity: number;
}

export const presetOf = (mistake: Mistake): Change => ({ mistake, edit: mistake.edit, rarity: mistake.rarity });

export const presetsOf = ({ mistakes }: Pick<MistakeSet, "mistakes">): Change[] =>
  mistakes.filter(({ isFamily }) => !isFamily).map(presetOf);

/** Every form of every mistake, the commonest first. */
export function changesOf(mistakeSet: Pick<MistakeSet, "mistakes">, outputs: readonly number[] = []): Change[] {
  const variants = mistakeSet.mistakes.flatMap((mistake) =>
    (mistake.variants?.(outputs) ?? []).map(({ edit, title, rarity = mistake.rarity }) => ({
      mistake,
      edit,
      rarity,
      title,
    })),
  );
  return [...presetsOf(mistakeSet), ...variants].sort((one, other) => one.rarity - other.rarity);
}

export const titleOf = ({ title, mistake }: Change): Prose => title?.() ?? mistake.title;

export function explain({ id, title, explanation, fix }: MistakeText, symptom: Explained["symptom"]): Explained<Prose> {
  return { id, symptom, title, explanation, fix };
}
