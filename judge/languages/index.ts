// Every language's definition, and how to tell which one a file, a text or a command is in.
import type { SourceLanguage } from "../../lib/judge/languages.js";
import type { Language } from "../../lib/judge/protocol.js";
import type { LanguageDefinition } from "../common/language.js";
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

/** For a paste, or a file whose name does not tell. */
export const languageOfText = (text: string): SourceLanguage | undefined =>
  firstThat((language) => language.recognises(text));

/** The language whose limits apply to a command, told from the name of its interpreter. */
export function languageOfCommand(command: string): Language {
  const name = command.replace(/^.*[\\/]/, "").replace(/\.exe$/i, "");
  const isName = (pattern: string): boolean => new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(name);
  return firstThat(({ interpreters }) => interpreters.some(isName)) ?? languageOfFile(name) ?? "other";
}
