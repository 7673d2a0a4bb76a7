import type { ReactiveController, ReactiveControllerHost } from "lit";
import { BrowserJudge, type SourceText } from "../../judge/browser.js";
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
import { WORDS } from "./words.js";

const STARTING: Prose = { en: "Starting", ko: "준비 중" };

/** A runtime is started once typing has paused for this long. */
const PAUSE_MS = 500;

/** In sessionStorage while anything runs. If it is there after a reload, the browser ended the tab during the run. */
const RUNNING = "gajichigi:running";

/** Gives whether the mark was there. */
function markRunning(isRunning: boolean): boolean {
  try {
    const wasRunning = sessionStorage.getItem(RUNNING) !== null;
    if (isRunning) sessionStorage.setItem(RUNNING, "1");
    else sessionStorage.removeItem(RUNNING);
    return wasRunning;
  } catch {
    // Without storage, the page just cannot explain a tab that was ended.
    return false;
  }
}

export type Work = (judge: BrowserJudge, task: Task) => Promise<void>;

/** The judge's state as the panel shows it: what it is doing, why it could not, and what it has yet to download. */
export class Running implements ReactiveController {
  /** Absent while nothing runs that the visitor asked for. */
  activity: Activity | undefined;
  /** Why the latest attempt gave no result. */
  error: CannotJudge | undefined;
  /** `null` on a site that has none. */
  runtimes: Runtimes | null | undefined;
  /** The language whose runtime was last started ahead of time, and whether that is done. */
  warm: { language: SourceLanguage; isReady: boolean } | undefined;
  /** The bytes still to download, by worker. */
  private missing: Record<string, number> | undefined;
  private judge: BrowserJudge | undefined;
  private aborter: AbortController | undefined;
  private latest: Promise<unknown> = Promise.resolve();
  /** Adds work to the task under way. */
  private join: ((work: Work) => Promise<void>) | undefined;
  /** What is being typed, and the timer that starts its runtime. */
  private typed: SourceText | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;
  /** After the tab has run out of memory, a runtime that started by itself could end it again and again. */
  private mayWarm = true;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    this.mayWarm = !markRunning(false);
    if (!this.mayWarm) this.error = new CannotJudge(WORDS.crashed, true);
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
    return sum(workers.map(({ name }) => this.missing?.[name] ?? 0));
  }

  stop(): void {
    this.aborter?.abort();
  }

  /** Stops whatever is running, and then does `work`. It gives the error that ended the work, unless it was stopped. */
  start(work: Work): Promise<CannotJudge | undefined> {
    this.error = undefined;
    return this.enqueue(work, true);
  }

  /** Does `work` without stopping the task under way, whose source it must share. Their runs take turns. */
  async alongside(work: Work): Promise<unknown> {
    return this.join ? this.join(work) : this.start(work);
  }

  /** Starts the runtime for what is being typed, at the next pause, if that takes no download. */
  warmUpFor(source: SourceText | undefined): void {
    this.typed = source;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      const isFree = this.mayWarm && this.runtimes && this.missing && !this.activity;
      if (source && isFree && this.downloadFor(source.language) === 0) void this.enqueue(this.warming(source), false);
    }, PAUSE_MS);
  }

  /** Starts a runtime whose download the visitor has agreed to. */
  download(source: SourceText): void {
    void this.start(this.warming(source));
  }

  private warming(source: SourceText): Work {
    const { language } = source;
    return async (judge, task) => {
      let isReady = judge.isWarm(source);
      this.warm = { language, isReady };
      this.host.requestUpdate();
      try {
        if (!isReady) await judge.warmUp(source, task);
        isReady = true;
      } finally {
        this.warm = isReady ? { language, isReady } : undefined;
      }
    };
  }

  /** Work that is not `isShown` has no progress, and its errors wait for a real run to meet them. */
  private enqueue(work: Work, isShown: boolean): Promise<CannotJudge | undefined> {
    this.stop();
    const aborter = new AbortController();
    const { signal } = aborter;
    const show = (activity: Activity | undefined): void => {
      if (this.aborter !== aborter) return;
      this.activity = isShown ? activity : undefined;
      this.host.requestUpdate();
    };
    this.aborter = aborter;
    this.join = undefined;
    show({ what: STARTING });

    const attempt = async (): Promise<CannotJudge | undefined> => {
      try {
        markRunning(true);
        await this.perform(work, { signal, show }, isShown);
        return undefined;
      } catch (thrown) {
        if (signal.aborted || !isShown) return undefined;
        this.error = thrown instanceof CannotJudge ? thrown : cannotRun(`${thrown}`);
        return this.error;
      } finally {
        // An error in one lane must end the others too.
        aborter.abort();
        markRunning(false);
        show(undefined);
        if (isShown) void this.measureDownloads();
      }
    };
    const ended = this.latest.then(attempt);
    this.latest = ended;
    return ended;
  }

  /** Does `work`, and whatever joins it meanwhile. */
  private async perform(work: Work, task: Task, mayBeJoined: boolean): Promise<void> {
    const judge = await this.loadJudge();
    task.signal.throwIfAborted();
    const parts = [work(judge, task)];
    const join = (more: Work): Promise<void> => {
      parts.push(more(judge, task));
      return parts[parts.length - 1].catch(() => {});
    };
    if (mayBeJoined) this.join = join;
    try {
      for (const part of parts) await part;
    } finally {
      if (this.join === join) this.join = undefined;
    }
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
    // A time-out ends its worker, and the next run should not have to wait for another.
    this.warmUpFor(this.typed);
  }

  private readonly leave = (): void => {
    this.warmUpFor(undefined);
    this.stop();
    this.judge?.stop();
    markRunning(false);
  };
}
