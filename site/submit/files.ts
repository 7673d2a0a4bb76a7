// Files in and out of the page: those that are picked or dropped, and those that it hands out.
import { CannotJudge } from "../../judge/common/program.js";
import { isToolsOwn } from "../../judge/group/files.js";
import { MAX_SOURCE_BYTES } from "../../judge/pipeline/submission.js";
import { decode } from "../../lib/reader/encoding.js";
import { WORDS } from "./words.js";

/** `file` is absent for a folder that was not looked into. */
export interface Picked {
  path: string;
  file?: File;
}

export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

export async function sourceIn(file: File): Promise<string> {
  if (file.size > MAX_SOURCE_BYTES) throw new CannotJudge(WORDS.tooLarge);
  const source = await file.arrayBuffer().then(
    (bytes) => withPlainLineEnds(decode(new Uint8Array(bytes))),
    () => undefined,
  );
  if (source === undefined || source.includes("\0")) throw new CannotJudge(WORDS.notSource);
  return source;
}

/** A picker lists every file below a folder, so a folder of a tool's own is put back together as one. */
export function pickedIn(files: FileList): Picked[] {
  const picked = [...files].map((file): Picked => {
    const names = (file.webkitRelativePath || file.name).split("/");
    const own = names.findIndex((name, depth) => depth > 0 && depth < names.length - 1 && isToolsOwn(name));
    return own < 0 ? { path: names.join("/"), file } : { path: names.slice(0, own + 1).join("/") };
  });
  return [...new Map(picked.map((one) => [one.path, one])).values()];
}

async function below(entry: FileSystemEntry): Promise<Picked[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = await new Promise<File | undefined>((resolve) =>
      (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
    );
    return [{ path, file }];
  }
  if (isToolsOwn(entry.name)) return [{ path }];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const picked: Picked[] = [];
  // A reader gives a folder's entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[] | null>((resolve) =>
      reader.readEntries(resolve, () => resolve(null)),
    );
    if (!entries?.length) return entries ? picked : [...picked, { path }];
    for (const one of entries) picked.push(...(await below(one)));
  }
}

/** Call it during the `drop` event: the items cannot be read after that. */
export async function droppedIn({ items, files }: DataTransfer): Promise<Picked[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedIn(files);
  return (await Promise.all(entries.map(below))).flat();
}

export function save(text: string, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
