// What C and C++ programs from an IDE may need: their files pointed at the case, and stand-ins for Visual Studio.
import { CASE_FILE, isNullDevice, type Shim } from "../../common/shims.js";
import { insertion } from "../../common/source.js";
import { type Call, type Group, replacing, stringIn, type Token, type Tokens } from "../../common/tokens.js";

/** Whether the program has a macro, a type, a function or a variable of its own by this name. */
function defines(tokens: Tokens, name: string): boolean {
  return tokens.find(name).some((at) => {
    if (tokens.is(at - 1, "define", "using", "struct", "class") || tokens.is(at + 1, "=")) return true;
    if (tokens.is(at + 1, ";")) return tokens.isName(at - 1) && !tokens.is(at - 1, "return");
    return tokens.is(at + 1, "(") && tokens.is(tokens.groupAt(at + 1).close + 1, "{", "const");
  });
}

/** Calls of the library's functions by these names, and not of the program's own. `at` takes in a `std::`. */
function libraryCalls(tokens: Tokens, ...names: string[]): Call[] {
  return tokens.calls(...names.filter((name) => !defines(tokens, name))).flatMap((call) => {
    const { at } = call;
    if (tokens.has(at - 2, "std", "::")) return { ...call, at: at - 2 };
    return tokens.is(at - 1, ".", "->", "::") ? [] : call;
  });
}

const readingCase = (file: readonly Token[]): Shim => ({
  ...replacing(file, `"${CASE_FILE}"`),
  need: "input",
  note: "fixed-input-file",
});

/** The `_s` forms take the address of a `FILE *` first, and give 0 for success. */
const isSecure = (tokens: Tokens, { open }: Call): boolean => tokens.at(open - 1).text.endsWith("_s");

function reopenedStreams(tokens: Tokens): Shim[] {
  return libraryCalls(tokens, "freopen", "freopen_s").flatMap((call): Shim[] => {
    const [file, , [{ text: stream }] = [{ text: "" }]] = call.parts.slice(-3);
    const skipped = tokens.replace(call.at, call.close, isSecure(tokens, call) ? "0" : stream);
    if (stream === "stdin") return [{ ...skipped, need: "input", note: "fixed-input-file" }];
    const isAnswerFile = stream === "stdout" && !isNullDevice(stringIn(file));
    return isAnswerFile ? [{ ...skipped, need: "output", note: "fixed-output-file" }] : [];
  });
}

function openedFiles(tokens: Tokens): Shim[] {
  return libraryCalls(tokens, "fopen", "fopen_s").flatMap(({ parts }) => {
    const [file, mode] = parts.slice(-2);
    return stringIn(mode)?.startsWith("r") ? readingCase(file) : [];
  });
}

/** An `fstream` may be for either direction, so its mode tells, or else the name of its file. */
function isForReading(type: string, [file, mode]: Group["parts"]): boolean {
  if (!file || type === "ifstream") return Boolean(file);
  if (mode) return !mode.some(({ text }) => ["out", "app", "trunc"].includes(text));
  return !/(out|log|debug)[^/\\]*$/i.test(stringIn(file) ?? "");
}

function openedStreams(tokens: Tokens): Shim[] {
  return tokens.find("ifstream", "fstream").flatMap((at) => {
    if (tokens.is(at + 1, ">")) return [];
    const name = tokens.isName(at + 1) ? tokens.at(at + 1).text : undefined;
    const bracket = name ? at + 2 : at + 1;
    const constructed = tokens.is(bracket, "(", "{") ? [tokens.groupAt(bracket)] : [];
    const opened = tokens.calls("open").filter((call) => name && tokens.has(call.at - 2, name, "."));
    // With a body after its bracket, it is a function that returns a stream.
    return [...constructed.filter(({ close }) => !tokens.is(close + 1, "{")), ...opened]
      .filter(({ parts }) => isForReading(tokens.at(at).text, parts))
      .map(({ parts }) => readingCase(parts[0]));
  });
}

/** On Windows these would wait for ever, or print. */
function pauses(tokens: Tokens): Shim[] {
  const commands = libraryCalls(tokens, "system").filter(({ parts }) =>
    /^(pause|cls)\b/i.test(stringIn(parts[0]) ?? ""),
  );
  const keys = libraryCalls(tokens, "getch", "_getch").filter(
    ({ at, parts }) => parts.length === 0 && !tokens.is(at - 1, "int", "char"),
  );
  return [...commands, ...keys].map(({ at, close }) => ({
    ...tokens.replace(at, close, "0"),
    need: "always",
    note: "pause",
  }));
}

/** C compiles `void main`, but its exit code is then whatever was left in a register. */
function voidMain(tokens: Tokens): Shim[] {
  return tokens.calls("main").flatMap(({ at, close }): Shim[] => {
    if (!tokens.is(at - 1, "void") || !tokens.is(close + 1, "{")) return [];
    const end = tokens.groupAt(close + 1).close;
    const returns = tokens.find("return").filter((index) => close < index && index < end && tokens.is(index + 1, ";"));
    return [
      { ...tokens.replace(at - 1, at - 1, "int"), need: "always", note: "visual-studio" },
      ...returns.map((index): Shim => ({ ...insertion(tokens.at(index).end, " 0"), need: "always" })),
    ];
  });
}

const WINDOWS_HEADER = /^"?(pch|stdafx|conio|windows|tchar|crtdbg)(\.h")?$/i;

/** These need only a note, because files.ts has a stand-in for each. */
const windowsHeaders = (tokens: Tokens): Shim[] =>
  tokens
    .find("include")
    .filter(
      (at) => tokens.is(at - 1, "#") && WINDOWS_HEADER.test(tokens.at(tokens.is(at + 1, "<") ? at + 2 : at + 1).text),
    )
    .map((at) => ({ ...insertion(tokens.at(at).start, ""), need: "always", note: "visual-studio" }));

/** The names that only Visual Studio has, and what to write for them. */
export const VISUAL_STUDIO_NAMES: Record<string, string> = {
  scanf_s: "scanf",
  fscanf_s: "fscanf",
  sscanf_s: "sscanf",
  printf_s: "printf",
  fprintf_s: "fprintf",
  __int64: "long long",
};

function visualStudioNames(tokens: Tokens): Shim[] {
  const names = Object.keys(VISUAL_STUDIO_NAMES).filter((name) => !defines(tokens, name));
  const renamed = tokens.find(...names).map((at) => tokens.replace(at, at, VISUAL_STUDIO_NAMES[tokens.at(at).text]));
  // `fopen_s(&f, name, mode)` becomes `(!(*(&f) = fopen(name, mode)))`.
  const opened = libraryCalls(tokens, "fopen_s", "freopen_s").flatMap(({ at, open, close, parts: [file, name] }) => {
    if (!name) return [];
    const comma = { start: file[file.length - 1].end, end: name[0].start };
    const plain = tokens.at(open - 1).text.replace("_s", "");
    return [
      tokens.replace(at, open, "(!(*("),
      { ...comma, text: `) = ${plain}(` },
      tokens.replace(close, close, ")))"),
    ];
  });
  return [...renamed, ...opened].map((splice) => ({ ...splice, need: "build", note: "visual-studio" }));
}

export function shimsOf(tokens: Tokens): Shim[] {
  const directives = (...names: string[]): number[] =>
    tokens.find(...names).flatMap((at) => (tokens.is(at - 1, "#") ? tokens.at(at).start : []));
  const [opens, closes] = [directives("if", "ifdef", "ifndef"), directives("endif")];
  const countBefore = (offsets: number[], { start }: Shim): number => offsets.filter((offset) => offset < start).length;
  // Code inside an #if is nearly always switched off on a judge. Only a failure shows that it is not.
  const isSwitchedOff = (shim: Shim): boolean =>
    shim.need === "always" && countBefore(opens, shim) > countBefore(closes, shim);
  return [reopenedStreams, openedFiles, openedStreams, pauses, voidMain, windowsHeaders, visualStudioNames]
    .flatMap((find) => find(tokens))
    .map((shim) => (isSwitchedOff(shim) ? { ...shim, note: undefined } : shim));
}
