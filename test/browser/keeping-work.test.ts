import { expect, test } from "vitest";
import { SAMPLES } from "../../lib/ladder/index.js";
import {
  address,
  answerOf,
  button,
  inputOf,
  pasteBox,
  queryOf,
  tapSlot,
  textOf,
  unfold,
  useBrowser,
} from "../support/browser.js";

const site = useBrowser();
const tryOf = (page) => expect.poll(() => page.locator("gaji-ladder").evaluate((board) => board.shownParams.moves));
const puzzle = (page, name) => page.locator("nav.puzzles").getByRole("link", { name });

async function enter(page, label, value) {
  await page.getByLabel(label).fill(value);
  await page.getByLabel(label).press("Enter");
}

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await pasteBox(page).press("ControlOrMeta+End");
  await pasteBox(page).press("ControlOrMeta+v");
}

test("a try by hand outlives another cap, a tap in Before, another input and the other puzzle", async () => {
  const page = await site.open("/ladder/");
  await button(page, "Try it").click();
  await tapSlot(page, 1, 3);
  await tapSlot(page, 4, 2);
  await unfold(page);
  await page.getByLabel("Add at most").selectOption("5");
  await textOf(page.locator('[part="rules"]')).toBe("Add at most 5 rungs");
  await tryOf(page).toBe("1 3, 4 2");

  await button(page, "Before").click();
  await tapSlot(page, 6, 2);
  await tapSlot(page, 1, 4);
  await textOf(page.locator(".message")).toContain("no longer fit were taken back");
  await button(page, "Try it").click();
  await tryOf(page).toBe("4 2");

  await button(page, "Sample 2").click();
  await answerOf(page).toBe("Answer 1");
  await puzzle(page, "Dice yut").click();
  await answerOf(page).toBe("Answer 214");
  await page.reload();
  await puzzle(page, "Ladder").click();
  await inputOf(page).toBe(SAMPLES[1]);
  await button(page, "Back to your try by hand").click();
  await tryOf(page).toBe("4 2");
  expect(queryOf(page)).toMatchObject({ input: `${SAMPLES[2].replace("5 5", "5 7")}\n6 2\n1 4`, maxAdded: "5" });
});

test("a target that no longer fits is set aside in sight, and comes back with its N", async () => {
  const page = await site.open(address("/ladder/", { input: "3 0 3", target: "3,2,1" }));
  const notice = page.locator("gaji-input-panel .set-aside");
  await unfold(page);
  await enter(page, "Lines (N)", "4");
  await textOf(notice).toContain("The target 3 2 1 is for 3 lines.");
  await answerOf(page).toBe("Answer 0");
  await pasteBox(page).fill("3 0 4");
  await answerOf(page).toBe("Answer 3");
  expect(await notice.count()).toBe(0);
  await pasteBox(page).fill("5 0 4");
  await button(notice, "Forget it").click();
  await pasteBox(page).fill("3 0 5");
  await expect.poll(() => queryOf(page)).toEqual({ input: "3 0 5" });
});

test("undoing a resize keeps the edits made since", async () => {
  const page = await site.open("/yut/");
  await unfold(page);
  await enter(page, "How many rolls", "4");
  await page.getByLabel("Roll 2", { exact: true }).selectOption("5");
  await page.getByLabel("Pieces").selectOption("2");
  await button(page, "Undo the resize").click();
  await expect.poll(() => queryOf(page)).toEqual({ input: "5 5 2 3 4 5 5 3 2 4", pieces: "2" });
});

test("a first paste replaces the sample, and a later one adds to the user's own text", async () => {
  const page = await site.open("/yut/");
  await paste(page, "1 1 1 1 1");
  await inputOf(page).toBe("1 1 1 1 1");
  await paste(page, " 2 2 2 2 2");
  await inputOf(page).toBe("1 1 1 1 1 2 2 2 2 2");
  // As a phone's keyboard pastes.
  await button(page, "Sample 1").click();
  await pasteBox(page).press("End");
  await page.keyboard.insertText("3 3 3 3");
  await inputOf(page).toBe("3 3 3 3");
});

test("a try over the cap is compared with the true minimum", async () => {
  const page = await site.open(address("/ladder/", { input: "2 1 6\n1 1", maxAdded: "0", moves: "2 1, 3 1, 4 1" }));
  const verdict = page.locator("gaji-ladder p.notice");
  await textOf(verdict).toBe("That takes 3, over the cap. It can be done with 1.");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await textOf(verdict).toBe("That takes 1, over the cap. That is the optimum!");
});
