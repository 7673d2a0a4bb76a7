// Which of a study group's files are judged, and why the others are not.
import type { Prose } from "../../lib/prose.js";
import { languageOfFile } from "../languages/index.js";

/** A file or a folder that was not even tried. */
export interface PassedOver {
  file: string;
  reason: Prose;
  /** Whether it may be somebody's program. */
  mayBeProgram: boolean;
}

const TOOLS_OWN =
  /^(\.|(node_modules|__pycache__|venv|cmake-build-.*|Judge\.java|gajichigi\.mjs|pch\.cpp|stdafx\.cpp|module-info\.java)$)/;

/** Whether a file or folder of this name is a tool's, and not a learner's. */
export const isToolsOwn = (name: string): boolean => TOOLS_OWN.test(name);

export const byName = (one: string, other: string): number => one.localeCompare(other, "ko", { numeric: true });

const OTHER_LANGUAGES = new Map(
  Object.entries({
    kt: "Kotlin",
    kts: "Kotlin",
    swift: "Swift",
    go: "Go",
    rs: "Rust",
    cs: "C#",
    rb: "Ruby",
    ts: "TypeScript",
    scala: "Scala",
    dart: "Dart",
    php: "PHP",
  }),
);

const REASONS = {
  tools: { en: "It belongs to a tool, and is nobody's program.", ko: "도구가 쓰는 파일이라 풀이로 보지 않았습니다." },
  unreadable: { en: "It could not be read.", ko: "읽을 수 없었습니다." },
  text: {
    en: "A text is judged only when it is given alone, in case it holds a program.",
    ko: "글 파일은 따로 지정했을 때만 그 안의 코드를 채점합니다.",
  },
  unknown: {
    en: "Its name is not that of a program in a language that we build.",
    ko: "채점할 수 있는 언어의 소스 파일이 아닙니다.",
  },
  language: (name: string): Prose => ({
    en: `We do not build ${name}. Build it yourself, and give its command: gajichigi judge -- COMMAND`,
    ko: `${name} 코드는 직접 빌드한 뒤 실행 명령으로 채점해 주세요: gajichigi judge -- 명령`,
  }),
};

/** Gives nothing for a file of a folder that is to be judged. */
export function passedOver(file: string, isReadable = true): PassedOver | undefined {
  const name = file.replace(/^.*[\\/]/s, "");
  const extension = /\.([^.]*)$/.exec(name)?.[1].toLowerCase() ?? "";
  const other = OTHER_LANGUAGES.get(extension);
  if (isToolsOwn(name)) return { file, reason: REASONS.tools, mayBeProgram: false };
  if (!isReadable) return { file, reason: REASONS.unreadable, mayBeProgram: true };
  if (languageOfFile(name)) return undefined;
  if (other) return { file, reason: REASONS.language(other), mayBeProgram: true };
  return { file, reason: /^(md|markdown|txt)$/.test(extension) ? REASONS.text : REASONS.unknown, mayBeProgram: false };
}
