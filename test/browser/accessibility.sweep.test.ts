import { describe, expect, test } from "vitest";
import { address, answerOf, button, expectNoViolations, PHONE, unfold, useBrowser } from "../support/browser.js";
import { YUT } from "../support/inputs.js";

const site = useBrowser();

/** Each view, with something that is only there once it has finished loading. */
const VIEWS = {
  lesson: "article:visible .guess",
  compare: ".rule .good b",
  tree: "gaji-tree-canvas svg",
  mistakes: "details.mistake",
  diagnose: ".question",
  pack: "gaji-pack-panel a[download]",
};

describe.each([
  ["light, wide, in English", { colorScheme: "light", locale: "en-US" }],
  ["dark, at 360 px, in Korean", { colorScheme: "dark", locale: "ko-KR", ...PHONE }],
])("%s", (_name, options) => {
  test("a mistake's play passes axe, and fits, on Solve and in Share", async () => {
    const solve = await site.open("/ladder/?mistake=touching-rungs", options);
    await solve.locator('[part="caption"]').waitFor();
    await expectNoViolations(solve, "a mistake");
    const catalogue = await site.open("/yut/?view=mistakes&mistake=left-cell-stays-blocked", options);
    await catalogue.locator("gaji-play").waitFor();
    await catalogue.locator("button.share").click();
    await catalogue.locator("gaji-share-panel select").waitFor();
    await expectNoViolations(catalogue, "a choice of what to share");
  });

  test.each(["ladder", "yut"])("every view of %s passes axe, and fits", async (puzzle) => {
    const page = await site.open(`/${puzzle}/`, options);
    await answerOf(page).toMatch(/\d/);
    const goTo = (index) => page.locator("nav.places a").nth(index).click();
    await goTo(0);
    await page.locator("article:visible summary").first().click();
    await expectNoViolations(page, "problem");
    for (const [index, [view, loaded]] of Object.entries(VIEWS).entries()) {
      await goTo(index < 4 ? 3 : 2);
      if (view === "diagnose") await page.locator(".elsewhere > summary").click();
      await page
        .locator("nav.views button")
        .nth(index % 4)
        .click();
      if (view === "compare") await page.locator(".fold > summary").click();
      await page.locator(loaded).first().waitFor();
      if (view === "mistakes") await page.locator("details.mistake summary").first().click();
      if (view === "tree") await button(page, /Next solution|다음 답/).click();
      if (view === "pack") {
        const cases = Number((await page.locator(loaded).innerText()).match(/\d+/)[0]);
        await page.locator("gaji-pack-panel textarea").fill("1\n".repeat(cases));
        await page.locator("gaji-play").waitFor();
      }
      await expectNoViolations(page, view);
    }

    await goTo(1);
    await page.locator("button.share").click();
    await page.locator("gaji-share-panel #picture").click();
    await page.locator("gaji-share-panel img").waitFor();
    await expectNoViolations(page, "share");
    await page.keyboard.press("Escape");

    await page.locator(".printed input").fill("218");
    await page.keyboard.press("Enter");
    await page.locator(".log").waitFor();
    await expectNoViolations(page, "a diagnosis");
    await goTo(1);
    await unfold(page);
    await page.locator(".modes button").last().click();
    await expectNoViolations(page, "a try");
    for (const input of ["1 x", puzzle === "yut" ? `${YUT}\n${YUT}` : "2 0 3\n2 0 3"]) {
      await page.locator("gaji-input-panel textarea").fill(input);
      await expectNoViolations(page, "an error");
    }
  });

  test("the iframe page passes axe", async () => {
    const page = await site.open(address("/embed/", { puzzle: "yut", input: YUT }), options);
    await answerOf(page).toContain("214");
    await expectNoViolations(page, "embed");
  });
});

test.each(["ladder", "yut"])(
  "a phone's first screen of %s has the paste box, the help and the solved board",
  async (puzzle) => {
    const page = await site.open(`/${puzzle}/`, PHONE);
    await answerOf(page).toMatch(/\d/);
    const tabs = await page.locator("nav.places").boundingBox();
    expect(tabs.y + tabs.height).toBe(PHONE.viewport.height);
    for (const part of ["gaji-paste-box", ".help", ".board"]) {
      const { y, height } = await page.locator(part).boundingBox();
      expect(y + 0.9 * height, part).toBeLessThan(tabs.y);
    }
  },
);

test.each(["/", "/yut/"])("at 1280 × 720, %s has the input, answer, board and statistics in view", async (path) => {
  for (const locale of ["en-US", "ko-KR"]) {
    const page = await site.open(path, { viewport: { width: 1280, height: 720 }, locale });
    await answerOf(page).toMatch(/\d/);
    for (const part of [".intro .lead", "gaji-paste-box", '[part="answer"]', ".board svg", '[part="stats"]']) {
      const { y, height } = await page.locator(part).boundingBox();
      expect(y + height, part).toBeLessThan(720);
    }
  }
});

test("opening a view takes the keyboard there", async () => {
  const page = await site.open("/ladder/learn/");
  await button(page, /^Compare/).press("Enter");
  await page.locator("label.rule").first().waitFor();
  for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await expect.poll(() => page.url()).toContain("switches=best-so-far");
});
