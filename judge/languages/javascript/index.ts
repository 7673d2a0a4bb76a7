import type { Location } from "../../../lib/judge/protocol.js";
import { countingWithFinally, functionBodies } from "../../common/calls.js";
import type { LanguageDefinition } from "../../common/language.js";
import { asCompileErrors, crashAt } from "../../common/locations.js";
import { blanking, matches, QUOTED, SLASH_COMMENT, spliced } from "../../common/source.js";
import { MESSAGES } from "./messages.js";

const TEMPLATE = /`(?:\\[\s\S]|[^`\\])*`/;
const REGULAR_EXPRESSION = /(?<=[(,=] ?)\/(?:\\.|[^/\\\n])+\//;

const stackTrace = (stderr: string): Location[] => crashAt(matches(stderr, /\bmain\.[cm]?js:(\d+)/g).at(0), stderr);

export const javascript: LanguageDefinition = {
  id: "javascript",
  fileName: "main.js",
  extensions: ["js", "cjs", "mjs"],
  interpreters: ["node", "nodejs", "deno", "bun"],
  recognises: (text) => /\brequire\s*\(\s*["'`]|\bconsole\.log\s*\(|\bprocess\.std(in|out)\b/.test(text),
  codeOf: blanking(SLASH_COMMENT, QUOTED, TEMPLATE, REGULAR_EXPRESSION),
  // Both hosts redirect the files that it reads as it runs.
  shims: () => [],
  withCallCounting: (source, code) =>
    spliced(source, countingWithFinally(code, functionBodies(code, { hasReturnTypes: false }), "gajichigiCalls")),
  messages: MESSAGES,
  compileErrors: (log) => asCompileErrors(stackTrace(log)),
  stackTrace,
};
