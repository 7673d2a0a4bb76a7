// A playground's controls for an element's theme, and the CSS that they amount to.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { PALETTE } from "../../lib/board-style.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { enteredIn } from "../ui/controls.js";
import type { ElementExample, Setting } from "./examples.js";
import { renderSetting } from "./settings.js";

const WORDS = {
  parts: { en: "Parts to show", ko: "보여 줄 부분" },
  pick: { en: "Pick a colour", ko: "색 고르기" },
} satisfies Record<string, Prose>;

const SCHEME: Setting = {
  name: "color-scheme",
  description: "Default: that of the page around it.",
  kind: "choice",
  choices: ["light", "dark", "light dark"],
};

const DARK = "(prefers-color-scheme: dark)";

/** `fit` fills a height, so it needs one. */
const FIT_HEIGHT = "480px";

/** The example's rules. A value that is no single CSS value is left out, so that it cannot end its rule or tag. */
export function styleOf({ tag, attributes, style, hiddenParts }: ElementExample): string[] {
  const isValue = (value: string): boolean =>
    !/[<{};\\]|\/\*/.test(value) && CSS.supports(`(--any: ${value}) and (top: 0)`);
  const declarations = Object.entries({ ...("fit" in attributes && { height: FIT_HEIGHT }), ...style })
    .filter(([, value]) => isValue(value))
    .map(([name, value]) => `${name}: ${value};`);
  return [
    ...(declarations.length > 0 ? [`${tag} { ${declarations.join(" ")} }`] : []),
    ...hiddenParts.map((part) => `${tag}::part(${part}) { display: none; }`),
  ];
}

/** Any CSS colour in the form that a colour picker takes. */
function hexOf(colour: string | undefined, fallback: string): string {
  const context = colour && document.createElement("canvas").getContext("2d");
  if (!context) return fallback;
  for (const each of [fallback, colour]) context.fillStyle = each;
  return `${context.fillStyle}`.startsWith("#") ? `${context.fillStyle}` : fallback;
}

export function renderTheme(
  { style, hiddenParts, offers }: ElementExample,
  edit: (change: Partial<ElementExample>) => void,
  lang: Lang,
): TemplateResult {
  const isDark = style[SCHEME.name] === "dark" || (style[SCHEME.name] !== "light" && matchMedia(DARK).matches);
  const property = (setting: Setting): TemplateResult => {
    const { name } = setting;
    const set = (value: string | undefined): void => {
      const { [name]: _old, ...others } = style;
      edit({ style: value === undefined ? others : { ...style, [name]: value } });
    };
    const pair: readonly string[] | undefined = Reflect.get(PALETTE, name.replace("--gaji-", ""));
    const picker = html`<input
      type="color"
      aria-label="${WORDS.pick[lang]}: ${name}"
      .value=${live(hexOf(pair && style[name], pair?.[Number(isDark)] ?? "#000000"))}
      @input=${(event: Event) => set(enteredIn(event))}
    />`;
    return html`<div class="property">${renderSetting(setting, style[name], set, lang)}${pair ? picker : ""}</div>`;
  };
  const part = (name: string): TemplateResult => {
    const isHidden = hiddenParts.includes(name);
    const toggle = (): void =>
      edit({ hiddenParts: isHidden ? hiddenParts.filter((other) => other !== name) : [...hiddenParts, name] });
    return html`<label class="check">
      <input type="checkbox" .checked=${live(!isHidden)} @change=${toggle} /><code>${name}</code>
    </label>`;
  };
  // Hiding the frame would hide everything.
  const parts = offers.parts.filter((name) => name !== "frame");
  return html`${[SCHEME, ...offers.style].map(property)}
    <fieldset><legend>${WORDS.parts[lang]}</legend>${parts.map(part)}</fieldset>`;
}

export const themeControlStyles: CSSResult = css`
  .property {
    display: flex;
    gap: 4px;
    --names: 9.6em;
  }
  .property .setting {
    flex: 1;
  }
  .property input[type="color"] {
    flex: none;
    width: 32px;
    height: 32px;
    min-height: 0;
    padding: 1px 3px;
  }
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px;
    margin: 8px 0 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 4px;
    font-weight: 600;
  }
`;
