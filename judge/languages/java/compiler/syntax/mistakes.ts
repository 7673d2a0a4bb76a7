// Turns a failure to parse into the error that javac gives, or into a decline where tree-sitter may be the one at fault.

import type { Node, Parser } from "web-tree-sitter";
import { blanked, lineAt, SLASH_COMMENT } from "../../../../common/source.js";
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";

const LITERAL = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/;
const COMMENT_OR_LITERAL = new RegExp(`${SLASH_COMMENT.source}|${LITERAL.source}`, "g");

/** The source with spaces for its comments, and digits for its strings and characters. */
const withoutText = (source: string): string =>
  source.replace(COMMENT_OR_LITERAL, (text) => (text.startsWith("/") ? blanked(text) : text.replace(/[^\n]/g, "9")));

/** javac reads `\uXXXX` before anything else, even in a comment. Only those that change nothing are let through. */
export function checkCharacters(source: string): void {
  const code = withoutText(source);
  for (const { 0: text, 1: digits, index } of source.matchAll(/\\\\|\\u+([\da-fA-F]{4})?/g)) {
    if (text === "\\\\") continue;
    if (!digits) refuse(lineAt(source, index), "illegal unicode escape");
    const mayEndToken = /^00(0a|0d|22|27|2a|2f|5c)$/i.test(digits);
    if (mayEndToken || code[index] === "\\") decline(text, lineAt(source, index));
  }
  const { 0: character, index } = /[^ -~\t\n\f\p{L}\p{Nd}]|[#`\\]/u.exec(code) ?? {};
  if (!character || index === undefined) return;
  const line = lineAt(source, index);
  // These may stand in a name, where Java ignores some of them.
  if (/[\p{Cc}\p{Cf}\p{Sc}\p{Pc}\p{M}\p{Nl}]/u.test(character)) decline(JSON.stringify(character), line);
  if (/["']/.test(code.slice(0, index).split("\n").at(-1) as string)) return;
  const escaped = `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  refuse(line, `illegal character: '${character < "~" ? character : escaped}'`);
}

/** Valid Java, of some version, that the grammar does not know. */
const BEYOND_GRAMMAR = [
  /\d__+\d|\b0_\d|\b0\d+[.eEfFdD]/,
  /\bimport\s+module\b|\bnull\s*,\s*default\b/,
  /(?<=[;{}]\s*)\([^;(){}]*\)\s*[-+*/%&|^]?=(?!=)/,
  /\bcase\s+final\b|\binstanceof\s+[\w.]+\s*\(/,
  /\b(open|module|record|with|sealed|yield|when|permits)\s*(::|:|\[\s*\])|(::|\bbreak|\bcontinue)\s*(open|module|record|with)\b/,
  /@\w+\s*(\.\.\.|\[)/,
];

/** Where the parser could go no further, and its state there. The tree only shows where it chose to recover. */
function impasse(parser: Parser, source: string): { offset: number; state: number } {
  let last = "";
  let isStuck = false;
  parser.setLogger((message) => {
    isStuck ||= message.startsWith("resume version");
    if (!isStuck && message.startsWith("process version")) last = message;
  });
  parser.parse(source)?.delete();
  parser.setLogger(null);
  const [state, row, bytes] = (/state:(\d+), row:(\d+), col:(\d+)/.exec(last) ?? [0, 0, 0, 0]).slice(1).map(Number);
  const before = source.split("\n").slice(0, row);
  return { offset: before.reduce((sum, line) => sum + line.length + 1, bytes / 2), state };
}

function firstMissing(node: Node): Node | undefined {
  if (node.isMissing) return node;
  const child = node.children.find(({ hasError }) => hasError);
  return child && firstMissing(child);
}

const TOP_LEVEL =
  /(import|package)\b|((public|protected|private|static|final|abstract|strictfp|(non-)?sealed)\s+)*(@|(class|interface|enum|record)\b)/y;

/** The first thing outside any class that is not a class. After one brace too many, tree-sitter reads on happily. */
function firstStray(code: string): number | undefined {
  let [depth, isAtStart] = [0, true];
  for (const { 0: token, index } of code.matchAll(/[;{}]|[^\s;{}]+/g)) {
    TOP_LEVEL.lastIndex = index;
    if (isAtStart && token !== ";" && !TOP_LEVEL.test(code)) return index;
    depth += Number(token === "{") - Number(token === "}");
    isAtStart = depth === 0 && (token === ";" || token === "}");
  }
  return undefined;
}

export function reportMistake(parser: Parser, source: string, root: Node): never {
  const code = withoutText(source);
  const { offset, state } = impasse(parser, source);
  const [before, after] = [code.slice(0, offset).trimEnd(), code.slice(offset).trimStart()];
  // javac puts a missing token at the end of the one before, and any other error at the token that it met.
  const [lineBefore, line] = [lineAt(source, before.length), lineAt(source, code.length - after.length)];
  const nearby = code.split("\n").slice(lineBefore - 1, line);
  for (const pattern of BEYOND_GRAMMAR) {
    const found = pattern.exec(`;${nearby.join("\n")}`);
    if (found) decline(found[0], line);
  }

  const count = (text: string, bracket: string): number => text.split(bracket).length - 1;
  const depth = (open: string, close: string): number => count(before, open) - count(before, close);
  const quote = /["']|\/\*/.exec(code);
  if (quote && lineAt(source, quote.index) <= line + Number(quote[0] !== "/*")) {
    const what = { '"': "string literal", "'": "character literal" }[quote[0]] ?? "comment";
    refuse(lineAt(source, quote.index), `unclosed ${what}`);
  }
  const stray = firstStray(code) ?? Infinity;
  if (stray <= code.length - after.length) refuse(lineAt(source, stray), "class, interface, enum, or record expected");
  if (!after) refuse(lineBefore, "reached end of file while parsing");
  if (/\b(class|interface|enum)$/.test(before)) refuse(lineBefore, "<identifier> expected");

  const lookahead = parser.language?.lookaheadIterator(state);
  const expected = new Set(lookahead ?? []);
  lookahead?.delete();
  const missing = firstMissing(root);
  const closer = depth("[", "]") > 0 ? "]" : depth("(", ")") > 0 ? ")" : ";";
  const token = missing && !missing.isNamed && missing.startIndex <= offset ? missing.type : closer;
  if (!/[;{}]$/.test(before) && expected.has(token)) refuse(lineBefore, `'${token}' expected`);
  return refuse(line, expected.has("new") ? "illegal start of expression" : "illegal start of type");
}
