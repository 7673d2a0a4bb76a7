// Reading lines out of the warnings and the run-time checks of GCC and Clang.
import type { Location } from "../../../lib/judge/protocol.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import { crashAt, located, oneForEachLine } from "../../common/locations.js";
import { matches } from "../../common/source.js";

/** The warnings that are nearly always bugs, gravest first. Some are GCC's alone. */
const GRAVE_WARNINGS = [
  "return-type",
  "array-bounds",
  "aggressive-loop-optimizations",
  "uninitialized",
  "div-by-zero",
  "empty-body",
  "bool-compare",
  "parentheses",
];

export function graveWarnings(log: string): Location[] {
  const given = located(log, /^main\.\w+:(\d+):\d+: warning: (.*)/gm, "warning");
  const grave = GRAVE_WARNINGS.flatMap((name) => given.filter(({ message }) => message.includes(`[-W${name}`)));
  // Of the advice about parentheses, only that on `if (a = b)` points at a bug.
  return oneForEachLine(grave.filter(({ message }) => !message.includes("[-Wparen") || message.includes("assignment")));
}

/** Reads what the bounds handler in prelude.c wrote. */
export function boundsErrors(stderr: string, lang: Lang): Location[] {
  return matches(stderr, /^main\.\w+:(\d+): index (-?\d+) out of bounds for type '(.*)'/gm).map(
    ([, line, index, type]) => {
      const message: Prose = {
        en: `Index ${index} is outside an array of type ${type}.`,
        ko: `${type} 배열의 범위를 벗어난 인덱스 ${index}에 접근합니다.`,
      };
      return { line: Number(line), message: message[lang], source: "bounds", index: Number(index) };
    },
  );
}

/** Reads a stack trace in AddressSanitizer's form. */
export function stackTrace(stderr: string): Location[] {
  const message =
    /Assertion '.*' failed|^ *what\(\): .*/m.exec(stderr)?.[0] ?? /AddressSanitizer: ([\w-]+)/.exec(stderr)?.[1];
  return crashAt(matches(stderr, /^\s*#\d+ .*\bmain\.(?:c|cpp):(\d+)/gm).at(0), stderr, message);
}
