import { once } from "node:events";
import { createServer } from "node:http";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { startSteppingServer } from "./server.js";
import { Tabs } from "./tabs.js";

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"];
/** Imitating a graphics card costs more than drawing without one. */
const NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"];
/** Without this, Debian's headless shell loses the whole tab when WebAssembly reads past its memory. */
const CHECKED_MEMORY = "--js-flags=--wasm-enforce-bounds-checks";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const withBrowserPath = test.extend("browserPath", { scope: "worker" }, () => inject("browserPath"));

/** The real server, a real browser, and a second server that stands for somebody's blog. A worker's files share them. */
const withServices = withBrowserPath.extend("services", { scope: "worker" }, async ({ browserPath }, { onCleanup }) => {
  const posts = [];
  const blog = createServer((request, response) => {
    const { html = "", headers } = posts[request.url.slice(1)] ?? {};
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...headers }).end(html);
  });
  await once(blog.listen(0, "127.0.0.1"), "listening");
  const blogUrl = `http://127.0.0.1:${blog.address().port}`;
  const browser = await chromium.launch({ executablePath: browserPath, args: [...QUIET, ...NO_GPU, CHECKED_MEMORY] });
  const server = await startSteppingServer();
  onCleanup(() => Promise.all([server.stop(), browser.close(), blog.close()]));
  return {
    url: server.url,
    tabs: new Tabs(browser, [server.url, blogUrl]),
    publish: (post) => `${blogUrl}/${posts.push(post) - 1}`,
  };
});

/** Gives a file's tests the site to open pages of. */
export function useBrowser() {
  let shared: { tabs: Tabs; publish(post): string };
  const site = {
    url: "",

    /**
     * Opens a page, as a first visit. The test fails if it throws, breaks a CSP, or asks anything of a third host.
     * `prepare` gets the page before it loads, and the other options are those of Playwright's contexts.
     */
    async open(address, { prepare, ...options } = {}) {
      const { page, faults, requests, giveBack } = await shared.tabs.borrow(options, { fresh: Boolean(prepare) });
      onTestFinished(async ({ task }) => {
        await giveBack({ passed: task.result.state === "pass" });
        expect(faults).toEqual([]);
        expect(requests.filter((url) => !url.startsWith("http://127.0.0.1:"))).toEqual([]);
      });
      await prepare?.(page);
      await page.goto(new URL(address, site.url).href);
      return page;
    },

    /** Opens `body` as a page of another origin. */
    post(body, { headers, ...options } = {}) {
      const html = `<!doctype html><html lang="en"><title>A blog</title><body>${body}`;
      return site.open(shared.publish({ html, headers }), options);
    },
  };

  withServices.beforeAll(({ services }) => {
    shared = services;
    site.url = services.url;
  });
  return site;
}

/** axe finds nothing, and the page is no wider than the screen. */
export async function expectNoViolations(page, name) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(found, name).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
    .toBeLessThanOrEqual(page.viewportSize().width);
}

/** An expectation on a locator's text, which waits for it to hold. */
export const textOf = (locator) =>
  expect.poll(async () => (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " ").trim());

export const answerOf = (scope) => textOf(scope.locator('[part="answer"]'));
export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const tab = (page, name) => page.locator("nav.places").getByRole("link", { name, exact: true });
/** Unfolds Solve's size, rules and strategy. */
export const unfold = (page) => page.locator(".adjust > summary").click();
export const pasteBox = (page) => page.locator("gaji-input-panel textarea");
export const inputOf = (page) => expect.poll(() => pasteBox(page).inputValue());
export const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);
export const address = (path, params) => `${path}?${new URLSearchParams(params)}`;
export const clipboardOf = (page) => expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));

/** Clicks or taps a ladder's slot, finding it by the numbers that the board prints beside and above it. */
export async function tapSlot(page, row, column, touch = false) {
  const board = page.locator("gaji-ladder .board");
  const rowNumber = board.locator(".index").nth(row - 1);
  await rowNumber.scrollIntoViewIfNeeded();
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const tokens = board.locator("circle.token");
  const [left, right] = [await middleOf(tokens.nth(column - 1)), await middleOf(tokens.nth(column))];
  const point = [(left.x + right.x) / 2, (await middleOf(rowNumber)).y];
  await (touch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
}

/** Pastes over the input, through the clipboard. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await pasteBox(page).selectText();
  await page.keyboard.press("ControlOrMeta+v");
}

/** Makes the browser one that has never heard of a CSS function. */
export const without = (name) => (page) =>
  page.route(/\.(js|css)$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(`${name}(`, "unheard-of(") });
  });

/** From now on the page's time passes only by `page.clock`, so that no moment of an animation can be missed. */
export async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** A script for a post, which keeps what its elements dispatch for `eventsOf`. */
export const LISTENER = `<script>
  events = [];
  for (const name of ["gaji-solved", "gaji-error", "gaji-change"]) {
    document.addEventListener(name, ({ detail }) => events.push([name, detail.answer ?? detail.code ?? detail.input]));
  }
</script>`;
export const eventsOf = (page) => expect.poll(() => page.evaluate("events"));
