// java.util.Scanner.
import { parseBigInteger } from "../lang/big-integer.js";
import { WHITESPACE } from "../lang/character.js";
import { wholeNumber } from "../lang/parsing.js";
import { regExpFor } from "../lang/patterns.js";
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { type JavaString, string } from "../runtime/object.js";
import { raise } from "../runtime/throwable.js";
import { noSuchElement } from "../util/collection.js";
import { asciiInput, type File, fileText, Source, withEncoding } from "./input.js";

const TOKEN = new RegExp(`([${WHITESPACE}]*)([^${WHITESPACE}]*)`, "y");
const ANYTHING = /[\s\S]?/y;

/** Reads a token as a value, or gives nothing if it is not one. */
type Reading = (token: string) => unknown;

class Scanner extends Source {
  /** Matches a delimiter and then a token. */
  private token = TOKEN;

  useDelimiter({ value }: JavaString): Scanner {
    const delimiter = regExpFor(value, "");
    // An empty delimiter, or one that looks around it, has rules of its own.
    if ("".search(delimiter) === 0 || /(?<!\[)\^|\$|\(\?[=!]/.test(value)) decline(`useDelimiter("${value}")`);
    const source = delimiter.source.replace(/(\\.|\[(?:\\.|[^\]])*\])|\((?!\?)/g, (_all, kept) => kept ?? "(?:");
    this.token = new RegExp(`((?:${source})?)((?:(?!${source})[^])*)(?=(${source})?)`, "y");
    return this;
  }

  /** Only a delimiter of the program's own can leave a token empty. */
  private upcoming(): { skipped: string; token: string | undefined } {
    const [, skipped, token, following] = this.peek(this.token);
    return { skipped, token: token || following ? token : undefined };
  }

  hasNext(read: Reading = string): boolean {
    const { token } = this.upcoming();
    return token !== undefined && read(token) !== undefined;
  }

  next(read: Reading = string): unknown {
    const { skipped, token = noSuchElement() } = this.upcoming();
    if (skipped) this.take(skipped.length);
    const value = read(token) ?? raise("InputMismatchException");
    if (token) this.take(token.length);
    return value;
  }

  skip({ value }: JavaString): Scanner {
    const [, found] = this.peek(new RegExp(`(${regExpFor(value, "").source})|`, "y"));
    if (found) this.take(found.length);
    return found === undefined ? noSuchElement() : this;
  }

  remove(): never {
    return raise("UnsupportedOperationException", null);
  }
}

/** A Scanner also takes `1,000`, and more, by the rules of the locale. */
const plain = (token: string): string => (/\d,\d|NaN|Infinity|0x/i.test(token) ? decline(`Scanner: ${token}`) : token);

function whole(bits: number, radix = 10): Reading {
  return (token) => {
    const value = wholeNumber(plain(token), radix);
    if (value === undefined || BigInt.asIntN(bits, value) !== value) return undefined;
    return bits === 64 ? value : Number(value);
  };
}

const checkedRadix = (radix: number): number =>
  radix >= 2 && radix <= 36 ? radix : raise("IllegalArgumentException", `radix:${radix}`);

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
    "new Scanner(InputStream, Charset)": (source: Source) => new Scanner(source),
    "new Scanner(InputStream, String)": withEncoding((source: Source) => new Scanner(source)),
    "new Scanner(Readable)": (source: Source) => new Scanner(source),
    "new Scanner(String)": ({ value }: JavaString) => new Scanner(asciiInput(value)),
    "new Scanner(File) throws FileNotFoundException": (file: File) => new Scanner(fileText(file)),
    "boolean hasNext()": "hasNext",
    "String next()": "next",
    "boolean hasNextLine()": (scanner: Scanner) => scanner.peek(ANYTHING)[0] !== "",
    "String nextLine()": (scanner: Scanner) => scanner.readLine() ?? raise("NoSuchElementException", "No line found"),
    "Scanner useDelimiter(String)": "useDelimiter",
    "Scanner skip(String)": "skip",
    "int nextInt(int)": (scanner: Scanner, radix: number) => scanner.next(whole(32, checkedRadix(radix))),
    "long nextLong(int)": (scanner: Scanner, radix: number) => scanner.next(whole(64, checkedRadix(radix))),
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
