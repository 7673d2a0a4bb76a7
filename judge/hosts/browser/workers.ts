// The page's side of the workers.
import type { Prose } from "../../../lib/prose.js";
import { type Activity, CannotJudge, ToolGaveOut } from "../../common/program.js";
import { download } from "./downloads.js";
import { cannotRun } from "./errors.js";
import type { Files, Reply, RunReply } from "./messages.js";
import type { Runtimes, WorkerDefinition } from "./runtimes.js";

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

/** How long loading a runtime or compiling may take. It is generous, for slow phones. */
const PATIENCE_MS = 240_000;
/** A worker times its own run. The page's timer only ends one that is well over its limit, so it waits this much more. */
const GRACE_MS = 300;

/** A worker that takes one job at a time, and is started again after it has had to be stopped. */
class Sandbox {
  private worker: Worker | undefined;

  constructor(
    private readonly script: string,
    private readonly files: Files,
  ) {}

  /** Gives nothing if the job is still running `limitMs` after the worker said that it had started. */
  async call<Answer>(job: object, signal: AbortSignal, limitMs?: number): Promise<Answer | undefined> {
    signal.throwIfAborted();
    this.worker ??= new Worker(this.script, { type: "module" });
    const { worker, files } = this;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let abort = (): void => {};
    try {
      const result = await new Promise<Answer | undefined>((resolve, reject) => {
        abort = () => reject(signal.reason);
        signal.addEventListener("abort", abort);
        timer = setTimeout(() => reject(new ToolGaveOut()), PATIENCE_MS);
        worker.onerror = (event) => {
          event.preventDefault();
          reject(event.message ? cannotRun(event.message) : new CannotJudge(NO_WORKER));
        };
        worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => {
          const reply = Object(data) as Reply<Answer>;
          if ("result" in reply) resolve(reply.result);
          else if ("failed" in reply) reject(cannotRun(reply.failed));
          else if ("started" in reply && limitMs !== undefined) {
            clearTimeout(timer);
            timer = setTimeout(() => resolve(undefined), limitMs + GRACE_MS);
          }
        };
        worker.postMessage({ job, files });
      });
      if (!result || (result as Partial<RunReply>).discardWorker) this.stop();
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

/** All the workers. They are kept from one submission to the next, because a runtime can take seconds to load. */
export class Workers {
  private readonly sandboxes = new Map<string, Sandbox>();
  private readonly files: Record<string, Files> = {};

  /** `task` is the one under way. It is replaced for each, because a built program outlives the task that built it. */
  constructor(
    private readonly runtimes: Runtimes,
    public task: Task,
  ) {}

  async download({ name }: WorkerDefinition): Promise<void> {
    const { signal, show } = this.task;
    this.files[name] ??= await download(this.runtimes, this.runtimes[name], signal, (done, total) =>
      show({ what: DOWNLOADING, done, total, unit: "bytes" }),
    );
  }

  /** Gives a job to a worker, whose files must have been downloaded. It gives nothing for a run over `limitMs`. */
  call<Answer>({ name }: WorkerDefinition, job: object, lane = 0, limitMs?: number): Promise<Answer | undefined> {
    const key = `${name} ${lane}`;
    const sandbox = this.sandboxes.get(key) ?? new Sandbox(this.runtimes[name].script, this.files[name] ?? {});
    this.sandboxes.set(key, sandbox);
    return sandbox.call(job, this.task.signal, limitMs);
  }

  stop(): void {
    for (const sandbox of this.sandboxes.values()) sandbox.stop();
  }
}
