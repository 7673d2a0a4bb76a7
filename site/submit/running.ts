import type { ReactiveController, ReactiveControllerHost } from "lit";
import { RUNTIMES_URL, type Runtimes } from "../../lib/judge/runtimes.js";
import type { Prose } from "../../lib/prose.js";
import { inTime, UNREACHABLE } from "../ui/requests.js";
import { missingBytes } from "./downloads.js";
import { endedWhileRunning, markRunning } from "./draft.js";
import { cannotRun, NO_RUNTIMES, Obstacle } from "./obstacle.js";
import { type Activity, Sandboxes, type Task } from "./sandbox.js";
import { type BrowserLanguage, BUILDERS, Submission } from "./toolchains.js";
import { WORDS } from "./words.js";

const STARTING: Prose = { en: "Starting", ko: "준비 중" };

/** The workers and the one thing that they are doing, for as long as the panel is on the page. */
export class Running implements ReactiveController {
  /** Absent while nothing runs. */
  activity: Activity | undefined;
  /** Why the latest attempt came to nothing. */
  obstacle: Obstacle | undefined;
  /** `null` on a site that has none. */
  runtimes: Runtimes | null | undefined;
  private missing: Record<string, number> = {};
  private sandboxes: Sandboxes | undefined;
  private submission: Submission | undefined;
  private aborter: AbortController | undefined;
  private latest: Promise<void> | undefined;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    if (endedWhileRunning()) this.obstacle = new Obstacle(WORDS.crashed, true);
    addEventListener("pagehide", this.leave);
    // If this fails, the first run asks again, and says so.
    this.loadRuntimes().catch(() => {});
  }

  hostDisconnected(): void {
    removeEventListener("pagehide", this.leave);
    this.leave();
  }

  /** How much a run in this language would have to download first. */
  downloadFor(language: BrowserLanguage): number {
    return this.missing[BUILDERS[language]] ?? 0;
  }

  stop(): void {
    this.aborter?.abort();
  }

  /** Stops whatever is running, and then does `work` with the source. */
  start(text: string, language: BrowserLanguage, work: (submission: Submission) => Promise<void>): Promise<void> {
    this.stop();
    const aborter = new AbortController();
    const { signal } = aborter;
    const show = (activity: Activity | undefined): void => {
      if (this.aborter !== aborter) return;
      this.activity = activity;
      this.host.requestUpdate();
    };
    this.aborter = aborter;
    this.obstacle = undefined;
    show({ what: STARTING });

    const attempt = async (): Promise<void> => {
      try {
        markRunning(true);
        await work(await this.submissionOf(text, language, { signal, show }));
      } catch (error) {
        if (!signal.aborted) this.obstacle = error instanceof Obstacle ? error : cannotRun(`${error}`);
      } finally {
        // An obstacle in one lane must end the others too.
        aborter.abort();
        markRunning(false);
        show(undefined);
        void this.measureDownloads();
      }
    };
    this.latest = Promise.resolve(this.latest).then(attempt);
    return this.latest;
  }

  private async submissionOf(text: string, language: BrowserLanguage, task: Task): Promise<Submission> {
    if (this.runtimes === undefined) await this.loadRuntimes().catch(() => Promise.reject(new Obstacle(UNREACHABLE)));
    if (!this.runtimes) throw new Obstacle(NO_RUNTIMES, true);
    this.sandboxes ??= new Sandboxes(this.runtimes);
    if (this.submission?.text !== text || this.submission.language !== language) {
      this.submission = new Submission(text, language, this.sandboxes, task);
    }
    this.submission.task = task;
    return this.submission;
  }

  private async loadRuntimes(): Promise<void> {
    const response = await inTime(fetch(RUNTIMES_URL));
    if (!response.ok && response.status !== 404) throw new Error(`${RUNTIMES_URL} gave ${response.status}.`);
    this.runtimes = response.ok ? await inTime(response.json()) : null;
    await this.measureDownloads();
  }

  private async measureDownloads(): Promise<void> {
    const sizes = Object.entries(this.runtimes ?? {}).map(async ([name, runtime]) => [
      name,
      await missingBytes(runtime),
    ]);
    this.missing = Object.fromEntries(await Promise.all(sizes));
    this.host.requestUpdate();
  }

  private readonly leave = (): void => {
    this.stop();
    this.sandboxes?.stop();
    markRunning(false);
  };
}
