// One worker, as the page drives it.
import type { Prose } from "../../../lib/prose.js";
import { CannotJudge, ToolGaveOut } from "../../common/program.js";
import { cannotRun } from "./errors.js";
import type { Files, Reply, RunReply } from "./messages.js";

const NO_WORKER: Prose = {
  en: "The program could not be started. Check your connection, and reload the page: your code is kept.",
  ko: "실행을 시작하지 못했습니다. 연결을 확인하고 새로 고침해 주세요. 코드는 그대로 남습니다.",
};

/** How long loading a runtime or compiling may take. It is generous, for slow phones. */
const PATIENCE_MS = 240_000;
/** A worker times its own run. The page's timer only ends one that is well over its limit, so it waits this much more. */
const GRACE_MS = 300;
/** How long a worker that is still loading may go on after its job was given up. */
const LOADING_GRACE_MS = 30_000;

/** A worker that takes one job at a time, and is started again after it has had to be stopped. */
export class Sandbox {
  private worker: Worker | undefined;
  /** How long the present worker took to get going. Absent until it has. */
  private loadMs: number | undefined;
  /** Settles once the worker is free. */
  private queue: Promise<unknown> = Promise.resolve();
  /** Ends the present job, if there is one. */
  private interrupt: (() => void) | undefined;

  constructor(
    private readonly script: string,
    private readonly files: Files,
  ) {}

  get isStarted(): boolean {
    return this.worker !== undefined;
  }

  /**
   * Gives nothing if the job is still running `limitMs` after the worker said that it had started. When `signal`
   * aborts it rejects at once, though the job may run on for a while.
   */
  call<Answer>(job: object, signal: AbortSignal, limitMs?: number): Promise<Answer | undefined> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abort = (): void => reject(signal.reason);
      signal.addEventListener("abort", abort);
      this.queue = this.queue
        .then(() => this.work<Answer>(job, signal, limitMs))
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", abort));
    });
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = this.loadMs = undefined;
    this.interrupt?.();
  }

  private async work<Answer>(job: object, signal: AbortSignal, limitMs?: number): Promise<Answer | undefined> {
    signal.throwIfAborted();
    const began = performance.now();
    this.worker ??= new Worker(this.script, { type: "module" });
    const { worker, files } = this;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let reprieve: ReturnType<typeof setTimeout> | undefined;
    // Ending the worker would make the next job wait for another. So a job that is given up may take that long to end.
    const giveUp = (): void => {
      clearTimeout(reprieve);
      reprieve = setTimeout(() => this.stop(), this.loadMs ?? LOADING_GRACE_MS);
    };
    signal.addEventListener("abort", giveUp);
    try {
      const result = await new Promise<Answer | undefined>((resolve, reject) => {
        this.interrupt = () => reject(signal.reason ?? new ToolGaveOut());
        timer = setTimeout(() => reject(new ToolGaveOut()), PATIENCE_MS);
        worker.onerror = (event) => {
          event.preventDefault();
          reject(event.message ? cannotRun(event.message) : new CannotJudge(NO_WORKER));
        };
        worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => {
          const reply = Object(data) as Reply<Answer>;
          if (this.loadMs === undefined) {
            this.loadMs = performance.now() - began;
            if (signal.aborted) giveUp();
          }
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
      this.interrupt = undefined;
      clearTimeout(timer);
      clearTimeout(reprieve);
      signal.removeEventListener("abort", giveUp);
    }
  }
}
