import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readResultLink, writeResultLink } from "../../lib/judge/link.js";
import { printable } from "../../lib/judge/report.js";

describe("a result's link", () => {
  const result = {
    language: "java",
    verdict: "wrong-answer",
    ran: 212,
    maxMs: 140,
    maxMemoryMb: null,
    limitMs: 5000,
    runs: [
      { input: "2 0 3", output: 0, calls: [1, 3] },
      { input: "2 1 3\n1 1", output: "답: -1" },
    ],
    failure: 1,
  };

  test("opens the failing input, and reads back", () => {
    const { search, hash } = new URL(writeResultLink("ladder", result), "https://site.example");
    expect(search).toBe("?input=2+1+3%0A1+1&view=diagnose");
    expect(readResultLink(hash)).toEqual(result);
  });

  test("of version 1 stays readable", () => {
    expect(
      readResultLink(
        "#result=1.FcyxCYAwEAXQVY6rv3CXaOMq8YoUIkg4IaIZwnmcyiXU9hUv8ZrPzOBWN1-67HubKyNogPYCP0rBICJQpMSBhCJDkBTRDL8oxcmV9Due6x6pUzazFw",
      ),
    ).toEqual(result);
  });

  test("that is cut short, foreign or from the future is told apart", () => {
    const { hash } = new URL(writeResultLink("ladder", result), "https://site.example");
    const misnumbered = writeResultLink("ladder", { ...result, ran: -1 }).replace(/.*#/, "");
    const fragments = [hash.slice(0, -9), "#result=1.", "#result=x", misnumbered, "#result=2.abc", "#top", ""];
    expect(fragments.map(readResultLink)).toEqual([
      "damaged",
      "damaged",
      "damaged",
      "damaged",
      "newer",
      undefined,
      undefined,
    ]);
  });

  test("never throws, whatever it holds", () => {
    const fragment = fc.base64String().map((text) => `#result=1.${text}`);
    fc.assert(
      fc.property(fragment, (text) => readResultLink(text) === "damaged"),
      { seed: 1 },
    );
  });
});

test("a program's text cannot drive a terminal", () => {
  expect(printable("\x1b[2Ja\r\x07\x9b\tb\n")).toBe("[2Ja\tb\n");
});
