// What the page says when an input or its options may not be what the user means.
import { html, nothing } from "lit";
import { emit } from "../../ui/dom.js";
import type { Change } from "../address.js";
import { type PageState, textOf } from "../panel.js";
import type { PuzzlePage } from "../puzzle-page.js";
import { lookalikeOf, rivalOf } from "../recognition.js";

const FORGET = { en: "Forget it", ko: "지우기" };

/** A button that takes the text in the paste box to `other`. */
export function renderOpenIn(other: PuzzlePage | undefined, state: PageState): unknown {
  if (!other) return nothing;
  const title = other.definition.title[state.lang];
  const open = (event: Event): void =>
    emit(event.target as Element, "puzzle-switch", { page: other, private: { typed: textOf(state) } });
  return html`<button @click=${open}>${{ en: `Open it in ${title}`, ko: `${title}에서 열기` }[state.lang]}</button>`;
}

/** Asks whether a valid input was meant for another puzzle, if it looks that way. */
export function renderDoubt(state: PageState): unknown {
  const text = textOf(state);
  const other = state.clean && (rivalOf(state, text) ?? lookalikeOf(state, text));
  if (!other) return nothing;
  const title = other.definition.title[state.lang];
  const question = { en: `Did you mean this for ${title}?`, ko: `혹시 ${title} 입력인가요?` };
  return html`<div class="notice doubt" slot="beside-answer">
    <p role="status">${question[state.lang]}</p>
    <div class="row">${renderOpenIn(other, state)}</div>
  </div>`;
}

/** Says which options are off because they do not fit the input's size. */
export function renderSetAside({ page, lang, private: kept }: PageState, change: (change: Change) => void): unknown {
  if (!kept.setAside) return nothing;
  const forget = (): void => change({ private: { setAside: undefined }, quiet: true });
  return html`<div class="notice set-aside">
    <p role="status">${page.whyUnfit?.(kept.setAside)[lang]}</p>
    <div class="row"><button @click=${forget}>${FORGET[lang]}</button></div>
  </div>`;
}
