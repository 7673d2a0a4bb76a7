// Sets the boards that a ladder program builds against the rules, and against the true solutions.
import type { LadderPlay, OwnPlay } from "../../../lib/judge/own-play.js";
import { ladderFormat } from "../../../lib/ladder/format.js";
import { inReadingOrder, JUDGE, type Ladder, type Rung, sameRung } from "../../../lib/ladder/rules.js";
import { readExact } from "../../../lib/text-form.js";
import { eventsOn, type Printed, type Subject } from "../trace.js";
import { type Board, type Search, searchIn, storageIn } from "./boards.js";
import { withGridsTraced } from "./instrumenting.js";
import { flawOf, solutionsOf } from "./solutions.js";

/** Its rungs look like no others when they are shifted, mirrored or turned. */
const PROBE = "4 3 5\n1 2\n2 3\n5 1";
/** A larger board makes too long a trace. */
const MAX_SLOTS = 48;
const INPUTS = { failed: 4, passedForEachAnswer: 2 };

interface Traced extends Printed, Search {
  ladder: Ladder;
}

const ladderOf = (input: string): Ladder => readExact(ladderFormat, input) as Ladder;
const rungsOf = ({ added }: Board): Rung[] => added.map(({ rung }) => rung);
const keyOf = (rungs: readonly Rung[]): string => inReadingOrder(rungs).join(" ");
const isCount = (output: number): boolean => output >= 0 && output <= JUDGE.maxAdded;
const solves = ({ ladder }: Traced, board: Board): boolean => !board.lost.length && !flawOf(ladder, rungsOf(board));

const boardsAt = ({ marks, boards }: Traced, site: number): (Board | undefined)[] =>
  marks.filter((mark) => mark.site === site).map(({ board }) => boards[board]);

/** Whether a run reaches a statement as it would the one that accepts a board, going by the number that it prints. */
function fitsAccepting(run: Traced, site: number): boolean {
  const sizes = boardsAt(run, site).map((board) => board?.added.length ?? -1);
  if (run.busySites.has(site)) return false;
  if (!isCount(run.output)) return sizes.every((size) => size > JUDGE.maxAdded);
  // The board as given may be tested by code of its own.
  return run.output === 0 || Math.min(...sizes) === run.output;
}

/** The statements that a program reaches when, and only when, it takes a board for a solution. */
function acceptingSites(runs: readonly Traced[]): number[] {
  if (runs.every(({ output }) => isCount(output))) return [];
  const right = runs.filter(({ output, answer }) => output === answer && answer > 0);
  return [...new Set(runs.flatMap(({ marks }) => marks.map(({ site }) => site)))].filter(
    (site) =>
      runs.every((run) => fitsAccepting(run, site)) &&
      right.some((run) => boardsAt(run, site).some((board) => board && solves(run, board))),
  );
}

type Finding = Pick<LadderPlay, "finding" | "step" | "missed" | "lost" | "line"> & { board?: Board; best?: Rung[] };

/** A given rung that is gone at the end, and was gone while the search went on. */
function erasedRung({ boards }: Traced): Finding | undefined {
  const lacks = (board: Board, rung: Rung): boolean => board.lost.some((other) => sameRung(rung, other));
  const lost = boards.at(-1)?.lost.find((rung) => boards.some((board) => board.isGrown && lacks(board, rung)));
  const board = lost && boards.find((one) => lacks(one, lost));
  return board && { finding: "erases-rung", board, lost, line: board.line };
}

/** The solution of which the program builds the most, adding its rungs in the order in which it first tries each. */
function neverTried({ boards }: Traced, solutions: readonly Rung[][]): Finding {
  const built = new Map(boards.toReversed().map((board) => [keyOf(rungsOf(board)), board]));
  const firstTried = (rung: Rung): number => {
    const alone = boards.indexOf(built.get(keyOf([rung])) as Board);
    return alone >= 0
      ? alone
      : boards.some((board) => rungsOf(board).some((one) => sameRung(one, rung)))
        ? Infinity
        : -1;
  };
  const order = new Map([...new Set(solutions.flat())].map((rung) => [rung, firstTried(rung)]));
  const tries = solutions.map((solution) => {
    const best = solution.toSorted((one, other) => Math.sign((order.get(one) ?? 0) - (order.get(other) ?? 0)) || 0);
    return { best, missed: best.findIndex((_, at) => !built.has(keyOf(best.slice(0, at + 1)))) };
  });
  const [{ best, missed }] = tries.toSorted((one, other) => other.missed - one.missed);
  const board = built.get(keyOf(best.slice(0, missed)));
  return { finding: "never-tries", board, best, missed, line: boards.find(({ isGrown }) => isGrown)?.line };
}

/** `accepting` has the line of each statement that accepts a board. */
function findingOf(run: Traced, accepting: ReadonlyMap<number, number>): Finding | undefined {
  const { ladder, boards, output, answer } = run;
  if (boards.some(({ isGrown, lost }) => isGrown && lost.length > 0)) return undefined;

  const ofSize = (size: number): Board[] => boards.filter(({ added }) => added.length === size);
  const mark = run.marks.find(({ site, board }) => accepting.has(site) && boards[board]?.added.length === output);
  const [accepted, line] = mark ? [boards[mark.board], accepting.get(mark.site)] : [];
  // A program may set a flag and search on. So a board is blamed only if no other could be the one that it counted.
  const flaw = accepted && !ofSize(output).some((board) => solves(run, board)) && flawOf(ladder, rungsOf(accepted));
  if (flaw)
    return {
      ...flaw,
      board: accepted,
      line: flaw.step === undefined ? line : accepted.added[flaw.step].line,
    };
  if (answer <= 0 || (output >= 0 && output < answer)) return undefined;

  const solution = ofSize(answer).find((board) => solves(run, board));
  if (solution) {
    return solution.isGrown
      ? { finding: "rejects-solution", board: solution, best: rungsOf(solution), line: solution.line }
      : undefined;
  }
  if (accepted && solves(run, accepted) && !boards.slice(boards.indexOf(accepted) + 1).some(({ isGrown }) => isGrown)) {
    return { finding: "stops-early", board: accepted, line };
  }
  return neverTried(run, solutionsOf(ladder, answer));
}

/** Whether the arrays show the whole search. A program that prints a count must have built a board with that many. */
const showsSearch = (runs: readonly Traced[]): boolean =>
  runs.some(({ boards }) => boards.some(({ isGrown }) => isGrown)) &&
  runs.every(
    ({ output, boards }) => output < 1 || !isCount(output) || boards.some(({ added }) => added.length >= output),
  );

function playOf({ input, answer, output, ladder }: Traced, { board, best, ...found }: Finding): LadderPlay {
  const { added = [] } = board ?? {};
  const shown = { moves: added.map(({ rung }) => rung), lines: added.map(({ line }) => line) };
  const solution = best ?? (answer > 0 ? solutionsOf(ladder, answer)[0] : []);
  return { puzzle: "ladder", input, answer, output, ...found, ...shown, best: solution };
}

function isSmall({ input }: Printed): boolean {
  const { lines, rows, rungs } = ladderOf(input);
  return rungs.length > 0 && (lines - 1) * rows <= MAX_SLOTS;
}

/** For each answer, small boards on which there is something to search. */
function variedRuns(passed: readonly Printed[]): Printed[] {
  const freeSlots = ({ input }: Printed): number => {
    const { lines, rows, rungs } = ladderOf(input);
    return (lines - 1) * rows - 2 * rungs.length;
  };
  const roomy = passed
    .filter(isSmall)
    .toSorted((one, other) => Math.abs(freeSlots(one) - 8) - Math.abs(freeSlots(other) - 8));
  return [-1, 0, 1, 2, 3].flatMap((answer) =>
    roomy.filter((run) => run.answer === answer).slice(0, INPUTS.passedForEachAnswer),
  );
}

export async function ladderPlayOf({ root, tracing, build, failed, passed }: Subject): Promise<OwnPlay | undefined> {
  const { source, lineOfSite } = withGridsTraced(root, tracing);
  const copy = await build(source);
  const storage = copy && storageIn((await copy(PROBE))?.events ?? [], ladderOf(PROBE));
  if (!storage) return undefined;

  const small = failed.filter(isSmall);
  // The smallest failures tend to be alike, and those with no solution to find show the least.
  const tried = new Set([
    ...small.slice(0, INPUTS.failed),
    ...small.filter(({ answer }) => answer > 0).slice(0, INPUTS.failed),
  ]);
  const runs: Traced[] = [];
  for (const run of [...tried, ...variedRuns(passed)]) {
    const [events, ladder] = [await eventsOn(copy, run), ladderOf(run.input)];
    const search = events && searchIn(events, ladder, storage);
    if (search?.isWhole && search.boards.length > 0) runs.push({ ...run, ...search, ladder });
  }
  const isSeen = showsSearch(runs);
  const accepting = new Map(acceptingSites(runs).map((site) => [site, lineOfSite[site]]));
  for (const run of runs.filter(({ output, answer }) => output !== answer)) {
    const finding = erasedRung(run) ?? (isSeen && findingOf(run, accepting));
    if (finding) return playOf(run, finding);
  }
  return undefined;
}
