// What a crashed program's exit code means.
import type { Lang, Prose } from "../prose.js";

const MEANINGS = {
  memory: { en: "it used memory that is not its own", ko: "잘못된 메모리에 접근함" },
  stack: { en: "the stack overflowed", ko: "스택이 넘침" },
  division: { en: "it divided by zero", ko: "0으로 나눔" },
  aborted: { en: "a failed check ended it", ko: "검사에 걸려 강제 종료됨" },
  trap: { en: "it reached code that should never run", ko: "실행되면 안 되는 곳에 도달함" },
  heap: { en: "it damaged the heap", ko: "힙 메모리를 망가뜨림" },
  library: { en: "a DLL that it needs is missing", ko: "필요한 DLL이 없음" },
} satisfies Record<string, Prose>;

/** Unix gives 128 and the signal's number. Windows gives an NTSTATUS. */
const CRASHES: Record<number, [name: string, meaning: Prose]> = {
  132: ["SIGILL", MEANINGS.trap],
  133: ["SIGTRAP", MEANINGS.trap],
  134: ["SIGABRT", MEANINGS.aborted],
  136: ["SIGFPE", MEANINGS.division],
  139: ["SIGSEGV", MEANINGS.memory],
  3221225477: ["access violation", MEANINGS.memory],
  3221225501: ["illegal instruction", MEANINGS.trap],
  3221225620: ["integer division by zero", MEANINGS.division],
  3221225725: ["stack overflow", MEANINGS.stack],
  3221225781: ["DLL not found", MEANINGS.library],
  3221226356: ["heap corruption", MEANINGS.heap],
  3221226505: ["fail fast", MEANINGS.aborted],
};

const FIRST_NTSTATUS_ERROR = 0xc0000000;

export function exitCodeText(exitCode: number, lang: Lang): string {
  // Java gives an NTSTATUS as a negative number, and Node as a positive one.
  const code = exitCode >>> 0;
  if (!(code in CRASHES)) return `${exitCode}`;
  const [name, meaning] = CRASHES[code];
  return `${code >= FIRST_NTSTATUS_ERROR ? `0x${code.toString(16).toUpperCase()}` : code} (${name}): ${meaning[lang]}`;
}
