// How the page colours and builds each language.
import type { SourceLanguage } from "../../lib/judge/languages.js";
import type { BrowserLanguage } from "../hosts/browser/toolchain.js";
import { cInBrowser, cppInBrowser } from "./c/browser/index.js";
import { javaInBrowser } from "./java/browser/index.js";
import { javascriptInBrowser } from "./javascript/browser/index.js";
import { pythonInBrowser } from "./python/browser/index.js";

export const BROWSER_LANGUAGES: Record<SourceLanguage, BrowserLanguage> = {
  c: cInBrowser,
  cpp: cppInBrowser,
  java: javaInBrowser,
  python: pythonInBrowser,
  javascript: javascriptInBrowser,
};
