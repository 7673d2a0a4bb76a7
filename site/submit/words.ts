import type { Prose } from "../../lib/prose.js";

export const WORDS = {
  code: { en: "Your program", ko: "내 코드" },
  hint: {
    en: "Paste your program here, or drop its file. Several files or a folder are judged together.",
    ko: "코드를 붙여 넣거나 소스 파일을 끌어다 놓으세요. 여러 파일이나 폴더는 한꺼번에 채점합니다.",
  },
  empty: { en: "Paste a program first.", ko: "먼저 코드를 붙여 넣어 주세요." },
  whichLanguage: {
    en: "We cannot tell its language. Choose it above the editor.",
    ko: "어떤 언어인지 알 수 없습니다. 편집기 위에서 언어를 골라 주세요.",
  },
  tooLarge: {
    en: "That is over 1 MB, too large for a source file.",
    ko: "1MB가 넘어서 소스 파일로 볼 수 없습니다.",
  },
  notSource: {
    en: "That is not a source file. Choose the program's text, not what was built from it.",
    ko: "소스 파일이 아닙니다. 실행 파일 말고 코드가 든 파일을 골라 주세요.",
  },
  unavailable: {
    en: "This browser will not keep your code or its history, so copy the code before you leave.",
    ko: "이 브라우저에는 코드와 기록을 저장할 수 없습니다. 나가기 전에 코드를 복사해 두세요.",
  },
  full: {
    en: "This browser's storage is full, so your latest work is only in this tab. Delete some of the history, or copy your code before you leave.",
    ko: "브라우저 저장 공간이 가득 차서 최근 작업은 이 탭에만 있습니다. 기록을 일부 지우거나, 나가기 전에 코드를 복사해 두세요.",
  },
  crashed: {
    en: "The tab ended during the last run, most likely for lack of memory. Either the program takes memory without end, or this device is too small. Your code was kept.",
    ko: "지난번 실행 도중에 탭이 꺼졌습니다. 메모리가 모자랐던 것 같습니다. 코드가 메모리를 끝없이 쓰거나, 이 기기의 메모리가 부족할 수 있습니다. 코드는 그대로 남아 있습니다.",
  },
  shelved: { en: "The code that was here is in the history.", ko: "원래 있던 코드는 기록에 남겨 두었습니다." },
  restore: { en: "Bring it back", ko: "되돌리기" },
  elsewhere: { en: "Another language, or your own machine", ko: "다른 언어로 풀었거나, 내 컴퓨터에서 채점하려면" },
  goElsewhere: { en: "Judge it on your own machine", ko: "내 컴퓨터에서 채점하기" },
  command: { en: "With one command", ko: "명령 하나로 채점하기" },
  otherPuzzle: { en: "This looks like a program for the other problem.", ko: "다른 문제의 풀이로 보입니다." },
  judgeThere: { en: "Take it there", ko: "그 문제로 가져가기" },
} satisfies Record<string, Prose>;
