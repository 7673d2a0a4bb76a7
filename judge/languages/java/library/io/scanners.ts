// Scanner and StreamTokenizer.
import { parseBigInteger } from "../lang/big-integer.js";
import { WHITESPACE } from "../lang/character.js";
import { wholeNumber } from "../lang/parsing.js";
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { JavaObject, type JavaString, string } from "../runtime/object.js";
import { nonNull, raise } from "../runtime/throwable.js";
import { noSuchElement } from "../util/collection.js";
import { asciiInput, type File, fileText, Source } from "./input.js";

const TOKEN = new RegExp(`([${WHITESPACE}]*)([^${WHITESPACE}]*)`, "y");
const ANYTHING = /[\s\S]?/y;

/** Reads a token as a value, or gives nothing if it is not one. */
type Reading = (token: string) => unknown;

class Scanner extends Source {
  hasNext(read: Reading = string): boolean {
    const [, , token] = this.peek(TOKEN);
    return token !== "" && read(token) !== undefined;
  }

  next(read: Reading = string): unknown {
    const [, spaces, token] = this.peek(TOKEN);
    if (spaces) this.take(spaces.length);
    const value = token ? (read(token) ?? raise("InputMismatchException")) : noSuchElement();
    this.take(token.length);
    return value;
  }

  remove(): never {
    return raise("UnsupportedOperationException", null);
  }
}

/** A Scanner also takes `1,000`, and more, by the rules of the locale. */
const plain = (token: string): string => (/\d,\d|NaN|Infinity|0x/i.test(token) ? decline(`Scanner: ${token}`) : token);

function whole(bits: number): Reading {
  return (token) => {
    const value = wholeNumber(plain(token), 10);
    if (value === undefined || BigInt.asIntN(bits, value) !== value) return undefined;
    return bits === 64 ? value : Number(value);
  };
}

const decimal =
  (round: (value: number) => number): Reading =>
  (token) =>
    /^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$/.test(plain(token)) ? round(Number(token)) : undefined;

const READINGS: Record<string, Reading> = {
  byte: whole(8),
  short: whole(16),
  int: whole(32),
  long: whole(64),
  float: decimal(Math.fround),
  double: decimal(Number),
  boolean: (token) => ({ true: true, false: false })[token.toLowerCase()],
  BigInteger: (token) => (wholeNumber(plain(token), 10) === undefined ? undefined : parseBigInteger(string(token))),
};

declare(
  "final class java.util.Scanner implements Iterator<String>, Closeable",
  {
    "new Scanner(InputStream)": (source: Source) => new Scanner(source),
    "new Scanner(Readable)": (source: Source) => new Scanner(source),
    "new Scanner(String)": ({ value }: JavaString) => new Scanner(asciiInput(value)),
    "new Scanner(File) throws FileNotFoundException": (file: File) => new Scanner(fileText(file)),
    "boolean hasNext()": "hasNext",
    "String next()": "next",
    "boolean hasNextLine()": (scanner: Scanner) => scanner.peek(ANYTHING)[0] !== "",
    "String nextLine()": (scanner: Scanner) => scanner.readLine() ?? raise("NoSuchElementException", "No line found"),
    "void close()": "close",
    ...Object.fromEntries(
      Object.entries(READINGS).flatMap(([type, read]) => {
        const name = type[0].toUpperCase() + type.slice(1);
        return [
          [`boolean hasNext${name}()`, (scanner: Scanner) => scanner.hasNext(read)],
          [`${type} next${name}()`, (scanner: Scanner) => scanner.next(read)],
        ];
      }),
    ),
  },
  Scanner,
);

const [END, NUMBER, WORD, NOTHING] = [-1, -2, -3, -4];
/** In the default syntax: spaces and comments, and then a number, a word or any one character. */
const LEXEME = /(?:[\0- ]|\/[^\r\n]*)*(?:(-?\d*\.\d*|-?\d+)|([a-zA-Z][a-zA-Z\d.-]*)|([^\0- ]))?/y;

class StreamTokenizer extends JavaObject {
  ttype = NOTHING;
  nval = 0;
  sval: JavaString | null = null;
  private isPushedBack = false;
  private readonly source: Source;

  constructor(beneath: Source) {
    super();
    this.source = new Source(nonNull(beneath));
  }

  pushBack(): void {
    this.isPushedBack = this.ttype !== NOTHING;
  }

  nextToken(): number {
    if (this.isPushedBack) {
      this.isPushedBack = false;
      return this.ttype;
    }
    const [all, number, word, other] = this.source.peek(LEXEME);
    if (all) this.source.take(all.length);
    if (other === '"' || other === "'") decline(`StreamTokenizer: ${other}`);
    if (number) this.nval = numberOf(number);
    this.sval = word ? string(word) : null;
    this.ttype = number ? NUMBER : word ? WORD : (other?.charCodeAt(0) ?? END);
    return this.ttype;
  }
}

/** Digit by digit, with the JDK's rounding errors. */
function numberOf(text: string): number {
  const [digits, fraction = ""] = text.replace("-", "").split(".");
  const size =
    [...digits, ...fraction].reduce((sum, digit) => sum * 10 + Number(digit), 0) /
    [...fraction].reduce((scale) => scale * 10, 1);
  return text.startsWith("-") ? -size : size;
}

declare(
  "class java.io.StreamTokenizer",
  {
    "static final int TT_EOF": END,
    "static final int TT_EOL": 10,
    "static final int TT_NUMBER": NUMBER,
    "static final int TT_WORD": WORD,
    "int ttype": "ttype",
    "double nval": "nval",
    "String sval": "sval",
    "new StreamTokenizer(Reader)": (source: Source) => new StreamTokenizer(source),
    "new StreamTokenizer(InputStream)": (source: Source) => new StreamTokenizer(source),
    "int nextToken() throws IOException": "nextToken",
    "void pushBack()": "pushBack",
  },
  StreamTokenizer,
);
