// java.lang.System.
import type { JavaArray } from "../runtime/arrays.js";
import { declare, declareMore } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { Exit, machine, perRun } from "../runtime/machine.js";
import { interned, type JavaString, string } from "../runtime/object.js";
import { raise, type Throwable } from "../runtime/throwable.js";
import { copyItems } from "../util/arrays.js";
import { asciiInput, InputStream } from "./input.js";
import { PrintStream } from "./output.js";

const standardOutput = (descriptor: 1 | 2): PrintStream =>
  new PrintStream({ write: (text) => machine.host.write(descriptor, text), flush() {}, close() {} });

class StandardInput extends InputStream {
  wasRead = false;

  override take(count: number): string {
    this.wasRead = true;
    return super.take(count);
  }
}

const standard = perRun(() => ({
  in: new StandardInput(asciiInput(machine.host.input)),
  out: standardOutput(1),
  err: standardOutput(2),
}));
/** The program may replace these. */
const streams = perRun(() => ({ ...standard() }));

export const hasReadInput = (): boolean => standard().in.wasRead;

export function exit(code: number): never {
  throw new Exit(code);
}

declareMore("Throwable", {
  // Ours lacks the JDK's own frames, which matters only if it is taken for output.
  "void printStackTrace()": (thrown: Throwable) =>
    streams().err === standard().err ? streams().err.write(thrown.trace()) : decline("printStackTrace()"),
});

declare("final class java.lang.System", {
  "static final InputStream in": () => streams().in,
  "static final PrintStream out": () => streams().out,
  "static final PrintStream err": () => streams().err,
  "static void setIn(InputStream)": (stream: InputStream) => Object.assign(streams(), { in: stream }),
  "static void setOut(PrintStream)": (stream: PrintStream) => Object.assign(streams(), { out: stream }),
  "static void setErr(PrintStream)": (stream: PrintStream) => Object.assign(streams(), { err: stream }),
  "static String lineSeparator()": () => interned("\n"),
  "static String getProperty(String)": ({ value }: JavaString) =>
    value === "line.separator" ? string("\n") : decline(`System.getProperty("${value}")`),
  "static long currentTimeMillis()": () => BigInt(Date.now()),
  "static long nanoTime()": () => BigInt(Math.round(performance.now() * 1e6)),
  "static void gc()": () => {},
  "static void exit(int)": exit,
  "static void arraycopy(Object, int, Object, int, int)": (
    from: JavaArray,
    start: number,
    to: JavaArray,
    at: number,
    count: number,
  ) => {
    const [pastSource, pastTarget] = [start + count > from.length, at + count > to.length];
    if (pastSource || pastTarget || (start | at | count) < 0) raise("ArrayIndexOutOfBoundsException");
    copyItems(from, start, to, at, count);
  },
});
