// The judge for the page: texts, run in workers.
import { LIMITS, type SourceLanguage } from "../lib/judge/languages.js";
import type { Execution, RunLimits } from "../lib/judge/protocol.js";
import type { Prose } from "../lib/prose.js";
import type { LanguageDefinition } from "./common/language.js";
import type { Toolchain } from "./common/program.js";
import type { Runtimes } from "./hosts/browser/runtimes.js";
import { parserIn } from "./hosts/browser/syntax.js";
import { toolchainOf } from "./hosts/browser/toolchain.js";
import { type Task, Workers } from "./hosts/browser/workers.js";
import { BROWSER_LANGUAGES } from "./languages/browser.js";
import { DEFINITIONS } from "./languages/index.js";
import { YARDSTICKS } from "./languages/yardsticks.js";
import { compileError, judgeSubmission, type Origin } from "./pipeline/index.js";
import type { Result } from "./pipeline/result.js";
import type { Settings } from "./pipeline/settings.js";
import { type Submission, submissionOf } from "./pipeline/submission.js";

const RUNNING: Prose = { en: "Running", ko: "실행 중" };

/** Runs are timed by the clock, so half of the cores stay free. */
const LANES = Math.min(Math.max(1, Math.floor((navigator.hardwareConcurrency || 1) / 2)), 4);

/** What the editor holds. */
export interface SourceText {
  text: string;
  language: SourceLanguage;
  /** Whether the language was told from the text, and not chosen. */
  isGuessed: boolean;
}

const rehearsalOf = ({ text, language }: SourceText): string =>
  BROWSER_LANGUAGES[language].toolchain.rehearsalFor?.(text) ?? YARDSTICKS[language];

/** It takes one task at a time: each must have ended or been aborted before the next starts. */
export class BrowserJudge {
  private workers: Workers | undefined;
  /** Kept so that an unchanged source is not built again. */
  private latest: { key: string; submission: Submission } | undefined;
  /** The limits of each submission's verdict, which may be longer than the stated ones. */
  private readonly limits = new WeakMap<Submission, RunLimits>();

  /** The rehearsal that the latest build has made needless. */
  private rehearsed: string | undefined;

  constructor(private readonly runtimes: Runtimes) {}

  /** Starts a language's runtime, and builds a source of ours. Nothing of the learner's is run. */
  async warmUp(source: SourceText, task: Task): Promise<void> {
    const rehearsal = rehearsalOf(source);
    await toolchainOf(BROWSER_LANGUAGES[source.language].toolchain, this.workersFor(task))(rehearsal, "plain");
    this.rehearsed = rehearsal;
  }

  isWarm(source: SourceText): boolean {
    const [worker] = BROWSER_LANGUAGES[source.language].toolchain.workers;
    // A worker with no files to load starts at once.
    return !worker.assets || (this.rehearsed === rehearsalOf(source) && Boolean(this.workers?.isStarted(worker)));
  }

  /** `named` is for a program that came as a file. */
  async judge(
    source: SourceText,
    task: Task,
    settings: Omit<Settings, "lanes" | "show">,
    named?: Origin,
  ): Promise<Result> {
    const submission = await this.submissionOf(source, task);
    const origin = named ?? { file: submission.language.fileName };
    const result = await judgeSubmission(submission, YARDSTICKS[submission.language.id], origin, {
      ...settings,
      lanes: LANES,
      show: task.show,
    });
    if (result.judgement) this.limits.set(submission, result.judgement.limits);
    return result;
  }

  /** One run on an input of the visitor's, or the compile error that prevents it. */
  async runOnce(source: SourceText, task: Task, input: string): Promise<Execution | Result> {
    const submission = await this.submissionOf(source, task);
    const { id, fileName } = submission.language;
    const build = await submission.buildPlain();
    if (!build.program) return compileError(submission, build, fileName, undefined);
    task.show({ what: RUNNING });
    return build.program.run(input.trimEnd(), {
      limits: this.limits.get(submission) ?? LIMITS[id],
      alone: true,
      lane: 0,
    });
  }

  /** Ends the workers. */
  stop(): void {
    this.workers?.stop();
  }

  private workersFor(task: Task): Workers {
    this.workers ??= new Workers(this.runtimes, task);
    this.workers.task = task;
    return this.workers;
  }

  private async submissionOf({ text, language, isGuessed }: SourceText, task: Task): Promise<Submission> {
    const workers = this.workersFor(task);
    const toolchainFor = ({ id }: LanguageDefinition): Toolchain =>
      toolchainOf(BROWSER_LANGUAGES[id].toolchain, workers);
    const key = JSON.stringify([text, language, isGuessed]);
    if (this.latest?.key !== key) {
      const submission = await submissionOf(text, DEFINITIONS[language], isGuessed, toolchainFor, parserIn(workers));
      this.latest = { key, submission };
      this.rehearsed = rehearsalOf({ text, language, isGuessed });
    }
    return this.latest.submission;
  }
}
