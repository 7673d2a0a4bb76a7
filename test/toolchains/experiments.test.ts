// The experiments on a failing program, in each language. Each program is a right one with a fault put in.
import { expect, test } from "vitest";
import { IS_LARGE_LADDER, lineWith, programText, reportOn, saved } from "../support/judge.js";

async function judged(name, edits, flags = []) {
  const source = programText(name, ...edits);
  const report = await reportOn(saved(name, source), ["--cases", "1", ...flags]);
  return { ...report, lineOf: (part) => lineWith(source, part) };
}

test.each([
  ["ladder.c", [["    rung[row][column] = 0;\n", ""]], /^rung\[2]$/, "if (search(left"],
  [
    "ladder.cpp",
    [
      ["#include <cstdio>", "#include <cstdio>\n#include <vector>\nstruct Slot { int row, column; };"],
      ["bool solved() {", "std::vector<Slot> added;\nbool solved() {\n    if (added.size() > 3) return false;"],
      ["rung[row][column] = true;", "rung[row][column] = true;\n            added.push_back({row, column});"],
    ],
    /^added$/,
    "bool found",
  ],
  [
    "ladder.java",
    [
      ["rung[row][column] = false;", "rung[row] = saved;"],
      ["rung[row][column] = true;", "boolean[] saved = rung[row];\n                rung[row][column] = true;"],
    ],
    /^rung/,
    "saved = rung[row]",
  ],
  [
    "ladder.py",
    [["rung[row][column] = False", "rung[row][column - 1] = False"]],
    /^rung\[2]$/,
    "rung[row][column - 1] = False",
  ],
  ["ladder.js", [["    row[column] = 0;\n", ""]], /^rung/, "if (search(left"],
])("%s is shown the state that it does not put back", async (name, edits, variable, part) => {
  const { ownRun, lines, lineOf, advice, failure } = await judged(name, edits);
  expect(ownRun).toMatchObject({
    finding: "not-restored",
    input: failure.input,
    variable: expect.stringMatching(variable),
  });
  expect(ownRun.after).not.toBe(ownRun.before);
  expect([lines[0], advice]).toEqual([lineOf(part), undefined]);
});

test("state that is not put back is found beside a second bug, which it does not claim to explain", async () => {
  const { ownRun } = await judged("yut.c", [
    [", piece[i] = from;", ";"],
    ["to != FINISH &&", "to != FINISH && to != 20 &&"],
  ]);
  expect(ownRun).toMatchObject({ restored: ["piece"], detail: expect.stringContaining("may have another cause") });
  expect(ownRun.partial.cured).toBeLessThan(ownRun.partial.failures);
});

test("a search with no loop is shown the call that follows its move, and the undo that falls short", async () => {
  const source = programText("ladder.js").replace(
    / {2}for \(let slot[\s\S]*?\n {2}return false;/,
    `  if (first >= h * (n - 1)) return false;
  const row = rung[Math.floor(first / (n - 1)) + 1];
  const column = (first % (n - 1)) + 1;
  const isSolvedWithout = search(left, first + 1);
  if (isSolvedWithout || row[column - 1] || row[column] || row[column + 1]) return isSolvedWithout;
  rung[Math.floor(first / (n - 1)) + 1][column] = 1;
  const isSolved = search(left - 1, first + 1);
  rung[1][column] = 0;
  return isSolved;`,
  );
  const { ownRun, lines } = await reportOn(saved("ladder.js", source), ["--cases", "1"]);
  expect([ownRun.line, lines[0]]).toEqual([lineWith(source, "const isSolved ="), lineWith(source, "rung[1][column]")]);
});

test("a crash that comes of state that was not put back gets both lines", async () => {
  const { verdict, ownRun, lines, lineOf } = await judged("yut.py", [
    ["pieces[i] = cell", "pieces[i] = cell\n        seen.add(turn)"],
    ["    best = -1000", "    assert turn not in seen\n    best = -1000"],
    ["pieces = [0] * 4", "pieces = [0] * 4\nseen = set()"],
  ]);
  expect([verdict, ownRun.restored]).toEqual(["runtime-error", ["seen"]]);
  expect(lines).toEqual([lineOf("best = max"), lineOf("assert turn")]);
});

test("a variable that changes by design is not blamed, and a loop that ends early gets its line", async () => {
  const { ownRun, locations, lineOf } = await judged("ladder.cpp", [
    ["bool solved() {", "int tries[4];\nbool solved() {"],
    ["rung[row][column] = true;", "rung[row][column] = true, tries[left]++;"],
    ["row = fromRow; row <= h", "row = fromRow; row < h"],
  ]);
  expect(ownRun?.finding).not.toBe("not-restored");
  expect(locations[0]).toMatchObject({ line: lineOf("row < h"), message: expect.stringContaining("`<` to `<=`") });
});

test.each([
  ["ladder.cpp", [["else if (rung[row][line - 1])", "if (rung[row][line - 1])"]], "line--", "`else if`"],
  ["yut.cpp", [["        if (from == FINISH) continue;\n", ""]], "from = piece[i]", "Skipping the piece"],
  [
    "ladder.java",
    [
      ["        if (added == 3) return;\n", ""],
      ["        if (solved()) {", "        if (added == 3) return;\n        if (solved()) {"],
    ],
    "added == 3",
    "Moving this test",
  ],
])("%s is cured by an edit (%#)", async (name, edits, part, words) => {
  const { locations, lineOf } = await judged(name, edits);
  expect(locations[0]).toMatchObject({ line: lineOf(part), source: "edit", message: expect.stringContaining(words) });
});

test("an overrun that is not the cause does not end the search", async () => {
  const { locations, lineOf } = await judged("ladder.c", [
    ["int main(void) {", "int grid[2][2];\nvolatile int two = 2;\nint main(void) {\n  n = grid[0][two];"],
    ["count > 3", "count > 2"],
  ]);
  expect(locations).toMatchObject([
    { line: lineOf("count > 2"), source: "edit" },
    { line: lineOf("grid[0][two]"), source: "bounds" },
  ]);
});

test("a wrong program that also crashes is given the crash's line and input", async () => {
  const edits = [
    ["boolean[h + 2][n + 1]", "boolean[12][n + 1]"],
    ["best > 3 ? -1 : best", "best"],
  ];
  const { verdict, locations } = await judged("ladder.java", edits, ["--no-edits"]);
  const crash = { source: "trace", input: "2 0 12", message: expect.stringContaining("On the input 2 0 12") };
  expect([verdict, locations]).toMatchObject(["wrong-answer", [crash]]);
});

test("a program that no edit cures is told that no line was found", async () => {
  const { locations, noted } = await judged("ladder.c", [["count > 3 ? -1 : count", "count * count * count"]]);
  expect([locations, noted]).toEqual([[], ["no-line"]]);
});

test("of three prints, only the one that is neither the answer nor blank is named", async () => {
  const { locations, lineOf } = await judged("ladder.c", [
    ["  int count = 0;\n  while", '  printf("%d\\n", n);\n  int count = 0;\n  while'],
    ["-1 : count);", '-1 : count);\n  puts("");'],
  ]);
  expect(locations).toMatchObject([{ line: lineOf('"%d\\n", n'), source: "print" }]);
});

test("a print inside the call whose result is printed is named", async () => {
  const { locations, lineOf } = await judged("ladder.js", [
    ["  const wrong =", "  console.log(left);\n  const wrong ="],
  ]);
  expect(locations).toMatchObject([
    { line: lineOf("log(left)"), message: expect.stringContaining(`line ${lineOf("?? -1")} `) },
  ]);
});

test("a slow program is shown the loop that its cause is about", async () => {
  const edits = [
    ["row = fromRow; row", "row = 1; row"],
    ["row == fromRow ? fromColumn : 1", "1"],
    ["    int answer", `    for (volatile int wait = ${IS_LARGE_LADDER}; wait; ) {}\n    int answer`],
  ];
  const { named, locations, lineOf } = await judged("ladder.cpp", edits, ["--seconds", "1"]);
  expect(named).toEqual(["every-order"]);
  expect(locations).toMatchObject([{ line: lineOf("if (left == 0)") + 1, source: "search" }]);
});
