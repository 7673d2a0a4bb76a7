// Shows code in colour, in a dark panel.

import { type CSSResult, css, html, type TemplateResult } from "lit";

/** Past this many characters a text is cut on screen, so that a long reply cannot freeze the page. */
export const MAX_SHOWN = 20_000;

/** Loose enough to serve for shell, JavaScript, Python, JSON and HTML. Each group is named as its class is. */
const TOKEN = new RegExp(
  [
    /(?<comment>^ *(?:#|\/\/) .*)/,
    /(?<key>"[^"\\\n]*"(?=:)|^ +[\w-]+\??(?=: ))/,
    /(?<string>"(?:[^"\\\n]|\\.)*"|'[^']*')/,
    /(?<keyword>(?:^|\B)<\/?[a-z][\w-]*|^(?:curl|import|from|const|type)\b|\bawait\b)/,
    /(?<number>-?\b\d+(?:\.\d+)?\b(?![.:/]\S)|\b(?:true|false|null)\b)/,
    /[\w./-]+|[\s\S]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

function coloured(text: string): unknown[] {
  const parts: unknown[] = [];
  let end = 0;
  for (const { 0: token, index, groups = {} } of text.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name]);
    if (!kind) continue;
    parts.push(text.slice(end, index), html`<span class=${kind}>${token}</span>`);
    end = index + token.length;
  }
  return [...parts, text.slice(end)];
}

export const renderCode = (text: string, label: string): TemplateResult =>
  html`<pre tabindex="0" role="group" aria-label=${label}>${coloured(text.slice(0, MAX_SHOWN))}</pre>`;

/** An object or a list stays on one line up to this many characters. */
const SHORT_JSON = 48;

/** JSON with indentation, but with short objects and lists of numbers each on one line. */
export function indentedJson(value: unknown, indent = ""): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const parts = Object.entries(value).map(
    ([key, part]) => `${isList ? "" : `${JSON.stringify(key)}: `}${indentedJson(part, `${indent}  `)}`,
  );
  const [open, close] = isList ? "[]" : "{}";
  const line = parts.join(", ");
  const isFlat = isList && value.every((item) => typeof item === "number");
  if (isFlat || (line.length <= SHORT_JSON && !line.includes("\n"))) return `${open}${line}${close}`;
  return `${open}\n${parts.map((part) => `${indent}  ${part}`).join(",\n")}\n${indent}${close}`;
}

/** A row of buttons, of which one is pressed. */
export function renderTabs<Value>(
  label: string,
  tabs: readonly (readonly [value: Value, name: string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const tab = ([value, name]: readonly [Value, string]): TemplateResult =>
    html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${name}</button>`;
  return html`<div class="tabs" role="group" aria-label=${label}>${tabs.map(tab)}</div>`;
}

/** `.dark` is dark on a light page too: the theme's colours follow its `color-scheme`. */
export const codeStyles: CSSResult = css`
  .frame {
    font-size: 14px;
  }
  .panel {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
  }
  .dark {
    color-scheme: dark;
    background: var(--surface);
    color: var(--ink);
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px 10px;
    min-height: 40px;
    padding: 4px 8px;
    background: var(--sunken);
  }
  .head button {
    min-height: 30px;
    padding: 0 10px;
    border-color: transparent;
    background: none;
    color: var(--muted);
    font-size: 13px;
    font-weight: 600;
  }
  .head > button {
    border-color: var(--line);
    color: var(--ink);
  }
  .head button:hover {
    color: var(--ink);
  }
  .head button[aria-pressed="true"] {
    border-color: var(--line);
    background: var(--surface);
    color: var(--ink);
  }
  .tabs {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  .panel pre {
    max-height: 280px;
    padding: 10px 14px;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
    font-size: 12.5px;
    line-height: 1.55;
    white-space: pre-wrap;
    word-break: normal;
  }
  .comment {
    color: var(--muted);
  }
  .key {
    color: var(--hue-2);
  }
  .string {
    color: var(--hue-4);
  }
  .keyword {
    color: var(--hue-3);
  }
  .number {
    color: var(--hue-1);
  }
`;
