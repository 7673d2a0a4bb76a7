import { describe, expect, test } from "vitest";
import { button, expectNoViolations, PHONE, textOf, useBrowser } from "../support/browser.js";
import { openLesson, section } from "../support/lesson-page.js";
import { LESSONS } from "../support/lessons.js";

const site = useBrowser();

/** What is in a figure once it has all that it asked for. */
const LOADED = {
  tree: ".story",
  compare: ".rule:last-of-type .good b",
  counts: '.bars[aria-busy="false"]',
  program: ".source",
  run: "progress",
  routes: ".same",
  alias: ".array",
  ladder: ".board",
  yut: ".board",
};

describe.each([
  ["a projector, in English", { viewport: { width: 1280, height: 720 }, locale: "en-US" }],
  ["a dark phone, in Korean", { ...PHONE, colorScheme: "dark", locale: "ko-KR" }],
])("on %s", (_name, options) => {
  test.each(["ladder", "yut"])(
    "the %s lesson can be followed by keyboard, and passes axe",
    { timeout: 400_000 },
    async (puzzle) => {
      const page = await openLesson(site, `/${puzzle}/learn/`, options);
      const article = page.locator("article:visible");
      expect(await article.locator("gaji-program:visible, .reveal p:visible").count()).toBe(0);
      for (const { id, guess } of LESSONS[puzzle].sections) {
        await section(page, id).locator("h2").focus();
        for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
        expect(await section(page, id).locator(".reveal[open]").count(), id).toBe(1);
        if (guess)
          await textOf(section(page, id).locator(".guess [role=status]")).toMatch(
            guess.right ? /ticked|정답/ : /Right|맞았/,
          );
        for (const figure of await section(page, id).locator("figure").all()) {
          await figure.scrollIntoViewIfNeeded();
          await figure
            .locator(LOADED[await figure.getAttribute("class")])
            .first()
            .waitFor();
        }
      }
      for (const answer of await section(page, "exercises").locator("summary").all()) await answer.press("Enter");
      expect(await page.getByRole("alert").count()).toBe(0);
      await expectNoViolations(page, puzzle);
      await section(page, "submit").locator("a").first().press("Enter");
      await page.locator("gaji-submit-panel").waitFor();
      expect(await page.locator("gaji-lesson").count()).toBe(0);
    },
  );
});

test("with no script the text reads, and its answers open", async () => {
  const page = await site.open("/ladder/learn/", { javaScriptEnabled: false });
  await section(page, "estimate").locator("summary").click();
  await textOf(section(page, "estimate")).toContain("4,436,752,023번");
});

test("the estimate follows its slider, and the naive search really runs out of time", async () => {
  const page = await openLesson(site, "/ladder/learn/?section=estimate");
  await button(section(page, "estimate"), "4 billion").click();
  await section(page, "estimate").getByRole("slider").press("End");
  await textOf(section(page, "estimate").locator(".count")).toContain("4,436,752,023");
  await button(page, "Run it for 2 seconds").click();
  await textOf(page.locator("article:visible gaji-run").getByRole("status")).toMatch(
    /^Time is up after [\d,]+ of 4,436,752,023 calls/,
  );
});

test.each([
  ["ladder", { viewport: { width: 1280, height: 720 } }],
  ["yut", { viewport: { width: 1280, height: 720 } }],
  ["ladder", { ...PHONE, locale: "ko-KR" }],
  ["yut", { ...PHONE, locale: "ko-KR" }],
])("the %s lesson has a figure on its first screen, with %j", async (puzzle, options) => {
  const page = await openLesson(site, `/${puzzle}/learn/`, options);
  const board = page.locator("article:visible figure .board").first();
  await board.waitFor();
  expect((await board.boundingBox()).y).toBeLessThan(options.viewport.height - 200);
});

test("a lesson works where storage is blocked", async () => {
  const block = () =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new Error("Blocked");
      },
    });
  const page = await openLesson(site, "/yut/learn/", { prepare: (blank) => blank.addInitScript(block) });
  await button(section(page, "forty"), "More").click();
  await button(page, "한국어").click();
  await textOf(section(page, "forty")).toMatch(/맞았습니다.*218/);
});
