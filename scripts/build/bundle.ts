import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { BACKENDS } from "../../functions/backends.js";
import { FLOOR } from "../../lib/browsers.js";

export const PUZZLES = BACKENDS.map(({ definition }) => definition.name);

/** esbuild rewrites newer syntax for these, or fails where it cannot. */
export const BROWSER_TARGETS = [
  "es2022",
  `safari${FLOOR.safari}`,
  `ios${FLOOR.safari_ios}`,
  `chrome${FLOOR.chrome}`,
  `edge${FLOOR.edge}`,
  `firefox${FLOOR.firefox}`,
];

export async function write(file: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, content);
}

/** Bundles, and keeps esbuild's account of what went where in `dist/meta`, for the tests that hold the boundaries. */
export async function bundle(name: string, options: BuildOptions): Promise<Metafile> {
  const { metafile } = await build({ bundle: true, format: "esm", charset: "utf8", ...options, metafile: true });
  await write(`dist/meta/${name}.json`, JSON.stringify(metafile));
  return metafile;
}

/** An import of a `.wasm` file gives it gzipped, in base64. */
export const packWasm: Plugin = {
  name: "pack-wasm",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({ contents: gzipSync(await readFile(path)), loader: "base64" })),
};

/** For each puzzle, `elements/PUZZLE` has its board, and `elements/PUZZLE/search` its tree and comparison. */
export const ELEMENT_ENTRIES: Record<string, string> = Object.fromEntries(
  PUZZLES.flatMap((puzzle) => [
    [`elements/${puzzle}`, `site/${puzzle}/element.ts`],
    [`elements/${puzzle}/search`, `site/${puzzle}/search.ts`],
  ]),
);
