import { expect, test } from "vitest";
import { button, queryOf, tab, textOf, useBrowser } from "../support/browser.js";

const site = useBrowser();
const strategy = (page, name) => textOf(page.getByRole("group", { name, exact: true }));
const rule = (page, name) => page.locator("label.rule", { hasText: name });

test("the strategies and the rules are compared in one view", async () => {
  const page = await site.open("/ladder/");
  await tab(page, "Learn").click();
  await button(page, /^Compare/).click();
  await strategy(page, "naive").toContain("6,599");
  await strategy(page, "pruned").toMatch(/322 .* Checks: 89/);
  await page.getByText("As a table").click();
  await textOf(page.locator(".figures tbody tr").last()).toMatch(/^4 5,544 42/);
  await textOf(rule(page, "best-so-far")).toContain("6,599 → 1,130, 5.8× fewer");
  await rule(page, "start-row").click();
  await textOf(rule(page, "best-so-far")).toContain("664 → 322");
  await rule(page, "best-so-far").click();
  await textOf(page.getByRole("status", { name: "Your rules" })).toContain("322");
  await page.getByRole("link", { name: "Watch this search" }).click();
  await textOf(page.locator(".story")).toContain("Node 1 of 322, at depth 0");
  expect(page.context().pages()).toHaveLength(1);
});

test("the tree steps beside the board, names each cut, and marks its line in the reader's language", async () => {
  const page = await site.open("/ladder/?view=tree");
  const tree = page.locator("gaji-ladder-tree");
  await button(tree, "Next cut").click();
  await textOf(tree.locator(".story")).toContain("Cut by “Past the cap”");
  await textOf(tree.locator(".here")).toBe("if added > CAP: return");
  await button(tree, "Java").click();
  await textOf(tree.locator(".here")).toBe("if (added > CAP) return;");
  expect(await tree.locator(".board .added").count()).toBe(4);
  await button(tree, "Next solution").click();
  await textOf(tree.locator(".story")).toContain("a solution");
  expect(await tree.locator(".board .wrong").count()).toBe(0);
  await tree.locator("gaji-tree-canvas g").first().click();
  await textOf(tree.locator(".story")).toContain("The search begins");

  await button(tree, "Step forward").click();
  expect(queryOf(page)).toMatchObject({ node: "1", code: "java" });
  await page.reload();
  await textOf(tree.locator(".story")).toContain("Node 2 of 322, at depth 1");
  await textOf(tree.locator(".here")).toContain("int row = lastRow");
});
