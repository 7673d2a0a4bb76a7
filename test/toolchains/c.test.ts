import { describe, expect, test } from "vitest";
import { IS_LARGE_LADDER, lineWith, programText, reportOn, saved } from "../support/judge.js";

const judged = (source, name = "main.cpp", ...more) => reportOn(saved(name, source), ...more);

test("a right program passes over 200 cases, with its own time and memory", async () => {
  const report = await judged(programText("yut.cpp"), "15684.cpp", []);
  expect(report).toMatchObject({ puzzle: "yut", language: "cpp", verdict: "accepted", lines: [], noted: [] });
  expect(report.ran).toBeGreaterThan(200);
  expect(report.maxMemoryMb).toBeLessThan(20);
});

test("Visual Studio's extensions are put up with, and noted", async () => {
  const source = programText(
    "yut.cpp",
    ["#include <iostream>", '#include "pch.h"\n#include <bits/stdc++.h>\n#include <Windows.h>'],
    ["int rolls[10]", "__int64 visit;\nint rolls[10]"],
    ["int main() {", 'void main() {\n    visit = 1;\n    freopen("C:\\\\입력.txt", "r", stdin);'],
    ["cin >> rolls[i]", 'scanf_s("%d", rolls + i)'],
    ["endl;", 'endl;\n    system("pause");'],
  );
  expect(await judged(source)).toMatchObject({
    verdict: "accepted",
    noted: ["few-cases", "visual-studio", "fixed-input-file", "pause"],
  });
});

test("in C, a missing return whose value is unused is not blamed for a crash", async () => {
  const source = `#include <stdio.h>
int take(int *n) { scanf("%d", n); }
int main() { int n; take(&n);
  *(volatile int *)0 = n;
}`;
  expect((await judged(source, "main.c", ["--puzzle", "yut"])).lines[0]).toBe(4);
});

test("C is compiled as C, and its wrong line is found", async () => {
  const source = programText(
    "ladder.cpp",
    ["<cstdio>", "<stdio.h>\n#include <stdbool.h>\nint class;"],
    ["column + 2", "column + 3"],
  );
  const { verdict, language, lines } = await judged(source, "main.c");
  expect([verdict, language, lines[0]]).toEqual(["wrong-answer", "c", lineWith(source, "column + 3")]);
});

test.each(["gcc", "clang"])(
  "%s takes the C that the judge's GCC only warned of, and says nothing of our flags",
  async (CC) => {
    const lax =
      "int *none = 0L + 1;\nvoid nothing(void) { return 1; }\nint main(void) { char *text = none; return 1; }";
    const flags = ["--puzzle", "yut", "--cases", "1"];
    expect(await judged(lax, "main.c", flags, { env: { CC } })).toMatchObject({ verdict: "runtime-error" });
    const { verdict, lines, log } = await judged("int main(void) {\n  pirntf(1);\n}", "main.c", flags, { env: { CC } });
    expect([verdict, lines]).toEqual(["compile-error", [2]]);
    expect(log).not.toContain("-Wno-");
  },
);

const FAULTS = [
  ["a typo", "compiler", "yut.cpp", [["best = total", "bset = total"]], "bset"],
  ["a missing return", "warning", "yut.cpp", [["    return cell;\n}", "} // here"]], "// here"],
  ["an array the wrong way round", "bounds", "ladder.cpp", [["rung[32][12]", "rung[12][32]"]], /rung\[(a|row)\]/],
  [
    "an empty vector",
    "trace",
    "yut.cpp",
    [
      ["using", "#include <vector>\nusing"],
      ["    play(0, 0);", "    vector<int> none;\n    best = none.at(3);"],
    ],
    "none.at",
  ],
  [
    "a constant that is one short",
    "edit",
    "ladder.cpp",
    [
      ["int n,", "const int MOST = 2;\nint n,"],
      ["count <= 3", "count <= MOST"],
    ],
    "MOST = 2",
  ],
];

describe.each(["g++", "clang++"])("with %s", (CXX) => {
  test.each(FAULTS)("%s is pointed at by its %s", async (_what, source, name, edits, wanted) => {
    const program = programText(name, ...edits);
    const { verdict, locations } = await judged(program, "main.cpp", ["--cases", "5"], { env: { CXX } });
    expect(verdict).not.toBe("accepted");
    expect(locations[0].source).toBe(source);
    expect(locations[0].text).toMatch(wanted);
  });
});

test("with --no-edits a wrong answer keeps its cause, and gets no line from an edit", async () => {
  const source = programText("ladder.cpp", ["count <= 3", "count <= 2"]);
  const report = await judged(source, "main.cpp", ["--cases", "5", "--no-edits"]);
  expect(report).toMatchObject({ verdict: "wrong-answer", named: [expect.any(String)], lines: [] });
});

test("a program that leaves an array harmlessly passes, and is told where", async () => {
  const source = programText("yut.cpp", [
    "int main() {",
    "int grid[2][2];\nvolatile int two = 2;\nint main() {\n    best = grid[0][two];",
  ]);
  expect(await judged(source)).toMatchObject({
    verdict: "accepted",
    lines: [lineWith(source, "grid[0]")],
    noted: ["few-cases", "out-of-bounds"],
  });
});

test.runIf(process.platform === "linux")("it links statically, as the judge did", async () => {
  const source = programText(
    "yut.cpp",
    ["using", "#include <sys/auxv.h>\nusing"],
    ["int main() {", "int main() {\n    if (getauxval(AT_BASE)) return 1;"],
  );
  expect(await judged(source)).toMatchObject({ verdict: "accepted" });
});

test.each([
  ["rung[1][n + 2]", ["last-column-overrun"]],
  ["rung[n + 22][1]", []],
])("a crash on ten lines at %s is blamed on %j", async (read, named) => {
  const source = programText("ladder.cpp", ["    int answer", `    if (n == 10) return 1 + ${read};\n    int answer`]);
  expect(await judged(source)).toMatchObject({ verdict: "runtime-error", named, lines: [lineWith(source, read)] });
});

test("a program that takes 600 MB for a moment is over the limit", async () => {
  const source = programText("yut.cpp", [
    "int main() {",
    "volatile char big[600 << 20];\nint main() {\n    for (int i = 0; i < 600 << 20; i += 4096) big[i] = 1;",
  ]);
  expect(await judged(source, "main.cpp", ["--seconds", "30"])).toMatchObject({ verdict: "memory-limit" });
});

test("a slow program's calls are counted", async () => {
  const source = programText(
    "ladder.cpp",
    ["left - 1, row, column + 2", "left - 1, 1, 1"],
    ["<cstdio>", "<cstdio>\n#include <unistd.h>"],
    ["    int answer", `    while (${IS_LARGE_LADDER}) sleep(1);\n    int answer`],
  );
  const { verdict, named, work } = await judged(source, "main.cpp", ["--seconds", "2", "--cases", "5"]);
  expect([verdict, named, work[0].calls.length]).toEqual(["time-limit", ["every-order"], 4]);
});
