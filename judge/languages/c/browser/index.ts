// Builds C and C++ to WebAssembly, with Clang in a worker.
import type { Caveat, Toolchain, Variant } from "../../../common/program.js";
import { lacking } from "../../../hosts/browser/errors.js";
import { WorkerProgram } from "../../../hosts/browser/program.js";
import type { WorkerDefinition } from "../../../hosts/browser/runtimes.js";
import type { BrowserLanguage } from "../../../hosts/browser/toolchain.js";
import type { Workers } from "../../../hosts/browser/workers.js";
import { C, CPP, compilerFlags, type Dialect, type Sanitizers, withoutUnknownFlags } from "../flags.js";
import { VISUAL_STUDIO_NAMES } from "../shims.js";
import { withMarks } from "./marks.js";
import type { Compiled, CompileJob } from "./messages.js";
import { preambleOf } from "./preamble.js";

const CLANG: WorkerDefinition = {
  name: "clang",
  entry: "judge/languages/c/browser/clang.worker.ts",
  assets: [
    {
      package: "@yowasp/clang",
      folder: "gen",
      files: ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"],
    },
  ],
};
const WASI: WorkerDefinition = { name: "wasi", entry: "judge/languages/c/browser/wasi.worker.ts" };

const NOT_GCC: Caveat = {
  verdict: "compile-error",
  code: "not-gcc",
  detail: {
    en: "The browser compiles with Clang and libc++, which refuse a few programs that the judge's GCC takes. If yours compiles at home, judge it with the command.",
    ko: "브라우저에서는 Clang과 libc++로 컴파일하므로, 채점 사이트의 GCC에서는 되는 코드가 드물게 안 될 수 있습니다. 내 컴퓨터에서 컴파일된다면 명령으로 채점해 보세요.",
  },
};

/** WASI has no processor clock, and its C++ library no exceptions. */
const FOR_WASI = ["-D_WASI_EMULATED_PROCESS_CLOCKS", "-fno-exceptions", "-fno-color-diagnostics"];
/** Under GCC, a C++ function that ends without its `return` crashes or hangs. WebAssembly would go on with any value. */
const MISSING_RETURN_TRAPS = ["-fsanitize=return", "-fsanitize-trap=return"];

const SANITIZERS: Sanitizers = {
  bounds: ["-fsanitize=array-bounds"],
  sanitized: ["-fsanitize=integer-divide-by-zero,null", "-include", "checks.h"],
};

/** One way to compile a program. */
interface Attempt {
  standard: string;
  more?: string[];
}

/**
 * libc++'s headers include more of each other than GCC's do, so a global named `visit` may clash. With this flag they
 * include less than GCC's, so a name may be missing instead. A program is tried both ways.
 */
const FEWER_NAMES = ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"];
const [USUAL, OLDER, NEWER] = CPP.standards;
const CPP_ATTEMPTS: Attempt[] = [
  { standard: USUAL, more: FEWER_NAMES },
  { standard: USUAL },
  { standard: OLDER, more: FEWER_NAMES },
  { standard: NEWER },
];

/** Compiling is slow here, so the next attempt is made only after errors that it could mend. */
const ABOUT_NAMES = /error: .*(undeclared|ambiguous|redefinition|no (member|template|type) named|undefined template)/;
/** Errors about something that GCC has and we do not. */
const LACKING =
  /cannot use '(try|throw)' with exceptions disabled|'(ext\/[^']+|bits\/[^']+|\w*intrin\.h)' file not found/;

/** Whose precompiled headers a variant can use. The sanitized one changes the library itself, and has none. */
function headersFor(variant: Variant): Variant | undefined {
  if (variant === "sanitized") return undefined;
  return variant === "bounds" ? "bounds" : "plain";
}

const errorsIn = (log: string): number => log.split("error: ").length;

function toolchainFor(dialect: Dialect, all: readonly Attempt[], workers: Workers): Toolchain {
  const tool = "clang";
  let attempts = all;
  const compile: Toolchain = async (source, variant) => {
    const logs: string[] = [];
    for (const attempt of attempts) {
      const { standard, more = [] } = attempt;
      const flagsOf = (one: Variant): string[] => [
        ...compilerFlags(dialect, standard, one, SANITIZERS),
        ...FOR_WASI,
        ...MISSING_RETURN_TRAPS,
        ...more,
      ];
      // C's headers are too small to be worth it.
      const [text, like] = [dialect === CPP && preambleOf(source), headersFor(variant)];
      const job: CompileJob = {
        source,
        extension: dialect.extension,
        flags: flagsOf(variant),
        preamble: text && like ? { text, flags: flagsOf(like) } : undefined,
        instrumented: variant !== "plain" && variant !== "yardstick",
      };
      const { log = "", code } = (await workers.call<Compiled>(CLANG, job)) ?? {};
      if (code) {
        attempts = [attempt];
        return { tool, log, program: new WorkerProgram(workers, WASI, { code }) };
      }
      const [, keyword, header] = LACKING.exec(log) ?? [];
      if (variant === "plain" && (keyword || header)) throw lacking(keyword ?? `<${header}>`);
      logs.push(withoutUnknownFlags(log));
      // No other attempt knows Visual Studio's names either. The pipeline has shims for them.
      if (!ABOUT_NAMES.test(log) || Object.keys(VISUAL_STUDIO_NAMES).some((name) => log.includes(`'${name}'`))) break;
    }
    // The attempt with the fewest errors suits the program best, so its errors are the real ones.
    return { tool, log: logs.toSorted((one, other) => errorsIn(one) - errorsIn(other))[0] };
  };
  return async (source, variant) => {
    // Without the marks, the compiler's own checks still give their lines.
    const marked = variant === "sanitized" ? await compile(withMarks(source, dialect), variant) : undefined;
    return marked?.program ? marked : compile(source, variant);
  };
}

const inBrowser = (dialect: Dialect, attempts: readonly Attempt[]): BrowserLanguage => ({
  grammar: async () => (await import("@codemirror/lang-cpp")).cppLanguage,
  toolchain: {
    workers: [CLANG, WASI],
    building: { en: "Compiling", ko: "컴파일 중" },
    needsMb: 500,
    caveats: [NOT_GCC],
    rehearsalFor: (source) => `${preambleOf(source)}int main() {}`,
    create: (workers) => toolchainFor(dialect, attempts, workers),
  },
});

export const cInBrowser = inBrowser(
  C,
  C.standards.map((standard) => ({ standard })),
);
export const cppInBrowser = inBrowser(CPP, CPP_ATTEMPTS);
