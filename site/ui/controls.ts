import { type CSSResult, css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Lang, type Prose, quoted } from "../../lib/prose.js";

/**
 * What the page's parts share beyond the elements' theme. Folds and lists of choices have one chevron, drawn as two
 * gradients because the Content-Security-Policy allows no inline image. page.css repeats it for the articles.
 */
export const pageStyles: CSSResult = css`
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  .card,
  .fold {
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface);
  }
  .card {
    padding: clamp(12px, 2vw, 24px);
  }
  .fold > summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    padding: 10px 14px;
    border-radius: 14px;
  }
  .fold > summary::after {
    margin-left: auto;
  }
  .fold > summary + * {
    padding: 0 14px 14px;
  }
  .lead {
    color: var(--muted);
  }
  .changed {
    padding: 1px 8px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--hue-7) 18%, var(--surface));
  }
  .outline {
    flex: none;
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .split {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px 28px;
    align-items: start;
  }
  @media (min-width: 900px) {
    .split {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  h2 {
    font-size: 1.25em;
    line-height: 1.3;
  }
  h3 {
    font-size: 1em;
  }
  ul,
  ol {
    padding-left: 1.3em;
  }
  code,
  pre,
  textarea {
    font-family: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
  }
  code {
    font-size: 0.93em;
  }
  code.quiet {
    display: inline-block;
  }
  pre {
    max-height: 240px;
    overflow: auto;
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--sunken);
    font-size: 0.9em;
  }
  input:not([type="range"], [type="checkbox"]),
  select,
  textarea {
    min-height: 36px;
    padding: 4px 8px;
    border: 1px solid var(--muted);
    border-radius: 8px;
    background: var(--surface);
    color: inherit;
    font-size: 16px;
  }
  input,
  select {
    font-family: inherit;
  }
  input::placeholder,
  textarea::placeholder {
    color: var(--muted);
    opacity: 1;
  }
  input[type="checkbox"] {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 2px;
    accent-color: var(--accent);
  }
  input[type="number"] {
    width: 5em;
  }
  .field {
    display: flex;
    flex-direction: column;
    gap: 2px;
  }
  .field > span {
    color: var(--muted);
    font-size: 0.87em;
  }
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 10px 12px;
  }
  .check {
    display: flex;
    align-items: start;
    gap: 8px;
    cursor: pointer;
  }
  button > span:empty {
    position: absolute;
  }
  summary {
    padding: 6px 0;
    font-weight: 600;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::after,
  .frame select:not(.rolls *) {
    --stroke: transparent 37%, var(--muted) 43% 57%, transparent 63%;
    background:
      linear-gradient(45deg, var(--stroke)) no-repeat right 14px center / 6px 6px,
      linear-gradient(-45deg, var(--stroke)) no-repeat right 8px center / 6px 6px;
  }
  summary::after {
    content: "";
    display: inline-block;
    flex: none;
    width: 28px;
    height: 10px;
  }
  [open] > summary::after {
    transform: scaleY(-1);
  }
  .frame select:not(.rolls *) {
    padding-right: 28px;
    background-color: var(--surface);
    appearance: none;
  }
  .table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  .table :is(th, td) {
    padding: 4px 8px 4px 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }
  .table thead th {
    color: var(--muted);
    font-size: 0.87em;
    font-weight: 400;
    white-space: nowrap;
  }
  .scroll {
    overflow: auto;
  }
  .good {
    color: var(--accent);
  }
  .failed {
    color: var(--red);
  }
  .tag {
    padding: 1px 8px;
    border: 1px solid var(--line);
    border-radius: 10px;
    color: var(--muted);
    font-size: 0.8em;
    font-weight: 400;
    white-space: nowrap;
  }
`;

/** A line drawing on a grid of 24. */
export const renderIcon = (path: string): TemplateResult =>
  html`<svg class="outline" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

export const enteredIn = (event: Event): string => (event.target as HTMLInputElement).value;

/** A labelled choice among `[value, name]` pairs. */
export function renderSelect(
  label: string,
  choices: readonly (readonly [value: string, name: string])[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  // An address may name a value that the list does not offer.
  const all = choices.some(([value]) => value === chosen) ? choices : [...choices, [chosen, chosen.slice(0, 20)]];
  return html`<label class="field"
    ><span>${label}</span>
    <select @change=${(event: Event) => choose(enteredIn(event))}>
      ${all.map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}

/** A labelled whole number. One outside its range is refused, and the box goes back to the value in force. */
export function renderNumber(
  label: string,
  value: number,
  [low, high]: readonly [number, number],
  choose: (value: number) => void,
  refuse: (why: Prose) => void,
): TemplateResult {
  const change = (event: Event): void => {
    const box = event.target as HTMLInputElement;
    if (box.validity.valid) return choose(box.valueAsNumber);
    const entry = quoted(box.value);
    box.value = `${value}`;
    refuse({
      en: `${label}: ${entry} is not a whole number from ${low} to ${high}, so it stays ${value}.`,
      ko: `${label}: ${low}~${high}의 정수만 쓸 수 있어 ${entry} 대신 원래 값으로 되돌렸습니다.`,
    });
  };
  return html`<label class="field"
    ><span>${label}</span>
    <input type="number" required min=${low} max=${high} .value=${`${value}`} @change=${change} />
  </label>`;
}

const COPIED = { en: "Copied", ko: "복사했습니다" };
const NOT_COPIED = { en: "Could not copy", ko: "복사하지 못했습니다" };

/** Copies `text`, and says so for a moment in the last child of `button`. */
export async function copyText(text: string, button: Element, lang: Lang): Promise<void> {
  const status = button.lastElementChild as Element;
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = `✓ ${COPIED[lang]}`;
  } catch {
    status.textContent = NOT_COPIED[lang];
  }
  setTimeout(() => status.replaceChildren(), 1500);
}

export function renderCopy(label: string, text: string | undefined, lang: Lang): TemplateResult {
  const copy = (event: Event): Promise<void> => copyText(text ?? "", event.currentTarget as Element, lang);
  return html`<button ?disabled=${text === undefined} @click=${copy}>${label}<span aria-live="polite"></span></button>`;
}
