import { html, nothing, type TemplateResult } from "lit";
import { inOneLine, type Lang, type Prose } from "../../lib/prose.js";
import type { Pending } from "./requests.js";

const WORDS = {
  retry: { en: "Try again", ko: "다시 시도" },
  retrying: { en: "Trying again shortly…", ko: "곧 다시 시도합니다…" },
};

/** Why a request failed, and the way out. Nothing if it has not. */
export function renderFailure(
  { failure, retry, retrying }: Pending<unknown>,
  lang: Lang,
  remedies?: unknown,
): TemplateResult | typeof nothing {
  if (!failure) return nothing;
  const actions = retry ? html`<button @click=${retry}>${WORDS.retry[lang]}</button>` : remedies;
  return html`<div class="notice bad" part="error">
    <p role="alert">${failure.detail} ${retrying ? WORDS.retrying[lang] : nothing}</p>
    ${actions ? html`<div class="row">${actions}</div>` : nothing}
  </div>`;
}

const caseName = (number: number): Prose => ({ en: `Case ${number}`, ko: `케이스 ${number}` });

const PREVIEW_LENGTH = 24;

/** The cases of a paste that held several, as a choice. */
export function renderCases(
  cases: readonly string[] | undefined,
  lang: Lang,
  choose: (text: string) => void,
): TemplateResult[] | undefined {
  return cases?.map((text, index) => {
    const line = inOneLine(text);
    const preview = line.length > PREVIEW_LENGTH ? `${line.slice(0, PREVIEW_LENGTH)}…` : line;
    return html`<button class="case" @click=${() => choose(text)}>
      <b>${caseName(index + 1)[lang]}</b> <code>${preview}</code>
    </button>`;
  });
}
