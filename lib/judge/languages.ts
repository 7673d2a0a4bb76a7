// What the functions and the articles know of each language. The rest is in judge/languages/.
import type { Language, RunLimits } from "./protocol.js";

/** A language that a runner can build from source. */
export type SourceLanguage = Exclude<Language, "other">;

export const LANGUAGE_NAMES: Record<SourceLanguage, string> = {
  c: "C",
  cpp: "C++",
  java: "Java",
  python: "Python",
  javascript: "JavaScript",
};

/** The judge's own limits, with its allowances for slower languages. */
export const LIMITS: Record<Language, RunLimits> = {
  c: { ms: 2000, memoryMb: 512 },
  cpp: { ms: 2000, memoryMb: 512 },
  java: { ms: 5000, memoryMb: 1024 },
  python: { ms: 8000, memoryMb: 1024 },
  javascript: { ms: 8000, memoryMb: 1024 },
  other: { ms: 2000, memoryMb: 512 },
};
