// java.io.StreamTokenizer. A table says what each character is, and a program may change it.
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { JavaObject, type JavaString, string } from "../runtime/object.js";
import { nonNull } from "../runtime/throwable.js";
import type { Source } from "./input.js";
import "./input.js";

const [END, NUMBER, WORD, NOTHING] = [-1, -2, -3, -4];
const [LINE_FEED, RETURN, MINUS, POINT, ZERO] = [..."\n\r-.0"].map((character) => character.charCodeAt(0));

/** What a character may be, as bits. With none, it is a token by itself. */
const IS = { space: 1, numeric: 2, letter: 4, quote: 8, comment: 16 };

class StreamTokenizer extends JavaObject {
  ttype = NOTHING;
  nval = 0;
  sval: JavaString | null = null;
  line = 1;
  givesLineEnds = false;
  lowersWords = false;
  readonly kinds = new Uint8Array(256);
  private isPushedBack = false;
  /** A character that was read to find the end of the last token. */
  private ahead: number | undefined;
  private isAfterReturn = false;

  constructor(private readonly source: Source) {
    super();
    nonNull(source);
    this.mark(IS.space, 0, 32);
    for (const range of ["az", "AZ", "\xa0\xff"]) this.mark(IS.letter, range.charCodeAt(0), range.charCodeAt(1));
    for (const quote of `"'`) this.mark(IS.quote, quote.charCodeAt(0));
    this.mark(IS.comment, "/".charCodeAt(0));
    this.parseNumbers();
  }

  /** Being a letter or part of a number is added to what a character is. Anything else replaces it. */
  mark(kind: number, first: number, last = first): void {
    const kept = kind === IS.letter || kind === IS.numeric ? -1 : 0;
    for (let code = Math.max(first, 0); code <= Math.min(last, 255); code++) {
      this.kinds[code] = (this.kinds[code] & kept) | kind;
    }
  }

  parseNumbers(): void {
    this.mark(IS.numeric, ZERO, ZERO + 9);
    this.mark(IS.numeric, MINUS, POINT);
  }

  pushBack(): void {
    this.isPushedBack = this.ttype !== NOTHING;
  }

  nextToken(): number {
    if (this.isPushedBack) this.isPushedBack = false;
    else {
      this.sval = null;
      this.ttype = this.scan();
    }
    return this.ttype;
  }

  private read(): number {
    const code = this.ahead ?? this.source.read();
    this.ahead = undefined;
    return code;
  }

  private kindOf(code: number): number {
    return code === END ? 0 : code < 256 ? this.kinds[code] : IS.letter;
  }

  private scan(): number {
    for (;;) {
      const code = this.read();
      const isRestOfLineEnd = this.isAfterReturn && code === LINE_FEED;
      const kind = this.kindOf(code);
      this.isAfterReturn = code === RETURN && (kind & IS.space) !== 0;
      if (isRestOfLineEnd) continue;
      if (kind & IS.space) {
        if (code !== LINE_FEED && code !== RETURN) continue;
        this.line++;
        if (this.givesLineEnds) return LINE_FEED;
      } else if (kind & IS.numeric) return this.number(code);
      else if (kind & IS.letter) return this.word(code);
      else if (kind & IS.quote) return decline(`StreamTokenizer: ${String.fromCharCode(code)}`);
      else if (kind & IS.comment) {
        do this.ahead = this.source.read();
        while (![LINE_FEED, RETURN, END].includes(this.ahead));
      } else return code;
    }
  }

  /** Digit by digit, with the JDK's rounding errors. */
  private number(first: number): number {
    let code = first === MINUS ? this.read() : first;
    let [size, scale, hasPoint, isEmpty] = [0, 1, false, true];
    for (; code === POINT ? !hasPoint : (code - ZERO) >>> 0 < 10; code = this.read(), isEmpty = false) {
      if (code === POINT) hasPoint = true;
      else [size, scale] = [size * 10 + (code - ZERO), hasPoint ? scale * 10 : 1];
    }
    this.ahead = code;
    if (isEmpty) return MINUS;
    this.nval = first === MINUS ? -(size / scale) : size / scale;
    return NUMBER;
  }

  private word(first: number): number {
    let [text, code] = ["", first];
    for (; this.kindOf(code) & (IS.letter | IS.numeric); code = this.read()) text += String.fromCharCode(code);
    this.ahead = code;
    this.sval = string(this.lowersWords ? text.toLowerCase() : text);
    return WORD;
  }
}

const marking = (kind: number) => (tokenizer: StreamTokenizer, first: number, last?: number) =>
  tokenizer.mark(kind, first, last);
const setting = (name: "givesLineEnds" | "lowersWords") => (tokenizer: StreamTokenizer, isOn: boolean) =>
  Object.assign(tokenizer, { [name]: isOn });

declare(
  "class java.io.StreamTokenizer",
  {
    "static final int TT_EOF": END,
    "static final int TT_EOL": LINE_FEED,
    "static final int TT_NUMBER": NUMBER,
    "static final int TT_WORD": WORD,
    "int ttype": "ttype",
    "double nval": "nval",
    "String sval": "sval",
    "new StreamTokenizer(Reader)": (source: Source) => new StreamTokenizer(source),
    "new StreamTokenizer(InputStream)": (source: Source) => new StreamTokenizer(source),
    "int nextToken() throws IOException": "nextToken",
    "void pushBack()": "pushBack",
    "int lineno()": ({ line }: StreamTokenizer) => line,
    "void eolIsSignificant(boolean)": setting("givesLineEnds"),
    "void lowerCaseMode(boolean)": setting("lowersWords"),
    "void resetSyntax()": ({ kinds }: StreamTokenizer) => kinds.fill(0),
    "void parseNumbers()": "parseNumbers",
    "void wordChars(int, int)": marking(IS.letter),
    "void whitespaceChars(int, int)": marking(IS.space),
    "void ordinaryChars(int, int)": marking(0),
    "void ordinaryChar(int)": marking(0),
    "void commentChar(int)": marking(IS.comment),
    "void quoteChar(int)": marking(IS.quote),
  },
  StreamTokenizer,
);
