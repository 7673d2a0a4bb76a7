import { expect, test } from "vitest";
import { address, answerOf, button, inputOf, paste, pasteBox, tab, textOf, useBrowser } from "../support/browser.js";
import { FULL_LADDER, LADDER, YUT } from "../support/inputs.js";

const site = useBrowser();

test("the front page switches puzzles only on good evidence, says so, and otherwise asks", async () => {
  const short = "4 3 4\n1 1\n2 2";
  const pasted = await site.open("/");
  await paste(pasted, short);
  for (const page of [pasted, await site.open(address("/", { input: short }))]) {
    await textOf(page.getByRole("alert")).toContain("rung");
    await textOf(page.locator("h1")).toContain("Ladder");
    await button(page, "Open it in Dice yut").click();
    await answerOf(page).toBe("Answer 151");
  }

  const game = "5 3 5 1 1 2 2 3 3 4";
  const page = await site.open("/");
  await paste(page, game);
  await textOf(page.locator(".doubt")).toContain("looks like an input for Dice yut");
  await textOf(page.locator("h1")).toContain("Dice yut");
  await button(page, "Open it in Ladder").click();
  await textOf(page.locator(".doubt")).toContain("Did you mean this for Dice yut?");
  await inputOf(page).toBe(game);
});

test("a changed rule shows beside the answer after a paste, and no sample claims that answer", async () => {
  const page = await site.open("/yut/?input=1+1&pieces=2");
  await paste(page, YUT);
  await textOf(page.locator('[part="rules"]')).toBe("Only 2 pieces");
  expect(await button(page, "Sample 3").getAttribute("aria-pressed")).toBe("false");
  await button(page, "Back to the original rules").click();
  await answerOf(page).toBe("Answer 214");
  expect(await button(page, "Sample 3").getAttribute("aria-pressed")).toBe("true");
});

test.each([
  "import sys\nrolls = sys.stdin.read().split()\nprint(len(rolls))",
  "#include <cstdio>\nint main() { int rolls[10]; }",
  "fun main() {\n  val rolls = readln()\n}",
])("the program %j is offered to Submit, and stays out of the address", async (source) => {
  const page = await site.open("/yut/");
  await paste(page, source);
  await textOf(page.locator("gaji-input-panel .notice")).toMatch(/^That looks like a program/);
  expect(page.url()).not.toContain("rolls");
  await button(page, "Take it to Submit").click();
  await textOf(page.locator(".cm-content")).toBe(source.replace(/\s+/g, " "));
  await tab(page, "Solve").click();
  await answerOf(page).toBe("Answer 214");
});

test("each line's number stands beside that line", async () => {
  const page = await site.open("/ladder/");
  expect(await page.locator(".numbers").textContent()).toBe("1\n2\n3\n4\n5\n6");
});

test("a puzzle's own page offers to open the other's input where it belongs", async () => {
  const page = await site.open("/yut/");
  await paste(page, LADDER);
  await button(page, "Open it in Ladder").click();
  await answerOf(page).toBe("Answer 3");
});

test("a paste of several cases offers them as a choice", async () => {
  const page = await site.open("/yut/");
  await paste(page, `${YUT}\n1 1 1 1 1 1 1 1 1 1`);
  await button(page, /^Case 2/).click();
  await answerOf(page).toBe("Answer 133");
});

test("a view whose script did not come can be retried", async () => {
  const prepare = (opened) => opened.route(/search-panel/, (route) => route.abort(), { times: 1 });
  const page = await site.open("/yut/?view=rules", { prepare });
  await textOf(page.getByRole("alert")).toContain("could not be loaded");
  await button(page, "Try again").click();
  await textOf(page.locator(".bars")).toContain("495,345");
});

test("one “Try again” retries every request that failed", async () => {
  const prepare = (opened) => opened.route(/\/api\//, (route) => route.abort());
  const page = await site.open("/ladder/?view=compare", { prepare });
  await button(page, "Try again").waitFor();
  await page.waitForLoadState("networkidle");
  await page.unrouteAll();
  await button(page, "Try again").first().click();
  await textOf(page.locator(".compare")).toMatch(/^[^…]*6,599[^…]*$/);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("trying a view again while offline keeps the page", async () => {
  const page = await site.open("/yut/");
  await pasteBox(page).fill("1 1");
  await answerOf(page).toBe("Answer 6");
  await page.context().setOffline(true);
  await tab(page, "Learn").click();
  const probed = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/yut/learn/"));
  await button(page, "Try again").first().click();
  await probed;
  await textOf(page.getByRole("alert")).toContain("could not be loaded");
  await page.context().setOffline(false);
  await button(page, "Try again").click();
  await page.locator("article:visible .guess").first().waitFor();
  await tab(page, "Solve").click();
  await inputOf(page).toBe("1 1");
});

test("a 429 is explained, and retried without being asked", async () => {
  const limited = (route) => route.fulfill({ status: 429, body: "" });
  const page = await site.open("/yut/", { prepare: (opened) => opened.route(/\/api\//, limited) });
  await textOf(page.getByRole("alert")).toMatch(/Too many requests.*Trying again/);
  await page.unrouteAll();
  await answerOf(page).toBe("Answer 214");
});

test("the largest board survives a reload, in an address that no server has to carry", async () => {
  const page = await site.open("/ladder/");
  await paste(page, FULL_LADDER);
  await answerOf(page).toBe("Answer 0");
  expect(new URL(page.url()).search).toBe("");
  const shared = await site.open(page.url());
  await answerOf(shared).toBe("Answer 0");
  await inputOf(shared).toBe(FULL_LADDER);
});

test("the first load fetches none of the search views", async () => {
  const page = await site.open("/ladder/");
  await answerOf(page).toBe("Answer 3");
  expect(page.requests.filter((url) => /panel|lesson/.test(url))).toEqual([]);
});
