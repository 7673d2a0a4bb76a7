import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";
import { lineWith, programText } from "../support/judge.js";
import { judgedInPage, openWith, paste, runOn } from "../support/submit.js";

const site = useBrowser();

test("a wrong program has its line found by a search of edits", async () => {
  const { page } = await openWith(site, "yut");
  const source = programText("yut.java", ["toGo(a) <= 4", "toGo(a) < 4"]);
  const { verdict, locations } = await judgedInPage(page, source);
  expect(verdict).toBe("wrong-answer");
  expect(locations.map(({ line }) => line)).toContain(lineWith(source, "toGo(a) < 4"));
});

test("recursion goes as deep as on the JDK, although a worker's stack is shorter", async () => {
  const { page } = await openWith(site, "yut");
  const descending = (calls: number) =>
    programText(
      "yut.java",
      ["static int best;", "static int best;\nstatic int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }"],
      ["play(0, 0);", `best = depth(${calls});`],
    );
  expect(await judgedInPage(page, descending(-1))).toMatchObject({
    verdict: "runtime-error",
    failure: { error: expect.stringContaining("StackOverflowError") },
  });
  await paste(page, descending(4900));
  expect(await runOn(page, "1 2 3 4 1 2 3 4 1 2")).toContain("4900");
});
