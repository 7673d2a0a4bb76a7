// The page and the command give one report for one program, in every language that both run.
import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";
import { programText } from "../support/judge.js";
import { expectSameReport, openWith } from "../support/submit.js";

const site = useBrowser();

/** For each right program: a verdict, what finds the line, and the edits that bring them about. */
const PROGRAMS = {
  "ladder.js": [["accepted", undefined]],
  "ladder.py": [
    ["compile-error", "compiler", ["def misplaced():", "def misplaced()"]],
    [
      "runtime-error",
      "trace",
      ["return sum(token", "return sun(token"],
      ["import sys", 'import sys\nsys.stdin = open("in.txt")'],
    ],
  ],
  "ladder.c": [
    ["accepted", undefined, ['scanf("%d %d %d"', 'freopen("in.txt", "r", stdin);\n  scanf_s("%d %d %d"']],
    ["compile-error", "compiler", ["  printf(", "  pirntf("]],
    ["wrong-answer", undefined, ["count > 3", "count > 2"]],
  ],
  "ladder.java": [
    [
      "accepted",
      undefined,
      ["class Main", "class 사다리"],
      ["Scanner(System.in)", 'Scanner(new java.io.File("in.txt"))'],
    ],
    ["compile-error", "compiler", ["import java.util.Scanner;", ""]],
    ["runtime-error", "trace", ["[n + 1];", "[n];"], ["public static void main", "void main"]],
  ],
  "ladder.cpp": [["compile-error", "compiler", ["answer = count", "anwser = count"]]],
};

test.each(Object.entries(PROGRAMS))("%s", async (name, variants) => {
  const { page } = await openWith(site, "ladder");
  for (const [verdict, source, ...edits] of variants) {
    const report = await expectSameReport(page, "ladder", name, programText(name, ...edits));
    expect([report.verdict, report.locations.find(({ source }) => source !== "edit")?.source]).toEqual([
      verdict,
      source,
    ]);
  }
});
