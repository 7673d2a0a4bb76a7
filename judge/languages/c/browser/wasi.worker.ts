// Runs a compiled C or C++ program. Every run has a new instance, and so new memory.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { CASE_FILE } from "../../../common/shims.js";
import { Recording, serve } from "../../../hosts/browser/inside-worker.js";
import type { RunJob, RunReply } from "../../../hosts/browser/messages.js";

const [SIGABRT, SIGFPE, SIGSEGV] = [134, 136, 139];

/** The exit code that the same fault gives on a judge. */
const exitCodeOf = (trap: string): number =>
  /divi|remainder/i.test(trap) ? SIGFPE : /unreachable/i.test(trap) ? SIGABRT : SIGSEGV;

let compiled: { id: number; module: WebAssembly.Module } | undefined;

serve(async ({ code, id, input, edit = -1 }: RunJob): Promise<RunReply> => {
  if (compiled?.id !== id) compiled = { id, module: await WebAssembly.compile(await (code as Blob).arrayBuffer()) };
  const caseFile = (): File => new File(new TextEncoder().encode(`${input}\n`));
  const descriptors = [
    new OpenFile(caseFile()),
    new ConsoleStdout((bytes) => recording.write(1, bytes)),
    new ConsoleStdout((bytes) => recording.write(2, bytes)),
    new PreopenDirectory(".", new Map([[CASE_FILE, caseFile()]])),
  ];
  const wasi = new WASI(["main"], [`GAJICHIGI_EDIT=${edit}`], descriptors, { debug: false });
  // Makes the output look like a file, as on a judge. The C library would flush a terminal at every line.
  for (const stream of descriptors.slice(1, 3)) stream.fd_fdstat_get = () => descriptors[0].fd_fdstat_get();
  const instance = await WebAssembly.instantiate(compiled.module, { wasi_snapshot_preview1: wasi.wasiImport });
  const exports = instance.exports as { memory: WebAssembly.Memory; _start(): void };

  const recording = new Recording();
  let exitCode: number;
  try {
    exitCode = wasi.start({ exports }) & 255;
  } catch (trap) {
    recording.write(2, `\n${trap}\n`);
    exitCode = exitCodeOf(`${trap}`);
  }
  const ran = recording.end({ exitCode, memoryMb: Math.ceil(exports.memory.buffer.byteLength / 2 ** 20) });
  return exitCode && ran.error?.includes("bad_alloc") ? { ...ran, stopped: "memory" } : ran;
});
