// A puzzle's text form: what it has to tell the paste reader, and what it may use to check its numbers.
import { Refusal } from "./problem.js";
import { inOneLine, type Prose, quoted } from "./prose.js";

export const MAX_INPUT_BYTES = 256 * 1024;

/** Why a number may not be data. */
export const DOUBTS = [
  /** It may number a case or a row, as the 1 of `Case 1 5 1 2` may. */
  "ordinal",
  /** It has a name that the puzzle does not know, as in `k = 2`. */
  "unknown-name",
  /** It stands in a text with no fewer words than numbers. */
  "sentence",
] as const;
export type Doubt = (typeof DOUBTS)[number];

/** A whole number, with where it came from. Numbers given as JSON have no line. */
export interface Token {
  value: number;
  text: string;
  line?: number;
  /** The puzzle's own name for it, such as `N` or `d3`. */
  name?: string;
  /** Its name in the text, if the puzzle does not know that one. */
  unknownName?: string;
  /** Whether a bracket, a name or a list's marker sets its row off from the one before. */
  setOff?: boolean;
  doubt?: Doubt;
  /** A word beside it, which is either a remark or a mistyped number. */
  wordBeside?: string;
  /** A sign that a number may be missing from its row. */
  gap?: "empty-cell" | "ellipsis";
}

export const tokenOf = (value: number): Token => ({ value, text: `${value}` });

/** The words that mean something for one puzzle. */
export interface Vocabulary {
  /** A name for its numbers. */
  names: RegExp;
  /** A mention of an option that changes its answer. */
  option: RegExp;
}

/** The numbers of one case. */
export interface RawCase {
  tokens: Token[];
  expected?: number;
}

/** A puzzle's numbers in the judge's format. This is all that an embedded board knows of text. */
export interface JudgeFormat<Puzzle> {
  /** Throws a `Refusal` unless the numbers make a valid puzzle. */
  build(tokens: readonly Token[]): Puzzle;
  /** The judge's format, without the final new line. */
  print(puzzle: Puzzle): string;
  /** Whether `print` starts a new line after the number with this index. */
  endsLine(index: number): boolean;
}

/** What the reader has to be told about a puzzle. */
export interface TextForm<Puzzle> extends JudgeFormat<Puzzle>, Vocabulary {
  /** Divides rows of numbers into cases. */
  cut(rows: readonly Token[][]): RawCase[];
  /** Whether the count of a valid case's numbers shows that none was lost or added. */
  addsUp(tokens: readonly Token[]): boolean;
  /** A line with words in it that looks like more of the case above it. */
  continues: RegExp;
  /** The likely cause when these rows were refused. */
  hint(rows: readonly Token[][]): Prose | undefined;
  /** What to paste, for someone who has pasted nothing. */
  wants: Prose;
}

export function tooLarge(): Refusal {
  return new Refusal("too-large", {
    en: "The input is larger than 256 KiB. Send one case at a time.",
    ko: "입력이 256 KiB를 넘습니다. 한 번에 한 케이스씩 보내 주세요.",
  });
}

export function emptyInput(wants: Prose): Refusal {
  return new Refusal("empty-input", { en: "The input has no numbers.", ko: "입력에 숫자가 없습니다." }).withHint(wants);
}

export function notANumber(word: string, line?: number): Refusal {
  const en = `${quoted(word)} is not a whole number. Correct it, or remove it.`;
  return new Refusal("not-a-number", { en, ko: `${quoted(word)}: 정수가 아닙니다. 고치거나 지워 주세요.` }, { line });
}

export function twoReadings(cases: string[], line?: number): Refusal {
  const shown = cases.map((text) => quoted(inOneLine(text)));
  const en = `This can be read as ${shown.join(" or as ")}. Choose one of them.`;
  const ko = `${shown.join(" 또는 ")}(으)로 읽을 수 있습니다. 하나를 골라 주세요.`;
  return new Refusal("several-cases", { en, ko }, { cases, line });
}

/** The token's value, if it is within the range. `name` says what the number stands for. */
export function inRange({ value, text, line }: Token, name: Prose, low: number, high: number): number {
  // Adding 0 turns "-0" into 0.
  if (value >= low && value <= high) return value + 0;
  const shown = text.length > 20 ? `${text.slice(0, 20)}…` : text;
  const en = `${name.en} is ${shown}, but must be from ${low} to ${high}.`;
  throw new Refusal("out-of-range", { en, ko: `${name.ko}: ${low}~${high} 범위여야 하는데 ${shown}입니다.` }, { line });
}

const ZERO = "0".charCodeAt(0);

/** The puzzle in a text that is exactly as `form` prints it. Most texts are, and this is many times quicker on them. */
export function readExact<Puzzle>(form: JudgeFormat<Puzzle>, text: string): Puzzle | undefined {
  const tokens: Token[] = [];
  let value: number | undefined;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit >= 0 && digit <= 9 && value !== 0) value = 10 * (value ?? 0) + digit;
    else if (value === undefined || text[at] !== (form.endsLine(tokens.length) ? "\n" : " ")) return undefined;
    else {
      tokens.push(tokenOf(value));
      value = undefined;
    }
  }
  if (value === undefined) return undefined;
  tokens.push(tokenOf(value));
  return tryBuild(form, tokens);
}

/** The puzzle, if the numbers make a valid one. */
export function tryBuild<Puzzle>(form: JudgeFormat<Puzzle>, tokens: readonly Token[]): Puzzle | undefined {
  try {
    return form.build(tokens);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
