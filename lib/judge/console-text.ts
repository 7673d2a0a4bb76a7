// A Korean Windows console uses the code page CP949, and Java prints "?" there for any character that it lacks.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Our prose with its dashes, minus signs and powers in ASCII. CP949 has the rest of its punctuation. */
export const forConsole = (text: string): string =>
  text
    .replace(/[–—−]/g, "-")
    .replace(
      RegExp(`[${SUPERSCRIPTS}]+`, "g"),
      (power) => `^${[...power].map((digit) => SUPERSCRIPTS.indexOf(digit)).join("")}`,
    );
