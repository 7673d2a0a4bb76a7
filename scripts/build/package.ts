// What only the npm package needs, on top of the build: its elements entry, its types and its elements manifest.
import { execFileSync } from "node:child_process";
import { cp } from "node:fs/promises";
import { createRequire } from "node:module";
import { BROWSER_TARGETS, bundle, ELEMENT_ENTRIES, PUZZLES, write } from "./bundle.js";

const JSX_TYPES = "site/elements/jsx.d.ts";

function run(command: string, flags: readonly string[]): void {
  execFileSync(process.execPath, [createRequire(import.meta.url).resolve(command), ...flags], {
    stdio: ["ignore", 2, 2],
  });
}

// Lit stays outside, so that an application shares one copy, and Node gets Lit's own stand-ins for the DOM.
await bundle("package", {
  entryPoints: { elements: "site/elements.ts", ...ELEMENT_ENTRIES },
  outdir: "dist",
  splitting: true,
  chunkNames: "elements/chunks/[hash]",
  target: BROWSER_TARGETS,
  packages: "external",
});

const entries = [
  "site/elements.ts",
  ...PUZZLES.flatMap((puzzle) => [`functions/${puzzle}/index.ts`, `site/${puzzle}/search.ts`]),
];
const compilerOptions = {
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
  noCheck: true,
  rootDir: "../..",
  outDir: "../types",
};
const project = { extends: "../../tsconfig.json", compilerOptions, include: entries.map((entry) => `../../${entry}`) };
await write("dist/meta/tsconfig.json", JSON.stringify(project));
run("typescript/bin/tsc", ["--project", "dist/meta/tsconfig.json"]);
// tsc writes no declarations for a file that is one already.
await cp(JSX_TYPES, `dist/types/${JSX_TYPES}`);

await cp("dist/site/custom-elements.json", "dist/custom-elements.json");
