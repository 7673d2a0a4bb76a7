// Makes and builds the one-token mutants of a program.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { Observation } from "../../lib/diagnosis.js";

export interface Mutant {
  /** Its line, and the change. */
  name: string;
  run(input: string): Observation;
}

const SWAPS: Record<string, string[]> = {
  "<": ["<="],
  "<=": ["<"],
  ">": [">="],
  ">=": [">"],
  "==": ["!="],
  "!=": ["=="],
  "+": ["-"],
  "-": ["+"],
  "++": ["--"],
  "--": ["++"],
  "&&": ["||"],
  "||": ["&&"],
  true: ["false"],
  false: ["true"],
  continue: ["break"],
};

/** Strings, includes and the shifts of a stream are matched too, so that nothing inside them is taken for a token. */
const TOKEN = /"[^"]*"|^#.*|<<|>>|[-+]=|\+\+|--|[<>=!]=|&&|\|\||[-+<>]|\b(?:true|false|continue|\d+)\b/gm;

function editsOf(source: string): { name: string; source: string }[] {
  return [...source.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    const others = /^\d+$/.test(token) ? [`${Number(token) + 1}`, `(${Number(token) - 1})`] : (SWAPS[token] ?? []);
    const before = source.slice(0, index);
    const place = `${before.split("\n").length}:${index - before.lastIndexOf("\n")}`;
    return others.map((other) => ({
      name: `${place} ${token} → ${other}`,
      source: before + other + source.slice(index + token.length),
    }));
  });
}

interface Toolchain {
  limitMs: number;
  /** A mutant's source, made so that it can be compiled along with the others. */
  unit(source: string, id: string): string;
  /** Compiles the files of these ids in `folder`, and gives the compiler's messages if it fails. */
  compile(folder: string, ids: readonly string[], original: string): string | undefined;
  command(folder: string, id: string): string[];
}

function compileWith(command: string, flags: readonly string[], cwd: string): string | undefined {
  const { status, stderr, error } = spawnSync(command, flags, { cwd, encoding: "utf8", maxBuffer: Infinity });
  if (error) throw new Error(`This needs ${command}: ${error.message}`);
  return status === 0 ? undefined : stderr;
}

/** One compiler run for all mutants takes a fraction of the time of one for each. */
const TOOLCHAINS: Record<string, Toolchain> = {
  ".cpp": {
    limitMs: 2000,
    unit: (source, id) => `namespace ${id} {\n${source.replace(/^#.*/gm, "").replace("int main", "void main")}}\n`,
    compile(folder, ids, original) {
      const includes = [
        ...(original.match(/^#.*/gm) ?? []),
        "#include <cstring>",
        ...ids.map((id) => `#include "${id}.cpp"`),
      ];
      const calls = ids.map((id) => `if (!strcmp(words[1], "${id}")) ${id}::main();`);
      writeFileSync(join(folder, "all.cpp"), [...includes, "int main(int, char** words) {", ...calls, "}"].join("\n"));
      return compileWith("g++", ["-O1", "-w", "-o", "all", "all.cpp"], folder);
    },
    command: (folder, id) => [join(folder, "all"), id],
  },
  ".java": {
    limitMs: 5000,
    unit: (source, id) => source.replace("class Main", `class ${id}`),
    compile: (folder, ids) =>
      compileWith(
        "javac",
        ids.map((id) => `${id}.java`),
        folder,
      ),
    command: (folder, id) => ["java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", folder, id],
  },
};

/** The mutants of the program in `file` that compile. They are built in `folder`. */
export function buildMutants(file: string, folder: string, limitMs = TOOLCHAINS[extname(file)].limitMs): Mutant[] {
  const original = readFileSync(file, "utf8");
  const { unit, compile, command } = TOOLCHAINS[extname(file)];
  mkdirSync(folder, { recursive: true });
  let edits = editsOf(original).map((edit, index) => ({ ...edit, id: `m${index}` }));
  for (const { id, source } of edits) writeFileSync(join(folder, id + extname(file)), unit(source, id));
  for (;;) {
    const messages = compile(
      folder,
      edits.map(({ id }) => id),
      original,
    );
    if (messages === undefined) break;
    const broken = new Set(messages.match(/^m\d+(?=\.\w+:[\d:]+ error)/gm));
    if (broken.size === 0) throw new Error(messages);
    edits = edits.filter(({ id }) => !broken.has(id));
  }

  return edits.map(({ name, id }) => {
    const [program, ...flags] = command(folder, id);
    const runs = new Map<string, Observation>();
    let hangs = false;
    function run(input: string, timeout = limitMs): Observation {
      const options = { input: `${input}\n`, encoding: "utf8", timeout, killSignal: "SIGKILL" } as const;
      const { stdout, stderr, status, error } = spawnSync(program, flags, options);
      const timedOut = (error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT";
      if (!timedOut) return { input, output: stdout, error: stderr, exitCode: status ?? 128 };
      // A busy machine must not make a mutant look wrong, so its first time-out is confirmed with time to spare.
      if (!hangs && timeout === limitMs) return run(input, 6 * limitMs);
      hangs = true;
      return { input, output: "timeout" };
    }
    return { name, run: (input) => runs.get(input) ?? (runs.set(input, run(input)).get(input) as Observation) };
  });
}
