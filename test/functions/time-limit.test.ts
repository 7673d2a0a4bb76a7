import { describe, expect, test } from "vitest";
import { puzzleOf } from "../../functions/common/diagnosis/cases.js";
import { judge } from "../../functions/common/judge/judge.js";
import { judgeSetup as ladder } from "../../functions/ladder/lazy-endpoints.js";
import { judgeSetup as yut } from "../../functions/yut/lazy-endpoints.js";
import { MAX_RUNS } from "../../lib/judge/protocol.js";
import { answerOf, programOf } from "../support/diagnosis.js";
import { judged } from "../support/exchange.js";
import { call } from "../support/handlers.js";

const boardOf = (input) => puzzleOf(ladder.mistakeSet, input);
const rightLadder = (input) => answerOf(ladder.mistakeSet, input);
/** A board's work as a share of the worst case's. */
const shareOf = ({ lines, rows }) => (((lines - 1) * rows) / 270) ** 4;
const codesOf = ({ notes }) => notes.map(({ code }) => code);

/**
 * Judges on an imaginary device, where the yardstick takes `prunedMs()` on the full board and the program `cost(input)`
 * times that. `waitedMs` is how long it all took.
 */
async function onDevice(prunedMs, cost, { setup = ladder, print, cpu = false, ...settings } = {}) {
  let waitedMs = 0;
  const run = (share, output, limits) => {
    const ms = Math.ceil(share * (typeof prunedMs === "function" ? prunedMs(waitedMs) : prunedMs));
    waitedMs += Math.min(ms, limits.ms);
    return ms > limits.ms ? { output: "", stopped: "time", ms: limits.ms + 1, cpu } : { output: `${output}`, ms, cpu };
  };
  const program = (input, { limits }) => run(cost(input), print?.(input) ?? answerOf(setup.mistakeSet, input), limits);
  const measure = async (input, limits) => run(shareOf({ lines: 10, rows: Number(input.split(" ")[1]) }), -1, limits);
  const result = await judged(setup, program, { language: "cpp", measure, ...settings });
  return { ...result, waitedMs, steps: result.runs.map(({ step }) => step) };
}

const timesPruned = (times) => (input) => times * shareOf(boardOf(input));

describe.each([
  ["cpp", 700, true],
  ["cpp", 1600, false],
  ["cpp", 9000, true],
  ["java", 4000, true],
  ["python", 12_000, true],
])("in %s, where pruned takes %i ms", (language, prunedMs, cpu) => {
  test.each([
    [1, "accepted"],
    [3, "accepted"],
    [12, "time-limit"],
  ])("a program that takes %i times as long gets %s", async (times, expected) => {
    expect((await onDevice(prunedMs, timesPruned(times), { language, cpu })).verdict).toBe(expected);
  });
});

test("a quick program pays nothing for the yardstick", async () => {
  const { steps, requests, timeLimit } = await onDevice(1600, timesPruned(0.5));
  expect([steps.includes("measure"), requests.length]).toEqual([false, 3]);
  expect(timeLimit).toEqual({
    basis: "stated",
    statedMs: 2000,
    yardstickMs: null,
    detail: "The time limit is the stated 2,000 ms.",
  });
});

test("a scaled limit says why, in JSON and in text", async () => {
  const { limits, timeLimit, maxMs, requests } = await onDevice(1600, timesPruned(2));
  expect([limits.ms, maxMs, timeLimit.basis, timeLimit.yardstickMs]).toEqual([8000, 3200, "measured", 1600]);
  const text = await (await call("/api/ladder/judge?format=text", JSON.parse(requests.at(-1)))).text();
  expect(text.split("\n")[2]).toBe(
    "The time limit is 8,000 ms, not 2,000: the textbook ladder search takes 1,600 ms here, and you get 5 times that.",
  );
});

test("a quick device does not lower the limit", async () => {
  expect(await onDevice(100, timesPruned(19))).toMatchObject({ verdict: "accepted" });
  expect(await onDevice(100, timesPruned(21))).toMatchObject({ verdict: "time-limit", limits: { ms: 2000 } });
});

test("a device that becomes busy after it was measured is measured again", async () => {
  const prunedMs = (waitedMs) => (waitedMs < 15_000 ? 1500 : 6000);
  expect(await onDevice(prunedMs, timesPruned(2))).toMatchObject({ verdict: "accepted", limits: { ms: 30_000 } });
});

test.each([
  ["a limit that was given", { limitMs: 2000 }, "given"],
  ["the limit of a runner that has no yardstick", { measure: undefined }, "stated"],
  ["the limit when the yardstick does not build", { measure: async () => ({ output: "" }) }, "unmeasured"],
  [
    "the limit when the yardstick crashes",
    { measure: async () => ({ output: "", exitCode: 1, ms: 900 }) },
    "unmeasured",
  ],
])("%s is not scaled", async (_name, settings, basis) => {
  const { verdict, limits, timeLimit } = await onDevice(3000, timesPruned(1), settings);
  expect([verdict, limits.ms, timeLimit.basis]).toEqual(["time-limit", 2000, basis]);
});

test("a loop that never ends on a tiny board does not wait for a longer limit", async () => {
  const { verdict, advice, waitedMs } = await onDevice(12_000, () => Infinity, { language: "python" });
  expect([verdict, advice]).toEqual(["time-limit", expect.stringContaining("never ends")]);
  expect(waitedMs).toBeLessThanOrEqual(3 * 8000);
});

test("yut gets more time only on a slow device", async () => {
  expect(await onDevice(1600, () => 1.5, { setup: yut })).toMatchObject({
    verdict: "time-limit",
    limits: { ms: 2000 },
  });
  expect(await onDevice(8000, () => 0.5, { setup: yut })).toMatchObject({ verdict: "accepted", limits: { ms: 8000 } });
});

describe("on CPython", () => {
  const CPYTHON = { language: "python", isCPython: true };
  const PRUNED_MS = 100_000;

  test.each([0.3, 1, 3])("a program that takes %d times as long as pruned passes by an estimate", async (times) => {
    const result = await onDevice(PRUNED_MS, timesPruned(times), CPYTHON);
    expect([result.verdict, result.timeLimit.basis]).toEqual(["accepted", "estimated"]);
    expect(codesOf(result)).toEqual(["speed-estimated", "large-unchecked"]);
    expect(result.maxMs / result.timeLimit.yardstickMs).toBeCloseTo(times, 1);
    expect(result.waitedMs).toBeLessThan(times * PRUNED_MS * 0.7);
  });

  test("a far slower one fails on a full board, which it was not made to run", async () => {
    const result = await onDevice(PRUNED_MS, timesPruned(20), CPYTHON);
    expect([result.verdict, boardOf(result.failure.input).rows]).toEqual(["time-limit", 30]);
    expect(codesOf(result)).toContain("speed-estimated");
    expect(result.waitedMs).toBeLessThan(90_000);
  });

  test("a quick one runs every case, and nothing is estimated", async () => {
    const { ran, notes } = await onDevice(PRUNED_MS, timesPruned(0.01), CPYTHON);
    expect([ran, notes]).toEqual([(await judged(ladder, rightLadder)).ran, []]);
  });

  test("a wrong answer on a stand-in is a wrong answer on that very board", async () => {
    const print = (input) => (input.startsWith("10 3 10\n") ? 0 : undefined);
    const { verdict, failure } = await onDevice(PRUNED_MS, timesPruned(1), { ...CPYTHON, print });
    expect([verdict, failure.input]).toEqual(["wrong-answer", "10 3 10\n8 7\n9 8\n10 9"]);
  });

  test("a limit that was given is exact, and the time-out names PyPy", async () => {
    const result = await onDevice(PRUNED_MS, timesPruned(1), { ...CPYTHON, limitMs: 8000 });
    expect([result.verdict, codesOf(result)]).toEqual(["time-limit", ["no-pypy", "harder-cases"]]);
  });

  test("a yut program that PyPy would pass gets fewer cases, and is told so", async () => {
    const result = await onDevice(PRUNED_MS, () => 0.12, { ...CPYTHON, setup: yut });
    expect([result.verdict, codesOf(result)]).toEqual(["accepted", ["speed-estimated", "few-cases"]]);
    expect(result.waitedMs).toBeLessThan(200_000);
  });

  test("the usual mistakes are found in a yut program however slow it is", async () => {
    const print = programOf(yut.mistakeSet, "forty-not-shared");
    expect(await onDevice(PRUNED_MS, () => 0.3, { ...CPYTHON, setup: yut, print })).toMatchObject({
      verdict: "wrong-answer",
    });
  });
});

describe("answers come before speed", () => {
  test("a program that is slow on middling boards and wrong on smaller ones is wrong", async () => {
    const { runs } = await judged(ladder, rightLadder);
    const sizeOf = (input) => ladder.mistakeSet.sizeOf(boardOf(input));
    const late = runs.findLast(({ input }) => sizeOf(input) > 25 && sizeOf(input) < 40).input;
    const result = await onDevice(1600, (input) => (sizeOf(input) > 70 ? 100 : 0.001), {
      print: (input) => (input === late ? 7 : undefined),
    });
    expect([result.verdict, result.failure.input]).toEqual(["wrong-answer", late]);
  });

  test("a wrong answer that shows only when calls are counted is a wrong answer", async () => {
    const print = (input) => (input === ladder.mistakeSet.callProbes[0] ? 3 : rightLadder(input));
    const counter = async (input) => ({ output: `${print(input)}`, calls: [1, 2, 3] });
    const { verdict, advice } = await onDevice(1600, timesPruned(12), { print, counter });
    expect([verdict, advice]).toEqual(["wrong-answer", expect.not.stringContaining("sound")]);
  });

  test("a search that gave a wrong answer is never called sound", async () => {
    const counted = ladder.mistakeSet.callProbes.map((input) => ({ input, output: rightLadder(input), calls: [1, 2] }));
    const adviceOn = async (...more) => {
      const observations = [{ input: "10 0 30", output: "timeout" }, ...counted, ...more];
      return (await (await call("/api/ladder/diagnose", { observations })).json()).advice;
    };
    expect(await adviceOn()).toContain("show no known cause");
    expect(await adviceOn({ input: "2 0 3", output: 7 })).not.toContain("show no known cause");
  });
});

describe("the most runs that a request may hold", () => {
  const repeated = (count, output) => Array(count).fill({ input: "2 0 3", step: "check", output });

  test("are never passed by a batch", () => {
    expect(judge(ladder, { runs: repeated(MAX_RUNS - 3, "0") }).cases).toHaveLength(3);
  });

  test("end in the verdict on a failure, and in none if cases are left", () => {
    expect(judge(ladder, { runs: repeated(MAX_RUNS, "1") })).toMatchObject({ verdict: "wrong-answer" });
    expect(() => judge(ladder, { runs: repeated(MAX_RUNS, "0") })).toThrow("no verdict");
  });
});
