import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Diagnosis, Observation } from "../../lib/diagnosis.js";
import { LANGUAGE_NAMES } from "../../lib/judge/languages.js";
import { readResultLink, type SharedResult, type SharedRun } from "../../lib/judge/link.js";
import { withoutRefutedCause } from "../../lib/judge/locate.js";
import type { Failure, Judgement, Location, Verdict, Work } from "../../lib/judge/protocol.js";
import { figuresOf, printable, VERDICT_WORDS } from "../../lib/judge/report.js";
import { HABITS } from "../../lib/judge/shims.js";
import { counted, grouped, type Lang, type Prose } from "../../lib/prose.js";
import { MistakesPanel, renderInput } from "../shell/mistakes/explained.js";
import { barStyles, depthChartStyles } from "../ui/charts.js";
import { renderCopy } from "../ui/controls.js";
import { define, emit } from "../ui/dom.js";
import { renderFindings } from "./by-hand/findings.js";
import { renderCalls } from "./calls.js";
import type { Result } from "./judging.js";

const WORDS = {
  smallest: { en: "Smallest failing input found", ko: "찾은 반례 중 가장 작은 입력" },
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
  times: {
    en: "Times are this browser's, and a judge's would differ.",
    ko: "시간은 이 브라우저에서 잰 것이라 채점 사이트와 다를 수 있습니다.",
  },
  shared: {
    en: "This result came in a link, with the times of the machine that ran it. Its cause is worked out again from the few outputs that a link holds.",
    ko: "링크에 담겨 온 결과입니다. 시간은 실행한 컴퓨터에서 잰 것이고, 원인은 링크에 담긴 출력 몇 개로 다시 찾은 것입니다.",
  },
  damaged: {
    en: "This link's result cannot be read. The link may have been cut short: copy all of it.",
    ko: "링크에 담긴 결과를 읽을 수 없습니다. 링크가 중간에 잘리지 않았는지 확인해 주세요.",
  },
  newer: {
    en: "This link comes from a newer version of Gajichigi than this page.",
    ko: "이 페이지보다 새 버전의 가지치기에서 만든 링크입니다.",
  },
  clang: {
    en: "The browser compiles with Clang and libc++, which refuse a few programs that the judge's GCC takes. If yours compiles at home, judge it with the command.",
    ko: "브라우저에서는 Clang과 libc++로 컴파일하므로, 채점 사이트의 GCC에서는 되는 코드가 드물게 안 될 수 있습니다. 내 컴퓨터에서 컴파일된다면 명령으로 채점해 보세요.",
  },
  byTheClock: {
    en: "A browser can time only by the clock, so a busy or slow device can time out a program that is quick enough. If in doubt, close other programs and submit again, or use the command.",
    ko: "브라우저에서는 실제로 흐른 시간만 잴 수 있어서, 기기가 느리거나 바쁘면 충분히 빠른 코드도 시간 초과가 납니다. 의심스러우면 다른 프로그램을 끄고 다시 제출하거나 명령으로 채점해 보세요.",
  },
  noPypy: {
    en: "This ran on CPython. Most people who passed chose PyPy, which is several times quicker. The command uses it if it is installed.",
    ko: "CPython으로 실행했습니다. 이 문제는 몇 배 빠른 PyPy로 내는 경우가 많습니다. PyPy를 설치하고 명령으로 채점하면 그쪽을 씁니다.",
  },
  outOfBounds: {
    en: "It passed, but it goes outside an array. With another compiler or another input it may fail.",
    ko: "통과는 했지만 배열 범위를 벗어나는 곳이 있습니다. 컴파일러나 입력이 달라지면 틀릴 수 있습니다.",
  },
} satisfies Record<string, Prose>;

const lineName = (line: number): Prose => ({ en: `Line ${line}`, ko: `${line}번째 줄` });

const MAX_LOG_CHARACTERS = 6000;

function renderLog(label: string, text: string): TemplateResult {
  const shown = printable(text.trim().slice(0, MAX_LOG_CHARACTERS));
  return html`<pre role="group" tabindex="0" aria-label=${label}>${shown}</pre>`;
}

/** In a link, text other than the two keywords was printed by a program that ended well. */
const observationOf = (run: SharedRun): Observation => (run.output === "crash" ? run : { ...run, exitCode: 0 });

function sharedIn(link: string): SharedResult | "damaged" | "newer" {
  return readResultLink(link.slice(link.indexOf("#") + 1)) ?? "damaged";
}

/**
 * A result: one that was judged here, or else the one that `link` holds. It asks for a run with `run-input`, and for a
 * line to be shown with `show-line`.
 */
export class ResultPanel extends MistakesPanel {
  static override styles: CSSResultGroup = [
    MistakesPanel.styles,
    barStyles,
    depthChartStyles,
    css`
      .verdict {
        padding: 12px 16px;
        border-left: 4px solid currentColor;
        border-radius: 8px;
        background: var(--sunken);
      }
      .verdict h2 {
        font-size: 1.6em;
      }
      .verdict p {
        color: var(--ink);
      }
      .verdict .quiet {
        color: var(--muted);
      }
      .lines {
        padding: 0;
        list-style: none;
      }
    `,
  ];

  @property({ attribute: false }) result: Result | undefined;
  /** The value of a result link. */
  @property({ attribute: false }) link: string | undefined;

  protected renderContent(lang: Lang): unknown {
    const { result, link } = this;
    if (!result) return this.renderShared(sharedIn(`#result=${link}`), lang);
    if (!result.judged) return this.renderCompileError(result, lang);
    const { request } = result.judged;
    const url = `/api/${this.state.page.definition.name}/judge`;
    const translated =
      request.lang === lang ? undefined : this.requests.get<Judgement>({ url, body: { ...request, lang } }, lang);
    const judgement = translated?.value?.status === "done" ? translated.value : result.judged.judgement;
    return this.renderJudged(result, withoutRefutedCause(judgement, result.locations), lang);
  }

  private renderCompileError(result: Result, lang: Lang): unknown {
    const { language, log = "" } = result;
    return html`${this.renderVerdict("compile-error", LANGUAGE_NAMES[language], lang)} ${this.renderLines(result, lang)}
      <h3>${WORDS.compiler[lang]}</h3>
      ${renderLog(WORDS.compiler[lang], log)}
      ${language === "c" || language === "cpp" ? html`<p class="quiet">${WORDS.clang[lang]}</p>` : nothing}`;
  }

  private renderJudged(result: Result, judgement: Judgement, lang: Lang): unknown {
    const { language, locations, habits, log } = result;
    const { verdict, failure, diagnosis, toCheck, work, link } = judgement;
    // Advice on how to look is of no use once the line is known.
    const advice = verdict === "runtime-error" && locations.length > 0 ? undefined : judgement.advice;
    const shared = sharedIn(link);
    // With no known mistake to draw, the board shows the optimal solution, which only the diagnosis has.
    const isUnexplained = verdict === "wrong-answer" && !diagnosis && typeof shared !== "string";
    const { solution, results = [] } = (isUnexplained && this.diagnose(shared.runs.map(observationOf)).value) || {};
    const report = { diagnosis, suspects: toCheck, advice, solution, results, complete: true };
    const notes = [
      ...judgement.notes.map(({ detail }) => detail),
      ...habits.map(({ code, line }) => `${line ? `${lineName(line)[lang]}: ` : ""}${HABITS[code][lang]}`),
      verdict === "time-limit" && WORDS.byTheClock[lang],
      verdict === "time-limit" && language === "python" && WORDS.noPypy[lang],
      verdict === "accepted" && locations.length > 0 && WORDS.outOfBounds[lang],
    ].filter(Boolean);
    const figures = `${LANGUAGE_NAMES[language]} · ${figuresOf(judgement, lang)}`;
    return html`${this.renderVerdict(verdict, figures, lang, WORDS.times)}
      ${failure ? this.renderFailure(failure, lang, log) : nothing} ${this.renderLines(result, lang)}
      ${this.renderCause(report as Diagnosis<unknown>, work, lang)}
      ${notes.length > 0 ? html`<ul class="notes">${notes.map((note) => html`<li>${note}</li>`)}</ul>` : nothing}
      <div class="row">
        ${renderCopy(WORDS.copy[lang], link, lang)}<span class="quiet">${WORDS.noCode[lang]}</span>
      </div>`;
  }

  private renderShared(shared: SharedResult | "damaged" | "newer", lang: Lang): unknown {
    if (typeof shared === "string") return html`<p class="notice bad" role="alert">${WORDS[shared][lang]}</p>`;
    const { verdict, language, ran, maxMs, limitMs, runs, failure } = shared;
    const figures = [
      language !== "other" && LANGUAGE_NAMES[language],
      { en: `${counted(ran, "case")} run`, ko: `${ran}개 채점` }[lang],
      maxMs !== null && `${maxMs > limitMs ? ">" : `${grouped(maxMs)} /`} ${grouped(limitMs)} ms`,
    ];
    const heading = this.renderVerdict(verdict, figures.filter(Boolean).join(" · "), lang, WORDS.shared);
    if (failure === null) return heading;
    const pending = this.diagnose(runs.map(observationOf));
    if (!pending.value) return [heading, this.renderWaiting(pending)];
    const work = runs.flatMap(({ input, calls }) => (calls === undefined ? [] : this.workOn(input, calls, lang)));
    const failed = { ...runs[failure], answer: pending.value.results[failure].answer };
    return [heading, this.renderFailure(failed, lang), this.renderCause(pending.value, work.slice(0, 3), lang)];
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

  private renderVerdict(verdict: Verdict, figures: string, lang: Lang, remark?: Prose): TemplateResult {
    return html`<div class="verdict ${verdict === "accepted" ? "good" : "failed"}">
      <h2>${VERDICT_WORDS[verdict][lang]}</h2>
      <p>${figures}</p>
      ${remark ? html`<p class="quiet">${remark[lang]}</p>` : nothing}
    </div>`;
  }

  private renderFailure({ input, answer, output }: Failure, lang: Lang, log?: string): TemplateResult {
    const run = html`<button @click=${() => emit(this, "run-input", input)}>${WORDS.run[lang]}</button>`;
    const ending = output === "timeout" ? "time-limit" : output === "crash" && "runtime-error";
    const isText = typeof output === "string" && !ending && output !== "";
    const printed = ending ? VERDICT_WORDS[ending][lang] : output === "" ? WORDS.nothing[lang] : output;
    const isMemory = this.result?.judged?.judgement.verdict === "memory-limit";
    return html`<div class="stack failure">
      <h3>${WORDS.smallest[lang]}</h3>
      ${renderInput({ input }, lang, this.result ? run : nothing)}
      <p>
        ${WORDS.answer[lang]}:&nbsp;<b class="good">${answer}</b> · ${WORDS.output[lang]}:
        ${isText ? nothing : html`<b class="failed">${isMemory ? VERDICT_WORDS["memory-limit"][lang] : printed}</b>`}
      </p>
      ${isText ? renderLog(WORDS.output[lang], output) : nothing}
      ${log?.trim() ? renderLog(WORDS.stderr[lang], log) : nothing}
    </div>`;
  }

  private renderLines({ text, locations }: Result, lang: Lang): unknown {
    if (locations.length === 0) return nothing;
    const lines = text.split("\n");
    const one = ({ line, message }: Location): TemplateResult =>
      html`<li>
        <div class="row">
          <button @click=${() => emit(this, "show-line", line)}>${lineName(line)[lang]}</button>
          <code>${lines[line - 1]?.trim().slice(0, 160)}</code>
        </div>
        <p>${message}</p>
      </li>`;
    return html`<h3>${WORDS.lines[lang]}</h3>
      <ul class="stack lines">
        ${locations.slice(0, 5).map(one)}
      </ul>`;
  }

  private renderCause(report: Diagnosis<unknown>, work: readonly Work[], lang: Lang): unknown {
    return [
      report.diagnosis ? html`<h3>${WORDS[report.diagnosis.certainty][lang]}</h3>` : nothing,
      renderFindings(report, this.state),
      work.map((one, index) => renderCalls(one, lang, index === 0)),
    ];
  }
}

define("gaji-result-panel", ResultPanel);
