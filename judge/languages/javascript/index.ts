import type { Location } from "../../../lib/judge/protocol.js";
import { countingWithFinally, functionBodies } from "../../common/calls.js";
import type { LanguageDefinition } from "../../common/language.js";
import { asCompileErrors, crashAt } from "../../common/locations.js";
import type { Shim } from "../../common/shims.js";
import { blanking, insertion, matches, QUOTED, SLASH_COMMENT, spliced } from "../../common/source.js";
import { stringIn, type Tokens } from "../../common/tokens.js";
import { MESSAGES } from "./messages.js";

const TEMPLATE = /`(?:\\[\s\S]|[^`\\])*`/;
const REGULAR_EXPRESSION = /(?<=[(,=] ?)\/(?:\\.|[^/\\\n])+\//;

/** Where it may read a file. These change nothing: both hosts redirect the file as the program runs. */
function shims(tokens: Tokens): Shim[] {
  const isStdin = (at: number): boolean =>
    tokens.is(at + 1, "(") && (tokens.is(at + 2, "0") || stringIn([tokens.at(at + 2)]) === "/dev/stdin");
  const reads = tokens.find("readFileSync", "readFile", "createReadStream").filter((at) => !isStdin(at));
  // A name that is only imported is the place to point at only if it is called by another name.
  const calls = reads.filter((at) => tokens.is(at + 1, "("));
  return (calls.length > 0 ? calls : reads).map((at) => ({
    ...insertion(tokens.at(at).start, ""),
    need: "input",
    note: "fixed-input-file",
  }));
}

const stackTrace = (stderr: string): Location[] => crashAt(matches(stderr, /\bmain\.[cm]?js:(\d+)/g).at(0), stderr);

export const javascript: LanguageDefinition = {
  id: "javascript",
  fileName: "main.js",
  extensions: ["js", "cjs", "mjs"],
  interpreters: ["node", "nodejs", "deno", "bun"],
  recognises: (code) => /\brequire\s*\(\s*["'`]|\bconsole\.log\s*\(|\bprocess\.std(in|out)\b/.test(code),
  grammar: "javascript",
  tracing: async () => (await import("./tracing.js")).tracing,
  codeOf: blanking(SLASH_COMMENT, QUOTED, TEMPLATE, REGULAR_EXPRESSION),
  shims,
  withCallCounting: (source, code) =>
    spliced(source, countingWithFinally(code, functionBodies(code, { hasReturnTypes: false }), "gajichigiCalls")),
  messages: MESSAGES,
  experiments: async () => (await import("./experiments.js")).EXPERIMENTS,
  compileErrors: (log) => asCompileErrors(stackTrace(log)),
  stackTrace,
};
