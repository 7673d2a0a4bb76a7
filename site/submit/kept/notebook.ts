import type { SourceLanguage } from "../../../lib/judge/languages.js";
import { type Draft, loadDraft, saveDraft } from "./draft.js";
import { type Entry, loadHistory, type Outcome, removeEntry, saveEntry } from "./history.js";
import { storageTrouble, storeUnsaved } from "./storage.js";

/** An edit replaces the draft if it removes this many characters at once, or over half of at least `few`. */
const REPLACING = { many: 400, few: 8 };

/** How much of the text went, if nothing tells what was selected. */
function removedBetween(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail;
}

const isReplacement = (before: string, removed: number): boolean =>
  removed >= REPLACING.many || (removed >= REPLACING.few && 2 * removed > before.length);

/** One puzzle's draft and history in one tab. No code leaves the draft without going into the history. */
export class Notebook {
  draft: Draft;
  /** The newest first. */
  entries: readonly Entry[];

  constructor(
    private readonly puzzle: string,
    private readonly onChange: () => void,
  ) {
    const { replaced, ...draft } = loadDraft(puzzle);
    this.draft = draft;
    this.entries = loadHistory(puzzle);
    if (replaced === undefined) return;
    this.shelve({ source: replaced });
    if (!storageTrouble()) saveDraft(puzzle, draft);
  }

  /** Takes in what other tabs have added or removed. The draft stays this tab's own. */
  refresh(): void {
    this.entries = loadHistory(this.puzzle);
    this.onChange();
  }

  edit(source: string, language?: SourceLanguage, removed = removedBetween(this.draft.source, source)): void {
    if (source !== this.draft.source && isReplacement(this.draft.source, removed)) this.shelve(this.draft);
    this.save({ source, language });
  }

  replace(source: string, language?: SourceLanguage): void {
    if (source !== this.draft.source) this.shelve(this.draft);
    this.save({ source, language });
  }

  addSubmission(draft: Draft): Entry {
    // A result's request is most of its size, and serves only to show it in the other language.
    for (const entry of this.entries) {
      const { outcome } = entry;
      if (outcome?.result?.request)
        this.record(entry, { ...outcome, result: { ...outcome.result, request: undefined } });
    }
    return this.add({ ...draft, outcome: {} });
  }

  /** An entry that has been removed meanwhile comes back: its result is still wanted. */
  record(entry: Entry, outcome: Outcome): void {
    this.put({ ...entry, outcome });
    this.makeRoom();
  }

  remove(entries: readonly Entry[]): void {
    for (const { id } of entries) removeEntry(this.puzzle, id);
    storeUnsaved();
    this.refresh();
  }

  private save(draft: Draft): void {
    // Another tab has written since this one did.
    const stored = loadDraft(this.puzzle);
    if (stored.source !== this.draft.source && stored.source !== draft.source) this.shelve(stored);
    this.draft = draft;
    saveDraft(this.puzzle, draft);
    this.makeRoom();
    this.onChange();
  }

  private shelve({ source, language }: Draft): void {
    if (source.trim() && !this.entries.some((entry) => entry.source === source)) this.add({ source, language });
  }

  private add(fields: Omit<Entry, "id" | "at">): Entry {
    const at = Math.max(Date.now(), (this.entries[0]?.at ?? 0) + 1);
    const entry = { ...fields, at, id: `${at.toString(36)}-${Math.random().toString(36).slice(2, 8)}` };
    this.put(entry);
    this.makeRoom();
    return entry;
  }

  private put(entry: Entry): void {
    saveEntry(this.puzzle, entry);
    const others = this.entries.filter(({ id }) => id !== entry.id);
    this.entries = [entry, ...others].toSorted((one, other) => other.at - one.at);
    this.onChange();
  }

  /** Gives up the details of older results, the oldest first, but never any code or verdict. */
  private makeRoom(): void {
    for (const entry of this.entries
      .filter(({ outcome }) => outcome?.result)
      .toReversed()
      .slice(0, -1)) {
      if (storageTrouble() !== "full") return;
      this.put({ ...entry, outcome: { ...entry.outcome, result: undefined } });
      storeUnsaved();
    }
  }
}
