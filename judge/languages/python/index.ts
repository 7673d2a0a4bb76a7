import type { Location } from "../../../lib/judge/protocol.js";
import type { LanguageDefinition } from "../../common/language.js";
import { asCompileErrors, crashAt } from "../../common/locations.js";
import type { Shim } from "../../common/shims.js";
import { blanking, callsOf, matches, QUOTED } from "../../common/source.js";
import { MESSAGES } from "./messages.js";

const COMMENT = /#.*/;
const TRIPLE_QUOTED = /"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}/;

/** Only output that is sent to a file needs a shim. prelude.py redirects the files that are read. */
const shims = (_source: string, code: string): Shim[] =>
  callsOf(code, /(?<=\bsys\.stdout\s*=\s*)open\s*\(/g)
    .filter(({ open, close }) => /^\(\s*\w?"/.test(code.slice(open, close)))
    .map(({ start, close }) => ({ start, end: close + 1, text: "sys.stdout", note: "fixed-output-file" }));

/** Python prints the innermost call last. */
const stackTrace = (stderr: string): Location[] =>
  crashAt(matches(stderr, /^\s*File "main\.py", line (\d+)/gm).at(-1), stderr);

export const python: LanguageDefinition = {
  id: "python",
  fileName: "main.py",
  extensions: ["py"],
  interpreters: ["py", "py[0-9]*", "python*", "pypy*"],
  recognises: (text) => /^\s*(def\s+\w+\s*\(|import\s+\w+|from\s+\w+\s+import\b)|\b(print|input)\s*\(/m.test(text),
  codeOf: blanking(COMMENT, TRIPLE_QUOTED, QUOTED),
  shims,
  // prelude.py adds the counters to the syntax tree instead.
  withCallCounting: (source) => source,
  messages: MESSAGES,
  compileErrors: (log) => asCompileErrors(stackTrace(log)),
  stackTrace,
};
