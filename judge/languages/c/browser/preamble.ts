// Most of a C++ compile goes on the library's headers, so those are compiled once and kept.

/** What may stand before or among the includes without changing what they declare. */
const HARMLESS = /\s+|\/\/[^\n\\]*\n|\/\*[\s\S]*?\*\/|#\s*define\s+_CRT_\w+[ \t\d]*\n|#\s*pragma\s+warning\b[^\n\\]*\n/;
const PART = new RegExp(String.raw`${HARMLESS.source}|#[ \t]*include[ \t]*(<[\w./+]+>)`, "gy");

/** The library's headers that a source includes before it does anything else, as a header of their own. */
export const preambleOf = (source: string): string =>
  [...source.matchAll(PART)].map(([, header]) => (header ? `#include ${header}\n` : "")).join("");
