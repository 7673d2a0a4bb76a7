// What the page asks of the worker, besides runs.
import type { Entry } from "../compiler/index.js";

export interface CompileJob {
  source: string;
  entry: Entry;
}
