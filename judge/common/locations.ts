// Reading line numbers out of what compilers and crashing programs write. A source is always built as `main.EXT`.
import { type Location, MAX_ERROR_CHARACTERS } from "../../lib/judge/protocol.js";
import { matches } from "./source.js";

/** The first location for each line, in the order given. */
export const oneForEachLine = (locations: readonly Location[]): Location[] =>
  locations.filter(({ line }, index) => locations.findIndex((other) => other.line === line) === index);

/** `pattern` captures a line's number, and then its message. */
export const located = (text: string, pattern: RegExp, source: Location["source"]): Location[] =>
  matches(text, pattern).map((found) => ({ line: Number(found[1]), message: found[2].trim(), source }));

/** Reads errors of the form `main.c:3: error: …`, which GCC, Clang and javac share. */
export function compilerErrors(log: string): Location[] {
  const own = located(log, /^main\.\w+:(\d+):(?:\d+:)? (?:fatal )?error: (.*)/gim, "compiler");
  if (own.length > 0) return oneForEachLine(own);
  // The error is inside a library's template, and the learner's line is the one that used it.
  const line = /^main\.\w+:(\d+):/m.exec(log)?.[1];
  const message = /\berror: (.*)/.exec(log)?.[1];
  return line && message ? [{ line: Number(line), message, source: "compiler" }] : [];
}

const EXCEPTION = /^(Exception in thread |terminate called |FATAL ERROR: |[\w.$]*(Error|Exception)( \[\w+\])?(:|$))/;

/** The line that names the exception, in any language. Only this is sent, because a stack trace can quote the source. */
export const exceptionIn = (error: string): string | undefined =>
  error
    .split(/\r?\n/)
    .findLast((line) => EXCEPTION.test(line))
    ?.slice(0, MAX_ERROR_CHARACTERS);

/** Where a crash happened. `frame` captures the line's number; the message defaults to the exception in `trace`. */
export function crashAt(frame: RegExpExecArray | undefined, trace: string, message?: string): Location[] {
  const said = message ?? exceptionIn(trace) ?? trace.trim().split("\n").at(-1) ?? "";
  return frame ? [{ line: Number(frame[1]), message: said.trim(), source: "trace" }] : [];
}

/** An interpreter reports a syntax error as it does a crash. */
export const asCompileErrors = (trace: readonly Location[]): Location[] =>
  trace.map((location) => ({ ...location, source: "compiler" }));
