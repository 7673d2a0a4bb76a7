// The page's parser. It is a worker, because the page's Content-Security-Policy allows no WebAssembly.
import { GRAMMARS, type Grammar, type Parse, type PlainNode } from "../../common/syntax.js";
import type { WorkerDefinition } from "./runtimes.js";
import type { Workers } from "./workers.js";

export interface ParseJob {
  source: string;
  grammar: Grammar;
}

export const SYNTAX_WORKER: WorkerDefinition = {
  name: "syntax",
  entry: "judge/hosts/browser/syntax.worker.ts",
  assets: ["web-tree-sitter", ...GRAMMARS.map((grammar) => `tree-sitter-${grammar}`)].map((name) => ({
    package: name,
    folder: ".",
    files: [`${name}.wasm`],
  })),
};

export const parserIn =
  (workers: Workers): Parse =>
  async (source, grammar) => {
    await workers.download(SYNTAX_WORKER);
    return workers.call<PlainNode>(SYNTAX_WORKER, { source, grammar } satisfies ParseJob);
  };
