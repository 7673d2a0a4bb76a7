// The draft and the learner's own inputs are stored formats: a reader must go on reading every version ever written.
import { LANGUAGE_NAMES, type SourceLanguage } from "../../../lib/judge/languages.js";
import { readStored, store } from "./storage.js";

export interface Draft {
  source: string;
  /** Absent while the language is told from the source. */
  language?: SourceLanguage;
}

/** The version is in the key, so that an older page in another tab cannot write over a newer format. */
const draftKey = (puzzle: string): string => `gajichigi:draft:1:${puzzle}`;
const inputsKey = (puzzle: string): string => `gajichigi:inputs:1:${puzzle}`;

export function draftOf(stored: unknown): Draft {
  const { source, language } = Object(stored);
  return {
    source: typeof source === "string" ? source : "",
    language: Object.hasOwn(LANGUAGE_NAMES, language) ? language : undefined,
  };
}

/** Pages from before the history kept one earlier source beside the draft, as `replaced`. */
export function loadDraft(puzzle: string): Draft & { replaced?: string } {
  const stored = readStored(draftKey(puzzle));
  const { replaced } = Object(stored);
  return { ...draftOf(stored), replaced: typeof replaced === "string" ? replaced : undefined };
}

export const saveDraft = (puzzle: string, { source, language }: Draft): void =>
  store(draftKey(puzzle), { source, language });

export function loadInputs(puzzle: string): string[] {
  const stored = readStored(inputsKey(puzzle));
  return Array.isArray(stored) ? stored.filter((input) => typeof input === "string") : [];
}

export const saveInputs = (puzzle: string, inputs: readonly string[]): void => store(inputsKey(puzzle), inputs);
