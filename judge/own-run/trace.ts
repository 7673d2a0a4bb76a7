// Running an instrumented copy, and reading what its tracer wrote.
import type { Case } from "../../lib/diagnosis.js";
import type { Syntax } from "../common/syntax.js";
import type { Tracing } from "../common/tracing.js";

/**
 * A line of a trace, with its numbers:
 *
 * - `keep TRACK TOTAL (LINE GAIN)…`: a new best total, with the additions that made it, the earliest first
 * - `reach TRACK TOTAL`: a chain has followed the goal as far as this total
 * - `grid ARRAY LINE (ROW COLUMN VALUE)…`: the cells that have changed; `cut ARRAY`: no more of its changes follow
 * - `mark SITE`: a statement was reached; `busy SITE`: so often that no more of its marks follow
 */
export interface TraceEvent {
  kind: "keep" | "reach" | "grid" | "cut" | "mark" | "busy";
  numbers: number[];
}

export const eventsIn = (stderr: string): TraceEvent[] =>
  Array.from(stderr.matchAll(/@(keep|reach|grid|cut|mark|busy) ([-\d ]+)\r?\n/g), ([, kind, numbers]) => ({
    kind: kind as TraceEvent["kind"],
    numbers: numbers.split(" ").map(Number),
  }));

/** Numbers tracks or arrays in the order met. It gives -1 for no name, and once the tracer has no more room. */
export function numbering(room: number): (name: string | undefined) => number {
  const names: string[] = [];
  return (name) => {
    if (name !== undefined && !names.includes(name) && names.length < room) names.push(name);
    return names.indexOf(name as string);
  };
}

/** A case, with the number that the learner's own build printed for it. */
export interface Printed extends Case {
  output: number;
}

interface Trace {
  /** Absent if the copy did not end by printing one number. */
  output?: number;
  events: TraceEvent[];
}

/** A built copy. It gives nothing once the time for tracing is up. */
export type Copy = (input: string) => Promise<Trace | undefined>;

/** What a puzzle's analysis has to work with. */
export interface Subject {
  root: Syntax;
  tracing: Tracing;
  /** Gives nothing if the source does not build. */
  build(source: string): Promise<Copy | undefined>;
  /** The runs that gave a wrong number, the smallest first, and those that gave the right one. */
  failed: readonly Printed[];
  passed: readonly Printed[];
}

/** The events of a run, if the copy prints what the original did. Otherwise it is not the same program. */
export async function eventsOn(copy: Copy, { input, output }: Printed): Promise<TraceEvent[] | undefined> {
  const trace = await copy(input);
  return trace?.output === output ? trace.events : undefined;
}
