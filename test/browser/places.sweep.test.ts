import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { answerOf, button, tab, textOf, useBrowser } from "../support/browser.js";

const site = useBrowser();
const get = async (path) => (await fetch(`${site.url}${path}`)).text();
const placeOf = (page) => textOf(page.locator('nav.places [aria-current="page"]'));

test.each(["/yut/?input=1+2&view=diagnose#result=1.abc", "/yut/submit/#result=1.abc", "/yut/learn/#result=1.abc"])(
  "%s opens Submit, and the result stays after the #",
  async (link) => {
    const page = await site.open(link);
    await placeOf(page).toBe("Submit");
    expect(await page.locator("gaji-submit-panel").evaluate(({ state }) => state.params.result)).toBe("1.abc");
    await button(page, "한국어").click();
    const { hash, search } = new URL(page.url());
    expect([hash, search.includes("result")]).toEqual(["#result=1.abc", false]);
    await tab(page, "풀어 보기").click();
    await answerOf(page).toMatch(/^정답 \d+$/);
  },
);

test("a statement is in its HTML, in Korean, and needs no script", async () => {
  const page = await site.open("/ladder/problem/", { javaScriptEnabled: false });
  expect(await page.title()).toBe("백준 15684번 사다리 조작 · 가지치기");
  const text = await page.locator("body").innerText();
  for (const words of ["가로선", "2 ≤ N ≤ 10", "1 ≤ H ≤ 30", "2초", "512", "예제 입력 7"])
    expect(text).toContain(words);
  expect(text).not.toContain("rung");
});

test.each(["ladder", "yut"])("each %s sample has the right output, and the starter files are served", async (name) => {
  const page = await site.open(`/${name}/problem/?lang=en`);
  const article = page.locator("gaji-workbench article:visible");
  await article.waitFor();
  const texts = await article.locator(".sample pre").allTextContents();
  expect(texts.length).toBeGreaterThanOrEqual(8);
  for (let index = 0; index < texts.length; index += 2) {
    const answer = await get(`/api/${name}?${new URLSearchParams({ input: texts[index], format: "text" })}`);
    expect(texts[index + 1]).toBe(answer.trim());
  }
  const files = await article.locator("details").all();
  expect(files).toHaveLength(5);
  for (const file of files) {
    expect(await get(await file.locator("a").getAttribute("href"))).toBe(await file.locator("pre").textContent());
  }
  const script = await get(`/${name}/problem/main.js`);
  expect(spawnSync(process.execPath, ["-e", script], { input: texts[4], encoding: "utf8" }).stdout).toBe("0\n");
});
