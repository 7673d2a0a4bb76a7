import { expect, test } from "vitest";
import { answerOf, button, useBrowser } from "../support/browser.js";
import { YUT } from "../support/inputs.js";
import { narration, part, share, snippet } from "../support/showing.js";

const site = useBrowser();
const FORTY = `input="${YUT}" mistake="forty-not-shared"`;

const embed = (element) => site.post(`<script type="module" src="${site.url}/elements.js"></script>${element}`);

test("a mistake opens on its marked move, with its output beside the answer", async () => {
  const page = await embed(`<gaji-yut ${FORTY} readonly></gaji-yut>`);
  await part(page, "output").toBe("Wrong program prints 218");
  await answerOf(page).toBe("Answer 214");
  await part(page, "caption").toContain("lands on 40");
  await narration(page).toContain("→ 40");
  expect(await page.locator(".alarm").count()).toBe(1);
  expect(await page.locator('[part="link"]').getAttribute("href")).toContain("mistake=forty-not-shared");
  await button(page, "Best game").click();
  await narration(page).toContain("Total 214");
  expect(await page.locator(".alarm").count()).toBe(0);
});

test("Share offers the catalogue's open mistake at its step, and links to the catalogue", async () => {
  const page = await site.open("/yut/?view=mistakes&mistake=forty-not-shared");
  await page.getByRole("slider").fill("2");
  const { link, picture, embeds } = await share(site, page);
  expect(link).toContain("view=mistakes&mistake=forty-not-shared&playStep=2");
  expect(picture).toContain("Turn 2");
  for (const board of embeds) {
    await part(board, "caption").toContain("lands on 40");
    await narration(board).toContain("Turn 2");
  }
  await page.getByLabel("What to share").selectOption("This page, with its own input");
  await expect.poll(() => snippet(page, "Script")).not.toContain("mistake");
});
