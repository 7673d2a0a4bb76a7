// What the runs so far come to.
import type { Case } from "../../../lib/diagnosis.js";
import type { Judgement, Run, RunLimits } from "../../../lib/judge/protocol.js";
import { verdictOfRun } from "../../../lib/judge/verdict.js";
import { Refusal } from "../../../lib/problem.js";
import { joinProse, type Prose } from "../../../lib/prose.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { solveJudgesInput } from "../diagnosis/cases.js";
import type { MistakeSet } from "../diagnosis/mistakes.js";
import type { Plan } from "./plan.js";
import type { JudgeSetup } from "./setup.js";
import { type Timing, weightOf } from "./time-limit.js";

export interface JudgedRun<T extends PuzzleTypes> extends Run, Case {
  puzzle: T["puzzle"];
  size: number;
  verdict: Judgement["verdict"];
  /** The time that is held to the limit. It differs from `ms` where it is an estimate for PyPy. */
  judgedMs?: number;
  /** Whether it ran in place of a slow case. */
  isStandIn: boolean;
  /** Whether the limit has been raised since it ran, or still may be. */
  mayGetMoreTime: boolean;
}

export interface RunRecord<T extends PuzzleTypes> {
  /** Every run of the program, in the order made. */
  all: JudgedRun<T>[];
  /** The run that counts for each input. A time-out that has not been confirmed is not among them. */
  settled: JudgedRun<T>[];
  /** The time-outs that have not been confirmed. */
  doubtful: JudgedRun<T>[];
  /** The large cases that CPython did not end. They say nothing of the verdict. */
  unfinished: JudgedRun<T>[];
  verdict: Judgement["verdict"];
  /** The settled runs with that verdict, the smallest first; none if it is `accepted`. */
  failures: JudgedRun<T>[];
}

export const aboutRun = (index: number, detail: Prose): Prose =>
  joinProse({ en: `Run ${index + 1}:`, ko: `${index + 1}번째 실행:` }, detail);

function solvedRun<T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, run: Run, index: number) {
  try {
    const { input, answer, puzzle } = solveJudgesInput(mistakeSet, run.input);
    return { ...run, input, answer, puzzle, size: mistakeSet.sizeOf(puzzle) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, aboutRun(index, error.detail));
  }
}

function judgedRuns<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  runs: readonly Run[],
  limits: RunLimits,
  timing: Timing,
): JudgedRun<T>[] {
  const mayMeasure = timing.yardstick !== undefined && timing.measurements === 0;
  const standIns = new Set<string>();
  return runs.flatMap((given, index) => {
    if (given.step === "measure" || given.step === "case-count") return [];
    const run = solvedRun(mistakeSet, given, index);
    if (run.step === "estimate") standIns.add(run.input);
    const isStandIn = standIns.has(run.input) && (run.step === "estimate" || run.step === "confirm");
    const judgedMs = run.ms && run.ms * weightOf(timing, isStandIn);
    const verdict = verdictOfRun({ ...run, ms: judgedMs }, run.answer, limits);
    // No device is so slow that a tiny input needs more than the stated limit.
    const mayGetMoreTime = !mistakeSet.isTiny(run.puzzle) && (mayMeasure || index < timing.raisedAt);
    return { ...run, verdict, judgedMs, isStandIn, mayGetMoreTime };
  });
}

/** A busy machine slows a run. So a time-out counts only once repeated, or if it ran alone and by processor time. */
function isDoubtful({ verdict, step, cpu, mayGetMoreTime }: JudgedRun<PuzzleTypes>): boolean {
  const isCertain = step === "confirm" || (cpu && (step === "speed" || step === "estimate"));
  return verdict === "time-limit" && (mayGetMoreTime || !isCertain);
}

export function recordOf<T extends PuzzleTypes>(
  { mistakeSet, sizes }: JudgeSetup<T>,
  plan: Plan,
  runs: readonly Run[],
  limits: RunLimits,
  timing: Timing,
): RunRecord<T> {
  const all = judgedRuns(mistakeSet, runs, limits, timing);
  const unfinished = all.filter(
    ({ verdict, puzzle }) => timing.mayEstimate && verdict === "time-limit" && sizes?.isLarge(puzzle),
  );
  const counting = new Map<string, JudgedRun<T>>();
  for (const run of all) {
    if (run.step === "count" || unfinished.includes(run)) continue;
    const earlier = counting.get(run.input);
    // A failure stands even if the program, being unsteady, passes that input later.
    if (!earlier || earlier.verdict === "accepted" || isDoubtful(earlier)) counting.set(run.input, run);
  }

  /** A stand-in may well end within the limit, so its time-out is put down to the case that it stands for. */
  function asReported(run: JudgedRun<T>): JudgedRun<T> {
    const isProjected = run.isStandIn && run.verdict === "time-limit";
    const full = isProjected && plan.standIns.find(({ input }) => input === run.input)?.standsFor;
    return full ? { ...run, ...solvedRun(mistakeSet, { ...run, input: full }, 0) } : run;
  }

  const settled = [...counting.values()].filter((run) => !isDoubtful(run)).map(asReported);
  const failed = settled.filter(({ verdict }) => verdict !== "accepted");
  // There is no point in making a program quick before it is right.
  const { verdict = "accepted" } = failed.find((run) => run.verdict !== "time-limit") ?? failed.at(0) ?? {};
  const failures = failed.filter((run) => run.verdict === verdict).toSorted((one, other) => one.size - other.size);
  return { all, settled, doubtful: [...counting.values()].filter(isDoubtful), unfinished, verdict, failures };
}

/** The smallest crash of a program whose verdict is another. */
export function otherCrashIn<T extends PuzzleTypes>({ settled, verdict }: RunRecord<T>): JudgedRun<T> | undefined {
  const crashes = verdict === "runtime-error" ? [] : settled.filter((run) => run.verdict === "runtime-error");
  return crashes.toSorted((one, other) => one.size - other.size).at(0);
}
