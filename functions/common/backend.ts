import type * as z from "zod/mini";
import type { Count, Estimate, Settings } from "../../lib/api.js";
import type { Prose } from "../../lib/prose.js";
import type { PuzzleDefinition, PuzzleTypes, Scene } from "../../lib/puzzle.js";
import type { Fields, Unchecked } from "./fields.js";
import type { Limits } from "./recorder.js";

/** A valid puzzle with its options. */
export interface Question<T extends PuzzleTypes> {
  puzzle: T["puzzle"];
  options: T["options"];
}

/** A puzzle, as its function knows it. */
export interface Backend<T extends PuzzleTypes = PuzzleTypes> {
  definition: PuzzleDefinition<T["puzzle"], T["move"]>;
  /** The names of the fields that hold the puzzle in a JSON request. */
  jsonFields: readonly string[];
  /** Their shape, for the API description and to word an error. Ranges are checked as for text. */
  json(): z.ZodMiniObject;
  /** The fields' values in the order of the text form, or nothing if a list is not as `json` has it. */
  numbersIn(fields: Unchecked): unknown[] | undefined;
  optionFields: Fields<T["options"]>;
  settingsFields: Fields<Settings<T["strategy"], T["switch"]>>;
  /** Fills in the defaults, and refuses options that do not fit the puzzle. */
  optionsFor(puzzle: T["puzzle"], given: Partial<T["options"]>): T["options"];
  search(question: Question<T>, strategy: T["strategy"], switches: readonly T["switch"][], limits: Limits): T["report"];
  estimate(question: Question<T>, timeLimitMs: number): Record<string, Estimate>;
  count(question: Question<T>, strategy: T["strategy"], switches: readonly T["switch"][], timeLimitMs: number): Count;
  solutionOf(report: T["report"]): readonly T["move"][];
  /** If a cap is all that keeps `report` from a solution: the options without it. The page then shows their solution. */
  uncapped?(options: T["options"], report: T["report"]): T["options"] | undefined;
  /** What a picture has to print under the board, because the board does not show it. */
  legend(scene: Scene<T["puzzle"], T["move"]>): Prose[];
}
