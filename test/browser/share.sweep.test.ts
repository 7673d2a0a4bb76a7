import { expect, test } from "vitest";
import { address, answerOf, button, clipboardOf, textOf, useBrowser } from "../support/browser.js";

const site = useBrowser();
const PUZZLE = { input: "my notes\n4, 0, 9", target: "4,3,2,1", maxAdded: "any", strategy: "bounded", view: "share" };

async function snippetsFor(params, hide = false) {
  const page = await site.open(address("/ladder/", params));
  if (hide) await page.getByLabel("Share with the answer hidden").check();
  const values = ["Link", "Script", "iframe", "Markdown"].map((name) =>
    page.getByRole("textbox", { name }).inputValue(),
  );
  const [link, script, iframe, markdown] = await Promise.all(values);
  return { page, link, script, iframe, markdown };
}

test.each([
  [false, "Answer 6", "Answer: 6"],
  [true, "Answer ?", "Answer: ?"],
])(
  "every snippet works where it is pasted, with the options kept (answer hidden: %s)",
  async (hide, answer, caption) => {
    const { page, link, script, iframe, markdown } = await snippetsFor(PUZZLE, hide);
    await button(page.getByRole("group", { name: "Script" }), "Copy").click();
    await clipboardOf(page).toBe(script);
    expect(link + script + iframe + markdown).not.toContain("notes");

    await answerOf(await site.open(link)).toBe(answer);
    const post = await site.post(script);
    await answerOf(post).toBe(answer);
    await expect.poll(() => post.locator("gaji-ladder").evaluate(({ result }) => result?.strategy)).toBe("bounded");
    await answerOf((await site.post(iframe)).frameLocator("iframe")).toBe(answer);

    await answerOf(await site.open(await page.getByRole("textbox", { name: "Embed address" }).inputValue())).toBe(
      answer,
    );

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
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await (await site.open(link)).getByText(words).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByText(words).waitFor();
});
