// Reading the outputs that were pasted for the test pack.
import type { Observation } from "../../../lib/diagnosis.js";
import { counted, joinProse, type Prose, quoted } from "../../../lib/prose.js";
import { linesOf } from "../../../lib/reader/segments.js";

export type Printed = Observation["output"];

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
