import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { answerOf, button, clipboardOf, expectNoViolations, PHONE, textOf, useBrowser } from "../support/browser.js";

const site = useBrowser();
const box = (scope, name) => scope.getByLabel(name, { exact: true });

test("a visitor finds the API's page, edits a request, sends it, and copies a command that works", async () => {
  const page = await site.open("/yut/");
  await page.locator("footer").getByRole("link", { name: "API", exact: true }).click();
  const console = page.locator("gaji-request-console").first();
  await textOf(console.locator(".reply")).toContain('"nodes": 322');

  await button(console, "Dice yut").click();
  await button(console, "Text").click();
  await box(console, "Body").fill("it's <b>$HOME</b>\n5 1");
  await box(console, "Add a field").selectOption("pieces");
  await box(console, "pieces").fill("9");
  await textOf(console.getByRole("status")).toBe("Edited: send it again");
  await button(console, "Send").click();
  await textOf(console.getByRole("status")).toMatch(/^400 · \d+ ms$/);
  await box(console, "pieces").fill("1");
  await box(console, "pieces").press("Enter");
  await textOf(console.locator(".reply")).toContain('"answer": 23');

  await button(console, "Ladder").click();
  await button(console, "Dice yut").click();
  await button(console.locator(".snippet"), /^Copy/).click();
  await clipboardOf(page).toContain(`curl '${site.url}/api/yut?pieces=1'`);
  const command = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse(execFileSync("sh", ["-c", command], { encoding: "utf8", stdio: "pipe" })).answer).toBe(23);
  await expectNoViolations(page, "api");
});

test("an element is set up with the controls, and its snippet shows the same on another site", async () => {
  const page = await site.open("/docs/elements/");
  const playground = page.locator("gaji-playground").first();
  await button(playground, "<gaji-yut>").click();
  await answerOf(playground).toBe("Answer 214");
  await box(playground, "input").fill('"rolls" <b>\n5 1');
  await box(playground, "hide-answer").check();
  await button(playground, "Show the answer").click();
  await answerOf(playground).toBe("Answer 23");
  await textOf(playground.locator(".log")).toMatch(/gaji-reveal .*gaji-solved .*"answer":214/);
  expect(await box(playground, "hide-answer").isChecked()).toBe(false);

  await button(playground, "Theme").click();
  await box(playground, "color-scheme").selectOption("dark");
  await box(playground, "--gaji-accent").fill("rgb(255, 200, 0)");
  await box(playground, "--gaji-font").fill("x; } body { display: none } </style>");
  await box(playground, "link").uncheck();
  const blog = await site.post(await playground.locator(".snippet pre").innerText());
  for (const element of [playground.locator("gaji-yut"), blog.locator("gaji-yut")]) {
    await answerOf(element).toBe("Answer 23");
    const looks = await element.locator(".frame").evaluate((frame) => {
      const style = getComputedStyle(frame);
      return [style.colorScheme, style.getPropertyValue("--accent")];
    });
    expect(looks).toEqual(["dark", "rgb(255, 200, 0)"]);
    expect(await element.locator('[part="link"]').evaluate((link) => getComputedStyle(link).display)).toBe("none");
  }
});

test("on a Korean phone the controls are Korean, the page says that its text is English, and axe passes", async () => {
  const page = await site.open("/docs/elements/", { ...PHONE, colorScheme: "dark", locale: "ko-KR" });
  const playground = page.locator("gaji-playground").first();
  await playground.scrollIntoViewIfNeeded();
  await answerOf(playground).toBe("정답 3");
  await button(playground, "테마").click();
  expect(await page.getByText("설명은 영어로만 제공됩니다").isVisible()).toBe(true);
  await expectNoViolations(page, "elements");

  await button(page, "English").click();
  await answerOf(playground).toBe("Answer 3");
  expect(await page.getByText("설명은 영어로만 제공됩니다").isVisible()).toBe(false);
  await page.locator("header").getByRole("link", { name: "API" }).click();
  await button(page, "Send").first().waitFor();
});
