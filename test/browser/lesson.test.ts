import { describe, expect, test } from "vitest";
import {
  button,
  clipboardOf,
  expectNoViolations,
  PHONE,
  queryOf,
  tab,
  textOf,
  useBrowser,
} from "../support/browser.js";
import { LESSONS, sourceFor } from "../support/lessons.js";

const site = useBrowser();
const section = (page, id) => page.locator(`article:visible [data-section="${id}"]`);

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

async function opened(path, options) {
  const page = await site.open(path, options);
  await page.locator("gaji-lesson:defined").waitFor();
  return page;
}

describe.each([
  ["a projector, in English", { viewport: { width: 1280, height: 720 }, locale: "en-US" }],
  ["a dark phone, in Korean", { ...PHONE, colorScheme: "dark", locale: "ko-KR" }],
])("on %s", (_name, options) => {
  test.each(["ladder", "yut"])(
    "the %s lesson can be followed by keyboard, and passes axe",
    { timeout: 400_000 },
    async (puzzle) => {
      const page = await opened(`/${puzzle}/learn/`, options);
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

test("nothing is asked of the functions for a figure that is still hidden", async () => {
  const page = await opened("/ladder/learn/?section=start-row");
  await page.waitForLoadState("networkidle");
  expect(page.requests.filter((url) => /count|trace|programs/.test(url))).toEqual([]);
  expect((await section(page, "start-row").boundingBox()).y).toBeLessThan(100);
});

test("one choice of language holds for every listing and tree, and the whole program can be handed in", async () => {
  const page = await opened("/ladder/learn/");
  await button(page, "Show every answer").click();
  await page.getByRole("link", { name: "Do not call just to return" }).click();
  const program = section(page, "no-call-past-cap").locator("gaji-program").first();
  await button(program, "C++").click();
  await textOf(program.locator("ins")).toMatch(/^\/\/ .* if \(added == CAP\) return;$/);
  await textOf(program.locator("del")).toBe("if (added > CAP) return;");
  expect(queryOf(page)).toMatchObject({ code: "cpp", section: "no-call-past-cap" });
  const tree = section(page, "no-call-past-cap").locator("gaji-ladder-tree");
  await tree.scrollIntoViewIfNeeded();
  await textOf(tree.locator(".here")).toContain("int row");

  await program.getByText("The whole program").click();
  await button(program, /^Copy/).click();
  await clipboardOf(page).toBe(sourceFor("ladder", "cpp", ["pruned", "no-call-past-cap"], "en"));
  await button(program, "Open it in Submit").click();
  await textOf(page.locator(".cm-content")).toContain("const int CAP = 3;");
  await page.goBack();
  await program.getByText("The whole program").waitFor();
});

test("the estimate follows its slider, and the naive search really runs out of time", async () => {
  const page = await opened("/ladder/learn/?section=estimate");
  await button(section(page, "estimate"), "4 billion").click();
  await section(page, "estimate").getByRole("slider").press("End");
  await textOf(section(page, "estimate").locator(".count")).toContain("4,436,752,023");
  await button(page, "Run it for 2 seconds").click();
  await textOf(page.locator("article:visible gaji-run").getByRole("status")).toMatch(
    /^Time is up after [\d,]+ of 4,436,752,023 calls/,
  );
});

test("a cell shows all of its copies, and an alias is not restored", async () => {
  const page = await opened("/yut/learn/");
  await button(page, "Show every answer").click();
  const routes = page.locator("article:visible gaji-yut-routes");
  await routes.locator(".points", { hasText: "40" }).click();
  await textOf(routes.locator(".same")).toBe("40 40 40 40");
  await routes.getByRole("radio", { name: "In at 10: left 13" }).focus();
  await page.keyboard.press("ArrowRight");
  await textOf(routes.getByRole("status")).toBe(
    "The cell left 16 is in 1 of the arrays. Another cell, outer 16, has the same number.",
  );

  const alias = page.locator("article:visible gaji-yut-alias");
  await alias.getByRole("slider").press("End");
  await textOf(alias.locator(".array")).toBe("position → saved → 6 0 0 0");
  await button(alias, "Save a copy").click();
  await textOf(alias.locator(".array")).toBe("position → 0 0 0 0 saved → 0 0 0 0");
});

test("Share offers the figure in view, and otherwise the section", async () => {
  const page = await opened("/yut/learn/?section=symmetry");
  const shared = async (name) => {
    await button(page, "Share").click();
    const text = await page.getByRole("textbox", { name, exact: true }).inputValue();
    await page.keyboard.press("Escape");
    return text;
  };
  await page.getByRole("link", { name: "Move, search, undo" }).click();
  expect(await shared("Link")).toMatch(/\/yut\/learn\/\?.*section=undo/);
  await section(page, "symmetry").locator("summary").click();
  const tree = section(page, "symmetry").locator("gaji-yut-tree");
  await tree.scrollIntoViewIfNeeded();
  await button(tree, "Next solution").click();
  expect(await shared("Script")).toMatch(/<gaji-yut-tree input="1 2 1 3" strategy="symmetry" node="4"/);
});

test("the lesson comes and goes with its place, its view and its puzzle", async () => {
  const page = await site.open("/ladder/learn/?view=compare");
  await page.locator("label.rule").first().waitFor();
  expect(await page.locator("gaji-lesson").count()).toBe(0);
  await button(page, /^Lesson/).click();
  await section(page, "naive").waitFor();
  await page.getByRole("link", { name: "Dice yut" }).click();
  await section(page, "graph").waitFor();
  await button(page, "한국어").click();
  await textOf(section(page, "graph").locator("h2")).toContain("그래프");
  await tab(page, "문제").click();
  await page.locator(".problem").waitFor();
  expect(await page.locator("gaji-lesson").count()).toBe(0);
});
