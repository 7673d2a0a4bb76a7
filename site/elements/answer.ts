import { html, nothing, type TemplateResult } from "lit";
import { type Report, type Solved, type Stats, verdictOf } from "../../lib/api.js";
import { type MistakePlay, PLAY_HEADINGS, PRINTS } from "../../lib/play.js";
import { counted, grouped, type Lang, type Prose } from "../../lib/prose.js";
import type { Pending } from "../ui/requests.js";

export const WORDS = {
  solving: { en: "Solving…", ko: "푸는 중…" },
  answer: { en: "Answer", ko: "정답" },
  reveal: { en: "Show the answer", ko: "정답 보기" },
  restore: { en: "Restore the original", ko: "원래 입력으로" },
  workbench: { en: "Open in Gajichigi", ko: "가지치기에서 열기" },
} satisfies Record<string, Prose>;

function statsLine(strategy: string, { nodes, checks, elapsedMs }: Stats): Prose {
  const time = `${Number(elapsedMs.toPrecision(2))} ms`;
  return {
    en: `${strategy} · ${counted(nodes, "node")} · ${counted(checks, "check")} · ${time}`,
    ko: `${strategy} · 노드 ${grouped(nodes)}개 · 검사 ${grouped(checks)}번 · ${time}`,
  };
}

/** The answer, or a placeholder while it is hidden, loading or unknown. */
export function renderAnswer({ value, failure }: Pending<Report<unknown>>, hidden: boolean, lang: Lang): unknown {
  if (hidden) return html`${WORDS.answer[lang]} <strong>?</strong>`;
  if (!value) return failure ? nothing : WORDS.solving[lang];
  if (value.status === "stopped") return verdictOf(value)[lang];
  return html`${WORDS.answer[lang]} <strong>${value.answer}</strong>`;
}

const toneOf = ({ kind }: MistakePlay<unknown>): string => (kind === "harmless" ? "" : "bad");

/** What a mistaken program prints, to stand beside the answer. */
export const renderOutput = (play: MistakePlay<unknown>, lang: Lang): TemplateResult =>
  html`<p class="answer ${toneOf(play)}" part="output">${PRINTS[lang]} <strong>${play.output}</strong></p>`;

export const renderCaption = (play: MistakePlay<unknown>, lang: Lang): TemplateResult =>
  html`<p class="notice ${toneOf(play)}" part="caption"><b>${PLAY_HEADINGS[play.kind][lang]}.</b> ${play.caption}</p>`;

/** The notes, the statistics and the link to the page. `restore` undoes the user's edits. */
export function renderFoot(
  shown: (Solved<unknown, object, string> & Report<unknown>) | undefined,
  link: string,
  lang: Lang,
  restore?: () => void,
): TemplateResult {
  const notes = shown?.notes.map(({ detail }) => html`<li>${detail}</li>`) ?? [];
  return html`${notes.length > 0 ? html`<ul class="notes quiet" part="notes">${notes}</ul>` : nothing}
    <div class="foot quiet">
      <p part="stats">${shown && statsLine(shown.strategy, shown.stats)[lang]}</p>
      ${restore ? html`<button part="restore" @click=${restore}>${WORDS.restore[lang]}</button>` : nothing}
      <a part="link" href=${link} target="_blank" rel="noopener">${WORDS.workbench[lang]}</a>
    </div>`;
}
