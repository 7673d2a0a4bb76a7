import { expect, test } from "vitest";
import { useSteppingClock } from "../support/clock.js";
import { call } from "../support/handlers.js";

useSteppingClock();

const SAMPLE = { input: "5 1 2 3 4 5 5 3 2 4", output: 218 };
const json = async (...request) => (await call(...request)).json();
const text = async (...request) => (await call(...request)).text();

test("with no observations there is no verdict, and an input to start with", async () => {
  const { verdict, next } = await json("/api/ladder/diagnose", { observations: [] });
  expect(verdict).toBe("unknown");
  expect((await json("/api/ladder", next.input)).answer).toBe(next.answer);
});

test("an observation may hold the puzzle's fields, and the output as it was printed", async () => {
  const observations = [{ rolls: [5, 1, 2, 3, 4, 5, 5, 3, 2, 4], output: "218\n", error: "", exitCode: 0, ms: 12 }];
  const { diagnosis } = await json("/api/yut/diagnose", { observations });
  expect(diagnosis).toMatchObject({ certainty: "likely", mistakes: [{ id: "forty-not-shared" }] });
  const ladder = await json("/api/ladder/diagnose", {
    observations: [{ lines: 2, rows: 1, rungs: [[1, 1]], output: 4 }],
  });
  expect(ladder.diagnosis.mistakes).toMatchObject([{ id: "none-not-minus-one" }]);
});

test("there is no next input once no more observations would be accepted", async () => {
  const observations = Array(100).fill(SAMPLE);
  expect((await json("/api/yut/diagnose", { observations: observations.slice(1) })).next).not.toBeNull();
  expect((await json("/api/yut/diagnose", { observations })).next).toBeNull();
});

test("all prose follows lang", async () => {
  const observations = [SAMPLE, { input: "1111111111", output: "timeout" }];
  const { suspects } = await json("/api/yut/diagnose?lang=ko", { observations });
  const { advice } = await json("/api/yut/diagnose", { observations: [{ ...SAMPLE, output: 1 }], lang: "ko" });
  const proseOf = ({ title, explanation, fix, play, work }) => [title, explanation, fix, play?.caption ?? work.unit];
  for (const prose of [advice, ...suspects.flatMap(proseOf)]) expect(prose).toMatch(/[가-힣]/);
});

test("as text, the report ends in the next case for scripts", async () => {
  const report = await text("/api/ladder/diagnose?format=text", { observations: [{ input: "2 0 1", output: -1 }] });
  expect(report).toContain("[no-zero-check]");
  expect(report).toMatch(/\nnext\t[\d /]+\t-?\d\n$/);
});

test.each([
  [{ input: "5 1 2 3 9", output: 1 }, "out-of-range"],
  [{ input: "", output: 1 }, "empty-input"],
  [{ input: SAMPLE.input, output: [218] }, "bad-option"],
  [{ ...SAMPLE, calls: "many" }, "bad-option"],
  [{ rolls: [5, 9], output: 1 }, "out-of-range"],
  [{ output: 218 }, "bad-option"],
  [null, "bad-option"],
])("the error for %j names the observation", async (bad, code) => {
  const problem = await json("/api/yut/diagnose", { observations: [SAMPLE, bad] });
  expect(problem).toMatchObject({ code, detail: expect.stringMatching(/^Observation 2: /) });
});

test.each([
  ["/api/yut/diagnose", { observations: Array(101).fill(SAMPLE) }],
  ["/api/yut/diagnose", { observations: SAMPLE }],
  ["/api/yut/diagnose", { observation: [SAMPLE] }],
  ["/api/yut/cases?count=1001", undefined],
  ["/api/yut/cases?size=huge", undefined],
])("%s refuses a bad option (%#)", async (path, body) => {
  expect(await json(path, body)).toMatchObject({ status: 400, code: "bad-option" });
});

test.each([
  ["ladder", "small"],
  ["ladder", "full"],
  ["yut", "small"],
  ["yut", "full"],
])("%s cases of size %s are seeded, distinct, rightly answered and within the limits", async (puzzle, size) => {
  const path = `/api/${puzzle}/cases?count=20&size=${size}`;
  const { cases } = await json(`${path}&seed=5`);
  expect(new Set(cases.map(({ input }) => input)).size).toBe(20);
  expect((await json(`${path}&seed=6`)).cases).not.toEqual(cases);
  const lines = cases.map(({ input, answer }) => `${input.replaceAll("\n", "/")}\t${answer}\n`);
  expect(await text(`${path}&seed=5&format=text`)).toBe(lines.join(""));
  const strategy = puzzle === "ladder" ? "bounded" : "symmetry";
  for (const { input, answer } of cases) {
    expect(await json(`/api/${puzzle}`, { input, strategy, timeLimitMs: 5000 })).toMatchObject({ answer, notes: [] });
  }
});
