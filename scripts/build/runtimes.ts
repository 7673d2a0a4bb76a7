// Builds what Submit needs to run a program in the browser: the workers, and their files in gzipped parts.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rename } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { type Part, RUNTIMES_URL, type Runtime, type WorkerDefinition } from "../../judge/hosts/browser/runtimes.js";
import { SYNTAX_WORKER } from "../../judge/hosts/browser/syntax.js";
import { BROWSER_LANGUAGES } from "../../judge/languages/browser.js";
import { BROWSER_TARGETS, bundle, write } from "./bundle.js";

const SITE = "dist/site";
/** It outlives `dist`, and Netlify keeps it between builds. */
const CACHE = "node_modules/.cache/gajichigi";
/** Netlify may refuse a file above 10 MB. */
const PART_BYTES = 8_000_000;

export const WORKERS = [
  ...new Set(Object.values(BROWSER_LANGUAGES).flatMap(({ toolchain }) => toolchain.workers)),
  SYNTAX_WORKER,
];

const gzipped = promisify(gzip);

/** Compressing takes seconds, so it is done once for each version of a package. */
async function compressed(name: string, folder: string, file: string): Promise<Buffer> {
  const { version } = JSON.parse(await readFile(`node_modules/${name}/package.json`, "utf8"));
  const cached = `${CACHE}/${name}@${version}/${file}.gz`;
  if (!existsSync(cached)) {
    // A build that is stopped must not leave half a file under the real name.
    await write(`${cached}.${process.pid}`, await gzipped(await readFile(`node_modules/${name}/${folder}/${file}`)));
    await rename(`${cached}.${process.pid}`, cached);
  }
  return readFile(cached);
}

async function writeParts(file: string, content: Buffer): Promise<Part[]> {
  const parts: Part[] = [];
  for (let start = 0; start < content.length; start += PART_BYTES) {
    const part = content.subarray(start, start + PART_BYTES);
    const sha256 = createHash("sha256").update(part).digest("hex");
    // A server might take a name that ends in .gz for an encoding.
    const url = `/runtimes/${file}-${sha256.slice(0, 12)}.bin`;
    await write(SITE + url, part);
    parts.push({ url, bytes: part.length, sha256 });
  }
  return parts;
}

async function filesOf({ assets = [] }: WorkerDefinition): Promise<Runtime["files"]> {
  const entries = assets.flatMap(({ package: name, folder, files }) =>
    files.map(async (file) => [file, await writeParts(file, await compressed(name, folder, file))]),
  );
  return Object.fromEntries(await Promise.all(entries));
}

export async function buildRuntimes(): Promise<void> {
  // Each worker is one file, because its Content-Security-Policy lets it load nothing.
  const { outputs } = await bundle("workers", {
    entryPoints: Object.fromEntries(WORKERS.map(({ name, entry }) => [name, entry])),
    entryNames: "[name]-[hash]",
    outdir: `${SITE}/runtimes`,
    target: BROWSER_TARGETS,
    minifyWhitespace: true,
    legalComments: "eof",
    // Pyodide, Clang and tree-sitter ask for these only under Node.
    external: ["node:*", "ws", "fs", "fs/promises", "module"],
    logLevel: "error",
  });
  const runtimes = WORKERS.map(async (worker): Promise<[string, Runtime]> => {
    const [script] = Object.keys(outputs).filter((file) => outputs[file].entryPoint === worker.entry);
    const scriptBytes = (await gzipped(await readFile(script))).length;
    return [worker.name, { script: script.slice(SITE.length), scriptBytes, files: await filesOf(worker) }];
  });
  await write(SITE + RUNTIMES_URL, JSON.stringify(Object.fromEntries(await Promise.all(runtimes))));
}
