// Regular expressions, as far as they mean the same in Java and in JavaScript.
import { decline } from "../runtime/declined.js";
import { WHITESPACE } from "./character.js";

const ESCAPE = String.raw`\\[dDwWtnrfs]|\\[^\p{L}\d]`;
const CLASS = String.raw`\[\^?(?:${ESCAPE}|[^\\[\]&]|&(?!&))+\]`;
const QUANTIFIER = String.raw`(?:[*+?]|\{\d+(?:,\d*)?\})\??`;
const ATOM = String.raw`${ESCAPE}|\\S|${CLASS}|\)|[^\\[(){*+?|^$]`;
/** No possessive quantifiers, flags, references, or classes within classes. */
const SHARED_SYNTAX = new RegExp(String.raw`^(?:(?:${ATOM})(?:${QUANTIFIER})?|\((?:\?[:=!])?|[|^$])*$`, "u");

const SPACES = "\\t-\\r ";
const compiled = new Map<string, RegExp>();

/** Java's `\s` is only ASCII, and its `$` also matches before a last line break. */
function translated(pattern: string): string {
  return pattern.replace(new RegExp(String.raw`${CLASS}|\\.|\$`, "gu"), (token) => {
    if (token.startsWith("[")) return token.replace(/\\./g, (escaped) => (escaped === "\\s" ? SPACES : escaped));
    return { "\\s": `[${SPACES}]`, "\\S": `[^${SPACES}]`, $: "(?=(?:\\r\\n|\\r|\\n)?$)" }[token] ?? token;
  });
}

/** The pattern, for use on `text`. With `isWhole`, it must match all of that. */
export function regExpFor(pattern: string, text: string, isWhole = false): RegExp {
  const key = `${isWhole}${pattern}`;
  // Java reads a surrogate pair as one character, and has one more kind of line break.
  if (/[\x85\ud800-\udfff]/.test(text)) decline(`"${pattern}"`);
  if (!compiled.has(key)) {
    if (!SHARED_SYNTAX.test(pattern)) decline(`"${pattern}"`);
    try {
      const source = new RegExp(translated(pattern)).source;
      compiled.set(key, new RegExp(isWhole ? `^(?:${source})$` : source, isWhole ? "" : "g"));
    } catch {
      decline(`"${pattern}"`);
    }
  }
  return compiled.get(key) as RegExp;
}

/** A group that is repeated keeps its last match in Java, and may lose it in JavaScript. */
export const repeatsGroup = (pattern: string): boolean => /\)[*+{]/.test(pattern);

export function split(text: string, pattern: string, limit: number): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { 0: separator, index } of text.matchAll(regExpFor(pattern, text))) {
    if (parts.length === limit - 1) break;
    // An empty match at the very start makes no empty first part.
    if (index + separator.length === 0) continue;
    parts.push(text.slice(start, index));
    start = index + separator.length;
  }
  if (start === 0) return [text];
  parts.push(text.slice(start));
  while (limit === 0 && parts.at(-1) === "") parts.pop();
  return parts;
}

export function replace(text: string, pattern: string, replacement: string, isAll: boolean): string {
  // A group that is repeated keeps its last match in Java, and may lose it in JavaScript.
  if (
    /\\(?!.)|\$(?!\d(?!\d))/.test(replacement.replace(/\\./g, "")) ||
    (replacement.includes("$") && repeatsGroup(pattern))
  ) {
    decline(`"${replacement}"`);
  }
  let count = 0;
  return text.replace(regExpFor(pattern, text), (...found: unknown[]) => {
    if (count++ > 0 && !isAll) return found[0] as string;
    return replacement.replace(/\\(.)|\$(\d)/g, (_all, letter, group) => {
      return letter ?? (Number(group) < found.length - 2 ? (found[Number(group)] ?? "") : decline(`"${replacement}"`));
    });
  });
}

export const EDGE_SPACES = { start: new RegExp(`^[${WHITESPACE}]+`), end: new RegExp(`[${WHITESPACE}]+$`) };
