import type { Backend } from "./common/backend.js";
import type { Endpoint } from "./common/http/response.js";
import type { JudgeSetup } from "./common/judge/setup.js";
import { ladderBackend } from "./ladder/backend.js";
import { yutBackend } from "./yut/backend.js";

interface FullBackend extends Backend {
  loadLazyEndpoints(): Promise<{ judgeSetup: JudgeSetup; endpoints: readonly Endpoint[] }>;
}

/** Every puzzle, for the command and the scripts. A function imports its own backend alone. */
export const BACKENDS: readonly FullBackend[] = [
  { ...ladderBackend, loadLazyEndpoints: () => import("./ladder/lazy-endpoints.js") },
  { ...yutBackend, loadLazyEndpoints: () => import("./yut/lazy-endpoints.js") },
];
