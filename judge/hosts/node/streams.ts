// A program's streams are files in its lane's folder. Unlike pipes they need no draining, and `/dev/stdin` can be opened.
import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { decode } from "../../../lib/reader/encoding.js";

export const OUTPUT_FILE = "gajichigi.out";
export const ERROR_FILE = "gajichigi.err";

const KEPT_BYTES = 64 * 1024;

/** A file's text; of a long one, its start and its end. */
export function textOf(path: string, keptBytes = KEPT_BYTES): string {
  const file = openSync(path, "a+");
  const { size } = fstatSync(file);
  const part = (from: number, length: number): string => {
    const bytes = Buffer.alloc(length);
    const read = bytes.subarray(0, readSync(file, bytes, 0, length, from));
    return length === size && !read.includes(0) ? decode(read) : read.toString();
  };
  const text = size <= 2 * keptBytes ? part(0, size) : `${part(0, keptBytes)}\n…\n${part(size - keptBytes, keptBytes)}`;
  closeSync(file);
  return text;
}

/** The size of the longer stream. */
export const printedBytes = (folder: string): number =>
  Math.max(
    ...[OUTPUT_FILE, ERROR_FILE].map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0),
  );

export const printedIn = (folder: string): { output: string; error: string } => ({
  output: textOf(join(folder, OUTPUT_FILE)),
  error: textOf(join(folder, ERROR_FILE)),
});
