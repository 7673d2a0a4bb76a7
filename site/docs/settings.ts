// The control for each kind of setting, shared by the consoles and the playgrounds.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { sum } from "../../lib/numbers.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { enteredIn } from "../ui/controls.js";
import type { Setting } from "./examples.js";

const WORDS = {
  default: { en: "default", ko: "기본값" },
  add: { en: "Add", ko: "추가" },
} satisfies Record<string, Prose>;

const MAX_ROWS = 8;
/** About what fits across a box on a phone. */
const ROW_LENGTH = 32;

/** A box of code that grows with its lines. */
export function renderLines(label: string, text: string, set: (text: string) => void): TemplateResult {
  const rows = sum(text.split("\n").map((line) => Math.ceil(line.length / ROW_LENGTH) || 1));
  return html`<textarea
    aria-label=${label}
    rows=${Math.min(rows, MAX_ROWS)}
    spellcheck="false"
    autocapitalize="off"
    .value=${live(text)}
    @input=${(event: Event) => set(enteredIn(event))}
  ></textarea>`;
}

/** A menu that acts on a choice, and then goes back to showing its label. */
export function renderMenu(
  label: string,
  shown: string,
  choices: readonly string[],
  choose: (choice: string) => void,
): TemplateResult {
  const change = (event: Event): void => {
    choose(enteredIn(event));
    (event.target as HTMLSelectElement).value = "";
  };
  return html`<select class="menu" aria-label=${label} @change=${change}>
    <option value="">${shown}</option>
    ${choices.map((choice) => html`<option>${choice}</option>`)}
  </select>`;
}

function renderControl(
  { name, kind, choices = [] }: Setting,
  value: string | undefined,
  set: (value: string | undefined) => void,
  lang: Lang,
): unknown {
  const enter = (event: Event): void => set(enteredIn(event) || undefined);
  if (kind === "lines") return renderLines(name, value ?? "", (text) => set(text || undefined));
  if (kind === "flag") {
    const toggle = (): void => set(value === undefined ? "" : undefined);
    return html`<input type="checkbox" aria-label=${name} .checked=${live(value !== undefined)} @change=${toggle} />`;
  }
  if (kind === "choice") {
    return html`<select aria-label=${name} @change=${enter}>
      <option value="" .selected=${live(!value)}>(${WORDS.default[lang]})</option>
      ${choices.map((choice) => html`<option .selected=${live(choice === value)}>${choice}</option>`)}
    </select>`;
  }
  const box = html`<input
    aria-label=${name}
    spellcheck="false"
    autocapitalize="off"
    .value=${live(value ?? "")}
    @input=${enter}
  />`;
  if (kind === "text") return box;
  const listed = value?.split(/[\s,]+/).filter(Boolean) ?? [];
  const others = choices.filter((choice) => !listed.includes(choice));
  return [box, renderMenu(`${WORDS.add[lang]}: ${name}`, "+", others, (choice) => set([...listed, choice].join(",")))];
}

/** A setting's name beside its control. `undefined` leaves the setting out, and a flag that is on is empty text. */
export const renderSetting = (
  setting: Setting,
  value: string | undefined,
  set: (value: string | undefined) => void,
  lang: Lang,
): TemplateResult =>
  html`<label class="field setting" title=${setting.description}>
    <code>${setting.name}</code><span>${renderControl(setting, value, set, lang)}</span>
  </label>`;

export const settingStyles: CSSResult = css`
  .setting {
    display: grid;
    grid-template-columns: var(--names, 7.4em) minmax(0, 1fr);
    align-items: start;
    gap: 8px;
  }
  .setting > code {
    padding-top: 7px;
    font-size: 12.5px;
  }
  .setting > span {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 32px;
    color: inherit;
  }
  .panel :is(input:not([type]), select, textarea) {
    width: 100%;
    min-width: 0;
    min-height: 32px;
    font-family: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
    resize: vertical;
  }
  .setting > span > select.menu {
    flex: none;
    width: 52px;
  }
  /* A phone zooms in on any box whose text is smaller than 16px. */
  @media (pointer: fine) {
    .panel :is(input:not([type]), select, textarea) {
      font-size: 13px;
    }
  }
`;
