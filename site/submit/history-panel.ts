import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { languageOfText } from "../../judge/languages/index.js";
import { earlyName } from "../../judge/pipeline/progress.js";
import { LANGUAGE_NAMES } from "../../lib/judge/languages.js";
import { figuresOf, VERDICT_WORDS } from "../../lib/judge/report.js";
import { counted, type Lang, type Prose } from "../../lib/prose.js";
import { Panel } from "../shell/panel.js";
import { define, emit } from "../ui/dom.js";
import { type DifferingLine, differenceOf } from "./difference.js";
import type { Entry } from "./kept/history.js";
import { type Mark, markOf, markStyles, renderMark } from "./marks.js";

const WORDS = {
  none: {
    en: "Each submission is kept here with its result, and so is any code that other code replaces. They stay in this browser.",
    ko: "제출한 코드와 결과, 그리고 다른 코드로 덮어쓴 코드가 여기에 남습니다. 기록은 이 브라우저에만 저장됩니다.",
  },
  draft: { en: "Replaced draft", ko: "덮어쓰기 전의 코드" },
  unjudged: { en: "No verdict", ko: "결과 없음" },
  judging: { en: "Judging…", ko: "채점 중…" },
  reopen: { en: "Open in the editor", ko: "편집기로 불러오기" },
  result: { en: "Show its result", ko: "결과 보기" },
  compare: { en: "Compare with the present code", ko: "지금 코드와 비교" },
  remove: { en: "Delete", ko: "삭제" },
  same: { en: "It is the code that is in the editor.", ko: "편집기에 있는 코드와 같습니다." },
  code: { en: "Its code", ko: "그때의 코드" },
  legend: { en: "− only then, + only now", ko: "− 그때만 있던 줄, + 지금만 있는 줄" },
  clear: { en: "Clear the history", ko: "기록 모두 지우기" },
  sure: (count: number): Prose => ({
    en: `Delete ${counted(count, "version")} for good? The code in the editor stays.`,
    ko: `기록 ${count}개를 지울까요? 되돌릴 수 없습니다. 편집기의 코드는 그대로 남습니다.`,
  }),
  yes: { en: "Yes, delete", ko: "지우기" },
  no: { en: "No, keep", ko: "그대로 두기" },
};

const SIGNS: Record<DifferingLine["kind"], string> = { same: " ", removed: "−", added: "+", gap: " " };

function headingOf({ outcome }: Entry, isLive: boolean): { mark: Mark; name: Prose } {
  if (!outcome) return { mark: "waiting", name: WORDS.draft };
  const { verdict, early } = outcome;
  if (verdict) return { mark: markOf(verdict), name: VERDICT_WORDS[verdict] };
  if (early) return { mark: early.verdict === "accepted" ? "waiting" : "failed", name: earlyName(early.verdict) };
  return isLive ? { mark: "busy", name: WORDS.judging } : { mark: "waiting", name: WORDS.unjudged };
}

/** The submissions and the replaced drafts. It asks with `entry-open`, `entry-show` and `entries-remove`. */
class HistoryPanel extends Panel {
  static override styles: CSSResultGroup = [
    Panel.styles,
    markStyles,
    css`
      .entries {
        gap: 0;
      }
      details {
        border-bottom: 1px solid var(--line);
      }
      summary {
        display: flex;
        align-items: center;
        gap: 8px;
        padding: 10px 0;
        white-space: nowrap;
      }
      summary .quiet {
        font-weight: 400;
      }
      time {
        margin-left: auto;
      }
      details > div {
        padding-bottom: 14px;
      }
      pre {
        max-height: 300px;
        padding: 8px 0;
        font-size: 0.85em;
      }
      pre span {
        display: block;
        width: max-content;
        min-width: 100%;
        padding: 0 12px;
      }
      .removed {
        background: color-mix(in srgb, var(--red) 14%, transparent);
      }
      .added {
        background: color-mix(in srgb, var(--accent) 16%, transparent);
      }
      .gap {
        color: var(--muted);
      }
    `,
  ];

  @property({ attribute: false }) entries: readonly Entry[] = [];
  /** The editor's text. */
  @property({ attribute: false }) source = "";
  /** The id of the submission that is being judged. */
  @property({ attribute: false }) liveId: string | undefined;
  @state() private openId: string | undefined;
  @state() private isComparing = false;
  /** What the visitor has asked to delete, and has yet to confirm. */
  @state() private deleting: Entry | "all" | undefined;

  protected renderContent(lang: Lang): unknown {
    const { entries } = this;
    if (entries.length === 0) return html`<p class="empty">${WORDS.none[lang]}</p>`;
    const rows = repeat(
      entries,
      ({ id }) => id,
      (entry) => this.renderEntry(entry, lang),
    );
    return html`<div class="stack entries">${rows}</div>
      <div class="row"><button class="slim" @click=${this.asking("all")}>${WORDS.clear[lang]}</button></div>
      ${this.deleting === "all" ? this.renderQuestion(entries, lang) : nothing}`;
  }

  private asking(deleting: HistoryPanel["deleting"]): () => void {
    return () => {
      this.deleting = deleting;
    };
  }

  private renderQuestion(entries: readonly Entry[], lang: Lang): TemplateResult {
    const remove = (): void => {
      this.deleting = undefined;
      emit(this, "entries-remove", entries);
    };
    return html`<div class="notice bad">
      <p role="alert">${WORDS.sure(entries.length)[lang]}</p>
      <div class="row">
        <button class="slim" @click=${remove}>${WORDS.yes[lang]}</button>
        <button class="slim" @click=${this.asking(undefined)}>${WORDS.no[lang]}</button>
      </div>
    </div>`;
  }

  private renderEntry(entry: Entry, lang: Lang): TemplateResult {
    const { id, at, source } = entry;
    const { mark, name } = headingOf(entry, id === this.liveId);
    const language = entry.language ?? languageOfText(source.slice(0, 2000));
    const isToday = new Date(at).toDateString() === new Date().toDateString();
    const when = new Date(at).toLocaleString(lang, { dateStyle: isToday ? undefined : "medium", timeStyle: "short" });
    const toggle = (event: Event): void => {
      event.preventDefault();
      this.openId = id === this.openId ? undefined : id;
    };
    return html`<details ?open=${id === this.openId}>
      <summary @click=${toggle}>
        ${renderMark(mark)}<span class="clipped ${mark}">${name[lang]}</span>
        <span class="quiet">${language ? LANGUAGE_NAMES[language] : nothing}</span> <time class="quiet">${when}</time>
      </summary>
      ${id === this.openId ? this.renderDetails(entry, lang) : nothing}
    </details>`;
  }

  private renderDetails(entry: Entry, lang: Lang): TemplateResult {
    const { source, outcome } = entry;
    const isSame = source === this.source;
    const compares = this.isComparing && !isSame;
    const lines = compares
      ? differenceOf(source, this.source).map(
          ({ kind, text }) => html`<span class=${kind}>${SIGNS[kind]} ${text}</span>`,
        )
      : html`<span>${source}</span>`;
    const action = (name: Prose, event: string, detail: unknown): TemplateResult =>
      html`<button class="slim" @click=${() => emit(this, event, detail)}>${name[lang]}</button>`;
    const compare = (): void => {
      this.isComparing = !this.isComparing;
    };
    const differing = html`${action(WORDS.reopen, "entry-open", entry)}
      <button class="slim" aria-pressed=${compares} @click=${compare}>${WORDS.compare[lang]}</button>`;
    return html`<div class="stack">
      ${outcome?.early ? html`<p class="quiet">${figuresOf(outcome.early, lang)}</p>` : nothing}
      <div class="row">
        ${isSame ? nothing : differing}
        ${outcome?.verdict || outcome?.early ? action(WORDS.result, "entry-show", entry) : nothing}
        <button class="slim" @click=${this.asking(entry)}>${WORDS.remove[lang]}</button>
      </div>
      ${this.deleting !== "all" && this.deleting?.id === entry.id ? this.renderQuestion([entry], lang) : nothing}
      ${isSame || compares ? html`<p class="quiet">${(isSame ? WORDS.same : WORDS.legend)[lang]}</p>` : nothing}
      <pre role="group" tabindex="0" aria-label=${WORDS.code[lang]}>${lines}</pre>
    </div>`;
  }
}

define("gaji-history-panel", HistoryPanel);
