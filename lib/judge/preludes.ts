// Code that runs beside a program. It reports on standard error, in lines that `readReports` takes out again.
import { MAX_DEPTHS, MAX_FUNCTIONS, searchCalls } from "./calls.js";
import type { Calls } from "./protocol.js";
import { CASE_FILE } from "./shims.js";

/** Starts a report: `cpu MS`, `memory KB`, `file` (it read one with a fixed name) or `calls N N …`. */
export const REPORT = "@gajichigi";

export interface Reports {
  /** The program's own standard error. */
  error: string;
  cpuMs?: number;
  memoryMb?: number;
  readFile: boolean;
  calls?: Calls;
}

export function readReports(stderr: string): Reports {
  const lines = new RegExp(String.raw`\r?\n?${REPORT} (\w+)([ \d]*)\r?\n`, "g");
  const found = [...stderr.matchAll(lines)];
  const all = (kind: string): number[][] =>
    found.filter((line) => line[1] === kind).map((line) => line[2].trim().split(" ").map(Number));
  const kilobytes = all("memory").at(-1)?.[0];
  return {
    error: stderr.replace(lines, ""),
    cpuMs: all("cpu").at(-1)?.[0],
    memoryMb: kilobytes && kilobytes / 1024,
    readFile: all("file").length > 0,
    calls: searchCalls(all("calls")),
  };
}

/** Comes before a C or C++ program that counts its calls or tries edits. It declares no name that a program might. */
export const C_HEADER = `#ifdef __cplusplus
extern "C" {
#endif
int gajichigi_enter(int);
void gajichigi_leave(int *);
extern int gajichigi_edit;
#ifdef __cplusplus
}
#endif
#define GAJICHIGI_COUNT(id) int gajichigi_call __attribute__((cleanup(gajichigi_leave))) = gajichigi_enter(id);
`;

/** Compiled apart, as C or C++, and linked in. It counts calls, and is the handler that `-fsanitize=bounds` needs. */
export const C_PRELUDE = String.raw`#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
extern "C" {
#endif
static long long calls[${MAX_FUNCTIONS}][${MAX_DEPTHS}];
static int depths[${MAX_FUNCTIONS}];
int gajichigi_edit;

__attribute__((constructor(101))) static void choose_edit(void) {
  const char *edit = getenv("GAJICHIGI_EDIT");
  gajichigi_edit = edit ? atoi(edit) : -1;
}

int gajichigi_enter(int id) {
  int depth = depths[id]++;
  calls[id][depth < ${MAX_DEPTHS} ? depth : ${MAX_DEPTHS} - 1]++;
  return id;
}

void gajichigi_leave(int *id) { depths[*id]--; }

__attribute__((destructor)) static void report_calls(void) {
  for (int id = 0; id < ${MAX_FUNCTIONS}; id++) {
    if (!calls[id][0]) continue;
    fprintf(stderr, "\n${REPORT} calls");
    for (int depth = 0; depth < ${MAX_DEPTHS} && calls[id][depth]; depth++) fprintf(stderr, " %.0f", (double)calls[id][depth]);
    fprintf(stderr, "\n");
  }
}

struct type { uint16_t kind, info; char name[1]; };
struct out_of_bounds { const char *file; uint32_t line, column; struct type *array, *index; };

void __ubsan_handle_out_of_bounds(void *data, void *index) {
  struct out_of_bounds *at = (struct out_of_bounds *)data;
  if (!at->column) return;
  fprintf(stderr, "\n%s:%u: index %d out of bounds for type %s\n", at->file, (unsigned)at->line, (int)(intptr_t)index, at->array->name);
  at->column = 0;
}
#ifdef __cplusplus
}
#endif
`;

/** Defines `run(source, counting)`, which runs a program as `main.py`, and `report()`, to call when it has ended. */
export const PYTHON_PRELUDE = String.raw`import builtins, io, os, sys

real_open = builtins.open
counts = []
reports = set()


def open_case(file, mode="r", *rest, **named):
    is_own = sys._getframe(1).f_code.co_filename == "main.py"
    if not isinstance(file, int) and "r" in mode and (is_own or not os.path.exists(file)):
        if file != "/dev/stdin":
            reports.add("file")
        file = "${CASE_FILE}"
    return real_open(file, mode, *rest, **named)


def counted(tree):
    import ast

    for node in list(ast.walk(tree)):
        if isinstance(node, ast.FunctionDef):
            decorator = ast.parse("gajichigi_count(%d)" % len(counts), mode="eval").body
            for part in ast.walk(decorator):
                ast.copy_location(part, node)
            node.decorator_list.append(decorator)
            counts.append([0] * ${MAX_DEPTHS})
    return tree


def count(index, depths={}):
    def decorate(function):
        def call(*given, **named):
            depth = depths.get(index, 0)
            counts[index][min(depth, ${MAX_DEPTHS} - 1)] += 1
            depths[index] = depth + 1
            try:
                return function(*given, **named)
            finally:
                depths[index] = depth

        return call

    return decorate


def run(source, counting):
    module = type(sys)("__main__")
    module.__file__ = "main.py"
    del counts[:]
    reports.clear()
    if counting:
        import ast

        source = counted(ast.parse(source, "main.py"))
        module.gajichigi_count = count
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 2000))
    code = compile(source, "main.py", "exec")
    builtins.open = io.open = open_case
    run.launcher, sys.modules["__main__"] = sys.modules["__main__"], module
    exec(code, module.__dict__)


def report(*more):
    calls = ["calls " + " ".join(str(n) for n in depths if n) for depths in counts if depths[0]]
    for line in list(reports) + calls + list(more):
        sys.stderr.write("\n${REPORT} %s\n" % line)
`;

/** Defines `gajichigiCalls`. Its `report()` gives the text to add to standard error when the program has ended. */
export const JAVASCRIPT_PRELUDE = String.raw`globalThis.gajichigiCalls = {
  calls: [],
  depths: [],
  enter(id) {
    const calls = (this.calls[id] ??= []);
    const depth = Math.min((this.depths[id] ??= 0), ${MAX_DEPTHS} - 1);
    calls[depth] = (calls[depth] ?? 0) + 1;
    this.depths[id]++;
  },
  leave(id) {
    this.depths[id]--;
  },
  report() {
    return this.calls.map((calls) => "\n${REPORT} calls " + calls.join(" ") + "\n").join("");
  },
};
`;
