import type { ReactiveControllerHost } from "lit";
import type { SourceText } from "../../judge/browser.js";
import type { Progress } from "../../judge/pipeline/progress.js";
import { jsonOf, type Result } from "../../judge/pipeline/result.js";
import type { EarlyVerdict } from "../../lib/judge/protocol.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { emit } from "../ui/dom.js";
import type { Outcome } from "./kept/history.js";
import type { Notebook } from "./kept/notebook.js";
import { puzzleOverHttp } from "./puzzle.js";
import type { Running } from "./running.js";

/** The smallest failure, and the first two that were met. */
const RETRIED = 3;

export const announceRefusal = (reason: Prose, lang: Lang): void =>
  emit(window, "gaji-judged", { verdict: null, error: reason[lang] });

/** The last reply is a whole judgement, of which the history needs only this much besides the result. */
function trimmed(early: EarlyVerdict): EarlyVerdict {
  const { verdict, ran, failed, maxMs, maxMemoryMb, limits, failure, work, nextIdea } = early;
  return { verdict, ran, failed, maxMs, maxMemoryMb, limits, failure, work, nextIdea };
}

function outcomeOf({ cases, early, withdrawn, total }: Progress, retry: readonly string[]): Outcome {
  const met = cases.filter(({ verdict }) => verdict === early?.verdict).map(({ input }) => input);
  const failed = early?.failure ? [...new Set([early.failure.input, ...met])].slice(0, RETRIED) : [];
  return {
    early: early && trimmed(early),
    withdrawn,
    total,
    // The function may allow a run that was stopped more time, so only a time-out that it upholds is told.
    retried: cases.filter(
      ({ input, verdict }) => retry.includes(input) && (verdict !== "time-limit" || early?.verdict === verdict),
    ),
    failed: early && failed,
  };
}

/** Takes a submission through the judge, and writes what comes of it into the history as it comes. */
export class Submitting {
  /** The submission that is being judged. */
  live: { id: string; source: SourceText; progress?: Progress } | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly puzzle: string,
    private readonly notebook: Notebook,
    private readonly running: Running,
  ) {}

  /** Ends with `gaji-judged`, unless it is stopped. That gives the final verdict only. */
  async submit(source: SourceText, lang: Lang): Promise<void> {
    const { notebook } = this;
    const retry = notebook.entries.find(({ outcome }) => outcome?.failed)?.outcome?.failed ?? [];
    const entry = notebook.addSubmission({ source: source.text, language: source.language });
    const live: Submitting["live"] = { id: entry.id, source };
    this.live = live;

    let outcome: Outcome = {};
    const record = (more: Outcome): void => {
      outcome = { ...outcome, ...more };
      notebook.record(entry, outcome);
    };
    const onProgress = (progress: Progress): void => {
      const isNews = progress.early !== live.progress?.early || retry.includes(progress.cases.at(-1)?.input ?? "");
      live.progress = progress;
      if (isNews) record(outcomeOf(progress, retry));
      this.host.requestUpdate();
    };
    const onVerdict = (result: Result): void => record({ verdict: result.verdict, result });

    const error = await this.running.start(async (judge, task) => {
      const puzzle = puzzleOverHttp(this.puzzle, lang, task.signal);
      const settings = { puzzle, lang, site: location.origin, retry, comparesCalls: true, onProgress, onVerdict };
      const result = await judge.judge(source, task, settings);
      onVerdict(result);
      emit(window, "gaji-judged", jsonOf(result, lang));
    });
    if (this.live === live) this.live = undefined;
    this.host.requestUpdate();
    if (!error) return;
    // A verdict stands even if the search for its line failed.
    if (outcome.result) emit(window, "gaji-judged", jsonOf(outcome.result, lang));
    else announceRefusal(error.detail, lang);
  }
}
