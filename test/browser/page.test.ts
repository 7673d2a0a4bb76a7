import { expect, test } from "vitest";
import {
  address,
  answerOf,
  button,
  clipboardOf,
  inputOf,
  paste,
  pasteBox,
  queryOf,
  tab,
  textOf,
  unfold,
  useBrowser,
} from "../support/browser.js";
import { YUT } from "../support/inputs.js";

const site = useBrowser();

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
  // Holds back the next answer, which comes even if its request is aborted, as one that is nearly there does.
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = async (url, options) => {
      // The first answer's statistics may still be to come.
      if (new URL(url, location.href).pathname !== "/api/yut") return fetch(url, options);
      window.fetch = fetch;
      const response = await fetch(url);
      const body = await response.json();
      await new Promise((resolve) => Object.assign(window, { deliver: resolve, held: body.answer }));
      return Object.assign(response, { json: async () => body });
    };
  });
  await button(page, "Sample 1").click();
  await expect.poll(() => page.evaluate("window.held")).toBe(190);
  await answerOf(page).toBe("Solving…");
  await button(page, "Sample 2").click();
  await answerOf(page).toBe("Answer 133");
  // From here to the screen there are only promises, and they all settle before the next frame.
  await page.evaluate("deliver(); new Promise(requestAnimationFrame)");
  expect(await page.locator('[part="answer"]').innerText()).toMatch(/^Answer\s+133$/);
});

test("a failed request can be retried", async () => {
  const prepare = (page) => page.route(/\/api\//, (route) => route.abort(), { times: 1 });
  const page = await site.open("/yut/", { prepare });
  await textOf(page.getByRole("alert")).toContain("did not answer");
  await button(page, "Try again").click();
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
