// Runs a compiled C or C++ program. Every run has a new instance, and so new memory.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { CASE_FILE } from "../../../common/shims.js";
import { TELEMETRY_MARK } from "../../../common/telemetry.js";
import { Recording, serve } from "../../../hosts/browser/inside-worker.js";
import type { RunJob, RunReply } from "../../../hosts/browser/messages.js";

const [SIGABRT, SIGFPE, SIGSEGV] = [134, 136, 139];

/** The exit code that the same fault gives on a judge. */
const exitCodeOf = (trap: string): number =>
  /divi|remainder/i.test(trap) ? SIGFPE : /unreachable/i.test(trap) ? SIGABRT : SIGSEGV;

/** How browsers say that their own stack is full. */
const OVERFLOW = /call stack|too much recursion/i;

let compiled: { id: number; module: WebAssembly.Module } | undefined;

serve(async ({ code, id, input, edit = -1 }: RunJob): Promise<RunReply> => {
  if (compiled?.id !== id) compiled = { id, module: await WebAssembly.compile(await (code as Blob).arrayBuffer()) };
  const caseFile = (): File => new File(new TextEncoder().encode(`${input}\n`));
  const stdin = new OpenFile(caseFile());
  const descriptors = [
    stdin,
    new ConsoleStdout((bytes) => recording.write(1, bytes)),
    new ConsoleStdout((bytes) => recording.write(2, bytes)),
    new PreopenDirectory(".", new Map([[CASE_FILE, caseFile()]])),
  ];
  const wasi = new WASI(["main"], [`GAJICHIGI_EDIT=${edit}`], descriptors, { debug: false });
  // Makes the output look like a file, as on a judge. The C library would flush a terminal at every line.
  for (const stream of descriptors.slice(1, 3)) stream.fd_fdstat_get = () => descriptors[0].fd_fdstat_get();
  const instance = await WebAssembly.instantiate(compiled.module, { wasi_snapshot_preview1: wasi.wasiImport });
  const exports = instance.exports as { memory: WebAssembly.Memory; _start(): void; runaway_line?(): number };

  const recording = new Recording();
  let exitCode: number;
  try {
    exitCode = wasi.start({ exports }) & 255;
  } catch (trap) {
    const line = exports.runaway_line?.();
    recording.write(2, `\n${line ? `#0 in main.cpp:${line}` : trap}\n`);
    if (line || OVERFLOW.test(`${trap}`)) recording.write(2, "stack overflow\n");
    exitCode = exitCodeOf(`${trap}`);
  }
  if (stdin.file_pos > 0) recording.write(2, `\n${TELEMETRY_MARK} stdin\n`);
  const ran = recording.end({ exitCode, memoryMb: Math.ceil(exports.memory.buffer.byteLength / 2 ** 20) });
  return exitCode && ran.error?.includes("bad_alloc") ? { ...ran, stopped: "memory" } : ran;
});
