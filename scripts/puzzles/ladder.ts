import * as z from "zod/mini";
import type { Deadline } from "../../functions/common/diagnosis/deadline.js";
import { solveRequest } from "../../functions/common/solving.js";
import { ladderBackend } from "../../functions/ladder/backend.js";
import { endpoints } from "../../functions/ladder/lazy-endpoints.js";
import { ladderMistakes } from "../../functions/ladder/mistakes/index.js";
import type { LadderReport } from "../../lib/ladder/api.js";
import { JUDGE, type Ladder, randomLadder } from "../../lib/ladder/rules.js";
import { shuffled, upTo } from "../../lib/numbers.js";
import { MUST_CATCH, type Subject, type Target, type Workload } from "./subject.js";

/** From a board with no rungs to one about as full as it can be. */
function boards(
  lines: number,
  rows: number,
  asked: "up to 3 rungs" | "true minimum" | "random target",
  sparse = false,
): Workload {
  return {
    name: `${lines} × ${rows}, ${asked}${sparse ? ", sparse" : ""}`,
    make: (random) => ({
      ...randomLadder(random, lines, rows, random(0, Math.floor((lines * rows) / (sparse ? 10 : 3)))),
      maxAdded: asked === "up to 3 rungs" ? 3 : "any",
      ...(asked === "random target" && { target: shuffled(upTo(lines), random) }),
    }),
  };
}

/** The baseline cannot prove a board impossible, so it is given only boards that have an answer. */
const solvableBoards: Workload = {
  name: "10 × 30, true minimum",
  make(random) {
    for (;;) {
      const request = { ...randomLadder(random, 10, 30, random(15, 70)), maxAdded: "any" };
      if (solveRequest(ladderBackend, request).answer !== -1) return request;
    }
  },
};

/** Each is wrong on a full board alone, and there only if the answer needs that first or last row or column. */
const EDGES_OF_A_FULL_BOARD = (["rows", "columns"] as const).flatMap((loop) =>
  (["but-first", "but-last"] as const).map((span): Target => {
    const [wrong, right] = [ladderMistakes.model({ [loop]: span }), ladderMistakes.model({})];
    const print = (ladder: Ladder, deadline: Deadline): number =>
      (ladder.lines === JUDGE.lines && ladder.rows === JUDGE.rows ? wrong : right).print(ladder, deadline);
    return { name: `${loop} ${span} of a full board`, model: { print }, weight: MUST_CATCH };
  }),
);

const RUNG = z.tuple([z.int(), z.int()]);

export const ladderSubject: Subject = {
  backend: ladderBackend,
  lazyEndpoints: endpoints,
  mistakeSet: ladderMistakes,
  schemas: {
    move: RUNG,
    solution: {
      added: z.array(RUNG),
      reason: z.optional(z.enum(["impossible", "over-cap"])) satisfies z.ZodMiniType<LadderReport["reason"]>,
    },
  },
  effort: { steps: 3000, largest: 140 },
  targets: EDGES_OF_A_FULL_BOARD,
  workloads: {
    comparisons: [
      { ...boards(10, 30, "up to 3 rungs"), inputs: 20_000, baselineArgument: 3, baselinePasses: 5 },
      { ...solvableBoards, inputs: 600, baselineArgument: 40, baselinePasses: 1 },
    ],
    sideBySide: [boards(10, 30, "up to 3 rungs"), boards(6, 10, "true minimum")],
    growth: [
      boards(6, 10, "true minimum"),
      boards(8, 20, "true minimum"),
      boards(10, 30, "true minimum"),
      boards(12, 50, "true minimum"),
      boards(15, 80, "true minimum"),
      boards(20, 150, "true minimum"),
      boards(8, 20, "random target"),
      boards(10, 30, "random target"),
      boards(12, 50, "random target"),
    ],
    reach: [boards(10, 30, "true minimum"), boards(10, 30, "random target"), boards(10, 30, "random target", true)],
    largest: {
      name: "20 × 150, random target",
      make: (random) => ({
        ...randomLadder(random, 20, 150, 500),
        maxAdded: "any",
        target: shuffled(upTo(20), random),
      }),
    },
  },
};
