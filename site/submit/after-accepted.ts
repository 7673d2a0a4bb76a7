import { html, nothing } from "lit";
import type { EarlyVerdict } from "../../lib/judge/protocol.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { renderCalls } from "./calls.js";

const WORDS = {
  next: { en: "What to learn next", ko: "다음에 배울 것" },
  step: { en: "Open this step of the lesson", ko: "강의에서 이 단계 보기" },
  lesson: { en: "Open the lesson", ko: "강의 보기" },
} satisfies Record<string, Prose>;

/** The next idea, and the calls beside our searches'. The lesson opens in a new tab, so the judging goes on here. */
export function renderAfterAccepted({ nextIdea, work }: Pick<EarlyVerdict, "nextIdea" | "work">, lang: Lang): unknown {
  if (!nextIdea) return nothing;
  const { section, title, detail, link } = nextIdea;
  return html`<div class="stack idea">
      <h3><span class="quiet">${WORDS.next[lang]}</span><br />${title}</h3>
      <p>${detail}</p>
      <div class="row">
        <a class="button" href=${link} target="_blank">${(section ? WORDS.step : WORDS.lesson)[lang]}</a>
      </div>
    </div>
    ${work.map((one, index) => renderCalls(one, lang, index === 0))}`;
}
