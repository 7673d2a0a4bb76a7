import type { Params, Report } from "./api.js";
import type { Refusal } from "./problem.js";
import type { Lang, Prose } from "./prose.js";
import type { Drawing } from "./shapes.js";
import { type JudgeFormat, MAX_INPUT_BYTES, readExact, type TextForm } from "./text-form.js";

/** A puzzle before any move is made. */
export interface Setup<Puzzle> {
  puzzle: Puzzle;
  /** The puzzle's options, as an address or an attribute gives them. */
  options: Params;
}

/** How a try by hand is written in an attribute or an address: whole numbers, between spaces or commas. */
export interface MovesForm<Puzzle, Move> {
  /** How to write them, with an example. */
  wants: Prose;
  /** Throws `badMoves` at the first that breaks a rule. */
  build(setup: Setup<Puzzle>, numbers: readonly number[]): Move[];
  print(moves: readonly Move[]): string;
}

/** A puzzle with some moves made on it. */
export interface Scene<Puzzle, Move> extends Setup<Puzzle> {
  moves: readonly Move[];
  /** How far the replay has come; to its end when absent. */
  step?: number;
  /** The index of a move to mark as a mistake. */
  marked?: number;
  /** The ids of cells to mark throughout, as those that a mistake is about. */
  cells?: readonly string[];
  /** A move to point at, on a board that does not already show which was the latest. */
  cursor?: Move;
  /** Shows the trail of every move rather than the latest, for a picture that cannot be replayed. */
  allTrails?: boolean;
}

/** The types that belong to one puzzle. */
export interface PuzzleTypes {
  puzzle: object;
  options: object;
  /** An item of a solution. */
  move: unknown;
  strategy: string;
  switch: string;
  report: Report<unknown>;
}

/** What it takes to show a puzzle. It stands apart so that an embedded board need not load the rules for pastes. */
export interface BoardDefinition<Puzzle = unknown, Move = unknown> {
  /** As in `/api/NAME`, `/NAME/` and `<gaji-NAME>`. */
  name: string;
  title: Prose;
  text: JudgeFormat<Puzzle>;
  moves: MovesForm<Puzzle, Move>;
  strategies: readonly string[];
  /** The rules that the `custom` strategy can switch on. */
  switches: readonly string[];
  /** The options that shape the answer. Links, snippets and embeds carry each of them. */
  optionNames: readonly string[];
  /** A short line for each option that differs from the judge's rules. Whatever shows the puzzle must show these. */
  changedRules(setup: Setup<Puzzle>): Prose[];
  /** A board that would have to shrink further than this scrolls instead. */
  leastScale: number;
  draw(scene: Scene<Puzzle, Move>, lang: Lang): Drawing;
  /** The same in words. */
  describe(scene: Scene<Puzzle, Move>): Prose;
  /** How many steps the scene's replay has. */
  steps(scene: Scene<Puzzle, Move>): number;
  msPerStep(steps: number): number;
  /** The step at which the move with this index is best seen; the end when absent. */
  stepShowing(move: number): number | undefined;
  /** What happened in the latest step. */
  narrate(scene: Scene<Puzzle, Move>): Prose;
}

/** A puzzle, as far as both the page and the functions need to know it. */
export interface PuzzleDefinition<Puzzle = unknown, Move = unknown> extends BoardDefinition<Puzzle, Move> {
  text: TextForm<Puzzle>;
  /** Its number on the judge. */
  problem: number;
  /** The problem's official samples, in order. */
  samples: readonly string[];
  /** The judge's limits, if the puzzle is outside them. */
  beyondJudge(puzzle: Puzzle): Prose | undefined;
}

/** The puzzle in a text, or why there is none. */
export type Read<Puzzle> =
  { puzzle: Puzzle; clean: string; refusal?: undefined } | { puzzle?: undefined; clean?: undefined; refusal: Refusal };

/** Reads a text that is exactly as `form` prints it, but for its spaces. It needs none of the paste reader's code. */
export function readClean<Puzzle>(form: JudgeFormat<Puzzle>, text: string): Read<Puzzle> | undefined {
  if (text.length > MAX_INPUT_BYTES) return undefined;
  const lines = text.split("\n").map((line) => line.trim().replace(/ +/g, " "));
  const clean = lines.filter(Boolean).join("\n");
  const puzzle = readExact(form, clean);
  return puzzle ? { puzzle, clean } : undefined;
}
