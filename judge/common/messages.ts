// What a compiler's messages mean, in the learner's language. Each language has its own table, in its messages.ts.
import type { Prose } from "../../lib/prose.js";

/** A common error or warning. `pattern` covers the wording of every compiler that we use for the language. */
export interface Meaning {
  pattern: RegExp;
  explanation: Prose;
}

export interface Messages {
  /** Begins a comment that runs to the end of its line. */
  commentMark: string;
  /** The first that matches a message explains it. */
  meanings: readonly Meaning[];
  /** Matches the log of a build that found no entry point, which has no line to point at. */
  noMain?: Meaning;
  /** The lines that would define the names which `log` calls unknown. `code` is the source without comments or strings. */
  missingImports(log: string, code: string): string[];
}

/** Comes before the lines that `missingImports` gives. */
export const ADD_IMPORTS: Prose = { en: "Add this at the top of the file:", ko: "파일 맨 위에 다음을 추가하세요:" };

/** Mistakes that several languages share, and word in their own ways. */
export const COMMON = {
  semicolon: {
    en: "A semicolon may be missing, on this line or at the end of the one before.",
    ko: "이 줄이나 바로 윗줄 끝에 세미콜론(;)이 빠진 것 같습니다.",
  },
  unclosed: {
    en: "A bracket or a brace was opened and never closed. Indenting the code afresh will show where.",
    ko: "열어 놓고 닫지 않은 괄호가 있습니다. 들여쓰기를 다시 맞춰 보면 어디인지 보입니다.",
  },
  unknownName: {
    en: "This name is not known here. Check its spelling, its declaration and the imports at the top.",
    ko: "여기서는 알 수 없는 이름입니다. 철자와 선언, 파일 맨 위에서 불러온 것들을 확인하세요.",
  },
  declaredTwice: {
    en: "This name has already been declared. Rename one of the two.",
    ko: "이미 선언된 이름입니다. 둘 중 하나의 이름을 바꾸세요.",
  },
  noValue: {
    en: "This variable can be read before it has a value. Give it one where it is declared.",
    ko: "값을 넣기 전에 읽을 수 있는 변수입니다. 선언할 때 초깃값을 주세요.",
  },
  arguments: {
    en: "The arguments of this call do not match the function's parameters, in number or in type.",
    ko: "넘긴 인자의 개수나 타입이 함수의 매개변수와 맞지 않습니다.",
  },
} satisfies Record<string, Prose>;

const asProse = (mark: string): Prose => ({
  en: `This line has words that look like a note, outside any comment. Put ${mark} before them.`,
  ko: `주석 밖에 설명 글이 있는 것 같습니다. 글 앞에 주석 표시(${mark})를 붙이세요.`,
});

const COPIED_CHARACTER: Prose = {
  en: "This line has a character that code cannot hold: a special space or a curly quote, as copying from a web page brings. Type the line again.",
  ko: "코드에 쓸 수 없는 문자(특수 공백이나 둥근 따옴표)가 있습니다. 웹 페이지에서 복사할 때 자주 생기니, 이 줄을 다시 입력하세요.",
};

/** Two Korean words in a row, a line of nothing but Korean, or five plain words in a row with no punctuation of code. */
const PROSE = /[가-힣]+ +[가-힣]+|^[\s가-힣.!?]*[가-힣][\s.!?]*$|^\s*[A-Z][a-z]*(,? [a-z']+){4,}[.!?]?\s*$/;
const COPIED = /[\u00a0\u200b\u3000\u2018\u2019\u201c\u201d]/;

/** `codeLine` is the line at fault, without its comments or strings. */
export function explanationOf(message: string, codeLine: string, messages: Messages): Prose | undefined {
  if (COPIED.test(codeLine)) return COPIED_CHARACTER;
  if (PROSE.test(codeLine)) return asProse(messages.commentMark);
  return messages.meanings.find(({ pattern }) => pattern.test(message))?.explanation;
}

/** Turns lists of names, by the module that has them, into the module of each name. */
export const modulesByName = (names: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(names).flatMap(([module, list]) => list.split(" ").map((name) => [name, module] as const)));
