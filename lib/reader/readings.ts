// Some numbers of a paste may or may not be data. It is read with and without each kind, and the count decides.
import { Refusal } from "../problem.js";
import type { Prose } from "../prose.js";
import { DOUBTS, type Doubt, emptyInput, notANumber, type RawCase, type TextForm, type Token } from "../text-form.js";
import type { Block } from "./blocks.js";
import type { SkippedLine } from "./rows.js";

export interface ScannedPaste<Puzzle> {
  form: TextForm<Puzzle>;
  lines: readonly string[];
  blocks: readonly Block[];
  /** The tokens of `blocks` that may not be data. */
  doubtful: readonly Token[];
  skipped: readonly SkippedLine[];
}

interface ReadCase<Puzzle> {
  puzzle: Puzzle;
  expected?: number;
  addsUp: boolean;
}

/** One way to read a paste: the kinds of doubtful number that it takes the other way than usual. */
type Exceptions = readonly Doubt[];

/** Usually what may be an ordinal is data, and the other doubtful numbers are not. */
const isData = ({ doubt }: Token, exceptions: Exceptions): boolean =>
  !doubt || (doubt === "ordinal") !== exceptions.includes(doubt);

/** Every subset of `doubts`, the empty one first. */
function waysToRead(doubts: readonly Doubt[]): Exceptions[] {
  const ways: Exceptions[] = [[]];
  for (const doubt of doubts) ways.push(...ways.map((way) => [...way, doubt]));
  return ways;
}

/** The cases of each reading that adds up, or else of each valid one. With none to trust, it throws a `Refusal`. */
export function bestReadings<Puzzle>(paste: ScannedPaste<Puzzle>): ReadCase<Puzzle>[][] {
  const { form, blocks, doubtful, skipped } = paste;
  const wordyLines = new Set(skipped.filter(({ isComment }) => !isComment).map(({ line }) => line));
  const readings: { exceptions: Exceptions; cases: ReadCase<Puzzle>[] }[] = [];
  const refusals: Refusal[] = [];
  /** Set if the numbers under unknown names can be read in two ways. */
  let unclearNames: Refusal | undefined;
  for (const exceptions of waysToRead(DOUBTS.filter((kind) => doubtful.some(({ doubt }) => doubt === kind)))) {
    try {
      const cases = blocks.flatMap((block) => casesIn(block, exceptions, paste, wordyLines));
      if (cases.length > 0) readings.push({ exceptions, cases });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
      // Leaving those numbers out is no way round the choice, and would give a wrong puzzle or a misleading error.
      if (exceptions.includes("unknown-name") && error.code === "several-cases") unclearNames ??= error;
    }
  }

  const sure = readings.filter(({ cases }) => cases.every(({ addsUp }) => addsUp));
  if (sure.length > 0) return sure.map(({ cases }) => cases);
  if (unclearNames) throw unclearNames;
  // Dropping an ordinal, or taking numbers out of a sentence, is too bold unless the count confirms it.
  const isModest = readings.some(({ exceptions }) => exceptions.every((doubt) => doubt === "unknown-name"));
  if (isModest) return readings.map(({ cases }) => cases);
  const inSentence = doubtful.find(({ wordBeside }) => wordBeside);
  throw refusals[0] ?? (inSentence ? notANumber(`${inSentence.wordBeside}`, inSentence.line) : emptyInput(form.wants));
}

function casesIn<Puzzle>(
  { rows, expected, trust }: Block,
  exceptions: Exceptions,
  paste: ScannedPaste<Puzzle>,
  wordyLines: ReadonlySet<number>,
): ReadCase<Puzzle>[] {
  const { form } = paste;
  const data = rows.map((row) => row.filter((token) => isData(token, exceptions))).filter((row) => row.length > 0);
  if (data.length === 0) return [];
  try {
    const cases = form.cut(data);
    if (trust || expected !== undefined) cases[cases.length - 1].expected = expected;
    return cases.map((found) => buildCase(found, paste, wordyLines));
  } catch (error) {
    throw error instanceof Refusal ? error.withHint(form.hint(data)) : error;
  }
}

/** Builds the puzzle, unless a number may have been mistyped or left out, and the count does not rule that out. */
function buildCase<Puzzle>(
  { tokens, expected }: RawCase,
  { form, lines }: ScannedPaste<Puzzle>,
  wordyLines: ReadonlySet<number>,
): ReadCase<Puzzle> {
  const places = tokens.flatMap(({ line }) => line ?? []).sort((a, b) => a - b);
  const last = places[places.length - 1];
  const addsUp = form.addsUp(tokens);
  for (let line = places[0] + 1; line <= last + 1; line++) {
    if (!wordyLines.has(line)) continue;
    const text = lines[line - 1];
    // The line after the case counts too: a last rung with a word in it looks like prose, and leaves the case short.
    const isTypo = line > last ? !addsUp && form.continues.test(text) : !addsUp || /(?<!\S)\d+(?!\S)/.test(text);
    if (isTypo) throw notANumber(text, line);
  }
  const unsure = !addsUp && tokens.find(({ wordBeside }) => wordBeside);
  if (unsure && unsure.doubt !== "sentence") throw notANumber(`${unsure.wordBeside}`, unsure.line);
  const besideGap = !addsUp && tokens.find(({ gap }) => gap);
  if (besideGap) throw missingNumber(besideGap);
  return { puzzle: form.build(tokens), expected, addsUp };
}

const GAPS: Record<"empty-cell" | "ellipsis", Prose> = {
  "empty-cell": {
    en: "A cell is empty. Fill it in, or remove its separator.",
    ko: "빈칸이 있습니다. 수를 채우거나 구분 기호를 지워 주세요.",
  },
  ellipsis: {
    en: "Some numbers seem to be left out here. Write them all, or remove the dots.",
    ko: "생략된 수가 있는 것 같습니다. 수를 모두 적거나 줄임표를 지워 주세요.",
  },
};

const missingNumber = ({ gap = "empty-cell", line }: Token): Refusal =>
  new Refusal("not-a-number", GAPS[gap], { line });
