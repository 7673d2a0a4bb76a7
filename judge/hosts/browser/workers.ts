// The page's side of the workers.
import type { Prose } from "../../../lib/prose.js";
import type { Activity } from "../../common/program.js";
import { download } from "./downloads.js";
import type { Files } from "./messages.js";
import type { Runtimes, WorkerDefinition } from "./runtimes.js";
import { Sandbox } from "./sandbox.js";

/** Something that the visitor started, can watch and can stop. */
export interface Task {
  signal: AbortSignal;
  show(activity: Activity): void;
}

const DOWNLOADING: Prose = { en: "Downloading", ko: "내려받는 중" };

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

  /** Whether the worker of the first lane is running. */
  isStarted({ name }: WorkerDefinition): boolean {
    return this.sandboxes.get(`${name} 0`)?.isStarted ?? false;
  }

  stop(): void {
    for (const sandbox of this.sandboxes.values()) sandbox.stop();
  }
}
