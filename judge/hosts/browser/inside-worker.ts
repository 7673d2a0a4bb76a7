// What every worker does: answers jobs, reads the files that came with them, and collects a program's output.
import { MAX_PRINTED_BYTES } from "../../../lib/judge/protocol.js";
import { MAX_KEPT_ERRORS } from "../../common/program.js";
import type { Files, Reply, RunJob, RunReply } from "./messages.js";

let files: Files = {};
let run: Partial<RunJob> = {};

// A worker has no network. A runtime that fetches its files gets the copies that the page sent with the job.
globalThis.fetch = async (url) => {
  const name = `${url}`.replace(/^.*\//, "");
  if (!Object.hasOwn(files, name)) throw new TypeError("There is no network here.");
  const body = files[name].stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: name.endsWith(".wasm") ? { "content-type": "application/wasm" } : {} });
};

const post = self.postMessage.bind(self);
export const reply = <Result>(message: Reply<Result>): void => post(message);

export function serve<Job, Result>(work: (job: Job) => Promise<Result>): void {
  addEventListener("message", ({ data }: MessageEvent<{ job: Job; files: Files }>) => {
    ({ files } = data);
    run = data.job as Partial<RunJob>;
    work(data.job).then(
      (result) => reply({ result }),
      (error) => reply({ failed: `${error}` }),
    );
  });
}

export const PAGES_PER_MB = 16;

/** Throws if WebAssembly is switched off or this much memory cannot be had. A runtime might hang instead of saying so. */
export function requireWebAssembly(megabytes: number): void {
  new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  new WebAssembly.Memory({ initial: megabytes * PAGES_PER_MB });
}

const KEPT_CHARACTERS = 20_000;
/** A run that has printed this much, and still prints this late, is stopped for its output. */
const FLOOD = { characters: 100_000, ofLimit: 0.9 };

/** Keeps the start and the end of what is written to it. */
class Stream {
  length = 0;
  private head = "";
  private tail = "";
  private readonly decoder = new TextDecoder();

  constructor(private readonly keptAtStart = KEPT_CHARACTERS) {}

  write(data: string | Uint8Array): void {
    const text = typeof data === "string" ? data : this.decoder.decode(data, { stream: true });
    const room = this.keptAtStart - this.head.length;
    this.length += text.length;
    this.head += text.slice(0, room);
    this.tail += text.slice(room);
    if (this.tail.length > 2 * KEPT_CHARACTERS) this.tail = this.tail.slice(-KEPT_CHARACTERS);
  }

  get text(): string {
    return this.head + (this.head.length + this.tail.length < this.length ? "\n…\n" : "") + this.tail;
  }
}

/** One run's output and time. Making one also tells the page to start the timer that ends a run over its limit. */
export class Recording {
  private readonly streams = { 1: new Stream(), 2: new Stream(run.keepsErrors ? MAX_KEPT_ERRORS : undefined) };
  private readonly startedAt = performance.now();
  private isFlooded = false;

  constructor() {
    reply({ started: true });
  }

  write(descriptor: 1 | 2, data: string | Uint8Array): void {
    if (this.isFlooded) return;
    this.streams[descriptor].write(data);
    const { length } = this.streams[descriptor];
    // Printing is slower here than on a judge, so a flood of debug prints must not pass for a slow search.
    const lateMs = FLOOD.ofLimit * (run.limitMs ?? Infinity);
    const isLate = descriptor === 1 && length > FLOOD.characters && this.elapsedMs > lateMs;
    this.isFlooded = isLate || length > MAX_PRINTED_BYTES;
    // Throwing would not stop a program that catches everything, so the page is told to end the worker.
    if (this.isFlooded) reply({ result: this.end({ stopped: "output", discardWorker: true }) });
  }

  private get elapsedMs(): number {
    return performance.now() - this.startedAt;
  }

  end(ending: Partial<RunReply>): RunReply {
    const ms = Math.max(1, Math.round(this.elapsedMs));
    return { output: this.streams[1].text, error: this.streams[2].text, ms, ...ending };
  }
}
