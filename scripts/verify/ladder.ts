import { runSearch, taskOf } from "../../functions/ladder/search/index.js";
import {
  type Ladder,
  misplacedTokens,
  obstacleTo,
  type Rung,
  randomLadder,
  withRungs,
} from "../../lib/ladder/rules.js";
import { seededRandom, upTo } from "../../lib/numbers.js";
import { fewestForEveryTarget, ordersOf } from "./ladder-reference.js";

/** Every board of these lines, with up to these rows, meets every target. */
const EVERY_BOARD = [
  { lines: 2, rows: 12 },
  { lines: 3, rows: 10 },
  { lines: 4, rows: 7 },
  { lines: 5, rows: 5 },
  { lines: 6, rows: 3 },
  { lines: 7, rows: 2 },
];

/** `fast` solves a small board before it builds any table, so larger boards of every density are sampled. */
const SAMPLES: readonly Sample[] = [
  { lines: 6, rows: 20, boards: 500, targets: 200 },
  { lines: 7, rows: 30, boards: 500, targets: 100 },
  { lines: 8, rows: 12, boards: 300, targets: 100 },
  { lines: 8, rows: 30, boards: 300, targets: 100 },
  { lines: 9, rows: 30, boards: 40, targets: 200 },
  { lines: 10, rows: 30, boards: 3, targets: 200 },
];

/** No reference reaches past ten lines, so wider boards are put together from two that it has solved. */
const JOINED: readonly Joined[] = [
  { lines: 6, rows: 16, boards: 2000 },
  { lines: 9, rows: 12, boards: 100 },
];
/** A joined board may stop here, and then only its bounds are checked. */
const JOINED_NODES = 200_000;

export interface Sample {
  lines: number;
  rows: number;
  boards: number;
  /** How many targets each board meets. */
  targets: number;
}

/** Two boards of this size each, side by side. */
export type Joined = Omit<Sample, "targets">;

/** What a run has covered. */
export interface Coverage {
  searches: number;
  impossible: number;
  stopped: number;
  /** For each rule, the searches in which it fired. */
  rules: Record<string, number>;
}

/** Checks `fast` against a reference that has no bounds, and throws at the first difference. */
export function verifyLadder(log: (line: string) => void): void {
  for (const { lines, rows } of EVERY_BOARD) {
    log(
      `ladder, every board and target of ${lines} lines and up to ${rows} rows: ${summaryOf(verifyEveryBoard(lines, rows))}`,
    );
  }
  for (const sample of SAMPLES) {
    log(
      `ladder, ${sample.boards} seeded boards of ${sample.lines} × ${sample.rows}: ${summaryOf(verifySample(sample))}`,
    );
  }
  for (const joined of JOINED) {
    const size = `${2 * joined.lines + 2} × ${joined.rows}`;
    log(`ladder, ${joined.boards} joined boards of ${size}: ${summaryOf(verifyJoined(joined))}`);
  }
}

export function verifyEveryBoard(lines: number, mostRows: number): Coverage {
  const coverage = noCoverage();
  const orders = ordersOf(lines);
  for (const rows of upTo(mostRows)) {
    for (const rungs of everySetOfRungs(lines, rows, [])) {
      const ladder = { lines, rows, rungs };
      for (const [index, answer] of fewestForEveryTarget(ladder, orders).entries()) {
        verifySearch(ladder, orders.targets[index], answer, coverage);
      }
    }
  }
  return coverage;
}

export function verifySample({ lines, rows, boards, targets }: Sample): Coverage {
  const coverage = noCoverage();
  const orders = ordersOf(lines);
  const random = seededRandom(1000 * lines + rows);
  for (let board = 0; board < boards; board++) {
    const ladder = randomLadder(random, lines, rows, random(0, Math.floor((rows * lines) / 3)));
    const answers = fewestForEveryTarget(ladder, orders);
    // The target that needs the most rungs is where a false bound would show first.
    const farthest = answers.indexOf(answers.reduce((most, answer) => Math.max(most, answer)));
    for (const index of [farthest, ...upTo(targets - 1).map(() => random(0, answers.length - 1))]) {
      verifySearch(ladder, orders.targets[index], answers[index], coverage);
    }
  }
  return coverage;
}

/** Two lines with a rung in every row are a wall: no rung fits beside them, so the two sides' answers add up. */
export function verifyJoined({ lines, rows, boards }: Joined): Coverage {
  const coverage = noCoverage();
  const orders = ordersOf(lines);
  const random = seededRandom(1000 * lines + rows);
  const side = (): { rungs: readonly Rung[]; target: number[]; answer: number } => {
    const ladder = randomLadder(random, lines, rows, random(0, Math.floor((rows * lines) / 3)));
    const answers = fewestForEveryTarget(ladder, orders);
    // Two tries for a target that can be reached keep impossible boards in the minority.
    const first = random(0, answers.length - 1);
    const index = answers[first] >= 0 ? first : random(0, answers.length - 1);
    return { rungs: ladder.rungs, target: orders.targets[index], answer: answers[index] };
  };
  const shift = lines + 2;
  const wall = upTo(rows).map((row): Rung => [row, lines + 1]);
  const wallTarget = rows % 2 ? [lines + 2, lines + 1] : [lines + 1, lines + 2];
  for (let board = 0; board < boards; board++) {
    const [left, right] = [side(), side()];
    const rungs = [...left.rungs, ...wall, ...right.rungs.map(([row, column]): Rung => [row, column + shift])];
    const target = [...left.target, ...wallTarget, ...right.target.map((line) => line + shift)];
    const answer = left.answer < 0 || right.answer < 0 ? -1 : left.answer + right.answer;
    verifySearch({ lines: lines + shift, rows, rungs }, target, answer, coverage, JOINED_NODES);
  }
  return coverage;
}

/** Whether `added` fits on the board and brings every token to its target. */
export function isSolution(ladder: Ladder, target: readonly number[], added: readonly Rung[]): boolean {
  const fits = (rung: Rung, index: number): boolean =>
    rung[0] >= 1 &&
    rung[0] <= ladder.rows &&
    rung[1] >= 1 &&
    rung[1] < ladder.lines &&
    !obstacleTo(rung, ladder.rungs) &&
    !obstacleTo(rung, added.slice(0, index));
  return added.every(fits) && misplacedTokens(withRungs(ladder, added), target).length === 0;
}

const noCoverage = (): Coverage => ({ searches: 0, impossible: 0, stopped: 0, rules: {} });

function verifySearch(
  ladder: Ladder,
  target: readonly number[],
  answer: number,
  coverage: Coverage,
  maxNodes = Infinity,
): void {
  const task = taskOf(ladder, { maxAdded: "any", target });
  const report = runSearch(task, "fast", { timeLimitMs: Infinity, maxNodes, trace: 0 });
  const { added, bounds } = report;
  const rungs = bounds ? (bounds.atMost ?? -1) : (report.answer ?? -1);
  const optimum = answer < 0 ? Infinity : answer;
  const agrees = bounds ? (bounds.atLeast ?? 0) <= optimum && optimum <= (bounds.atMost ?? Infinity) : rungs === answer;
  if (!agrees || (rungs >= 0 && !(added.length === rungs && isSolution(ladder, target, added)))) {
    const found = JSON.stringify({ answer: report.answer, bounds, added });
    throw new Error(`fast gives ${found}, and the reference ${answer}, for ${JSON.stringify({ ...ladder, target })}`);
  }
  if (bounds) coverage.stopped++;
  coverage.searches++;
  if (answer === -1) coverage.impossible++;
  for (const rule in report.stats.pruned) coverage.rules[rule] = (coverage.rules[rule] ?? 0) + 1;
}

/** Every way to go on from `above`, which is in reading order. */
function* everySetOfRungs(lines: number, rows: number, above: readonly Rung[]): Generator<readonly Rung[]> {
  yield above;
  const [lastRow, lastColumn] = above.at(-1) ?? [1, -1];
  for (let row = lastRow; row <= rows; row++) {
    for (let column = row === lastRow ? lastColumn + 2 : 1; column < lines; column++) {
      yield* everySetOfRungs(lines, rows, [...above, [row, column]]);
    }
  }
}

function summaryOf({ searches, impossible, stopped, rules }: Coverage): string {
  const fired = Object.entries(rules).map(([rule, count]) => `${rule} in ${count}`);
  return `${searches} searches agree, ${impossible} impossible, ${stopped} stopped with true bounds (${fired.join(", ")})`;
}
