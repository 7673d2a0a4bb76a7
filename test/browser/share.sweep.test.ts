import { expect, test } from "vitest";
import { address, answerOf, button, clipboardOf, textOf, useBrowser } from "../support/browser.js";
import { LADDER, YUT } from "../support/inputs.js";
import { narration, share, snippet, snippets } from "../support/showing.js";

const site = useBrowser();
const PUZZLE = { input: "my notes\n4, 0, 9", target: "4,3,2,1", maxAdded: "any", strategy: "bounded", view: "share" };

async function snippetsFor(params, hide = false) {
  const page = await site.open(address("/ladder/", params));
  if (hide) await page.getByLabel("Share with the answer hidden").check();
  const [link, markdown, iframe, script] = await snippets(page, "Link", "Markdown", "iframe", "Script");
  return { page, link, script, iframe, markdown };
}

test.each([
  [false, "Answer 6", "Answer: 6"],
  [true, "Answer ?", "Answer: ?"],
])(
  "every snippet works where it is pasted, with the options kept (answer hidden: %s)",
  async (hide, answer, caption) => {
    const { page, link, script, iframe, markdown } = await snippetsFor(PUZZLE, hide);
    await button(page.getByRole("tabpanel"), "Copy").click();
    await clipboardOf(page).toBe(script);
    expect(link + script + iframe + markdown).not.toContain("notes");

    await answerOf(await site.open(link)).toBe(answer);
    const post = await site.post(script);
    await answerOf(post).toBe(answer);
    await expect.poll(() => post.locator("gaji-ladder").evaluate(({ result }) => result?.strategy)).toBe("bounded");
    await answerOf((await site.post(iframe)).frameLocator("iframe")).toBe(answer);

    await answerOf(await site.open(await snippet(page, "Embed address"))).toBe(answer);

    const [, picture, target] = markdown.match(/^\[!\[Ladder\]\(([^()\s]+)\)\]\(([^()\s]+)\)$/);
    expect(target).toBe(link);
    const illustrated = await site.post(`<img src="${picture}">`);
    expect(await illustrated.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(300);
    expect(await (await site.open(picture)).locator("text").last().textContent()).toBe(caption);
  },
);

test("an option that holds markup stays inside its attribute", async () => {
  const strategy = `"'><b>x</b>)&amp;`;
  const { script, iframe, markdown } = await snippetsFor({ ...PUZZLE, strategy });
  const post = await site.post(script + iframe);
  expect(await post.locator("gaji-ladder").getAttribute("strategy")).toBe(strategy);
  expect(await post.frameLocator("iframe").locator("gaji-ladder").getAttribute("strategy")).toBe(strategy);
  await textOf(post.getByRole("alert")).toContain("“strategy” must be");
  expect(markdown.match(/\)/g)).toHaveLength(2);
});

test.each([
  ["/ladder/?view=tree&strategy=pruned&node=4&trace=100", "Node 5 of 100"],
  ["/yut/?view=mistakes&mistake=forty-not-shared", "Give 40 one index"],
  ["/yut/submit/?view=pack", "Download yut.zip"],
])("the link from %s opens that very page", async (path, words) => {
  const page = await site.open(path);
  await button(page, "Share").click();
  const link = await snippet(page, "Link");
  await (await site.open(link)).getByText(words).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByText(words).waitFor();
});

/** A board's shapes, which are the same on the page and in the picture. */
const addedIn = (scope) => scope.locator(".added").evaluateAll((rungs) => rungs.map((rung) => rung.getAttribute("d")));

test.each([
  ["over the cap", { input: "8 4 4\n1 1\n1 3\n1 5\n1 7" }, 4],
  ["found by another strategy", { input: LADDER, strategy: "naive" }, 3],
])("the picture has the page's own rungs, %s", async (_name, params, count) => {
  const page = await site.open(address("/ladder/", params));
  await expect.poll(() => addedIn(page)).toHaveLength(count);
  await button(page, "Share").click();
  expect(await addedIn(await site.open(await snippet(page, "Picture address")))).toEqual(await addedIn(page));
});

test.each([{}, { hideAnswer: "true" }])("a hidden answer leaves out the moves, unless asked (%j)", async (params) => {
  const page = await site.open(address("/ladder/", { input: "2 1 3\n1 1", moves: "2 1", view: "share", ...params }));
  await page.getByLabel("Share with the answer hidden").check();
  for (const text of await snippets(page, "Link", "Script", "iframe", "Markdown", "Picture address")) {
    expect(text).toMatch(/hide-?answer/i);
    expect(text).not.toContain("moves");
  }
  await page.getByRole("tab", { name: "Request" }).click();
  await textOf(page.locator(".preview")).toContain("not shown here");
  await page.getByLabel("Include my moves").check();
  expect(await snippet(page, "Script")).toContain('moves="2 1"');
});

test.each(["Before", "Try it"])("%s is shared as it is, with no solution on the board", async (mode) => {
  const page = await site.open(address("/ladder/", { input: LADDER }));
  await answerOf(page).toBe("Answer 3");
  await button(page, mode).click();
  const { link, picture, embeds } = await share(site, page);
  expect(picture).not.toContain('class="added"');
  for (const board of [...embeds, await site.open(link)]) {
    await answerOf(board).toBe("Answer 3");
    await textOf(board.locator('.modes [aria-pressed="true"]')).toBe(mode);
  }
});

test("both links to a mistake keep its step and the language", async () => {
  const page = await site.open("/yut/?view=mistakes&mistake=forty-not-shared");
  await page.getByRole("slider").fill("2");
  await button(page, "Copy a link to this mistake").click();
  await clipboardOf(page).toContain("lang=en");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, "Share").click();
  for (const link of [copied, await snippet(page, "Link")]) {
    await narration(await site.open(link, { locale: "ko-KR" })).toContain("Turn 2");
  }
});

test.each([
  [{ input: YUT, mistake: "forty-not-shared" }, "output", 218],
  [{ input: YUT, view: "compare", pieces: "3", switches: "start-symmetry" }, "nodes", 5931],
  [{ input: "1 1", view: "tree" }, "answer", 6],
])("the request for %j gives what is on screen", async (params, field, value) => {
  const page = await site.open(address("/yut/", params));
  await page.locator('[part="output"], .walk, .rule').first().waitFor();
  await button(page, "Share").click();
  const code = (await snippet(page, "fetch")).replace("console.log", "return ");
  expect((await page.evaluate(`(async () => { ${code} })()`))[field]).toBe(value);
  await textOf(page.locator(".preview")).toContain(`${field}: ${value}`);
});

test("an embed may bring the statistics along", async () => {
  const page = await site.open(address("/ladder/", { input: LADDER, view: "share" }));
  expect(await snippet(page, "Script")).not.toContain("stats");
  await page.getByLabel("Include the search statistics").check();
  expect(await snippet(page, "Script")).toContain(" stats>");
  await textOf(page.frameLocator(".preview iframe").locator('[part="statistics"]')).toContain("6,599");
});
