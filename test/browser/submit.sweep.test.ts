// Each language in the page, through every verdict.
import { describe, expect, test } from "vitest";
import { button, textOf, useBrowser } from "../support/browser.js";
import { programText } from "../support/judge.js";
import { idle, openWith, paste, result, runOn, slowly, submit, verdictOf } from "../support/submit.js";

const site = useBrowser();

const [JS, LADDER_PY, LADDER_C] = ["yut.js", "ladder.py", "ladder.c"].map((name) => programText(name));

describe("JavaScript", () => {
  test("a right program is accepted; a crash and a syntax error are marked on their lines", async () => {
    const { page } = await openWith(site, "yut");
    await submit(page, JS);
    await verdictOf(page).toBe("Accepted");
    await submit(page, JS.replace("pieces.includes", "pieces.contains"));
    await verdictOf(page).toBe("Runtime error");
    await textOf(page.locator(".cm-line.marked")).toContain("pieces.contains");
    await submit(page, JS.replace("let best = 0;", "let best = = 0;"));
    await verdictOf(page).toBe("Compile error");
    await textOf(page.locator(".cm-line.marked")).toBe("let best = = 0;");
  });

  test("the usual ways to read and to end work as in Node, and what is missing is no verdict", async () => {
    const page = await site.open("/yut/submit/");
    const lines = 'require("readline").createInterface({ input: process.stdin, output: process.stdout })';
    for (const source of [
      `let sum = 0; ${lines}.on("line", (line) => { sum += +line; }).on("close", () => { console.log(sum); process.exit(); });`,
      `(async () => { let sum = 0; for await (const line of ${lines}) sum += +line; console.log("%d", sum); })();`,
      'let text = ""; process.stdin.on("data", (part) => { text += part; }).on("end", () => console.log(text[0] * 1 + text[2] * 1));',
      'import fs, { readFileSync as read } from "node:fs";\nawait 0; console.log(+read(0, "utf8")[0] + +fs.readFileSync(0).toString()[2]);',
      "try { console.log(7); process.exit(0); } catch { console.log(8); }",
    ]) {
      await paste(page, source);
      expect(await runOn(page, "3\n4"), source).toMatch(/^Output 7 \d+ ms/);
    }
    await submit(page, 'console.log(require("crypto").randomInt(9));');
    await verdictOf(page).toContain("uses crypto.randomInt");
  });
});

test("Python: the size first, one download, and a right, a wrong, a crashing and an endless program", async () => {
  const { page } = await openWith(site, "ladder");
  const parts = () => page.requests.filter((url) => url.endsWith(".bin"));
  await paste(page, LADDER_PY);
  await textOf(page.locator(".download")).toMatch(/^Running Python takes a download of \d\.\d MB, once\.$/);
  expect(parts()).toEqual([]);
  await button(page, "Submit").click();
  await verdictOf(page).toBe("Accepted");

  await submit(page, LADDER_PY.replace("range(1, h + 1):", "range(1, h + 0):"));
  await verdictOf(page).toBe("Wrong answer");
  await slowly(page.locator(".cm-line.marked")).toContain("range(1, h + 0):");

  await submit(page, LADDER_PY.replace("range(31)", "range(h)"));
  await verdictOf(page).toBe("Runtime error");
  await textOf(result(page).locator(".lines")).toContain("IndexError");

  // Nothing of one run may reach the next.
  await paste(
    page,
    "import builtins\nread = open(0).read\nprint(read().strip() + str(len('ab')))\nbuiltins.len = None\nexit(0)",
  );
  for (const input of ["1", "5"]) expect(await runOn(page, input)).toMatch(new RegExp(`^Output ${input}2 \\d+ ms`));
  await paste(page, "print(1)\nwhile True: pass");
  expect(await runOn(page, "1")).toContain("Stopped at the time limit");

  const fetched = parts();
  await page.reload();
  await paste(page, "print(input())\nbig = bytearray(1500 * 2**20)");
  expect(await page.locator(".download").count()).toBe(0);
  expect(await runOn(page, "42")).toMatch(/^Output 42 .*MemoryError/);
  expect(parts()).toEqual(fetched);
});

// Each step waits for the one before it to end, since stopping a compile means loading the compiler again.
test("C: a right, a crashing, an endless and a wrong program", async () => {
  const { page, submitSlow } = await openWith(site, "ladder");
  await submit(page, LADDER_C);
  await verdictOf(page).toBe("Accepted");
  await idle(page);

  await submit(page, LADDER_C.replace("count > 3 ? -1 : count", "h / m"));
  await verdictOf(page).toBe("Runtime error");
  await slowly(result(page).locator(".lines")).toContain("division by zero");
  await textOf(page.locator(".cm-line.marked")).toContain("h / m");

  await submitSlow("#include <stdio.h>\nint main() { for (volatile int i = 0; ; i = 0); }");
  await idle(page);

  await paste(page, '#include <stdio.h>\nvoid set(int &n) { n = 7; }\nint main() { int n; set(n); printf("%d", n); }');
  expect(await runOn(page, "1"), "C++ with only C's headers").toMatch(/^Output 7 /);

  await submit(page, LADDER_C.replace("count <= 3", "count < 3"));
  await verdictOf(page).toBe("Wrong answer");
});

test("C++: one program from an IDE ends well, never ends, crashes, and is judged wrong", async () => {
  const { page } = await openWith(site, "ladder");
  await paste(
    page,
    `#include "pch.h"
#include <bits/stdc++.h>
using namespace std;
int main() {
  freopen("sample.txt", "r", stdin);
  volatile int n; int given; cin >> given; n = given;
  while (n == 1);
  vector<int> all{3, 4};
  cout << (n == 2 && !(cin >> given) ? all.at(n) : all[0]) * 2 << endl;
  system("pause");
}`,
  );
  expect(await runOn(page, "0")).toMatch(/^Output 6 \d+ ms/);
  expect(await runOn(page, "1")).toContain("Stopped at the time limit");
  expect(await runOn(page, "2")).toContain("Exit code: 134");
  await button(page, "Submit").click();
  await verdictOf(page).toBe("Wrong answer");
  await textOf(result(page).locator(".notes")).toMatch(/Line 1: .*Visual Studio.*Line 5: .*fixed name.*Line 10: /);
});
