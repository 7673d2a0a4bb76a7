// Builds C and C++ with the machine's GCC or Clang.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Variant } from "../../../common/program.js";
import {
  type InstallLines,
  missingTool,
  type NodeBuild,
  type NodeToolchain,
  runTool,
} from "../../../hosts/node/toolchain.js";
import { HEADERS } from "../files.js";
import { C, CPP, compilerFlags, type Dialect, type Sanitizers, withoutUnknownFlags } from "../flags.js";
import PRELUDE from "../prelude.c" with { type: "text" };
import USAGE from "./usage.c" with { type: "text" };

const INSTALL: InstallLines = {
  linux: "sudo apt install g++",
  darwin: "xcode-select --install",
  win32: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
};

const ON_WINDOWS = process.platform === "win32";
const EXECUTABLE = ON_WINDOWS ? "main.exe" : "main";

const SANITIZERS: Sanitizers = {
  bounds: ["-fsanitize=bounds"],
  sanitized: ["-g", "-fsanitize=address", "-D_GLIBCXX_ASSERTIONS"],
};
const ENVIRONMENT = { ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:handle_sigill=1" };

/**
 * The variants that link prelude.c. In a plain build, its counters would stand right after the program's own arrays,
 * and hide an overrun that a judge would see. In a sanitized one, its bounds handler would clash with Clang's own.
 */
const WITH_PRELUDE: Variant[] = ["counting", "edited", "bounds"];

/** Where to look for a compiler. */
interface Compilers {
  /** The language, for the message if there is none. */
  name: string;
  /** The environment variable that names one. */
  variable: string;
  commands: readonly string[];
}

async function findCompiler({ name, variable, commands }: Compilers, folder: string): Promise<string> {
  const chosen = process.env[variable];
  for (const command of chosen ? [chosen] : commands) {
    if ((await runTool([command, "--version"], folder))?.ok) return command;
  }
  const as = chosen ? ` (${variable}=${chosen})` : "";
  throw missingTool({ en: `${name} compiler${as}`, ko: `${name} 컴파일러${as}` }, INSTALL);
}

/**
 * The ways to link, in the order tried. The judge linked statically, which decides whether a read past an array is a
 * crash. macOS cannot, and some Linux systems lack the libraries.
 */
function linkings(variant: Variant): string[][] {
  const stack = ON_WINDOWS ? ["-Wl,--stack,8388608"] : [];
  if (variant === "sanitized") return [["-fsanitize=address", ...stack]];
  return process.platform === "darwin" ? [[]] : [["-static", ...stack], stack];
}

function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

function toolchainFor(dialect: Dialect, compilers: Compilers): NodeToolchain {
  const [main, support] = [`main.${dialect.extension}`, `prelude.${dialect.extension}`];

  // Paths are relative, because MinGW stumbles on Korean in them. Linking is a step of its own, so that
  // -fsanitize=bounds does not ask for a sanitizer library, which may not be installed.
  async function compile(tool: string, flags: string[], variant: Variant, folder: string): Promise<NodeBuild> {
    const compiled = await runTool([tool, ...flags, "-c", main, "-o", "main.o"], folder);
    const said = withoutUnknownFlags(compiled?.log ?? "");
    if (!compiled?.ok) return { tool, log: said };
    let log = said;
    for (const linking of linkings(variant)) {
      const linked = await runTool([tool, "-O1", "-w", "main.o", support, ...linking, "-lm", "-o", EXECUTABLE], folder);
      log = said + linked?.log;
      if (linked?.ok) return { tool, log, launch: { command: [join(folder, EXECUTABLE)], env: ENVIRONMENT } };
    }
    return { tool, log };
  }

  return (sourceFolder) => {
    let tool: string | undefined;
    let { standards } = dialect;

    return async (source, variant, folder) => {
      tool ??= await findCompiler(compilers, folder);
      const prelude = WITH_PRELUDE.includes(variant) ? PRELUDE : "";
      writeFiles(folder, { ...HEADERS, [main]: `${source}\n`, [support]: prelude + USAGE });
      const failures: NodeBuild[] = [];
      for (const standard of standards) {
        const flags = [...compilerFlags(dialect, standard, variant, SANITIZERS), "-iquote", sourceFolder];
        const build = await compile(tool, flags, variant, folder);
        if (build.launch) {
          standards = [standard];
          return build;
        }
        failures.push(build);
      }
      return failures[0];
    };
  };
}

export const cToolchain = toolchainFor(C, { name: "C", variable: "CC", commands: ["gcc", "clang", "cc"] });
export const cppToolchain = toolchainFor(CPP, { name: "C++", variable: "CXX", commands: ["g++", "clang++", "c++"] });
