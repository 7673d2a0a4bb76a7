import { html, nothing, type TemplateResult } from "lit";
import type { Execution } from "../../lib/judge/protocol.js";
import { printable, VERDICT_WORDS } from "../../lib/judge/report.js";
import { grouped, type Lang, type Prose } from "../../lib/prose.js";
import { WORDS } from "./words.js";

const STOPS: Record<NonNullable<Execution["stopped"]>, Prose> = {
  time: VERDICT_WORDS["time-limit"],
  memory: VERDICT_WORDS["memory-limit"],
  output: WORDS.flooded,
};

/** What one run on the visitor's own input came to. `answer` is absent if the input is not a puzzle. */
export function renderTrial(execution: Execution, answer: number | undefined, lang: Lang): TemplateResult {
  const { output, error = "", exitCode, ms = 0, stopped } = execution;
  const facts = [
    stopped ? STOPS[stopped][lang] : `${grouped(ms)} ms`,
    exitCode && `${WORDS.exitCode[lang]}: ${exitCode}`,
    answer !== undefined && `${WORDS.answer[lang]}: ${answer}`,
  ];
  const stream = (label: Prose, text: string): TemplateResult =>
    html`<div class="field">
      <span>${label[lang]}</span>
      <pre role="group" tabindex="0" aria-label=${label[lang]}>${printable(text.trimEnd()) || WORDS.nothing[lang]}</pre>
    </div>`;
  return html`${stopped === "time" && !output ? nothing : stream(WORDS.output, output)}
    ${error.trim() ? stream(WORDS.error, error) : nothing}
    <p class="facts">${facts.filter(Boolean).join(" · ")}</p>`;
}
