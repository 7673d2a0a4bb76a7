// Runs Python with the machine's PyPy or CPython.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type InstallLines, missingTool, type NodeToolchain, runTool } from "../../../hosts/node/toolchain.js";
import PRELUDE from "../prelude.py" with { type: "text" };
import CHECK from "./check.py" with { type: "text" };
import LAUNCHER from "./launcher.py" with { type: "text" };

const INSTALL: InstallLines = {
  linux: "sudo apt install pypy3",
  darwin: "brew install pypy3",
  win32: "winget install Python.Python.3.13",
};

/** PyPy first, as on the judge. It lags behind the language and lacks some libraries, so CPython is the fallback. */
const INTERPRETERS = ["pypy3", "pypy", "python3", "python", "py"];

interface Interpreter {
  tool: string;
  path: string;
  ok: boolean;
  log: string;
}

async function chooseInterpreter(folder: string): Promise<Interpreter> {
  const { GAJICHIGI_PYTHON: chosen } = process.env;
  const tried: Interpreter[] = [];
  writeFileSync(join(folder, "check.py"), CHECK);
  for (const tool of chosen ? [chosen] : INTERPRETERS) {
    const checked = await runTool([tool, "check.py"], folder);
    const path = checked && /^@interpreter (.*)/m.exec(checked.log)?.[1];
    if (!path) continue;
    const log = checked.log.slice(Math.max(0, checked.log.lastIndexOf('  File "main.py"')));
    const interpreter = { tool, path, ok: checked.ok, log: checked.ok ? "" : log };
    if (checked.ok && !checked.log.includes("@lacks")) return interpreter;
    tried.push(interpreter);
  }
  const what = chosen ? `Python 3 (GAJICHIGI_PYTHON=${chosen})` : "Python 3";
  if (tried.length === 0) throw missingTool({ en: what, ko: what }, INSTALL);
  return tried.find(({ ok }) => ok) ?? tried[tried.length - 1];
}

export const pythonToolchain: NodeToolchain = () => {
  let interpreter: Interpreter | undefined;
  return async (source, variant, folder) => {
    writeFileSync(join(folder, "main.py"), source);
    writeFileSync(join(folder, "launcher.py"), PRELUDE + LAUNCHER);
    interpreter ??= await chooseInterpreter(folder);
    const { tool, path, ok, log } = interpreter;
    const launch = { command: [path, "-B", join(folder, "launcher.py"), variant], env: { PYTHONIOENCODING: "utf-8" } };
    return { tool, log, launch: ok ? launch : undefined, isCPython: !/pypy/i.test(tool + path) };
  };
};
