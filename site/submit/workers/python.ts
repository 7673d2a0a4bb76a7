// Runs Python with Pyodide. Loading it takes seconds, so one interpreter serves every run and is put back after each.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { PYTHON_PRELUDE } from "../../../lib/judge/preludes.js";
import { CASE_FILE } from "../../../lib/judge/shims.js";
import type { Ran, RunJob } from "./messages.js";
import { PAGES_PER_MB, Recording, requireWebAssembly, serve } from "./worker.js";

const LAUNCHER = `${PYTHON_PRELUDE}

import atexit, gc, linecache, traceback

descriptors = [os.dup(1), os.dup(2)]
names = dict(vars(builtins))
own_main = sys.modules["__main__"]
launcher_file = sys._getframe().f_code.co_filename


def print_error(error):
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename == launcher_file:
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)


def open_streams(case):
    with real_open("${CASE_FILE}", "w") as file:
        file.write(case)
    descriptor = os.open("${CASE_FILE}", os.O_RDONLY)
    if descriptor:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = sys.__stdin__ = real_open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = real_open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = real_open(2, "w", encoding="utf-8", closefd=False)


def launch(source, case, counting):
    open_streams(case or "")
    linecache.cache["main.py"] = (len(source), None, source.splitlines(True), "main.py")
    try:
        compile(source, "main.py", "exec") if case is None else run(source, counting)
        return 0
    except SystemExit as ending:
        if isinstance(ending.code, int) or ending.code is None:
            return int(ending.code or 0) % 256
        print(ending.code, file=sys.stderr)
        return 1
    except BaseException as error:
        print_error(error)
        return 1
    finally:
        atexit._run_exitfuncs()


def restore():
    vars(builtins).update(names)
    io.open = real_open
    sys.setrecursionlimit(1000)
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        try:
            stream.flush()
        except Exception:
            pass
    # A file that the program left open must be closed now, and not in the middle of the next run.
    run.launcher = sys.modules["__main__"] = own_main
    sys.stdin = sys.stdout = sys.stderr = None
    gc.enable()
    gc.collect()
    os.dup2(descriptors[0], 1)
    os.dup2(descriptors[1], 2)
    open_streams("")
    report()
    sys.stderr.flush()


gc.freeze()
launch, restore
`;

const MEGABYTES_TO_LOAD = 128;

let recording: Recording | undefined;
let memory = { usedMb: 0, mostMb: Infinity };

// Pyodide's memory has no limit of its own short of 4 GB. Python takes a refusal for a MemoryError.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
  const usedMb = this.buffer.byteLength / 2 ** 20 + pages / PAGES_PER_MB;
  if (usedMb > memory.mostMb) throw new RangeError("Over the memory limit.");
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
  const [launch, restore] = pyodide.runPython(LAUNCHER, { filename: "launcher.py" });
  return { launch, restore };
}

let loading: ReturnType<typeof load> | undefined;

serve(async ({ code, input, counting = false, memoryMb }: RunJob): Promise<Ran> => {
  loading ??= load();
  const { launch, restore } = await loading;
  memory = { ...memory, mostMb: memoryMb };
  const { usedMb } = memory;
  recording = new Recording();
  try {
    const exitCode = launch(code, input === undefined ? undefined : `${input}\n`, counting);
    const { ms } = recording.end({});
    restore();
    const ran = recording.end({ exitCode, ms });
    const lacks = exitCode && ran.error?.includes("can't start new thread") ? "threading" : undefined;
    // Memory never shrinks, so what a hungry run took goes back only with its worker.
    return { ...ran, lacks, spent: memory.usedMb > Math.max(usedMb, MEGABYTES_TO_LOAD) };
  } catch (error) {
    // `os._exit` and an overflow of the browser's own stack both end the interpreter.
    const { status } = error as { status?: number };
    if (status === undefined) recording.write(2, `\n${error}\n`);
    return recording.end({ exitCode: status ?? 139, spent: true });
  }
});
