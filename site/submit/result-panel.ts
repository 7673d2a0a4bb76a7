import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { corrected } from "../../judge/pipeline/causes.js";
import { earlyName, restsOn } from "../../judge/pipeline/progress.js";
import { lineName, notesOf, type Result } from "../../judge/pipeline/result.js";
import type { Diagnosis, Observation } from "../../lib/diagnosis.js";
import { LANGUAGE_NAMES } from "../../lib/judge/languages.js";
import { readResultLink, type SharedResult, type SharedRun } from "../../lib/judge/link.js";
import { type OwnRun, playOf } from "../../lib/judge/own-run.js";
import { playInLink, withoutModelPlays } from "../../lib/judge/plays/index.js";
import type { Failure, Judgement, JudgeNote, Language, Verdict, Work } from "../../lib/judge/protocol.js";
import { CASE_COUNT_ADVICE, crashLines, figuresOf, printable, VERDICT_WORDS } from "../../lib/judge/report.js";
import { counted, grouped, type Lang, type Prose } from "../../lib/prose.js";
import { MistakesPanel } from "../shell/mistakes/explained.js";
import { renderFindings } from "../shell/mistakes/findings.js";
import { barStyles, depthChartStyles } from "../ui/charts.js";
import { renderCopy } from "../ui/controls.js";
import { define, emit } from "../ui/dom.js";
import { renderAfterAccepted } from "./after-accepted.js";
import { renderCalls } from "./calls.js";
import type { Outcome } from "./kept/history.js";
import { withCode } from "./marks.js";
import "./own-run.js";

const WORDS = {
  smallest: { en: "Smallest failing input found", ko: "찾은 반례 중 가장 작은 입력" },
  input: { en: "Input", ko: "입력" },
  copyInput: { en: "Copy the input", ko: "입력 복사" },
  answer: { en: "Answer", ko: "정답" },
  output: { en: "Your output", ko: "내 출력" },
  nothing: { en: "(nothing)", ko: "(없음)" },
  run: { en: "Run on this input", ko: "이 입력으로 실행" },
  sure: { en: "The cause", ko: "원인" },
  likely: { en: "The likely cause", ko: "유력한 원인" },
  lines: { en: "Lines to look at", ko: "살펴볼 줄" },
  compiler: { en: "The compiler said", ko: "컴파일러 메시지" },
  stderr: { en: "Its error output", ko: "에러 출력" },
  copy: { en: "Copy a link to this result", ko: "결과 링크 복사" },
  noCode: { en: "The link holds outputs, and no code.", ko: "링크에는 출력만 담기고 코드는 담기지 않습니다." },
  sharedWithoutCause: {
    en: "This result came in a link, with the times of the machine that ran it. Its cause is worked out again from the few outputs that a link holds.",
    ko: "링크에 담겨 온 결과입니다. 시간은 실행한 컴퓨터에서 잰 것이고, 원인은 링크에 담긴 출력 몇 개로 다시 찾은 것입니다.",
  },
  shared: {
    en: "This result came in a link, with the times of the machine that ran it.",
    ko: "링크에 담겨 온 결과입니다. 시간은 실행한 컴퓨터에서 잰 것입니다.",
  },
  damaged: {
    en: "This link's result cannot be read. The link may have been cut short: copy all of it.",
    ko: "링크에 담긴 결과를 읽을 수 없습니다. 링크가 중간에 잘리지 않았는지 확인해 주세요.",
  },
  newer: {
    en: "This link comes from a newer version of Gajichigi than this page.",
    ko: "이 페이지보다 새 버전의 가지치기에서 만든 링크입니다.",
  },
} satisfies Record<string, Prose>;

const nameOf = (language: Language): string[] => (language === "other" ? [] : [LANGUAGE_NAMES[language]]);

const MAX_LOG_CHARACTERS = 6000;

function renderLog(label: string, text: string): TemplateResult {
  const shown = printable(text.trim().slice(0, MAX_LOG_CHARACTERS));
  return html`<pre role="group" tabindex="0" aria-label=${label}>${shown}</pre>`;
}

/** A note on what the source lacks is the way out of a compile error, so it stands out from the others. */
/** In a compiler's or a runtime's message, a backtick is only a character. */
const OUR_MESSAGES = ["state", "edit"];

/** Such a note says what to add to the source. Any other is only a caveat. */
const isFinding = ({ code }: JudgeNote): boolean => code.startsWith("missing-");

const renderNote = (note: JudgeNote): TemplateResult =>
  html`<p class="note ${isFinding(note) ? "notice" : "quiet"}">${note.detail}</p>`;

/** A link holds no exit codes. Any output but `crash` came from a program that exited with 0. */
const observationOf = (run: SharedRun): Observation => (run.output === "crash" ? run : { ...run, exitCode: 0 });

/** Beside the program's own play, a report draws no board of its own and gives no general advice. */
function besidePlay(report: Diagnosis<unknown>, ownRun: OwnRun | undefined): Diagnosis<unknown> {
  if (!playOf(ownRun)) return report;
  return { ...report, diagnosis: withoutModelPlays(report.diagnosis), solution: undefined, advice: undefined };
}

/** Why the time limit is what it is matters only where time does. */
const limitRemarkOn = ({ verdict, timeLimit }: Judgement): string | undefined =>
  verdict === "accepted" || verdict === "time-limit" ? timeLimit.detail : undefined;

function sharedIn(link: string): SharedResult | "damaged" | "newer" {
  return readResultLink(link.slice(link.indexOf("#") + 1)) ?? "damaged";
}

/**
 * A result: one that was judged here, a verdict that has no more to it yet, or else the one that `link` holds. Its
 * children go under the verdict. It asks for a run with `run-input`, and for a line to be shown with `show-line`.
 */
class ResultPanel extends MistakesPanel {
  static override styles: CSSResultGroup = [
    MistakesPanel.styles,
    barStyles,
    depthChartStyles,
    css`
      .frame {
        container-type: inline-size;
      }
      .verdict,
      .failure {
        gap: 6px;
        padding: 10px 14px 12px;
        border-radius: 12px;
        background: color-mix(in srgb, var(--tone, var(--red)) 8%, var(--surface));
      }
      .verdict.good {
        --tone: var(--accent);
      }
      .verdict.early.good {
        --tone: var(--surface);
        outline: 2px dashed var(--accent);
        outline-offset: -2px;
      }
      .verdict .row {
        align-items: baseline;
        gap: 0 12px;
      }
      .verdict h2 {
        font-size: 1.45em;
        font-weight: 800;
      }
      .verdict p,
      ::slotted(*) {
        color: var(--ink);
      }
      .verdict .quiet {
        color: var(--muted);
      }
      /* The failure goes on from the verdict, in one box. */
      .verdict + .failure {
        margin-top: -24px;
        padding-top: 8px;
        border-radius: 0 0 12px 12px;
      }
      .failure h3 {
        color: var(--muted);
        font-size: 0.87em;
        font-weight: 400;
      }
      .failure pre {
        max-height: 124px;
        padding: 6px 10px;
        background: var(--surface);
      }
      .failure button {
        min-height: 30px;
        padding: 2px 10px;
        font-size: 0.9em;
      }
      .failure .compared {
        margin-right: auto;
      }
      .idea {
        gap: 6px;
        padding: 12px 14px;
        border: 1px solid var(--line);
        border-radius: 12px;
      }
      /* It is the pane's width that counts here, and not the screen's. A board comes before its explanation. */
      .frame .split {
        grid-template-columns: minmax(0, 1fr);
        gap: 12px 16px;
      }
      .split > gaji-play {
        order: -1;
      }
      gaji-play {
        --play-height: 300px;
      }
      @container (min-width: 520px) {
        .frame .split {
          grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
        }
        .frame .calls .split {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
      }
      .note,
      .notes li {
        white-space: pre-line;
      }
      .lines {
        padding: 0;
        list-style: none;
      }
    `,
  ];

  @property({ attribute: false }) result: Result | undefined;
  @property({ attribute: false }) outcome: Outcome | undefined;
  /** The value of a result link. */
  @property({ attribute: false }) link: string | undefined;

  /** The input that stands under the verdict, and so is not printed again. */
  private get failingInput(): string | undefined {
    if (this.result) return this.result.judgement?.failure?.input;
    const shared = sharedIn(`#result=${this.link}`);
    return typeof shared === "string" ? undefined : shared.runs[shared.failure ?? -1]?.input;
  }

  protected renderContent(lang: Lang): unknown {
    const { result, outcome, link } = this;
    if (outcome) return this.renderOutcome(outcome, lang);
    if (!result) return this.renderShared(sharedIn(`#result=${link}`), lang);
    const { request } = result;
    if (!result.judgement) return this.renderCompileError(result, lang);
    const url = `/api/${this.state.page.definition.name}/judge`;
    const translated =
      request && request.lang !== lang
        ? this.requests.get<Judgement>({ url, body: { ...request, lang } }, lang)
        : undefined;
    const judgement = translated?.value?.status === "done" ? translated.value : result.judgement;
    return this.renderJudged(result, corrected(judgement, result), lang);
  }

  private renderOutcome({ verdict, early }: Outcome, lang: Lang): unknown {
    if (!early) return verdict && this.renderVerdict(verdict, [], lang);
    const remark = !verdict && early.verdict === "accepted" ? restsOn(early.ran)[lang] : undefined;
    return html`${this.renderVerdict(early.verdict, [figuresOf(early, lang)], lang, remark)}
      ${early.failure ? this.renderFailure(early.failure, lang) : renderAfterAccepted(early, lang)}`;
  }

  private renderCompileError(result: Result, lang: Lang): unknown {
    const { language, log = "" } = result;
    const notes = notesOf(result, lang);
    return html`${this.renderVerdict("compile-error", nameOf(language), lang)}
      ${notes.filter(isFinding).map(renderNote)} ${this.renderLines(result, lang)}
      <h3>${WORDS.compiler[lang]}</h3>
      ${renderLog(WORDS.compiler[lang], log)} ${notes.filter((note) => !isFinding(note)).map(renderNote)}`;
  }

  private renderJudged(result: Result, judgement: Judgement, lang: Lang): unknown {
    const { language, log, ownRun } = result;
    const { verdict, failure, diagnosis, toCheck, advice, work, link } = judgement;
    const shared = sharedIn(link);
    // With no known mistake to draw, the board shows the optimal solution, which only the diagnosis has.
    const isUnexplained =
      verdict === "wrong-answer" && !diagnosis && !ownRun && !judgement.readsCaseCount && typeof shared !== "string";
    const { solution, results = [] } = (isUnexplained && this.diagnose(shared.runs.map(observationOf)).value) || {};
    const report = { diagnosis, suspects: toCheck, advice, solution, results, complete: true };
    const notes = notesOf({ ...result, judgement }, lang).map(({ detail }) => detail);
    const figures = [...nameOf(language), figuresOf(judgement, lang)];
    return html`${this.renderVerdict(verdict, figures, lang, limitRemarkOn(judgement))}
      ${failure ? this.renderFailure(failure, lang, log) : nothing}
      ${judgement.samples && html`<p class="samples">${judgement.samples.detail}</p>`}
      ${this.renderOwnRun(ownRun, failure?.input, diagnosis)} ${this.renderLines(result, lang)}
      ${this.renderCause(besidePlay(report as Diagnosis<unknown>, ownRun), work, lang)}
      ${failure ? nothing : renderAfterAccepted(judgement, lang)}
      ${notes.length > 0 ? html`<ul class="notes">${notes.map((note) => html`<li>${note}</li>`)}</ul>` : nothing}
      <div class="row">
        ${renderCopy(WORDS.copy[lang], link, lang)}<span class="quiet">${WORDS.noCode[lang]}</span>
      </div>`;
  }

  private renderShared(shared: SharedResult | "damaged" | "newer", lang: Lang): unknown {
    if (typeof shared === "string") return html`<p class="notice bad" role="alert">${WORDS[shared][lang]}</p>`;
    const { verdict, language, ran, maxMs, limitMs, runs, failure, findings } = shared;
    const figures = [
      ...nameOf(language),
      { en: `${counted(ran, "case")} run`, ko: `${ran}개 채점` }[lang],
      ...(maxMs === null ? [] : [`${maxMs > limitMs ? ">" : `${grouped(maxMs)} /`} ${grouped(limitMs)} ms`]),
    ];
    const heading = this.renderVerdict(
      verdict,
      figures,
      lang,
      WORDS[findings || failure === null ? "shared" : "sharedWithoutCause"][lang],
    );
    if (failure === null) return heading;
    const { conclusion, error, exitCode, readsCaseCount } = findings ?? {};
    const observations = runs.map((run, index) => ({ ...observationOf(run), ...(index === failure && { error }) }));
    const pending = this.diagnose(observations, conclusion);
    if (!pending.value) return [heading, this.renderWaiting(pending)];
    const work = runs.flatMap(({ input, calls }) => (calls === undefined ? [] : this.workOn(input, calls, lang)));
    const failed = { ...runs[failure], error, exitCode, answer: pending.value.results[failure].answer };
    const report = readsCaseCount
      ? { ...pending.value, advice: CASE_COUNT_ADVICE[lang], solution: undefined }
      : pending.value;
    const play = playInLink(findings?.play, this.state.page.definition.name);
    return [
      heading,
      this.renderFailure(failed, lang),
      this.renderOwnRun(play, failed.input, report.diagnosis),
      this.renderCause(besidePlay(report, play), work.slice(0, 3), lang),
    ];
  }

  private renderOwnRun(
    ownRun: OwnRun | undefined,
    shownInput: string | undefined,
    cause: Judgement["diagnosis"],
  ): unknown {
    if (!ownRun) return nothing;
    return html`<gaji-own-run
      .state=${this.state}
      .ownRun=${ownRun}
      .shownInput=${shownInput}
      .mistake=${cause?.mistakes.find(({ play }) => play)}
    ></gaji-own-run>`;
  }

  /** A link holds only the program's own calls, so the function is asked for ours. */
  private workOn(input: string, calls: Work["calls"], lang: Lang): Work {
    const { name, strategies } = this.state.page.definition;
    const searches = strategies.slice(0, 3).flatMap((strategy) => {
      const request = { url: `/api/${name}`, params: { input, strategy } };
      const { value } = this.requests.get<{ status: string; stats: { nodesByDepth: number[] } }>(request, lang);
      return value?.status === "solved" ? { id: strategy, title: strategy, calls: value.stats.nodesByDepth } : [];
    });
    return { input, calls, searches };
  }

  private renderVerdict(verdict: Verdict, figures: string[], lang: Lang, remark?: string): TemplateResult {
    const isEarly = this.outcome !== undefined && !this.outcome.verdict;
    return html`<div class="stack verdict ${verdict === "accepted" ? "good" : "failed"} ${isEarly ? "early" : ""}">
      <div class="row">
        <h2>${(isEarly ? earlyName(verdict) : VERDICT_WORDS[verdict])[lang]}</h2>
        <p class="quiet">${figures.join(" · ")}</p>
      </div>
      ${remark ? html`<p class="quiet">${remark}</p>` : nothing}
      <slot></slot>
    </div>`;
  }

  private renderFailure(failure: Failure, lang: Lang, log?: string): TemplateResult {
    const { input, answer, output } = failure;
    const run = html`<button @click=${() => emit(this, "run-input", input)}>${WORDS.run[lang]}</button>`;
    const ending = output === "timeout" ? "time-limit" : output === "crash" && "runtime-error";
    const isText = typeof output === "string" && !ending && output !== "";
    const printed = ending ? VERDICT_WORDS[ending][lang] : output === "" ? WORDS.nothing[lang] : output;
    const crash = crashLines(failure, lang).map((line) => html`<p>${line}</p>`);
    const isMemory = (this.result ?? this.outcome?.early)?.verdict === "memory-limit";
    return html`<div class="stack failure">
      <h3>${WORDS.smallest[lang]}</h3>
      ${renderLog(WORDS.input[lang], input)}
      <div class="row">
        <p class="compared">
          ${WORDS.answer[lang]}:&nbsp;<b class="good">${answer}</b> · ${WORDS.output[lang]}:
          ${isText ? nothing : html`<b class="failed">${isMemory ? VERDICT_WORDS["memory-limit"][lang] : printed}</b>`}
        </p>
        <div class="row">${renderCopy(WORDS.copyInput[lang], `${input}\n`, lang)}${this.link ? nothing : run}</div>
      </div>
      ${isText ? renderLog(WORDS.output[lang], output) : nothing}
      ${log?.trim() ? renderLog(WORDS.stderr[lang], log) : crash}
    </div>`;
  }

  private renderLines({ locations }: Result, lang: Lang): unknown {
    if (locations.length === 0) return nothing;
    const one = ({ line, text, message, source, explanation }: Result["locations"][number]): TemplateResult =>
      html`<li>
        <div class="row">
          <button @click=${() => emit(this, "show-line", line)}>${lineName(line)[lang]}</button>
          <code>${text.slice(0, 160)}</code>
        </div>
        ${explanation && html`<p>${explanation[lang]}</p>`}
        <p class=${explanation ? "quiet" : ""}>${OUR_MESSAGES.includes(source) ? withCode(message) : message}</p>
      </li>`;
    return html`<h3>${WORDS.lines[lang]}</h3>
      <ul class="stack lines">
        ${locations.slice(0, 5).map(one)}
      </ul>`;
  }

  private renderCause(report: Diagnosis<unknown>, work: readonly Work[], lang: Lang): unknown {
    const { failingInput } = this;
    return [
      report.diagnosis ? html`<h3>${WORDS[report.diagnosis.certainty][lang]}</h3>` : nothing,
      renderFindings(report, this.state, failingInput),
      failingInput === undefined ? nothing : work.map((one, index) => renderCalls(one, lang, index === 0)),
    ];
  }
}

define("gaji-result-panel", ResultPanel);
