import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeJava } from "../../judge/standalone/index.js";
import { forConsole } from "../../lib/judge/console-text.js";

/** CP949 is EUC-KR and the rest of the Hangul syllables. */
const HIGH_BYTES = Array.from({ length: 94 }, (_, index) => 0xa1 + index);
const EUC_KR = new TextDecoder("euc-kr").decode(
  Uint8Array.from(HIGH_BYTES.flatMap((lead) => HIGH_BYTES.flatMap((trail) => [lead, trail]))),
);
const lackedByCp949 = (text) =>
  [...new Set(text.match(/[^\p{ASCII}가-힣]/gu))].filter((letter) => !EUC_KR.includes(letter));

test("dashes and powers are written in ASCII", () => {
  const text = "1–2, N − 1, 4¹⁰가지 → “x”…";
  expect(lackedByCp949(text)).toEqual(["–", "−", "⁰"]);
  expect(forConsole(text)).toBe("1-2, N - 1, 4^10가지 → “x”…");
});

test("no words that the judge can send as text have a character that CP949 lacks", () => {
  const sources = ["functions", "lib/judge"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => readFileSync(`${folder}/${name}`, "utf8")),
  );
  expect(lackedByCp949(forConsole(sources.join("")))).toEqual([]);
});

test("nor have Judge.java's own", () => {
  const said = judgeJava("").replace(/\\u(\w{4})/g, (_all, code) => String.fromCharCode(Number.parseInt(code, 16)));
  // The byte order mark is one that it removes.
  expect(lackedByCp949(said)).toEqual(["\uFEFF"]);
});
