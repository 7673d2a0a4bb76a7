import type { Expression } from "./tree.js";

/** The expressions directly within one, in the order of evaluation. The bodies of lambdas and switches are left out. */
export function childrenOf(node: Expression): Expression[] {
  switch (node.kind) {
    case "field":
      return node.target ? [node.target] : [];
    case "element":
      return [node.array, node.index];
    case "length":
    case "clone":
      return [node.array];
    case "call":
      return node.target ? [node.target, ...node.args] : node.args;
    case "new":
      return node.construction.outer ? [node.construction.outer, ...node.construction.args] : node.construction.args;
    case "newArray":
      return node.lengths;
    case "items":
      return node.items;
    case "binary":
      return [node.left, node.right];
    case "concatenation":
      return node.parts;
    case "conditional":
      return [node.condition, node.whenTrue, node.whenFalse];
    case "assign":
    case "update":
      return [node.target, node.value];
    case "let":
      return [node.value, node.body];
    default:
      return "operand" in node ? [node.operand] : [];
  }
}
