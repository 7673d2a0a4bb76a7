import { expect, test } from "vitest";
import {
  address,
  answerOf,
  button,
  clipboardOf,
  inputOf,
  pasteBox,
  queryOf,
  tab,
  textOf,
  unfold,
  useBrowser,
} from "../support/browser.js";
import { FULL_LADDER, LADDER, YUT } from "../support/inputs.js";

const site = useBrowser();

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await pasteBox(page).selectText();
  await page.keyboard.press("ControlOrMeta+v");
}

test("a pasted sample gives the answer, the solution and the statistics of the chosen strategy", async () => {
  const page = await site.open("/ladder/");
  await paste(page, "예제 입력 7\n5 6 6\n1 1\n3 1\n5 2\n4 3\n2 3\n1 4\n예제 출력 7\n2");
  await answerOf(page).toBe("Answer 2");
  expect(await page.locator(".board .added").count()).toBe(2);
  await unfold(page);
  await page.getByLabel("Strategy").selectOption("naive");
  await textOf(page.locator('[part="stats"]')).toContain("naive · 1,790 nodes · 422 checks");
  await button(page, "Sample 1").click();
  await answerOf(page).toBe("Answer 0");
});

test("the front page takes either puzzle's input, pasted or in the address", async () => {
  const page = await site.open("/");
  await answerOf(page).toBe("Answer 3");
  await paste(page, "1 2 3 4 1 2 3 4 1 2");
  await answerOf(page).toBe("Answer 190");
  await answerOf(await site.open(address("/", { input: YUT }))).toBe("Answer 214");
});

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

test("an error points at its line and keeps what was typed, through a reload too", async () => {
  const page = await site.open("/ladder/");
  const typed = "my notes\n5 2 6\n1 1\n1 2";
  await pasteBox(page).fill(typed);
  await page.reload();
  await textOf(page.getByRole("alert")).toMatch(/^Line 4: .*touch/);
  await inputOf(page).toBe(typed);
  expect(await page.locator('[part="answer"]').count()).toBe(0);
  await button(page, "Go to line 4").click();
  expect(await pasteBox(page).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe("1 2");
});

// The reader drops a tag that is written with spaces. This one is as good to a browser, and gets quoted.
test("pasted markup is only ever text", async () => {
  const page = await site.open(address("/yut/", { input: `<img/src/onerror>\n${YUT}` }));
  await textOf(page.locator('[part="notes"]')).toContain("<img/src/onerror>");
  await pasteBox(page).fill("1\n2\n<img/src/onerror>\n3");
  await textOf(page.getByRole("alert")).toContain("“<img/src/onerror>” is not a whole number");
  expect(await page.locator("main img").count()).toBe(0);
});

test("a paste of several cases offers them as a choice", async () => {
  const page = await site.open("/yut/");
  await paste(page, `${YUT}\n1 1 1 1 1 1 1 1 1 1`);
  await button(page, /^Case 2/).click();
  await answerOf(page).toBe("Answer 133");
});

test("a file may be opened or dropped, and the input copied as the judge would give it", async () => {
  const page = await site.open("/ladder/");
  const buffer = Buffer.from("\ufeff2, 1, 3\r\n1, 1\r\n", "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "1.in", mimeType: "text/plain", buffer });
  await answerOf(page).toBe("Answer 1");
  await unfold(page);
  await button(page, "Copy as judge text").click();
  await clipboardOf(page).toBe("2 1 3\n1 1\n");

  const drop = (text) =>
    pasteBox(page).evaluate((box, content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "2.in"));
      box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, composed: true, cancelable: true }));
    }, text);
  await drop("2 0 3");
  await answerOf(page).toBe("Answer 0");
  await drop("1 ".repeat(200_000));
  await textOf(page.getByRole("alert")).toContain("256 KiB");
  await inputOf(page).toBe("2 0 3");
});

test("a slow answer to an older input never replaces a newer one", async () => {
  const page = await site.open("/yut/");
  await answerOf(page).toBe("Answer 214");
  const held = new Promise((resolve) => page.route(/api.*input=1\+2\+3/, resolve));
  await button(page, "Sample 1").click();
  const route = await held;
  await answerOf(page).toBe("Solving…");
  await button(page, "Sample 2").click();
  await answerOf(page).toBe("Answer 133");
  await route.continue();
  await page.waitForTimeout(400);
  await answerOf(page).toBe("Answer 133");
});

test("a failed request can be retried", async () => {
  const prepare = (page) => page.route(/\/api\//, (route) => route.abort(), { times: 1 });
  const page = await site.open("/yut/", { prepare });
  await textOf(page.getByRole("alert")).toContain("did not answer");
  await button(page, "Try again").click();
  await answerOf(page).toBe("Answer 214");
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

test("the language follows the browser, and the switch changes errors too", async () => {
  const page = await site.open("/yut/", { locale: "ko-KR" });
  await answerOf(page).toBe("정답 214");
  expect(await page.evaluate(() => [document.documentElement.lang, document.title])).toEqual([
    "ko",
    "주사위 윷놀이 · 가지치기",
  ]);
  await pasteBox(page).fill("1 6");
  await textOf(page.getByRole("alert")).toContain("1번째 줄");
  await button(page, "English").click();
  await textOf(page.getByRole("alert")).toContain("Line 1");
  await page.getByRole("link", { name: "Ladder" }).click();
  await answerOf(page).toBe("Answer 3");
});

test("the address holds the state, so that Back, reload and a link all work", async () => {
  const page = await site.open("/yut/");
  await pasteBox(page).fill("[1, 2, 3, 4, 1, 2, 3, 4, 1, 2]");
  await unfold(page);
  await page.getByLabel("Pieces").selectOption("2");
  await textOf(page.locator(".narration")).toContain("Turn 10");
  await page.getByLabel("Step", { exact: true }).fill("4");
  expect(queryOf(page)).toEqual({ input: "1 2 3 4 1 2 3 4 1 2", pieces: "2", step: "4" });

  const shared = await site.open(page.url());
  await textOf(shared.locator(".narration")).toContain("Turn 4");
  await unfold(shared);
  expect(await shared.getByLabel("Pieces").inputValue()).toBe("2");

  await page.goBack();
  await answerOf(page).toBe("Answer 190");
  await inputOf(page).toBe("[1, 2, 3, 4, 1, 2, 3, 4, 1, 2]");
  await page.goForward();
  await textOf(page.locator(".narration")).toContain("Turn 4");
  await page.goBack();
  await page.goBack();
  await answerOf(page).toBe("Answer 214");
});

test("a hidden answer stays hidden everywhere until it is asked for", async () => {
  const page = await site.open(address("/yut/", { input: `${YUT} -> 1`, hideAnswer: "true", view: "tree" }));
  await page.getByText("This view gives the answer away").waitFor();
  expect(await page.locator("body").ariaSnapshot()).not.toContain("214");
  await tab(page, "Solve").click();
  await expect.poll(() => page.locator("gaji-yut").evaluate((element) => element.result?.answer)).toBe(214);
  expect(await page.locator("body").ariaSnapshot()).not.toContain("214");
  await button(page.locator("gaji-yut"), "Show the answer").click();
  await answerOf(page).toBe("Answer 214");
  expect(queryOf(page).hideAnswer).toBeUndefined();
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
