// What the pipeline knows of a language. How a host builds and runs it is in that language's node/ and browser/.
import type { SourceLanguage } from "../../lib/judge/languages.js";
import type { Location, Verdict } from "../../lib/judge/protocol.js";
import type { Lang } from "../../lib/prose.js";
import type { Experiments } from "./experiments.js";
import type { Messages } from "./messages.js";
import type { Shim } from "./shims.js";
import type { Grammar } from "./syntax.js";
import type { Tokens } from "./tokens.js";
import type { Tracing } from "./tracing.js";

/** A build with run-time checks, which is run again on some cases to find a faulty line. */
export interface Check {
  variant: "bounds" | "sanitized";
  /** The verdicts that call for it. */
  after: readonly Verdict[];
  read(stderr: string, lang: Lang): Location[];
}

/** How one build can hold many edits, so that the search for the line need not compile each of them. */
interface EditSwitch {
  /** An expression for the index of the edit that is switched on. */
  variable: string;
  /** Matches a line whose numbers may have to be constants. Its edits are built one by one. */
  constantLine: RegExp;
}

/** A file that the site hands out, for judging on one's own machine. */
export interface Download {
  file: string;
  command: string;
  /** What has to be installed. */
  needs: string;
  /** For an older version, which has to compile the file before it can run it. */
  older?: { name: string; compile: string; command: string };
}

/** Below, `code` is `codeOf(source)`. No change to a source may move a line. */
export interface LanguageDefinition {
  id: SourceLanguage;

  /** The name under which the page saves a source. */
  fileName: string;
  /** In lower case, without the dot. */
  extensions: readonly string[];
  /** Shell patterns for the commands that run the language. Such a command gets the language's limits. */
  interpreters: readonly string[];
  /** Whether some code, without the comments and strings of any language, looks like this one. */
  recognises(code: string): boolean;
  /** The language to try next when a text was only guessed to be in this one, and does not compile. */
  mayAlsoBe?: LanguageDefinition;

  grammar: Grammar;
  /** The source with spaces for its comments and for the insides of its strings. Every offset stays as it was. */
  codeOf(source: string): string;
  /** The changes that a program written for an IDE may need. Each is applied only if the program fails without it. */
  shims(tokens: Tokens): Shim[];
  /** The source for the `counting` variant. */
  withCallCounting(source: string, code: string): string;
  /** Loaded only for a program that fails. */
  experiments(): Promise<Experiments>;
  editSwitch?: EditSwitch;
  /** Matches the start of a line, up to a number that the search for the line should leave alone. */
  uneditedAfter?: RegExp;
  /** Loaded only when a wrong answer has to be explained. */
  tracing(): Promise<Tracing>;

  messages: Messages;
  compileErrors(log: string): Location[];
  /** The warnings that are nearly always bugs, gravest first. A `decisive` one explains any failure by itself. */
  warnings?(log: string): { all: Location[]; decisive: Location[] };
  /** The innermost of the learner's own lines in a stack trace. */
  stackTrace(stderr: string): Location[];
  /** In the order to try them. */
  checks?: readonly Check[];

  /** A runner for this language alone, which needs no Node. */
  standalone?: Download;
}
