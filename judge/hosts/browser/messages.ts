// What the page and its workers say to each other.
import type { Execution } from "../../../lib/judge/protocol.js";
import type { Prose } from "../../../lib/prose.js";

/** A runtime's files by name, gzipped. */
export type Files = Record<string, Blob>;

export interface RunJob {
  /** The source, or the compiled module. */
  code: string | Blob;
  /** Differs for each build, so that a worker can keep what it made of the code. */
  id: number;
  /** With no input, the source is only checked for syntax errors. */
  input?: string;
  counting?: boolean;
  edit?: number;
  redirectsInput?: boolean;
  keepsErrors?: boolean;
  limitMs?: number;
  memoryMb: number;
}

export interface RunReply extends Execution {
  /** Whether the worker must be ended, because the run has left it unfit for another. */
  discardWorker?: boolean;
  /** What the program needs that a browser does not have. */
  lacks?: string | Prose;
  /** The line that needs it. */
  lacksAt?: number;
}

export type Reply<Result> = { started: true } | { result: Result } | { failed: string };
