import { expect, test } from "vitest";
import { backendOf, expectProgramMakesTree, expectQuotedRuns, shownPrograms } from "../support/lessons.js";

const subsetsOf = (items) => items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);

for (const [puzzle, rounds] of Object.entries({ ladder: 25, yut: 2 })) {
  test.each(shownPrograms(puzzle, 4_000_000))(`${puzzle}: $key prints and calls what the page says`, (program) =>
    expectQuotedRuns(puzzle, program),
  );

  test(`${puzzle}: the program beside any tree makes that tree's calls, and has a line for each of them`, () => {
    const { strategies, switches } = backendOf(puzzle).definition;
    const approaches = [
      ...strategies.filter((name) => !["fast", "custom"].includes(name)).map((strategy) => ({ strategy })),
      ...subsetsOf(switches).map((rules) => ({ strategy: "custom", rules })),
    ];
    expect(approaches.length).toBeGreaterThan(2 ** switches.length);
    for (const approach of approaches) expectProgramMakesTree(puzzle, approach, rounds);
  });
}
