// Submit from one submission to the next, and for a whole study group.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, expectNoViolations, PHONE, textOf, useBrowser } from "../support/browser.js";
import { newFolder, programText, saved } from "../support/judge.js";
import { idle, openTab, openWith, result, runOn, slowly, submit, verdictOf } from "../support/submit.js";

const site = useBrowser();

const RIGHT = programText("ladder.js");
const printing = (expression) => programText("ladder.js", ["console.log(", `console.log(${expression} `]);

test("an early verdict is withdrawn by a later case, which the next submission runs first", async () => {
  let [late, release] = [];
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const prepare = async (page) => {
    await page.addInitScript(
      'heard = []; addEventListener("gaji-judged", ({ detail }) => heard.push(detail.verdict));',
    );
    // The runs are made to look slow, so that the verdict comes early. The first case after it is made to fail.
    await page.route("**/judge?*", async (route) => {
      const body = route.request().postDataJSON();
      const fails = (run) => run.input === late && !body.retry.length;
      const runs = body.runs.map((run) => ({ ...run, ms: 900, ...(fails(run) && { output: "9" }) }));
      if (runs.some(fails)) await held;
      const response = await route.fetch({ postData: { ...body, runs, count: 1, limitMs: 60_000 } });
      const reply = await response.json();
      if (reply.early && reply.step === "check") late ??= reply.cases[0].input;
      await route.fulfill({ response });
    });
  };
  const page = await site.open("/ladder/submit/", { prepare });
  await submit(page, RIGHT);
  await slowly(page.locator(".verdict")).toMatch(/^Accepted so far.*rests on \d\d cases/s);
  await textOf(page.locator(".pending")).toContain("may still overturn it");
  await slowly(page.locator(".idea")).toContain("Open this step of the lesson");
  await expectNoViolations(page, "an early verdict");
  // A run of the same code takes its turn, and does not stop the judging.
  await button(page, "Run samples").click();
  await slowly(page.locator(".tally")).toBe("7 of 7 passed");
  await expectNoViolations(page, "the samples");
  await openTab(page, "Result");
  expect(await page.evaluate("heard")).toEqual([]);

  release();
  await verdictOf(page).toBe("Wrong answer");
  await textOf(page.locator(".withdrawn")).toContain("“Accepted so far” is withdrawn");
  await idle(page);
  expect(await page.evaluate("heard")).toEqual(["wrong-answer"]);
  expect((await result(page).locator("pre").allInnerTexts()).filter((text) => text === late)).toHaveLength(1);
  await expectNoViolations(page, "a withdrawn verdict");

  await submit(page, `${RIGHT}\n`);
  await slowly(page.locator(".retried")).toContain("Now passes");
  await verdictOf(page).toBe("Accepted");
  await textOf(result(page).locator(".calls").first()).toMatch(/Your program: [\d,]+ No pruning at all/);
  const lesson = await site.open(await page.locator(".idea a").getAttribute("href"));
  await lesson.locator("gaji-lesson[section=fast]").waitFor();
});

test("a runtime that the visitor agreed to starts before any run, and again after a reload", async () => {
  const page = await site.open("/ladder/submit/", PHONE);
  await button(page, "Python").click();
  await button(page, "Download now").click();
  await slowly(page.locator(".ready")).toBe("Python is ready");
  await page.reload();
  await page.locator(".cm-content").press("End");
  await slowly(page.locator(".ready")).toBe("Python is ready");
  const [worker] = page.workers();
  expect(await runOn(page, "2 0 1")).toMatch(/^Output /);
  expect(page.workers()).toEqual([worker]);
  await expectNoViolations(page, "a phone");
});

test("a folder gives one report, grouped by mistake, in which names and outputs stay text", async () => {
  const folder = newFolder();
  const allowsTwo = RIGHT.replace(/console\.log\((.*)\);/, "console.log(($1) === 3 ? -1 : ($1));");
  for (const name of ["kim/a.js", "lee/b.js"]) saved(name, allowsTwo, folder);
  saved("park/<img src=x>.js", printing('"<script>alert(1)</script>",'), folder);
  saved("choi/Main.kt", "fun main() {}", folder);
  saved("node_modules/a/index.js", "", folder);
  const { page } = await openWith(site, "ladder");
  await page.locator("input[webkitdirectory]").setInputFiles(folder);
  await slowly(page.locator(".members b")).toBe("Wrong answer Wrong answer Bad output");
  await textOf(page.locator("gaji-group-panel h2")).toBe("0 of 3 accepted, and 2 files passed over.");
  await textOf(page.locator(".others")).toMatch(/Main\.kt We do not build Kotlin.*node_modules It belongs to a tool/);
  await expectNoViolations(page, "a group");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "HTML").click()]);
  const report = await site.post(readFileSync(await download.path(), "utf8").replace(/<meta http-equiv.*/, ""));
  const [shared, noisy] = [0, 1].map((index) => report.locator("section").nth(index));
  await textOf(shared.locator("h3")).toMatch(/kim\/a\.js .*lee\/b\.js$/);
  await textOf(noisy).toMatch(/<img src=x>\.js.*<script>alert\(1\)<\/script>/);
  expect(await report.locator("img, script").count()).toBe(0);
  await verdictOf(await site.open(await shared.locator("a").first().getAttribute("href"))).toBe("Wrong answer");
});

test("a dropped folder is read to its depth, and what is no program is listed", async () => {
  const folder = newFolder();
  saved("week 1/broken.js", "console.log(", folder);
  saved("Main.kt", "fun main() {}", folder);
  const { page } = await openWith(site, "ladder");
  const { x, y } = await page.locator("gaji-code-editor").boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: x + 99, y: y + 20, data });
  }
  await slowly(page.locator("gaji-group-panel .frame")).toMatch(/broken\.js.*Compile error.*Main\.kt/s);
});
