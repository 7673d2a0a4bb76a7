import type { LadderRecorder, Task } from "../common/task.js";
import { beamSearch } from "./beam-search.js";
import { Cycles, mostRungs } from "./cycles.js";
import { Heuristics } from "./heuristics.js";
import { Meetings } from "./meetings.js";
import { HOPELESS, Strands } from "./strands.js";

// Buffers only: every search fills them afresh.
const strands = new Strands();
const cycles = new Cycles(strands);
const meetings = new Meetings(strands);
const heuristics = new Heuristics(strands, meetings);

/** The first beam search runs after this many nodes. A trace holds no more, so it never shows that restart. */
const FIRST_BEAM_SEARCH = 5000;
/** A node that passes over this many slots reads the clock itself, since the recorder reads it only every so many nodes. */
const LONG_SCAN = 300;
const NO_LIMIT = HOPELESS - 1;

/** How the search below a node ended. */
enum Ending {
  Failed,
  Solved,
  /** It has used up its nodes, and begins again once it has better heuristics or a solution to beat. */
  Paused,
}

/**
 * A rung only swaps two tokens, so the task is to pick the fewest slots whose swaps sort the tokens.
 * It is IDA*: limits rise in steps of two, and a search that goes on for long builds stronger heuristics.
 */
export function fast(task: Task, recorder: LadderRecorder): void {
  const { cap } = task;
  strands.trace(task);
  const swaps = cycles.find(0);
  if (swaps > cap) {
    recorder.enter(0);
    recorder.check();
    recorder.prune("too-few-swaps");
    return;
  }

  meetings.rewind(0);
  heuristics.clear();
  const search = new DeepeningSearch(recorder, swaps, cap < NO_LIMIT ? cap | 0 : NO_LIMIT);
  let nextBeamSearch = FIRST_BEAM_SEARCH;
  while (search.deepen(Math.min(heuristics.threshold, nextBeamSearch)) === Ending.Paused) {
    if (recorder.stats.nodes > heuristics.threshold) {
      search.raiseLimit(heuristics.strengthen(recorder));
    } else {
      search.findAnySolution(Math.min(heuristics.threshold, 3 * nextBeamSearch));
      nextBeamSearch *= 4;
    }
  }
}

class DeepeningSearch {
  /** The answer is at least `limit`, and at most `upperBound`: the rungs of the best solution seen, within the cap or not. */
  private limit = 0;
  private upperBound = NO_LIMIT;
  private pauseAfter = 0;

  constructor(
    private readonly recorder: LadderRecorder,
    private readonly swaps: number,
    private readonly cap: number,
  ) {
    this.raiseLimit(swaps);
  }

  /** Tries rising limits until the answer is known, or pauses soon after `lastNode`. */
  deepen(lastNode: number): Ending {
    this.pauseAfter = lastNode;
    while (this.limit < this.upperBound && this.limit <= Math.min(this.cap, mostRungs(strands.lines))) {
      const ending = this.visit(0, 0, 0, this.limit, this.swaps);
      if (ending === Ending.Paused) return ending;
      if (ending === Ending.Failed) this.raiseLimit(this.limit + 2);
    }
    return this.upperBound <= this.cap ? Ending.Solved : Ending.Failed;
  }

  /**
   * Looks for a solution of any length, since one that is already shortest saves the last and longest round. If the beam
   * search finds none, a pass with no limit may prove that the board is impossible.
   */
  findAnySolution(lastNode: number): void {
    const { recorder } = this;
    const moves = beamSearch(
      strands,
      heuristics.travel,
      Math.min(this.upperBound - 1, mostRungs(strands.lines)),
      recorder,
    );
    if (moves) this.upperBound = moves.length;
    if (moves && moves.length <= this.cap) recorder.offer(moves.length, moves);
    this.pauseAfter = lastNode;
    if (this.upperBound === NO_LIMIT && this.visit(0, 0, 0, NO_LIMIT, this.swaps) === Ending.Failed)
      this.raiseLimit(HOPELESS);
  }

  raiseLimit(rungs: number): void {
    // A rung flips the parity of the tokens' order, so only every second count can work.
    this.limit = Math.max(this.limit, rungs + ((rungs ^ this.swaps) & 1));
    this.recorder.bound = this.limit > mostRungs(strands.lines) ? Infinity : this.limit;
  }

  /** Adds up to `left` rungs from slot `from` on, to tokens that are `swaps` swaps from home. */
  private visit(depth: number, move: number, from: number, left: number, swaps: number): Ending {
    const { recorder } = this;
    recorder.enter(depth, move);
    recorder.check();
    if (swaps === 0) {
      this.upperBound = Math.min(depth, NO_LIMIT - 1);
      if (depth <= this.cap) recorder.solution(depth);
      return Ending.Solved;
    }
    const rule = heuristics.ruleAgainst(from, left);
    if (rule) {
      recorder.prune(rule);
      return Ending.Failed;
    }
    if (recorder.stats.nodes > this.pauseAfter) return Ending.Paused;

    if (depth > 0) cycles.find(depth);
    const meetingsBefore = meetings.count;
    const leftBelow = left === NO_LIMIT ? left : left - 1;
    let ending = Ending.Failed;
    let detours = 0;
    let repeats = 0;
    // The slot last tried. Its two tokens count as having met once the scan is past the slot beside it.
    let passed = -1;
    for (
      let slot = from, deadline = heuristics.deadline;
      ending === Ending.Failed && slot < deadline && strands.has(slot);
      slot++
    ) {
      const swapsBelow = cycles.isSplitBy(slot, depth) ? swaps - 1 : swaps + 1;
      if (swapsBelow > leftBelow) {
        detours++;
        continue;
      }
      if (passed >= 0 && strands.after[passed] <= slot) {
        meetings.add(passed);
        passed = -1;
      }
      if (meetings.happenedBefore(slot)) {
        repeats++;
        continue;
      }

      strands.swap(slot);
      ending = this.visit(depth + 1, strands.move[slot], strands.after[slot], leftBelow, swapsBelow);
      strands.swap(slot);

      if (passed >= 0) meetings.add(passed);
      passed = slot;
      deadline = Math.min(deadline, heuristics.deadlineApart(slot));
    }
    meetings.rewind(meetingsBefore);
    if (detours > 0) recorder.skip("too-few-swaps", detours);
    if (repeats > 0) recorder.skip("met-before", repeats);
    if (detours + repeats > LONG_SCAN) recorder.watchClock();
    if (ending === Ending.Failed) heuristics.rememberFailure(from, left);
    return ending;
  }
}
