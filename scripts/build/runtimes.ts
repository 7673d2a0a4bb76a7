// Builds what Submit needs to run a program in the browser: the workers, and Python and Clang in gzipped parts.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rename } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { type Part, RUNTIMES_URL, type Runtime, WORKER_NAMES, type WorkerName } from "../../lib/judge/runtimes.js";
import { BROWSER_TARGETS, bundle, write } from "./bundle.js";

const SITE = "dist/site";
/** It outlives `dist`, and Netlify keeps it between builds. */
const CACHE = "node_modules/.cache/gajichigi";
/** Netlify may refuse a file above 10 MB. */
const PART_BYTES = 8_000_000;

const PACKAGES: Partial<Record<WorkerName, { name: string; folder: string; files: string[] }>> = {
  python: { name: "pyodide", folder: ".", files: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"] },
  clang: {
    name: "@yowasp/clang",
    folder: "gen",
    files: ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"],
  },
};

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

async function filesOf(worker: WorkerName): Promise<Runtime["files"]> {
  const { name = "", folder = "", files = [] } = PACKAGES[worker] ?? {};
  const entries = files.map(async (file) => [file, await writeParts(file, await compressed(name, folder, file))]);
  return Object.fromEntries(await Promise.all(entries));
}

export async function buildRuntimes(): Promise<void> {
  const entryOf = (worker: WorkerName): string => `site/submit/workers/${worker}.ts`;
  // Each worker is one file, because its Content-Security-Policy lets it load nothing.
  const { outputs } = await bundle("workers", {
    entryPoints: WORKER_NAMES.map(entryOf),
    entryNames: "[name]-[hash]",
    outdir: `${SITE}/runtimes`,
    target: BROWSER_TARGETS,
    minifyWhitespace: true,
    legalComments: "eof",
    // Pyodide and Clang ask for these only under Node.
    external: ["node:*", "ws", "fs", "fs/promises"],
    logLevel: "error",
  });
  const runtimes = WORKER_NAMES.map(async (worker): Promise<[WorkerName, Runtime]> => {
    const [script] = Object.keys(outputs).filter((file) => outputs[file].entryPoint === entryOf(worker));
    const scriptBytes = (await gzipped(await readFile(script))).length;
    return [worker, { script: script.slice(SITE.length), scriptBytes, files: await filesOf(worker) }];
  });
  await write(SITE + RUNTIMES_URL, JSON.stringify(Object.fromEntries(await Promise.all(runtimes))));
}
