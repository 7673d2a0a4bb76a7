import { Refusal } from "../problem.js";
import { counted, type Prose } from "../prose.js";
import { inRange, type JudgeFormat, type Token } from "../text-form.js";
import { type Ladder, LIMITS, obstacleTo, type Rung, sameRung } from "./rules.js";

export const ladderFormat: JudgeFormat<Ladder> = {
  build: buildLadder,
  endsLine: (index) => index >= 2 && index % 2 === 0,
  print: ({ lines, rows, rungs }) =>
    rungs.reduce((text, rung) => `${text}\n${rung[0]} ${rung[1]}`, `${lines} ${rungs.length} ${rows}`),
};

const NAMES = {
  lines: { en: "The number of lines (N)", ko: "세로선의 수 N" },
  count: { en: "The number of rungs (M)", ko: "가로선의 수 M" },
  rows: { en: "The number of rows (H)", ko: "행의 수 H" },
  row: { en: "A rung's row (a)", ko: "가로선의 행 a" },
  column: { en: "A rung's left line (b)", ko: "가로선의 왼쪽 세로선 b" },
} satisfies Record<string, Prose>;

/** Makes a ladder of `N M H a b a b …`, or throws a `Refusal`. */
function buildLadder(tokens: readonly Token[]): Ladder {
  if (tokens.length < 3) {
    const en = "The input must begin with three numbers: lines (N), rungs (M) and rows (H).";
    const ko = "입력은 세로선의 수 N, 가로선의 수 M, 행의 수 H로 시작해야 합니다.";
    throw new Refusal("wrong-count", { en, ko }, { line: tokens[0]?.line });
  }
  const lines = inRange(tokens[0], NAMES.lines, LIMITS.minLines, LIMITS.lines);
  const count = inRange(tokens[1], NAMES.count, 0, LIMITS.rungs);
  const rows = inRange(tokens[2], NAMES.rows, 1, LIMITS.rows);
  if (tokens.length !== 3 + 2 * count) throw miscounted(tokens, count);

  const rungs: Rung[] = [];
  /** For each row, bit c is the rung in column c. */
  const taken = new Array<number>(rows + 1).fill(0);
  for (let at = 3; at < tokens.length; at += 2) {
    const row = inRange(tokens[at], NAMES.row, 1, rows);
    const column = inRange(tokens[at + 1], NAMES.column, 1, lines - 1);
    const obstacle = taken[row] & (0b111 << (column - 1)) && obstacleTo([row, column], rungs);
    if (obstacle) throw clash([row, column], obstacle, tokens[at].line);
    rungs.push([row, column]);
    taken[row] |= 1 << column;
  }
  return { lines, rows, rungs };
}

function miscounted(tokens: readonly Token[], count: number): Refusal {
  const numbers = tokens.length - 3;
  const found =
    numbers % 2 === 0
      ? { en: `the text has ${numbers / 2}`, ko: `가로선은 ${numbers / 2}개입니다` }
      : {
          en: `the text has ${counted(numbers, "number")} for them, two being needed for each`,
          ko: `그 뒤의 수가 ${numbers}개여서 둘씩 짝이 맞지 않습니다`,
        };
  const en = `M promises ${counted(count, "rung")}, but ${found.en}. Correct M, or the list of rungs.`;
  const ko = `M이 ${count}인데 ${found.ko}. M이나 가로선 목록을 고쳐 주세요.`;
  return new Refusal("wrong-count", { en, ko }, { line: (tokens[3 + 2 * count] ?? tokens[1]).line });
}

/** Why `rung` cannot stand where `obstacle` is in its way. */
export function clash(rung: Rung, obstacle: Rung, line?: number): Refusal {
  const [name, other] = [rung.join(" "), obstacle.join(" ")];
  if (sameRung(rung, obstacle)) {
    const en = `The rung “${name}” is there twice. Remove one.`;
    return new Refusal("duplicate-rung", { en, ko: `가로선 “${name}”: 두 번 나옵니다. 하나를 지워 주세요.` }, { line });
  }
  const shared = Math.max(rung[1], obstacle[1]);
  const en = `The rungs “${name}” and “${other}” would touch on vertical line ${shared}. Two rungs in one row may not touch.`;
  const ko = `가로선 “${name}”, “${other}” 둘이 ${shared}번 세로선에서 맞닿습니다. 같은 행의 가로선은 이어질 수 없습니다.`;
  return new Refusal("touching-rungs", { en, ko }, { line });
}
