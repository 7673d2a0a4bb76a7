import type { TemplateResult } from "lit";
import type { Params } from "../../lib/api.js";
import type { Random } from "../../lib/numbers.js";
import type { Lang, Prose } from "../../lib/prose.js";
import type { PuzzleDefinition } from "../../lib/puzzle.js";

export interface Editing<Puzzle> {
  puzzle: Puzzle;
  options: Params;
  lang: Lang;
  /** `removed` says what the edit takes away, if anything, and is shown with a way to undo it. */
  change(puzzle: Puzzle, options?: Params, removed?: Prose): void;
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
  /** Another puzzle of the same size. */
  random(random: Random, like: Puzzle | undefined): Puzzle;
  /** Drops options that cannot apply to `puzzle`. */
  fit(puzzle: Puzzle, options: Params): Params;
  /** Loads the puzzle's editor, and defines `<gaji-editor-panel>`, which shows it. */
  loadEditor(): Promise<Editor<Puzzle>>;
  /** Defines the tree's and the comparison's elements. */
  loadSearch(): Promise<unknown>;
  /** Defines every figure of the lesson. */
  loadLesson(): Promise<unknown>;
}
