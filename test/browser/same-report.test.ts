// The page and the command give one report for one program. test/toolchains/same-report.test.ts has the other languages.
import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";
import { programText } from "../support/judge.js";
import { expectSameReport, judgedInPage, openWith } from "../support/submit.js";

const site = useBrowser();

test.each([
  ["compile-error", [["let count = 0;", "let count = = 0;"]], "count = = 0", []],
  [
    "runtime-error",
    [
      ["readFileSync(0,", 'readFileSync("in.txt",'],
      ["console.log(", "console.log(missing, "],
    ],
    "missing",
    ["fixed-input-file"],
  ],
])("a %s in JavaScript gets the same report from the page and the command", async (verdict, edits, part, notes) => {
  const { page } = await openWith(site, "ladder");
  const report = await expectSameReport(page, "ladder", "main.js", programText("ladder.js", ...edits));
  expect(report).toMatchObject({ verdict, locations: [{ text: expect.stringContaining(part) }] });
  expect(report.notes.map(({ code }) => code)).toEqual(notes);
});

test("a program that the page declines gets no verdict, and the reason", async () => {
  const page = await site.open("/yut/submit/");
  for (const [source, reason] of [
    ["puts 1", "cannot tell its language"],
    ['console.log(require("crypto").randomInt(9));', "uses crypto.randomInt"],
  ]) {
    expect(await judgedInPage(page, source)).toEqual({ verdict: null, error: expect.stringContaining(reason) });
  }
});
