// A result in words, for every runner that prints one.
import { sum } from "../numbers.js";
import { counted, grouped, inOneLine, type Lang, type Prose } from "../prose.js";
import { exitCodeText } from "./exit-codes.js";
import type { Calls, EarlyVerdict, Failure, Judgement, Step, Verdict, Work } from "./protocol.js";

export const VERDICT_WORDS: Record<Verdict, Prose> = {
  accepted: { en: "Accepted", ko: "맞았습니다!!" },
  "wrong-answer": { en: "Wrong answer", ko: "틀렸습니다" },
  "bad-output": { en: "Bad output", ko: "출력 형식이 잘못되었습니다" },
  "time-limit": { en: "Time limit exceeded", ko: "시간 초과" },
  "memory-limit": { en: "Memory limit exceeded", ko: "메모리 초과" },
  "runtime-error": { en: "Runtime error", ko: "런타임 에러" },
  "compile-error": { en: "Compile error", ko: "컴파일 에러" },
};

export const STEP_WORDS: Record<Step, Prose> = {
  check: { en: "Judging", ko: "채점 중" },
  speed: { en: "Timing the slowest cases", ko: "오래 걸리는 입력으로 시간 재는 중" },
  confirm: { en: "Running a time-out again, on its own", ko: "시간 초과가 맞는지 다시 확인하는 중" },
  measure: { en: "Measuring this device's speed", ko: "이 기기의 속도를 재는 중" },
  estimate: {
    en: "Estimating its time on PyPy, from smaller boards",
    ko: "작은 입력으로 PyPy에서의 시간을 추정하는 중",
  },
  explore: { en: "Collecting more outputs", ko: "출력을 더 모으는 중" },
  shrink: { en: "Looking for a smaller failing input", ko: "더 작은 반례를 찾는 중" },
  count: { en: "Counting calls", ko: "호출 횟수를 세는 중" },
  diagnose: { en: "Looking for the cause", ko: "원인을 찾는 중" },
  "case-count": { en: "Checking how it reads the input", ko: "입력을 읽는 방식을 확인하는 중" },
};

export const CASE_COUNT_ADVICE: Prose = {
  en: "It reads a count of cases first, as on Samsung's own site: with a 1 before the input, it gets every sample right. Here the input is one case with no count. Remove that read and its loop, and print the answer alone, without “#1”.",
  ko: "삼성 SW Expert Academy처럼 테스트 케이스 개수를 먼저 읽고 있습니다. 입력 앞에 1을 붙이면 예제를 모두 맞힙니다. 이 문제의 입력은 개수 없이 케이스 하나뿐입니다. 개수를 읽는 부분과 반복문을 지우고, “#1” 없이 답만 출력하세요.",
};

const WORDS = {
  smallest: { en: "Smallest failing input found", ko: "찾은 반례 중 가장 작은 입력" },
  answer: { en: "Answer", ko: "정답" },
  output: { en: "Your output", ko: "내 출력" },
  nothing: { en: "(nothing)", ko: "(없음)" },
  error: { en: "Error", ko: "오류" },
  exitCode: { en: "Exit code", ko: "종료 코드" },
  fix: { en: "Fix", ko: "고치는 법" },
  sure: { en: "The cause", ko: "원인" },
  likely: { en: "The likely cause", ko: "유력한 원인" },
  example: { en: "On", ko: "입력" },
  toCheck: {
    en: "Things to check, though nothing shows that it has them",
    ko: "확인해 볼 것 (해당하는지는 알 수 없습니다)",
  },
  where: { en: "Where to look", ko: "살펴볼 곳" },
  yours: { en: "Your program", ko: "내 프로그램" },
  busiest: { en: "Your program's busiest function", ko: "내 프로그램에서 가장 많이 불린 함수" },
  next: { en: "Next", ko: "다음 단계" },
  notes: { en: "Notes", ko: "참고" },
  board: { en: "See it on the board", ko: "그림으로 보기" },
} satisfies Record<string, Prose>;

/** A heading, and the lines to indent under it. */
export interface Section {
  heading: string;
  lines: string[];
}

/** Removes control characters, so that a program's output cannot move a terminal's cursor or change its colours. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "");

export function figuresOf({ ran, failed, maxMs, maxMemoryMb, limits }: EarlyVerdict, lang: Lang): string {
  const cases: Prose = failed
    ? { en: `${failed} of ${counted(ran, "case")} failed`, ko: `${ran}개 중 ${failed}개 실패` }
    : { en: `${counted(ran, "case")} passed`, ko: `${ran}개 모두 통과` };
  const used = (value: number | null, limit: number, unit: string): string[] =>
    value === null
      ? []
      : [`${value > limit ? `> ${grouped(limit)}` : `${grouped(value)} / ${grouped(limit)}`} ${unit}`];
  return [cases[lang], ...used(maxMs, limits.ms, "ms"), ...used(maxMemoryMb, limits.memoryMb, "MB")].join(", ");
}

/** How a run crashed, if it did: its exception, or else its exit code. */
export function crashLines({ error, exitCode }: Pick<Failure, "error" | "exitCode">, lang: Lang): string[] {
  if (error) return [`${WORDS.error[lang]}: ${printable(error)}`];
  return exitCode ? [`${WORDS.exitCode[lang]}: ${exitCodeText(exitCode, lang)}`] : [];
}

function failureSection(failure: Failure, { verdict, samples }: Judgement, lang: Lang): Section {
  const { input, answer, output } = failure;
  const printed = printable(`${output}`).split("\n");
  const shown = printed.length > 7 ? [...printed.slice(0, 3), "…", ...printed.slice(-3)] : printed;
  const lines = [...input.split("\n"), "", `${WORDS.answer[lang]}: ${answer}`];
  if (verdict === "wrong-answer" || verdict === "bad-output") {
    const label = `${WORDS.output[lang]}:`;
    lines.push(
      ...(shown.length > 1
        ? [label, ...shown.map((line) => `| ${line}`)]
        : [`${label} ${shown[0] || WORDS.nothing[lang]}`]),
    );
  }
  return {
    heading: WORDS.smallest[lang],
    lines: [...lines, ...crashLines(failure, lang), ...(samples ? [samples.detail] : [])],
  };
}

function causeSections({ diagnosis, toCheck, advice }: Judgement, lang: Lang): Section[] {
  const named = (diagnosis?.mistakes ?? []).flatMap(({ id, title, explanation, fix, play }) => [
    `* ${title} [${id}]`,
    `  ${explanation}`,
    ...(play ? [`  ${WORDS.example[lang]} ${inOneLine(play.input)}: ${play.caption}`] : []),
    `  ${WORDS.fix[lang]}: ${fix}`,
  ]);
  const open = toCheck.flatMap(({ id, title, fix }) => [`* ${title} [${id}]`, `  ${fix}`]);
  return [
    { heading: WORDS[diagnosis?.certainty ?? "likely"][lang], lines: diagnosis ? [diagnosis.summary, ...named] : [] },
    { heading: WORDS.where[lang], lines: advice ? [advice] : [] },
    { heading: WORDS.toCheck[lang], lines: open },
  ].filter(({ lines }) => lines.length > 0);
}

const MAX_DEPTHS_SHOWN = 6;

function workSection({ input, calls, searches }: Work, lang: Lang): Section {
  const totalOf = (counts: Calls): string => grouped(sum([counts].flat()));
  const rows = [{ title: (typeof calls === "number" ? WORDS.busiest : WORDS.yours)[lang], calls }, ...searches];
  const width = Math.max(...rows.map((row) => totalOf(row.calls).length));
  const byDepth = (counts: Calls): string =>
    typeof counts === "number" || counts.length > MAX_DEPTHS_SHOWN ? "" : ` (${counts.map(grouped).join(" → ")})`;
  const board = inOneLine(input);
  return {
    heading: { en: `Calls on ${board} (by depth)`, ko: `입력 ${board} 에서의 호출 횟수 (깊이별)` }[lang],
    lines: rows.map((row) => `${totalOf(row.calls).padStart(width)}  ${row.title}${byDepth(row.calls)}`),
  };
}

function ideaSections({ nextIdea }: Judgement, lang: Lang): Section[] {
  if (!nextIdea) return [];
  return [{ heading: `${WORDS.next[lang]}: ${nextIdea.title}`, lines: [nextIdea.detail, nextIdea.link] }];
}

/** What failed and why; or, for a program that passes, what it could learn next. */
export const findingsOf = (judgement: Judgement, lang: Lang): Section[] => [
  ...(judgement.failure ? [failureSection(judgement.failure, judgement, lang)] : []),
  ...causeSections(judgement, lang),
  ...judgement.work.map((work) => workSection(work, lang)),
  ...ideaSections(judgement, lang),
];

/** The notes, and the link if there is a failure to see. */
export function closingOf({ notes, link }: Pick<Judgement, "notes"> & { link?: string }, lang: Lang): Section[] {
  const sections = [
    {
      heading: WORDS.notes[lang],
      lines: notes.flatMap(({ detail }) => `* ${detail.replaceAll("\n", "\n  ")}`.split("\n")),
    },
    { heading: WORDS.board[lang], lines: link ? [link] : [] },
  ];
  return sections.filter(({ lines }) => lines.length > 0);
}

export const sectionText = ({ heading, lines }: Section): string =>
  [heading, ...lines.map((line) => line && `  ${line}`)].join("\n");

/** The whole result as plain text. */
export function judgementText(judgement: Judgement, lang: Lang): string {
  const { verdict, timeLimit, notes, failure, link } = judgement;
  const sections = [...findingsOf(judgement, lang), ...closingOf({ notes, link: failure ? link : undefined }, lang)];
  const heading = `${VERDICT_WORDS[verdict][lang]} (${figuresOf(judgement, lang)})\n${timeLimit.detail}`;
  return [heading, ...sections.map(sectionText)].join("\n\n");
}
