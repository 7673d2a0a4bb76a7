// Points a Java program's files at the case. Its package and its class's name are dealt with when it is built.
import { CASE_FILE, type Shim } from "../../common/shims.js";
import { callsOf } from "../../common/source.js";

export function shimsOf(source: string, code: string): Shim[] {
  const written = callsOf(code, /\bSystem\s*\.\s*setOut\s*\(/g)
    .filter(({ open, close }) => code.slice(open, close).includes('"'))
    .map(({ open, close }): Shim => ({ start: open + 1, end: close, text: "System.out", note: "fixed-output-file" }));
  const read = callsOf(code, /\bnew\s+(?:java\.io\.)?File(?:InputStream|Reader)?\s*\(|\b(?:Paths\.get|Path\.of)\s*\(/g)
    .filter(({ open, close }) => !/FileDescriptor|\bnew\s/.test(code.slice(open, close)))
    .map(({ open, close }): Shim => {
      const note = source.slice(open, close).includes('"/dev/stdin"') ? undefined : "fixed-input-file";
      // The argument may be a variable that holds a File. All of these take a file's name too, so it is replaced anyway.
      return { start: open + 1, end: close, text: `"${CASE_FILE}"`, note };
    });
  const bundled = callsOf(code, /[\p{L}\w$]+\.class\.getResourceAsStream\s*\(/gu).map(
    ({ start, close }): Shim => ({ start, end: close + 1, text: "System.in", note: "fixed-input-file" }),
  );
  return [...written, ...read, ...bundled];
}
