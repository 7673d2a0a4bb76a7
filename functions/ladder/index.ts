import type { Config } from "@netlify/functions";
import type { LadderRequest, LadderResult, LadderTypes } from "../../lib/ladder/api.js";
import { createHandler } from "../common/http/handler.js";
import { solveOrReject } from "../common/solving.js";
import { ladderBackend } from "./backend.js";

export type { ProblemError } from "../../lib/api.js";
export type { LadderRequest, LadderResult } from "../../lib/ladder/api.js";
export type { Ladder, LadderOptions, Rung } from "../../lib/ladder/rules.js";
export type { Problem } from "../../lib/problem.js";

export type LadderKind = Omit<LadderTypes, "move">;

/** Gives what `/api/ladder` would, or rejects with an Error whose `problem` is the problem document. */
export const solve = (request: LadderRequest): Promise<LadderResult> => solveOrReject(ladderBackend, request);

export default createHandler(ladderBackend, () => import("./lazy-endpoints.js"));

// Netlify's packer reads this without running it, and silently drops whatever is not a literal.
export const config = {
  path: ["/api/ladder", "/api/ladder/*"],
  rateLimit: { windowLimit: 3000, windowSize: 180, aggregateBy: ["ip", "domain"] },
} satisfies Config;
