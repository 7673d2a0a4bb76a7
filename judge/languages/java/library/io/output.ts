// Streams and writers. Each holds back as much as the JDK's does, so that what is never flushed is never printed.
import { formatted } from "../lang/format.js";
import { ofCharacters } from "../lang/string.js";
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { JavaObject, type JavaString, textOf, textOfCharacters } from "../runtime/object.js";
import { forEachPrintable } from "../runtime/overloads.js";
import { nonNull, raise } from "../runtime/throwable.js";
import { withEncoding } from "./input.js";

const BUFFER_SIZE = 8192;

interface Destination {
  write(text: string): void;
  flush(): void;
  close(): void;
}

/** A destination for bytes or characters, which passes them on whenever it has more than `capacity`. */
class Sink extends JavaObject implements Destination {
  protected held = "";
  protected isClosed = false;

  constructor(
    protected readonly beneath: Destination,
    private readonly capacity = BUFFER_SIZE,
  ) {
    super();
    nonNull(beneath);
  }

  protected whenClosed(): void {
    raise("IOException", "Stream closed");
  }

  protected passOn(count = this.held.length): void {
    if (count > 0) this.beneath.write(this.held.slice(0, count));
    this.held = this.held.slice(count);
  }

  write(text: string): void {
    if (this.isClosed) return this.whenClosed();
    this.held += text;
    if (this.capacity === 0) this.passOn();
    else if (this.held.length >= this.capacity) this.passOn(this.held.length - (this.held.length % this.capacity));
  }

  flush(): void {
    if (this.isClosed) return this.whenClosed();
    this.passOn();
    this.beneath.flush();
  }

  close(): void {
    if (this.isClosed) return;
    this.flush();
    this.isClosed = true;
    this.beneath.close();
  }
}

/** It reports no errors. With `flushesLines`, a line that is printed is flushed. */
class Printer extends Sink {
  constructor(
    beneath: Destination,
    private readonly flushesLines = false,
  ) {
    super(beneath, 0);
  }

  protected override whenClosed(): void {}

  writeLine(text: string): this {
    this.write(text);
    if (this.flushesLines) this.flush();
    return this;
  }

  /** What a PrintStream is given as a lone byte waits for the end of its line. */
  writeByte(byte: number): void {
    if (!this.isClosed) this.held += asciiOf([byte]);
    if (this.held.endsWith("\n")) this.passOn();
  }
}

export class PrintStream extends Printer {}
class PrintWriter extends Printer {}
class BufferedWriter extends Sink {}
class OutputStreamWriter extends Sink {}
class BufferedOutputStream extends Sink {
  protected override whenClosed(): void {}
}

function asciiOf(bytes: Iterable<number>): string {
  const codes = Array.from(bytes, (byte) => byte & 0xff);
  return codes.every((code) => code < 128) ? textOfCharacters(codes) : decline("write(byte)");
}

function sliceOf<Items extends { length: number; slice(start: number, end: number): Items }>(
  items: Items,
  start = 0,
  count = items.length,
): Items {
  return start < 0 || count < 0 || start + count > items.length
    ? decline("write(…, offset, length)")
    : items.slice(start, start + count);
}

const writeBytes = (sink: Sink, bytes: number[], start?: number, count?: number): void =>
  sink.write(asciiOf(sliceOf(bytes, start, count)));
const writeText = (sink: Sink, { value }: JavaString, start?: number, count?: number): void =>
  sink.write(sliceOf(value, start, count));
const writeCharacters = (sink: Sink, codes: Uint16Array, start?: number, count?: number): void =>
  sink.write(ofCharacters(sliceOf(codes, start, count)));

function append(sink: Sink, text: string): Sink {
  sink.write(text);
  return sink;
}

/** Members that the printers have too, but without the `throws`. */
const appending = (name: string, throws: string) => ({
  [`${name} append(CharSequence)${throws}`]: (sink: Sink, text: unknown) => append(sink, textOf(text)),
  [`${name} append(char)${throws}`]: (sink: Sink, code: number) => append(sink, String.fromCharCode(code)),
  [`void flush()${throws}`]: "flush" as const,
  [`void close()${throws}`]: "close" as const,
});

const writing = (name: string, throws: string) => ({
  ...appending(name, throws),
  [`void write(int)${throws}`]: (sink: Sink, code: number) => sink.write(String.fromCharCode(code)),
  [`void write(String)${throws}`]: writeText,
  [`void write(String, int, int)${throws}`]: writeText,
  [`void write(char[])${throws}`]: writeCharacters,
  [`void write(char[], int, int)${throws}`]: writeCharacters,
});

function printing(name: string) {
  function printf(printer: Printer, template: JavaString, args: unknown[]): Printer {
    for (const piece of formatted(template, args)) printer.write(piece);
    return printer.writeLine("");
  }
  return {
    ...forEachPrintable((type, text) => ({
      [`void print(${type})`]: (printer: Printer, value: never) => printer.write(text(value)),
      [`void println(${type})`]: (printer: Printer, value: never) => printer.writeLine(`${text(value)}\n`),
    })),
    "void println()": (printer: Printer) => printer.writeLine("\n"),
    [`${name} printf(String, Object...)`]: printf,
    [`${name} format(String, Object...)`]: printf,
  };
}

const sized =
  (Class: typeof Sink) =>
  (beneath: Sink, size = BUFFER_SIZE) =>
    size > 0 ? new Class(beneath, size) : raise("IllegalArgumentException", "Buffer size <= 0");

/** A PrintStream that flushes by itself does so after every print, and not only at the end of a line. */
const flushing = (beneath: Sink): Destination => ({
  write(text) {
    beneath.write(text);
    beneath.flush();
  },
  flush: () => beneath.flush(),
  close: () => beneath.close(),
});

declare<Sink>("abstract class java.io.OutputStream implements Closeable", {
  "void write(int) throws IOException": (sink: Sink, byte: number) =>
    sink instanceof Printer ? sink.writeByte(byte) : writeBytes(sink, [byte]),
  "void write(byte[]) throws IOException": writeBytes,
  "void write(byte[], int, int) throws IOException": writeBytes,
  "void flush() throws IOException": "flush",
});
declare(
  "class java.io.BufferedOutputStream extends OutputStream",
  {
    "new BufferedOutputStream(OutputStream)": sized(BufferedOutputStream),
    "new BufferedOutputStream(OutputStream, int)": sized(BufferedOutputStream),
  },
  BufferedOutputStream,
);
declare(
  "class java.io.PrintStream extends OutputStream",
  {
    "new PrintStream(OutputStream)": (beneath: Sink) => new PrintStream(beneath),
    "new PrintStream(OutputStream, boolean)": (beneath: Sink, flushes: boolean) =>
      new PrintStream(flushes ? flushing(beneath) : beneath),
    "void write(int)": "writeByte",
    "void write(byte[], int, int)": writeBytes,
    ...appending("PrintStream", ""),
    ...printing("PrintStream"),
  },
  PrintStream,
);

const encoder = (beneath: Sink): Sink => new OutputStreamWriter(beneath);

declare<Sink>("abstract class java.io.Writer implements Closeable", writing("Writer", " throws IOException"));
declare(
  "class java.io.OutputStreamWriter extends Writer",
  {
    "new OutputStreamWriter(OutputStream)": encoder,
    "new OutputStreamWriter(OutputStream, Charset)": encoder,
    "new OutputStreamWriter(OutputStream, String) throws UnsupportedEncodingException": withEncoding(encoder),
  },
  OutputStreamWriter,
);
declare(
  "class java.io.BufferedWriter extends Writer",
  {
    "new BufferedWriter(Writer)": sized(BufferedWriter),
    "new BufferedWriter(Writer, int)": sized(BufferedWriter),
    "void newLine() throws IOException": (sink: Sink) => sink.write("\n"),
  },
  BufferedWriter,
);

const onWriter = (beneath: Sink, flushesLines?: boolean): PrintWriter => new PrintWriter(beneath, flushesLines);
const onStream = (beneath: Sink, flushesLines?: boolean): PrintWriter =>
  onWriter(new BufferedWriter(new OutputStreamWriter(beneath)), flushesLines);

declare(
  "class java.io.PrintWriter extends Writer",
  {
    "new PrintWriter(Writer)": onWriter,
    "new PrintWriter(Writer, boolean)": onWriter,
    "new PrintWriter(OutputStream)": onStream,
    "new PrintWriter(OutputStream, boolean)": onStream,
    ...writing("PrintWriter", ""),
    ...printing("PrintWriter"),
  },
  PrintWriter,
);
