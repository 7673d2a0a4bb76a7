import { expect, test } from "vitest";
import { reportOn, saved } from "../support/judge.js";

const judged = (name, source, env, lang = "en") =>
  reportOn(saved(name, source), ["--puzzle", "yut", "--cases", "1", "--no-edits", "--lang", lang], { env });
const linesToAdd = ({ notes }) =>
  notes.flatMap(({ code, detail }) => (code === "missing-import" ? detail.split("\n").slice(1) : [])).toSorted();

const COMPILERS = [
  { CC: "gcc", CXX: "g++" },
  { CC: "clang", CXX: "clang++" },
];
const withEach = (rows) => COMPILERS.flatMap((env) => rows.map((row) => [env.CC, ...row, env]));

test.each([
  ...withEach([
    [
      "main.cpp",
      "namespace std {}\nusing namespace std;\nvector<int> v;\nint main() {\n  memset(0, 0, 0);\n}",
      ["#include <string.h>", "#include <vector>"],
    ],
    ["main.cpp", "#include <utility>\nint main() { pair<int, int> p; }", ["using namespace std;"]],
    ["main.cpp", "int main() { max = 3; sort(1); }\nvoid sort(int) {}", []],
    [
      "main.c",
      "#include <stdio.h>\nint main() { bool b; return INT_MAX; }",
      ["#include <limits.h>", "#include <stdbool.h>"],
    ],
  ]),
  [
    "javac",
    "Main.java",
    "class Main { public static void main(String[] a) throws IOException { Arrays.sort(a); new Piece(); } }",
    ["import java.io.*;", "import java.util.*;"],
    {},
  ],
  ["python", "main.py", "queue = deque()", ["from collections import deque"], {}],
  ["python", "main.py", "print(copy)", [], {}],
])("with %s, %s %j lacks %j", async (_tool, name, source, lines, env) => {
  expect(linesToAdd(await judged(name, source, env))).toEqual(lines);
});

test.each([
  ...withEach([
    ["main.cpp", "int main() {\n  int a\n  return 0;\n}", "semicolon"],
    ["main.cpp", "int main() {\n  말을 옮긴다\n  return 0;\n}", "Put // before"],
    ["main.c", "int main() {\n  int\u00a0a = “1”;\n}", "curly quote"],
  ]),
  [
    "javac",
    "Main.java",
    "class Main {\n  static int f() {}\n  public static void main(String[] a) {}\n}",
    "without a return",
    {},
  ],
  ["python", "main.py", "if 1:\nprint(1)", "indentation", {}],
  ["python", "main.py", "# 주석은 괜찮다\n여기서 입력을 받는다\n", "Put # before", {}],
])("with %s, the error in %s %j is explained by %j", async (_tool, name, source, words, env) => {
  const { verdict, locations, log } = await judged(name, source, env);
  expect(log).not.toMatch(/-Wno-|At (top level|global scope):\s*$/);
  expect([verdict, locations[0].explanation]).toEqual(["compile-error", expect.stringContaining(words)]);
});

test.each(["input()", "int(sys.stdin.readline())"])("Python's %s past the input's end is explained", async (read) => {
  const { locations } = await judged("main.py", `import sys\ninput()\n${read}`, {});
  expect(locations).toMatchObject([{ line: 3, explanation: expect.stringContaining("once the input has ended") }]);
});

test.each(COMPILERS)("a source with no main is told so, in Korean, with $CC", async (env) => {
  const { notes } = await judged("main.cpp", "int solution() { return 0; }", env, "ko");
  expect(notes).toEqual([{ code: "missing-main", detail: expect.stringContaining("main 함수가 없습니다") }]);
});
