// What a language gives, so that a copy of a program can report its own play. judge/own-run/ does the rest.

/**
 * The functions of a language's tracer. They write lines to standard error, which judge/own-run/trace.ts reads.
 *
 * - `add(line, otherTrack, track, other, value)` gives `value` back. It is told of the addition `other + value`, in
 *   which either operand may be a running total. For each track and total it keeps the latest chain of gains.
 * - `keep(site, value)` is told of a best-so-far. At a new high it reports each track's chain for that total.
 * - `grid(array, line, rows)` reports the cells of a two-dimensional array that have changed since its last call.
 * - `mark(site)` reports that a statement was reached, once between any two changes of an array.
 */
type TracerFunction = "add" | "keep" | "grid" | "mark";

/** Every tracer has room for this many. */
export const TRACER_ROOM = { tracks: 64, arrays: 32, sites: 512 };

export interface Tracing {
  /** A call of the tracer, as an expression. */
  call(name: TracerFunction, given: readonly (string | number)[]): string;
  /** A simple statement with calls before and after it, as one statement. */
  between(before: readonly string[], statement: string, after: readonly string[]): string;
  /** The source with its tracer. That reports how far a chain gets along `goal`, a list of running totals. */
  withTracer(source: string, goal: readonly number[]): string;
}

/** The `between` of a language with braces. */
export const inBraces: Tracing["between"] = (before, statement, after) =>
  `{${before.map((call) => `${call};`).join("")}${statement}${after.map((call) => `${call};`).join("")}}`;

/** Writes the goal where a tracer's text has the word for it. A last 0 ends the list. */
export const withGoal = (tracer: string, goal: readonly number[]): string =>
  tracer.replace("GAJICHIGI_GOAL", [...goal, 0].join(", "));
