import type { ReactiveController, ReactiveControllerHost } from "lit";
import { BrowserJudge } from "../../judge/browser.js";
import { type Activity, CannotJudge } from "../../judge/common/program.js";
import { fetchRuntimes, missingBytes } from "../../judge/hosts/browser/downloads.js";
import { cannotRun, NO_RUNTIMES } from "../../judge/hosts/browser/errors.js";
import type { Runtimes } from "../../judge/hosts/browser/runtimes.js";
import type { Task } from "../../judge/hosts/browser/workers.js";
import { BROWSER_LANGUAGES } from "../../judge/languages/browser.js";
import type { SourceLanguage } from "../../lib/judge/languages.js";
import { sum } from "../../lib/numbers.js";
import type { Prose } from "../../lib/prose.js";
import { UNREACHABLE } from "../ui/requests.js";
import { endedWhileRunning, markRunning } from "./draft.js";
import { WORDS } from "./words.js";

const STARTING: Prose = { en: "Starting", ko: "준비 중" };

/** The judge's state as the panel shows it: what it is doing, why it could not, and what it has yet to download. */
export class Running implements ReactiveController {
  /** Absent while nothing runs. */
  activity: Activity | undefined;
  /** Why the latest attempt gave no result. */
  error: CannotJudge | undefined;
  /** `null` on a site that has none. */
  runtimes: Runtimes | null | undefined;
  /** The bytes still to download, by worker. */
  private missing: Record<string, number> = {};
  private judge: BrowserJudge | undefined;
  private aborter: AbortController | undefined;
  private latest: Promise<CannotJudge | undefined> | undefined;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    if (endedWhileRunning()) this.error = new CannotJudge(WORDS.crashed, true);
    addEventListener("pagehide", this.leave);
    // If this fails, the first run asks again, and says so.
    this.loadRuntimes().catch(() => {});
  }

  hostDisconnected(): void {
    removeEventListener("pagehide", this.leave);
    this.leave();
  }

  /** How much a run in this language would have to download first. */
  downloadFor(language: SourceLanguage): number {
    const { workers } = BROWSER_LANGUAGES[language].toolchain;
    return sum(workers.map(({ name }) => this.missing[name] ?? 0));
  }

  stop(): void {
    this.aborter?.abort();
  }

  /** Stops whatever is running, and then does `work`. It gives the error that ended the work, unless it was stopped. */
  start(work: (judge: BrowserJudge, task: Task) => Promise<void>): Promise<CannotJudge | undefined> {
    this.stop();
    const aborter = new AbortController();
    const { signal } = aborter;
    const show = (activity: Activity | undefined): void => {
      if (this.aborter !== aborter) return;
      this.activity = activity;
      this.host.requestUpdate();
    };
    this.aborter = aborter;
    this.error = undefined;
    show({ what: STARTING });

    const attempt = async (): Promise<CannotJudge | undefined> => {
      try {
        markRunning(true);
        await work(await this.loadJudge(), { signal, show });
        return undefined;
      } catch (error) {
        if (signal.aborted) return undefined;
        this.error = error instanceof CannotJudge ? error : cannotRun(`${error}`);
        return this.error;
      } finally {
        // An error in one lane must end the others too.
        aborter.abort();
        markRunning(false);
        show(undefined);
        void this.measureDownloads();
      }
    };
    this.latest = Promise.resolve(this.latest).then(attempt);
    return this.latest;
  }

  private async loadJudge(): Promise<BrowserJudge> {
    if (this.runtimes === undefined)
      await this.loadRuntimes().catch(() => Promise.reject(new CannotJudge(UNREACHABLE)));
    if (!this.runtimes) throw new CannotJudge(NO_RUNTIMES, true);
    this.judge ??= new BrowserJudge(this.runtimes);
    return this.judge;
  }

  private async loadRuntimes(): Promise<void> {
    this.runtimes = await fetchRuntimes();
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
    this.judge?.stop();
    markRunning(false);
  };
}
