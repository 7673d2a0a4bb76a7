import { expect, test } from "vitest";
import { button, clipboardOf, expectNoViolations, queryOf, tab, textOf, useBrowser } from "../support/browser.js";
import { openLesson, section } from "../support/lesson-page.js";
import { sourceFor } from "../support/lessons.js";
import { snippet } from "../support/showing.js";

const site = useBrowser();
test("nothing is asked of the functions for a figure that is still hidden", async () => {
  const page = await openLesson(site, "/ladder/learn/?section=start-row");
  await page.waitForLoadState("networkidle");
  expect(page.requests.filter((url) => /count|trace|programs/.test(url))).toEqual([]);
  expect((await section(page, "start-row").boundingBox()).y).toBeLessThan(100);
});

test("one choice of language holds for every listing and tree, and the whole program can be handed in", async () => {
  const page = await openLesson(site, "/ladder/learn/");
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

test("a cell shows all of its copies, and an alias is not restored", async () => {
  const page = await openLesson(site, "/yut/learn/");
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
  const page = await openLesson(site, "/yut/learn/?section=symmetry");
  const shared = async (name) => {
    await button(page, "Share").click();
    const text = await snippet(page, name);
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
  await expect.poll(() => shared("Link")).toMatch(/\/yut\/learn\/\?.*section=symmetry/);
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

test("the reader's place, guess and answers survive a reload, a change of language and Back", async () => {
  const page = await openLesson(site, "/ladder/learn/");
  await button(section(page, "estimate"), "40 million").click();
  await section(page, "start-row").locator("summary").click();
  const figure = section(page, "start-row").locator("figure.counts");
  await section(page, "start-row").locator("figure.tree .board").first().waitFor();
  await section(page, "start-row").locator("gaji-program .source").first().waitFor();
  const top = () => figure.evaluate((element) => element.getBoundingClientRect().top);
  await figure.evaluate((element) => scrollBy({ top: element.getBoundingClientRect().top - 150, behavior: "instant" }));
  await expect.poll(() => page.evaluate(() => history.state?.lessonPosition?.top)).toBeCloseTo(150, -1);
  expect(queryOf(page).section).toBe("start-row");

  async function expectAsLeft(guess) {
    await figure.locator('.bars[aria-busy="false"]').waitFor();
    await expect.poll(top).toBeCloseTo(150, -1);
    expect(await page.locator("article:visible .reveal[open]").count()).toBe(2);
    await textOf(section(page, "estimate").locator('.guessed [aria-pressed="true"]')).toBe(guess);
    expect(queryOf(page).section).toBe("start-row");
  }
  await page.reload();
  await expectAsLeft("40 million");
  await button(page, "한국어").click();
  await expectAsLeft("4천만 번");
  await tab(page, "문제").click();
  await page.locator(".problem").waitFor();
  await page.goBack();
  await expectAsLeft("4천만 번");
  await page.goBack();
  await expectAsLeft("40 million");
  await expectNoViolations(page, "lesson");
});

test("Back from a step in the list of contents returns to the list", async () => {
  const page = await openLesson(site, "/yut/learn/");
  await page.getByRole("link", { name: "Who may be chosen" }).click();
  await expect.poll(async () => (await section(page, "choice").boundingBox()).y).toBeLessThan(100);
  await page.goBack();
  await expect.poll(async () => (await page.locator("article:visible nav").boundingBox()).y).toBeGreaterThan(0);
  expect(queryOf(page).section).toBeUndefined();
});
