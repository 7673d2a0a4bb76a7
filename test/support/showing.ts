import { button, textOf } from "./browser.js";

export const part = (scope, name) => textOf(scope.locator(`[part="${name}"]`));
export const narration = (scope) => textOf(scope.locator(".narration"));
export const snippet = (page, name) => page.getByRole("textbox", { name, exact: true }).inputValue();

/** Opens Share, and gives the link, the script and the iframe as they show where they are pasted, and the picture. */
export async function share(site, page) {
  await button(page, "Share").click();
  const [link, script, iframe] = await Promise.all(["Link", "Script", "iframe"].map((name) => snippet(page, name)));
  const picture = await (await fetch((await snippet(page, "Markdown")).match(/\]\((.*?)\)/)[1])).text();
  const embeds = [await site.post(script), (await site.post(iframe)).frameLocator("iframe")];
  return { link, script, picture, embeds };
}
