// A wrong program's own play on one input, as an instrumented copy showed it. Result links store it.
import type { Case } from "../diagnosis.js";
import type { Rung } from "../ladder/rules.js";
import type { Prose } from "../prose.js";
import type { BoardDefinition, Scene } from "../puzzle.js";
import type { YutMove } from "../yut/rules.js";

interface Play<Move> extends Case {
  /** What the program prints. */
  output: number;
  moves: Move[];
  /** The index in `moves` of the first that is not allowed. */
  step?: number;
  /** A best solution, or none if the answer is -1. */
  best: Move[];
  /** The index in `best` of the move that the program never makes. */
  missed?: number;
  /** For each move, the line that makes or scores it. A link has no lines. */
  lines?: (number | null)[];
  /** The line at which the finding shows. The bug may well be elsewhere. */
  line?: number;
}

export const YUT_FINDINGS = ["lands-on-piece", "skips-roll", "wrong-gain", "misses-move", "rejects-solution"] as const;

/** Only its gains were seen. `moves` is a game that scores them; with `wrong-gain`, as far as any does. */
export interface YutPlay extends Play<YutMove> {
  puzzle: "yut";
  finding: (typeof YUT_FINDINGS)[number];
  gains: number[];
  /** Whether every game with these gains goes wrong at this very step. */
  isOnlyWay?: boolean;
}

export const LADDER_FINDINGS = [
  "rungs-touch",
  "leaves-board",
  "accepts-unsolved",
  "rejects-solution",
  "stops-early",
  "never-tries",
  "erases-rung",
] as const;

export interface LadderPlay extends Play<Rung> {
  puzzle: "ladder";
  finding: (typeof LADDER_FINDINGS)[number];
  /** With `erases-rung`: the given rung that is gone. */
  lost?: Rung;
}

export type OwnPlay = YutPlay | LadderPlay;

/** One moment of a replay. */
interface Frame {
  scene: Scene<unknown, unknown>;
  narration: Prose;
  line?: number;
  /** Whether this is what the finding is about. */
  isMarked: boolean;
}

/** A play, or the best solution, step by step. */
export interface Film {
  steps: number;
  /** The step to show first. */
  opening: number;
  /** `step` may be fractional. */
  frameAt(step: number): Frame;
  /** The steps that are worth a line of text. */
  listed: number[];
}

/** How a puzzle's plays are put into words and pictures. */
export interface Teller<P extends OwnPlay> {
  board: BoardDefinition;
  detail(play: P): Prose;
  own(play: P): Film;
  best(play: P): Film;
  /** Whether all that is particular to the puzzle is well formed, in a play that came in a link. */
  isValid(play: P): boolean;
}
