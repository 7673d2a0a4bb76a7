import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PROGRAM_LANGUAGES } from "../../lib/programs.js";
import { backendOf, expectProgramMakesTree, LESSONS, sourceFor } from "../support/lessons.js";

describe.each([
  ["ladder", "bounded", 25],
  ["yut", "symmetry", 2],
])("%s", (puzzle, strategy, rounds) => {
  const { switches } = backendOf(puzzle).definition;

  // lessons.sweep.test.ts runs every other program.
  test("the last program makes its tree's calls, and has a line for each of them", () =>
    expectProgramMakesTree(puzzle, { strategy }, rounds));

  test.each(PROGRAM_LANGUAGES)(
    "the %s program has comments in the page's language, and no template left in it",
    (language) => {
      const [en, ko] = ["en", "ko"].map((lang) => sourceFor(puzzle, language, switches, lang));
      expect(ko).toMatch(/(\/\/|#) .*[가-힣]/);
      expect(en).toMatch(/^[ -~\n]+$/);
      expect(en).not.toMatch(/ [@?][\w!]/);
    },
  );

  test("the lesson's text is in its HTML, with the Korean showing and every answer folded away", () => {
    const page = readFileSync(`dist/site/${puzzle}/learn/index.html`, "utf8");
    expect(page).toMatch(/<article lang="ko">[\s\S]*<article lang="en" hidden>/);
    for (const { title } of LESSONS[puzzle].sections)
      for (const text of Object.values(title)) expect(page).toContain(text);
    expect(page).not.toMatch(/<details[^>]* open|undefined|NaN|\*\*|`/);
  });
});

test.each([
  ["ladder", ["6,599", "1,130", "4,436,752,023", "214,600,031", "98.5%", "5,012,208,241"]],
  ["yut", ["218", "178", "138", "1,048,576", "495,345", "347,952", "20,787"]],
])("the %s lesson quotes the figures that are known from elsewhere", (puzzle, figures) => {
  const page = readFileSync(`dist/site/${puzzle}/learn/index.html`, "utf8");
  for (const article of page.split("<article").slice(1))
    for (const figure of figures) expect(article).toContain(figure);
});

test("the right guesses are those that the answers go on to state", () => {
  const guesses = (puzzle) => LESSONS[puzzle].sections.flatMap(({ guess }) => guess?.choices[guess.right] ?? []);
  expect(guesses("ladder").join(" | ")).toBe(
    "About 6,000 | 4 billion | No fewer | About 20 times fewer | 98% | 1 | About 15 | 1, 3 | 0 | About 4",
  );
  expect(guesses("yut").join(" | ")).toBe(
    "2 | More | Still where it moved to | Yes, too high | About 1,000,000 | About 24 times fewer | About 1,000",
  );
});

test("the mistakes that are said to pass every sample do", () => {
  for (const [puzzle, mistake] of [
    ["ladder", "odd-columns-reject"],
    ["yut", "finished-piece-burns-roll"],
  ]) {
    const { facts } = LESSONS[puzzle];
    for (const input of backendOf(puzzle).definition.samples)
      expect(facts.output(mistake, input)).toBe(facts.answer(input));
  }
});
