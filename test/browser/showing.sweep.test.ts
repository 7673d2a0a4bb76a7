// A mistake's play and a try by hand: in the elements, in links, and through Share.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { address, answerOf, button, inputOf, queryOf, tapSlot, textOf, useBrowser } from "../support/browser.js";
import { LADDER, YUT } from "../support/inputs.js";
import { narration, part, share } from "../support/showing.js";

const site = useBrowser();
const FORTY = `input="${YUT}" mistake="forty-not-shared"`;

const embed = (element) => site.post(`<script type="module" src="${site.url}/elements.js"></script>${element}`);

test("with no input a mistake brings its own, and is played again on the reader's edits", async () => {
  const page = await embed(`<gaji-ladder mistake="no-zero-check"></gaji-ladder>`);
  await part(page, "caption").toContain("The solution that it misses");
  await answerOf(page).toBe("Answer 0");
  await tapSlot(page, 1, 1);
  await part(page, "caption").toContain("No difference here");
});

test.each([
  [`input="${YUT}" mistake="nothing"`, "not a known mistake"],
  [`input="${YUT}" moves="1 <b>"`, "“<b>” cannot be read"],
])("with %s the element says why, tells its host, and still solves", async (attributes, words) => {
  const listen = `<script>heard = []; addEventListener("gaji-error", ({ detail }) => heard.push(detail.code))</script>`;
  const page = await embed(`${listen}<gaji-yut ${attributes}></gaji-yut>`);
  await part(page, "error").toContain(words);
  await narration(page).toContain("Total 214");
  expect(await page.evaluate("heard")).toEqual(["bad-option"]);
});

test("moves open in Try it, and can be taken back one by one; readonly, they are replayed", async () => {
  const page = await embed(`<gaji-yut input="${YUT}" moves="1 1 2"></gaji-yut>`);
  await page.getByText("Total 27. The roll is 3").waitFor();
  await button(page, "Undo").click();
  await page.getByText("Total 23. The roll is 2").waitFor();
  const fixed = await embed(`<gaji-yut input="${YUT}" moves="1 1 2" step="2" readonly></gaji-yut>`);
  await narration(fixed).toContain("Turn 2, roll 1: piece 1");
  expect(await button(fixed, "Undo").count()).toBe(0);
});

test.each([
  [`<gaji-yut ${FORTY} hide-answer readonly></gaji-yut>`, /\b21[48]\b|lands/, "218"],
  [`<gaji-yut input="5 5 1" moves="1 1 2" hide-answer></gaji-yut>`, /best|optimum|\b75\b/i, "The best is 75"],
  [
    `<gaji-ladder input="2 1 4 1 1" moves="2 1, 3 1, 4 1" hide-answer></gaji-ladder>`,
    /done with|optimum/,
    "done with 1",
  ],
])("%s gives nothing away until it is asked", async (element, spoiler, revealed) => {
  const page = await embed(element);
  await page.waitForLoadState("networkidle");
  await page.waitForFunction(() => document.querySelector("[hide-answer]").result);
  expect(await page.locator("body").ariaSnapshot()).not.toMatch(spoiler);
  await button(page, "Show the answer").click();
  await textOf(page.locator(".frame")).toContain(revealed);
});

test("a link that names only a mistake takes its input, keeps its step, and can drop it", async () => {
  const page = await site.open("/yut/?mistake=greedy");
  const { input } = await (await fetch(`${site.url}/api/yut/play?mistake=greedy`)).json();
  await inputOf(page).toBe(input);
  await part(page, "caption").toContain("passes this move over");
  await page.getByRole("slider").fill("10");
  await expect.poll(() => queryOf(page).step).toBe("10");
  await page.reload();
  await part(page, "caption").toContain("passes this move over");
  await narration(page).toContain("Turn 10");
  await button(page, "Stop showing the mistake").click();
  await part(page, "output").toBe("");
  expect(queryOf(page)).toEqual({ input });
});

test("Share offers the try by hand, which another input leaves behind", async () => {
  const page = await site.open(address("/ladder/", { input: LADDER, moves: "4 1" }));
  await answerOf(page).toBe("Answer 3");
  await tapSlot(page, 6, 3);
  const { link, script, picture, embeds } = await share(site, page);
  expect(script).toContain('moves="4 1, 6 3"');
  expect(picture).toContain("Added: (4, 1) (6, 3).");
  const linked = await site.open(link);
  for (const board of [...embeds, linked]) await board.getByRole("img", { name: "Added: (4, 1) (6, 3)." }).waitFor();
  await button(linked, /Sample 2/).click();
  await answerOf(linked).toBe("Answer 1");
  expect(queryOf(linked).moves).toBeUndefined();
});

test("Share offers the mistake that the dialogue found, on the input that failed", async () => {
  const page = await site.open(address("/yut/", { input: YUT }));
  await page.getByLabel("My program printed").fill("218");
  await button(page, "Why?").click();
  await page.locator("gaji-play").first().waitFor();
  const { link, picture, embeds } = await share(site, page);
  expect(picture).toContain("Wrong program prints: 218");
  for (const board of [...embeds, await site.open(link)]) await part(board, "output").toBe("Wrong program prints 218");
});

test("the downloaded command's link opens its result, and Share offers the mistake in it", async () => {
  const submit = await site.open("/yut/submit/");
  await submit.getByText("Another language, or your own machine").click();
  const curl = await submit.locator(".steps code").innerText();
  expect(curl).toBe(`curl -O ${site.url}/gajichigi.mjs`);

  const cwd = mkdtempSync(join(tmpdir(), "gajichigi-link-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "gajichigi.mjs"), await (await fetch(curl.split(" ")[2])).text());
  const right = readFileSync("test/programs/yut.js", "utf8");
  writeFileSync(join(cwd, "main.js"), right.replace("cell !== FINISH && pieces.includes(cell)", "false"));
  const printed = await new Promise((resolve) => {
    const command = ["gajichigi.mjs", "judge", "--puzzle", "yut", "--lang", "en", "--no-edits", "main.js"];
    execFile(process.execPath, command, { cwd }, (_error, stdout) => resolve(stdout));
  });
  // The link names the site that the command was built for.
  const page = await site.open(printed.match(/http:\/\/[^/]+(\S+#result=\S+)/)[1]);
  await page.getByRole("heading", { name: "Wrong answer" }).waitFor();
  await page.locator("gaji-own-run .alarm").waitFor();
  const { link, script, embeds } = await share(site, page);
  expect(link).toContain("#result=");
  expect(script).toContain('mistake="no-blocking"');
  await part(embeds[0], "caption").toContain("already stands");
});
