import { expect, test } from "vitest";
import { Language, Parser } from "web-tree-sitter";
import { plainTree, Rewrite, Syntax } from "../../judge/common/syntax.js";

await Parser.init();
const parser = new Parser().setLanguage(await Language.load("node_modules/tree-sitter-cpp/tree-sitter-cpp.wasm"));

test("changes nest, and move no line", () => {
  const source = "// 윷 🎲\nint f(int a) { return a + (a /* twice */ +\n1);\n}";
  const root = new Syntax(plainTree(parser, source), source);
  const [outer, inner] = root.all("binary_expression");
  expect([outer.line, outer.field("left").text, inner.inside("binary_expression")]).toEqual([2, "a", outer]);

  const rewrite = new Rewrite(root);
  rewrite.wrap(outer, "g(", ")");
  rewrite.change(inner, () => "2");
  expect(rewrite.source).toBe("// 윷 🎲\nint f(int a) { return g(a + (2\n));\n}");
});

test("a source that is read only in part has no tree", () => {
  expect(plainTree(parser, "int f() { return 1 }")).toBeUndefined();
});
