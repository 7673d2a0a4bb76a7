import { type CSSResult, type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import {
  type Case,
  type Catalogue,
  type CatalogueEntry,
  type Conclusion,
  type Diagnosis,
  inLanguage,
  type Observation,
  type Suspect,
} from "../../../lib/diagnosis.js";
import { grouped, type Lang, type Prose } from "../../../lib/prose.js";
import { renderCopy } from "../../ui/controls.js";
import type { Pending } from "../../ui/requests.js";
import { type PageState, Panel } from "../panel.js";
import "./play.js";

const WORDS = {
  why: { en: "Why it happens", ko: "원인" },
  fix: { en: "How to fix it", ko: "고치는 법" },
  copy: { en: "Copy the input", ko: "입력 복사" },
  input: { en: "Input", ko: "입력" },
  answer: { en: "Right answer", ko: "정답" },
  prints: { en: "That program prints", ko: "이 실수가 있을 때의 출력" },
  work: { en: "Its work on this input", ko: "이 입력에서의 연산량" },
} satisfies Record<string, Prose>;

const explainedStyles: CSSResult = css`
  details.mistake {
    border: 1px solid var(--line);
    border-radius: 10px;
  }
  details.mistake > summary {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px 6px 8px 12px;
  }
  details.mistake > summary::after {
    margin-left: auto;
  }
  details.mistake > div {
    padding: 0 12px 12px;
  }
  details.mistake[open] {
    border-color: var(--muted);
  }
  .mistakes {
    gap: 6px;
  }
`;

/** A catalogue entry in one language, which is how a diagnosis gives it. */
export function asSuspect({ witness, ...entry }: CatalogueEntry<unknown>, lang: Lang): Suspect<unknown> {
  return {
    ...inLanguage(entry, lang),
    play: witness && { ...witness, mistake: entry.id, caption: witness.caption[lang] },
  };
}

/** An input to run a program on. */
export function renderInput({ input }: Pick<Case, "input">, lang: Lang, beside: unknown = nothing): TemplateResult {
  const text = input.trimEnd();
  return html`<pre role="group" tabindex="0" aria-label=${WORDS.input[lang]}>${text}</pre>
    <div class="row">${renderCopy(WORDS.copy[lang], `${text}\n`, lang)}${beside}</div>`;
}

function renderWork({ count, unit }: { count: number; unit: string }, lang: Lang): TemplateResult {
  const figure = html`<b class="failed">${grouped(count)}</b>`;
  return lang === "ko" ? html`${unit} ${figure}` : html`${figure} ${unit}`;
}

/** Why a mistake happens, how to fix it, and the input and board that show it. `shownInput` is on the page already. */
export function renderExplained(
  mistake: Suspect<unknown>,
  state: PageState,
  actions: unknown = nothing,
  shownInput?: string,
): TemplateResult {
  const { lang } = state;
  const { explanation, fix, play, work, edge } = mistake;
  const example = [play ?? work ?? edge].find((one) => one?.input !== shownInput);
  return html`<div class=${play ? "split" : ""}>
    <div class="stack">
      <p><b>${WORDS.why[lang]}</b><br />${explanation}</p>
      <p><b>${WORDS.fix[lang]}</b><br />${fix}</p>
      ${example ? renderInput(example, lang, actions) : actions}
      <p>
        ${example ? html`${WORDS.answer[lang]}:&nbsp;<b class="good">${example.answer}</b>` : nothing}
        ${example && play ? html` · ${WORDS.prints[lang]}:&nbsp;<b class="failed">${play.output}</b>` : nothing}
        ${work ? html`${example ? " · " : ""}${WORDS.work[lang]}: ${renderWork(work, lang)}` : nothing}
      </p>
    </div>
    ${play ? html`<gaji-play .state=${state} .play=${play} .shownTitle=${mistake.title}></gaji-play>` : nothing}
  </div>`;
}

/** A view that draws on the catalogue of mistakes, or on a diagnosis. */
export abstract class MistakesPanel extends Panel {
  static override styles: CSSResultGroup = [Panel.styles, explainedStyles];

  protected catalogue(): Pending<Catalogue<unknown>> {
    return this.requests.get({ url: `/mistakes/${this.state.page.definition.name}.json` }, this.state.lang);
  }

  protected diagnose(observations: readonly Observation[], conclusion?: Conclusion): Pending<Diagnosis<unknown>> {
    const { page, lang } = this.state;
    return this.requests.get(
      { url: `/api/${page.definition.name}/diagnose`, params: { lang }, body: { observations, conclusion } },
      lang,
    );
  }
}
