// Compiles C and C++ to WebAssembly. Programs run in another worker, so ending one does not mean loading Clang again.

// Clang keeps the `fetch` that it finds as it loads, so ours must be in place first.
import "../../../hosts/browser/inside-worker.js";
import { commands, Exit, runLLVM, type Tree } from "@yowasp/clang";
import { requireWebAssembly, serve } from "../../../hosts/browser/inside-worker.js";
import { HEADERS } from "../files.js";
import PRELUDE from "../prelude.c" with { type: "text" };
import CHECKS from "./checks.c" with { type: "text" };
import CHECKS_H from "./checks.h" with { type: "text" };
import type { Compiled, CompileJob } from "./messages.js";
import STAND_INS from "./stand-ins.c" with { type: "text" };
import VECTOR_H from "./vector.h" with { type: "text" };

const OWN_HEADERS = { "checks.h": CHECKS_H, "wrappers/__vector/vector.h": VECTOR_H };

const MEGABYTES_TO_COMPILE = 512;

const LINK_FLAGS = [
  "-Wl,-z,stack-size=8388608,--stack-first,--strip-all",
  // Twice the limit, so that a program is seen to go over it.
  `-Wl,--max-memory=${2 ** 30}`,
  "-lwasi-emulated-process-clocks",
];

/** Clang takes its files as nested objects, one for each folder. */
function treeOf(files: Record<string, string>): Tree {
  const root: Tree = {};
  for (const [path, text] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = folder[name] as Tree;
    }
    folder[names[names.length - 1]] = text;
  }
  return root;
}

/** Our own code to link in, compiled once for plain builds and once for instrumented ones. */
const supports = new Map<boolean, Tree[string]>();

const OUR_FILES = { ...HEADERS, ...OWN_HEADERS };
const WRAPPERS = ["-isystem", "wrappers"];

/** Precompiled headers by their text and flags, the latest used last. Each takes 9 to 15 MB. */
const precompiled = new Map<string, Uint8Array | undefined>();
const MAX_PRECOMPILED = 3;

async function precompile({ text, flags }: NonNullable<CompileJob["preamble"]>): Promise<Uint8Array | undefined> {
  // Clang's file system copies a whole file at every write, which for one this large takes seconds and gigabytes.
  const chunks: BlobPart[] = [];
  const stdout = (bytes: Uint8Array | null): void => void (bytes && chunks.push(bytes.slice()));
  const how = ["-x", "c++-header", "-fpch-instantiate-templates", "preamble.h", "-o", "-"];
  try {
    const files = treeOf({ ...OUR_FILES, "preamble.h": text });
    await commands["clang++"]([...flags, ...WRAPPERS, ...how], files, { stdout, stderr() {}, decodeASCII: false });
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    // The source's own compile then says what is wrong with its headers.
    if (error instanceof Exit) return undefined;
    throw error;
  }
}

/** The flags and the files that give a compile its preamble ready made. The source's own includes then add nothing. */
async function readyMade(preamble: CompileJob["preamble"]): Promise<{ flags: string[]; files: Tree } | undefined> {
  if (!preamble) return undefined;
  const key = JSON.stringify(preamble);
  const header = precompiled.has(key) ? precompiled.get(key) : await precompile(preamble);
  precompiled.delete(key);
  precompiled.set(key, header);
  for (const older of [...precompiled.keys()].slice(0, -MAX_PRECOMPILED)) precompiled.delete(older);
  const flags = ["-include-pch", "preamble.pch"];
  return header && { flags, files: { "preamble.h": preamble.text, "preamble.pch": header } };
}

serve(async ({ source, extension, flags, preamble, instrumented }: CompileJob): Promise<Compiled> => {
  if (supports.size === 0) {
    requireWebAssembly(MEGABYTES_TO_COMPILE);
    // With no arguments this only loads Clang. If the first command loaded it, it would log every step.
    await runLLVM(undefined, {}, { fetchProgress() {} });
  }
  const decoder = new TextDecoder();
  let log = "";
  const print = (bytes: Uint8Array | null): void => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  const options = { stdout: print, stderr: print, decodeASCII: false };
  const make = async ([tool, ...given]: ["clang" | "clang++", ...string[]], files: Tree): Promise<Tree[string]> =>
    ((await commands[tool]([...given, "-o", "made"], files, options)) as Tree).made;

  const text = STAND_INS + (instrumented ? PRELUDE + CHECKS : "");
  const support = supports.get(instrumented) ?? (await make(["clang", "-O1", "-w", "-c", "a.c"], { "a.c": text }));
  supports.set(instrumented, support);

  const compiler = extension === "c" ? "clang" : "clang++";
  const main = `main.${extension}`;
  try {
    const ready = await readyMade(preamble);
    const files = { ...treeOf({ ...OUR_FILES, [main]: `${source}\n` }), ...ready?.files };
    const object = await make([compiler, ...flags, ...WRAPPERS, ...(ready?.flags ?? []), "-c", main], files);
    const linked = await make([compiler, "main.o", "a.o", ...LINK_FLAGS], { "main.o": object, "a.o": support });
    return { log, code: new Blob([linked as Uint8Array<ArrayBuffer>]) };
  } catch (error) {
    if (error instanceof Exit) return { log };
    throw error;
  }
});
