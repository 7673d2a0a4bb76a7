import { expect, test } from "vitest";
import { AWKWARD, AWKWARD_JAVA } from "../support/awkward.js";
import { programText, reportOn, saved } from "../support/judge.js";

test.each([...AWKWARD, ...AWKWARD_JAVA])("%s is accepted", async (_what, name, source, notes) => {
  const { verdict, noted } = await reportOn(saved(name, source), ["--cases", "1"]);
  expect([verdict, noted]).toEqual(["accepted", ["few-cases", ...notes]]);
});

test("Java with no main is told so", async () => {
  const { verdict, noted } = await reportOn(saved("Main.java", programText("yut.java", ["void main", "void mian"])));
  expect([verdict, noted]).toEqual(["runtime-error", ["missing-main"]]);
});
