import * as z from "zod/mini";
import { yutBackend } from "../../functions/yut/backend.js";
import { endpoints } from "../../functions/yut/lazy-endpoints.js";
import { yutMistakes } from "../../functions/yut/mistakes/index.js";
import { NUMBERED_CELLS } from "../../functions/yut/mistakes/program.js";
import { upTo } from "../../lib/numbers.js";
import { CELL_IDS, POINTS } from "../../lib/yut/board.js";
import { randomYut, type YutMove } from "../../lib/yut/rules.js";
import { MUST_CATCH, type Subject, type Target, type Workload } from "./subject.js";

const games = (length: number): Workload => ({ name: `${length} rolls`, make: (random) => randomYut(random, length) });

const lowRolls: Workload = {
  name: "100 rolls of 1 or 2",
  make: (random) => ({ rolls: upTo(100).map(() => random(1, 2)) }),
};

/**
 * Each is off by a point on one cell. A point more shows where some best game ends a move there, and a point less only
 * where every best game does. Inputs that catch both catch any wrong number on the board.
 */
const EVERY_CELL = NUMBERED_CELLS.flatMap((cell) =>
  [POINTS[cell] + 1, POINTS[cell] - 1].map(
    (points): Target => ({
      name: `${points} points on ${CELL_IDS[cell]}`,
      model: yutMistakes.model({ points: { [cell]: points } }),
      weight: MUST_CATCH,
    }),
  ),
);

const CELL = z.enum(CELL_IDS);
const MOVE = z.object({
  roll: z.int(),
  piece: z.int(),
  from: CELL,
  to: CELL,
  points: z.int(),
}) satisfies z.ZodMiniType<YutMove>;

export const yutSubject: Subject = {
  backend: yutBackend,
  lazyEndpoints: endpoints,
  mistakeSet: yutMistakes,
  schemas: { move: MOVE, solution: { moves: z.array(MOVE) } },
  effort: { steps: 600, largest: 250 },
  targets: EVERY_CELL,
  workloads: {
    comparisons: [
      { ...games(10), inputs: 20_000, baselineArgument: 10, baselinePasses: 5 },
      { ...games(24), inputs: 20, baselineArgument: 24, baselinePasses: 1 },
    ],
    sideBySide: [games(10), games(14)],
    growth: [...[10, 14, 18, 24, 30, 50, 100].map(games), lowRolls],
    reach: [games(30), games(100), lowRolls],
    largest: lowRolls,
  },
};
