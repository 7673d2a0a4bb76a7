// Points a Java program's files at the case. Its package and its class's name are dealt with when it is built.
import { CASE_FILE, isNullDevice, type Shim } from "../../common/shims.js";
import { type Call, replacing, stringIn, type Tokens } from "../../common/tokens.js";

const CASE = `"${CASE_FILE}"`;
const READS_CASE = { need: "input", note: "fixed-input-file" } as const;

const WRITERS = ["PrintWriter", "PrintStream", "FileWriter", "FileOutputStream"];
const WRITING_METHODS = ["write", "writeString", "newBufferedWriter", "newOutputStream", "createFile"];

/** Whether the program has a type of its own by this name. */
export const declaresType = (tokens: Tokens, name: string): boolean =>
  tokens.find(name).some((at) => tokens.is(at - 1, "class", "interface", "enum", "record"));

/** The index of the first token of a name such as `java.io.File`, whose last is at `at`. */
export function startOfName(tokens: Tokens, at: number): number {
  return tokens.is(at - 1, ".") && tokens.isName(at - 2) ? startOfName(tokens, at - 2) : at;
}

/** Where the program makes an object of one of the library's classes. `at` is the index of `new`. */
function constructions(tokens: Tokens, ...types: string[]): Call[] {
  return tokens.calls(...types.filter((type) => !declaresType(tokens, type))).flatMap((call) => {
    const at = startOfName(tokens, call.at) - 1;
    return tokens.is(at, "new") && call.parts.length > 0 ? { ...call, at } : [];
  });
}

function staticCalls(tokens: Tokens, type: string, ...methods: string[]): Call[] {
  if (declaresType(tokens, type)) return [];
  const calls = tokens.calls(...methods).filter(({ at, parts }) => tokens.has(at - 2, type, ".") && parts.length > 0);
  return calls.map((call) => ({ ...call, at: startOfName(tokens, call.at) }));
}

/** A `File` or a `Path` is left alone if the program writes to it, directly or by way of a variable. */
function namedFiles(tokens: Tokens): Shim[] {
  const targets = [...constructions(tokens, ...WRITERS), ...staticCalls(tokens, "Files", ...WRITING_METHODS)].flatMap(
    ({ parts }) => parts[0],
  );
  const isWritten = ({ at }: Call): boolean =>
    targets.includes(tokens.at(at)) || (tokens.is(at - 1, "=") && targets.some(({ text }) => tokens.is(at - 2, text)));
  return [
    ...constructions(tokens, "File"),
    ...staticCalls(tokens, "Paths", "get"),
    ...staticCalls(tokens, "Path", "of"),
  ]
    .filter((call) => !isWritten(call))
    .map(({ open, close }) => ({ ...tokens.replace(open + 1, close - 1, CASE), ...READS_CASE }));
}

/** These take a file's name as well as a `File`, so whatever they were given can be replaced. */
const readers = (tokens: Tokens): Shim[] =>
  constructions(tokens, "FileInputStream", "FileReader")
    .filter(({ parts }) => !parts[0].some(({ text }) => text === "FileDescriptor" || text === "new"))
    .map(({ parts }) => ({ ...replacing(parts[0], CASE), ...READS_CASE }));

const resources = (tokens: Tokens): Shim[] =>
  tokens
    .calls("getResourceAsStream")
    .filter(({ at }) => tokens.has(at - 2, "class", "."))
    .map(({ at, close }) => ({ ...tokens.replace(startOfName(tokens, at), close, "System.in"), ...READS_CASE }));

const outputFiles = (tokens: Tokens): Shim[] =>
  staticCalls(tokens, "System", "setOut")
    .filter(({ parts }) => stringIn(parts[0]) !== undefined && !isNullDevice(stringIn(parts[0])))
    .map(({ parts }) => ({ ...replacing(parts[0], "System.out"), need: "output", note: "fixed-output-file" }));

export const shimsOf = (tokens: Tokens): Shim[] =>
  [namedFiles, readers, resources, outputFiles].flatMap((find) => find(tokens));
