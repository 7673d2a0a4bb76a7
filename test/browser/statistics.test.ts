import { expect, test } from "vitest";
import { SAMPLES, WORST_CASE } from "../../lib/ladder/index.js";
import { address, answerOf, button, expectNoViolations, queryOf, textOf, useBrowser } from "../support/browser.js";

const site = useBrowser();
const part = (scope, name) => scope.locator(`[part="${name}"]`);
const bars = (scope) => textOf(scope.locator(".strategy"));
const embed = (attributes, width = 680) =>
  `<script type="module" src="${site.url}/elements/ladder.js"></script>
  <div style="width: ${width}px"><gaji-ladder ${attributes}></gaji-ladder></div>`;

test("Solve charts every strategy on its first screen; a bar solves with one, and leads to its tree", async () => {
  const page = await site.open("/ladder/", { viewport: { width: 1280, height: 720 } });
  await bars(page).toBe("naive 6,599 pruned 322 bounded 7 fast 4");
  await textOf(part(page, "cuts")).toContain("Too few swaps 2 Even if any two tokens could swap");
  const { y, height } = await part(page, "statistics").boundingBox();
  expect(y + height).toBeLessThan(720);

  await button(page, /^pruned/).click();
  await textOf(part(page, "stats")).toContain("pruned · 322 nodes · 89 checks");
  await textOf(part(page, "cuts")).toMatch(/Best so far 191 .* Start at the last row used 85 .* Past the cap 42 /);
  expect(await part(page, "depths").getAttribute("aria-label")).toBe("Nodes by depth: 1, 12, 65, 202, 42");
  expect(queryOf(page).strategy).toBe("pruned");
  const asked = page.requests.map((url) => new URL(url).pathname).filter((path) => path.startsWith("/api/"));
  expect(asked).toEqual(["/api/ladder", "/api/ladder/strategies", "/api/ladder"]);

  await button(page, /^bounded/).click();
  await page.getByRole("link", { name: "See its tree" }).click();
  await page.locator("gaji-ladder-tree[strategy=bounded]").waitFor();
});

test("the chart marks what is too slow, and a stopped search says why and offers to go on", async () => {
  const page = await site.open(address("/ladder/", { input: WORST_CASE, strategy: "naive", timeLimitMs: "50" }));
  await bars(page).toBe("naive too slow 4,436,752,023 pruned too slow 214,600,031 bounded 2 fast 1");
  await textOf(part(page, "stopped")).toBe("Time ran out after 0.05 s. Search for 5 s Use fast");
  await expectNoViolations(page, "a stopped search");
  await button(page, "Use fast").click();
  await answerOf(page).toBe("Answer -1");
  await button(page, "Reset the time limit of 50 ms").click();
  await expect.poll(() => queryOf(page).timeLimitMs).toBeUndefined();
});

test("a link's limit of nodes is shown even where it stops nothing", async () => {
  const page = await site.open(address("/ladder/", { input: SAMPLES[2], maxNodes: "100" }));
  await answerOf(page).toBe("Answer 3");
  await button(page, "Remove the limit of 100 nodes").waitFor();
  await button(page, /^naive/).click();
  await textOf(part(page, "stopped")).toContain("It reached its limit of nodes: 100.");
  await button(page, "Remove the limit").click();
  await textOf(part(page, "stats")).toContain("6,599 nodes");
  expect(await button(page, /^Remove the limit/).count()).toBe(0);
});

test("`stats` gives an embed the panel, unless the answer is hidden; without it no counts are asked for", async () => {
  const page = await site.post(embed(`input="${SAMPLES[2]}" strategy="naive"`));
  const set = (properties) =>
    page.locator("gaji-ladder").evaluate((board, all) => void Object.assign(board, all), properties);
  await textOf(part(page, "stats")).toContain("6,599 nodes");
  expect(page.requests.filter((url) => url.includes("/strategies"))).toEqual([]);

  await set({ stats: true, rules: "start-row", lang: "ko" });
  await bars(page).toMatch(/^naive 6,599 pruned 322 bounded 7 fast 4 custom [\d,]+$/);
  await page.evaluate(() => addEventListener("gaji-search", ({ detail }) => Object.assign(window, { detail })));
  await button(page, /^pruned/).click();
  await textOf(part(page, "cuts")).toContain("최솟값 갱신 불가 191");
  expect(await page.evaluate("detail")).toEqual({ strategy: "pruned" });
  const link = new URL(await page.getByRole("link", { name: "탐색 트리 보기" }).getAttribute("href"));
  expect(`${link.origin}${link.pathname}`).toBe(`${site.url}/ladder/learn/`);
  expect(Object.fromEntries(link.searchParams)).toEqual({
    input: SAMPLES[2],
    view: "tree",
    search: "pruned",
    lang: "ko",
  });

  await set({ hideAnswer: true });
  await part(page, "statistics").waitFor({ state: "detached" });
});

test("`versus` fits two strategies into 300 px without running either, and refuses other names", async () => {
  const page = await site.post(embed(`input="${WORST_CASE}" versus="naive pruned"`));
  await textOf(part(page, "strategies")).toContain("naive → pruned: 21× fewer");
  await answerOf(page).toBe("Answer -1");
  await part(page, "depths").waitFor();
  expect((await page.locator("gaji-ladder").boundingBox()).height).toBeLessThanOrEqual(300);
  expect(page.requests.filter((url) => url.includes("strategy="))).toEqual([]);

  await page.locator("gaji-ladder").evaluate((board) => board.setAttribute("versus", "naive quick"));
  await textOf(part(page, "error")).toBe("“versus” takes two of naive, pruned, bounded, fast, custom.");
});

test("what makes an answer doubtful stands between it and the board", async () => {
  const page = await site.open(address("/yut/", { input: "5 5 5\n1 1\n3 2\n2 3\n5 1" }), {
    viewport: { width: 360, height: 740 },
  });
  await answerOf(page).toBe("Answer 237");
  await textOf(part(page, "notes")).toBe("The judge always gave 10 rolls; this input has 11.");
  const boxes = [part(page, "answer"), part(page, "notes"), page.locator(".doubt"), part(page, "board")];
  const tops = await Promise.all(boxes.map(async (box) => (await box.boundingBox()).y));
  expect(tops).toEqual(tops.toSorted((one, other) => one - other));
  await button(page, "Open it in Ladder").click();
  await textOf(page.getByRole("alert")).toContain("M promises 5 rungs, but the text has 4");
});
