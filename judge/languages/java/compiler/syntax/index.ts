// Source text to a syntax tree.
import type { Node, Parser, Tree } from "web-tree-sitter";
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import { readClass, readMembers } from "./classes.js";
import { readExpression } from "./expressions.js";
import { checkCharacters, reportMistake } from "./mistakes.js";
import { childOfType, field, lineOf, partsOf, pathOf, type Reader } from "./nodes.js";
import { readBlock, readSwitch } from "./statements.js";
import type { SourceFile } from "./tree.js";

/** The tree lives in WebAssembly's memory, and has to be freed. */
function withTree<Result>(parser: Parser, source: string, use: (root: Node) => Result): Result {
  const tree = parser.parse(source) as Tree;
  try {
    return use(tree.rootNode);
  } finally {
    tree.delete();
  }
}

function readerFor(parser: Parser): Reader {
  const read: Reader = {
    expression: (node) => readExpression(node, read),
    block: (node) => readBlock(node, read),
    switchOf: (node, isExpression) => readSwitch(node, isExpression, read),
    classOf: (node) => readClass(node, read),
    members: (body, className) => readMembers(body, className, read),
    implicit(text, className, line) {
      const source = `${"\n".repeat(line - 1)}class C {${text.replace(/\/\/.*|\n/g, " ")}}`;
      return withTree(parser, source, (root) =>
        root.hasError ? decline(className, line) : readMembers(field(partsOf(root)[0], "body"), className, read),
      );
    },
  };
  return read;
}

function readFile(root: Node, read: Reader): SourceFile {
  const file: SourceFile = { imports: [], classes: [] };
  const parts = partsOf(root);
  for (const node of parts) {
    const line = lineOf(node);
    if (node.type === "package_declaration" && node === parts[0]) {
      file.package = { line, name: pathOf(partsOf(node)[0]).join(".") };
    } else if (node.type === "import_declaration" && file.classes.length === 0) {
      const path = pathOf(partsOf(node)[0]);
      const [isStatic, isOnDemand] = ["static", "asterisk"].map((type) => childOfType(node, type) !== undefined);
      if (path.length === 1 && !isOnDemand) refuse(line, "'.' expected");
      file.imports.push({ line, path, isStatic, isOnDemand });
    } else if (/^(class|interface|enum|record)_declaration$/.test(node.type)) {
      file.classes.push(read.classOf(node));
    } else if (/^(module|annotation_type)_declaration$/.test(node.type)) {
      decline(node.text.split(/\s/)[0], line);
    } else {
      // From Java 25, `main` needs no class around it.
      const main = parts.find((part) => part.type === "method_declaration" && field(part, "name").text === "main");
      if (main && !childOfType(main, "modifiers")) decline("void main()", lineOf(main));
      refuse(line, "class, interface, enum, or record expected");
    }
  }
  return file;
}

export function parse(parser: Parser, source: string): SourceFile {
  checkCharacters(source);
  return withTree(parser, source, (root) =>
    root.hasError ? reportMistake(parser, source, root) : readFile(root, readerFor(parser)),
  );
}
