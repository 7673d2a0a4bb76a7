// Reads a puzzle's starter files and its lesson's programs. Both end in .txt, so that the linter skips them.

import { DEFINITIONS } from "../../judge/languages/index.js";
import { LANGUAGE_NAMES, type SourceLanguage } from "../../lib/judge/languages.js";
import { pathOf } from "../../lib/places.js";
import { PROGRAM_LANGUAGES, type ProgramLanguage, type ProgramLine, type Programs } from "../../lib/programs.js";
import type { PuzzleDefinition } from "../../lib/puzzle.js";
import type { Annotations, Content } from "../content/content.js";
import type { Read } from "./markdown.js";

/** A program that reads the input and prints a number, but solves nothing. */
export interface Starter {
  language: string;
  file: string;
  /** Where the site serves it. */
  path: string;
  code: string;
}

const STARTER_ORDER: readonly SourceLanguage[] = ["cpp", "python", "java", "c", "javascript"];

export const startersOf = (definition: PuzzleDefinition, read: Read): Starter[] =>
  STARTER_ORDER.map((id) => {
    const file = DEFINITIONS[id].fileName;
    return {
      language: LANGUAGE_NAMES[id],
      file,
      path: `${pathOf(definition, "problem")}${file}`,
      code: read(`site/content/${definition.name}/starters/${file}.txt`),
    };
  });

const EXTENSIONS: Record<ProgramLanguage, string> = { python: "py", java: "java", cpp: "cpp", javascript: "js" };

/** A template's line may end in `@marker`s and `?condition`s. */
function lineOf(text: string, comments: Annotations["comments"]): ProgramLine {
  const [notes = ""] = text.match(/(?: [@?][\w|!-]+)+$/) ?? [];
  const named = (sign: string): string[] => notes.split(" ").flatMap((note) => (note[0] === sign ? note.slice(1) : []));
  const markers = named("@");
  const comment = markers.map((marker) => comments[marker]).findLast(Boolean);
  return { code: text.slice(0, text.length - notes.length), markers, conditions: named("?"), comment };
}

export function programsOf({ definition, annotations }: Content, read: Read): Programs {
  const { comments, implied, outline } = annotations;
  const templateOf = (language: ProgramLanguage): ProgramLine[] =>
    read(`site/content/${definition.name}/programs/program.${EXTENSIONS[language]}.txt`)
      .trimEnd()
      .split(/\r?\n/)
      .map((text) => lineOf(text, comments));
  const templates = Object.fromEntries(PROGRAM_LANGUAGES.map((language) => [language, templateOf(language)]));
  return { templates: templates as Record<ProgramLanguage, ProgramLine[]>, implied, outline };
}
