import { type CSSResult, css, html, type TemplateResult } from "lit";
import { LANGUAGE_NAMES } from "../../../lib/judge/languages.js";
import { PROGRAM_LANGUAGES, type ProgramLanguage } from "../../../lib/programs.js";
import type { Lang, Prose } from "../../../lib/prose.js";

export const sourceStyles: CSSResult = css`
  pre.source {
    position: relative;
    max-height: none;
    padding: 6px 0;
    font-size: 0.92em;
    line-height: 1.5;
  }
  .source code {
    display: block;
    font-size: inherit;
  }
  .source .line {
    display: block;
    min-height: 1.5em;
    padding: 0 8px 0 calc(22px + var(--indent) + 2ch);
    background: none;
    text-decoration: none;
    text-indent: -2ch;
    white-space: pre-wrap;
  }
  .source .line::before {
    position: absolute;
    left: 7px;
    text-indent: 0;
  }
  .source .here {
    background: var(--surface);
    box-shadow:
      inset 4px 0 var(--blue),
      0 0 0 1px var(--blue);
  }
  .source ins.line {
    background: color-mix(in srgb, var(--accent) 11%, var(--surface));
    box-shadow: inset 3px 0 var(--accent);
  }
  .source del.line {
    background: color-mix(in srgb, var(--red) 9%, var(--surface));
    box-shadow: inset 3px 0 var(--red);
  }
  .source ins.line::before {
    content: "+";
  }
  .source del.line::before {
    content: "−";
  }
  .comment {
    color: var(--muted);
  }
  .keyword {
    color: var(--hue-3);
  }
  .languages {
    gap: 2px;
  }
  .languages button {
    min-height: 32px;
    padding: 0 8px;
    font-size: 0.87em;
  }
`;

const KEYWORDS = "import|using|public|static|final|class|function|def|global|const|let|auto|int|bool|boolean|void";
const CONTROL = "if|elif|else|for|in|and|or|not|return|continue|new";
const TOKENS = new RegExp(String.raw`(^(?://|# ).*)|\b(${KEYWORDS}|${CONTROL})\b`);
/** Splitting by `TOKENS` gives plain text, then each of its groups, and so on round. */
const ROLES = ["", "comment", "keyword"];

export interface SourceLine {
  text: string;
  mark?: "here" | "added" | "removed";
}

const coloured = (text: string): unknown =>
  text.split(TOKENS).map((part, at) => (part && at % 3 ? html`<span class=${ROLES[at % 3]}>${part}</span>` : part));

/** Indentation is drawn at half its width on a narrow screen, and a long line wraps under its own start. */
function renderLine({ text, mark }: SourceLine, isCode: boolean): TemplateResult {
  const words = text.trimStart();
  const style = `--indent:calc(${text.length - words.length} * var(--space, 1ch))`;
  const content = isCode ? coloured(words) : words;
  if (mark === "added") return html`<ins class="line" .style=${style}>${content}</ins>`;
  if (mark === "removed") return html`<del class="line" .style=${style}>${content}</del>`;
  return html`<span class="line ${mark}" .style=${style}>${content}</span>`;
}

export function renderSource(lines: readonly SourceLine[], label: string, isCode = true): TemplateResult {
  const rows = lines.map((line) => renderLine(line, isCode));
  return html`<pre class="source" role="group" tabindex="0" aria-label=${label}><code>${rows}</code></pre>`;
}

const LANGUAGE: Prose = { en: "Programming language", ko: "프로그래밍 언어" };

export function renderLanguages(chosen: ProgramLanguage, choose: (code: string) => void, lang: Lang): TemplateResult {
  const button = (language: ProgramLanguage): TemplateResult =>
    html`<button aria-pressed=${language === chosen} @click=${() => choose(language)}>
      ${LANGUAGE_NAMES[language]}
    </button>`;
  return html`<div class="row languages" role="group" aria-label=${LANGUAGE[lang]}>
    ${PROGRAM_LANGUAGES.map(button)}
  </div>`;
}
