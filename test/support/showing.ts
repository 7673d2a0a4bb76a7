import { button, textOf } from "./browser.js";

export const part = (scope, name) => textOf(scope.locator(`[part="${name}"]`));
export const narration = (scope) => textOf(scope.locator(".narration"));

const TABS = {
  Link: ["Link"],
  Embed: ["Script", "iframe", "Embed address"],
  "Markdown, PNG": ["Markdown", "Picture address"],
  Request: ["curl", "fetch", "Python"],
};

/** Goes to one of the open Share's snippets, and gives its text. */
export async function snippet(page, name) {
  const [tab, [first]] = Object.entries(TABS).find(([, names]) => names.includes(name));
  await page.getByRole("tab", { name: tab }).dispatchEvent("click");
  if (name !== first) await button(page.getByRole("tabpanel"), name).dispatchEvent("click");
  return page.getByRole("textbox", { name, exact: true }).inputValue();
}

export async function snippets(page, ...names) {
  const texts = [];
  for (const name of names) texts.push(await snippet(page, name));
  return texts;
}

/** Opens Share, and gives the link, the script and the iframe as they show where they are pasted, and the picture. */
export async function share(site, page) {
  await button(page, "Share").click();
  const [link, script, iframe] = await snippets(page, "Link", "Script", "iframe");
  const picture = await (await fetch((await snippet(page, "Markdown")).match(/\]\((.*?)\)/)[1])).text();
  const embeds = [await site.post(script), (await site.post(iframe)).frameLocator("iframe")];
  return { link, script, picture, embeds };
}
