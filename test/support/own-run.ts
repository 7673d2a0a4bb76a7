// Recovers the play of a JavaScript program in this process, which takes a fraction of a whole judging's time.
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { Language, Parser } from "web-tree-sitter";
import { plainTree, Syntax } from "../../judge/common/syntax.js";
import { saved } from "./judge.js";

await Parser.init();
const grammar = await Language.load("node_modules/tree-sitter-javascript/tree-sitter-javascript.wasm");
const parser = new Parser().setLanguage(grammar);

// Only a bundler can import the tracer as text.
const contents = `export { ownPlayOf } from "./judge/own-run/index.js";
  export { javascript } from "./judge/languages/javascript/index.js";`;
const { outputFiles } = await build({
  stdin: { contents, resolveDir: "." },
  bundle: true,
  format: "esm",
  write: false,
});
const { ownPlayOf, javascript } = await import(pathToFileURL(saved("own-run.mjs", outputFiles[0].text)).href);

function programOf(source) {
  const main = new Function(
    "require",
    "console",
    "globalThis",
    source.replace("globalThis.gajichigi", "const gajichigi"),
  );
  return (input) => {
    const ran = { output: "", error: "" };
    const process = { stderr: { write: (text) => (ran.error += text) } };
    try {
      main(() => ({ readFileSync: () => input }), { log: (value) => (ran.output += `${value}\n`) }, { process });
    } catch {
      ran.exitCode = 1;
    }
    return ran;
  };
}

/** `cases` have the answers. `copied` may change the copy, to make it another program than the original. */
export function playOf(puzzle, source, cases, copied = (copy) => copy) {
  const run = programOf(source);
  const submission = {
    language: javascript,
    syntax: async () => new Syntax(plainTree(parser, source), source),
    build: async (_variant, copy) => ({ program: { run: programOf(copied(copy)) } }),
  };
  const runs = cases.map((one) => ({ ...one, ...run(one.input) }));
  const judgement = { verdict: "wrong-answer", limits: { memoryMb: 512 } };
  return ownPlayOf({ submission, puzzle: { name: puzzle }, judgement, runs }, { show() {} });
}
