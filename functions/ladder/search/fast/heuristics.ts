import type { LadderRule } from "../../../../lib/ladder/api.js";
import type { LadderRecorder } from "../common/task.js";
import { FullTable } from "./full-table.js";
import { Inversions, LineUp } from "./inversions.js";
import type { Meetings } from "./meetings.js";
import { Pairs } from "./pairs.js";
import { MAX_SLOTS, type Strands } from "./strands.js";
import { TranspositionTable } from "./transposition-table.js";
import { Travel } from "./travel.js";

/** The tables that can cut a node, from the quickest to build to the slowest. */
const NONE = 0;
const TRAVEL = 1;
const PAIRS = 2;
const FULL_TABLE = 3;

/** In nodes: about what building each table costs in a process that has only just started. */
const TRAVEL_AFTER = 40;
const PAIRS_AFTER = 1500;

/** Lower bounds on the rungs still needed. Most boards are solved sooner than a table could be built, so each waits. */
export class Heuristics {
  /** Set by `ruleAgainst`: the next rung has to come before this slot. */
  deadline = 0;
  /** The next table is built once the search has visited this many nodes. */
  threshold = TRAVEL_AFTER;
  readonly travel: Travel;

  private level = NONE;
  private readonly lineUp: LineUp;
  private readonly fullTable: FullTable;
  private readonly inversions: Inversions;
  private readonly pairs: Pairs;
  private readonly failures: TranspositionTable;

  constructor(
    private readonly strands: Strands,
    meetings: Meetings,
  ) {
    this.travel = new Travel(strands);
    this.lineUp = new LineUp(strands);
    this.fullTable = new FullTable(strands, this.lineUp);
    this.inversions = new Inversions(strands, this.lineUp);
    this.pairs = new Pairs(strands, meetings);
    this.failures = new TranspositionTable(strands);
  }

  clear(): void {
    this.level = NONE;
    this.threshold = TRAVEL_AFTER;
  }

  /** Builds the next table, and gives the fewest rungs that it allows the whole board. */
  strengthen(recorder: LadderRecorder): number {
    if (++this.level === TRAVEL) {
      this.threshold = PAIRS_AFTER;
      this.strands.listAll();
      this.travel.build(recorder);
      return this.travel.needs(0);
    }
    if (this.level === FULL_TABLE) {
      this.threshold = Infinity;
      this.fullTable.build(recorder);
      return this.fullTable.needs(0);
    }
    this.threshold += this.fullTable.threshold();
    this.failures.clear();
    this.lineUp.build();
    this.inversions.build();
    this.pairs.build(recorder);
    return Math.max(this.inversions.needs(0), this.pairs.needs(0));
  }

  /** The rule by which `left` rungs from slot `from` on cannot bring the tokens home, if any says so. */
  ruleAgainst(from: number, left: number): LadderRule | undefined {
    this.deadline = MAX_SLOTS;
    if (this.level < TRAVEL) return undefined;
    if (this.travel.needs(from) > left) return "too-far";
    if (this.level < PAIRS) return undefined;
    if (this.inversions.needs(from) > left) return "wrong-order";
    if (this.pairs.needs(from) > left) return "stuck-pairs";
    const failsFrom = this.failures.failsFrom(left);
    if (failsFrom <= from) return "failed-before";
    this.deadline = Math.min(failsFrom, this.pairs.deadline);
    if (this.level < FULL_TABLE) return undefined;
    if (this.fullTable.needs(from) > left) return "full-table";
    this.deadline = Math.min(this.deadline, this.fullTable.deadline(from, left));
    return undefined;
  }

  /** The slot before which the next rung has to come, now that the two tokens at `slot` will never swap. */
  deadlineApart(slot: number): number {
    // A rung beside the slot takes it away, so the two have not passed it by, and may still swap later.
    return this.level < PAIRS ? MAX_SLOTS : Math.max(this.pairs.deadlineApart(slot), this.strands.after[slot]);
  }

  rememberFailure(from: number, left: number): void {
    if (this.level >= PAIRS) this.failures.remember(from, left);
  }
}
