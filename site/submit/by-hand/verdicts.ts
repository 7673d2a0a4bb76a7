import { html, type TemplateResult } from "lit";
import { type Observation, readOutput } from "../../../lib/diagnosis.js";
import { counted, joinProse, type Lang, type Prose, quoted } from "../../../lib/prose.js";
import { linesOf } from "../../../lib/reader/segments.js";

export type Printed = Observation["output"];

export interface Verdict {
  /** Names the case. */
  label: unknown;
  output: Printed;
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

const WORD_OUTPUTS: readonly [pattern: RegExp, output: Printed][] = [
  [/^(time-?out|tle|시간초과)$/i, "timeout"],
  [/^(crash|re|error|런타임에러)$/i, "crash"],
];

function outputOf(word: string): Printed | undefined {
  return /^-?\d{1,15}$/.test(word) ? Number(word) : WORD_OUTPUTS.find(([pattern]) => pattern.test(word))?.[1];
}

/** Enough of a line that is not an answer to show what it was. */
const LONGEST_LINE = 200;

/** Strips a leading "NAME:" if it is the case's own name. Any other prefix was printed by the program, and stays. */
function unlabelled(row: string, name: string | undefined): string {
  const [, label, rest] = row.match(/^(?:\S*[\\/])?([^\s:]+?)(?:\.in)?[\s:]+(.+)$/) ?? [];
  return label !== undefined && label === name ? rest : row;
}

/** Reads one output for each of the cases that `names` lists: one a line, or all on one line. */
export function readOutputs(
  text: string,
  names: readonly string[],
): { outputs: Printed[] } | { complaint: Prose; line?: number } {
  const tidy = text
    .normalize("NFKC")
    .replaceAll("−", "-")
    .replace(/(시간|런타임) (초과|에러)/g, "$1$2");
  const rows = linesOf(tidy)
    .map((row, index) => ({ line: index + 1, row: row.trim() }))
    .filter(({ row }) => row);
  const entries = rows.flatMap(({ line, row }, index) => {
    const printed = rows.length === 1 ? row.split(/[\s,]+/) : [unlabelled(row.slice(0, LONGEST_LINE), names[index])];
    return printed.filter(Boolean).map((entry) => ({ line, entry: entry.slice(0, LONGEST_LINE) }));
  });
  if (entries.length === names.length) return { outputs: entries.map(({ entry }) => outputOf(entry) ?? entry) };

  const stray = entries.find(({ entry }) => outputOf(entry) === undefined);
  const count = {
    en: `The pack has ${names.length} cases, but this is ${counted(entries.length, "output")}. Give one a line, and “crash” where nothing was printed.`,
    ko: `케이스는 ${names.length}개인데 출력은 ${entries.length}개입니다. 한 줄에 하나씩 적고, 아무것도 출력하지 않은 케이스는 “crash”로 적어 주세요.`,
  };
  const fault = stray && {
    en: `Line ${stray.line}: ${quoted(stray.entry)} is not a number, “timeout” or “crash”.`,
    ko: `${stray.line}번째 줄 ${quoted(stray.entry)}: 정수나 “timeout”, “crash”가 아닙니다.`,
  };
  return { line: stray?.line, complaint: joinProse(fault, count) };
}
