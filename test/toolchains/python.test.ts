import { expect, test } from "vitest";
import { IS_LARGE_LADDER, lineWith, programText, reportOn, saved } from "../support/judge.js";

const judged = (source, ...more) => reportOn(saved("풀이.py", source), ...more);

test("a program in CP949 that reads a file that really is there, under a main guard, is accepted on CPython", async () => {
  const sample = JSON.stringify(saved("sample.txt", "1 1 1 1 1 1 1 1 1 1"));
  const opening = `import sys\nif __name__ == "__main__":\n    sys.stdin = open(${sample})\n`;
  const comment = Buffer.from([0x23, 0xc0, 0xb7, 0x9f, 0xc1, 0x0a]);
  const source = Buffer.concat([comment, Buffer.from(programText("yut.py", ["import sys\n", opening]))]);
  const report = await judged(source, undefined, { env: { GAJICHIGI_PYTHON: "python3" } });
  expect(report).toMatchObject({
    puzzle: "yut",
    tool: "python3",
    verdict: "accepted",
    noted: ["few-cases", "fixed-input-file"],
  });
});

test.each([
  ["compile-error", ["def misplaced():", "def misplaced()"], "def misplaced", /^SyntaxError/],
  ["runtime-error", ["return sum(token", "return sun(token"], "sun(", /^NameError/],
  ["wrong-answer", ["range(m % 2, 4, 2)", "range(m % 2, 3, 2)"], "m % 2", /by one/],
])("a %s is pointed at its line", async (verdict, edit, part, message) => {
  const source = programText("ladder.py", edit);
  const report = await judged(source);
  expect([report.verdict, report.lines[0]]).toEqual([verdict, lineWith(source, part)]);
  expect(report.locations[0].message).toMatch(message);
});

test("the shell's settings for Python do not change a verdict", async () => {
  const source = `PATTERN = "\\d"\nassert not PATTERN\n${programText("yut.py")}`;
  const env = { PYTHONWARNINGS: "error", PYTHONOPTIMIZE: "1", PYTHONSAFEPATH: "1", PYTHON_COLORS: "1" };
  const { verdict, lines } = await judged(source, ["--puzzle", "yut"], { env });
  expect([verdict, lines]).toEqual(["runtime-error", [2]]);
});

test("a slow program's calls are counted", async () => {
  const source = programText(
    "ladder.py",
    ["if wrong > 2 * left:", "if wrong and not left:"],
    ["index + 1", "0"],
    ["range(m % 2, 4, 2)", "range(4)"],
    ["slots = [", `import time\nwhile ${IS_LARGE_LADDER}: time.sleep(1)\nslots = [`],
  );
  const { verdict, named } = await judged(source, ["--seconds", "8", "--cases", "5"]);
  expect([verdict, named]).toEqual(["time-limit", ["every-order"]]);
});
