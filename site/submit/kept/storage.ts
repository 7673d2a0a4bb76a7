// localStorage, as JSON. What it will not take stays in memory, so the page works on until the tab is closed.

export type StorageTrouble = "full" | "unavailable";

/** What could not be written, by key. */
const unsaved = new Map<string, { json: string; trouble: StorageTrouble }>();

/** Why something is in memory only, if anything is. */
export const storageTrouble = (): StorageTrouble | undefined => [...unsaved.values()].at(-1)?.trouble;

/** Gives nothing for a key that is absent or does not hold JSON. */
export function readStored(key: string): unknown {
  try {
    return JSON.parse(unsaved.get(key)?.json ?? localStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

function write(key: string, json: string): void {
  try {
    localStorage.setItem(key, json);
    unsaved.delete(key);
  } catch (error) {
    unsaved.set(key, { json, trouble: (error as Error).name === "QuotaExceededError" ? "full" : "unavailable" });
  }
}

export const store = (key: string, value: unknown): void => write(key, JSON.stringify(value));

/** Tries again to write what is in memory only. */
export function storeUnsaved(): void {
  for (const [key, { json }] of [...unsaved]) write(key, json);
}

export function removeStored(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage that cannot be reached holds nothing of ours.
  }
}

function savedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export const storedKeys = (prefix: string): string[] =>
  [...new Set([...savedKeys(), ...unsaved.keys()])].filter((key) => key.startsWith(prefix));
