import { Refusal, type Remark } from "../problem.js";
import { quoted } from "../prose.js";
import type { Read } from "../puzzle.js";
import {
  emptyInput,
  MAX_INPUT_BYTES,
  notANumber,
  type RawCase,
  type TextForm,
  tooLarge,
  twoReadings,
} from "../text-form.js";
import { type Block, DOUBTS, scan } from "./blocks.js";
import { linesOf } from "./segments.js";

export interface Reading<Puzzle> {
  puzzle: Puzzle;
  /** The answer that was pasted along with the input. */
  expected?: number;
  remarks: Remark[];
}

interface Case<Puzzle> {
  puzzle: Puzzle;
  expected?: number;
  addsUp: boolean;
}

/** Reads one puzzle out of whatever was pasted, or throws a `Refusal`. It never guesses. */
export function readText<Puzzle>(form: TextForm<Puzzle>, paste: string): Reading<Puzzle> {
  if (paste.length > MAX_INPUT_BYTES) throw tooLarge();
  const lines = linesOf(paste);
  const { blocks, prose } = scan(lines, form);
  const typos = new Set(prose.filter(({ comment }) => !comment).map(({ line }) => line));

  function build({ tokens, expected }: RawCase): Case<Puzzle> {
    const places = tokens.flatMap(({ line }) => line ?? []).sort((a, b) => a - b);
    const last = places[places.length - 1];
    const addsUp = form.addsUp(tokens);
    for (let line = places[0] + 1; line <= last + 1; line++) {
      if (!typos.has(line)) continue;
      // A last rung with a word in it looks like prose, and leaves the case short.
      const text = lines[line - 1];
      if (line > last ? !addsUp && form.continues.test(text) : !addsUp || /(?<!\S)\d+(?!\S)/.test(text)) {
        throw notANumber(text, line);
      }
    }
    const unsure = !addsUp && tokens.find(({ beside }) => beside);
    if (unsure && unsure.doubt !== DOUBTS.sentence) throw notANumber(`${unsure.beside}`, unsure.line);
    return { puzzle: form.build(tokens), expected, addsUp };
  }

  function casesIn({ rows, expected, trust }: Block, way: number): Case<Puzzle>[] {
    // An ordinal is data until it is doubted; the other kinds are the other way round.
    const kept = way ^ DOUBTS.ordinal;
    const data = rows.map((row) => row.filter(({ doubt }) => !doubt || doubt & kept)).filter((row) => row.length > 0);
    if (data.length === 0) return [];
    try {
      const cases = form.cut(data);
      if (trust || expected !== undefined) cases[cases.length - 1].expected = expected;
      return cases.map(build);
    } catch (error) {
      throw error instanceof Refusal ? error.withHint(form.hint(data)) : error;
    }
  }

  // The paste is read with and without each kind of doubtful number.
  const doubtful = blocks.flatMap(({ rows }) => rows.flat().filter(({ doubt }) => doubt));
  const doubts = doubtful.reduce((all, { doubt = 0 }) => all | doubt, 0);
  const readings: Case<Puzzle>[][] = [];
  let refusal: Refusal | undefined;
  let plain = false;
  for (let way = 0; way <= doubts; way++) {
    if (way & ~doubts) continue;
    try {
      const cases = blocks.flatMap((block) => casesIn(block, way));
      if (cases.length === 0) continue;
      readings.push(cases);
      plain ||= way === 0 || way === DOUBTS.unknownName;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
    }
  }
  const sure = readings.filter((cases) => cases.every(({ addsUp }) => addsUp));
  if (sure.length === 0 && !plain) {
    const word = doubtful.find(({ beside }) => beside);
    throw refusal ?? (word ? notANumber(`${word.beside}`, word.line) : emptyInput(form.wants));
  }
  const best = sure.length > 0 ? sure : readings;
  const texts = best.map((cases) => cases.map(({ puzzle }) => form.print(puzzle)));
  const distinct = [...new Set(texts.flat())];
  const several = texts.find((cases) => cases.length > 1);
  if (several) throw severalCases(texts.length > 1 ? distinct : several);
  if (distinct.length > 1) throw twoReadings(distinct, doubtful[0].line);
  const [[{ puzzle, expected }]] = best;
  const skipped = doubtful.filter(({ doubt }) => doubt === DOUBTS.unknownName);
  return { puzzle, expected, remarks: skippedText([...prose, ...skipped], lines) };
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
export { MAX_INPUT_BYTES, type TextForm, tooLarge } from "../text-form.js";
