// Temporary folders, which are removed even if the command is interrupted.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

const scratchFolders = new Set<string>();

export function removeScratch(folder: string): void {
  scratchFolders.delete(folder);
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch {
    // Windows may hold on to a program that has just ended. The folder is a temporary one anyway.
  }
}

// It comes last, after process.ts has ended the programs that use the folders.
onExit(() => scratchFolders.forEach(removeScratch), { alwaysLast: true });

export function makeScratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "gajichigi-"));
  scratchFolders.add(folder);
  return folder;
}
