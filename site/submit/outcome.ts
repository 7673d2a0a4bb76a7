// The Result tab: the cases as they come, the verdict, and how the inputs that failed last time went.
import { html, nothing, type TemplateResult } from "lit";
import { type CaseResult, type Progress, withdrawal } from "../../judge/pipeline/progress.js";
import { counted, inOneLine, type Lang, type Prose } from "../../lib/prose.js";
import type { PageState } from "../shell/panel.js";
import type { Entry, Outcome } from "./kept/history.js";
import { markOf, renderMark } from "./marks.js";
import "./result-panel.js";
import type { Submitting } from "./submitting.js";

const WORDS = {
  none: {
    en: "Submit your program, and its verdict appears here, with an input that it fails and the cause.",
    ko: "코드를 제출하면 채점 결과와 반례, 틀린 이유가 여기에 나옵니다.",
  },
  judging: { en: "Judging…", ko: "채점 중…" },
  passes: { en: "Now passes", ko: "이제 통과" },
  fails: { en: "Still fails", ko: "여전히 실패" },
  earlier: { en: "This is the result of an earlier submission.", ko: "이전에 제출한 코드의 결과입니다." },
  stale: { en: "The code has changed since this result.", ko: "이 결과가 나온 뒤에 코드가 바뀌었습니다." },
  runningOn: (done: number, total: number): Prose => ({
    en: `The other cases are running, and may still overturn it: ${done} of ${total}.`,
    ko: `나머지 케이스도 채점하는 중이라 결과가 바뀔 수 있습니다: ${total}개 중 ${done}개`,
  }),
  notRun: (total: number): Prose => ({
    en: `This is no final verdict: not all ${counted(total, "case")} have run. The judging was stopped, or is going on in another tab.`,
    ko: `케이스 ${total}개를 다 채점하지 않아서 최종 결과는 아닙니다. 채점을 멈췄거나 다른 탭에서 채점하는 중입니다.`,
  }),
  seeking: { en: "Looking for a smaller input, and the cause…", ko: "더 작은 반례와 원인을 찾는 중…" },
  notSought: {
    en: "The cause has not been found. The judging was stopped, or is going on in another tab.",
    ko: "아직 원인을 찾지 못했습니다. 채점을 멈췄거나 다른 탭에서 채점하는 중입니다.",
  },
};

/** A square for each case, filled as it is run. The sentence beside it says the same. */
function renderSquares({ cases, total }: Progress): TemplateResult {
  const square = (_: unknown, index: number): TemplateResult =>
    html`<i class=${cases[index] ? markOf(cases[index].verdict) : nothing}></i>`;
  return html`<div class="squares" aria-hidden="true">${Array.from({ length: total }, square)}</div>`;
}

/** Of the inputs that still fail, the verdict already shows one, so they are only counted. */
function renderRetried(retried: readonly CaseResult[] = [], lang: Lang): unknown {
  if (retried.length === 0) return nothing;
  const passing = retried.filter(({ verdict }) => verdict === "accepted");
  const failing = retried.length - passing.length;
  const count = { en: `${counted(failing, "input")} from last time`, ko: `지난번에 틀린 입력 ${failing}개` };
  const passed = ({ input }: CaseResult): TemplateResult =>
    html`<li>${renderMark("good")}<b class="good">${WORDS.passes[lang]}</b>
      <code class="clipped">${inOneLine(input)}</code></li>`;
  const failed = html`<li>${renderMark("failed")}<b class="failed">${WORDS.fails[lang]}</b> ${count[lang]}</li>`;
  return html`<ul class="retried">
    ${passing.map(passed)} ${failing ? failed : nothing}
  </ul>`;
}

/** What is still to come of a verdict that is not final. */
function renderPending({ early, verdict, total = 0 }: Outcome, progress: Progress | undefined, lang: Lang): unknown {
  if (verdict || !early) return nothing;
  if (early.verdict !== "accepted") {
    return html`<p class="quiet pending">${(progress ? WORDS.seeking : WORDS.notSought)[lang]}</p>`;
  }
  if (!progress) return html`<p class="pending">${WORDS.notRun(total)[lang]}</p>`;
  if (progress.cases.length >= total) return renderSquares(progress);
  return html`<p class="pending">${WORDS.runningOn(progress.cases.length, total)[lang]}</p>${renderSquares(progress)}`;
}

export const hasVerdict = ({ outcome }: Entry): boolean => Boolean(outcome?.verdict ?? outcome?.early);

interface Shown {
  state: PageState;
  /** The submission whose verdict to show. */
  entry: Entry | undefined;
  /** The one that is being judged, if any is. */
  live: Submitting["live"];
  liveOutcome: Outcome | undefined;
  /** The editor's text. */
  source: string;
  /** The value of a result link, which is shown in place of `entry`. */
  link: string | undefined;
}

/** The last result stays in view, under the cases as they come, until the next has its verdict. */
export function renderOutcome({ state, entry, live, liveOutcome, source, link }: Shown, lang: Lang): unknown {
  const isWaiting = live && !liveOutcome?.early && !liveOutcome?.verdict;
  const waiting = isWaiting
    ? html`<div class="judging stack">
        <h2>${WORDS.judging[lang]}</h2>
        ${renderRetried(liveOutcome?.retried, lang)} ${live.progress ? renderSquares(live.progress) : nothing}
      </div>`
    : nothing;
  if (link) return html`<gaji-result-panel .state=${state} .link=${link}></gaji-result-panel>`;
  if (!entry?.outcome) return isWaiting ? waiting : html`<p class="empty">${WORDS.none[lang]}</p>`;

  const { outcome } = entry;
  const { result, withdrawn, retried } = outcome;
  const isLive = live?.id === entry.id;
  const age = live && !isLive ? WORDS.earlier : entry.source !== source && WORDS.stale;
  return html`${waiting} ${age ? html`<p class="quiet stale">${age[lang]}</p>` : nothing}
    ${withdrawn ? html`<p class="notice bad withdrawn">${withdrawal(withdrawn)[lang]}</p>` : nothing}
    <gaji-result-panel .state=${state} .result=${result} .outcome=${result ? undefined : outcome}>
      ${renderPending(outcome, isLive ? live.progress : undefined, lang)} ${renderRetried(retried, lang)}
    </gaji-result-panel>`;
}
