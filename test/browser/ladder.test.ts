import { expect, test } from "vitest";
import {
  address,
  answerOf,
  button,
  inputOf,
  PHONE,
  queryOf,
  stopTime,
  tapSlot,
  textOf,
  unfold,
  useBrowser,
} from "../support/browser.js";

const site = useBrowser();
const open = (params, options) => site.open(address("/ladder/", params), options);
const wordsOf = (page) => textOf(page.locator("gaji-ladder .frame"));

test("the board shows before and after, and the tokens run down", async () => {
  const page = await open({});
  await wordsOf(page).toContain("Every token ends where it should");
  await button(page, "Before").click();
  await wordsOf(page).toContain("Tokens 1, 3, 4, 5 end on the wrong line");
  expect(await page.locator(".board .added").count()).toBe(0);
  expect(await page.locator(".board svg").getAttribute("aria-label")).toContain("end on lines 3, 2, 5, 1, 4");
  await stopTime(page);
  await button(page, "Play").click();
  await page.clock.fastForward(1000);
  await wordsOf(page).toMatch(/Row \d of 6/);
  await page.clock.fastForward(5000);
  await wordsOf(page).toContain("wrong line");
});

test("by touch at 360 px, taps change the text, and the answer follows", async () => {
  const page = await open({ input: "3 0 3" }, PHONE);
  await answerOf(page).toBe("Answer 0");
  await tapSlot(page, 2, 1, true);
  await inputOf(page).toBe("3 1 3\n2 1");
  await answerOf(page).toBe("Answer 1");
  await tapSlot(page, 2, 2, true);
  await wordsOf(page).toContain("would touch on vertical line 2");
  await tapSlot(page, 2, 1, true);
  await inputOf(page).toBe("3 0 3");
});

test("the board can be resized, and given a target and a cap", async () => {
  const page = await open({ input: "4 2 3\n1 3\n3 1" });
  await unfold(page);
  const enter = async (label, value) => {
    await page.getByLabel(label).fill(value);
    await page.keyboard.press("Enter");
  };
  await enter("Rows (H)", "2");
  await enter("Lines (N)", "3");
  await inputOf(page).toBe("3 0 2");
  await button(page, "Undo the resize").click();
  await inputOf(page).toBe("4 2 3\n1 3\n3 1");
  await enter("Rows (H)", "2");
  await enter("Lines (N)", "3");
  await enter("Target", "1 1 2");
  await textOf(page.getByRole("alert")).toContain("“1 1 2” was not taken");
  expect(await page.getByLabel("Target").inputValue()).toBe("1 2 3");
  await enter("Rows (H)", "151");
  await textOf(page.getByRole("alert")).toContain("“151” is not a whole number from 1 to 150");
  expect(await page.getByLabel("Rows (H)").inputValue()).toBe("2");
  await inputOf(page).toBe("3 0 2");
  await enter("Rows (H)", "4");
  await button(page, "Reverse").click();
  await answerOf(page).toBe("Answer 3");
  await page.getByLabel("Add at most").selectOption("2");
  await answerOf(page).toBe("Answer -1");
  await enter("Target", "2 1 3");
  await answerOf(page).toBe("Answer 1");
  await enter("Lines (N)", "4");
  await answerOf(page).toBe("Answer 0");
  expect(queryOf(page)).toEqual({ input: "4 0 4", maxAdded: "2" });
  await button(page, "Random input").click();
  await inputOf(page).toMatch(/^4 [1-9] 4\n/);
});

test("trying it by hand refuses illegal rungs, undoes, and ends beside the optimum", async () => {
  const page = await open({ input: "3 1 4\n1 1", hideAnswer: "true" });
  await wordsOf(page).toContain("Tap to add rungs");
  await tapSlot(page, 1, 1);
  await wordsOf(page).toContain("part of the puzzle");
  await tapSlot(page, 1, 2);
  await wordsOf(page).toContain("would touch");
  await tapSlot(page, 2, 2);
  await tapSlot(page, 3, 2);
  await tapSlot(page, 4, 1);
  await wordsOf(page).toContain("Solved with 3 rungs. It can be done with 1.");
  await button(page, "Undo").click();
  await wordsOf(page).toContain("wrong line");
  await button(page, "It can't be done").click();
  await wordsOf(page).toContain("It can be done with 1.");
  await button(page, "Start over").click();
  await tapSlot(page, 2, 1);
  await wordsOf(page).toContain("That is the optimum");
  await inputOf(page).toBe("3 1 4\n1 1");
});
