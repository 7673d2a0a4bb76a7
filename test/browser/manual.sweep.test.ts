import { expect, test } from "vitest";
import { answerOf, useBrowser } from "../support/browser.js";
import { against, examplesOf } from "../support/manual.js";

const site = useBrowser();

test.each(examplesOf("html"))("an HTML example in %s works on another site", async (_page, code) => {
  const page = await site.post(against(site.url, code));
  const elements = await page.locator("gaji-ladder, gaji-yut").all();
  const frames = (await page.locator("iframe").all()).map((frame) => frame.contentFrame());
  const images = await page.locator("img").all();
  const searches = await page.locator("gaji-ladder-tree, gaji-ladder-compare, gaji-yut-tree, gaji-yut-compare").all();
  expect([elements, frames, images, searches].flat().length).toBeGreaterThan(0);
  for (const search of searches) {
    await search.scrollIntoViewIfNeeded();
    await search.locator(".here, .chart").waitFor();
  }
  for (const board of [...elements, ...frames]) await answerOf(board).toMatch(/^(Answer|정답) \d+$/);
  for (const image of images) expect(await image.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);
});
