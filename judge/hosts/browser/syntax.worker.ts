// Reads a source into its syntax tree. It runs none of the program.
import { Language, Parser } from "web-tree-sitter";
import { type Grammar, plainTree } from "../../common/syntax.js";
import { serve } from "./inside-worker.js";
import type { ParseJob } from "./syntax.js";

const bytesOf = async (name: string): Promise<ArrayBuffer> => (await fetch(`${name}.wasm`)).arrayBuffer();

let isStarted = false;
const parsers: Partial<Record<Grammar, Parser>> = {};

serve(async ({ source, grammar }: ParseJob) => {
  if (!isStarted) await Parser.init({ wasmBinary: await bytesOf("web-tree-sitter") });
  isStarted = true;
  parsers[grammar] ??= new Parser().setLanguage(
    await Language.load(new Uint8Array(await bytesOf(`tree-sitter-${grammar}`))),
  );
  return plainTree(parsers[grammar], source);
});
