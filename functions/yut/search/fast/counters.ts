import type { Outcome } from "../../../../lib/api.js";
import type { YutRule } from "../../../../lib/yut/api.js";
import { LIMITS } from "../../../../lib/yut/rules.js";
import { NODES_PER_CLOCK_READING } from "../../../common/recorder.js";
import type { YutRecorder } from "../common/task.js";
import { countOf, type Move } from "./move.js";

/**
 * The recorder's bookkeeping in plain counters, handed over once at the end. A ten-roll game takes a few microseconds,
 * of which the recorder's general counting would take a large part.
 */
export class Counters {
  /** The best total so far. */
  best = -1;
  /** Moves saved by `blocked-cell`. */
  blocked = 0;
  /** Moves saved by `start-symmetry`. */
  waiting = 0;
  private hopeless = 0;
  private repeats = 0;
  private checks = 0;
  private bestDepth = 0;
  private nodes = 0;
  private nextPause = 0;
  /** Whether the node entered last is in the trace. */
  private tracing = false;

  private recorder!: YutRecorder;
  private readonly nodesByDepth = new Int32Array(LIMITS.rolls + 1);
  private readonly path = new Uint8Array(LIMITS.rolls + 1);
  private readonly bestPath = new Uint8Array(LIMITS.rolls + 1);

  start(recorder: YutRecorder): void {
    this.recorder = recorder;
    this.best = -1;
    this.blocked = this.waiting = this.hopeless = this.repeats = this.checks = this.nodes = this.nextPause = 0;
  }

  /** Counts a node, which a move of the piece `moved` (counted from 1) reached. */
  enter(depth: number, moved: number): void {
    if (this.nodes >= this.nextPause) this.pause(depth, moved);
    this.nodes++;
    this.nodesByDepth[depth]++;
    this.path[depth] = moved;
  }

  /** The node just entered ends a game. */
  solution(depth: number, score: number): void {
    this.checks++;
    if (this.tracing) this.conclude(depth, "solution");
    if (score <= this.best) return;
    this.best = score;
    this.bestDepth = depth;
    for (let turn = 1; turn <= depth; turn++) this.bestPath[turn] = this.path[turn];
  }

  /** The node at `depth` has made its last move. `best-case` cuts `move` and those after it, if any is left. */
  cutHopeless(depth: number, move: Move): void {
    this.hopeless += countOf(move);
    if (this.tracing) this.conclude(depth, "pruned", "best-case");
  }

  /** The node just entered is cut by `searched-before`. */
  cutRepeat(depth: number): void {
    this.repeats++;
    if (this.tracing) this.conclude(depth, "pruned", "searched-before");
  }

  /** Must follow every search, stopped or not: it also clears `nodesByDepth` for the next one. */
  flush(): void {
    const { recorder } = this;
    const { stats } = recorder;
    stats.nodes = this.nodes;
    stats.checks = this.checks;
    for (let depth = 0; depth < this.nodesByDepth.length && this.nodesByDepth[depth] > 0; depth++) {
      stats.nodesByDepth.push(this.nodesByDepth[depth]);
      this.nodesByDepth[depth] = 0;
    }
    if (this.waiting > 0) stats.pruned["start-symmetry"] = this.waiting;
    if (this.hopeless > 0) stats.pruned["best-case"] = this.hopeless;
    if (this.blocked > 0) stats.pruned["blocked-cell"] = this.blocked;
    if (this.repeats > 0) stats.pruned["searched-before"] = this.repeats;
    if (this.best < 0) return;
    recorder.best = this.best;
    recorder.bestMoves = new Array<number>(this.bestDepth);
    for (let turn = 0; turn < this.bestDepth; turn++) recorder.bestMoves[turn] = this.bestPath[turn + 1];
  }

  /** Limits and tracing share this one slow path, so that a trace that is off costs nothing. */
  private pause(depth: number, move: number): void {
    const { recorder, nodes } = this;
    const { maxNodes, trace } = recorder.limits;
    if (nodes >= maxNodes) {
      // The recorder stops the search, by refusing a node too many.
      recorder.stats.nodes = nodes;
      recorder.enter(depth, move);
    }
    if (nodes > 0) recorder.watchClock();
    this.tracing = nodes < trace;
    if (this.tracing) recorder.visits.push({ depth, move, outcome: "expanded" });
    this.nextPause = Math.min(maxNodes, nodes + (this.tracing ? 1 : NODES_PER_CLOCK_READING)) | 0;
  }

  /** Labels the node at `depth`, unless it has had a child since. */
  private conclude(depth: number, outcome: Outcome, rule?: YutRule): void {
    const last = this.recorder.visits[this.nodes - 1];
    if (last.depth !== depth) return;
    last.outcome = outcome;
    if (rule) last.rule = rule;
  }
}
