// A learner at the page's diagnosis, with a right program and a wrong one.
import { readFileSync } from "node:fs";
import { textOf } from "./browser.js";

export const catalogueOf = (puzzle) => JSON.parse(readFileSync(`dist/site/mistakes/${puzzle}.json`, "utf8"));
export const summaryOf = (page) => textOf(page.locator(".summary"));

/** A learner's yut program. It keeps the board as routes, and so has two cells numbered 40. */
export function programWithTwoForties(input) {
  const rolls = input.trim().split(" ").map(Number);
  const ring = Array.from({ length: 21 }, (_, index) => `o${2 * index}`);
  const home = ["c25", "c30", "c35", "c40"];
  const routes = [
    ["o10", "l13", "l16", "l19", ...home],
    ["o20", "b22", "b24", ...home],
    ["o30", "r28", "r27", "r26", ...home],
    ring,
  ];
  const best = (turn, cells) => {
    const totals = cells.map((from, piece) => {
      const route = routes.find((candidate) => candidate.includes(from));
      if (!route || cells.indexOf(from) < piece) return 0;
      const to = route[route.indexOf(from) + rolls[turn]] ?? "f0";
      if (to !== "f0" && cells.includes(to)) return 0;
      return Number(to.slice(1)) + (turn < 9 ? best(turn + 1, cells.with(piece, to)) : 0);
    });
    return Math.max(...totals);
  };
  return best(0, ["o0", "o0", "o0", "o0"]);
}

/** Answers the dialogue's questions with `program`'s outputs until it has no more. */
export async function converse(page, program) {
  const question = page.locator(".question");
  await page.locator(".summary").waitFor();
  while (await question.isVisible()) {
    const asked = await page
      .locator("gaji-diagnose-panel")
      .evaluate(({ state }) => state.private.observations?.length ?? 0);
    await question.getByLabel("What did it print?").fill(`${await program(await question.locator("pre").innerText())}`);
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: `So far (${asked + 1})` }).waitFor();
  }
}

export const rightProgram = (site, puzzle) => async (input) =>
  Number(await (await fetch(`${site.url}/api/${puzzle}?format=text`, { method: "POST", body: input })).text());
