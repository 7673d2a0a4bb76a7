// What the page and its workers say to each other.
import type { Execution } from "../../../lib/judge/protocol.js";

/** A runtime's files by name, gzipped. */
export type Files = Record<string, Blob>;

export interface BuildJob {
  source: string;
  language: "c" | "cpp";
  flags: string[];
  /** Whether to link in the counters and the handlers of the checks. */
  instrumented: boolean;
}

export interface Compiled {
  log: string;
  /** Absent if it did not build. */
  code?: Blob;
}

export interface RunJob {
  /** The source, or the compiled module. */
  code: string | Blob;
  /** Differs for each build, so that a worker can keep what it made of the code. */
  id: number;
  /** Without one, the source is only checked. */
  input?: string;
  counting?: boolean;
  edit?: number;
  memoryMb: number;
}

export interface Ran extends Execution {
  /** The worker must not be used again. */
  spent?: boolean;
  /** What the program needs that a browser does not have. */
  lacks?: string;
}

export type Reply<Result> = { started: true } | { result: Result } | { failed: string };
