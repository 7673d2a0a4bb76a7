// Fetches a runtime's files, and keeps them in the browser's Cache Storage.
import { inTime } from "../../../lib/in-time.js";
import { sum } from "../../../lib/numbers.js";
import { brokenDownload } from "./errors.js";
import type { Files } from "./messages.js";
import { type Part, RUNTIMES_URL, type Runtime, type Runtimes } from "./runtimes.js";

/** Gives `null` on a site that has no runtimes. */
export async function fetchRuntimes(): Promise<Runtimes | null> {
  const response = await inTime(fetch(RUNTIMES_URL));
  if (!response.ok && response.status !== 404) throw new Error(`${RUNTIMES_URL} gave ${response.status}.`);
  return response.ok ? inTime(response.json()) : null;
}

/** A private window or plain HTTP may have no Cache Storage. The browser's ordinary cache still works there. */
const openCache = async (): Promise<Cache | undefined> => globalThis.caches?.open("runtimes").catch(() => undefined);

const partsOf = ({ files }: Runtime): Part[] => Object.values(files).flat();

/** How much is still to be downloaded. */
export async function missingBytes(runtime: Runtime): Promise<number> {
  const cache = await openCache();
  const missing = await Promise.all(
    partsOf(runtime).map(async (part) => ((await cache?.match(part.url)) ? 0 : part.bytes)),
  );
  return sum(missing) && sum(missing) + runtime.scriptBytes;
}

/** A learner's program can write to Cache Storage too, so a part is checked even when it comes from there. */
async function isIntact(blob: Blob, { bytes, sha256 }: Part): Promise<boolean> {
  if (!crypto.subtle) return blob.size === bytes;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

async function fetchPart(part: Part, signal: AbortSignal, onBytes: (count: number) => void): Promise<Blob> {
  const response = await inTime(fetch(part.url, { signal }));
  const reader = (response.body as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
  const chunks: BlobPart[] = [];
  for (let read = await inTime(reader.read()); !read.done; read = await inTime(reader.read())) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  const blob = new Blob(chunks);
  if (!(await isIntact(blob, part))) throw new Error(`${part.url} is damaged.`);
  return blob;
}

/** Drops what an earlier deploy left. */
async function prune(cache: Cache, runtimes: Runtimes): Promise<void> {
  const current = Object.values(runtimes).flatMap(partsOf);
  for (const request of await cache.keys()) {
    if (!current.some(({ url }) => request.url.endsWith(url))) await cache.delete(request);
  }
}

export async function download(
  runtimes: Runtimes,
  runtime: Runtime,
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<Files> {
  const cache = await openCache();
  if (cache) await prune(cache, runtimes);
  const total = sum(partsOf(runtime).map(({ bytes }) => bytes)) + runtime.scriptBytes;
  let done = 0;

  async function blobOf(part: Part): Promise<Blob> {
    const kept = await (await cache?.match(part.url))?.blob().catch(() => undefined);
    if (kept && (await isIntact(kept, part))) {
      done += part.bytes;
      return kept;
    }
    const blob = await fetchPart(part, signal, (count) => {
      done += count;
      onProgress(done, total);
    }).catch(() => Promise.reject(signal.aborted ? signal.reason : brokenDownload()));
    // With no room to keep it, it is used all the same.
    await cache?.put(part.url, new Response(blob)).catch(() => {});
    return blob;
  }

  const files: Files = {};
  for (const [name, parts] of Object.entries(runtime.files)) {
    const blobs: Blob[] = [];
    for (const part of parts) blobs.push(await blobOf(part));
    files[name] = new Blob(blobs);
  }
  return files;
}
