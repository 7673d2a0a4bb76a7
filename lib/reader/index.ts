// The paste reader. `scan.ts` finds the numbers, and `readings.ts` makes puzzles of them in each way that is open.
import { Refusal, type Remark } from "../problem.js";
import { quoted } from "../prose.js";
import type { Read } from "../puzzle.js";
import { MAX_INPUT_BYTES, readExact, type TextForm, tooLarge, twoReadings } from "../text-form.js";
import { bestReadings } from "./readings.js";
import { scan } from "./scan.js";
import { linesOf } from "./segments.js";

export interface Reading<Puzzle> {
  puzzle: Puzzle;
  /** The answer that was pasted along with the input. */
  expected?: number;
  remarks: Remark[];
}

/** Reads one puzzle out of whatever was pasted, or throws a `Refusal`. It never guesses. */
export function readText<Puzzle>(form: TextForm<Puzzle>, paste: string): Reading<Puzzle> {
  if (paste.length > MAX_INPUT_BYTES) throw tooLarge();
  const exact = readExact(form, paste.trimEnd());
  if (exact) return { puzzle: exact, remarks: [] };

  const lines = linesOf(paste);
  const { blocks, skipped } = scan(lines, form);
  const doubtful = blocks.flatMap(({ rows }) => rows.flat().filter(({ doubt }) => doubt));
  const readings = bestReadings({ form, lines, blocks, doubtful, skipped });

  const texts = readings.map((cases) => cases.map(({ puzzle }) => form.print(puzzle)));
  const distinct = [...new Set(texts.flat())];
  const several = texts.find((cases) => cases.length > 1);
  if (several) throw severalCases(texts.length > 1 ? distinct : several);
  if (distinct.length > 1) throw twoReadings(distinct, doubtful[0].line);
  const [[{ puzzle, expected }]] = readings;
  const unknown = doubtful.filter(({ doubt }) => doubt === "unknown-name");
  return { puzzle, expected, remarks: skippedText([...skipped, ...unknown], lines) };
}

function severalCases(cases: string[]): Refusal {
  const en = `The text holds ${cases.length} cases. Choose one of them.`;
  return new Refusal(
    "several-cases",
    { en, ko: `케이스가 ${cases.length}개 들어 있습니다. 하나를 골라 주세요.` },
    { cases },
  );
}

function skippedText(prose: readonly { line?: number }[], lines: readonly string[]): Remark[] {
  const skipped = [...new Set(prose.map(({ line = 0 }) => line))];
  if (skipped.length === 0) return [];
  const first = quoted(lines[skipped[0] - 1]);
  const more = skipped.length - 1;
  const detail = {
    en: `Skipped the words on line ${skipped[0]} (${first})${more ? `, and on ${more} more` : ""}.`,
    ko: `${skipped[0]}번째 줄(${first})${more ? ` 외 ${more}줄` : ""}의 내용은 건너뛰었습니다.`,
  };
  return [{ code: "skipped-text", detail }];
}

/** `readText` for a view, which shows a refusal instead of throwing it. */
export function read<Puzzle>(form: TextForm<Puzzle>, text: string): Read<Puzzle> {
  try {
    const { puzzle } = readText(form, text);
    return { puzzle, clean: form.print(puzzle) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error };
    throw error;
  }
}
