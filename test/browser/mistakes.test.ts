import { expect, test } from "vitest";
import { button, clipboardOf, textOf, useBrowser } from "../support/browser.js";
import { catalogueOf, converse, rightProgram, summaryOf } from "../support/dialogue.js";
import { openElsewhere } from "../support/submit.js";

const site = useBrowser();

test("a link for a slow program gives the causes with their work, and a case to copy", async () => {
  const page = await site.open("/ladder/?view=diagnose&symptom=timeout");
  await textOf(page.locator("details.mistake[open]")).toContain("Its work on this input: 214,600,031");
  await textOf(page.locator(".timing")).toContain("2 s for C and C++");
  await button(page.locator(".question"), "Copy the input").click();
  await clipboardOf(page).toMatch(/^10 \d+ 30\n/);
  await button(page, "It timed out").click();
  await summaryOf(page).toBe("It is too slow.");
  await textOf(page.locator(".advice")).toContain("things to check");
});

test("with no failing input, the dialogue finds a ladder program's bug, and survives a reload", async () => {
  const page = await site.open("/ladder/");
  await button(page, "Have it judged").click();
  await openElsewhere(page);
  await button(page, /^Find my bug/).click();
  await converse(page, async (input) => {
    const answer = await rightProgram(site, "ladder")(input);
    return answer === 3 ? -1 : answer;
  });
  await page.reload();
  const { title } = catalogueOf("ladder").mistakes.find(({ id }) => id === "allows-two");
  await summaryOf(page).toBe(`Likely: ${title.en}`);
  await button(page, "Try more inputs").click();
  await page.locator(".question").waitFor();
  await textOf(page.locator("gaji-play .notice")).toContain("The solution that it misses");
  expect(await page.locator("gaji-play .added").count()).toBe(3);
});

test("the pack passes no debug print as an answer, and sends a full score nowhere", async () => {
  const page = await site.open("/ladder/?view=pack");
  const answers = catalogueOf("ladder").pack.map(({ answer }) => `${answer}`);
  const [box, status] = [page.getByLabel("Your program's outputs"), page.locator("gaji-pack-panel [role=status]")];
  for (const debug of ["debug: start", "debug:", "7"]) {
    await box.fill(answers.join("\n"));
    await textOf(status).toMatch(new RegExp(`^${answers.length} of ${answers.length} right\\.(?!.*pack)`));
    await box.fill(answers.with(0, `${debug} ${answers[0]}`).join("\n"));
    await textOf(status).toContain(`${answers.length - 1} of ${answers.length} right.`);
    await textOf(page.locator(".verdicts .failed")).toBe("✗ not one integer");
  }
});
