import { readFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import type { BuildOptions } from "esbuild";
import { siteUrl } from "../../judge/standalone/index.js";
import { boardStyle, PALETTE } from "../../lib/board-style.js";
import { type Assets, documentsOf } from "../../site/pages/documents.js";
import { BROWSER_TARGETS, bundle, ELEMENT_ENTRIES, write } from "./bundle.js";
import { describe } from "./descriptions.js";
import { factsOf } from "./facts.js";
import { oneFirstScript } from "./first-script.js";
import { minifyTemplates } from "./templates.js";

const SITE = "dist/site";

const FOR_BROWSERS: BuildOptions = {
  target: BROWSER_TARGETS,
  minify: true,
  legalComments: "eof",
  plugins: [minifyTemplates],
};

const colours = (choose: (pair: readonly string[]) => string): string =>
  `[data-path],.docs{${Object.entries(PALETTE)
    .map(([name, pair]) => `--${name}:${choose(pair)};`)
    .join("")}}`;

/** The articles' colours and pictures, which the Content-Security-Policy keeps out of their HTML. */
const ARTICLE_STYLE = [
  colours(([light]) => light),
  `@supports (color:light-dark(red,red)){${colours((pair) => `light-dark(${pair})`)}}`,
  boardStyle((name) => `var(--${name})`),
].join("");

const urlOf = (file: string): string => file.slice(SITE.length);

/** Bundles a page's script and style under hashed names, and gives the files that its HTML must name. */
async function buildPage(name: string, sheet = "site/page.css"): Promise<Assets> {
  const entryPoints = [`site/${name}.ts`, sheet];
  const hashed = { entryNames: "[name]-[hash]", splitting: true, outdir: `${SITE}/assets` };
  const plugins = [minifyTemplates, oneFirstScript(entryPoints[0])];
  const banner = { css: ARTICLE_STYLE };
  const { outputs } = await bundle(name, { ...FOR_BROWSERS, ...hashed, entryPoints, plugins, banner });
  const [script, style] = entryPoints.flatMap((entry) =>
    Object.keys(outputs).filter((file) => outputs[file].entryPoint === entry),
  );
  const imports = outputs[script].imports.filter(({ kind }) => kind === "import-statement");
  return { script: urlOf(script), style: urlOf(style), preloads: imports.map(({ path }) => urlOf(path)) };
}

export async function buildSite(): Promise<void> {
  // Each is one file with a fixed name, so that a cached copy never asks for a chunk that a later deploy has dropped.
  await bundle("elements", {
    ...FOR_BROWSERS,
    entryPoints: { elements: "site/elements.ts", ...ELEMENT_ENTRIES },
    outdir: SITE,
  });

  const descriptions = await describe();
  await write(`${SITE}/openapi.json`, JSON.stringify(descriptions.api, null, 1));
  await write(`${SITE}/custom-elements.json`, JSON.stringify(descriptions.manifest, null, 1));

  const assets = {
    page: await buildPage("page"),
    embed: await buildPage("embed"),
    docs: await buildPage("docs", "site/docs/docs.css"),
  };
  const read = (path: string): string => readFileSync(path, "utf8");
  const documents = documentsOf({ assets, origin: siteUrl(), read, factsOf, descriptions });
  for (const [path, content] of Object.entries(documents)) await write(`${SITE}${path}`, content);
  await cp("docs/screenshot.png", `${SITE}/preview.png`);
  await cp("site/static", SITE, { recursive: true });
}
