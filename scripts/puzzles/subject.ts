import type * as z from "zod/mini";
import type { Backend } from "../../functions/common/backend.js";
import type { MistakeSet, Model } from "../../functions/common/diagnosis/mistakes.js";
import type { Endpoint } from "../../functions/common/http/response.js";
import type { Random } from "../../lib/numbers.js";
import type { PuzzleTypes } from "../../lib/puzzle.js";

/** A wrong program for the probes to catch. */
export interface Target {
  name: string;
  model: Model<PuzzleTypes>;
  /** How much it matters. From `MUST_CATCH` up, the screening has to catch it. */
  weight: number;
}

export const MUST_CATCH = 1000;

interface Effort {
  /** The length of one hill climb. */
  steps: number;
  /** Above this size an input is too much to follow by hand. */
  largest: number;
}

/** A kind of request, with no strategy and no limit chosen yet. */
export interface Workload {
  name: string;
  make(random: Random): object;
}

/** A workload on which `fast` is timed beside `scripts/bench/baselines/PUZZLE.cpp`. */
interface Comparison extends Workload {
  inputs: number;
  /** What the baseline is told: the ladder's cap, or the number of rolls. */
  baselineArgument: number;
  /** How many times the baseline solves each input. Once is enough where it is slow. */
  baselinePasses: number;
}

/** A puzzle, as the scripts know it. */
export interface Subject {
  backend: Backend;
  lazyEndpoints: readonly Endpoint[];
  mistakeSet: MistakeSet<PuzzleTypes>;
  /** For the API description: a move, and the fields that hold a solution. */
  schemas: { move: z.ZodMiniType; solution: Record<string, z.ZodMiniType> };
  /** For each input that `npm run probes` looks for. */
  effort: Effort;
  /** Wrong programs that the probes have to catch, besides the known mistakes. */
  targets: readonly Target[];
  workloads: {
    /** The first is what the judge gave. */
    sideBySide: readonly Workload[];
    comparisons: readonly Comparison[];
    growth: readonly Workload[];
    /** What should always be solved within the default limit. */
    reach: readonly Workload[];
    largest: Workload;
  };
}
