import type { Node } from "web-tree-sitter";
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import { lineOf } from "./nodes.js";
import type { Expression } from "./tree.js";

/** `isNegated` lets through the one decimal that is in range only behind a minus sign. */
export function readInteger(node: Node, isNegated = false): Expression {
  const line = lineOf(node);
  if (/^0o/i.test(node.text)) refuse(line, "';' expected");
  const text = node.text.replaceAll("_", "");
  const isLong = /l$/i.test(text);
  const digits = text.replace(/l$/i, "").replace(/^0(?=\d)/, "0o");
  if (/^0o.*[89]/.test(digits)) refuse(line, "integer number too large");
  const bits = isLong ? 64 : 32;
  const end = /^0./.test(digits) ? 1n << BigInt(bits) : (1n << BigInt(bits - 1)) + BigInt(isNegated);
  if (BigInt(digits) >= end) refuse(line, "integer number too large");
  const value = BigInt.asIntN(bits, BigInt(digits));
  return { kind: "literal", line, type: isLong ? "long" : "int", value: isLong ? value : Number(value) };
}

export function readFloatingPoint(node: Node): Expression {
  const line = lineOf(node);
  const text = node.text.replaceAll("_", "");
  if (/^0x/i.test(text)) decline(node.text, line);
  const type = /f$/i.test(text) ? "float" : "double";
  const double = Number.parseFloat(text);
  const value = type === "float" ? Math.fround(double) : double;
  if (value === Infinity) refuse(line, "floating-point number too large");
  if (value === 0 && /^[^e]*[1-9]/i.test(text)) refuse(line, "floating-point number too small");
  return { kind: "literal", line, type, value };
}

const ESCAPES: Record<string, string> = {
  b: "\b",
  t: "\t",
  n: "\n",
  f: "\f",
  r: "\r",
  s: " ",
  '"': '"',
  "'": "'",
  "\\": "\\",
  "\n": "",
};

function unescaped(text: string, line: number): string {
  return text.replace(/\\(?:u+([\da-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|(.))/gs, (_all, hex, octal, letter) => {
    if (letter) return ESCAPES[letter] ?? refuse(line, "illegal escape character");
    return String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number.parseInt(octal, 8));
  });
}

export function readCharacter(node: Node): Expression {
  const line = lineOf(node);
  const text = unescaped(node.text.slice(1, -1), line);
  if (text.length !== 1) refuse(line, "unclosed character literal");
  return { kind: "literal", line, type: "char", value: text.charCodeAt(0) };
}

/** The lines of a text block, without the indentation that they share or their trailing spaces (JLS 3.10.6). */
function textBlock(text: string, line: number): string {
  const [opening, ...lines] = text.slice(3, -3).split("\n");
  if (opening.trim() || lines.length === 0) {
    refuse(line, "illegal text block open delimiter sequence, missing line terminator");
  }
  const measured = lines.filter((content, index) => content.trim() || index === lines.length - 1);
  const indent = Math.min(...measured.map((content) => content.length - content.trimStart().length));
  return lines.map((content) => content.slice(indent).trimEnd()).join("\n");
}

export function readString(node: Node): Expression {
  const { text } = node;
  const line = lineOf(node);
  const isBlock = text.startsWith('"""');
  if (!isBlock && text.includes("\n")) refuse(line, "unclosed string literal");
  const value = unescaped(isBlock ? textBlock(text, line) : text.slice(1, -1), line);
  return { kind: "literal", line, type: "String", value };
}
