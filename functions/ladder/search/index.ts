import type { LadderReport, LadderRule, LadderStrategy, LadderSwitch } from "../../../lib/ladder/api.js";
import { inReadingOrder, type Ladder, type LadderOptions } from "../../../lib/ladder/rules.js";
import { upTo } from "../../../lib/numbers.js";
import { type Limits, Recorder, reportOf } from "../../common/recorder.js";
import { bounded } from "./bounded.js";
import { type LadderRecorder, leastSwaps, rungAt, type Task } from "./common/task.js";
import { custom } from "./custom.js";
import { fast } from "./fast/index.js";
import { naive } from "./naive.js";
import { pruned } from "./pruned.js";

type Strategy = (task: Task, recorder: LadderRecorder) => void;

const CAP_RULES: readonly LadderRule[] = ["past-cap", "no-call-past-cap", "misplaced-tokens"];

/** A search that the cap never held back has seen every set of rungs, so finding none is a proof. */
const exhaustive =
  (search: Strategy): Strategy =>
  (task, recorder) => {
    search(task, recorder);
    const sawEverything = !CAP_RULES.some((rule) => recorder.fired(rule));
    if (sawEverything && !recorder.bestMoves) recorder.bound = Infinity;
  };

export const SEARCHES: Record<LadderStrategy, Strategy> = {
  naive: exhaustive(naive),
  pruned: exhaustive(pruned),
  bounded,
  fast,
  custom: exhaustive(custom),
};

export function taskOf(ladder: Ladder, options: LadderOptions, switches: readonly LadderSwitch[] = []): Task {
  const cap = options.maxAdded === "any" ? Infinity : options.maxAdded;
  const given = new Array<number>(ladder.rows).fill(0);
  for (const rung of ladder.rungs) given[rung[0] - 1] |= 1 << (rung[1] - 1);
  return { ladder, given, target: options.target ?? upTo(ladder.lines), cap, switches };
}

export function runSearch(task: Task, strategy: LadderStrategy, limits: Limits): LadderReport {
  const recorder: LadderRecorder = new Recorder("least", limits);
  recorder.run(() => SEARCHES[strategy](task, recorder));
  const { best, bestMoves, bound } = recorder;
  const report = reportOf(recorder, {
    answer: bestMoves ? best : -1,
    bounds: () => ({ atLeast: Math.max(bound ?? 0, leastSwaps(task)), atMost: bestMoves ? best : null }),
    lastMove: (path) => rungAt(path[path.length - 1]),
  });
  const added = inReadingOrder((bestMoves ?? []).map(rungAt));
  const result: LadderReport = Object.assign(report, { added });
  if (report.answer === -1) result.reason = bound === Infinity || task.cap === Infinity ? "impossible" : "over-cap";
  return result;
}
