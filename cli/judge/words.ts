import { LANGUAGE_LIST } from "../../judge/node.js";
import { type Lang, type Prose, quoted } from "../../lib/prose.js";

/** Windows sets none of the variables, so there the system's own language decides. */
export function langOfLocale({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): Lang {
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^ko(?![a-z])/.test(locale) ? "ko" : "en";
}

export const HELP: Prose = {
  en: `Usage: gajichigi judge [OPTION...] FILE_OR_FOLDER...
       gajichigi judge [OPTION...] -- COMMAND [ARGUMENT...]

Judges a program for the ladder (15684) or dice yut (17825), and says why it fails.
It takes C, C++, Java, Python and JavaScript files, or any command that reads standard input.

  --puzzle ladder|yut  the puzzle (default: told from the program)
  --lang ko|en         the language of the report (default: your locale's)
  --json               print the reports as a JSON array
  --report FILE        also write one report, grouped by mistake, to a .html or .md file
  --seconds N          the time limit (default: C and C++ 2, Java 5, Python and JavaScript 8; more on a slow device)
  --cases N            how many seeded cases follow the pack (default: 200)
  --jobs N             how many cases to run at once (default: one for each core)
  --no-edits           do not try small edits to find a wrong answer's line, which takes up to a minute
  -h, --help           show this help

It exits with 0 if all are accepted, 1 if not, and 2 for bad usage or a missing compiler.
This is no sandbox: a program can do whatever you can. Judge only code that you trust.`,
  ko: `사용법: gajichigi judge [옵션...] 파일이나_폴더...
        gajichigi judge [옵션...] -- 명령 [인자...]

사다리 조작(15684)이나 주사위 윷놀이(17825) 풀이를 채점하고, 틀린 이유를 알려 줍니다.
C, C++, Java, Python, JavaScript 파일이나, 표준 입력을 읽는 명령이면 무엇이든 됩니다.

  --puzzle ladder|yut  문제 (기본값: 프로그램을 보고 판단)
  --lang ko|en         결과를 보여 줄 언어 (기본값: 시스템 언어)
  --json               결과를 JSON 배열로 출력
  --report 파일        같은 실수끼리 묶은 보고서를 .html이나 .md 파일로도 저장
  --seconds N          시간 제한(초) (기본값: C·C++ 2, Java 5, Python·JavaScript 8, 느린 기기에서는 더 길게)
  --cases N            테스트 팩 다음에 돌릴 무작위 케이스 수 (기본값: 200)
  --jobs N             동시에 돌릴 케이스 수 (기본값: 코어 수)
  --no-edits           코드를 조금씩 바꿔 보며 틀린 줄을 찾는 과정(최대 1분)을 생략
  -h, --help           이 도움말

종료 코드는 모두 맞으면 0, 아니면 1, 사용법이 틀렸거나 컴파일러가 없으면 2입니다.
샌드박스가 아닙니다. 프로그램이 내 권한 그대로 실행되니 믿을 수 있는 코드만 채점하세요.`,
};

export const WORDS = {
  noSandbox: {
    en: "This is no sandbox: programs run with your own rights.",
    ko: "샌드박스가 아닙니다. 프로그램은 내 권한 그대로 실행됩니다.",
  },
  lines: { en: "Lines to look at", ko: "살펴볼 줄" },
  compiler: { en: "The compiler said", ko: "컴파일러 메시지" },
  stderr: { en: "Its error output ended with", ko: "에러 출력의 마지막 부분" },
  localLink: {
    en: "(The link needs the page to be running on this machine: start it with `gajichigi`.)",
    ko: "(이 링크는 내 컴퓨터에 페이지가 떠 있어야 열립니다. `gajichigi` 명령으로 띄울 수 있습니다.)",
  },
  columns: {
    en: ["File", "Puzzle", "Verdict", "Time", "Memory", "Cause"],
    ko: ["파일", "문제", "결과", "시간", "메모리", "원인"],
  },
  on: { en: "It fails on:", ko: "틀리는 입력:" },
  forMore: {
    en: "Judge one file alone for its full report, or add --report FILE.html for one to hand out.",
    ko: "파일을 하나만 채점하면 자세한 결과가, --report 파일.html을 붙이면 나눠 줄 보고서가 나옵니다.",
  },
  more: (count: number): Prose => ({ en: `and ${count} more`, ko: `그 밖에 ${count}개` }),
};

export const ERRORS = {
  nothing: {
    en: "give a file, a folder, or a command after --. For example: gajichigi judge Main.java",
    ko: "파일이나 폴더를 적거나, -- 뒤에 명령을 적어 주세요. 예: gajichigi judge Main.java",
  },
  both: {
    en: "give files or a command after --, not both.",
    ko: "파일과 -- 뒤의 명령 중 하나만 적어 주세요.",
  },
  badOption: (reason: string): Prose => ({
    en: `${reason} See gajichigi judge --help.`,
    ko: `옵션이 잘못되었습니다. ${reason} 도움말: gajichigi judge --help`,
  }),
  badValue: (name: string, value: string, wanted: string): Prose => ({
    en: `${name} must be ${wanted}, not ${quoted(value)}.`,
    ko: `${name}에 올 수 있는 값: ${wanted}. 받은 값: ${quoted(value)}`,
  }),
  unreadable: (path: string, code?: string): Prose => ({
    en: code === "ENOENT" ? `there is no file or folder ${path}.` : `cannot read ${path} (${code}).`,
    ko: code === "ENOENT" ? `파일이나 폴더가 없습니다: ${path}` : `읽을 수 없습니다 (${code}): ${path}`,
  }),
  unwritable: (path: string, code?: string): Prose => ({
    en: `cannot write the report to ${path} (${code}).`,
    ko: `보고서를 저장할 수 없습니다 (${code}): ${path}`,
  }),
  reportOverSource: (path: string): Prose => ({
    en: `${path} is to be judged, so the report cannot be written over it.`,
    ko: `${path}: 채점할 파일이라 보고서로 덮어쓸 수 없습니다.`,
  }),
  emptyFolder: (path: string): Prose => ({
    en: `${path} holds no program in any of ${LANGUAGE_LIST}.`,
    ko: `${path} 폴더에 채점할 소스 파일(${LANGUAGE_LIST})이 없습니다.`,
  }),
};
