// Streams and readers. Each takes as much from the one beneath it as the JDK's does, so that a second reader on
// System.in finds as little left as it would there.
import type { Prose } from "../../../../../lib/prose.js";
import "../lang/exceptions.js";
import type { JavaArray } from "../runtime/arrays.js";
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { machine } from "../runtime/machine.js";
import { JavaObject, type JavaString, string, textOfCharacters } from "../runtime/object.js";
import { nonNull, raise } from "../runtime/throwable.js";

const CLOSED: Prose = { en: "reading from a closed stream", ko: "닫힌 스트림에서 읽기" };
const BEYOND_ASCII: Prose = { en: "input that is not ASCII", ko: "ASCII가 아닌 입력" };

const BUFFER_SIZE = 8192;

/** A source of bytes or of characters, which are the same here. */
export class Source extends JavaObject {
  private buffer: string;
  private at = 0;
  private isClosed = false;

  /** With `isBuffered`, it takes more from the source beneath than it is asked for. */
  constructor(
    private readonly beneath: Source | string,
    private readonly isBuffered = true,
  ) {
    super();
    this.buffer = typeof nonNull(beneath) === "string" ? (beneath as string) : "";
  }

  private refill(wanted: number): boolean {
    if (this.isClosed) decline(CLOSED);
    const more = typeof this.beneath === "string" ? "" : this.beneath.take(this.isBuffered ? BUFFER_SIZE : wanted);
    [this.buffer, this.at] = [this.buffer.slice(this.at) + more, 0];
    return more !== "";
  }

  /** Up to `count` characters, and none only at the end. */
  take(count: number): string {
    if (this.at === this.buffer.length || this.isClosed) this.refill(count);
    const text = this.buffer.slice(this.at, this.at + count);
    this.at += text.length;
    return text;
  }

  read(): number {
    const text = this.take(1);
    return text ? text.charCodeAt(0) : -1;
  }

  /** What a sticky pattern matches here, once enough has been read to be sure. It is not taken. */
  peek(pattern: RegExp): RegExpExecArray {
    if (this.isClosed) decline(CLOSED);
    for (;;) {
      pattern.lastIndex = this.at;
      const found = pattern.exec(this.buffer) as RegExpExecArray;
      const isDecided = pattern.lastIndex < this.buffer.length || (pattern === LINE && found[0].endsWith("\n"));
      if (isDecided || !this.refill(BUFFER_SIZE)) return found;
    }
  }

  readLine(): JavaString | null {
    const [all, line] = this.peek(LINE);
    this.at += all.length;
    return all ? string(line) : null;
  }

  available(): number {
    return this.buffer.length - this.at + (typeof this.beneath === "string" ? 0 : this.beneath.available());
  }

  close(): void {
    this.isClosed = true;
    if (typeof this.beneath !== "string") this.beneath.close();
  }
}

const LINE = /([^\r\n]*)(?:\r\n?|\n)?/y;

export const asciiInput = (text: string): string => (/^[\0-\x7f]*$/.test(text) ? text : decline(BEYOND_ASCII));

function takeUpTo(source: Source, count: number): string {
  let text = "";
  while (text.length < count && source.available() > 0) text += source.take(count - text.length);
  return text;
}

function readInto(source: Source, array: JavaArray<number>, start = 0, count = array.length): number {
  if (start < 0 || count < 0 || start + count > array.length) raise("IndexOutOfBoundsException");
  const text = takeUpTo(source, count);
  for (let index = 0; index < text.length; index++) array[start + index] = text.charCodeAt(index);
  return text.length || (count === 0 ? 0 : -1);
}

const skip = (source: Source, count: bigint): bigint =>
  count < 0n ? decline(`skip(${count})`) : BigInt(takeUpTo(source, Number(count)).length);

function readAll(source: Source): Int8Array {
  const bytes = new Int8Array(source.available());
  readInto(source, bytes);
  return bytes;
}

export class File extends JavaObject {
  constructor(readonly path: string) {
    super();
  }

  override toText(): JavaString {
    return string(this.path);
  }

  override equals(): never {
    return decline("File.equals");
  }

  compareTo(): never {
    return decline("File.compareTo");
  }
}

export function fileText(file: File | JavaString): string {
  const path = file instanceof File ? file.path : file.value;
  return asciiInput(
    machine.host.readFile?.(path) ?? raise("FileNotFoundException", `${path} (No such file or directory)`),
  );
}

const exists = ({ path }: File): boolean => machine.host.readFile?.(path) !== undefined;

declare(
  "class java.io.File implements Serializable, Comparable<File>",
  {
    "new File(String)": ({ value }: JavaString) => new File(value),
    "boolean exists()": exists,
    "boolean isFile()": exists,
  },
  File,
);
declare<Source>("open interface java.io.Closeable extends AutoCloseable", {
  "void close() throws IOException": "close",
});

const reading = (item: string) => ({
  "int read() throws IOException": "read" as const,
  [`int read(${item}[]) throws IOException`]: readInto,
  [`int read(${item}[], int, int) throws IOException`]: readInto,
  "long skip(long) throws IOException": skip,
});

export class InputStream extends Source {}

declare(
  "abstract class java.io.InputStream implements Closeable",
  {
    ...reading("byte"),
    "int available() throws IOException": "available",
    "byte[] readAllBytes() throws IOException": readAll,
  },
  InputStream,
);

declare("interface java.lang.Readable", {});
declare<Source>("abstract class java.io.Reader implements Readable, Closeable", {
  ...reading("char"),
  "boolean ready() throws IOException": (source: Source) => source.available() > 0,
});

/** Declares a class of sources. `members` is given a way to make one. */
function declareSource(
  header: string,
  members: (make: (beneath: Source | string) => Source) => Parameters<typeof declare<Source>>[1],
  isBuffered = true,
): void {
  const Class = class extends Source {};
  declare(
    `class java.io.${header}`,
    members((beneath) => new Class(beneath, isBuffered)),
    Class,
  );
}

const sized = (make: (beneath: Source) => Source) => (beneath: Source, size: number) =>
  size > 0 ? make(beneath) : raise("IllegalArgumentException", "Buffer size <= 0");

/** For a constructor that also takes the name of an encoding. In these, ASCII is itself. */
export const withEncoding =
  <Beneath, Made>(make: (beneath: Beneath) => Made) =>
  (beneath: Beneath, { value }: JavaString): Made =>
    /^(utf-?8|euc-kr|ms949|us-ascii)$/i.test(value) ? make(beneath) : decline(`"${value}"`);

class Charset extends JavaObject {
  override toText(): JavaString {
    return string("UTF-8");
  }

  compareTo(): number {
    return 0;
  }
}
const UTF_8 = new Charset();

declare("abstract class java.nio.charset.Charset implements Comparable<Charset>", {}, Charset);
declare("final class java.nio.charset.StandardCharsets", { "static final Charset UTF_8": () => UTF_8 });

declareSource("BufferedInputStream extends InputStream", (make) => ({
  "new BufferedInputStream(InputStream)": make,
  "new BufferedInputStream(InputStream, int)": sized(make),
}));
declareSource(
  "DataInputStream extends InputStream",
  (make) => ({
    "new DataInputStream(InputStream)": make,
    "byte readByte() throws IOException": (source: Source) =>
      source.available() > 0 ? source.read() : raise("EOFException", null),
    "String readLine() throws IOException": "readLine",
  }),
  false,
);
declareSource("ByteArrayInputStream extends InputStream", (make) => ({
  "new ByteArrayInputStream(byte[])": (bytes: number[]) => make(asciiInput(textOfCharacters([...bytes]))),
  "int read()": "read",
  "int read(byte[], int, int)": readInto,
  "int available()": "available",
  "long skip(long)": skip,
  "byte[] readAllBytes()": readAll,
}));
declareSource("FileInputStream extends InputStream", (make) => ({
  "new FileInputStream(String) throws FileNotFoundException": (path: JavaString) => make(fileText(path)),
  "new FileInputStream(File) throws FileNotFoundException": (file: File) => make(fileText(file)),
}));
declareSource("InputStreamReader extends Reader", (make) => ({
  "new InputStreamReader(InputStream)": make,
  "new InputStreamReader(InputStream, Charset)": make,
  "new InputStreamReader(InputStream, String) throws UnsupportedEncodingException": withEncoding(make),
}));
declareSource("FileReader extends InputStreamReader", (make) => ({
  "new FileReader(String) throws FileNotFoundException": (path: JavaString) => make(fileText(path)),
  "new FileReader(File) throws FileNotFoundException": (file: File) => make(fileText(file)),
}));
declareSource("StringReader extends Reader", (make) => ({
  "new StringReader(String)": ({ value }: JavaString) => make(value),
  "void close()": "close",
}));
declareSource("BufferedReader extends Reader", (make) => ({
  "new BufferedReader(Reader)": make,
  "new BufferedReader(Reader, int)": sized(make),
  "String readLine() throws IOException": "readLine",
}));
