import { expect, test } from "vitest";
import { WORST_CASE } from "../../lib/ladder/index.js";
import {
  address,
  answerOf,
  button,
  inputOf,
  PHONE,
  queryOf,
  tab,
  textOf,
  unfold,
  useBrowser,
} from "../support/browser.js";
import { LADDER, YUT } from "../support/inputs.js";
import { snippets } from "../support/showing.js";

const site = useBrowser();
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const rule = (page, name) => page.locator("label.rule", { hasText: name });
const marksOf = (page, kind) =>
  page
    .locator(`gaji-tree-canvas g${kind}`)
    .evaluateAll((marks) =>
      marks.map((mark) => (mark.matches(".folded") ? mark.querySelector("text").textContent : "1")),
    );
const totalOf = (page, kind) =>
  expect.poll(async () => (await marksOf(page, kind)).reduce((sum, text) => sum + Number(text.replace(/\D/g, "")), 0));

test("on the worst case every rule has its figure", async () => {
  const page = await site.open("/ladder/?view=compare");
  await button(page, "Load a worst case").click();
  await inputOf(page).toMatch(/^10 4 30/);
  await textOf(rule(page, "start-row")).toContain("4,436,752,023 → 214,600,031, 21× fewer");
  await textOf(rule(page, "best-so-far")).toContain("4,436,752,023 → 4,436,752,023, saves nothing here");
  await textOf(page.locator(".rule .good")).toMatch(/^(4,436,752,023 → [\d,]+, \D*[\d.,]*\D+){6}$/);
});

test("a choice in Learn leaves Solve's solver alone, which has its own switches", async () => {
  const page = await site.open("/ladder/?view=compare");
  await rule(page, "start-row").click();
  await button(page, /^Search tree/).click();
  await page.locator("gaji-ladder-tree").getByLabel("Strategy").selectOption("naive");
  await textOf(page.locator(".total")).toBe("Calls: 6,599");
  await tab(page, "Solve").click();
  await textOf(page.locator('[part="stats"]')).toMatch(/^fast/);
  await unfold(page);
  await page.getByLabel("Strategy").selectOption("custom");
  await textOf(page.locator('[part="stats"]')).toContain("6,599 nodes");
  await page.getByLabel("best-so-far").check();
  await textOf(page.locator('[part="stats"]')).toContain("1,130 nodes");
});

test("the ghosts are exactly the calls that a rule removes", async () => {
  const input = "5 4 4\n3 2\n3 4\n4 2\n4 4";
  const page = await site.open(address("/ladder/learn/", { view: "tree", input, ghosts: "best-so-far" }));
  await textOf(page.locator(".total")).toMatch(/\d → \d/);
  const [without, withRule] = (await page.locator(".total").innerText()).match(/\d+/g).map(Number);
  expect(without).toBeGreaterThan(withRule);
  await totalOf(page, ".ghost").toBe(without - withRule);
  await page.getByLabel("Removed calls").uncheck();
  await totalOf(page, ".ghost").toBe(0);
  await page.getByLabel("Removed calls").check();
  await totalOf(page, ".ghost").toBe(without - withRule);
});

test("the folded branches and their ghosts add up to both searches", async () => {
  const page = await site.open("/ladder/learn/?view=tree&search=pruned&ghosts=best-so-far");
  await textOf(page.locator(".total")).toBe("Calls: 664 → 322");
  await totalOf(page, ":not(.ghost)").toBe(322);
  const ghosts = [...(await marksOf(page, ".ghost")), ...(await page.locator("text.removed").allTextContents())];
  expect(ghosts.reduce((sum, text) => sum + Number(text.replace(/\D/g, "")), 0)).toBe(664 - 322);
});

test("a long trace says that it is cut off, and its folded branches open on a tap", async () => {
  const page = await site.open("/yut/?view=tree&strategy=backtracking");
  await textOf(page.locator(".total")).toBe("Calls: 1,398,101 → 495,345");
  await textOf(page.locator(".cut-off")).toContain("first 5,000 calls");
  await totalOf(page, ":not(.ghost)").toBe(5000);
  const branch = page.locator("gaji-tree-canvas .folded:not(.ghost)").first();
  const calls = Number((await branch.locator("text").first().textContent()).replace(/\D/g, ""));
  await branch.click();
  const opened = Number(queryOf(page).node);
  await button(page, "Step over").click();
  expect(Number(queryOf(page).node) - opened).toBe(calls);
});

test.each([
  ["a projector", PROJECTOR],
  ["a phone", PHONE],
])("on %s a full board is whole, its ghosts are one shape a root, and no line is cut", async (_name, screen) => {
  const page = await site.open(address("/ladder/", { view: "tree", input: WORST_CASE, search: "bounded" }), screen);
  await expect.poll(() => marksOf(page, ".ghost")).toEqual(["4,999+", "4,999+"]);
  expect(await page.locator(".walk .board").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  const cutLines = () =>
    page.locator(".source").evaluate((box) => {
      const row = Number.parseFloat(getComputedStyle(box).lineHeight);
      return [box.scrollTop > 0, box.scrollTop % row, box.clientHeight % row];
    });
  await expect.poll(cutLines).toEqual([true, 0, 0]);
});

test("on a busy server Compare asks two counts at a time, says that time ran out, and goes on", async () => {
  const asked = { busy: true, now: 0, most: 0, all: 0 };
  const prepare = (page) =>
    page.route("**/count?*", async (route) => {
      asked.all++;
      asked.most = Math.max(asked.most, ++asked.now);
      const json = await (await route.fetch()).json();
      const isLate = asked.busy && route.request().url().includes("rules=&");
      asked.now--;
      await route.fulfill({
        json: isLate ? { ...json, kind: "at-least", nodes: 9, log10: 0.95, stoppedBy: "time" } : json,
      });
    });
  const page = await site.open("/ladder/?view=compare", { prepare });
  await textOf(rule(page, "free-stretch")).toContain("Time ran out");
  await textOf(page.locator(".rules")).not.toContain("→");
  await textOf(page.getByRole("status", { name: "Your rules" })).toContain("at least 9 (time ran out)");
  asked.busy = false;
  await button(page, "Go on counting").click();
  await textOf(rule(page, "best-so-far")).toContain("6,599 → 1,130");
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(asked.all).toBe(12);
  expect(asked.most).toBeLessThanOrEqual(2);
});

test("each of Compare's grid lines is ten times the one before", async () => {
  const page = await site.open(address("/ladder/", { view: "compare", input: WORST_CASE }));
  await textOf(page.locator(".bars")).toMatch(/Each grid line is 10 times .* 10¹⁰$/);
  expect(
    await page
      .locator(".bars .track")
      .first()
      .evaluate(({ style }) => style.getPropertyValue("--tick")),
  ).toBe("10%");
});

test.each([
  ["a projector", PROJECTOR],
  ["a phone", PHONE],
])("on %s the tree, the buttons, the new rung and the line are in sight together", async (_name, screen) => {
  const page = await site.open(address("/ladder/learn/", { view: "tree", input: WORST_CASE, node: "250" }), screen);
  await textOf(page.locator(".story")).toContain("in row 29");
  const bottom = screen === PHONE ? (await page.locator("nav.places").boundingBox()).y : 720;
  const within = async (selector, top, end) => {
    const { y, height } = await page.locator(selector).first().boundingBox();
    return y >= top && y + height <= end;
  };
  for (const part of ["gaji-tree-canvas", ".steps", ".story", ".board", ".source"]) {
    await expect.poll(() => within(part, 0, bottom), { message: part }).toBe(true);
  }
  for (const [mark, box] of [
    [".cursor", ".board"],
    [".here", ".source"],
  ]) {
    const { y, height } = await page.locator(box).boundingBox();
    expect(await within(mark, y, y + height), mark).toBe(true);
  }
});

test.each([
  [
    "ladder",
    "pruned",
    ["naive", "bounded", "fast", "custom"],
    { input: "5 0 9", target: "5,4,3,2,1", maxAdded: "any" },
  ],
  ["yut", "symmetry", ["enumerate", "backtracking", "fast", "custom"], { pieces: "3" }],
])("%s opens on %s, and every other strategy has a tree and a line", async (puzzle, first, strategies, params) => {
  const page = await site.open(address(`/${puzzle}/`, { ...params, view: "tree" }));
  const tree = page.locator(`gaji-${puzzle}-tree`);
  expect(await tree.getByLabel("Strategy").inputValue()).toBe(first);
  for (const name of strategies) {
    await tree.getByLabel("Strategy").selectOption(name);
    await textOf(tree.locator(".story")).toContain("Node 1 of");
    await button(tree, "Step forward").click();
    await textOf(tree.locator(".story")).toContain("Node 2 of");
    for (const jump of ["Next cut", "Next solution"]) {
      await button(tree, jump).click({ force: true });
      expect(await tree.locator(".here").count(), `${name}, ${jump}`).toBe(1);
    }
  }
});

test.each([
  [
    { view: "tree", input: LADDER, search: "custom", switches: "start-row", node: "4", code: "cpp" },
    "ladder",
    "Node 5 of 664",
  ],
  [{ view: "compare", input: YUT, pieces: "3", switches: "start-symmetry" }, "yut", "Your rules 5,931"],
])("Share's link, script and iframe all show %j", async (params, puzzle, words) => {
  const page = await site.open(address(`/${puzzle}/learn/`, params));
  const shows = (scope) => textOf(scope.locator(".walk, .bars")).toContain(words);
  await shows(page);
  await button(page, "Share").click();
  const [link, script, iframe] = await snippets(page, "Link", "Script", "iframe");
  await shows(await site.open(link));
  await shows((await site.post(iframe)).frameLocator("iframe"));
  const post = await site.post(`<div style="display:flex;justify-content:center">${script}</div>`);
  await shows(post);
  if (params.pieces) await textOf(post.locator('[part="rules"]')).toBe("Only 3 pieces");
});

test("an embedded tree explains a bad input, and lives beside a board", async () => {
  const post = await site.post(`<script type="module" src="${site.url}/elements/yut/search.js"></script>
    <script type="module" src="${site.url}/elements.js"></script>
    <gaji-yut-tree input="1 &lt;b&gt; 9"></gaji-yut-tree><gaji-yut input="${YUT}"></gaji-yut>`);
  await post.locator("gaji-yut-tree").getByRole("alert").waitFor();
  await answerOf(post).toBe("Answer 214");
  await post.locator("gaji-yut-tree").evaluate((tree) => tree.setAttribute("input", "1 1"));
  await textOf(post.locator(".story")).toContain("Node 1 of 3");
});
