// Compiles Java to JavaScript, exactly or not at all: syntax/ reads the source, check/ resolves its names and types with
// the help of types/, and generate/ writes the code. `load`, in ../library/run.ts, runs it.
import type { Parser } from "web-tree-sitter";
import type { Prose } from "../../../../lib/prose.js";
import { Declined } from "../library/runtime/declined.js";
import { check } from "./check/index.js";
import { CompileError, logOf } from "./errors.js";
import { type Entry, generate } from "./generate/index.js";
import { parse } from "./syntax/index.js";

export type { Entry };

export type Compilation =
  | { outcome: "compiled"; code: string }
  /** javac would refuse it too. The log is in javac's form. */
  | { outcome: "refused"; log: string }
  | { outcome: "declined"; what: Prose; line?: number };

/** `parser` has tree-sitter's grammar for Java. */
export function compile(
  parser: Parser,
  text: string,
  entry: Entry = { className: "Main", method: "main" },
): Compilation {
  const source = text.replace(/\r\n?/g, "\n");
  try {
    const program = check(parse(parser, source));
    if (Array.isArray(program)) return { outcome: "refused", log: logOf(program, source) };
    return { outcome: "compiled", code: generate(program, entry) };
  } catch (error) {
    if (error instanceof CompileError) return { outcome: "refused", log: logOf([error], source) };
    if (error instanceof Declined) return { outcome: "declined", what: error.what, line: error.line };
    throw error;
  }
}
