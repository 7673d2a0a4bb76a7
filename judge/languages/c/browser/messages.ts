// What the page and the compiler's worker say to each other.
import type { Dialect } from "../flags.js";

export interface CompileJob {
  source: string;
  extension: Dialect["extension"];
  flags: string[];
  /** The library's headers that the source begins with, and the flags to precompile them with. */
  preamble?: { text: string; flags: string[] };
  /** Whether to link in the counters and the handlers of the checks. */
  instrumented: boolean;
}

export interface Compiled {
  log: string;
  /** The WebAssembly module. Absent if it did not build. */
  code?: Blob;
}
