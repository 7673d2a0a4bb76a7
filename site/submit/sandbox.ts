import type { Runtimes, WorkerName } from "../../lib/judge/runtimes.js";
import type { Prose } from "../../lib/prose.js";
import { download } from "./downloads.js";
import { cannotRun, Obstacle } from "./obstacle.js";
import type { Files, Reply } from "./workers/messages.js";

/** What is going on, and how far it has got. */
export interface Activity {
  what: Prose;
  done?: number;
  total?: number;
  unit?: "bytes";
}

/** Something that the visitor started, can watch and can stop. */
export interface Task {
  signal: AbortSignal;
  show(activity: Activity): void;
}

const DOWNLOADING: Prose = { en: "Downloading", ko: "내려받는 중" };
const NO_WORKER: Prose = {
  en: "The program could not be started. Check your connection, and reload the page: your code is kept.",
  ko: "실행을 시작하지 못했습니다. 연결을 확인하고 새로 고침해 주세요. 코드는 그대로 남습니다.",
};

/** For loading a runtime or compiling, on a slow phone. */
const PATIENCE_MS = 240_000;
/** A run measures itself, so the page's clock only has to end one that is well over. */
const GRACE_MS = 300;

/** A worker that takes one job at a time, and is started again after it has had to be stopped. */
class Sandbox {
  private worker: Worker | undefined;

  constructor(
    private readonly script: string,
    private readonly files: Files,
  ) {}

  /** Gives nothing if the job is still running `limitMs` after the worker said that it had started. */
  async call<Result>(job: object, signal: AbortSignal, limitMs = PATIENCE_MS): Promise<Result | undefined> {
    signal.throwIfAborted();
    this.worker ??= new Worker(this.script, { type: "module" });
    const { worker, files } = this;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let abort = (): void => {};
    try {
      const result = await new Promise<Result | undefined>((resolve, reject) => {
        abort = () => reject(signal.reason);
        signal.addEventListener("abort", abort);
        timer = setTimeout(() => reject(cannotRun("timeout")), PATIENCE_MS);
        worker.onerror = (event) => {
          event.preventDefault();
          reject(event.message ? cannotRun(event.message) : new Obstacle(NO_WORKER));
        };
        worker.onmessage = ({ data }: MessageEvent<Reply<Result>>) => {
          const reply = Object(data) as Reply<Result>;
          if ("result" in reply) resolve(reply.result);
          else if ("failed" in reply) reject(cannotRun(reply.failed));
          else if ("started" in reply) {
            clearTimeout(timer);
            timer = setTimeout(() => resolve(undefined), limitMs + GRACE_MS);
          }
        };
        worker.postMessage({ job, files });
      });
      if (!result || (result as { spent?: boolean }).spent) this.stop();
      return result;
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
    }
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}

/** The workers, which are kept from one submission to the next because Python and Clang take seconds to load. */
export class Sandboxes {
  private readonly all = new Map<string, Sandbox>();
  private readonly files: Partial<Record<WorkerName, Files>> = {};

  constructor(private readonly runtimes: Runtimes) {}

  async download(name: WorkerName, { signal, show }: Task): Promise<void> {
    this.files[name] ??= await download(this.runtimes, this.runtimes[name], signal, (done, total) =>
      show({ what: DOWNLOADING, done, total, unit: "bytes" }),
    );
  }

  /** Its files, if it has any, must have been downloaded. */
  get(name: WorkerName, lane = 0): Sandbox {
    const key = `${name} ${lane}`;
    const sandbox = this.all.get(key) ?? new Sandbox(this.runtimes[name].script, this.files[name] ?? {});
    this.all.set(key, sandbox);
    return sandbox;
  }

  stop(): void {
    for (const sandbox of this.all.values()) sandbox.stop();
  }
}
