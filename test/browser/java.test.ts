// Java on Submit, in the real worker. test/judge/java/ tests the compiler itself.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, textOf, useBrowser } from "../support/browser.js";
import { lineWith, programText } from "../support/judge.js";
import { openLesson } from "../support/lesson-page.js";
import { editor, judgedInPage, openWith, runOn, verdictOf } from "../support/submit.js";

const site = useBrowser();

test("a Java program is judged, run on an input, and declined with its line and the way on", async () => {
  const { page } = await openWith(site, "yut");
  expect(await judgedInPage(page, programText("yut.java"))).toMatchObject({ verdict: "accepted", language: "java" });
  expect(await runOn(page, "1 2 3 4 1 2 3 4 1 2")).toContain("190");

  const threaded = programText("yut.java", ["System.out.println(", "Thread.yield();\nSystem.out.println("]);
  const error = expect.stringContaining(`Line ${lineWith(threaded, "Thread")} uses java.lang.Thread`);
  expect(await judgedInPage(page, threaded)).toEqual({ verdict: null, error });
  await button(page, "Judge it on your own machine").click();
  await expect.poll(() => page.locator(".steps pre").first().innerText()).toContain("java Judge.java");
});

test("a lesson's Java program opens in Submit, which alone loads the compiler, and is accepted", async () => {
  const page = await openLesson(site, "/yut/learn/?code=java");
  await button(page, "Show every answer").click();
  const program = page.locator("gaji-program").last();
  await program.scrollIntoViewIfNeeded();
  await program.getByText("The whole program").click();
  await button(program, "Open it in Submit").click();
  await textOf(editor(page)).toContain("class Main");
  expect(page.requests.filter((url) => url.includes("/runtimes/"))).toEqual([]);
  await button(page, "Submit").click();
  await verdictOf(page).toBe("Accepted");
});

test("Java's download is under 500 KB", () => {
  const { scriptBytes, files } = JSON.parse(readFileSync("dist/site/runtimes.json", "utf8")).java;
  const parts = Object.values(files).flat();
  expect(parts.length).toBe(2);
  expect(parts.reduce((sum, { bytes }) => sum + bytes, scriptBytes)).toBeLessThan(500_000);
});
