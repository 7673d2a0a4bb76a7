// What the other browser tests take for granted.
import { expect, test } from "vitest";
import { answerOf, useBrowser } from "../support/browser.js";

const site = useBrowser();

test.each([1, 2])("visit %i finds no storage, history or cache of an earlier test", async () => {
  const page = await site.open("/yut/");
  await answerOf(page).toBe("Answer 214");
  const found = await page.evaluate(() => ({
    stored: [localStorage.getItem("left"), sessionStorage.getItem("left")],
    history: history.length,
    cached: performance.getEntriesByType("resource").filter(({ transferSize }) => transferSize === 0),
  }));
  expect(found).toEqual({ stored: [null, null], history: 2, cached: [] });
  await page.evaluate(() => {
    for (const storage of [localStorage, sessionStorage]) storage.setItem("left", "behind");
    history.pushState(null, "", "?input=1");
  });
});

test("the server's time limits count work, not time", async () => {
  const nodes = async () => {
    const response = await fetch(`${site.url}/api/ladder?input=10+0+30&strategy=naive&timeLimitMs=10`);
    const { stoppedBy, stats } = await response.json();
    expect(stoppedBy).toBe("time");
    return stats.nodesByDepth;
  };
  expect(await nodes()).toEqual(await nodes());
});
