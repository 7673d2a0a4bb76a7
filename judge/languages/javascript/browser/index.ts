import { LIMITS } from "../../../../lib/judge/languages.js";
import type { WorkerDefinition } from "../../../hosts/browser/runtimes.js";
import { type BrowserLanguage, interpretedBy } from "../../../hosts/browser/toolchain.js";

const WORKER: WorkerDefinition = {
  name: "javascript",
  entry: "judge/languages/javascript/browser/javascript.worker.ts",
};

export const javascriptInBrowser: BrowserLanguage = {
  grammar: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  toolchain: {
    workers: [WORKER],
    building: { en: "Starting", ko: "준비 중" },
    create: interpretedBy(WORKER, { tool: "browser", memoryMb: LIMITS.javascript.memoryMb }),
  },
};
