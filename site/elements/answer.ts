import { html, nothing, type TemplateResult } from "lit";
import { MAX_TIME_LIMIT_MS, type Note, type Params, type Report, verdictOf } from "../../lib/api.js";
import { type MistakePlay, PLAY_HEADINGS, PRINTS } from "../../lib/play.js";
import { grouped, type Lang, type Prose } from "../../lib/prose.js";
import type { Pending } from "../ui/requests.js";

export const WORDS = {
  solving: { en: "Solving…", ko: "푸는 중…" },
  answer: { en: "Answer", ko: "정답" },
  reveal: { en: "Show the answer", ko: "정답 보기" },
  restore: { en: "Restore the original", ko: "원래 입력으로" },
  unlimit: { en: "Remove the limit", ko: "제한 없애기" },
  fast: { en: "Use fast", ko: "fast로 풀기" },
  workbench: { en: "Open in Gajichigi", ko: "가지치기에서 열기" },
} satisfies Record<string, Prose>;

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

/** What makes the answer doubtful, such as skipped text or an input that the judge would not have given. */
export const renderNotes = (notes: readonly Note[] = []): unknown =>
  notes.length > 0
    ? html`<div class="notes" part="notes">${notes.map(({ detail }) => html`<p>${detail}</p>`)}</div>`
    : nothing;

/** Says which limit stopped a search, and offers ways to go further. `change` sets the element's attributes. */
export function renderStopped(
  { stoppedBy, stats, strategy }: Report<unknown> & { strategy: string },
  timeLimitMs: number,
  lang: Lang,
  change: (settings: Params) => void,
): unknown {
  if (!stoppedBy) return nothing;
  const offer = (name: Prose, settings: Params): TemplateResult =>
    html`<button @click=${() => change(settings)}>${name[lang]}</button>`;
  const [seconds, longest] = [timeLimitMs / 1000, MAX_TIME_LIMIT_MS / 1000];
  const nodes = grouped(stats.nodes);
  const [why, further] =
    stoppedBy === "time"
      ? [
          { en: `Time ran out after ${seconds} s.`, ko: `제한 시간 ${seconds}초가 지났습니다.` },
          seconds < longest
            ? offer(
                { en: `Search for ${longest} s`, ko: `${longest}초 동안 탐색` },
                { timeLimitMs: `${MAX_TIME_LIMIT_MS}` },
              )
            : nothing,
        ]
      : [
          { en: `It reached its limit of nodes: ${nodes}.`, ko: `노드 수 제한(${nodes}개)에 걸렸습니다.` },
          offer(WORDS.unlimit, { maxNodes: undefined }),
        ];
  return html`<div class="notes" part="stopped">
    ${why[lang]}
    <div class="row">${further}${strategy === "fast" ? nothing : offer(WORDS.fast, { strategy: "fast" })}</div>
  </div>`;
}

/** The line of `totals`, if any, and the link to the page. `restore` undoes the user's edits. */
export const renderFoot = (totals: unknown, link: string, lang: Lang, restore?: () => void): TemplateResult =>
  html`<div class="foot quiet">
    ${totals} ${restore ? html`<button part="restore" @click=${restore}>${WORDS.restore[lang]}</button>` : nothing}
    <a part="link" href=${link} target="_blank" rel="noopener">${WORDS.workbench[lang]}</a>
  </div>`;
