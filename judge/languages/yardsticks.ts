// The same search in every language. Its time on a device sets the time limit there.
import type { SourceLanguage } from "../../lib/judge/languages.js";
import C from "./c/yardstick.c" with { type: "text" };
import JAVA from "./java/Yardstick.java" with { type: "text" };
import JAVASCRIPT from "./javascript/yardstick.cjs" with { type: "text" };
import PYTHON from "./python/yardstick.py" with { type: "text" };

export const YARDSTICKS: Record<SourceLanguage, string> = {
  c: C,
  cpp: C,
  java: JAVA,
  python: PYTHON,
  javascript: JAVASCRIPT,
};
