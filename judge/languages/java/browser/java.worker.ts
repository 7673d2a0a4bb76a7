// Compiles Java, and runs it. A program can reach only our library, so one worker serves any number of runs.
import { Language, Parser } from "web-tree-sitter";
import { CASE_FILE } from "../../../common/shims.js";
import { TELEMETRY_MARK } from "../../../common/telemetry.js";
import { Recording, serve } from "../../../hosts/browser/inside-worker.js";
import type { RunJob, RunReply } from "../../../hosts/browser/messages.js";
import { type Compilation, compile } from "../compiler/index.js";
import { load } from "../library/run.js";
import type { CompileJob } from "./messages.js";

const bytesOf = async (file: string): Promise<ArrayBuffer> => (await fetch(file)).arrayBuffer();

async function loadParser(): Promise<Parser> {
  await Parser.init({ wasmBinary: await bytesOf("web-tree-sitter.wasm") });
  return new Parser().setLanguage(await Language.load(new Uint8Array(await bytesOf("tree-sitter-java.wasm"))));
}

let parser: Parser | undefined;
let latest: { id: number; run: ReturnType<typeof load> } | undefined;

function run({ code, id, input: text, edit, memoryMb }: RunJob): RunReply {
  if (latest?.id !== id) latest = { id, run: load(code as string) };
  const input = `${text}\n`;
  const recording = new Recording();
  const report = (line: string): void => recording.write(2, `\n${TELEMETRY_MARK} ${line}\n`);
  const ending = latest.run({
    input,
    edit,
    memoryMb,
    write: (descriptor, printed) => recording.write(descriptor, printed),
    readFile: (path) => (path === CASE_FILE ? input : undefined),
  });
  if ("what" in ending) return recording.end({ lacks: ending.what, lacksAt: ending.line });
  if (ending.hasReadInput) report("stdin");
  for (const calls of ending.calls) report(`calls ${calls.join(" ")}`);
  return recording.end({ exitCode: ending.exitCode });
}

serve(async (job: CompileJob | RunJob): Promise<Compilation | RunReply> => {
  if ("code" in job) return run(job);
  parser ??= await loadParser();
  return compile(parser, job.source, job.entry);
});
