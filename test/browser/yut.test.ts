import { expect, test } from "vitest";
import { address, answerOf, button, inputOf, PHONE, textOf, unfold, useBrowser } from "../support/browser.js";

const site = useBrowser();
const open = (params, options) => site.open(address("/yut/", params), options);
const wordsOf = (page) => textOf(page.locator("gaji-yut .frame"));

test("the game replays roll by roll, with a running total and a table of moves", async () => {
  const page = await open({ input: "5 1 2", pieces: "1" }, { reducedMotion: "no-preference" });
  await textOf(page.locator(".moves")).toBe("Roll 5 1 2 Piece 1 1 1 Points 10 13 19 Total 10 23 42");
  await page.getByLabel("Step", { exact: true }).fill("0");
  await wordsOf(page).toContain("Every piece is at the start");
  await button(page, "Step forward").click();
  await wordsOf(page).toContain("Turn 1, roll 5: piece 1, start → outer 10 (+10). Total 10.");
  await button(page, "Play").click();
  await wordsOf(page).toContain("Total 42.");
  await button(page, "Play").waitFor();
  await button(page, "Step back").click();
  expect(await page.locator(".board svg").getAttribute("aria-label")).toContain("piece 1 on left 13. Total 23");
});

test("editing the rolls and the pieces changes the text and the answer", async () => {
  const page = await open({ input: "5 5" });
  await unfold(page);
  await page.getByLabel("Roll 2", { exact: true }).selectOption("1");
  await inputOf(page).toBe("5 1");
  await answerOf(page).toBe("Answer 23");
  await page.getByLabel("How many rolls").fill("100");
  await page.keyboard.press("Enter");
  await inputOf(page).toBe("5 1 ".repeat(50).trim());
  await page.getByLabel("Pieces").selectOption("1");
  await wordsOf(page).toContain("the other rolls go unused");
});

test("trying it by touch refuses a blocked move, undoes, and ends beside the optimum", async () => {
  const page = await open({ input: "5 5 1" }, PHONE);
  await button(page, "Try it").tap();
  await button(page, "Piece 1 → outer 10").tap();
  await button(page, "Piece 2 → outer 10").tap();
  await wordsOf(page).toContain("Piece 2 would end on outer 10, where piece 1 stands.");
  await page.locator(".board circle.token").first().tap({ force: true });
  await button(page, "Piece 2 → outer 2").tap();
  await wordsOf(page).toContain("You scored 42. The best is 75: 33 more.");
  await button(page, "Undo").tap();
  await button(page, "Piece 1 → centre 35").tap();
  await wordsOf(page).toContain("You scored 75. That is the optimum!");
});
