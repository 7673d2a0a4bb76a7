// Reads what follows a label such as "Expected:", "Output" or "내 출력".
import type { Block, Blocks } from "./blocks.js";
import type { RowReader } from "./rows.js";
import { ORDINAL, SAMPLE_LABEL, type Segment } from "./segments.js";

/** "Expected" is surer than "Answer", and that than "Output", which may be a wrong program's. */
const TRUST = { output: 1, answer: 2, expected: 3 };

function trustOf(label: string): number {
  if (/정답|맞|예|기|exp|cor|sam|exa|want|ac/i.test(label)) return TRUST.expected;
  return /답|ans/i.test(label) ? TRUST.answer : TRUST.output;
}

/** The `1: 214` of "Output 1: 214". */
const ORDINAL_THEN_ANSWER = /^\s*\d{1,3}(?: 복사| copy)?[\s:=)]+-?\d/i;
/** Where the answer ends in `{expected: 214, rolls: […]}`. */
const NEXT_FIELD = /(?<=\d)[,; ] ?["']?[a-z]{1,20}["']? ?[=:]/i;

/** Keeps the answer with the surest label. Two equally sure answers that differ leave none. */
function keepAnswer(block: Block, answer: number, trust: number): void {
  if (trust < (block.trust ?? 0)) return;
  block.expected = trust === block.trust && answer !== block.expected ? undefined : answer;
  block.trust = trust;
}

/** Whether a label may give the block's right answer. Above the input it takes a sure label with a bare number. */
function counts({ opener, label, text }: Segment, block: Block): boolean {
  if (opener === "wrong") return false;
  return block.rows.length > 0 || (trustOf(label) >= TRUST.answer && !/^[^,;]*\p{L}/u.test(text));
}

export function readAnswer(segment: Segment, blocks: Blocks, rows: RowReader): void {
  const { opener, label } = segment;
  const block = blocks.answered;
  // An answer ends its case, unless it is one field among named ones.
  if (!blocks.lastRow?.[0].name) blocks.startNext();
  blocks.awaitNoAnswer();
  const keep = counts(segment, block) ? (answer: number) => keepAnswer(block, answer, trustOf(label)) : () => {};

  const end = segment.text.search(NEXT_FIELD);
  const text = (end < 0 ? segment.text : segment.text.slice(0, end)).replace(/^_\d*/, "");
  const numbers = (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
  if (numbers.length > 2) {
    // A list is no answer, but it may be an input that a program printed.
    rows.skipWords(false);
    const isBare = opener === "answer" && !/\p{L}{2} /u.test(text);
    if (isBare) rows.readText(text, { isComment: true, into: blocks.startPrinted() });
  } else if (numbers.length === 0) {
    // The answers are on the next lines, at most one for each row above.
    blocks.awaitAnswers(block.rows.length || 1, keep);
  } else if (numbers.length === 1 && /\p{L}/u.test(label) && ORDINAL.test(text)) {
    // In "Output 1", the 1 is the answer only if no other follows.
    const before = { expected: block.expected, trust: block.trust };
    if (!(SAMPLE_LABEL.test(label) && numbers[0] < 100)) keep(numbers[0]);
    blocks.awaitAnswers(1, (answer) => {
      Object.assign(block, before);
      keep(answer);
    });
  } else {
    const answer = numbers[ORDINAL_THEN_ANSWER.test(text) ? 1 : 0];
    if (Number.isSafeInteger(answer)) keep(answer);
  }
  if (end >= 0) rows.readText(segment.text.slice(end), { isComment: true });
}
