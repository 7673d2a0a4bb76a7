import { expect, test } from "vitest";
import { address, answerOf, button, inputOf, PHONE, tapSlot, textOf, unfold, useBrowser } from "../support/browser.js";
import { FULL_LADDER } from "../support/inputs.js";

const site = useBrowser();
const open = (params, options) => site.open(address("/ladder/", params), options);
const wordsOf = (page) => textOf(page.locator("gaji-ladder .frame"));

test("-1 says why", async () => {
  const page = await open({ input: "10 4 30\n1 1\n1 3\n1 5\n1 7" });
  await answerOf(page).toBe("Answer -1");
  await wordsOf(page).toContain("This needs 4, and here they are");
  expect(await page.locator(".board .added").count()).toBe(4);
  await button(page, "Sample 6").click();
  await wordsOf(page).toContain("No rungs can do it");
});

test("a stopped search gives bounds, not an answer", async () => {
  await answerOf(await open({ strategy: "naive", maxNodes: "3" })).toBe("Stopped early. The optimum is ≥ 3.");
});

test("the keyboard alone can edit, and each slot is announced", async () => {
  const page = await open({ input: "3 0 3" });
  await answerOf(page).toBe("Answer 0");
  await button(page, "Why?").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await inputOf(page).toBe("3 1 3\n2 2");
  await textOf(page.locator("gaji-ladder .unseen")).toBe("Row 2, between lines 2 and 3: a rung");
});

test("a try by hand is judged under the cap", async () => {
  const page = await open({ input: "8 4 3\n1 1\n1 3\n1 5\n1 7" });
  await wordsOf(page).toContain("This needs 4");
  await button(page, "Try it").click();
  await button(page, "It can't be done").click();
  await textOf(page.locator("gaji-ladder p.notice")).toBe("Right. The cap of 3 is not enough.");
  for (const column of [1, 3, 5, 7]) await tapSlot(page, 2, column);
  await textOf(page.locator("gaji-ladder p.notice")).toBe("That takes 4, over the cap. That is the optimum!");
  await unfold(page);
  await page.getByLabel("Add at most").selectOption("any");
  await wordsOf(page).toContain("Solved with 4 rungs. That is the optimum!");
});

test("the last row of a 20 × 150 board can be reached on a phone, without widening the page", async () => {
  const page = await site.open(`/ladder/#${new URLSearchParams({ input: FULL_LADDER })}`, PHONE);
  await answerOf(page).toBe("Answer 0");
  await tapSlot(page, 150, 1, true);
  await answerOf(page).toBe("Answer 1");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
