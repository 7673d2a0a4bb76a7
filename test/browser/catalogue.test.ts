import { expect, test } from "vitest";
import { button, queryOf, textOf, useBrowser } from "../support/browser.js";

const site = useBrowser();

test("each known mistake has a thumbnail, and the list narrows to a symptom", async () => {
  const { mistakes } = await (await fetch(`${site.url}/mistakes/yut.json`)).json();
  const page = await site.open("/yut/learn/?view=mistakes");
  const cards = page.locator("details.mistake");
  await expect.poll(() => cards.count()).toBe(mistakes.length);
  const thumbnails = await cards.locator(".thumbnail").evaluateAll((all) => all.map(({ innerHTML }) => innerHTML));
  expect(thumbnails).toHaveLength(mistakes.length);
  // The first is a close-up of 40, where its two pieces meet.
  expect(thumbnails[0]).toContain('viewBox="157 13 190 190"');
  expect(thumbnails[1]).not.toContain('viewBox="157 13 190 190"');
  await textOf(cards.first()).toContain("Prints 240 · answer 231");

  await button(page, /^Wrong, but the samples pass/).click();
  await expect.poll(() => cards.count()).toBe(mistakes.filter(({ passesSamples }) => passesSamples).length);
  await button(page, /^Time-outs/).click();
  await textOf(page.locator("gaji-mistakes-panel h3")).toBe("Time-outs");
  expect(queryOf(page).symptom).toBe("timeout");
});
