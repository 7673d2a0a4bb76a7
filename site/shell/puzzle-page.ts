import type { TemplateResult } from "lit";
import type { Params } from "../../lib/api.js";
import type { Random } from "../../lib/numbers.js";
import type { Lang, Prose } from "../../lib/prose.js";
import type { PuzzleDefinition } from "../../lib/puzzle.js";

export interface Editing<Puzzle> {
  puzzle: Puzzle;
  options: Params;
  lang: Lang;
  /** Changes the puzzle, but not its size. Undoing an earlier resize keeps the edit, by applying it again. */
  edit(apply: (puzzle: Puzzle) => Puzzle): void;
  /** `removed` says what the resize takes away, if anything, and is shown with a way to undo it. */
  resize(puzzle: Puzzle, removed?: Prose): void;
  setOptions(options: Params): void;
  refuse(why: Prose): void;
}

/** Declared as a method, whose parameters are bivariant, so that an `Editor<Ladder>` counts as an `Editor<unknown>`. */
export type Editor<Puzzle = unknown> = { render(editing: Editing<Puzzle>): TemplateResult }["render"];

/** A puzzle, as the page knows it. Its element is `<gaji-NAME>`. */
export interface PuzzlePage<Puzzle = unknown, Move = unknown> {
  definition: PuzzleDefinition<Puzzle, Move>;
  /** What the page opens with. */
  opening: string;
  /** An input on which the plain searches take too long. */
  hardCase: { input: string; name: Prose };
  /** Matches numbers that are laid out in lines like this puzzle's, and unlike any other's, valid or not. */
  layout?: RegExp;
  /** Another puzzle of the same size. */
  random(random: Random, like: Puzzle | undefined): Puzzle;
  /** Drops options that cannot apply to `puzzle`. */
  fit(puzzle: Puzzle, options: Params): Params;
  /** Why `fit` dropped these options. */
  whyUnfit?(options: Params): Prose;
  /** Loads the puzzle's editor, and defines `<gaji-editor-panel>`, which shows it. */
  loadEditor(): Promise<Editor<Puzzle>>;
  /** Defines the tree's and the comparison's elements. */
  loadSearch(): Promise<unknown>;
  /** Defines every figure of the lesson. */
  loadLesson(): Promise<unknown>;
}
