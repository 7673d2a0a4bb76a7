import { cpSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { ADAPTATION_NOTES } from "../../judge/common/shims.js";
import { startServer } from "../../scripts/start-server.js";
import { AWKWARD_JAVA } from "../support/awkward.js";
import { IS_LARGE_LADDER, lineWith, newFolder, programText, reportOn, saved, started } from "../support/judge.js";

const START = "        play(0, 0);";
/** Java refuses to start if this collector is asked for beside ours. */
const OTHER_COLLECTOR = {
  JAVA_TOOL_OPTIONS: "-XX:+UseG1GC",
  _JAVA_OPTIONS: "-XX:+UseG1GC",
  JDK_JAVA_OPTIONS: "-XX:+UseG1GC",
};
const PACKAGED = [
  ["import java.io.*;", "package 스터디.week3;\nimport java.io.*;"],
  ["public class Main", "class Helper {}\npublic class BOJ_윷놀이"],
  ["        StringTokenizer", '        System.setIn(new FileInputStream("src/input.txt"));\n        StringTokenizer'],
];

test("digits that System.out still holds at the end are not printed, as on the JDK", async () => {
  const unflushed = [
    "System.out.println(best)",
    'for (char digit : ("" + best).toCharArray()) System.out.write(digit)',
  ];
  const report = await reportOn(saved("Main.java", programText("yut.java", unflushed)), ["--puzzle", "yut"]);
  expect([report.verdict, report.failure.output]).toEqual(["bad-output", ""]);
});

test.each([
  [
    "statics with first values",
    [
      [
        "static int best;",
        "static int best;\n    static final List<Integer> seen = new ArrayList<>();\n    static long runs = 1L << 40;",
      ],
      ["println(best)", "println(best + seen.size() + (runs++ - (1L << 40)));\n        seen.add(1)"],
    ],
  ],
  [
    "statics in other classes",
    [
      [
        "static int best;",
        "static int best;\n    enum Kind { ONE; int uses; }\n    static class Count { static int runs; }",
      ],
      ["println(best)", "println(best + Kind.ONE.uses++ + Count.runs++)"],
    ],
  ],
  [
    "a static in a class with no initialiser",
    [
      ["static int best;", "static int best;\n    static class Count { static int runs; }"],
      ["println(best)", "println(best + Count.runs++)"],
    ],
  ],
  [
    "a reader bound once, and closed",
    [
      [
        "static int best;",
        "static int best;\n    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));",
      ],
      ["new BufferedReader(new InputStreamReader(System.in)).readLine()", "in.readLine()"],
      ["println(best);", "println(best);\n        in.close();\n        System.out.close();"],
    ],
  ],
  [
    "an exit that is caught",
    [
      [
        "System.out.println(best);",
        "try { System.out.println(best); System.exit(0); } catch (Throwable e) { System.out.println(1); }",
      ],
    ],
  ],
  [
    "a thread of its own",
    [
      [
        `${START}\n        System.out.println(best);`,
        'new Thread(null, () -> { play(0, 0); System.out.println(best); }, "big", 1 << 26).start();',
      ],
    ],
  ],
])("a warm process starts afresh with %s", async (_what, edits) => {
  expect(await reportOn(saved("Main.java", programText("yut.java", ...edits)))).toMatchObject({ verdict: "accepted" });
});

test("any class name, a package and a fixed file are put up with, and noted", async () => {
  const { verdict, noted } = await reportOn(saved("다른 이름.java", programText("yut.java", ...PACKAGED)));
  expect([verdict, noted]).toEqual(["accepted", ["few-cases", "fixed-input-file", "package", "class-name"]]);
});

test.each([
  ["compile-error", ["static int best;", "static int best"], "static int best"],
  ["runtime-error", ["route = new int[4]", "route = new int[3]"], "return ROUTES[route[piece]]"],
  ["runtime-error", ["static int best;", "static int best = 1 / rolls[0];"], "1 / rolls"],
  ["memory-limit", [START, "long[] big = new long[200_000_000];"], "long[] big"],
  ["wrong-answer", ["toGo(a) <= 4", "toGo(a) <= 3"], "toGo(a) <= 3"],
])("a %s from %j is pointed at its line", async (verdict, edit, part) => {
  const source = programText("yut.java", edit);
  const report = await reportOn(saved("Main.java", source));
  expect([report.verdict, report.lines[0]]).toEqual([verdict, lineWith(source, part)]);
});

test("a slow program's calls are counted", async () => {
  const source = programText(
    "ladder.java",
    ["        if (added == 3) return;\n", ""],
    ["added + 1, row", "added + 1, 1"],
    ["search(0, 1);", `while (${IS_LARGE_LADDER}) Thread.sleep(1000);\n        search(0, 1);`],
  );
  const { verdict, named } = await reportOn(saved("Main.java", source), ["--seconds", "5", "--cases", "5"]);
  expect([verdict, named]).toEqual(["time-limit", ["calls-past-cap", "every-order"]]);
});

test("the shell's settings for Java do not change a verdict", async () => {
  const report = await reportOn(saved("Main.java", programText("yut.java")), undefined, { env: OTHER_COLLECTOR });
  expect(report.verdict).toBe("accepted");
});

describe("Judge.java", async () => {
  const server = await startServer();
  afterAll(server.stop);
  const judge = saved("Judge.java", await (await fetch(`${server.url}/Judge.java`)).text());
  const run = (words, options) =>
    started(["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", judge, ...words], options).ended;

  test("keeps to Java 8", async () => {
    expect(await started(["javac", "--release", "8", "-Xlint:-options", "-d", newFolder(), judge]).ended).toMatchObject(
      {
        errors: "",
        status: 0,
      },
    );
  });

  test("with no arguments accepts the program that was saved last, whatever its packaging and the shell's settings", async () => {
    const folder = newFolder();
    utimesSync(saved("src/Old.java", "class Old { public static void main(String[] words) {} }", folder), 1, 1);
    saved("src/week3/Solution.java", programText("yut.java", ...PACKAGED), folder);
    const { out, status } = await run([], { cwd: folder, env: OTHER_COLLECTOR });
    expect([out, status]).toEqual([
      expect.stringMatching(/Solution\.java.*^Accepted \(2\d\d cases passed.*no package line/ms),
      0,
    ]);
  });

  test.each(AWKWARD_JAVA)("runs %s as the command does", async (_what, name, source, notes) => {
    // Passing takes hundreds of starts of Java, so it is made to crash with its answer, which takes a dozen.
    const crashing = source
      .replace('System.out.println("local")', 'throw new Error("local")')
      .replace("play(0, 0);", 'play(0, 0); if (best > 0) throw new Error("best " + best);');
    const { out } = await run(["--puzzle", "yut", saved(name, crashing)]);
    expect(out).toMatch(/Answer: (\d+)\s+Error: .*best \1\b/);
    expect(Object.keys(ADAPTATION_NOTES).filter((code) => out.includes(ADAPTATION_NOTES[code].en))).toEqual(notes);
  });

  test("gives a crash its line and its link", async () => {
    const source = programText("ladder.java", ["[h + 2][n + 1]", "[h + 2][n]"]);
    const { out, status } = await run([saved("Main.java", source)]);
    expect(out).toMatch(/^Runtime error.*ArrayIndexOutOfBounds.*^Line \d+: .*rung\[row\]/ms);
    expect([out, status]).toEqual([expect.stringContaining(`${server.url}/ladder/?input=`), 1]);
  });

  test("gives a compile error its line, in Korean", async () => {
    const { out, status } = await run(["--lang", "ko", saved("Main.java", "class Main {\n  int x\n}")]);
    expect([out, status]).toEqual([expect.stringMatching(/컴파일 에러\s+2번째 줄: int x/), 1]);
  });

  test("says which imports are missing, also for errors past those that it shows", async () => {
    const source = `class Main {\n${[..."abcdef"].map((name) => `Scanner ${name};\n`).join("")}BufferedReader in; Point at;\n}`;
    const { out } = await run([saved("Main.java", source)]);
    expect(out).toMatch(/top of the file:\s+import java\.io\.\*;\s+import java\.util\.\*;\s*$/);
  });

  test.runIf(process.env.JAVA_8_HOME)(
    "judges on the JDK at JAVA_8_HOME, even from a JRE with no compiler",
    async () => {
      const [jdk, folder] = [process.env.JAVA_8_HOME, newFolder()];
      cpSync(join(jdk, "jre"), join(folder, "jre"), { recursive: true, dereference: true });
      const built = await started([join(jdk, "bin/javac"), "-d", folder, judge]).ended;
      expect(built).toMatchObject({ errors: "", status: 0 });
      const file = saved("Main.java", programText("ladder.java", ["[h + 2][n + 1]", "[h + 2][n]"]));
      const { out } = await started([join(folder, "jre/bin/java"), "-cp", folder, "Judge", file], {
        env: { JAVA_HOME: jdk },
      }).ended;
      expect(out).toMatch(/^Runtime error.*ArrayIndexOutOfBounds.*^Line \d+: .*rung\[row\]/ms);
    },
  );

  test("exits with 2 when it has no program, or no judge", async () => {
    const file = saved("Main.java", programText("yut.java"));
    expect(await run([], { cwd: dirname(judge) })).toMatchObject({
      errors: expect.stringContaining("No program"),
      status: 2,
    });
    const lost = await run([file], { env: { GAJICHIGI_URL: `${server.url}/nothing-here` } });
    expect(lost).toMatchObject({ errors: expect.stringContaining("No answer came from"), status: 2 });
  });
});
