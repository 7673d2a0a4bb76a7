import { expect, test } from "vitest";
import { address, answerOf, button, PHONE, stopTime, tab, textOf, useBrowser } from "../support/browser.js";

const site = useBrowser();
const open = (params, options) => site.open(address("/yut/", params), options);
const wordsOf = (page) => textOf(page.locator("gaji-yut .frame"));

test("with reduced motion a piece is only ever on a cell", async () => {
  const page = await open({ input: "5 5", pieces: "1" });
  await answerOf(page).toBe("Answer 40");
  await stopTime(page);
  await button(page, "Play").click();
  const places = new Set();
  while (await button(page, "Pause").count()) {
    places.add(await page.locator("circle.token").evaluate(({ cx, cy }) => `${cx.baseVal.value} ${cy.baseVal.value}`));
    await page.clock.fastForward(200);
  }
  expect(places.size).toBeGreaterThan(1);
  expect(places.size).toBeLessThanOrEqual(3);
});

test("a game by hand survives a reload and a visit to another place, with its undo", async () => {
  const page = await open({ input: "5 5 1" });
  await button(page, "Try it").click();
  await button(page, "Piece 1 → outer 10").click();
  await button(page, "Piece 1 → centre 30").click();
  await wordsOf(page).toContain("Total 40. The roll is 1");
  await page.reload();
  await wordsOf(page).toContain("Total 40. The roll is 1");
  await tab(page, "Problem").click();
  await tab(page, "Solve").click();
  await button(page, "Undo").click();
  await wordsOf(page).toContain("Total 10. The roll is 5");
  await button(page, "Sample 1").click();
  await wordsOf(page).toContain("Total 0. The roll is 1");
});

test("100 rolls stay within a phone's width", async () => {
  const page = await open({ input: "1 2 1 1 3 ".repeat(20) }, PHONE);
  await answerOf(page).toMatch(/^Answer \d{4}$/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
