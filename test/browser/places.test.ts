import { expect, test } from "vitest";
import { answerOf, button, clipboardOf, inputOf, pasteBox, tab, textOf, useBrowser } from "../support/browser.js";

const site = useBrowser();
const PATHS = ["ladder", "yut"].flatMap((name) => ["problem/", "", "submit/", "learn/"].map((to) => `/${name}/${to}`));
const get = async (path) => (await fetch(`${site.url}${path}`)).text();
const placeOf = (page) => textOf(page.locator('nav.places [aria-current="page"]'));

test("the tabs lead to the four places, the input comes along, and Back returns", async () => {
  const page = await site.open("/yut/");
  await pasteBox(page).fill("[1, 1]");
  for (const name of ["Problem", "Submit", "Learn"]) {
    await tab(page, name).click();
    expect(new URL(page.url()).pathname).toBe(`/yut/${name.toLowerCase()}/`);
    await page.reload();
    await placeOf(page).toBe(name);
  }
  await page.goBack();
  await placeOf(page).toBe("Submit");
  await tab(page, "Solve").click();
  await inputOf(page).toBe("[1, 1]");
  await answerOf(page).toBe("Answer 6");
});

test("English is a click away, a sample can be copied, and the other puzzle's statement comes too", async () => {
  const page = await site.open("/yut/problem/");
  const statement = textOf(page.locator("article:visible"));
  await statement.toContain("파란 칸");
  await button(page, "English").click();
  await statement.toContain("Four pieces wait");
  await button(page, "Copy: Sample input 3").click();
  await clipboardOf(page).toBe("5 1 2 3 4 5 5 3 2 4\n");
  await page.getByRole("link", { name: "Ladder" }).click();
  await statement.toMatch(/^The problem A ladder has N/);
  await tab(page, "Solve").click();
  await answerOf(page).toBe("Answer 3");
  expect(await page.locator("article").count()).toBe(0);
});

test("every page is in the sitemap, with a title, a description and Open Graph tags of its own", async () => {
  const listed = [...(await get("/sitemap.xml")).matchAll(/<loc>(.*?)</g)].map(([, url]) => new URL(url).pathname);
  expect(listed).toEqual(["/", ...PATHS, "/docs/api/", "/docs/elements/"]);
  expect(await get("/robots.txt")).toMatch(/^Sitemap: http.*\/sitemap\.xml$/m);
  const pages = await Promise.all(listed.map(get));
  const tags = ['name="description"', 'property="og:title"', 'property="og:description"'];
  for (const pattern of ["<title>(.+?)<", ...tags.map((tag) => `${tag} content="(.+?)"`)]) {
    expect(new Set(pages.map((html) => html.match(pattern)[1])).size, pattern).toBe(listed.length);
  }
  const image = new URL(pages[0].match(/og:image" content="(.+?)"/)[1]);
  expect((await fetch(`${site.url}${image.pathname}`)).headers.get("content-type")).toBe("image/png");
});
