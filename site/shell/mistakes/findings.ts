import { html, nothing, type TemplateResult } from "lit";
import { type Diagnosis, type Suspect, thingsToCheck } from "../../../lib/diagnosis.js";
import type { Prose } from "../../../lib/prose.js";
import type { PageState } from "../panel.js";
import { renderExplained, renderInput } from "./explained.js";

const WORDS = {
  toCheck: { en: "Things to check", ko: "확인해 볼 것" },
  incomplete: {
    en: "Some known mistakes could not be checked in time, so they may be missing here.",
    ko: "시간 안에 확인하지 못한 실수가 있어 목록에서 빠졌을 수 있습니다.",
  },
} satisfies Record<string, Prose>;

/** Mistakes with their explanations, the first few of them open. */
export function renderSuspects(
  suspects: readonly Suspect<unknown>[],
  state: PageState,
  opened = 1,
  shownInput?: string,
): TemplateResult {
  const one = (suspect: Suspect<unknown>, index: number): TemplateResult =>
    html`<details class="mistake" ?open=${index < opened}>
      <summary>${suspect.title}</summary>
      ${renderExplained(suspect, state, nothing, shownInput)}
    </details>`;
  return html`<div class="stack mistakes">${suspects.map(one)}</div>`;
}

/** The diagnosis with its plays, and what is left to check; or, when nothing fits, advice and the optimal solution. */
export function renderFindings(report: Diagnosis<unknown>, state: PageState, shownInput?: string): unknown {
  const { diagnosis, advice, solution, complete, results } = report;
  const { lang } = state;
  const toCheck = thingsToCheck(report);
  const isUnexplained = !diagnosis && results.some(({ right, kind }) => !right && kind === "number");
  const caption = solution && { en: `The answer is ${solution.answer}.`, ko: `정답은 ${solution.answer}입니다.` }[lang];
  return [
    !complete && html`<p class="notice">${WORDS.incomplete[lang]}</p>`,
    diagnosis && html`<p class="evidence">${diagnosis.summary}</p>`,
    diagnosis && renderSuspects(diagnosis.mistakes, state, Infinity, shownInput),
    solution && isUnexplained
      ? html`<div class="split">
          <div class="stack">
            <p class="advice">${advice}</p>${solution.input === shownInput ? nothing : renderInput(solution, lang)}
          </div>
          <gaji-play .state=${state} .play=${{ ...solution, caption }}></gaji-play>
        </div>`
      : advice && html`<p class="advice">${advice}</p>`,
    toCheck.length > 0 &&
      html`<h3>${WORDS.toCheck[lang]}</h3>${renderSuspects(toCheck, state, diagnosis ? 0 : 1, shownInput)}`,
  ].filter(Boolean);
}
