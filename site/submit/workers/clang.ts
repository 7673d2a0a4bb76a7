// Compiles C and C++ to WebAssembly. It runs no program, so a time-out never costs the compiler.

// Clang takes its `fetch` as it loads, so ours must be in place first.
import "./worker.js";
import { commands, Exit, runLLVM, type Tree } from "@yowasp/clang";
import { C_HEADER, C_PRELUDE } from "../../../lib/judge/preludes.js";
import { HEADERS } from "../../../lib/judge/shims.js";
import type { BuildJob, Compiled } from "./messages.js";
import { requireWebAssembly, serve } from "./worker.js";

const MEGABYTES_TO_COMPILE = 512;

/** WASI's library declares `system` but has none. */
const STAND_INS = `#include <stdlib.h>
int system(const char *command) { return -1; }
`;

/** A trap names no line, so these checks do, in the form of a stack trace. */
const CHECKS = String.raw`
struct place { const char *file; uint32_t line; };
static void fail_at(struct place *at, const char *what) {
  fprintf(stderr, "\n#0 in %s:%u\n%s\n", at->file, (unsigned)at->line, what);
  _Exit(1);
}
void __ubsan_handle_divrem_overflow(void *at, void *a, void *b) { fail_at(at, "division by zero"); }
void __ubsan_handle_type_mismatch_v1(void *at, void *pointer) { fail_at(at, "use of a null pointer"); }
`;

const LINK_FLAGS = [
  "-Wl,-z,stack-size=8388608,--stack-first,--strip-all",
  // Twice the limit, so that a program is seen to go over it.
  `-Wl,--max-memory=${2 ** 30}`,
  "-lwasi-emulated-process-clocks",
];

function headerTree(): Tree {
  const tree: Tree = {};
  for (const [path, text] of Object.entries(HEADERS)) {
    const [first, second] = path.split("/");
    tree[first] = second ? { ...(tree[first] as Tree), [second]: text } : text;
  }
  return tree;
}

/** The objects to link in, without and with the instruments. */
const supports = new Map<boolean, Tree[string]>();

serve(async ({ source, language, flags, instrumented }: BuildJob): Promise<Compiled> => {
  if (supports.size === 0) {
    requireWebAssembly(MEGABYTES_TO_COMPILE);
    // With no arguments it only loads. Left to load by itself, it would log every step.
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

  const text = STAND_INS + (instrumented ? C_PRELUDE + CHECKS : "");
  const support = supports.get(instrumented) ?? (await make(["clang", "-O1", "-w", "-c", "a.c"], { "a.c": text }));
  supports.set(instrumented, support);

  const compiler = language === "c" ? "clang" : "clang++";
  const main = `main.${language}`;
  try {
    const files = { [main]: `${source}\n`, "gajichigi.h": C_HEADER, headers: headerTree() };
    const object = await make([compiler, ...flags, "-idirafter", "headers", "-c", main], files);
    const linked = await make([compiler, "main.o", "a.o", ...LINK_FLAGS], { "main.o": object, "a.o": support });
    return { log, code: new Blob([linked as Uint8Array<ArrayBuffer>]) };
  } catch (error) {
    if (error instanceof Exit) return { log };
    throw error;
  }
});
