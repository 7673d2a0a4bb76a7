// The page's Java compiler beside the JDK. One JVM serves the whole file. JAVA_SEED gives other programs and mutants.
import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import NAMES from "../../judge/languages/java/compiler/types/jdk-names.json" with { type: "json" };
import { jdkNames } from "../../scripts/java/names.js";
import { generatedProgram } from "../judge/java/generated.js";
import { mutantsOf } from "../judge/java/mutants.js";
import { compiled, crashOf, PROGRAMS, runnerOf, snippetsOf } from "../judge/java/support.js";
import { programText } from "../support/judge.js";
import { countingSource, shownPrograms } from "../support/lessons.js";
import { startJdk } from "./java/oracle.js";
import { signatureDifferences } from "./java/signatures.js";

const SEED = 1000 * Number(process.env.JAVA_SEED ?? 1);
const jdk = startJdk();
afterAll(jdk.stop);

async function expectSameRuns(source: string, inputs: string[]) {
  const { refusal, runs } = await jdk.ask(source, inputs);
  const run = runnerOf(source);
  const comparable = ({ output, error, exitCode }) => ({ output, exitCode, crash: crashOf(error) });
  expect(refusal).toBeUndefined();
  expect(inputs.map(run).map(comparable)).toEqual(runs.map(comparable));
}

describe("what test/judge/java/ expects is what the JDK does", () => {
  // With `--update`, this records the output of a program that has been changed.
  test.each(PROGRAMS)("$name", async ({ source, expected }) => {
    const { runs } = await jdk.ask(source, [""]);
    await expect(runs[0].output).toMatchFileSnapshot(`../../${expected}`);
  });

  test("javac refuses each of refused.txt, on that line and in those words", async () => {
    for (const { snippet, source, line, expected } of snippetsOf("refused.txt")) {
      const { refusal } = await jdk.ask(source);
      const message = refusal?.message.replace(/\b(java\.\w+|Main)\./g, "");
      expect({ snippet, line: refusal?.line, message }).toEqual({
        snippet,
        line,
        message: expect.stringContaining(expected),
      });
    }
  });

  test("each of crashes.txt throws that exception on that line", async () => {
    for (const { snippet, source, line, expected } of snippetsOf("crashes.txt")) {
      const { runs } = await jdk.ask(source, [""]);
      expect([snippet, crashOf(runs[0].error)]).toEqual([snippet, `${expected} at ${line}`]);
    }
  });

  test("each of declined.txt is valid", async () => {
    for (const { snippet, source } of snippetsOf("declined.txt"))
      expect([snippet, (await jdk.ask(source)).refusal]).toEqual([snippet, undefined]);
  });
});

test("the library's signatures are the JDK's", () => {
  // An enum's name and ordinal are set before its constructor is called.
  expect(signatureDifferences()).toEqual(["Enum: void <init>() "]);
});

test("jdk-names.json has every name in this JDK; if not, run `npm run java:names`", () => {
  const missing = Object.entries(jdkNames(["java"])).flatMap(([kind, table]) =>
    Object.entries(table).flatMap(([key, names]) => {
      const separator = kind === "packages" ? " " : ";";
      const known = NAMES[kind][key]?.split(separator) ?? [];
      return names.split(separator).flatMap((name) => (known.includes(name) ? [] : `${key} ${name}`));
    }),
  );
  expect(missing).toEqual([]);
});

describe.each(["ladder", "yut"])("the %s's lesson", (puzzle) => {
  test.each(shownPrograms(puzzle, 5_000_000))("$key", ({ features, runs }) =>
    expectSameRuns(
      countingSource(puzzle, "java", features),
      runs.map(({ input }) => `${input}\n`),
    ),
  );
});

test.each(Array.from({ length: 20 }, (_, index) => SEED + index))("generated program %i", (seed) =>
  expectSameRuns(generatedProgram(seed), [""]),
);

const ORIGINALS = [
  ...["ladder.java", "yut.java"].map((name) => ({ name, source: programText(name), count: 60 })),
  { name: "the benchmark", source: readFileSync("scripts/bench/java/yut.java", "utf8"), count: 60 },
  ...PROGRAMS.filter(({ name }) => ["classes", "control", "lambdas"].includes(name)).map((program) => ({
    ...program,
    count: 20,
  })),
];

test.each(ORIGINALS)(
  "a mutant of $name is refused just when javac refuses it, or is declined",
  async ({ source, count }) => {
    const tally = { compiled: 0, refused: 0, declined: 0 };
    for (const mutant of mutantsOf(source, count, SEED)) {
      const asked = jdk.ask(mutant);
      const { outcome, log } = compiled(mutant);
      const { refusal } = await asked;
      tally[outcome]++;
      if (outcome !== "declined")
        expect(outcome, `${log ?? JSON.stringify(refusal)}\n${mutant}`).toBe(refusal ? "refused" : "compiled");
    }
    expect(tally.compiled * tally.refused).toBeGreaterThan(0);
    expect(tally.declined).toBeLessThan(count / 5);
  },
);
