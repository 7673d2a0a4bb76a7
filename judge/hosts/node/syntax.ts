// The command's parser. The build packs the WebAssembly into the script, which is handed out as one file.
import { gunzipSync } from "node:zlib";
import cpp from "tree-sitter-cpp/tree-sitter-cpp.wasm";
import java from "tree-sitter-java/tree-sitter-java.wasm";
import javascript from "tree-sitter-javascript/tree-sitter-javascript.wasm";
import python from "tree-sitter-python/tree-sitter-python.wasm";
import { Language, Parser } from "web-tree-sitter";
import treeSitter from "web-tree-sitter/web-tree-sitter.wasm";
import { type Grammar, type Parse, plainTree } from "../../common/syntax.js";

const PACKED: Record<Grammar, string> = { cpp, java, javascript, python };

const unpacked = (text: string): Buffer => gunzipSync(Buffer.from(text, "base64"));

let started: Promise<void> | undefined;
const parsers: Partial<Record<Grammar, Parser>> = {};

export const parse: Parse = async (source, grammar) => {
  started ??= Parser.init({ wasmBinary: unpacked(treeSitter) });
  await started;
  parsers[grammar] ??= new Parser().setLanguage(await Language.load(unpacked(PACKED[grammar])));
  return plainTree(parsers[grammar], source);
};
