import { expect, test } from "vitest";
import { address, answerOf, button, eventsOf, LISTENER, tapSlot, textOf, useBrowser } from "../support/browser.js";
import { LADDER, YUT } from "../support/inputs.js";

const site = useBrowser();
const script = (suffix = "") => `<script type="module" src="${site.url}/elements.js${suffix}"></script>`;
const calls = (page) => page.requests.filter((url) => url.includes("/api/"));

test("elements in different languages share a page that includes the script twice", async () => {
  const page = await site.post(`${script()}${script("?again")}
    <gaji-yut input="${YUT}"></gaji-yut><gaji-ladder strategy="pruned" lang="ko">${LADDER}</gaji-ladder>`);
  await answerOf(page.locator("gaji-yut")).toBe("Answer 214");
  await answerOf(page.locator("gaji-ladder")).toBe("정답 3");
  await textOf(page.locator('gaji-ladder [part="stats"]')).toContain("노드 322개");
});

test("each puzzle has a script of its own, which may share a page with the others", async () => {
  const alone = `<script type="module" src="${site.url}/elements/yut.js"></script><gaji-yut input="${YUT}"></gaji-yut>`;
  const page = await site.post(alone);
  await answerOf(page).toBe("Answer 214");
  expect(await page.evaluate(() => customElements.get("gaji-ladder"))).toBeUndefined();
  await answerOf(await site.post(`${alone}${script()}<gaji-ladder>${LADDER}</gaji-ladder>`)).toBe(
    "Answer 214 Answer 3",
  );
});

test("an embed leaves a paste that is not clean text to the function", async () => {
  const page = await site.post(
    `${script()}<gaji-yut>Case 1: [${YUT}]</gaji-yut><gaji-ladder>2 0 3 / 2 0 1</gaji-ladder>`,
  );
  await answerOf(page.locator("gaji-yut")).toBe("Answer 214");
  await button(page, /^Case 2/).click();
  await answerOf(page.locator("gaji-ladder")).toBe("Answer 0");
});

test("an element removed mid-request drops it, and asks again when it is put back", async () => {
  const held = [];
  const prepare = (opened) => opened.route(/\/api\//, (route) => (held.push(route) > 1 ? route.continue() : undefined));
  const page = await site.post(`${LISTENER}${script()}<gaji-yut input="${YUT}"></gaji-yut>`, { prepare });
  await expect.poll(() => held).toHaveLength(1);
  const dropped = page.waitForEvent("requestfailed");
  await page.evaluate(`removed = document.querySelector("gaji-yut"); removed.remove()`);
  await dropped;
  await eventsOf(page).toEqual([]);
  await page.evaluate("document.body.append(removed)");
  await eventsOf(page).toEqual([["gaji-solved", 214]]);
});

test("the host's CSS does not reach in, except through custom properties and parts", async () => {
  const hostile = `* { color: lime !important; font: italic 40px/3 serif !important; letter-spacing: 9px !important;
      text-transform: uppercase !important; word-spacing: 9px !important; text-align: right !important; }
    html { font-size: 4px !important } svg, button, p, table { display: none !important } body { --ink: lime }`;
  const styled = async (css) => {
    const page = await site.post(
      `<style>body { margin: 0 } ${css}</style>${script()}<gaji-yut input="${YUT}" hide-answer></gaji-yut>`,
    );
    await answerOf(page).toBe("Answer ?");
    const looks = await page.locator(".frame, .frame *").evaluateAll((nodes) =>
      nodes.map((node) => {
        const { color, fill, font, letterSpacing, wordSpacing, textTransform, textAlign, display } =
          getComputedStyle(node);
        const box = node.getBoundingClientRect().toJSON();
        return { color, fill, font, letterSpacing, wordSpacing, textTransform, textAlign, display, box };
      }),
    );
    return { page, looks };
  };
  expect((await styled(hostile)).looks).toEqual((await styled("")).looks);

  const { page } = await styled("gaji-yut { --gaji-accent: rgb(1, 2, 3) } gaji-yut::part(link) { display: none }");
  expect(await page.locator(".answer strong").evaluate((node) => getComputedStyle(node).color)).toBe("rgb(1, 2, 3)");
  expect(await page.getByRole("link").isVisible()).toBe(false);
});

test("readonly offers neither editing nor a try, and the link opens the same puzzle in the workbench", async () => {
  const page = await site.post(`${script()}<gaji-ladder readonly target="2,1" input="2 0 3"></gaji-ladder>`);
  await answerOf(page).toBe("Answer 1");
  await tapSlot(page, 1, 1);
  expect(await button(page, "Try it").count()).toBe(0);
  await answerOf(await site.open(await page.getByRole("link").getAttribute("href"))).toBe("Answer 1");
});

test("api names other functions", async () => {
  const prepare = (opened) =>
    opened.route(/\/mine\//, async (route) =>
      route.fulfill({
        response: await route.fetch({
          url: route
            .request()
            .url()
            .replace(/.*\/mine/, `${site.url}/api`),
        }),
      }),
    );
  const page = await site.post(`${script()}<gaji-yut api="/mine/" input="${YUT}"></gaji-yut>`, { prepare });
  await answerOf(page).toBe("Answer 214");
  expect(calls(page)).toEqual([]);
});

test.each([
  [300, 300],
  [360, 640],
  [900, 420],
])("/embed/ fits a frame of %i × %i", async (width, height) => {
  for (const [puzzle, input] of Object.entries({ ladder: LADDER, yut: YUT })) {
    const page = await site.open(address("/embed/", { puzzle, input }), { viewport: { width, height } });
    await answerOf(page).toMatch(/^Answer \d/);
    for (const box of ["html", ".frame", ".board"]) {
      const hidden = await page
        .locator(box)
        .evaluate((node) => [node.scrollWidth - node.clientWidth, node.scrollHeight - node.clientHeight]);
      expect(hidden, `${puzzle} ${box}`).toEqual([0, 0]);
    }
  }
});

test("/embed/ says so when it is given no puzzle", async () => {
  await textOf((await site.open("/embed/?puzzle=chess")).locator("main")).toContain("puzzle=ladder");
});
