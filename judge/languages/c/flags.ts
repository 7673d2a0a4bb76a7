// The compiler's flags, for GCC and Clang in the command and for Clang in the page.
import type { Variant } from "../../common/program.js";

/** C or C++. */
export interface Dialect {
  /** The extension of its source files. */
  extension: "c" | "cpp";
  /** The standards that the original judge offered, in the order to try them. */
  standards: readonly string[];
  /** Lets through what that judge's GCC only warned of, and Clang or a newer GCC refuses. */
  leniency: readonly string[];
}

export const C: Dialect = {
  extension: "c",
  standards: ["gnu11"],
  leniency: [
    // These two stay as warnings, because a misspelt function is otherwise a linker's error, which has no line.
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    // Compilers file `return;` from an int function, and its opposite, under one or other of these.
    "-Wno-return-mismatch",
    "-Wno-error=return-type",
    "-Wno-declaration-missing-parameter-type",
  ],
};

export const CPP: Dialect = {
  extension: "cpp",
  // A global named `visit` or `data` compiles only in C++14.
  standards: ["gnu++17", "gnu++14", "gnu++2a"],
  leniency: ["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"],
};

/** The flags that turn on run-time checks. Each host gives its own, because WebAssembly has no AddressSanitizer. */
export type Sanitizers = Record<"bounds" | "sanitized", readonly string[]>;

/** These are off by default. locations.ts reads them, and some that are on already. */
const WARNINGS = ["-Wreturn-type", "-Warray-bounds", "-Wuninitialized", "-Wempty-body", "-Wparentheses"];
const INSTRUMENTED = ["-O2", "-w", "-include", "gajichigi.h"];

export function compilerFlags(dialect: Dialect, standard: string, variant: Variant, sanitizers: Sanitizers): string[] {
  const forVariant: Record<Variant, string[]> = {
    plain: ["-O2", ...WARNINGS],
    yardstick: ["-O2"],
    counting: INSTRUMENTED,
    edited: INSTRUMENTED,
    bounds: ["-O0", "-w", ...sanitizers.bounds],
    sanitized: ["-O0", "-w", ...sanitizers.sanitized],
  };
  const asTheJudge = [`-std=${standard}`, "-DONLINE_JUDGE", "-DBOJ"];
  // Our headers are searched after the system's, so they stand in only for those that it lacks.
  return [...asTheJudge, ...forVariant[variant], ...dialect.leniency, "-idirafter", "headers"];
}

const UNKNOWN_FLAG =
  /^((.*: )?At (top level|global scope):\n)?\S+: (note|warning): unrecognized command.line option .-Wno-.*\n|^warning: unknown warning option .*\n/gm;

/** Each compiler remarks on the flags that are meant for the other, which a learner never gave. */
export const withoutUnknownFlags = (log: string): string => log.replace(UNKNOWN_FLAG, "");
