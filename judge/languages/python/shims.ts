// Finds where a Python program may read its input from a file, or send its output to one.
import { isNullDevice, type Shim } from "../../common/shims.js";
import { insertion } from "../../common/source.js";
import { type Call, stringIn, type Tokens } from "../../common/tokens.js";

const isWriting = ({ parts }: Call): boolean =>
  parts.slice(1).some((part) => /^[bt]?[wax][bt+]*$/.test(stringIn(part) ?? ""));

const isStdin = ({ parts: [file = []] }: Call): boolean =>
  file.length === 1 && (file[0].text === "0" || stringIn(file) === "/dev/stdin");

export function shimsOf(tokens: Tokens): Shim[] {
  const hasOwnOpen = tokens.find("open").some((at) => tokens.is(at - 1, "def") && !tokens.is(at + 2, "self"));
  const opens = tokens.calls("open").filter(({ at }) => tokens.is(at - 1, ".") || !hasOwnOpen);
  const reads = [
    ...opens.filter((call) => !isWriting(call) && !isStdin(call)),
    ...tokens.calls("read_text", "read_bytes"),
  ];
  const outputs = opens.filter(({ at, parts }) => {
    const file = stringIn(parts[0]);
    return tokens.has(at - 4, "sys", ".", "stdout", "=") && file !== undefined && !isNullDevice(file);
  });
  return [
    // These change nothing: prelude.py redirects the file as the program runs, however its name is worked out.
    ...reads.map(
      ({ at }): Shim => ({ ...insertion(tokens.at(at).start, ""), need: "input", note: "fixed-input-file" }),
    ),
    ...outputs.map(
      ({ at, close }): Shim => ({
        ...tokens.replace(at, close, "sys.stdout"),
        need: "output",
        note: "fixed-output-file",
      }),
    ),
  ];
}
