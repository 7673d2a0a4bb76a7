import type { Estimate } from "../../../lib/api.js";
import { sum } from "../../../lib/numbers.js";
import { DESTINATION, FINISH, START } from "../../../lib/yut/board.js";
import { LIMITS } from "../../../lib/yut/rules.js";
import { estimateOf } from "../../common/estimate.js";
import { ALL_FINISHED, afterMove, cellAt, type Packed, packedStart, sorted } from "./common/packed.js";
import { keyOf, PositionTable } from "./common/position-table.js";
import type { Task } from "./common/task.js";

const POSITIONS_PER_CLOCK_READING = 256;

const PLAYING = ["backtracking", "symmetry"] as const;

/**
 * The nodes of one depth, grouped by where the pieces stand: nodes of one group have equal subtrees. A number counts
 * them exactly up to 2⁵³, and past that an estimate is only "about".
 */
class Level {
  readonly positions: Packed[] = [];
  readonly backtracking: number[] = [];
  readonly symmetry: number[] = [];
  private readonly indexes = new PositionTable();

  add(position: Packed, backtracking: number, symmetry: number): void {
    const key = keyOf(0, position);
    const index = this.indexes.get(key);
    if (index >= 0) {
      this.backtracking[index] += backtracking;
      this.symmetry[index] += symmetry;
      return;
    }
    this.indexes.set(key, this.positions.length);
    this.positions.push(sorted(position));
    this.backtracking.push(backtracking);
    this.symmetry.push(symmetry);
  }
}

/** The work of the exhaustive strategies, counted without running them. */
export function estimate(task: Task, timeLimitMs: number): Record<string, Estimate> {
  const deadline = performance.now() + timeLimitMs;
  const nodesByDepth = { backtracking: [] as bigint[], symmetry: [] as bigint[] };
  const checks = { backtracking: 0, symmetry: 0 };

  let level: Level | undefined = new Level();
  level.add(packedStart(task.pieces), 1, 1);
  for (let turn = 0; level && level.positions.length > 0; turn++) {
    const lastTurn = turn === task.rolls.length;
    const finished = level.positions.indexOf(ALL_FINISHED);
    for (const strategy of PLAYING) {
      const nodes = sum(level[strategy]);
      nodesByDepth[strategy].push(BigInt(nodes));
      checks[strategy] += lastTurn ? nodes : (level[strategy][finished] ?? 0);
    }
    if (lastTurn) break;
    level = levelAfter(level, task.rolls[turn], deadline);
  }

  const estimates: Record<string, Estimate> = { enumerate: enumerateEstimate(task) };
  for (const strategy of PLAYING) {
    estimates[strategy] = level
      ? estimateOf(nodesByDepth[strategy], "exact", BigInt(checks[strategy]))
      : estimateOf(nodesByDepth[strategy], "at-least");
  }
  return estimates;
}

/** `enumerate` lists every assignment, whatever the rolls are. */
export function enumerateEstimate({ rolls, pieces }: Task): Estimate {
  const nodesByDepth = Array.from({ length: rolls.length + 1 }, (_, depth) => BigInt(pieces) ** BigInt(depth));
  return estimateOf(nodesByDepth, "exact", nodesByDepth[rolls.length]);
}

/** Gives nothing when the time runs out. */
function levelAfter({ positions, backtracking, symmetry }: Level, roll: number, deadline: number): Level | undefined {
  const next = new Level();
  for (let index = 0; index < positions.length; index++) {
    if (index % POSITIONS_PER_CLOCK_READING === 0 && performance.now() >= deadline) return undefined;
    const position = positions[index];
    for (let piece = 0; piece < LIMITS.pieces; piece++) {
      const from = cellAt(position, piece);
      const to = DESTINATION[roll][from];
      if (from === FINISH || blocks(position, to)) continue;
      // The cells are in rising order, so the first piece at the start is piece 0.
      const symmetryTriesIt = from !== START || piece === 0;
      next.add(afterMove(position, piece, to), backtracking[index], symmetryTriesIt ? symmetry[index] : 0);
    }
  }
  return next;
}

function blocks(position: Packed, to: number): boolean {
  for (let piece = 0; piece < LIMITS.pieces; piece++) if (cellAt(position, piece) === to) return to !== FINISH;
  return false;
}
