import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, clipboardOf, expectNoViolations, PHONE, textOf, useBrowser } from "../support/browser.js";

const site = useBrowser();
const manifest = JSON.parse(readFileSync("dist/site/custom-elements.json", "utf8"));

test("the manifest lists every element that the scripts define, with every attribute that it observes", async () => {
  const page = await site.post("");
  const scripts = manifest.modules.map(({ path }) => path.replace(/^dist/, site.url));
  // As text, because vitest would rewrite `import` in a function.
  const defined = await page.evaluate(`(async () => {
    const found = {};
    const define = customElements.define.bind(customElements);
    customElements.define = (tag, element) => {
      found[tag] = [...element.observedAttributes].sort();
      define(tag, element);
    };
    for (const script of ${JSON.stringify(scripts)}) await import(script);
    return found;
  })()`);
  const listed = manifest.modules
    .flatMap(({ declarations }) => declarations)
    .map(({ tagName, attributes }) => [tagName, attributes.map(({ name }) => name).sort()]);
  // The tree's canvas is a part of the tree, and no one else's to use.
  const { "gaji-tree-canvas": _canvas, ...offered } = defined;
  expect(Object.fromEntries(listed)).toEqual(offered);
});

test("every console shows a reply for each puzzle, and the page passes axe on a dark Korean phone", async () => {
  const page = await site.open("/docs/api/", { ...PHONE, colorScheme: "dark", locale: "ko-KR" });
  for (const console of await page.locator("gaji-request-console").all()) {
    for (const puzzle of ["사다리 조작", "주사위 윷놀이"]) {
      await button(console, puzzle).click();
      await textOf(console.getByRole("status")).toMatch(/^(200|422) · \d+ ms$/);
      await console.locator(".reply :is(pre, img)").waitFor();
    }
  }
  await expectNoViolations(page, "api");
});

test("every playground shows each of its elements, and the page passes axe", async () => {
  const page = await site.open("/docs/elements/");
  for (const playground of await page.locator("gaji-playground").all()) {
    for (const tag of await playground.locator(".names button").all()) {
      await tag.click();
      await playground.locator(".stage").locator(".board, .bars, .chart, .track").first().waitFor();
      expect(await playground.getByRole("alert").count()).toBe(0);
    }
  }
  await expectNoViolations(page, "elements");
});

test("a choice made in a tree is logged, and reaches the snippet", async () => {
  const page = await site.open("/docs/elements/#the-tree-and-the-comparison");
  const playground = page.locator("gaji-playground", { has: page.locator("gaji-ladder-tree") });
  await button(playground.locator(".stage"), "C++").click();
  await textOf(playground.locator(".log")).toContain('gaji-search {"code":"cpp"}');
  await textOf(playground.locator(".snippet pre")).toMatch(/elements\/ladder\/search\.js.*code="cpp"/);
});

test("a long reply is cut on screen but copied whole, and a lost connection is reported", async () => {
  const page = await site.open("/docs/api/#test-cases", { prepare() {} });
  const console = page.locator("gaji-request-console", { hasText: "/api/ladder/cases" });
  await console.getByLabel("count", { exact: true }).fill("600");
  await button(console, "Send").click();
  await textOf(console.locator(".cut")).toContain("Only the first 20,000 characters");
  await button(console, /^Copy/).first().click();
  await clipboardOf(page).toSatisfy((text) => text.startsWith("{") && JSON.parse(text).cases.length === 600);
  await page.route("**/api/**", (route) => route.abort());
  await button(console, "Send").click();
  await textOf(console.getByRole("alert")).toContain("The server did not answer");
});

test("with no script the reference reads, with its examples as text", async () => {
  const page = await site.open("/docs/api/", { javaScriptEnabled: false });
  await textOf(page.locator("article")).toMatch(/curl '.*\/api\/ladder\?strategy=pruned'.*timeLimitMs/);
});
