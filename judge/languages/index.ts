// Every language's definition, and how to tell which one a file, a text or a command is in.
import type { SourceLanguage } from "../../lib/judge/languages.js";
import type { Language } from "../../lib/judge/protocol.js";
import type { LanguageDefinition } from "../common/language.js";
import { blanking, QUOTED, SLASH_COMMENT, TRIPLE_QUOTED } from "../common/source.js";
import { programInWriteUp } from "../common/write-up.js";
import { c, cpp } from "./c/index.js";
import { java } from "./java/index.js";
import { javascript } from "./javascript/index.js";
import { python } from "./python/index.js";

/** A text goes to the first that recognises it, so those with the looser signs come last. */
export const DEFINITIONS: Record<SourceLanguage, LanguageDefinition> = { java, cpp, c, javascript, python };

const firstThat = (holds: (language: LanguageDefinition) => boolean): SourceLanguage | undefined =>
  Object.values(DEFINITIONS).find(holds)?.id;

export const languageOfFile = (name: string): SourceLanguage | undefined =>
  firstThat(({ extensions }) => extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`)));

/** The comments and strings of every language at once. `#include` is the one use of `#` that is kept as a sign. */
const codeInAnyLanguage = blanking(SLASH_COMMENT, /#(?!\s*include\s*[<"]).*/, TRIPLE_QUOTED, QUOTED);

/** For a paste, or a file whose name does not tell. In a write-up, it is the language of the program. */
export function languageOfText(text: string): SourceLanguage | undefined {
  const { source = text, tag = "" } = programInWriteUp(text.replace(/\r\n?/g, "\n")) ?? {};
  const code = codeInAnyLanguage(source);
  // A write-up's tag comes second, since it is often only what colours the code best.
  return (
    firstThat((language) => language.recognises(code)) ??
    firstThat(({ id, extensions }) => id === tag || extensions.includes(tag))
  );
}

/** The language whose limits apply to a command, told from the name of its interpreter. */
export function languageOfCommand(command: string): Language {
  const name = command.replace(/^.*[\\/]/, "").replace(/\.exe$/i, "");
  const isName = (pattern: string): boolean => new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(name);
  return firstThat(({ interpreters }) => interpreters.some(isName)) ?? languageOfFile(name) ?? "other";
}
