/** A stretch of one line, between its breaks, comment marks and labels. */
export interface Segment {
  /** The kind of mark or label before it. `wrong` labels a program's own output, as "Actual" does. */
  opener: "comment" | "break" | "wrong" | "answer" | "input";
  label: string;
  text: string;
}

// Reading must take linear time. So each repeat in the reader's patterns is bounded, or anchored, or cannot backtrack.
const LINE_END = /\r\n|[\r\n\u0085\u2028\u2029]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminals and old editors leave these behind
const INVISIBLE = /\u001b\[[\d;]{0,20}m|&nbsp;|[\u0000\u001a\p{Default_Ignorable_Code_Point}]/gu;
/** Full-width characters, and Hangul split into letters as on macOS. Normalising whole lines could take quadratic time. */
const RESPELLED = /[\uff01-\uff5e]|[\u1100-\u1112][\u1161-\u11c2]{1,2}/g;
/** How spreadsheets and NumPy may save a whole number. */
const SCIENTIFIC = /(?<![\w.])\d(?:\.\d{1,20})?e\+\d\d?\b/gi;
const NUMBER_CELL = /^-?\d[\d.e+]*$/i;
/** zsh shows a % after output that lacks a final new line. */
const ZSH_MARK = /^([-\d\s,]*\d) ?%$/;
/** A code fence, or a shell's prompt. */
const LINE_START = /^(?:```|~~~)\w{0,20}|^(?:PS )?[A-Z]:\\[^>]{0,200}>|^.{0,40}\w@.{0,120}?[$#%](?!\S)|^[$❯➜]/;
/** Digits that are never data: addresses, paths, dates, times, and the two problems' own numbers. */
const NOT_DATA =
  /https?:\/\/\S+|(?<!\S)(?:[.~]+|\/[a-z]+|[a-z]+(?=\/\S{1,99}\.[a-z]))\/\S+|\b\d{4}[-/.] ?\d\d?[-/.] ?\d\d?\.?|\b\d\d?\/\d\d?\/(?:20\d\d|\d\d(?=,))|\b\d\d?:\d\d(:\d\d)?( ?[AP]M)?\b|\b(15684|17825)\b/g;
/** A call such as `.trim().split("\n")` after the closing quote, or a pipe into a command. */
const TRAILING_CODE = /(?<=[`"')\]])\.[a-z][^;]*| \| [./]*[a-z][^|]*$/i;
/** The size or index in `a[5][2]`, `In [3]`, `[10]int` and `array<int, 10>`. */
const SUBSCRIPT =
  /(?<=\w|In )\[(\d{1,4})\](?!\[\d+\] ?= ?[\dtT])(?:\[\d{1,4}\])*|\[\d+\](?=\w)|[<[][a-z]\w{0,9}[,;] ?\d+[>\]]/g;

/** A whole word, with its Korean particle, and with the # of "Case #1", which is no comment mark. */
const whole = (words: string): string => `(?<!\\p{L})(?:${words})(?:은|는|이|값)?(?!\\p{L})(?: ?#(?=\\d))?`;
const SAMPLE = "(?:(?:예제|예시|sample|example|expected|correct|예상|기대한?|맞는)[ _]?)?";
const SAMPLE_AFTER = "(?: ?(?:예제|예시))?";
const RESULT = "출력|답|결과|output|answer|result";
const openerPatterns = (): Record<Segment["opener"], string> => ({
  comment: "//+|/\\*+|#+|<!--",
  break: "\\*?/|\\\\{1,8}[rn]|<br ?/?>|</?(?:pre|code|p|tr)>",
  wrong: whole(
    `(?:내|제|실제|실행|틀린|나온|my|your|wrong|actual)[ _]?(?:코드 )?(?:${RESULT})|오답|got|actual|received|wa`,
  ),
  // An arrow points at an answer only if no list of numbers follows it.
  answer: `${whole(`${SAMPLE}(?:${RESULT}|정답|out|ans)${SAMPLE_AFTER}|expect(?:ed)?|기[대댓]|예상|ac|(?:score|total|max|best|res|print|점수|최댓값|correct|want)(?= ?[:=])`)}|(?:-{1,2}>|={1,2}>|[=!]=|→|⇒)(?![^\\d/\\\\]{0,20}\\d+[^\\p{L}\\d/\\\\]{1,20}\\d)`,
  input: `${whole(`${SAMPLE}(?:입력|input)${SAMPLE_AFTER}|예제|예시|반례|(?:테스트 ?)?케이스|테스트|테케|sample|example|(?:test ?)?case|test|tc|(?:game|round|문제)(?= #?\\d)`)}|^in(?= ?[:=])`,
});
/** Built on first use, since text in the judge's format never needs it. */
let anyOpener: RegExp | undefined;

/** The 3 of "Sample input 3", "Case #3:", "input3" or "반례 3번", where it cannot be data. */
export const ORDINAL =
  /^_\d*|^\d{1,3}(?= ?[:=([])|^\s*\(?\d{1,3}(?:번|\s?[:=)\]>]|\.? -(?= )|\.(?= )|\.?[ *_]{0,9}(?:복사|copy|$))/i;
/** The problem's page numbers every sample, so there the first small number is never data. */
export const SAMPLE_LABEL = /^(예제|sample).?(입력|출력|input|output)$/i;
/** `1.`, `1)`, `(1)`, `[1]`, `1:` or `①` before an item of a list, unless the next number is written the same way. */
export const LIST_MARKER =
  /^[-*> ]{0,4}(?:(?:[#Q<]?\d{1,3}(?:[.):>]| -(?! \d -))|[([]\d{1,3}[)\]][.:]?)\s(?!\s*[([]?\d+(?:[)\]]|\.(?!\d)))|\d{1,3}\)(?=\d)|[①-⑳])(?=.)/;

export const linesOf = (paste: string): string[] => paste.split(LINE_END);

/** The line with each character in its plain form. */
export function respell(line: string): string {
  return line
    .replace(INVISIBLE, " ")
    .trim()
    .replace(RESPELLED, (characters) => characters.normalize("NFKC"))
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(ZSH_MARK, "$1");
}

/** Whether a line is a table's row of numbers whose first or last cell is empty. */
export function hasEmptyOuterCell(line: string): boolean {
  const separator = line.match(/[,;，；]/)?.[0] ?? "\t";
  const cells = line.split(separator).map((cell) => respell(cell).replaceAll('"', ""));
  const filled = cells.filter(Boolean);
  if (filled.length < 2 || !filled.every((cell) => NUMBER_CELL.test(cell))) return false;
  // Spreadsheets pad each rung's two numbers to the width of `N M H`, so after a pair an empty cell is no loss.
  return cells[0] === "" || (cells.at(-1) === "" && filled.length > 2);
}

export function* segmentsOf(line: string): Generator<Segment> {
  const text = line
    .replace(SCIENTIFIC, (number) => `${Number(number)}`)
    .replace(LINE_START, "")
    .replace(TRAILING_CODE, "")
    .replace(NOT_DATA, " title: ")
    .replace(SUBSCRIPT, "_$1");
  anyOpener ??= new RegExp(
    Object.entries(openerPatterns())
      .map(([kind, pattern]) => `(?<${kind}>${pattern})`)
      .join("|"),
    "giu",
  );
  let opener: Segment["opener"] = "break";
  let label = "";
  let from = 0;
  for (const match of text.matchAll(anyOpener)) {
    yield { opener, label, text: text.slice(from, match.index) };
    opener = Object.keys(match.groups ?? {}).find((kind) => match.groups?.[kind]) as Segment["opener"];
    label = match[0];
    from = match.index + label.length;
  }
  yield { opener, label, text: text.slice(from) };
}
