// What the runs so far come to.
import type { Case } from "../../../lib/diagnosis.js";
import type { Judgement, Run, RunLimits } from "../../../lib/judge/protocol.js";
import { verdictOfRun } from "../../../lib/judge/verdict.js";
import { Refusal } from "../../../lib/problem.js";
import { joinProse, type Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { puzzleOf, solveCase } from "../diagnosis/cases.js";
import type { MistakeSet } from "../diagnosis/mistakes.js";

export interface JudgedRun<T extends PuzzleTypes> extends Run, Case {
  puzzle: T["puzzle"];
  size: number;
  verdict: Judgement["verdict"];
}

export interface RunRecord<T extends PuzzleTypes> {
  /** Every run, in the order made. */
  all: JudgedRun<T>[];
  /** The run that counts for each input. A time-out that has not been confirmed is not among them. */
  settled: JudgedRun<T>[];
  /** The time-outs that have not been confirmed. */
  doubtful: JudgedRun<T>[];
  verdict: Judgement["verdict"];
  /** The settled runs with that verdict, the smallest first; none if it is `accepted`. */
  failures: JudgedRun<T>[];
}

export const aboutRun = (index: number, detail: Prose): Prose =>
  joinProse({ en: `Run ${index + 1}:`, ko: `${index + 1}번째 실행:` }, detail);

function judgedRun<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  run: Run,
  index: number,
  limits: RunLimits,
): JudgedRun<T> {
  try {
    const puzzle = puzzleOf(mistakeSet, run.input);
    const beyond = mistakeSet.definition.beyondJudge(puzzle);
    if (beyond) throw new Refusal("out-of-range", beyond);
    const { input, answer } = solveCase(mistakeSet, puzzle);
    return {
      ...run,
      input,
      answer,
      puzzle,
      size: mistakeSet.sizeOf(puzzle),
      verdict: verdictOfRun(run, answer, limits),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, aboutRun(index, error.detail));
  }
}

/** A busy machine slows a run. So a time-out counts only once repeated, or if it ran alone and by processor time. */
const isDoubtful = ({ verdict, step, cpu }: JudgedRun<PuzzleTypes>): boolean =>
  verdict === "time-limit" && step !== "confirm" && !(step === "speed" && cpu);

export function recordOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  runs: readonly Run[],
  limits: RunLimits,
): RunRecord<T> {
  const all = runs.map((run, index) => judgedRun(mistakeSet, run, index, limits));
  const counting = new Map<string, JudgedRun<T>>();
  for (const run of all) {
    const earlier = counting.get(run.input);
    // A failure stands even if the program, being unsteady, passes that input later.
    if (run.step !== "count" && (!earlier || earlier.verdict === "accepted" || isDoubtful(earlier)))
      counting.set(run.input, run);
  }
  const settled = [...counting.values()].filter((run) => !isDoubtful(run));
  const failed = settled.filter(({ verdict }) => verdict !== "accepted");
  // There is no point in making a program quick before it is right.
  const { verdict = "accepted" } = failed.find((run) => run.verdict !== "time-limit") ?? failed.at(0) ?? {};
  const failures = failed.filter((run) => run.verdict === verdict).toSorted((one, other) => one.size - other.size);
  return { all, settled, doubtful: [...counting.values()].filter(isDoubtful), verdict, failures };
}
