import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { installedBrowser } from "../../scripts/installed-browser.js";

const FROM_DEBIAN = "apt-get update && apt-get install -y chromium-headless-shell";
const FROM_PLAYWRIGHT = "npx playwright-core install chromium";

function fetchedBrowser() {
  const debian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const command = debian ? FROM_DEBIAN : FROM_PLAYWRIGHT;
  console.log(`No Chromium was found, so getting one: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  const browser = installedBrowser();
  if (!browser) throw new Error(`The browser tests need Chromium. Set CHROMIUM_PATH, or run: ${command}`);
  return browser;
}

export default function setup(project) {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, but there is no such file.`);
  project.provide("browserPath", chosen || installedBrowser() || fetchedBrowser());
}
