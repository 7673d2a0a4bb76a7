// Runs the Windows builds of Node and the compilers under Wine, set up as a Korean user's machine is.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { foundIn, requireTools } from "../support/installed.js";
import { newFolder } from "../support/judge.js";

const TOOLS = ["node.exe", "python.exe", "javac.exe", "gcc.exe", "g++.exe"];

const INSTALL = `  export CONDA_OVERRIDE_WIN=10
  micromamba create --platform win-64 -c conda-forge -p ~/win/tools nodejs=20.20 openjdk=17 python=3.11
  micromamba create --platform win-64 -c conda-forge -p ~/win/mingw m2w64-gcc
  export WINEPATH="$HOME/win/tools;$HOME/win/tools/Library/lib/jvm/bin;$HOME/win/mingw/Library/mingw-w64/bin"`;

/** Wine's own disk and registry. It is kept from one run to the next, because it takes long to make. */
const PREFIX = join(tmpdir(), "gajichigi-wine");
const LOCALE = "ko_KR.UTF-8";

export const windowsPath = (path) => `Z:${path.replaceAll("/", "\\")}`;

const SETTINGS = {
  // With no drive, a folder would be looked for on that of the working folder.
  WINEPATH: process.env.WINEPATH?.split(";").map(windowsPath).join(";"),
  WINEPREFIX: PREFIX,
  WINEDEBUG: "-all",
  // No offer to download .NET or a browser, and no debugger after a crash.
  WINEDLLOVERRIDES: "mscoree,mshtml,winedbg.exe=",
  // Wine takes its code page, 949, from this locale.
  LOCPATH: PREFIX,
  LC_ALL: LOCALE,
  // These would name the host's tools.
  JAVA_HOME: undefined,
  CC: undefined,
  CXX: undefined,
  GAJICHIGI_PYTHON: undefined,
};

/** Its streams are files, because Node under Wine cannot write to a Unix pipe. It gives their bytes. */
export async function wine(command, { cwd, env } = {}) {
  const folder = newFolder();
  const paths = ["out", "errors"].map((name) => join(folder, name));
  const files = paths.map((path) => openSync(path, "w"));
  const child = spawn("wine", command, {
    cwd,
    env: { ...process.env, ...SETTINGS, ...env },
    stdio: ["ignore", ...files],
  });
  files.forEach(closeSync);
  const [status] = await once(child, "exit");
  const [out, errors] = paths.map((path) => readFileSync(path));
  return { out, errors, status };
}

function makePrefix(options) {
  const done = join(PREFIX, "ready");
  if (existsSync(done)) return;
  if (spawnSync("localedef", ["-i", "ko_KR", "-f", "UTF-8", join(PREFIX, LOCALE)]).status !== 0) {
    throw new Error(
      "These tests need the source of the Korean locale. On Debian or Ubuntu:\n\n  sudo apt install locales\n",
    );
  }
  const run = (...command) => execFileSync("wine", command, options);
  run("wineboot", "-i");
  run("reg", "add", "HKCU\\Software\\Wine", "/v", "Version", "/d", "win10", "/f");
  // The temporary folder is under the user's name, which is often Korean.
  mkdirSync(join(PREFIX, "drive_c/users/홍 길동/Temp"), { recursive: true });
  for (const name of ["TEMP", "TMP"])
    run("reg", "add", "HKCU\\Environment", "/v", name, "/d", "C:\\users\\홍 길동\\Temp", "/f");
  writeFileSync(done, "");
}

export function useWine() {
  requireTools(["wine", "wineserver"], "sudo apt install wine wine64");
  const missing = TOOLS.filter((name) => !foundIn(name, process.env.WINEPATH, ";"));
  if (missing.length > 0) {
    throw new Error(
      `These tests need ${missing.join(", ")} in the folders of WINEPATH. To get them (2.3 GB):\n\n${INSTALL}\n`,
    );
  }
  const options = { env: { ...process.env, ...SETTINGS }, stdio: "ignore" };
  mkdirSync(PREFIX, { recursive: true });
  // Otherwise Wine's services stop after each command, and start again for the next.
  spawnSync("wineserver", ["-p60"], options);
  afterAll(() => void spawnSync("wineserver", ["-k"], options));
  makePrefix(options);
  // The services inherit the streams of the command that starts them, and print to them.
  execFileSync("wine", ["cmd", "/c", "exit"], options);
}
