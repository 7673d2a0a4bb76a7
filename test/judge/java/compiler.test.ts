// The page's Java against what the JDK is recorded to do. test/toolchains/java-in-page.test.ts checks those records.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MESSAGES } from "../../../judge/languages/java/messages.js";
import { compiled, crashOf, PROGRAMS, programOf, runnerOf, snippetsOf } from "./support.js";

test.each(PROGRAMS)("$name prints what it prints on the JDK, every time", ({ source, expected }) => {
  const run = runnerOf(source);
  const wanted = { output: readFileSync(expected, "utf8"), exitCode: 0 };
  expect([run(), run()]).toMatchObject([wanted, wanted]);
});

test.each(snippetsOf("refused.txt"))("refuses: $expected", ({ source, line, expected }) => {
  expect(compiled(source)).toEqual({
    outcome: "refused",
    log: expect.stringContaining(`Main.java:${line}: error: ${expected}`),
  });
});

test.each(snippetsOf("crashes.txt"))("throws $expected on its line", ({ source, line, expected }) => {
  const { error, exitCode } = runnerOf(source)();
  expect([crashOf(error), exitCode]).toEqual([`${expected} at ${line}`, 1]);
});

test.each(snippetsOf("declined.txt"))("declines $expected, and gives its line", ({ source, line, expected }) => {
  const built = compiled(source);
  const ending = built.outcome === "compiled" ? runnerOf(source)() : { output: "", ...built };
  expect(ending).toMatchObject({ what: { en: expect.stringContaining(expected) }, line, output: "" });
});

test("every missing import is reported, and nothing that follows from it", () => {
  const { log } = compiled(`public class Main {
    static List<int[]> found = new ArrayList<>();
    public static void main(String[] args) throws IOException {
      Scanner in = new Scanner(System.in);
      found.add(new int[] {in.nextInt()});
    }
  }`);
  expect(new Set(log.match(/error: .*/g))).toEqual(new Set(["error: cannot find symbol"]));
  expect(new Set(MESSAGES.missingImports(log))).toEqual(new Set(["import java.io.*;", "import java.util.*;"]));
});

test("a run starts with no trace of the last: not in statics, in enums or in the standard streams", () => {
  const run = runnerOf(
    programOf(`Scanner in = new Scanner(System.in);
    System.out.println(count++ + " " + Holder.seen.add(in.next()) + " " + Kind.ONE.uses++);
    System.out.close();
    in.close();
--
    static int count;
    static class Holder { static Set<String> seen = new HashSet<>(); }
    enum Kind { ONE; int uses; }`),
  );
  expect([run("a").output, run("a").output]).toEqual(["0 true 0\n", "0 true 0\n"]);
});

test("System.exit passes every catch and finally", () => {
  const source = programOf(`try { System.out.print(1); System.exit(259); }
    catch (Throwable e) { System.out.print(2); } finally { System.out.print(3); }`);
  expect(runnerOf(source)()).toMatchObject({ output: "1", exitCode: 3 });
});

describe("with 32 MB", () => {
  const run = (snippet: string) => runnerOf(programOf(snippet), 32)();

  test.each([
    "int[] a = new int[9_000_000];",
    "boolean[][] a = new boolean[6000][6000];",
    "List<int[]> all = new ArrayList<>(); while (true) all.add(new int[100_000]);",
    "Queue<int[]> all = new LinkedList<>(); while (true) all.add(new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});",
    "for (int i = 0; i < 999; i++) rows[i] = new long[100_000];\n--\nstatic long[][] rows = new long[999][];",
  ])("%s runs out of memory", (snippet) => {
    expect(run(snippet)).toMatchObject({ exitCode: 1, error: expect.stringContaining("java.lang.OutOfMemoryError") });
  });

  test.each([
    "for (int i = 0; i < 999; i++) new int[100_000].clone();",
    "int[] shared = new int[1_000_000]; List<int[]> all = new ArrayList<>(); for (int i = 0; i < 1_000_000; i++) all.add(shared);",
  ])("%s does not", (snippet) => {
    expect(run(snippet)).toMatchObject({ exitCode: 0 });
  });
});

test("a modifier's name inside an annotation is no modifier", () => {
  const source = programOf(`@SuppressWarnings("static-access") int one = 1; System.out.print(one);`);
  expect(runnerOf(source)().output).toBe("1");
});

test("a match leaves nothing behind for a split by the same pattern", () => {
  const source = programOf(`java.util.regex.Pattern.compile(" ").matcher("abc d").find();
    System.out.print("1 2 3".split(" ").length);`);
  expect(runnerOf(source)().output).toBe("3");
});

test("a Scanner reads on past a line that ends where its buffer does", () => {
  const source = programOf(`Scanner in = new Scanner(System.in); System.out.print(in.nextInt() + in.nextInt());`);
  const run = runnerOf(source);
  for (const size of [1024, 8192]) expect(run(`${"1".padEnd(size - 1)}\n2`).output).toBe("3");
});
