// Most of what a page costs to open is its new renderer process, so a tab is wiped and lent to the next test.
import type { Browser } from "playwright-core";

const DEFAULTS = { locale: "en-US", reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] };
const MAX_IDLE_TABS = 8;

/** The members of a page that leave nothing behind that `wipe` would miss. A tab on which any other is used is closed. */
const TRACELESS =
  /^(then|requests|locator|frameLocator|getBy\w+|evaluate|waitFor\w+|goto|reload|goBack|goForward|url|title|viewportSize|screenshot|keyboard|mouse|touchscreen)$/;

export class Tabs {
  private readonly idle = [];

  /** `origins` are those whose storage a test can reach, the site's first. */
  constructor(
    private readonly browser: Browser,
    private readonly origins: string[],
  ) {}

  /** Lends a page with no history, storage or cache, in a context of its own that has these options. */
  async borrow(options, { fresh }) {
    const key = JSON.stringify(options);
    const index = fresh ? -1 : this.idle.findLastIndex((tab) => tab.key === key);
    const tab = index < 0 ? await this.create(key, options) : this.idle.splice(index, 1)[0];
    const [faults, requests] = [[], []];
    tab.faults = faults;
    tab.page.requests = requests;

    let reusable = true;
    const page = new Proxy(tab.page, {
      get(target, name) {
        reusable &&= TRACELESS.test(String(name));
        return typeof target[name] === "function" ? target[name].bind(target) : target[name];
      },
    });
    const giveBack = async ({ passed }) => {
      const context = tab.page.context();
      if (!passed || !reusable || context.pages().length > 1) return context.close();
      await this.wipe(tab);
      if (this.idle.push(tab) > MAX_IDLE_TABS) await this.idle.shift().page.context().close();
    };
    return { page, faults, requests, giveBack };
  }

  private async create(key, options) {
    const context = await this.browser.newContext({ ...DEFAULTS, ...options });
    context.setDefaultTimeout(60_000);
    const page = await context.newPage();
    const tab = { key, page, faults: [] };
    page.on("pageerror", (error) => tab.faults.push(error.stack));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && tab.faults.push(message.text()));
    page.on("request", (request) => page.requests.push(request.url()));
    return tab;
  }

  private async wipe(tab) {
    const { page } = tab;
    // Unlike about:blank, a page of the site keeps the renderer alive, and can reach the site's session storage.
    await page.goto(`${this.origins[0]}/robots.txt`);
    await page.evaluate("sessionStorage.clear()");
    await page.mouse.move(-1, -1);
    tab.devtools ??= await page.context().newCDPSession(page);
    const send = (method, params) => tab.devtools.send(method, params);
    await Promise.all([
      ...this.origins.map((origin) => send("Storage.clearDataForOrigin", { origin, storageTypes: "all" })),
      send("Page.resetNavigationHistory"),
      send("Network.clearBrowserCache"),
      // Turning the cache off empties the part of it that the renderer holds.
      send("Network.setCacheDisabled", { cacheDisabled: true }),
      send("Network.setCacheDisabled", { cacheDisabled: false }),
    ]);
  }
}
