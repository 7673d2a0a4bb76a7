import type { Location } from "../../../lib/judge/protocol.js";
import type { LanguageDefinition } from "../../common/language.js";
import { asCompileErrors, crashAt } from "../../common/locations.js";
import { blanking, matches, QUOTED, TRIPLE_QUOTED } from "../../common/source.js";
import { MESSAGES } from "./messages.js";
import { shimsOf } from "./shims.js";

const COMMENT = /#.*/;

/** Python prints the innermost call last. */
const stackTrace = (stderr: string): Location[] =>
  crashAt(matches(stderr, /^\s*File "main\.py", line (\d+)/gm).at(-1), stderr);

export const python: LanguageDefinition = {
  id: "python",
  fileName: "main.py",
  extensions: ["py"],
  interpreters: ["py", "py[0-9]*", "python*", "pypy*"],
  recognises: (code) => /^\s*(def\s+\w+\s*\(|import\s+\w+|from\s+\w+\s+import\b)|\b(print|input)\s*\(/m.test(code),
  grammar: "python",
  tracing: async () => (await import("./tracing.js")).tracing,
  codeOf: blanking(COMMENT, TRIPLE_QUOTED, QUOTED),
  shims: shimsOf,
  // prelude.py adds the counters to the syntax tree instead.
  withCallCounting: (source) => source,
  messages: MESSAGES,
  experiments: async () => (await import("./experiments.js")).EXPERIMENTS,
  compileErrors: (log) => asCompileErrors(stackTrace(log)),
  stackTrace,
};
