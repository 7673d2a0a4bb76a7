// Where a board may find itself: in any layout, in an older browser, and behind a server that hangs.
import { expect, test } from "vitest";
import { address, answerOf, button, PHONE, textOf, useBrowser, without } from "../support/browser.js";
import { LADDER, YUT } from "../support/inputs.js";

const site = useBrowser();
const script = () =>
  `<meta name="viewport" content="width=device-width"><script type="module" src="${site.url}/elements.js"></script>`;
const styleOf = (locator, name) => locator.first().evaluate((node, name) => getComputedStyle(node)[name], name);

test.each([
  ["a centred flex row", '<div style="display:flex;justify-content:center">'],
  ["a centred flex column", '<div style="display:flex;flex-direction:column;align-items:center">'],
  ["a centred grid", '<div style="display:grid;place-items:center">'],
  ["a table cell", "<table><td>"],
  ["an inline block", '<div style="display:inline-block">'],
  ["a float", '<div style="float:left">'],
])("in %s an element is wide enough, and no wider than a phone", async (_name, container) => {
  for (const [device, least, most] of [
    [{}, 600, 600],
    [PHONE, 330, 344],
  ]) {
    const page = await site.post(`${script()}${container}<gaji-yut input="${YUT}"></gaji-yut>`, device);
    await answerOf(page).toBe("Answer 214");
    const { width } = await page.locator(".frame").boundingBox();
    expect(width).toBeGreaterThanOrEqual(least);
    expect(width).toBeLessThanOrEqual(most);
  }
});

test.each([
  [{ puzzle: "ladder", input: LADDER, maxAdded: 2 }, "Add at most 2 rungs"],
  [
    { puzzle: "ladder", input: "2 0 3", maxAdded: "any", target: "2,1" },
    "Add any number of rungs · Target lines: 2, 1",
  ],
  [{ puzzle: "yut", input: YUT, pieces: 1, lang: "ko" }, "말 1개만 사용"],
  [{ puzzle: "ladder", input: LADDER, maxAdded: 3 }, ""],
])("an embed of %j states its changed rules, hidden or not, in the lowest frame", async (params, stated) => {
  for (const hideAnswer of [false, true]) {
    const page = await site.open(address("/embed/", { ...params, hideAnswer }), {
      viewport: { width: 300, height: 300 },
    });
    await answerOf(page).toMatch(hideAnswer ? /\?$/ : /\d$/);
    await textOf(page.locator('[part="rules"]:visible')).toBe(stated);
  }
});

test("on a phone, a board says that it scrolls exactly when it is cut", async () => {
  const page = await site.post(`${script()}<gaji-ladder input="2 0 3"></gaji-ladder>`, PHONE);
  const seen = new Set();
  for (const lines of [2, 6, 7, 8, 20]) {
    await page.locator("gaji-ladder").evaluate((node, input) => node.setAttribute("input", input), `${lines} 0 3`);
    const [cut, told] = await page.locator(".board").evaluate((board) => {
      const { content, paddingBottom } = getComputedStyle(board, "::before");
      return [
        board.scrollWidth > board.clientWidth,
        content.includes("Scroll") && Number.parseFloat(paddingBottom) > 15,
      ];
    });
    expect(told, `${lines} lines`).toBe(cut);
    seen.add(cut);
  }
  expect(seen.size).toBe(2);
});

test("an element follows the host's colour scheme, and without light-dark() is light throughout", async () => {
  const post = `${script()}<gaji-yut style="color-scheme:dark" input="${YUT}"></gaji-yut>`;
  for (const [prepare, fill, scheme] of [
    [undefined, "rgb(37, 45, 41)", "dark"],
    [without("light-dark"), "rgb(241, 244, 240)", "light"],
  ]) {
    const page = await site.post(post, { prepare });
    await answerOf(page).toBe("Answer 214");
    expect(await styleOf(page.locator("circle.cell"), "fill")).toBe(fill);
    expect(await styleOf(page.locator(".frame"), "colorScheme")).toBe(scheme);
  }
});

test("without light-dark() the page is dark on light, even on a dark system", async () => {
  const page = await site.open("/yut/", { prepare: without("light-dark"), colorScheme: "dark" });
  expect(await styleOf(page.locator("body"), "backgroundColor")).toBe("rgb(247, 248, 244)");
  expect(await styleOf(page.locator("h1"), "color")).toBe("rgb(27, 36, 32)");
});

/** Opens a page whose first request for `pattern` is never answered, and lets half a minute pass. */
async function hung(path, pattern) {
  let held = false;
  const prepare = async (opened) => {
    await opened.clock.install();
    await opened.route(pattern, (route) => {
      if (held) return route.continue();
      held = true;
    });
  };
  const page = await site.open(path, { prepare });
  await expect.poll(() => held).toBe(true);
  await page.clock.fastForward(30_000);
  return page;
}

test("a request that hangs is given up, and can be tried again", async () => {
  const page = await hung("/yut/", /\/api\//);
  await textOf(page.getByRole("alert")).toContain("did not answer");
  await button(page, "Try again").click();
  await answerOf(page).toBe("Answer 214");
});

test.each([
  ["/yut/?view=rules", /search-panel/, "could not be loaded"],
  ["/yut/learn/", /assets\/lesson-/, "could not be loaded"],
  ["/embed/?puzzle=yut&input=1", /elements/, "did not answer"],
])("%s says so when %s hangs", async (path, pattern, message) => {
  await (await hung(path, pattern)).getByText(message).filter({ visible: true }).waitFor();
});
