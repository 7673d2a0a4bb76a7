// How the command builds each language.
import type { SourceLanguage } from "../../lib/judge/languages.js";
import type { NodeToolchain } from "../hosts/node/toolchain.js";
import { cppToolchain, cToolchain } from "./c/node/index.js";
import { javaToolchain } from "./java/node/index.js";
import { javascriptToolchain } from "./javascript/node/index.js";
import { pythonToolchain } from "./python/node/index.js";

export const NODE_TOOLCHAINS: Record<SourceLanguage, NodeToolchain> = {
  c: cToolchain,
  cpp: cppToolchain,
  java: javaToolchain,
  python: pythonToolchain,
  javascript: javascriptToolchain,
};
