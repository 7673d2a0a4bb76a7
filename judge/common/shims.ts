// Makes a program that was written for an IDE run as it did there. Every line keeps its number.
import type { Prose } from "../../lib/prose.js";
import { lineAt, type Splice, spliced } from "./source.js";

/** A runner keeps the case in a file of this name in the working folder, as well as on standard input. */
export const CASE_FILE = "input.txt";

/** What to tell the learner about each thing that we adapt, and that a real judge would refuse. */
export const ADAPTATION_NOTES = {
  "fixed-input-file": {
    en: "It reads a file with a fixed name. We gave it each case there, but a judge gives only standard input.",
    ko: "정해진 이름의 파일에서 입력을 읽습니다. 여기서는 그 파일로 입력을 넣어 주었지만, 채점 사이트는 표준 입력만 줍니다.",
  },
  "fixed-output-file": {
    en: "It sends its output to a file. We took it from there, but a judge reads only standard output.",
    ko: "출력을 파일로 보냅니다. 여기서는 그 출력을 채점했지만, 채점 사이트는 표준 출력만 읽습니다.",
  },
  "visual-studio": {
    en: "It uses something that only Visual Studio or Windows has. We stood in for it, but a judge would not.",
    ko: "Visual Studio나 Windows에만 있는 기능을 씁니다. 여기서는 대신 처리했지만, 채점 사이트에서는 오류가 납니다.",
  },
  pause: {
    en: "It waits for a key or clears the screen. We skipped that; take it out before you submit.",
    ko: "키 입력을 기다리거나 화면을 지웁니다. 여기서는 건너뛰었지만, 제출할 때는 지워 주세요.",
  },
  "class-name": {
    en: "A judge wants the class to be named Main.",
    ko: "채점 사이트에 낼 때는 클래스 이름이 Main이어야 합니다.",
  },
  package: {
    en: "A judge wants no package line.",
    ko: "채점 사이트에 낼 때는 package 줄을 지워야 합니다.",
  },
  "no-main": {
    en: "It has no main method, so we called this one. A judge would not.",
    ko: "main 메서드가 없어서 이 메서드를 대신 불렀습니다. 채점 사이트에서는 실행되지 않습니다.",
  },
} satisfies Record<string, Prose>;

/** Something in a program that we had to adapt. */
export interface Adaptation {
  code: keyof typeof ADAPTATION_NOTES;
  line?: number;
}

/** A change to the source, with the note that it earns. It is empty where there is only a note to give. */
export type Shim = Splice & { note?: Adaptation["code"] };

/** Node's decoder lacks CP949's rarer syllables. It leaves characters that no identifier may hold, which become `_`. */
const cleaned = (text: string): string =>
  text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u0080-\u009F\uFFFD]/g, "_");

/** Applies the shims that `find` gives for the text. Each kind of adaptation is listed once, at its first line. */
export function adapt(text: string, find: (source: string) => Shim[]): { source: string; adaptations: Adaptation[] } {
  const source = cleaned(text);
  const shims = find(source).toSorted((one, other) => one.start - other.start);
  const adaptations = shims.flatMap(({ note, start }, index) =>
    note && shims.findIndex((shim) => shim.note === note) === index ? { code: note, line: lineAt(source, start) } : [],
  );
  return { source: spliced(source, shims), adaptations };
}
