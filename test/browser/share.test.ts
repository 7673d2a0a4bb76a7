import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { address, answerOf, button, textOf, useBrowser } from "../support/browser.js";
import { LADDER } from "../support/inputs.js";

const site = useBrowser();

test("each tab shows its whole snippet beside a live preview, and the picture saves as a PNG", async () => {
  const page = await site.open(address("/ladder/", { input: LADDER, strategy: "pruned", view: "share" }));
  const box = page.getByRole("tabpanel").getByRole("textbox");
  await answerOf(page.frameLocator(".preview iframe")).toBe("Answer 3");
  await page.getByRole("tab", { name: "Embed" }).click();
  expect(await box.inputValue()).toContain("<gaji-ladder");
  expect(await box.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);

  await page.keyboard.press("ArrowRight");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as PNG").click()]);
  const png = readFileSync(await download.path());
  const width = await page.locator(".preview img").evaluate((image) => image.naturalWidth);
  expect([download.suggestedFilename(), `${png.subarray(1, 4)}`]).toEqual(["ladder.png", "PNG"]);
  expect(png.readUInt32BE(16)).toBe(2 * width);
  // A blank image would compress to far less.
  expect(png.length).toBeGreaterThan(30_000);

  await page.getByRole("tab", { name: "Request" }).click();
  expect(await box.inputValue()).toContain(`curl '${site.url}/api/ladder?strategy=pruned`);
  await textOf(page.locator(".preview")).toMatch(/answer: 3 .*"nodes":322/);
});
