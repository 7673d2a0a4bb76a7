import { Refusal } from "../problem.js";
import { quoted } from "../prose.js";
import { notANumber, type Token, type Vocabulary } from "../text-form.js";
import {
  LIST_MARKER,
  ORDINAL,
  ORDINAL_THEN_ANSWER,
  respell,
  SAMPLE_LABEL,
  type Segment,
  segmentsOf,
  TRUST,
} from "./segments.js";
import { type Content, contentOf, headingIn, isRealWord, type NumberGroup, rowStarts, wordsOf } from "./words.js";

/** Each is a bit, so that a set of them stands for one way to read a paste. */
export const DOUBTS = {
  /** The 1 of `Case 1 5 1 2`. */
  ordinal: 1,
  /** The 2 of `k = 2`. */
  unknownName: 2,
  /** Numbers among more words than they are. */
  sentence: 4,
};

const NUMBERED = { doubt: DOUBTS.ordinal };

/** The numbers between one label and the next, row by row, and the answer that was labelled with them. */
export interface Block {
  rows: Token[][];
  expected?: number;
  /** How sure the label of `expected` was. */
  trust?: number;
}

export interface Scan {
  blocks: Block[];
  /** Lines with words that were skipped. Among a case's numbers they would be typos; comments would not. */
  prose: { line: number; comment: boolean }[];
}

/** Several times the largest puzzle. */
const MAX_NUMBERS = 20_000;

/** A list that holds one column of a table, as in `a = [1, 3]` and `b = [2, 1]`. */
const COLUMN = /^[ab](_\d+)?$/i;
/** Most lines are already as the judge wrote them, and need none of the slower patterns. */
const JUDGE_LINE = /^\d{1,3}(?: \d{1,3}){0,99} ?$/;

function tooManyNumbers(line: number): Refusal {
  const en = `The text has more than ${MAX_NUMBERS} numbers or labels. Paste one case at a time.`;
  const ko = `숫자나 단어가 ${MAX_NUMBERS}개를 넘습니다. 한 번에 한 케이스씩 붙여 넣어 주세요.`;
  return new Refusal("out-of-range", { en, ko }, { line });
}

function optionInText(mention: string, line: number): Refusal {
  const en = `${quoted(mention)} names an option. Remove it from the text, and set it on the page, in the query or in JSON.`;
  const ko = `${quoted(mention)}: 옵션은 입력에서 지우고 페이지나 쿼리, JSON에서 따로 지정해 주세요.`;
  return new Refusal("bad-option", { en, ko }, { line });
}

function rowsOf(run: NumberGroup, tokens: Token[]): Token[][] {
  const starts = rowStarts(run);
  const rows: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    if (starts.get(at)) token.setOff = true;
    if (at === 0 || starts.has(at)) rows.push([]);
    rows[rows.length - 1].push(token);
  }
  return rows;
}

const lone = (run?: NumberGroup): boolean => run?.numbers.length === 1 && run.numbers[0].length < 4;

/** Sorts a paste into blocks of numbers and everything else. */
export function scan(lines: readonly string[], { names, option }: Vocabulary): Scan {
  let block: Block = { rows: [] };
  const blocks = [block];
  /** Lists under an answer's label. They are the input only if nothing else is, as in a notebook's `Out[3]`. */
  const printed: Block[] = [];
  const prose: Scan["prose"] = [];
  let line = 0;
  let numbersRead = 0;
  let segmentsRead = 0;
  /** The names of a table's columns. */
  let heading: string[] = [];
  /** One for each of the next lone numbers that would be an answer rather than data. */
  let awaited = 0;
  let keep: (answer: number) => void;

  const isKnown = (name: string): boolean => names.test(name);

  function startBlock(): void {
    if (block.rows.length === 0) return;
    block = { rows: [] };
    blocks.push(block);
  }

  function tokensOf(numbers: string[]): Token[] {
    numbersRead += numbers.length;
    if (numbersRead > MAX_NUMBERS) throw tooManyNumbers(line);
    return numbers.map((text) => ({ value: Number(text), text, line }));
  }

  function nameEach(row: Token[], words: string[]): void {
    // A table's column of row numbers may have no name.
    const own = words.length > 3 && row.length === words.length + 1 ? ["", ...words] : words;
    // A row that is shorter than its heading has an empty cell.
    if (words === heading && row.length > 1 && row.length < own.length && !row[0].beside) row[0].beside = ",,";
    if (row.length !== own.length) return;
    row[0].setOff = true;
    for (const [at, token] of row.entries()) {
      if (isKnown(own[at])) token.name = own[at];
      else token.doubt = DOUBTS.unknownName;
    }
  }

  function addRow(row: Token[], into = block): void {
    if (awaited && row.length === 1 && row[0].text.length < 5 && !row[0].name && row[0].doubt !== DOUBTS.unknownName) {
      awaited--;
      keep(row[0].value);
    } else {
      awaited = 0;
      into.rows.push(row);
    }
  }

  /** The runs that may be data in a text with stray words, or else the typo among them. */
  function runsAmong({ runs, strays }: Content, text: string, comment: boolean): [NumberGroup[], Partial<Token>] {
    const numbers = runs.reduce((count, run) => count + run.numbers.length, 0);
    const words = wordsOf(text).filter(isRealWord).length;
    const wordy = words >= Math.max(numbers, 1);
    const taken = runs.filter(({ numbers, names, atEdge }) =>
      numbers.length > 1
        ? (atEdge || numbers.length > 2) && numbers[0].length < 4
        : /^[1-5]{10}$/.test(numbers[0]) || isKnown(names.at(-1) ?? ""),
    );
    const letters = numbers === 0 && strays.length > 1 && strays.every((word) => /^\p{L}$/u.test(word));
    const readable = wordy || letters || (strays.some(isRealWord) && taken.length + words > 1);
    if (!readable && (!comment || numbers > 1)) throw notANumber(strays[0], line);
    prose.push({ line, comment: comment || letters || taken.length > 0 });
    return [taken, { beside: strays[0], ...(wordy && { doubt: DOUBTS.sentence }) }];
  }

  /** `first` is what the opener says of the first number. */
  function readData(text: string, comment: boolean, first: Partial<Token> = {}, into = block): void {
    const content = contentOf(text, isKnown);
    const [runs, marks] = content.strays.length > 0 ? runsAmong(content, text, comment) : [content.runs, {}];
    for (const [index, run] of runs.entries()) {
      const tokens = tokensOf(run.numbers).map((token) => ({ ...token, ...marks }));
      // An empty cell is only a spacer if the numbers add up without it.
      if (run.gaps.some((gap) => /^ ?([,;]) ?\1[,; ]*$/.test(gap))) tokens[0].beside ??= ",,";
      const name = run.names.at(-1);
      const known = run.names.slice(-2 * tokens.length - 1).filter(isKnown);
      const own = known.slice(-tokens.length);
      if (!name) nameEach(tokens, heading);
      else if (own.length === tokens.length || tokens.length === 1) nameEach(tokens, own.length > 0 ? own : [name]);
      else if (COLUMN.test(name)) for (const token of tokens) token.name = name;
      // In `N=5 M=1 H=2 1 1`, the last name has only the first number.
      else if (lone(runs[index - 1]) && /^\w$/.test(name)) tokens[0].name = name;
      if (name || index > 0 || /^\s*[([{]/.test(text)) tokens[0].setOff = true;
      if (index === 0 && !name) Object.assign(tokens[0], first);
      // Lone named numbers make one row, as in `a=1, b=2`.
      const row = into.rows.at(-1);
      if (lone(run) && lone(runs[index - 1]) && row?.[0].line === line) {
        row.push(tokens[0]);
        continue;
      }
      const cells = rowsOf(run, tokens);
      if (cells.length > 1) awaited = 0;
      for (const [at, cell] of cells.entries()) {
        // A table may hold a whole list in one column.
        if (cells.length === heading.length && cells.length < tokens.length && !name) nameEach(cell, [heading[at]]);
        addRow(cell, into);
      }
    }
  }

  function readInput({ label, text }: Segment): void {
    startBlock();
    awaited = 0;
    const ordinal = text.match(ORDINAL) ?? (SAMPLE_LABEL.test(label) ? text.match(/^\s*\d\d?(?=\s)/) : null);
    // A bare "input" is seldom numbered, so `input 5 1 2` is three rolls.
    const numbered = /^(input|입력)$/i.test(label) ? /^ (1 |[2-4]( \d){10}$)/ : /^\s*\d{1,3}[\s,]/;
    const first = !ordinal && numbered.test(text) ? NUMBERED : {};
    readData(text.slice(ordinal?.[0].length), false, first);
  }

  function readAnswer({ opener, label, text: whole }: Segment): void {
    const owner = block.rows.length > 0 ? block : (blocks.at(-2) ?? block);
    if (!block.rows.at(-1)?.[0].name) startBlock();
    const trust = TRUST.findLastIndex((words) => words.test(label)) + 2;
    // Above the input, only a sure label with a bare number is more than talk about answers.
    const ignored = opener === "wrong" || (owner.rows.length === 0 && (trust < 2 || /^[^,;]*\p{L}/u.test(whole)));
    const earlier = { expected: owner.expected, trust: owner.trust };
    const store = (answer: number): void => {
      if (ignored || trust < (owner.trust ?? 0)) return;
      owner.expected = trust === owner.trust && answer !== owner.expected ? undefined : answer;
      owner.trust = trust;
    };
    keep = store;
    // In `{expected: 214, rolls: […]}`, another field follows.
    const end = whole.search(/(?<=\d)[,; ] ?["']?[a-z]{1,20}["']? ?[=:]/i);
    const text = (end < 0 ? whole : whole.slice(0, end)).replace(/^_\d*/, "");
    const numbers = text.match(/-?\d+(\.\d+)?/g) ?? [];
    awaited = 0;
    if (numbers.length > 2) {
      prose.push({ line, comment: false });
      if (opener === "answer" && !/\p{L}{2} /u.test(text)) {
        printed.push({ rows: [] });
        readData(text, true, {}, printed.at(-1));
      }
    } else if (numbers.length === 0) awaited = owner.rows.length || 1;
    else if (numbers.length === 1 && /\p{L}/u.test(label) && ORDINAL.test(text)) {
      // In "Output 1", the 1 is the answer only if no other follows.
      if (!(SAMPLE_LABEL.test(label) && Number(numbers[0]) < 100)) store(Number(numbers[0]));
      keep = (answer) => {
        Object.assign(owner, earlier);
        store(answer);
      };
      awaited = 1;
    } else {
      const answer = Number(numbers[ORDINAL_THEN_ANSWER.test(text) ? 1 : 0]);
      if (Number.isSafeInteger(answer)) store(answer);
    }
    if (end >= 0) readData(whole.slice(end), true);
  }

  function readLine(text: string): void {
    const mention = text.match(option);
    if (mention) throw optionInText(mention[0], line);
    const columns = headingIn(text.replace(/^[#/]+/, ""), isKnown);
    if (columns) {
      heading = columns;
      prose.push({ line, comment: true });
      return;
    }
    const item = text.replace(LIST_MARKER, "");
    const listed = item !== text;
    if (listed && wordsOf(item).length > 2 && block.rows.at(-1)?.[2]) startBlock();
    for (const segment of segmentsOf(item)) {
      if (++segmentsRead > MAX_NUMBERS) throw tooManyNumbers(line);
      const { opener, label, text } = segment;
      const comment = opener === "comment";
      const row = block.rows.at(-1);
      const trailing = comment && row?.[0].line === line;
      // In `6 5 5 // H M N`, the names follow their numbers.
      if (trailing) nameEach(row, wordsOf(text).filter(isKnown));
      if (opener === "input") readInput(segment);
      else if (opener === "answer" || opener === "wrong") readAnswer(segment);
      else if (text) {
        const numbered = label === "#" && /^(\d| 1( \d){10}$)/.test(text);
        readData(text, comment, { ...((listed || trailing) && { setOff: true }), ...(numbered && NUMBERED) });
      }
    }
  }

  for (const raw of lines) {
    line++;
    if (JUDGE_LINE.test(raw)) {
      const row = tokensOf(raw.trim().split(" "));
      nameEach(row, heading);
      addRow(row);
    } else if (raw.trim()) readLine(respell(raw));
  }
  const [given, fallback] = [blocks, printed].map((list) => list.filter(({ rows }) => rows.length > 0));
  for (const { rows } of given) doubtRowNumbers(rows);
  return { blocks: given.length > 0 ? given : fallback, prose };
}

/** An editor's or a table's row numbers count up from 0 or 1. */
function doubtRowNumbers(rows: Token[][]): void {
  const start = rows[0][0].value;
  if (rows.length < 2 || start > 1 || rows.some((row, at) => row.length < 2 || row[0].value !== start + at)) return;
  for (const [first] of rows) first.doubt ??= DOUBTS.ordinal;
}
