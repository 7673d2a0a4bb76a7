import { expect, test } from "vitest";
import { answerOf, button, eventsOf, LISTENER, tapSlot, textOf, useBrowser } from "../support/browser.js";
import { LADDER, YUT } from "../support/inputs.js";

const site = useBrowser();
const script = (suffix = "") => `<script type="module" src="${site.url}/elements.js${suffix}"></script>`;
const calls = (page) => page.requests.filter((url) => url.includes("/api/"));

test("attributes and text may change later, and events tell the host", async () => {
  const page = await site.post(`${LISTENER}${script()}<gaji-ladder>2 1 3<br>1 1</gaji-ladder>`);
  const element = page.locator("gaji-ladder");
  await answerOf(page).toBe("Answer 1");
  await element.evaluate((node) => node.setAttribute("max-added", "0"));
  await answerOf(page).toBe("Answer -1");
  await element.evaluate((node) => node.replaceChildren("2 1 3\n1 9"));
  await textOf(page.getByRole("alert")).toContain("Line 2");
  await element.evaluate((node) => {
    node.removeAttribute("max-added");
    node.setAttribute("input", "2 0 3");
  });
  await answerOf(page).toBe("Answer 0");
  await tapSlot(page, 1, 1);
  await answerOf(page).toBe("Answer 1");
  await eventsOf(page).toEqual([
    ["gaji-solved", 1],
    ["gaji-solved", -1],
    ["gaji-error", "out-of-range"],
    ["gaji-solved", 0],
    ["gaji-change", "2 1 3\n1 1"],
    ["gaji-solved", 1],
  ]);
  expect(await element.evaluate((node) => node.result.added)).toEqual([[2, 1]]);
  await button(page, "Restore the original").click();
  await answerOf(page).toBe("Answer 0");
  await element.evaluate((node) => node.setAttribute("strategy", "quick"));
  await textOf(page.getByRole("alert")).toContain("“strategy” must be one of");
});

test("an element asks for nothing until it is near the viewport", async () => {
  // Both are observed in one frame, so a request from the far one would leave before the near one's is answered.
  const page = await site.post(`${script()}<gaji-yut style="position:absolute;top:5000px" input="${YUT}"></gaji-yut>
    <gaji-ladder>${LADDER}</gaji-ladder>`);
  await answerOf(page.locator("gaji-ladder")).toBe("Answer 3");
  expect(calls(page).map((url) => new URL(url).pathname)).toEqual(["/api/ladder"]);
  await page.locator("gaji-yut").scrollIntoViewIfNeeded();
  await answerOf(page.locator("gaji-yut")).toBe("Answer 214");
});

test("under the host's strict CSP it works, and leaves the address, title and styles alone", async () => {
  const policy = `default-src 'none'; script-src ${site.url}; connect-src ${site.url}; require-trusted-types-for 'script'`;
  const page = await site.post(`${script()}<gaji-yut input="${YUT}"></gaji-yut>`, {
    headers: { "content-security-policy": policy },
  });
  const hostState = () =>
    page.evaluate(() => [
      location.href,
      history.length,
      document.title,
      document.head.innerHTML,
      document.adoptedStyleSheets.length,
    ]);
  const before = await hostState();
  await answerOf(page).toBe("Answer 214");
  await button(page, "Step back").click();
  await button(page, "Try it").click();
  await button(page, /^Piece 1/).click();
  expect(await hostState()).toEqual(before);
  expect(before.slice(2)).toEqual(["A blog", "<title>A blog</title>", 0]);
  expect(
    await page
      .locator(".piece")
      .first()
      .evaluate((node) => getComputedStyle(node).backgroundColor),
  ).toBe("rgb(181, 71, 8)");
});
