import { WORST_CASE } from "../../../lib/ladder/index.js";
import {
  endsOf,
  forcingIn,
  inReadingOrder,
  JUDGE,
  type Ladder,
  LIMITS,
  obstacleTo,
  type Rung,
  randomLadder,
} from "../../../lib/ladder/rules.js";
import { type Random, shuffled, upTo } from "../../../lib/numbers.js";
import type { Size } from "../../common/diagnosis/mistakes.js";

export const sizeOf = ({ lines, rows, rungs }: Ladder): number => lines * rows + 4 * rungs.length;

/** The board with only these rows and the lines from `first` to `last`. */
function cropped({ rungs }: Ladder, rows: readonly number[], first: number, last: number): Ladder {
  const kept = rungs.filter(([row, column]) => rows.includes(row) && column >= first && column < last);
  const moved = kept.map(([row, column]): Rung => [rows.indexOf(row) + 1, column - first + 1]);
  return { lines: last - first + 1, rows: rows.length, rungs: inReadingOrder(moved) };
}

/** The board less its lowest empty rows, so that this many rows are left. */
export function squeezed(ladder: Ladder, count: number): Ladder {
  const rows = upTo(ladder.rows);
  const empty = rows.filter((row) => ladder.rungs.every((rung) => rung[0] !== row));
  const dropped = empty.reverse().slice(0, Math.max(0, rows.length - count));
  const kept = rows.filter((row) => !dropped.includes(row));
  return cropped(ladder, kept, 1, ladder.lines);
}

const without = (ladder: Ladder, ...gone: readonly Rung[]): Ladder => ({
  ...ladder,
  rungs: ladder.rungs.filter((rung) => !gone.includes(rung)),
});

/** Each rung with the next one below it, where nothing comes between them: such a pair changes no token's end. */
function cancellingPairs({ rungs }: Ladder): Rung[][] {
  return inReadingOrder(rungs).flatMap((rung, index, ordered) => {
    const below = ordered.find((other, at) => at > index && Math.abs(other[1] - rung[1]) <= 1);
    return below?.[1] === rung[1] ? [[rung, below]] : [];
  });
}

/** The first so many of `simplify` take out more than one row or pair. */
const BOLD_SIMPLIFICATIONS = 7;

/** The board with fewer rows, lines or rungs. */
export function simplify(ladder: Ladder): Ladder[] {
  const { lines, rungs } = ladder;
  const rows = upTo(ladder.rows);
  const withRows = (kept: readonly number[]): Ladder => cropped(ladder, kept, 1, lines);
  const half = Math.ceil(rows.length / 2);
  const pairs = cancellingPairs(ladder);
  const apart = pairs.filter(([upper]) => !pairs.some(([, lower]) => lower === upper));
  const simpler = [
    cropped(ladder, rows.slice(0, JUDGE.rows), 1, Math.min(lines, JUDGE.lines)),
    without(ladder, ...apart.flat()),
    withRows(rows.slice(0, half)),
    withRows(rows.slice(half)),
    withRows(rows.filter((row) => rungs.some((rung) => rung[0] === row))),
    cropped(ladder, rows, 1, lines - 1),
    cropped(ladder, rows, 2, lines),
    ...rows.slice(0, JUDGE.rows).map((row) => withRows(rows.toSpliced(row - 1, 1))),
    ...pairs.map((pair) => without(ladder, ...pair)),
    ...rungs.map((rung) => without(ladder, rung)),
  ];
  return simpler.filter((board) => board.rows >= 1 && board.lines >= LIMITS.minLines);
}

/** A board of the same size whose tokens end on the same lines, with the fewest rungs, if those fit. */
function untangled(ladder: Ladder): Ladder[] {
  const ends = endsOf(ladder);
  const rungs: Rung[] = [];
  // A bubble sort, with as many swaps to a row as do not touch.
  for (let row = 1; row <= ladder.rows; row++) {
    for (let column = 1; column < ladder.lines; column++) {
      if (ends[column - 1] < ends[column]) continue;
      [ends[column - 1], ends[column]] = [ends[column], ends[column - 1]];
      rungs.push([row, column++]);
    }
  }
  if (ends.some((end, index) => end !== index + 1)) return [];
  const drop = ladder.rows - (rungs.at(-1)?.[0] ?? 0);
  return [rungs, rungs.map(([row, column]): Rung => [row + drop, column])].map((own) => ({ ...ladder, rungs: own }));
}

/**
 * Taking one rung out of a crowded board changes its answer, and so often hides the fault. So the boards with few rungs
 * come first, and runs of rungs go before single ones.
 */
export function shrink(ladder: Ladder): Ladder[] {
  const rungs = inReadingOrder(ladder.rungs);
  const few = upTo(JUDGE.maxAdded).flatMap((count) => [rungs.slice(0, count), rungs.slice(-count)]);
  const runs = [2, 4, 8].flatMap((parts) => {
    const length = Math.ceil(rungs.length / parts);
    return length > 1 ? upTo(parts).map((part) => rungs.toSpliced((part - 1) * length, length)) : [];
  });
  const columns = upTo(ladder.lines - 1).map((gone) => rungs.filter(([, column]) => column !== gone));
  const narrower = columns.map((kept, index) => ({
    ...ladder,
    lines: ladder.lines - 1,
    rungs: kept.map(([row, column]): Rung => [row, column > index + 1 ? column - 1 : column]),
  }));
  const isLegal = ({ lines, rungs: own }: Ladder): boolean =>
    lines >= LIMITS.minLines && own.every((rung, index) => !obstacleTo(rung, own.slice(0, index)));
  const withOnly = (kept: readonly Rung[]): Ladder => ({ ...ladder, rungs: kept });
  return [
    ...untangled(ladder),
    ...few.map(withOnly),
    ...simplify(ladder).slice(0, BOLD_SIMPLIFICATIONS),
    ...[...runs, ...columns].map(withOnly),
    ...narrower.filter(isLegal),
    ...simplify(ladder).slice(BOLD_SIMPLIFICATIONS),
  ];
}

/** A board on top of its mirror image is solved, so with up to four rungs taken out it is near the cap. */
function nearlySolved(random: Random, lines: number, rows: number): Ladder {
  const half = Math.floor(rows / 2);
  const { rungs } = randomLadder(random, lines, half, random(1, Math.ceil((lines * rows) / 5)));
  const whole = shuffled([...rungs, ...rungs.map(([row, column]): Rung => [rows + 1 - row, column])], random);
  // A rung that is missing from an edge of the board catches a loop that starts late or ends early.
  const edges = ([row, column]: Rung): number =>
    Number(row === 1 || row === rows) + Number(column === 1 || column === lines - 1);
  if (random(0, 1) === 0) whole.sort((one, other) => edges(other) - edges(one));
  return { lines, rows, rungs: inReadingOrder(whole.slice(random(0, JUDGE.maxAdded + 1))) };
}

/** Most boards drawn blindly have the answer -1, which tests little, so most of these are nearly solved. */
export function draw(random: Random, size: Size): Ladder {
  // One small board in five is narrow and tall, or wide and low.
  const [mostLines, mostRows] = random(0, 4) > 0 ? [7, 7] : random(0, 1) ? [4, JUDGE.rows] : [JUDGE.lines, 4];
  const [lines, rows] = size === "full" ? [JUDGE.lines, JUDGE.rows] : [random(3, mostLines), random(2, mostRows)];
  if (random(0, 2) > 0) return nearlySolved(random, lines, rows);
  return randomLadder(random, lines, rows, random(0, Math.ceil((lines * rows) / 4)));
}

/** Adds, removes or moves a rung, or adds or removes a row or a line. */
export function mutate(ladder: Ladder, random: Random): Ladder {
  const { lines, rows, rungs } = ladder;
  const [row, column] = [random(1, rows), random(1, lines - 1)];
  const chosen = rungs.at(random(0, rungs.length - 1));
  const changed = [
    () => forcingIn(ladder, [row, column]),
    () => forcingIn(forcingIn(ladder, [row, column]), [random(1, rows), column]),
    () => chosen && without(ladder, chosen),
    () => chosen && forcingIn(without(ladder, chosen), [row, chosen[1]]),
    () => chosen && forcingIn(without(ladder, chosen), [row, column]),
    () => rows > 1 && cropped(ladder, upTo(rows).toSpliced(row - 1, 1), 1, lines),
    () => rows < JUDGE.rows && cropped(ladder, upTo(rows).toSpliced(random(0, rows), 0, 0), 1, lines),
    () => lines > LIMITS.minLines && cropped(ladder, upTo(rows), 1, lines - 1),
    () => lines < JUDGE.lines && cropped(ladder, upTo(rows), 1, lines + 1),
    () => lines < JUDGE.lines && cropped(ladder, upTo(rows), 0, lines),
  ];
  return changed[random(0, changed.length - 1)]() || forcingIn(ladder, [row, column]);
}

/** Walls of rungs leave only the top left and the bottom right slot of a full board to solve it with. */
const CORNERS = ["10 58 30", "2 1", "29 9", ...upTo(28).flatMap((row) => [`${row} 8`, `${row + 2} 2`])].join("/");

export const EDGES: Record<string, string> = {
  corners: CORNERS,
  smallest: "2 0 1",
  "no-room": "2 1 1/1 1",
  "one-row": "10 5 1/1 1/1 3/1 5/1 7/1 9",
  "two-lines": "2 3 30/1 1/15 1/30 1",
  "last-slot": "10 1 2/1 9",
  "rungs-out-of-order": "4 3 5/5 3/1 1/3 2",
  "solved-with-odd-columns": "3 6 6/1 1/2 2/3 1/4 2/5 1/6 2",
  "full-column": "2 2 2/1 1/2 1",
};

export const SLOW: Record<string, string> = {
  "four-swaps": WORST_CASE,
  "five-swaps": "10 5 30/30 1/30 3/30 5/30 7/30 9",
  "far-right": "10 4 30/1 6/2 7/3 8/4 9",
  "late-solution": "10 3 30/28 7/29 8/30 9",
};
