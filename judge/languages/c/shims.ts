// What C and C++ programs from an IDE need: their files pointed at the case, and stand-ins for Visual Studio.
import { type Adaptation, CASE_FILE, type Shim } from "../../common/shims.js";
import { callsOf, closing, insertion, matches, replacement } from "../../common/source.js";

/** Replaces the first string literal between two offsets with the name of the case's file. */
function readingCase(source: string, code: string, from: number, to: number): Shim[] {
  const literal = /"[^"]*"/.exec(code.slice(from, to));
  if (!literal) return [];
  const [start, end] = [from + literal.index, from + literal.index + literal[0].length];
  const isStandard = source.slice(start, end) === '"/dev/stdin"';
  return [{ start, end, text: `"${CASE_FILE}"`, note: isStandard ? undefined : "fixed-input-file" }];
}

const WINDOWS_HEADER = /^[ \t]*#\s*include\s*["<](pch|stdafx|conio|windows|tchar|crtdbg)\.h[">]/gim;

export function shimsOf(source: string, code: string): Shim[] {
  const everywhere = (pattern: RegExp, text: (found: RegExpExecArray) => string, note: Adaptation["code"]): Shim[] =>
    matches(code, pattern).map((found) => ({ ...replacement(found, text(found)), note }));

  const reopened = callsOf(code, /\b(?:std::)?freopen(?:_s)?\s*\(/g).flatMap(({ start, open, close }): Shim[] => {
    const stream = /\b(stdin|stdout)\s*$/.exec(code.slice(open, close))?.[1];
    if (!stream) return [];
    const text = code.slice(start, open).includes("_s") ? "0" : stream;
    return [{ start, end: close + 1, text, note: stream === "stdin" ? "fixed-input-file" : "fixed-output-file" }];
  });
  const opened = callsOf(code, /\bfopen\s*\(|\bi?fstream(?:\s+\w+)?\s*[({]|\.open\s*\(/g)
    .filter(({ open, close }) => !/"[wa]\w?"\s*$|::out|"[^"]*out[^"/\\]*"/i.test(source.slice(open, close)))
    .flatMap(({ open, close }) => readingCase(source, code, open, close));
  const paused = callsOf(code, /\b(?:std::)?(?:system|_?getch)\s*\(/g)
    .filter(({ start, close }) =>
      /^\S*(getch\s*\(\s*|system\s*\(\s*"(pause|cls)\b.*)$/i.test(source.slice(start, close)),
    )
    .map(({ start, close }): Shim => ({ start, end: close + 1, text: "0", note: "pause" }));
  const voidMain = matches(code, /\bvoid(?=\s+main\s*\([^)]*\)\s*\{)/g).flatMap((found): Shim[] => {
    const open = code.indexOf("{", found.index);
    const returns = matches(code.slice(open, closing(code, open)), /\breturn(?=\s*;)/g);
    const zeros = returns.map(({ index }) => insertion(open + index + "return".length, " 0"));
    return [{ ...replacement(found, "int"), note: "visual-studio" }, ...zeros];
  });
  const headers = matches(source, WINDOWS_HEADER).filter((found) =>
    code.startsWith("#", source.indexOf("#", found.index)),
  );

  const shims = [
    ...reopened,
    ...opened,
    ...paused,
    ...voidMain,
    ...headers.map(({ index }): Shim => ({ ...insertion(index, ""), note: "visual-studio" })),
    ...everywhere(/\b([fs]?scanf|f?printf)_s\b/g, (found) => found[1], "visual-studio"),
    ...everywhere(/\b__int64\b/g, () => "long long", "visual-studio"),
  ];
  // Code inside an #if is nearly always switched off on a judge, so it gets no note.
  const countOf = (pattern: RegExp, end: number): number => matches(code.slice(0, end), pattern).length;
  const isGuarded = ({ start }: Shim): boolean => countOf(/#\s*if/g, start) > countOf(/#\s*endif/g, start);
  return shims.map((shim) => (isGuarded(shim) ? { ...shim, note: undefined } : shim));
}
