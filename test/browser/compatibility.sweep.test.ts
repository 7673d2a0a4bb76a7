// Links and snippets in format 1, as release 2937b87 wrote them. Never edit one to make a test pass.

import { expect, test } from "vitest";
import { answerOf, useBrowser } from "../support/browser.js";

const site = useBrowser();
const LADDER_QUERY = "input=5+5+6%0A1+1%0A3+2%0A2+3%0A5+1%0A5+4";
const YUT_QUERY = "input=5+1+2+3+4+5+5+3+2+4";

test.each([
  [`/?${YUT_QUERY}`, "Answer 214"],
  [`/?${LADDER_QUERY}&lang=ko`, "정답 3"],
  [`/ladder/#${LADDER_QUERY}`, "Answer 3"],
  [`/ladder/?${LADDER_QUERY}&maxAdded=2&lang=en`, "Answer -1"],
  ["/ladder/?input=4+0+9&maxAdded=any&target=4%2C3%2C2%2C1&strategy=bounded", "Answer 6"],
  [`/ladder/?${LADDER_QUERY}&strategy=custom&rules=best-so-far%2Cstart-row&timeLimitMs=5000`, "322 nodes"],
  [`/ladder/?${LADDER_QUERY}&strategy=naive&maxNodes=3`, "Stopped early"],
  ["/yut/?input=5+1+2&pieces=1&step=1", "Turn 1, roll 5"],
  [`/yut/?${YUT_QUERY}&hideAnswer=true`, "Answer ?"],
  [`/ladder/?${LADDER_QUERY}&view=compare`, "6,599"],
  [`/ladder/?${LADDER_QUERY}&view=rules&rules=start-row`, "664"],
  [`/ladder/?${LADDER_QUERY}&view=tree&strategy=pruned&node=4&trace=100`, "Node 5 of 100"],
  ["/yut/?view=diagnose", "What did it print?"],
  ["/ladder/?view=diagnose&symptom=timeout", "The same rungs are tried in every order"],
  ["/yut/?view=mistakes&mistake=forty-not-shared", "Give 40 one index"],
  ["/yut/?view=pack", "yut.zip"],
  [`/yut/?${YUT_QUERY}&view=share`, "Markdown"],
  [`/embed/?puzzle=yut&${YUT_QUERY}&lang=en&step=3&readonly=true`, "Turn 3"],
  ["/embed/?puzzle=ladder&input=4+0+9&maxAdded=any&target=4%2C3%2C2%2C1", "Answer 6"],
])("the link %s still shows “%s”", async (link, words) => {
  const page = await site.open(link);
  await expect
    .poll(async () =>
      (await page.locator("body").ariaSnapshot()).replace(/\s*- (strong|text): |"/g, " ").replace(/\s+/g, " "),
    )
    .toContain(words);
});

test.each([
  [
    `<gaji-ladder input="4 1 9&#10;1 1" strategy="bounded" max-added="any" target="4,3,2,1" lang="en"></gaji-ladder>`,
    "Answer 5",
  ],
  [
    `<gaji-ladder strategy="custom" rules="start-row" time-limit-ms="5000" max-nodes="99" lang="ko">2 1 3\n1 1</gaji-ladder>`,
    "정답 1",
  ],
  [`<gaji-yut input="5 1 2" pieces="1" step="1" readonly fit></gaji-yut>`, "Answer 42"],
  [`<gaji-yut input="5 1 2 3 4 5 5 3 2 4" lang="en" hide-answer></gaji-yut>`, "Answer ?"],
])("the snippet %s still works", async (element, answer) => {
  await answerOf(await site.post(`<script type="module" src="${site.url}/elements.js"></script>\n${element}`)).toBe(
    answer,
  );
});

test("an iframe and a Markdown picture still work", async () => {
  const page = await site.post(`<iframe src="${site.url}/embed/?puzzle=yut&amp;${YUT_QUERY}&amp;lang=en"
    title="Dice yut" width="100%" height="640" loading="lazy" frameborder="0"></iframe>
    <img src="${site.url}/api/ladder/picture.svg?${LADDER_QUERY}&maxAdded=any&lang=ko&hideAnswer=true">`);
  await answerOf(page.frameLocator("iframe")).toBe("Answer 214");
  expect(await page.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(300);
});
