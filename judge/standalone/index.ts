// Fills in the runners that the site hands out, so that they share the judge's own limits and words.
import { readFileSync } from "node:fs";
import { forConsole } from "../../lib/judge/console-text.js";
import { LIMITS } from "../../lib/judge/languages.js";
import { type Language, MAX_PRINTED_BYTES } from "../../lib/judge/protocol.js";
import { VERDICT_WORDS } from "../../lib/judge/report.js";
import type { Prose } from "../../lib/prose.js";
import { RUNTIME_SETTINGS, SEARCH_PATHS } from "../common/environment.js";
import { ADD_IMPORTS } from "../common/messages.js";
import { ADAPTATION_NOTES } from "../common/shims.js";
import { DEFINITIONS } from "../languages/index.js";
import { PACKAGES } from "../languages/java/messages.js";
import { CLUES } from "../pipeline/puzzles.js";

/** The site's address, escaped for a string in any of the runners. Netlify sets URL during a build. */
export const siteUrl = (site = process.env.URL): string =>
  (site || "http://127.0.0.1:8888")
    .replace(/\/$/, "")
    .replace(/['"\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

/** Replaces each `@KEY@`. A checkout on Windows may have given the template line ends that no shell accepts. */
export function filled(template: URL, values: Record<string, string | number>): string {
  return readFileSync(template, "utf8")
    .replaceAll("\r", "")
    .replace(/@([A-Z]+(?::[a-z-]+)?)@/g, (_all, key: string) => {
      if (!(key in values)) throw new Error(`${template} asks for ${key}, which has no value.`);
      return `${values[key]}`;
    });
}

const yardstickIn = (path: string): string =>
  readFileSync(new URL(`../languages/${path}`, import.meta.url), "utf8")
    .replaceAll("\r", "")
    .trimEnd();

const yardsticks = () => ({
  "YARDSTICK:c": yardstickIn("c/yardstick.c"),
  "YARDSTICK:java": yardstickIn("java/Yardstick.java"),
  "YARDSTICK:python": yardstickIn("python/yardstick.py"),
  "YARDSTICK:javascript": yardstickIn("javascript/yardstick.cjs"),
});

const VARIABLES = { "VARIABLES:dropped": RUNTIME_SETTINGS, "VARIABLES:kept": SEARCH_PATHS };

/** The branches of a shell `case` that tell a command's language and limits, as `languageOfCommand` does. */
function languageBranches(): string {
  const branch = (patterns: readonly string[], id: Language): string =>
    `${patterns.join(" | ")}) language=${id} limit_ms=${LIMITS[id].ms} limit_mb=${LIMITS[id].memoryMb} ;;`;
  const branches = Object.values(DEFINITIONS).map(({ id, interpreters, extensions }) =>
    branch([...interpreters, ...extensions.map((extension) => `*.${extension}`)], id),
  );
  return [...branches, branch(["*"], "other")].join("\n  ");
}

export function checkScript(puzzle: string, url: string): string {
  const values = { URL: url, PUZZLE: puzzle, BYTES: MAX_PRINTED_BYTES, LANGUAGES: languageBranches() };
  return filled(new URL("check.sh", import.meta.url), { ...values, ...VARIABLES, ...yardsticks() });
}

/** It is all ASCII, because Java before 18 reads a source file in the system's own encoding. */
export function judgeJava(url: string): string {
  const said = (prefix: string, table: Record<string, Prose>): string[][] =>
    Object.entries(table).map(([key, { en, ko }]) => [
      `${prefix}:${key}`,
      `say(${JSON.stringify(forConsole(en))}, ${JSON.stringify(forConsole(ko))})`,
    ]);
  const patternOf = (clues: readonly RegExp[]): string =>
    JSON.stringify(`(?i)${clues.map(({ source }) => source).join("|")}`);
  const clues = Object.entries(CLUES).map(
    ([name, { named, typical }]) => `{"${name}", ${patternOf([named])}, ${patternOf(typical)}}`,
  );
  const source = filled(new URL("Judge.java", import.meta.url), {
    URL: url,
    BYTES: MAX_PRINTED_BYTES,
    "YARDSTICK:java": JSON.stringify(yardsticks()["YARDSTICK:java"]),
    LAUNCHER: JSON.stringify(filled(new URL("Launcher.java", import.meta.url), {})),
    "LIMIT:ms": LIMITS.java.ms,
    "LIMIT:mb": LIMITS.java.memoryMb,
    CLUES: clues.join(", "),
    CLASSES: [...PACKAGES].map(([name, home]) => `${home}.${name}`).join(" "),
    ...VARIABLES,
    ...Object.fromEntries([
      ...said("NOTE", { ...ADAPTATION_NOTES, "missing-import": ADD_IMPORTS }),
      ...said("VERDICT", VERDICT_WORDS),
    ]),
  });
  return source.replace(/\P{ASCII}/gu, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
