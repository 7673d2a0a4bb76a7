// The draft is a stored format: a reader must go on reading every version that was ever written.
import { LANGUAGE_NAMES, type SourceLanguage } from "../../lib/judge/languages.js";

export interface Draft {
  source: string;
  /** Absent while the language is told from the source. */
  language?: SourceLanguage;
  /** The source that a file or a paste on another page took the place of. */
  replaced?: string;
}

/** The version is in the key, so that an older page in another tab cannot write over a newer draft. */
const keyOf = (puzzle: string): string => `gajichigi:draft:1:${puzzle}`;

export function loadDraft(puzzle: string): Draft {
  try {
    const { source, language, replaced } = JSON.parse(localStorage.getItem(keyOf(puzzle)) ?? "");
    return {
      source: typeof source === "string" ? source : "",
      language: Object.hasOwn(LANGUAGE_NAMES, language) ? language : undefined,
      replaced: typeof replaced === "string" ? replaced : undefined,
    };
  } catch {
    return { source: "" };
  }
}

/** False if the browser would not keep it. */
export function saveDraft(puzzle: string, draft: Draft): boolean {
  try {
    localStorage.setItem(keyOf(puzzle), JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

/** The draft with another program in it, and the one before within reach. */
export function replacing(draft: Draft, source: string, language?: SourceLanguage): Draft {
  const isLost = draft.source.trim() !== "" && draft.source !== source;
  return { source, language, replaced: isLost ? draft.source : draft.replaced };
}

const RUNNING = "gajichigi:running";

/** A browser that runs out of memory ends the tab without a word. This mark is then still there after the reload. */
export function markRunning(isRunning: boolean): void {
  try {
    if (isRunning) sessionStorage.setItem(RUNNING, "1");
    else sessionStorage.removeItem(RUNNING);
  } catch {
    // Only the explanation is lost.
  }
}

export function endedWhileRunning(): boolean {
  try {
    return sessionStorage.getItem(RUNNING) !== null;
  } catch {
    return false;
  } finally {
    markRunning(false);
  }
}
