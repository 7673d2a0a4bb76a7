import { html, type TemplateResult } from "lit";
import { type Observation, readOutput } from "../../../lib/diagnosis.js";
import type { Lang, Prose } from "../../../lib/prose.js";

export interface Verdict {
  /** Names the case. */
  label: unknown;
  output: Observation["output"];
  answer: number;
  /** A button for the row. */
  action?: unknown;
}

const WORDS = {
  output: { en: "Printed", ko: "내 출력" },
  answer: { en: "Answer", ko: "정답" },
  timeout: { en: "timed out", ko: "시간 초과" },
  "bad-output": { en: "not one integer", ko: "출력 형식 오류" },
  crash: { en: "crashed", ko: "런타임 에러" },
} satisfies Record<string, Prose>;

/** What a program printed, beside what it should have. `heading` goes over the labels. */
export function renderVerdicts(heading: Prose, verdicts: readonly Verdict[], lang: Lang): TemplateResult {
  const row = ({ label, output, answer, action }: Verdict): TemplateResult => {
    const { kind, value } = readOutput({ output });
    const [role, mark] = kind === "number" && value === answer ? ["good", "✓"] : ["failed", "✗"];
    const printed = kind === "number" ? value : WORDS[kind][lang];
    return html`<tr>
      <td>${label}</td>
      <td class=${role}>${mark} ${printed}</td>
      <td><span>${answer}</span>${action}</td>
    </tr>`;
  };
  return html`<table class="table">
    <thead>
      <tr>
        ${[heading, WORDS.output, WORDS.answer].map((name) => html`<th scope="col">${name[lang]}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${verdicts.map(row)}
    </tbody>
  </table>`;
}
