import { expect, test } from "vitest";
import { withConstants } from "../../scripts/build/constants.js";

test.each([
  ["var a = 1; var b = [a];", "const a = 1; const b = [a];"],
  ["var a = {}; a.b = 1; a[0]++;", "const a = {}; a.b = 1; a[0]++;"],
  ["var f = () => f() + g(); var g = class {};", "const f = () => f() + g(); const g = class {};"],
])("a variable that is set once becomes a constant: %s", (code, edited) => {
  expect(withConstants(code)).toBe(edited);
});

test.each([
  "var a;",
  "var a = 1; function f() { a ??= 2; }",
  "var a = 1; [a] = [2];",
  "var a = 1; a++;",
  "var a = 1; for (a of []);",
  "var a = 1; var a = 2;",
  "f(a); var a = 1;",
  "var E = ((E2) => E2)(E || {});",
  "function f() { var a = 1; }",
  "f(`\nvar a = 1`);",
])("any other stays as it is: %s", (code) => {
  expect(withConstants(code)).toBe(code);
});
