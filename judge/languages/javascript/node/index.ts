import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../../../../lib/judge/languages.js";
import { type NodeToolchain, runTool } from "../../../hosts/node/toolchain.js";
import { javascript } from "../index.js";
import PRELUDE from "../prelude.cjs" with { type: "text" };
import PRELOAD from "./preload.cjs" with { type: "text" };

const IS_MODULE = /^\s*(import\s*[\w{*"]|export\s)/m;

/** Runs on the Node that runs the command. */
export const javascriptToolchain: NodeToolchain = () => async (source, variant, folder) => {
  const main = join(folder, IS_MODULE.test(javascript.codeOf(source)) ? "main.mjs" : "main.cjs");
  const preload = join(folder, "preload.cjs");
  writeFileSync(main, source);
  writeFileSync(preload, PRELUDE + PRELOAD);
  // An edit is not checked first: a syntax error fails its first run just as soon.
  const checked =
    variant === "edited" ? { ok: true, log: "" } : await runTool([process.execPath, "--check", main], folder);
  const command = [process.execPath, `--max-old-space-size=${LIMITS.javascript.memoryMb}`, "--require", preload, main];
  const log = checked?.log.replace(/^.*(?=main\.[cm]js:)/, "").replace(/^\s+at .*[\s\S]*/m, "") ?? "";
  return { tool: "node", log, launch: checked?.ok ? { command } : undefined };
};
