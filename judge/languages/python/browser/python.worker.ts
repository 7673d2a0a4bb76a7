// Runs Python with Pyodide. Loading it takes seconds, so one interpreter serves every run and is reset after each.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { PAGES_PER_MB, Recording, requireWebAssembly, serve } from "../../../hosts/browser/inside-worker.js";
import type { RunJob, RunReply } from "../../../hosts/browser/messages.js";
import PRELUDE from "../prelude.py" with { type: "text" };
import LAUNCHER from "./launcher.py" with { type: "text" };

const MEGABYTES_TO_LOAD = 128;

let recording: Recording | undefined;
let memory = { usedMb: 0, maxMb: Infinity };

// Pyodide's memory has no limit of its own short of 4 GB. When it cannot grow, Python raises MemoryError.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
  const usedMb = this.buffer.byteLength / 2 ** 20 + pages / PAGES_PER_MB;
  if (usedMb > memory.maxMb) throw new RangeError("Over the memory limit.");
  memory.usedMb = usedMb;
  return grow.call(this, pages);
};

async function load() {
  requireWebAssembly(MEGABYTES_TO_LOAD);
  const pyodide = await loadPyodide({ indexURL: "/runtimes/", createPyodideModule });
  const writerTo = (descriptor: 1 | 2) => ({
    write(bytes: Uint8Array): number {
      recording?.write(descriptor, bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writerTo(1));
  pyodide.setStderr(writerTo(2));
  const [launch, restore] = pyodide.runPython(PRELUDE + LAUNCHER, { filename: "launcher.py" });
  return { launch, restore };
}

let loading: ReturnType<typeof load> | undefined;

serve(async ({ code, input, counting = false, redirectsInput = false, memoryMb }: RunJob): Promise<RunReply> => {
  loading ??= load();
  const { launch, restore } = await loading;
  memory = { ...memory, maxMb: memoryMb };
  const { usedMb } = memory;
  recording = new Recording();
  try {
    const exitCode = launch(code, input === undefined ? undefined : `${input}\n`, counting, redirectsInput);
    const { ms } = recording.end({});
    restore();
    const ran = recording.end({ exitCode, ms });
    const lacks = exitCode && ran.error?.includes("can't start new thread") ? "threading" : undefined;
    // WebAssembly memory never shrinks, so only ending the worker frees what a large run took.
    return { ...ran, lacks, discardWorker: memory.usedMb > Math.max(usedMb, MEGABYTES_TO_LOAD) };
  } catch (error) {
    // `os._exit` and an overflow of the browser's own stack both end the interpreter.
    const { status } = error as { status?: number };
    if (status === undefined) recording.write(2, `\n${error}\n`);
    return recording.end({ exitCode: status ?? 139, discardWorker: true });
  }
});
