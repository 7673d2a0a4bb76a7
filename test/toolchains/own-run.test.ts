// Each language's tracer. test/judge/own-run.test.ts has the analysis, which they all share.
import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";
import { lineWith, programText, reportOn, saved } from "../support/judge.js";
import { expectSameReport, openWith } from "../support/submit.js";

const site = useBrowser();

const CHOOSES_FINISHED = ["        if (from == FINISH) continue;\n", ""];
const IN_C = [
  ["#include <iostream>\nusing namespace std;", "#include <stdbool.h>\n#include <stdio.h>"],
  ["cin >> rolls[i]", 'scanf("%d", &rolls[i])'],
  ["cout << best << endl", 'printf("%d", best)'],
];

test.each([
  ["yut.c", "skips-roll", "points[to]", programText("yut.cpp", CHOOSES_FINISHED, ...IN_C)],
  ["yut.cpp", "wrong-gain", "points[to]", programText("yut.cpp", ["cell == 15", "cell == 99"])],
  [
    "yut.py",
    "lands-on-piece",
    "points[cell]",
    programText("yut.py", ["cell != FINISH and", "cell not in (FINISH, 20) and"]),
  ],
  ["yut.java", "lands-on-piece", "total + ", programText("yut.java", ["        if (toGo(a) == 1) return true;\n", ""])],
])("%s: %s", async (name, finding, adding, source) => {
  const { ownRun } = await reportOn(saved(name, source), ["--puzzle", "yut", "--cases", "1", "--no-edits"]);
  expect(ownRun).toMatchObject({ finding, line: lineWith(source, adding) });
});

test.each([
  ["ladder.py", ["search(count, 0)", "search(count, 1)"]],
  ["ladder.java", ["search(0, 1)", "search(0, 2)"]],
  ["ladder.cpp", ["search(count, 1, 1)", "search(count, 1, 2)"]],
])("%s never tries the first slot, in the page and in the command", async (name, edit) => {
  const { page } = await openWith(site, "ladder");
  const { ownRun } = await expectSameReport(page, "ladder", name, programText(name, edit));
  expect(ownRun).toMatchObject({ finding: "never-tries", moves: [], best: [[1, 1]] });
});
