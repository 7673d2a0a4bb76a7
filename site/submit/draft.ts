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

/** The draft with another program in it. The one that it replaces is kept, so that it can be brought back. */
export function replacing(draft: Draft, source: string, language?: SourceLanguage): Draft {
  const isLost = draft.source.trim() !== "" && draft.source !== source;
  return { source, language, replaced: isLost ? draft.source : draft.replaced };
}

const RUNNING = "gajichigi:running";

/** Marks that a run is under way. If the mark is there after a reload, the browser ended the tab during the run. */
export function markRunning(isRunning: boolean): void {
  try {
    if (isRunning) sessionStorage.setItem(RUNNING, "1");
    else sessionStorage.removeItem(RUNNING);
  } catch {
    // Without storage, the page just cannot explain a tab that was ended.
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
