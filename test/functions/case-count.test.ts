import { describe, expect, test } from "vitest";
import { judgeSetup as ladder } from "../../functions/ladder/lazy-endpoints.js";
import { judgeSetup as yut } from "../../functions/yut/lazy-endpoints.js";
import { readResultLink } from "../../lib/judge/link.js";
import { answerOf } from "../support/diagnosis.js";
import { judged } from "../support/exchange.js";
import { call } from "../support/handlers.js";

describe.each([
  ["ladder", ladder, { output: "", exitCode: 1, error: "java.util.NoSuchElementException" }],
  ["yut", yut, 0],
])("%s", (_name, judgeSetup, misread) => {
  test.each(["", "#1 "])("a program that reads a count of cases, and prints %j first, is told so", async (label) => {
    const result = await judged(judgeSetup, (input) =>
      input.startsWith("1\n") ? `${label}${answerOf(judgeSetup.mistakeSet, input.slice(2))}` : misread,
    );
    expect(result).toMatchObject({ readsCaseCount: true, diagnosis: null, toCheck: [] });
    expect(result.verdict).not.toBe("accepted");
    expect(result.advice).toContain("count of cases");
    expect(readResultLink(result.link.split("#")[1]).findings.readsCaseCount).toBe(true);
  });

  test("a program that fails with a count as well is not", async () => {
    const { runs, readsCaseCount, advice } = await judged(judgeSetup, () => misread);
    expect(runs.map(({ step }) => step)).toContain("case-count");
    expect(readsCaseCount).toBeUndefined();
    expect(advice ?? "").not.toContain("count of cases");
  });
});

test("by hand, “#1” before the answer is recognised", async () => {
  const observations = [{ input: "5 1 2 3 4 5 5 3 2 4", output: "#1 200\n#2 0" }];
  const { advice, diagnosis } = await (await call("/api/yut/diagnose", { observations })).json();
  expect([advice, diagnosis]).toEqual([expect.stringContaining("count of cases"), null]);
});
