// Installs and builds whatever is missing or stale. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCE_FOLDERS = ["lib", "functions", "judge", "site", "cli", "scripts"];
const SOURCE_FILES = ["package.json", "netlify.toml", "tsconfig.json", "docs/api.md", "docs/embedding.md"];
const BUILD_STAMP = "dist/.built";

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: "inherit" });
  if (status === 0) return;
  console.error(`"npm ${command}" failed; see above.`);
  process.exit(1);
}

function isInstalled() {
  const { dependencies, devDependencies } = readJson("package.json");
  return Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const manifest = join("node_modules", name, "package.json");
    return existsSync(manifest) && readJson(manifest).version === version;
  });
}

function isBuilt() {
  if (!existsSync(BUILD_STAMP)) return false;
  const builtAt = statSync(BUILD_STAMP).mtimeMs;
  const within = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))];
  return [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap(within)].every((file) => statSync(file).mtimeMs <= builtAt);
}

if (!isInstalled()) {
  console.log("Installing dependencies…");
  npm("ci --include=dev --ignore-scripts --no-audit --no-fund");
}
if (!isBuilt()) npm("run --silent build");
