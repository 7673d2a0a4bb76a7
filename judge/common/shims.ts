// A shim is a small change that lets a program written for an IDE run as it did there. It never moves a line.
import type { Prose } from "../../lib/prose.js";
import { lineAt, type Splice } from "./source.js";

/** A runner keeps the case in a file of this name in the working folder. No program would look for it there. */
export const CASE_FILE = "gajichigi.in";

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
  "main-signature": {
    en: "A judge starts a program only at public static void main(String[] args). We called this one, but there it is a runtime error.",
    ko: "채점 사이트는 public static void main(String[] args)만 실행합니다. 여기서는 이 메서드를 대신 불렀지만, 그대로 내면 런타임 에러가 납니다.",
  },
  "missing-main": {
    en: "It has no main method, so there is nothing to run. Add public static void main(String[] args).",
    ko: "main 메서드가 없어서 실행할 수 없습니다. public static void main(String[] args)를 추가해 주세요.",
  },
  "write-up": {
    en: "This is a write-up, so we judged the block of code that starts here. A judge wants the code alone.",
    ko: "글 속에서 여기부터 시작하는 코드 블록을 채점했습니다. 채점 사이트에는 코드만 내야 합니다.",
  },
} satisfies Record<string, Prose>;

/** Something in a program that we had to adapt. */
export interface Adaptation {
  code: keyof typeof ADAPTATION_NOTES;
  line?: number;
}

/**
 * What has to go wrong with the untouched program before a shim is applied: it does not `build`, it does not read
 * standard `input`, or it prints no `output`. `always` is for code that has only one reading, such as `system("pause")`.
 */
export type Need = "always" | "build" | "input" | "output";

/** A change to the source. It changes nothing where there is only a note to give, or a prelude does the work. */
export interface Shim extends Splice {
  need: Need;
  note?: Adaptation["code"];
}

/** Sending output to one of these mutes it on purpose. */
export const isNullDevice = (file = ""): boolean => /^(\/dev\/null|nul:?)$/i.test(file);

/** Each kind of note once, at its first line. */
export function notesOfShims(source: string, shims: readonly Shim[]): Adaptation[] {
  const inOrder = shims.toSorted((one, other) => one.start - other.start);
  return inOrder.flatMap(({ note, start }, index) =>
    note && inOrder.findIndex((shim) => shim.note === note) === index
      ? { code: note, line: lineAt(source, start) }
      : [],
  );
}
