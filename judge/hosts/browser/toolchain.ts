// What a language gives the page, and how the page makes a toolchain of that.
import type { Extension } from "@codemirror/state";
import type { Prose } from "../../../lib/prose.js";
import type { Build, Caveat, Toolchain } from "../../common/program.js";
import { smallDevice } from "./errors.js";
import { WorkerProgram } from "./program.js";
import type { WorkerDefinition } from "./runtimes.js";
import type { Workers } from "./workers.js";

export interface BrowserToolchain {
  /** The workers that it calls, the one that builds first. Their files are downloaded before the first build. */
  workers: readonly WorkerDefinition[];
  /** What to show during the plain build. */
  building: Prose;
  /** The memory that building takes, where that is too much for a small device. */
  needsMb?: number;
  caveats?: readonly Caveat[];
  isCPython?: Build["isCPython"];
  /** A source of ours whose build prepares most for that of the learner's `source`. Default: the yardstick. */
  rehearsalFor?(source: string): string;
  /** Makes the toolchain for one submission. */
  create(workers: Workers): Toolchain;
}

export interface BrowserLanguage {
  /** Loads the editor's colours. */
  grammar(): Promise<Extension>;
  toolchain: BrowserToolchain;
}

/** A browser leaves one tab far less memory than its device has. Only Chromium tells how much that has. */
const MIN_DEVICE_GB = 2;

/** A language's toolchain, with what every language needs first: enough memory, and its download. */
export function toolchainOf(language: BrowserToolchain, workers: Workers): Toolchain {
  const { needsMb, building, caveats = [], isCPython } = language;
  const build = language.create(workers);
  return async (source, variant) => {
    if (variant === "plain") {
      const { deviceMemory = Infinity } = navigator as { deviceMemory?: number };
      if (needsMb && deviceMemory < MIN_DEVICE_GB) throw smallDevice(needsMb);
      for (const worker of language.workers) await workers.download(worker);
      workers.task.show({ what: building });
    }
    return { ...(await build(source, variant)), caveats: [...caveats], isCPython };
  };
}

/** The `create` of a language whose worker runs the source itself. Building only checks the syntax. */
export const interpretedBy =
  (worker: WorkerDefinition, { tool, memoryMb }: { tool: string; memoryMb: number }) =>
  (workers: Workers): Toolchain =>
  async (code, variant): Promise<Build> => {
    const program = new WorkerProgram(workers, worker, { code, counting: variant === "counting" });
    const log = variant === "plain" ? await program.syntaxError(memoryMb) : undefined;
    return log === undefined ? { tool, log: "", program } : { tool, log };
  };
