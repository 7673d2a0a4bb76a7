import { appendFile, readFile, rm } from "node:fs/promises";
import { type BuildOptions, transform } from "esbuild";
import { judgeJava, siteUrl } from "../../judge/standalone/index.js";
import { catalogueOf } from "../mistakes/catalogue.js";
import { packOf } from "../mistakes/pack.js";
import { SUBJECTS } from "../puzzles/index.js";
import { bundle, PUZZLES, packWasm, write } from "./bundle.js";
import { withConstants } from "./constants.js";
import { allNotices, noticesComment } from "./licenses.js";
import { buildRuntimes } from "./runtimes.js";
import { buildSite } from "./site.js";

const FOR_NODE: BuildOptions = { platform: "node", target: "node20", outExtension: { ".js": ".mjs" } };

/** Each function is bundled alone, so that it holds its own solver and no other. */
async function buildFunctions(): Promise<void> {
  for (const puzzle of PUZZLES) {
    const { outputs } = await bundle(puzzle, {
      ...FOR_NODE,
      entryPoints: { [puzzle]: `functions/${puzzle}/index.ts` },
      outdir: "dist/functions",
      // The diagnosis is a chunk that solving never loads. Netlify takes no file in this folder for a function.
      splitting: true,
      chunkNames: `chunks/${puzzle}-[hash]`,
    });
    for (const file of Object.keys(outputs)) {
      // Short ASCII text is quicker to load. Names stay, for the stack traces in the logs.
      const code = withConstants(await readFile(file, "utf8"));
      await write(file, (await transform(code, { minifyWhitespace: true, charset: "ascii" })).code);
    }
  }
}

const FOR_COMMAND: BuildOptions = {
  ...FOR_NODE,
  plugins: [packWasm],
  define: { SITE_URL: JSON.stringify(siteUrl()) },
  // Some libraries are CommonJS, and ask for Node's own modules by `require`.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};

async function buildCommand(): Promise<void> {
  await bundle("server", {
    ...FOR_COMMAND,
    // Serving does not load the judge, nor judging the server.
    splitting: true,
    entryPoints: { cli: "cli/index.ts", worker: "cli/function-worker.ts" },
    outdir: "dist/server",
    // It finds its own worker files by their paths, so it cannot be bundled.
    external: ["tinypool"],
  });
}

/** What the site hands out for judging on one's own machine. */
async function buildRunners(): Promise<void> {
  await bundle("download", {
    ...FOR_COMMAND,
    entryPoints: { gajichigi: "cli/judge/download.ts" },
    outdir: "dist/site",
  });
  await appendFile("dist/site/gajichigi.mjs", `\n${noticesComment("download")}`);
  await write("dist/site/Judge.java", judgeJava(siteUrl()));
}

/** Writes the catalogues and the test packs. */
async function buildMistakes(): Promise<void> {
  for (const subject of SUBJECTS) {
    const { name } = subject.mistakeSet.definition;
    const catalogue = catalogueOf(subject);
    await write(`dist/site/mistakes/${name}.json`, JSON.stringify(catalogue));
    await write(`dist/site/packs/${name}.zip`, packOf(subject, catalogue.pack));
  }
}

await rm("dist", { recursive: true, force: true });
await buildFunctions();
await buildCommand();
await buildSite();
await buildRuntimes();
await buildRunners();
await buildMistakes();
await write("dist/site/licenses.txt", allNotices());
await write("dist/.built", "");
