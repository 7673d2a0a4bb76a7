// Submit as a place to work: one screen, the samples, and a history that loses nothing.
import { describe, expect, test } from "vitest";
import { button, PHONE, textOf, useBrowser } from "../support/browser.js";
import { programText } from "../support/judge.js";
import { editor, openTab, paste, submit, verdictOf } from "../support/submit.js";

const site = useBrowser();

const DRAFT = "gajichigi:draft:1:yut";
const entries = (page) => page.locator("gaji-history-panel summary");

async function openEntry(page, index) {
  await openTab(page, "History");
  await entries(page).nth(index).click();
  return textOf(page.locator("gaji-history-panel pre"));
}

test("from the starter file, each sample is ticked beside the code, and an own input gets its answer", async () => {
  const page = await site.open("/yut/submit/");
  await textOf(page.locator("article:visible")).toContain("Four pieces wait");
  await button(page, "JavaScript").click();
  await textOf(editor(page)).toContain("function solve()");
  await button(page, "Run samples").click();
  await textOf(page.locator(".tally.failed")).toBe("0 of 4 passed");

  await paste(page, programText("yut.js", ["31, 20, 32]", "31, 33, 32, 32]"], ["35, 0]", "35, 0, 40]"]));
  await button(page, "Add an input").click();
  await page.keyboard.type("1 1 1 1 1 1 1 1 1 1");
  await page.keyboard.press("Control+'");
  await textOf(page.locator(".tally")).toBe("4 of 5 passed");
  await textOf(page.locator(".ran")).toMatch(/^Output 218 Answer 214 Wrong answer/);
  for (const part of ["gaji-code-editor", ".ran", ".actions"]) {
    const { y, height } = await page.locator(part).boundingBox();
    expect([part, y > 0, y + height <= page.viewportSize().height]).toEqual([part, true, true]);
  }

  await page.reload();
  await openTab(page, "Tests");
  await button(page, /^Mine 1/).click();
  await textOf(page.locator(".ran")).toContain("Answer 133");
  await page.locator("gaji-tests-panel textarea").fill("1 2");
  await textOf(page.locator("gaji-tests-panel .notice")).toContain("So its output is not judged");
});

test("on a phone the editor is a tab, and a reload keeps the verdict", async () => {
  const page = await site.open("/yut/submit/", PHONE);
  await submit(page, "let a;\nlet b = ;\nconsole.log(a);");
  await verdictOf(page).toBe("Compile error");
  expect(await editor(page).isVisible()).toBe(false);
  await page.reload();
  await openTab(page, "Result");
  await verdictOf(page).toBe("Compile error");
  await button(page, "Line 2").click();
  await page.locator(".cm-line.marked").waitFor();
});

describe("nothing typed is lost", () => {
  test("code that files and pastes replace can be compared, reopened and cleared", async () => {
    const page = await site.open("/yut/submit/");
    await paste(page, "mine = 1\nprint(mine)");
    for (const text of ["print('first')", "mine = 2\nprint(mine)"]) {
      const file = { name: "a.py", mimeType: "text/plain", buffer: Buffer.from(text) };
      await page.locator("input[multiple]").setInputFiles(file);
      await textOf(editor(page)).toBe(text.replace("\n", " "));
    }
    await page.reload();
    await (await openEntry(page, 1)).toBe("mine = 1 print(mine)");
    await button(page, "Compare with the present code").click();
    await textOf(page.locator(".removed, .added")).toBe("− mine = 1 + mine = 2");
    await button(page, "Open in the editor").click();
    await textOf(editor(page)).toBe("mine = 1 print(mine)");
    await paste(page, "console.log('something else')");
    await expect.poll(() => entries(page).count()).toBe(3);

    await button(page, "Clear the history").click();
    await button(page, "Yes, delete").click();
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([DRAFT]);
  });

  test("a paste over all the code keeps it, however little differs, and it goes along to the other puzzle", async () => {
    const [before, after] = ["best = 0", "best = 1"].map((line) => `${line}\n${programText("yut.py")}`);
    const page = await site.open("/ladder/submit/");
    await paste(page, before);
    await paste(page, after);
    await (await openEntry(page, 0)).toMatch(/^best = 0/);
    await button(page, "Take it there").click();
    await page.waitForURL(/yut\/submit/);
    await textOf(editor(page)).toMatch(/^best = 1/);
  });

  test("a key in an older tab puts the newer tab's code in the history", async () => {
    const older = await site.open("/yut/submit/");
    await paste(older, "print('old')");
    const newer = await older.context().newPage();
    await newer.goto(older.url());
    await editor(newer).press("End");
    await newer.keyboard.type(" # hours of work");
    await newer.close();
    await editor(older).press("x");
    await (await openEntry(older, 0)).toBe("print('old') # hours of work");
  });

  test("the earlier code that a version 1 draft holds goes into the history, and a damaged entry keeps its code", async () => {
    const page = await site.open("/robots.txt");
    await page.evaluate((items) => Object.assign(localStorage, items) && null, {
      [DRAFT]: JSON.stringify({ source: "print(2)", replaced: "print(1)" }),
      "gajichigi:history:1:yut:a": JSON.stringify({ source: "print(0)", at: 1, outcome: { result: 7 } }),
      "gajichigi:history:1:yut:b": "{",
    });
    await page.goto(`${site.url}/yut/submit/`);
    await textOf(editor(page)).toBe("print(2)");
    await (await openEntry(page, 0)).toBe("print(1)");
    await (await openEntry(page, 1)).toBe("print(0)");
  });

  test("full storage is told, and deleting from the history saves what was waiting", async () => {
    const page = await site.open("/robots.txt");
    await page.evaluate(() => {
      localStorage.setItem("gajichigi:history:1:yut:a", JSON.stringify({ source: "#".repeat(999), at: 1 }));
      for (let [size, index] = [2 ** 22, 0]; size >= 1; ) {
        try {
          localStorage.setItem(`${index++}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await page.goto(`${site.url}/yut/submit/`);
    await paste(page, "print(1)");
    await textOf(page.getByRole("alert")).toContain("storage is full");
    await openEntry(page, 0);
    await button(page, "Delete").click();
    await button(page, "Yes, delete").click();
    await textOf(page.getByRole("alert")).toBe("");
    expect(await page.evaluate((key) => localStorage.getItem(key), DRAFT)).toContain("print(1)");
  });

  test("with no storage, that is told, and the history lasts as long as the tab", async () => {
    const refuse = () => Object.defineProperty(window, "localStorage", { get: () => [].reduce(Math.max) });
    const page = await site.open("/yut/submit/", { prepare: (page) => page.addInitScript(refuse) });
    await paste(page, "print('first')");
    await paste(page, "console.log(2);");
    await textOf(page.getByRole("alert")).toContain("will not keep your code");
    await (await openEntry(page, 0)).toBe("print('first')");
  });
});
