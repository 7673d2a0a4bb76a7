import { expect, test } from "vitest";
import { AWKWARD } from "../support/awkward.js";
import { useBrowser } from "../support/browser.js";
import { lineWith, programText } from "../support/judge.js";
import { judgedInPage, openWith, paste, runOn } from "../support/submit.js";

const site = useBrowser();

test("awkward right programs are accepted, with the notes that the command gives", async () => {
  const pages = { ladder: await openWith(site, "ladder"), yut: await openWith(site, "yut") };
  for (const [what, name, source, expected] of AWKWARD) {
    const { verdict, notes = [], error } = await judgedInPage(pages[name.split(".")[0]].page, source);
    const codes = notes.map(({ code }) => code).filter((code) => !["few-cases", "memory-unmeasured"].includes(code));
    expect.soft([verdict ?? error, codes], what).toEqual(["accepted", expected]);
  }
});

test("a flood of prints that lasts past the time limit is bad output, and no time-out", async () => {
  const { page } = await openWith(site, "yut");
  const flood = `console.log("debug ".repeat(20000));
    for (;;) { const until = Date.now() + 20; while (Date.now() < until); console.log("debug"); }`;
  await paste(page, flood);
  expect(await runOn(page, "1 1 1 1 1 1 1 1 1 1")).toContain("debug debug");
});

test("C++ crashes where it would under GCC, with the fault's name and line, and nowhere else", async () => {
  const { page } = await openWith(site, "ladder");
  const withVector = (...edits) =>
    programText(
      "ladder.cpp",
      ["#include <cstdio>", "#include <cstdio>\n#include <vector>\nusing namespace std;"],
      ...edits,
    );
  for (const [source, part, name] of [
    [
      withVector(
        ["bool rung[32][12];", "vector<vector<int>> rung;"],
        ["&h);", "&h); rung.assign(h, vector<int>(n + 1));"],
      ),
      "if (rung[row][line])",
      /vector\[\] index out of bounds/,
    ],
    [
      withVector(["    int answer", "    int room[3] = {}; n += vector<int>(2).at(n + room[0]);\n    int answer"]),
      ".at(",
      /out_of_range/,
    ],
    [
      withVector(["    if (left == 0) return solved();", "    if (left == 0) return !search(0, 1, 1) && solved();"]),
      "bool search",
      /stack overflow/,
    ],
  ]) {
    const { verdict, locations } = await judgedInPage(page, source);
    expect
      .soft([verdict, locations[0]])
      .toMatchObject(["runtime-error", { line: lineWith(source, part), message: expect.stringMatching(name) }]);
  }

  await paste(
    page,
    `#include <bits/stdc++.h>
    int main() {
      int n; std::cin >> n;
      std::vector<int> none, roomy; roomy.reserve(9); roomy[3] = 7;
      std::deque<int> line(1); std::array<int, 1> one{}; std::unique_ptr<int[]> owned(new int[1]{}); std::string text = "a";
      std::cout << (n ? none[n] : roomy[3] + line[0] + one[0] + owned[0] + (text[0] != 'a'));
    }`,
  );
  expect(await runOn(page, "0")).toMatch(/^Output 7 /);
  expect(await runOn(page, "2")).toContain("Exit code: 139");

  await paste(
    page,
    `#include <cstdio>
    int positive(int n) { if (n > 0) return n; }
    int main() { int n; scanf("%d", &n); printf("%d", positive(n)); }`,
  );
  expect(await runOn(page, "7")).toMatch(/^Output 7 /);
  expect(await runOn(page, "0")).toContain("Exit code: 134");
});
