import type { Prose } from "../../lib/prose.js";

export const WORDS = {
  code: { en: "Your program", ko: "내 코드" },
  hint: {
    en: "Paste your program here, or drop its file.",
    ko: "코드를 붙여 넣거나 소스 파일을 끌어다 놓으세요.",
  },
  language: { en: "Language", ko: "언어" },
  automatic: { en: "Automatic", ko: "자동" },
  open: { en: "Open a file", ko: "파일 열기" },
  restore: { en: "Bring back the previous code", ko: "이전 코드 되돌리기" },
  submit: { en: "Submit", ko: "제출" },
  stop: { en: "Stop", ko: "중지" },
  private: {
    en: "C, C++, Python and JavaScript run in this browser. Your code stays here: only what it prints is sent.",
    ko: "C, C++, Python, JavaScript는 이 브라우저에서 실행합니다. 코드는 밖으로 나가지 않고 출력만 보냅니다.",
  },
  keys: {
    en: "Ctrl+Enter submits. Esc, then Tab, leaves the editor.",
    ko: "Ctrl+Enter로 제출하고, Esc 다음 Tab으로 편집기에서 나갑니다.",
  },
  empty: { en: "Paste a program first.", ko: "먼저 코드를 붙여 넣어 주세요." },
  whichLanguage: {
    en: "We cannot tell its language. Choose it above, or for any other language use the ways below.",
    ko: "어떤 언어인지 알 수 없습니다. 위에서 언어를 고르거나, 목록에 없는 언어라면 아래 방법을 써 주세요.",
  },
  tooLarge: {
    en: "That is over 1 MB, too large for a source file.",
    ko: "1MB가 넘어서 소스 파일로 볼 수 없습니다.",
  },
  notSource: {
    en: "That is not a source file. Choose the program's text, not what was built from it.",
    ko: "소스 파일이 아닙니다. 실행 파일 말고 코드가 든 파일을 골라 주세요.",
  },
  unsaved: {
    en: "This browser will not keep your code, so copy it before you leave.",
    ko: "이 브라우저에는 코드를 저장할 수 없습니다. 나가기 전에 복사해 두세요.",
  },
  crashed: {
    en: "The tab ended during the last run, most likely for lack of memory. Either the program takes memory without end, or this device is too small. Your code was kept.",
    ko: "지난번 실행 도중에 탭이 꺼졌습니다. 메모리가 모자랐던 것 같습니다. 코드가 메모리를 끝없이 쓰거나, 이 기기의 메모리가 부족할 수 있습니다. 코드는 그대로 남아 있습니다.",
  },
  command: { en: "Judge it with the command instead", ko: "명령으로 채점하기" },
  stale: {
    en: "The code has changed since this result.",
    ko: "이 결과가 나온 뒤에 코드가 바뀌었습니다.",
  },
  trial: { en: "Run it on an input of your own", ko: "원하는 입력으로 실행해 보기" },
  input: { en: "Input for the program", ko: "프로그램에 넣을 입력" },
  run: { en: "Run on this input", ko: "이 입력으로 실행" },
  output: { en: "Output", ko: "출력" },
  error: { en: "Error output", ko: "에러 출력" },
  nothing: { en: "(nothing)", ko: "(없음)" },
  answer: { en: "Answer", ko: "정답" },
  exitCode: { en: "Exit code", ko: "종료 코드" },
  flooded: { en: "Stopped: it printed too much", ko: "출력이 너무 많아 중단" },
  otherPuzzle: { en: "This looks like a program for the other problem.", ko: "다른 문제의 풀이로 보입니다." },
  judgeThere: { en: "Take it there", ko: "그 문제로 가져가기" },
} satisfies Record<string, Prose>;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export const downloadNotice = (language: string, bytes: number): Prose => ({
  en: `Running ${language} takes a download of ${megabytes(bytes)}, once.`,
  ko: `${language} 실행에 필요한 ${megabytes(bytes)}를 처음 한 번 내려받습니다.`,
});
