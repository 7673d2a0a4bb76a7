// Refuses folders that import each other, directly or by way of others. Biome finds circles only among single files.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import ts from "typescript";

/** For each folder, the folders beside it that it imports, each with one import as an example. */
const imports = new Map<string, Map<string, string>>();

/** The two folders in which the paths part, or nothing if one file lies above the other. */
function partingFolders(from: string, to: string): string[] {
  const paths = [from, to].map((file) => posix.dirname(file).split("/"));
  const depth = paths[0].findIndex((name, index) => name !== paths[1][index]);
  return depth < 0 || depth >= paths[1].length ? [] : paths.map((path) => path.slice(0, depth + 1).join("/"));
}

function addImportsOf(file: string): void {
  for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
    if (!fileName.startsWith(".")) continue;
    const [from, to] = partingFolders(file, posix.join(posix.dirname(file), fileName));
    if (from) imports.set(from, (imports.get(from) ?? new Map()).set(to, `${file} imports ${fileName}`));
  }
}

/** The imports that lead from `folder` to `goal`, if any do. */
function chainTo(goal: string, folder: string, seen = new Set<string>()): string[] | undefined {
  if (seen.has(folder)) return;
  seen.add(folder);
  for (const [next, example] of imports.get(folder) ?? []) {
    const rest = next === goal ? [] : chainTo(goal, next, seen);
    if (rest) return [example, ...rest];
  }
}

const { include }: { include: string[] } = JSON.parse(readFileSync("tsconfig.json", "utf8"));
for (const root of include) {
  for (const name of readdirSync(root, { recursive: true, encoding: "utf8" })) {
    if (name.endsWith(".ts")) addImportsOf(posix.join(root, ...name.split(sep)));
  }
}
for (const folder of imports.keys()) {
  const chain = chainTo(folder, folder);
  if (!chain) continue;
  console.error(`${folder} is in a circle of folders:\n  ${chain.join("\n  ")}`);
  process.exitCode = 1;
}
