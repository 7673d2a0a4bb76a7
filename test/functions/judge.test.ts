import { describe, expect, test } from "vitest";
import { puzzleOf } from "../../functions/common/diagnosis/cases.js";
import { judgeSetup as ladder } from "../../functions/ladder/lazy-endpoints.js";
import { judgeSetup as yut } from "../../functions/yut/lazy-endpoints.js";
import { readResultLink } from "../../lib/judge/link.js";
import { answerOf, idsOf, programOf } from "../support/diagnosis.js";
import { judged } from "../support/exchange.js";
import { call } from "../support/handlers.js";

const TIMED_OUT = { output: "", stopped: "time", ms: 2100 };
const isTall = (input) => puzzleOf(ladder.mistakeSet, input).rows > 20;
const rightLadder = (input) => answerOf(ladder.mistakeSet, input);
const rightYut = (input) => answerOf(yut.mistakeSet, input);

describe.each([
  ["ladder", ladder],
  ["yut", yut],
])("%s", (name, judgeSetup) => {
  const right = (input) => answerOf(judgeSetup.mistakeSet, input);

  test("a right program passes over 200 different cases, in three requests", async () => {
    const { verdict, ran, runs, requests, failure, diagnosis, maxMs, notes } = await judged(judgeSetup, right);
    expect([verdict, failure, diagnosis, maxMs, notes]).toEqual(["accepted", null, null, 10, []]);
    expect(new Set(runs.map(({ input }) => input)).size).toBe(ran);
    expect(ran).toBeGreaterThan(200);
    expect(requests).toHaveLength(3);
  });

  test("a time-out on a sample is not put down to our hard cases", async () => {
    const { input: sample } = (await judged(judgeSetup, right)).runs[0];
    const { verdict, notes } = await judged(judgeSetup, (input) => (input === sample ? TIMED_OUT : right(input)));
    expect([verdict, notes]).toEqual(["time-limit", []]);
  });

  test("a program that fails only the very last case is not accepted", async () => {
    const last = (await judged(judgeSetup, right)).runs.at(-1).input;
    const { verdict, failure } = await judged(judgeSetup, (input) => right(input) + Number(input === last));
    expect([verdict, failure]).toEqual(["wrong-answer", { input: last, answer: right(last), output: right(last) + 1 }]);
  });

  test.each([
    ["accepted", ""],
    ["bad-output", `${"가".repeat(5000)}\n`],
  ])("the most cases still fit in a request that ends in %s", async (expected, noise) => {
    const program = (input) => ({ output: `${noise}${right(input)}`, exitCode: 0, cpu: true });
    const { requests } = await judged(judgeSetup, program, { count: 1000 });
    expect(await (await call(`/api/${name}/judge`, JSON.parse(requests.at(-1)))).json()).toMatchObject({
      verdict: expected,
    });
  });

  test("the text form of a batch holds its cases, and that of a verdict its report", async () => {
    const batch = await (await call(`/api/${name}/judge`, { language: "java", count: 1 })).json();
    const [head, ...lines] = (
      await (await call(`/api/${name}/judge?format=text`, { language: "java", count: 1 })).text()
    )
      .trimEnd()
      .split("\n");
    expect(head).toBe("running\tcheck\t5000\t1024\t0\t1\tJudging");
    expect(lines).toEqual(
      batch.cases.map((item) => `${item.input.replaceAll("\n", "/")}\t${item.answer}\t${item.name}`),
    );

    const { requests, ran } = await judged(judgeSetup, right);
    const done = await call(`/api/${name}/judge`, { ...JSON.parse(requests.at(-1)), format: "text", lang: "ko" });
    expect(await done.text()).toBe(
      `done\taccepted\t\n맞았습니다!! (${ran}개 모두 통과, 10 / 2,000 ms, 5 / 512 MB)\n시간 제한은 기본값인 2,000 ms입니다.\n`,
    );
  });
});

test("a wrong program gets its mistake, and a link that holds its smallest failure", async () => {
  const { verdict, named, diagnosis, failure, link } = await judged(
    yut,
    programOf(yut.mistakeSet, "forty-not-shared"),
    {
      site: "https://site.example/",
    },
  );
  expect([verdict, named, diagnosis.certainty]).toEqual(["wrong-answer", ["forty-not-shared"], "sure"]);
  const { origin, pathname, searchParams, hash } = new URL(link);
  expect([origin, pathname, ...searchParams]).toEqual([
    "https://site.example",
    "/yut/",
    ["input", failure.input],
    ["view", "diagnose"],
  ]);
  const shared = readResultLink(hash);
  expect(shared.runs[shared.failure]).toEqual({ input: failure.input, output: failure.output });
});

test("a failure is shrunk until no simpler input fails", async () => {
  const { failure } = await judged(ladder, (input) =>
    puzzleOf(ladder.mistakeSet, input).rows >= 13 ? 9 : rightLadder(input),
  );
  expect(failure.input).toBe("2 0 13");
});

test.each([
  [{ output: "" }, "bad-output"],
  [{ output: "timeout" }, "bad-output"],
  [{ output: "190.0" }, "bad-output"],
  [{ output: "1", stopped: "output" }, "bad-output"],
  [{ output: "", exitCode: 139 }, "runtime-error"],
  [{ output: "", exitCode: 1, error: "MemoryError" }, "memory-limit"],
  [{ output: "", stopped: "memory" }, "memory-limit"],
  [TIMED_OUT, "time-limit"],
])("a program that always gives %j gets %s after a few runs", async (execution, expected) => {
  const { verdict, runs } = await judged(yut, () => execution);
  expect(verdict).toBe(expected);
  expect(runs.length).toBeLessThan(expected === "time-limit" ? 4 : 300);
});

test.each([
  ["cpp", { ms: 2001 }, "time-limit"],
  ["java", { ms: 4999, memoryMb: 1024 }, "accepted"],
  ["java", { ms: 5001 }, "time-limit"],
  ["python", { ms: 8000 }, "accepted"],
  ["cpp", { memoryMb: 600 }, "memory-limit"],
  ["javascript", { memoryMb: 1025 }, "memory-limit"],
  ["c", { exitCode: 1 }, "runtime-error"],
  ["c", { error: "Error: only a debug print" }, "accepted"],
])("the right answers in %s with %j get %s", async (language, more, expected) => {
  const { verdict } = await judged(yut, (input) => ({ output: `${rightYut(input)}`, ...more }), { language });
  expect(verdict).toBe(expected);
});

test("bad output says whether the last integer was always right", async () => {
  const noisy = (program) => (input) => `start\n${program(input)}`;
  expect(await judged(yut, noisy(rightYut))).toMatchObject({
    verdict: "bad-output",
    lastIntegerRight: true,
    named: [],
  });
  expect(await judged(yut, noisy(programOf(yut.mistakeSet, "forty-not-shared")))).toMatchObject({
    lastIntegerRight: false,
  });
});

test("a time-out that does not come again on its own does not count", async () => {
  const seen = new Set();
  const stalling = (input) => (seen.has(input) || seen.add(input).size % 20 !== 7 ? rightLadder(input) : TIMED_OUT);
  const { verdict, runs, maxMs } = await judged(ladder, stalling);
  expect([verdict, maxMs]).toEqual(["accepted", 10]);
  expect(runs.filter(({ step }) => step === "confirm").length).toBeGreaterThan(5);
});

test("a slow program that is also wrong is told that it is wrong", async () => {
  const { runs } = await judged(ladder, rightLadder);
  const late = runs.findLast(({ input }) => ladder.mistakeSet.sizeOf(puzzleOf(ladder.mistakeSet, input)) < 10).input;
  const { verdict, notes } = await judged(ladder, (input) =>
    isTall(input) ? TIMED_OUT : input === late ? 7 : rightLadder(input),
  );
  expect([verdict, notes.map(({ code }) => code)]).toEqual(["wrong-answer", ["also-slow"]]);
});

test("without its calls, a slow program is given no cause, only things to check", async () => {
  const { diagnosis, toCheck } = await judged(ladder, (input) => (isTall(input) ? TIMED_OUT : rightLadder(input)));
  expect([diagnosis, idsOf(toCheck)]).toEqual([null, expect.arrayContaining(["calls-past-cap", "every-order"])]);
});

test("a slow program's calls name its causes, and stand beside those of our searches", async () => {
  const { backend, mistakeSet } = ladder;
  const counter = async (input) => {
    const question = { puzzle: puzzleOf(mistakeSet, input), options: { maxAdded: 3 } };
    const { answer, stats } = backend.search(question, "custom", ["best-so-far", "no-call-past-cap"], {
      timeLimitMs: Infinity,
      maxNodes: Infinity,
      trace: 0,
    });
    return { output: `${answer}`, calls: stats.nodesByDepth };
  };
  const { verdict, named, work } = await judged(ladder, (input) => (isTall(input) ? TIMED_OUT : rightLadder(input)), {
    counter,
  });
  expect([verdict, named]).toEqual(["time-limit", ["every-order"]]);
  const callsOf = (id) => work[0].searches.find((search) => search.id === id).calls;
  expect(work[0].calls).toEqual(callsOf("no-call-past-cap"));
  expect(callsOf("strict-order")[3] * 6).toBe(work[0].calls[3]);
});

test("of a stack trace, only the exception's line is sent", async () => {
  const error =
    'Traceback (most recent call last):\n  File "main.py", line 3\n    secret[9]\nIndexError: list index out of range\n';
  const { requests, failure } = await judged(yut, () => ({ output: "", error, exitCode: 1 }));
  expect(requests.join()).not.toContain("secret");
  expect(failure).toMatchObject({ output: "crash", error: "IndexError: list index out of range" });
});

test.each([
  [{ runs: [{ input: "2 0 3", step: "check" }] }, "bad-option", "Run 1: “output”"],
  [{ runs: [null] }, "bad-option", "Run 1:"],
  [{ runs: "none" }, "bad-option", "“runs”"],
  [{ runs: [{ input: "2 1 3", step: "check", output: "1" }] }, "wrong-count", "Run 1:"],
  [{ runs: [{ input: "20 0 150", step: "check", output: "0" }] }, "out-of-range", "at most 10 lines"],
  [{ language: "cobol" }, "bad-option", "“language”"],
  [{ site: "javascript:alert(1)" }, "bad-option", "“site”"],
  [{ source: "int main() {}" }, "bad-option", "“source” is not an option"],
])("%j is refused as %s", async (request, code, detail) => {
  expect(await (await call("/api/ladder/judge", request)).json()).toMatchObject({
    code,
    detail: expect.stringContaining(detail),
  });
});
