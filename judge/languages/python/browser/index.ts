import { LIMITS } from "../../../../lib/judge/languages.js";
import type { Caveat } from "../../../common/program.js";
import type { WorkerDefinition } from "../../../hosts/browser/runtimes.js";
import { type BrowserLanguage, interpretedBy } from "../../../hosts/browser/toolchain.js";

const WORKER: WorkerDefinition = {
  name: "python",
  entry: "judge/languages/python/browser/python.worker.ts",
  assets: { package: "pyodide", folder: ".", files: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"] },
};

const NO_PYPY: Caveat = {
  verdict: "time-limit",
  code: "no-pypy",
  detail: {
    en: "This ran on CPython. Most people who passed chose PyPy, which is several times quicker. The command uses it if it is installed.",
    ko: "CPython으로 실행했습니다. 이 문제는 몇 배 빠른 PyPy로 내는 경우가 많습니다. PyPy를 설치하고 명령으로 채점하면 그쪽을 씁니다.",
  },
};

export const pythonInBrowser: BrowserLanguage = {
  grammar: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  toolchain: {
    workers: [WORKER],
    building: { en: "Starting Python", ko: "Python을 켜는 중" },
    caveats: [NO_PYPY],
    create: interpretedBy(WORKER, { tool: "pyodide", memoryMb: LIMITS.python.memoryMb }),
  },
};
