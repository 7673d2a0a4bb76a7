import type { Config } from "@netlify/functions";
import type { YutRequest, YutResult, YutTypes } from "../../lib/yut/api.js";
import { createHandler } from "../common/http/handler.js";
import { solveOrReject } from "../common/solving.js";
import { yutBackend } from "./backend.js";

export type { ProblemError } from "../../lib/api.js";
export type { Problem } from "../../lib/problem.js";
export type { YutRequest, YutResult } from "../../lib/yut/api.js";
export type { CellId } from "../../lib/yut/board.js";
export type { Yut, YutMove, YutOptions } from "../../lib/yut/rules.js";

export type YutKind = Omit<YutTypes, "move">;

/** Gives what `/api/yut` would, or rejects with an Error whose `problem` is the problem document. */
export const solve = (request: YutRequest): Promise<YutResult> => solveOrReject(yutBackend, request);

export default createHandler(yutBackend, () => import("./lazy-endpoints.js"));

// Netlify's packer reads this without running it, and silently drops whatever is not a literal.
export const config = {
  path: ["/api/yut", "/api/yut/*"],
  rateLimit: { windowLimit: 3000, windowSize: 180, aggregateBy: ["ip", "domain"] },
} satisfies Config;
