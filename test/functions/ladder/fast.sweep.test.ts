import { describe, expect, it } from "vitest";
import { verifyEveryBoard, verifyJoined, verifySample } from "../../../scripts/verify/ladder.js";

describe("fast, against the reference", () => {
  it.each([
    [2, 6],
    [3, 5],
    [4, 4],
    [5, 2],
  ])("agrees on every board and target of %i lines and up to %i rows", (lines, rows) => {
    expect(verifyEveryBoard(lines, rows).searches).toBeGreaterThan(200);
  });

  it("agrees on boards large enough to earn every table", () => {
    const { rules, impossible } = verifySample({ lines: 8, rows: 20, boards: 12, targets: 40 });
    expect(impossible).toBeGreaterThan(0);
    expect(Object.keys(rules)).toEqual(
      expect.arrayContaining([
        "too-few-swaps",
        "met-before",
        "too-far",
        "wrong-order",
        "stuck-pairs",
        "failed-before",
        "full-table",
      ]),
    );
  });

  it("agrees on boards too wide for the table of every order", () => {
    const { searches, impossible, stopped } = verifyJoined({ lines: 7, rows: 11, boards: 30 });
    expect(impossible).toBeGreaterThan(0);
    expect(searches).toBeGreaterThan(impossible + stopped);
  });
});
