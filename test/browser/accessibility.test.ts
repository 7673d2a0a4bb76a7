import { test } from "vitest";
import { answerOf, expectNoViolations, PHONE, useBrowser } from "../support/browser.js";

const site = useBrowser();

test("the front page passes axe, and fits a phone", async () => {
  const page = await site.open("/", PHONE);
  await answerOf(page).toBe("Answer 3");
  await expectNoViolations(page, "the front page");
});
