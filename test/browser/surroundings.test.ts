// A board in a browser that is too old for it.
import { expect, test } from "vitest";
import { answerOf, useBrowser, without } from "../support/browser.js";
import { YUT } from "../support/inputs.js";

const site = useBrowser();
const script = () =>
  `<meta name="viewport" content="width=device-width"><script type="module" src="${site.url}/elements.js"></script>`;

test("a browser below the floor is told so, even if no script runs, and no other is", async () => {
  const notices = (page) => expect.poll(() => page.getByText("too old").filter({ visible: true }).count());
  const old = { prepare: without("color-mix") };
  await notices(await site.open("/yut/", { ...old, javaScriptEnabled: false })).toBe(1);
  await notices(await site.post(`${script()}<gaji-yut input="${YUT}"></gaji-yut>`, old)).toBe(1);
  const page = await site.open("/yut/");
  await answerOf(page).toBe("Answer 214");
  await notices(page).toBe(0);
});
