import { readdirSync, readFileSync } from "node:fs";
import { Language, Parser } from "web-tree-sitter";
import { compile } from "../../../judge/languages/java/compiler/index.js";
import { load } from "../../../judge/languages/java/library/run.js";

await Parser.init();
const parser = new Parser().setLanguage(await Language.load("node_modules/tree-sitter-java/tree-sitter-java.wasm"));

export const compiled = (source: string) => compile(parser, source);

/** Gives a function that runs the program on an input. A program that does not compile is an error. */
export function runnerOf(source: string, memoryMb = 1024) {
  const result = compiled(source);
  if (result.outcome !== "compiled")
    throw new Error(result.outcome === "refused" ? result.log : `Declined at line ${result.line}: ${result.what.en}`);
  const run = load(result.code);
  return (input = "") => {
    const printed = { 1: "", 2: "" };
    const ending = run({ input, memoryMb, write: (descriptor, text) => (printed[descriptor] += text) });
    return { output: printed[1], error: printed[2], ...ending };
  };
}

/** An exception's class, and the innermost of the program's lines in its trace. */
export function crashOf(error: string) {
  const trace = error.slice(Math.max(0, error.lastIndexOf("Caused by: ")));
  const [name, line] = [/\b[\w.$]+(Exception|Error)\b/.exec(trace)?.[0], /\(Main\.java:(\d+)\)/.exec(trace)?.[1]];
  return name ? `${name} at ${line}` : "";
}

/** A whole program from some statements, which begin on line 1, and any members that they need after a line of `--`. */
export function programOf(snippet: string) {
  if (/\bclass Main\b/.test(snippet)) return snippet;
  const [statements, members = ""] = snippet.split(/^--$/m);
  const imports = ["io", "math", "util", "util.function", "util.stream"]
    .map((name) => `import java.${name}.*;`)
    .join("");
  return `${imports} public class Main { public static void main(String[] args) throws Exception { ${statements}} ${members}\n}`;
}

const FOLDER = "test/judge/java";

/** Programs, each beside what the JDK prints for it. */
export const PROGRAMS = readdirSync(`${FOLDER}/programs`)
  .filter((file) => file.endsWith(".java"))
  .map((file) => ({
    name: file.replace(".java", ""),
    source: readFileSync(`${FOLDER}/programs/${file}`, "utf8"),
    expected: `${FOLDER}/programs/${file.replace(".java", ".out")}`,
  }));

/** The snippets of a file, which are parted by empty lines. In each, one line ends with `//!` and what happens there. */
export const snippetsOf = (file: string) =>
  readFileSync(`${FOLDER}/${file}`, "utf8")
    .trim()
    .split("\n\n")
    .map((snippet) => {
      const lines = snippet.split("\n");
      const index = lines.findIndex((line) => line.includes("//!"));
      return {
        snippet,
        source: programOf(snippet.replace(/\/\/!.*/, "")),
        line: index + 1,
        expected: lines[index].split("//!")[1].trim(),
      };
    });
