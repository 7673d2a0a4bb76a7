import type { LadderTypes } from "../../../lib/ladder/api.js";
import { JUDGE, type Ladder, type Rung } from "../../../lib/ladder/rules.js";
import { sum, upTo } from "../../../lib/numbers.js";
import type { Deadline } from "../../common/diagnosis/deadline.js";
import type { Model } from "../../common/diagnosis/mistakes.js";
import { runSearch, taskOf } from "../search/index.js";
import { Grid, givesUp, type LadderProgram, mayFollow, oddColumnsOf, RIGHT } from "./program.js";

interface LadderOutcome {
  output: number;
  /** The rungs with which it believes the board solved. */
  added: Rung[];
}

/** A slot, with the two paths of the given board that pass it, each named by the line where it starts (from 0). */
interface Slot {
  rung: Rung;
  left: number;
  right: number;
}

/** A program that takes M for its cap may search deeper than this. That is too slow to imitate, so `fast` answers for it. */
const DEEPEST_SEARCH = 4;

const NO_SLOTS: readonly Slot[] = [];

/** Runs down the given board, and returns the path that ends on each line. Rungs that touch act from left to right. */
function trace(grid: Grid, onSlot?: (slot: Slot) => void): number[] {
  const pathOn = upTo(grid.lines).map((line) => line - 1);
  for (let row = 1; row <= grid.rows; row++) {
    for (let column = 1; column < grid.lines; column++) {
      const left = pathOn[column - 1];
      const right = pathOn[column];
      if (grid.has(row, column)) {
        pathOn[column - 1] = right;
        pathOn[column] = left;
      } else onSlot?.({ rung: [row, column], left, right });
    }
  }
  return pathOn;
}

/** The slots that the program tries, in its order. */
function slotsOf({ byColumns, backwards }: LadderProgram, grid: Grid, count: number): Slot[] {
  const slots: Slot[] = [];
  trace(grid, (slot) => grid.tries(slot.rung[0], slot.rung[1], count) && slots.push(slot));
  if (byColumns) slots.sort((one, other) => one.rung[1] - other.rung[1]);
  return backwards ? slots.reverse() : slots;
}

/** An answer that the program gives without searching. */
function shortcutOf(
  { shortcut, marksBothEnds, checksFullBoard, none }: LadderProgram,
  { rungs }: Ladder,
  grid: Grid,
): number | undefined {
  // The program sees a false rung between two that are one column apart. Two tokens merge there, so its check never passes.
  if (marksBothEnds && rungs.some(([row, column]) => grid.has(row, column + 2))) return none;
  if (!checksFullBoard && !grid.skipped) return none;
  if (shortcut === "none") return undefined;
  if (shortcut === "one-rung") return rungs.length === 1 ? 1 : undefined;
  const odd = oddColumnsOf(rungs);
  return odd > JUDGE.maxAdded ? none : shortcut === "count-odd" ? odd : undefined;
}

/**
 * Prints what a program would. An added rung only swaps the tokens on two paths, and a branch that needs more swaps
 * than it has rungs left can hold no answer; so the output is that of the literal program, in far less time.
 */
export class LadderModel implements Model<LadderTypes> {
  readonly program: LadderProgram;

  constructor(edit: Partial<LadderProgram>) {
    this.program = Object.assign({ ...RIGHT }, edit);
  }

  print(ladder: Ladder, deadline: Deadline, expected?: number): number {
    return this.run(ladder, deadline, expected).output;
  }

  run(ladder: Ladder, deadline: Deadline, expected?: number): LadderOutcome {
    const { program } = this;
    const grid = new Grid(program, ladder);
    const shortcut = shortcutOf(program, ladder, grid);
    if (shortcut !== undefined) return { output: shortcut, added: [] };

    const cap = program.cap === "m" ? ladder.rungs.length : program.cap;
    if (expected !== undefined && expected !== program.none && expected > cap)
      return { output: program.none, added: [] };
    const find = searchOf(program, grid, deadline);
    // Rising counts that have passed the expected output can no longer print it.
    const most =
      expected !== undefined && expected !== program.none && program.keeps === "rising" ? Math.min(cap, expected) : cap;
    for (let count = program.keeps === "rising" ? program.least : cap; count <= most; count++) {
      const added = count > DEEPEST_SEARCH ? trueMinimum(ladder, cap, deadline) : find(count);
      if (added) return { output: added.length, added };
      if (count > DEEPEST_SEARCH) break;
    }
    return { output: program.none, added: [] };
  }
}

function trueMinimum(ladder: Ladder, maxAdded: number, deadline: Deadline): Rung[] | undefined {
  const limits = { timeLimitMs: deadline.remainingMs, maxNodes: Infinity, trace: 0 };
  const { answer, added } = runSearch(taskOf(ladder, { maxAdded }), "fast", limits);
  deadline.check();
  return answer === -1 ? undefined : added;
}

/** Returns the program's search: for exactly `count` rungs if it tries rising counts, and else for up to that many. */
function searchOf(program: LadderProgram, grid: Grid, deadline: Deadline): (count: number) => Rung[] | undefined {
  const wanted = trace(grid);
  const tokenOn = wanted.map((_path, line) => line);
  const checked = grid.tokens - program.tokensLeftOut;
  const isOdd = upTo(grid.lines).map((line) => sum(grid.given.map((rungs) => (rungs >> (line - 1)) & 1)) % 2);
  let oddColumns = sum(isOdd);
  const added: Rung[] = [];
  const isRising = program.keeps === "rising";
  // Each rung flips the parity of the tokens' order, and that of the number of odd columns.
  const keepsParity = isRising && (!program.traces || checked === grid.lines);
  const isInOrder = !program.byColumns && !program.backwards;
  const path: Slot[] = [];

  /** The fewest swaps that bring the checked tokens home: one for each, less one for each cycle of checked tokens only. */
  function swapsNeeded(): number {
    let [swaps, seen] = [0, 0];
    for (let first = 0; first < checked; first++) {
      if ((seen >> first) & 1) continue;
      let line = first;
      for (; line < checked && !((seen >> line) & 1); line = tokenOn[wanted[line]]) {
        seen |= 1 << line;
        swaps++;
      }
      if (line === first) swaps--;
    }
    return swaps;
  }

  const isSettled = (own: number): boolean => tokenOn[own] < checked && wanted[tokenOn[own]] === own;

  function swap({ left, right }: Slot): void {
    const token = tokenOn[left];
    tokenOn[left] = tokenOn[right];
    tokenOn[right] = token;
  }

  /** Swaps have to be made from the top down, so the slots below this one are undone first, and made again after. */
  function toggle(slot: Slot): void {
    const [row, column] = slot.rung;
    const below = isInOrder
      ? NO_SLOTS
      : path.filter(({ rung }) => rung[0] > row).sort((one, other) => one.rung[0] - other.rung[0]);
    for (let index = below.length - 1; index >= 0; index--) swap(below[index]);
    swap(slot);
    for (let index = 0; index < below.length; index++) swap(below[index]);
    isOdd[column] ^= 1;
    oddColumns += isOdd[column] ? 1 : -1;
  }

  function search(slots: readonly Slot[], from: number, count: number): boolean {
    deadline.tick();
    const swaps = program.traces ? swapsNeeded() : 0;
    const needed = Math.max(swaps, program.wantsEvenColumns ? oddColumns : 0);
    const spare = count - added.length;
    if (needed === 0 && (isRising ? spare === 0 : added.length >= program.least)) return true;
    if (spare === 0 || needed > spare || givesUp(program, oddColumns, added.length, count)) return false;
    if (keepsParity && (spare - needed) % 2 === 1) return false;

    // The last solution that a search meets is the first that it would meet with its branches the other way round.
    for (let step = from; step < slots.length; step++) {
      const index = program.keeps === "last" ? slots.length - 1 - (step - from) : step;
      const slot = slots[index];
      if (isInOrder && swaps === spare && (isSettled(slot.left) || isSettled(slot.right))) continue;
      if (program.wantsEvenColumns && oddColumns === spare && !isOdd[slot.rung[1]]) continue;
      if (!mayFollow(program, added, slot.rung)) continue;
      toggle(slot);
      path.push(slot);
      added.push(slot.rung);
      if (search(slots, index + 1, count)) return true;
      added.pop();
      path.pop();
      toggle(slot);
    }
    return false;
  }

  return (count) => {
    const needed = program.traces ? swapsNeeded() : oddColumns;
    if (needed > count || (keepsParity && (count - needed) % 2 === 1)) return undefined;
    return search(count === 0 ? [] : slotsOf(program, grid, count), 0, count) ? added : undefined;
  };
}
