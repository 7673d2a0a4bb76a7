import type { Bounds, Outcome, Report, Stats, TraceNode } from "../../lib/api.js";

export interface Limits {
  timeLimitMs: number;
  maxNodes: number;
  /** How many of the first nodes to keep. */
  trace: number;
}

/** A traced node. Its move is still the number that the strategy gave to `enter`. */
export interface Visit<Rule extends string> {
  depth: number;
  move: number;
  outcome: Outcome;
  rule?: Rule;
}

/** Reading the clock at every node would make a search several times slower. */
export const NODES_PER_CLOCK_READING = 256;

/**
 * The smallest searches end before this many nodes, and save a reading. It must stay low: V8 compiles only the paths
 * that have run, and would throw a compiled search away at the first pause that it met.
 */
const FIRST_PAUSE = 4;

/** Thrown through a strategy when a limit runs out, so that no strategy has to test for one. */
const STOP = Symbol("stop");

/** Deeper than any puzzle goes. */
const MAX_DEPTH = 2048;
// Most searches take microseconds, of which growing lists would be a good part. Searches never overlap, so they share these.
const path = new Int32Array(MAX_DEPTH);
const nodesAt = new Float64Array(MAX_DEPTH);

/** Does a strategy's counting, limits and tracing, and keeps its best solution. */
export class Recorder<Rule extends string> {
  /** The value of the best solution so far; infinitely bad while there is none. */
  best: number;
  bestMoves: number[] | undefined = undefined;
  /** What the strategy has proved that no solution can beat. */
  bound: number | undefined = undefined;
  stopped: "time" | "nodes" | undefined = undefined;
  onImprovement: ((improvement: { value: number; moves: number[] }) => void) | undefined = undefined;
  readonly stats: Stats<Rule> = { nodes: 0, checks: 0, nodesByDepth: [], pruned: {}, elapsedMs: 0 };
  readonly visits: Visit<Rule>[] = [];

  private depth = 0;
  private deadline = Infinity;
  /** The count of nodes at which `pause` is next called. */
  private nextPause: number;

  constructor(
    private readonly goal: "least" | "most",
    readonly limits: Limits,
  ) {
    this.best = goal === "least" ? Infinity : -Infinity;
    this.nextPause = limits.trace > 0 ? 0 : Math.min(limits.maxNodes, FIRST_PAUSE) | 0;
  }

  /** Times `search`, until it ends or a limit stops it. */
  run(search: () => void): this {
    const start = performance.now();
    this.deadline = start + this.limits.timeLimitMs;
    try {
      search();
    } catch (thrown) {
      if (thrown !== STOP) throw thrown;
    } finally {
      this.stats.elapsedMs = performance.now() - start;
      for (let depth = 0; nodesAt[depth] > 0; nodesAt[depth++] = 0) this.stats.nodesByDepth.push(nodesAt[depth]);
    }
    return this;
  }

  /** Counts a node, which `move` reached. A root has no move. */
  enter(depth: number, move = 0): void {
    const { stats } = this;
    if (stats.nodes >= this.nextPause) this.pause(depth, move);
    stats.nodes++;
    nodesAt[depth]++;
    path[depth] = move;
    this.depth = depth;
  }

  check(): void {
    this.stats.checks++;
  }

  /** The node just entered is cut by `rule`. */
  prune(rule: Rule): void {
    this.skip(rule);
    if (this.stats.nodes <= this.limits.trace) this.conclude({ outcome: "pruned", rule });
  }

  /** `rule` saved a call altogether, so there is no node to show for it. */
  skip(rule: Rule, times = 1): void {
    this.stats.pruned[rule] = this.fired(rule) + times;
  }

  fired(rule: Rule): number {
    return this.stats.pruned[rule] ?? 0;
  }

  /** The node just entered is a solution worth `value`. */
  solution(value: number): void {
    if (this.stats.nodes <= this.limits.trace) this.conclude({ outcome: "solution" });
    if (this.goal === "least" ? value >= this.best : value <= this.best) return;
    const moves = new Array<number>(this.depth);
    for (let depth = 1; depth <= this.depth; depth++) moves[depth - 1] = path[depth];
    this.offer(value, moves);
  }

  /** A solution that beats the best so far, whether or not it is a node of the search. */
  offer(value: number, moves: number[]): void {
    this.best = value;
    this.bestMoves = moves;
    this.onImprovement?.({ value, moves });
  }

  /** For long work between nodes, such as building a table. */
  watchClock(): void {
    if (performance.now() >= this.deadline) this.stop("time");
  }

  /** Limits and tracing share this one slow path, so that a trace that is off costs nothing. */
  private pause(depth: number, move: number): void {
    const { nodes } = this.stats;
    if (nodes >= this.limits.maxNodes) this.stop("nodes");
    // The root is always visited, so that no trace is empty.
    if (nodes > 0 && performance.now() >= this.deadline) this.stop("time");
    const tracing = nodes < this.limits.trace;
    if (tracing) this.visits.push({ depth, move, outcome: "expanded" });
    this.nextPause = Math.min(this.limits.maxNodes, nodes + (tracing ? 1 : NODES_PER_CLOCK_READING));
  }

  private conclude(ending: Pick<Visit<Rule>, "outcome" | "rule">): void {
    Object.assign(this.visits[this.visits.length - 1], ending);
  }

  private stop(limit: "time" | "nodes"): never {
    this.stopped = limit;
    throw STOP;
  }
}

/** How one puzzle reads a recorder. */
export interface Interpretation<Move> {
  answer: number;
  bounds(): Bounds;
  /** The last move of `path`, as the API shows moves. */
  lastMove(path: readonly number[]): Move;
}

export function reportOf<Move>(recorder: Recorder<string>, meaning: Interpretation<Move>): Report<Move> {
  const { stopped, stats, visits, limits } = recorder;
  const report: Report<Move> = stopped
    ? { status: "stopped", answer: null, stoppedBy: stopped, bounds: meaning.bounds(), stats }
    : { status: "solved", answer: meaning.answer, stats };
  if (limits.trace > 0) report.trace = traceOf(visits, meaning);
  return report;
}

function traceOf<Move>(visits: readonly Visit<string>[], meaning: Interpretation<Move>): TraceNode<Move>[] {
  const path: number[] = [];
  return visits.map(({ depth, move, outcome, rule }) => {
    const node: TraceNode<Move> = { depth, outcome };
    path.length = depth;
    if (depth > 0) {
      path[depth - 1] = move;
      node.move = meaning.lastMove(path);
    }
    if (rule) node.rule = rule;
    return node;
  });
}
