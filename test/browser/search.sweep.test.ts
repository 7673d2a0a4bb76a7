import { expect, test } from "vitest";
import { WORST_CASE } from "../../lib/ladder/index.js";
import { address, answerOf, button, inputOf, PHONE, tab, textOf, unfold, useBrowser } from "../support/browser.js";
import { LADDER, YUT } from "../support/inputs.js";

const site = useBrowser();
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const rule = (page, name) => page.locator("label.rule", { hasText: name });
const ghostsOf = (page) =>
  expect.poll(async () => (await page.locator(".edges.ghost").getAttribute("d")).split("M").length - 1);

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
  const page = await site.open("/ladder/learn/?view=tree&search=pruned&ghosts=best-so-far");
  await textOf(page.locator(".total")).toBe("Calls: 664 → 322");
  await ghostsOf(page).toBe(664 - 322);
  await page.getByLabel("Removed calls").uncheck();
  await ghostsOf(page).toBe(0);
  await page.getByLabel("Removed calls").check();
  await ghostsOf(page).toBe(664 - 322);
});

test("a long trace says that it is cut off, and zooms in and back out to fit", async () => {
  const page = await site.open("/yut/?view=tree&strategy=backtracking&node=4999");
  await textOf(page.locator(".total")).toBe("Calls: 1,398,101 → 495,345");
  await textOf(page.locator(".cut-off")).toContain("first 5,000 calls");
  await textOf(page.locator(".story")).toContain("Node 5,000 of 5,000");
  const edges = () =>
    page.locator(".edges:not(.ghost)").evaluate((path) => path.getAttribute("d").split("M").length - 1);
  await expect.poll(edges).toBe(4999);
  await button(page, "Zoom in").click();
  await expect.poll(edges).toBeLessThan(100);
  await button(page, "Zoom to fit").click();
  await expect.poll(edges).toBe(4999);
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
  const [link, script, iframe] = await Promise.all(
    ["Link", "Script", "iframe"].map((name) => page.getByRole("textbox", { name, exact: true }).inputValue()),
  );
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
