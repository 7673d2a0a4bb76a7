import { expect, test } from "vitest";
import { yutMistakes } from "../../functions/yut/mistakes/index.js";
import { button, clipboardOf, PHONE, tab, textOf, useBrowser } from "../support/browser.js";
import { programWith } from "../support/diagnosis.js";
import { catalogueOf, converse, programWithTwoForties, rightProgram, summaryOf } from "../support/dialogue.js";
import { YUT } from "../support/inputs.js";
import { openElsewhere } from "../support/submit.js";

const site = useBrowser();

test("an output that no mistake explains still gets advice and the optimal solution", async () => {
  const page = await site.open("/yut/");
  await page.getByLabel("My program printed").fill("9999");
  await button(page, "Why?").click();
  await summaryOf(page).toContain("the cause is not known");
  await textOf(page.locator("gaji-play .notice")).toContain("The answer is 214");
});

test("a pasted error and a debug print are each told for what they are", async () => {
  const page = await site.open("/yut/?view=diagnose");
  await page.getByLabel("What did it print?").fill("Traceback (most recent call last):\nFileNotFoundError: input.txt");
  await page.keyboard.press("Enter");
  await textOf(page.locator(".advice")).toContain("standard input");
  await button(page, "Take back the last one").click();
  await summaryOf(page).toContain("no outputs");
  const answer = await rightProgram(site, "yut")(await page.locator(".question pre").innerText());
  await page.getByLabel("What did it print?").fill(`start 0\n${answer}`);
  await page.keyboard.press("Enter");
  await textOf(page.locator(".advice")).toContain("remove the other prints");
  expect(await page.locator("details.mistake").count()).toBe(0);
});

test("any output can be corrected, and the dialogue outlasts its buttons", async () => {
  const page = await site.open("/yut/");
  const rows = page.locator(".log tbody tr");
  await page.getByLabel("My program printed").fill("281");
  await page.keyboard.press("Enter");
  await page.getByLabel("What did it print?").fill("7");
  await page.keyboard.press("Enter");
  await expect.poll(() => rows.count()).toBe(2);
  await button(page, "Correct output 1").click();
  await textOf(page.locator(".question pre")).toBe(YUT);
  await page.keyboard.type("218\n");
  await textOf(rows.locator(".failed")).toBe("✗ 218 ✗ 7");
  await tab(page, "Solve").click();
  await button(page, "Have it judged").click();
  await openElsewhere(page);
  await button(page, /^Find my bug/).click();
  await textOf(rows.locator(".failed")).toBe("✗ 218 ✗ 7");
});

test("on a phone, the mistake that was tapped opens in view", async () => {
  const page = await site.open("/yut/learn/?view=mistakes", PHONE);
  for (const index of [0, 1, 2, 8]) {
    const summary = page.locator("details.mistake > summary").nth(index);
    await summary.evaluate((node) => node.scrollIntoView({ block: "center" }));
    await summary.tap();
    await page.locator("details.mistake[open] .board").waitFor();
    const { y } = await summary.boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y).toBeLessThan(PHONE.viewport.height / 2);
  }
});

test("two swapped numbers are named, and both cells are marked", async () => {
  const page = await site.open("/yut/?view=diagnose");
  await converse(page, programWith(yutMistakes, { points: { 25: 26, 27: 28 } }));
  await summaryOf(page).toContain("The points of right 28 and right 26 are swapped");
  expect(await page.locator("gaji-play .alarm").count()).toBe(2);
});

test.each(["ladder", "yut"])("every %s mistake opens from the catalogue, and has a link of its own", async (puzzle) => {
  const page = await site.open(`/${puzzle}/?view=mistakes`);
  const { mistakes } = catalogueOf(puzzle);
  const open = page.locator("details.mistake[open]");
  for (const { title, fix, witness } of mistakes) {
    await page.locator("details.mistake summary", { hasText: title.en }).first().click();
    await textOf(open).toContain(fix.en);
    await expect.poll(() => open.locator(".board").count()).toBe(witness ? 1 : 0);
  }
  await button(page, "Copy a link to this mistake").click();
  await clipboardOf(page).toContain(`mistake=${mistakes.at(-1).id}`);
  const linked = await site.open(await page.evaluate(() => navigator.clipboard.readText()));
  await textOf(linked.locator("details.mistake[open]")).toContain(mistakes.at(-1).fix.en);
});

test("from “218” to the marked move: two pieces on 40", async () => {
  const page = await site.open("/yut/");
  await page.getByLabel("My program printed").fill("218");
  await page.keyboard.press("Enter");
  await summaryOf(page).toMatch(/^Likely: 40 is stored as two cells/);
  await textOf(page.locator(".evidence")).toContain("explains 1 of 1 failure");
  await converse(page, programWithTwoForties);

  const { title } = catalogueOf("yut").mistakes.find(({ id }) => id === "forty-not-shared");
  await summaryOf(page).toBe(`Found it: ${title.en}`);
  const board = page.locator("gaji-play .board");
  expect((await board.locator("svg").getAttribute("aria-label")).match(/on 40/g)).toHaveLength(2);
  expect(await board.locator(".alarm").getAttribute("cy")).toBe(
    await board.locator(".points", { hasText: "40" }).getAttribute("y"),
  );

  await button(page, "I fixed it, test again").click();
  await textOf(page.locator(".question")).toContain(`It failed this one before. ${YUT}`);
  await converse(page, rightProgram(site, "yut"));
  await summaryOf(page).toMatch(/^No fault found in these \d+ inputs/);
});

test("the outputs for the whole pack get a verdict for each case, and the diagnosis", async () => {
  const page = await site.open("/yut/?view=pack");
  const { pack, mistakes } = catalogueOf("yut");
  const outputs = pack.map(({ input }) => programWithTwoForties(input));
  const right = pack.filter(({ answer }, index) => answer === outputs[index]).length;
  const box = page.getByLabel("Your program's outputs");
  await box.fill(`${outputs[0]}\nundefined`);
  await textOf(page.getByRole("alert")).toContain("Line 2");
  await box.fill(outputs.slice(1).join("\n"));
  await textOf(page.getByRole("alert")).toContain(`has ${pack.length} cases`);
  await box.fill(outputs.map((output, index) => `${pack[index].name}: ${output}`).join("\r\n"));
  const status = page.locator("gaji-pack-panel [role=status]");
  await textOf(status).toContain(`${right} of ${pack.length} right.`);
  await textOf(status).toContain(mistakes.find(({ id }) => id === "forty-not-shared").title.en);
  expect(await page.locator(".verdicts .failed").count()).toBe(pack.length - right);
});
