import { LIMITS } from "../../../../lib/judge/languages.js";
import type { WorkerDefinition } from "../../../hosts/browser/runtimes.js";
import { type BrowserLanguage, interpretedBy } from "../../../hosts/browser/toolchain.js";

const WORKER: WorkerDefinition = {
  name: "python",
  entry: "judge/languages/python/browser/python.worker.ts",
  assets: [{ package: "pyodide", folder: ".", files: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"] }],
};

export const pythonInBrowser: BrowserLanguage = {
  grammar: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  toolchain: {
    workers: [WORKER],
    building: { en: "Starting Python", ko: "Python을 켜는 중" },
    isCPython: true,
    create: interpretedBy(WORKER, { tool: "pyodide", memoryMb: LIMITS.python.memoryMb }),
  },
};
