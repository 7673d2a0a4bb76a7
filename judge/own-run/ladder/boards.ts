// Reads the boards that a ladder program builds out of the changes to its arrays.
import { type Ladder, obstacleTo, type Rung, sameRung } from "../../../lib/ladder/rules.js";
import type { TraceEvent } from "../trace.js";

/** How an array holds a rung: at `scale * n + offset` along each axis. */
interface Layout {
  isTransposed: boolean;
  row: { scale: number; offset: number };
  column: { scale: number; offset: number };
  /** Whether a rung takes a cell on each of its two lines. */
  isWide: boolean;
  /** The value that means no rung, besides 0. */
  empty: number;
}

const AXES = [1, 2].flatMap((scale) => (scale === 1 ? [0, -1] : [0, -1, -2]).map((offset) => ({ scale, offset })));
const LAYOUTS: Layout[] = [0, -1].flatMap((empty) =>
  [false, true].flatMap((isTransposed) =>
    [false, true].flatMap((isWide) =>
      AXES.flatMap((row) => AXES.map((column) => ({ isTransposed, row, column, isWide, empty }))),
    ),
  ),
);

/** The side of the part of an array that a tracer reports. */
const SIDE = 64;

export interface Board {
  /** In the order in which they were added, each with the line that did that. Some may be off the board. */
  added: { rung: Rung; line: number }[];
  /** The given rungs that it lacks. */
  lost: Rung[];
  /** The line that made it, and whether that added a rung. */
  line: number;
  isGrown: boolean;
}

export interface Search {
  boards: Board[];
  /** The statements reached, each with the index of the board at the time. It is -1 if that is not known. */
  marks: { site: number; board: number }[];
  busySites: Set<number>;
  /** Whether every board is there. */
  isWhole: boolean;
}

/** The arrays that hold the board, and how. A function may have its own name for the array. */
export interface Storage {
  layout: Layout;
  arrays: number[];
  /** Whether the cells around the board start empty, so that a rung can be seen there. */
  hasMargin: boolean;
}

/** Gives nothing if a rung is half written. */
function rungsIn(cells: Int32Array, { lines, rows }: Ladder, layout: Layout, hasMargin: boolean): Rung[] | undefined {
  const { isTransposed, row: down, column: across, isWide, empty } = layout;
  const isSet = (row: number, column: number): boolean => {
    const [y, x] = [down.scale * row + down.offset, across.scale * column + across.offset];
    const value = Math.min(y, x) < 0 ? 0 : cells[isTransposed ? x * SIDE + y : y * SIDE + x];
    return Boolean(value) && value !== empty;
  };
  const margin = Number(hasMargin);
  const last = lines - 1 + Number(isWide) + margin;
  const rungs: Rung[] = [];
  for (let row = 1 - margin; row <= rows + margin; row++) {
    for (let column = 1 - margin; column <= last; column++) {
      if (!isSet(row, column)) continue;
      rungs.push([row, column]);
      if (!isWide) continue;
      let run = 1;
      while (column + run <= last && isSet(row, column + run)) run++;
      // Three cells are two rungs that touch. Any other odd number could be read in several ways.
      if (run % 2 && run !== 3) return undefined;
      for (let next = run === 3 ? 1 : 2; next < run - 1; next += 2) rungs.push([row, column + next]);
      column += run;
    }
  }
  return rungs;
}

const without = (rungs: readonly Rung[], others: readonly Rung[]): Rung[] =>
  rungs.filter((rung) => !others.some((other) => sameRung(rung, other)));

/** Applies a `grid` event to the cells of its array, and gives those. */
function changed(arrays: Map<number, Int32Array>, [array, , ...changes]: readonly number[]): Int32Array {
  const cells = arrays.get(array) ?? new Int32Array(SIDE * SIDE);
  arrays.set(array, cells);
  for (let at = 0; at < changes.length; at += 3) cells[changes[at] * SIDE + changes[at + 1]] = changes[at + 2];
  return cells;
}

/** The search starts when all the given rungs have been written. */
export function searchIn(
  events: readonly TraceEvent[],
  ladder: Ladder,
  { layout, arrays, hasMargin }: Storage,
): Search {
  const search: Search = { boards: [], marks: [], busySites: new Set(), isWhole: true };
  const { boards } = search;
  const cellsOf = new Map<number, Int32Array>();
  let current = -1;
  for (const { kind, numbers } of events) {
    const [id, line] = numbers;
    if (kind === "mark") search.marks.push({ site: id, board: current });
    else if (kind === "busy") search.busySites.add(id);
    else if (kind === "cut" && arrays.includes(id)) {
      search.isWhole = false;
      break;
    } else if (kind === "grid" && arrays.includes(id)) {
      const rungs = rungsIn(changed(cellsOf, numbers), ladder, layout, hasMargin);
      const lost = without(ladder.rungs, rungs ?? []);
      current = -1;
      if (!rungs || (boards.length === 0 && lost.length > 0)) continue;
      const stayed = boards.at(-1)?.added.filter(({ rung }) => rungs.some((other) => sameRung(rung, other))) ?? [];
      const fresh = without(rungs, [...ladder.rungs, ...stayed.map(({ rung }) => rung)]).map((rung) => ({
        rung,
        line,
      }));
      current = boards.push({ added: [...stayed, ...fresh], lost, line, isGrown: fresh.length > 0 }) - 1;
    }
  }
  return search;
}

/** How many of an array's first changes may pass before it holds the given rungs. */
const MAX_CHANGES_TO_START = 1000;

/** What an array holds when it first has all the given rungs. */
function firstBoardIn(changes: readonly TraceEvent[], probe: Ladder, layout: Layout) {
  const cellsOf = new Map<number, Int32Array>();
  for (const { numbers } of changes) {
    const cells = changed(cellsOf, numbers);
    const rungs = rungsIn(cells, probe, layout, false);
    if (!rungs || without(probe.rungs, rungs).length > 0) continue;
    const isLegal = rungs.every((rung, at) => !obstacleTo(rung, rungs.slice(0, at)));
    const hasMargin = rungsIn(cells, probe, layout, true)?.length === rungs.length;
    const added = rungs.length - probe.rungs.length;
    // A copy of the board is first seen with the search's first rung, which may touch another.
    return isLegal || added === 1 ? { added, hasMargin } : undefined;
  }
  return undefined;
}

/** Finds the layout under which an array holds just the probe's rungs. Of several, that which shows the most boards. */
export function storageIn(events: readonly TraceEvent[], probe: Ladder): Storage | undefined {
  const grids = events.filter(({ kind }) => kind === "grid");
  const changesOf = [...new Set(grids.map(({ numbers }) => numbers[0]))].map((array) => ({
    array,
    changes: grids.filter(({ numbers }) => numbers[0] === array).slice(0, MAX_CHANGES_TO_START),
  }));
  const fitting = LAYOUTS.flatMap((layout) => {
    const starts = changesOf.flatMap(({ array, changes }) => {
      const first = firstBoardIn(changes, probe, layout);
      return first ? { array, ...first } : [];
    });
    if (!starts.some(({ added }) => added === 0)) return [];
    const storage = {
      layout,
      arrays: starts.map(({ array }) => array),
      hasMargin: starts.every((one) => one.hasMargin),
    };
    const { boards } = searchIn(events, probe, storage);
    return { storage, shown: new Set(boards.map(({ added }) => `${added.map(({ rung }) => rung).sort()}`)).size };
  });
  return fitting.toSorted((one, other) => other.shown - one.shown).at(0)?.storage;
}
