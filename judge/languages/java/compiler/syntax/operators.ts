// tree-sitter reads `-x++` as `(-x)++`, and `(a) + b * c` as a cast of `+b`. So a run of operators is flattened back into
// tokens, and grouped again by Java's rules.
import type { Node } from "web-tree-sitter";
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import { readInteger } from "./literals.js";
import { field, lineOf, nameOf, optional, pathOf, type Reader, tokensOf } from "./nodes.js";
import type { Expression } from "./tree.js";
import { readType } from "./type-names.js";

interface Token {
  role: "operand" | "name" | "prefix" | "cast" | "postfix" | "infix";
  node: Node;
}

const LOOSEST_FIRST = ["||", "&&", "|", "^", "&", "== !=", "< > <= >= instanceof", "<< >> >>>", "+ -", "* / %"];
const precedenceOf = (operator: string): number =>
  LOOSEST_FIRST.findIndex((level) => level.split(" ").includes(operator));

function flatten(node: Node): Token[] {
  const [first, second, third] = node.type.endsWith("_expression") ? tokensOf(node) : [];
  switch (node.type) {
    case "binary_expression":
      return [...flatten(first), { role: "infix", node: second }, ...flatten(third)];
    case "instanceof_expression":
      return [...flatten(first), { role: "infix", node: second }];
    case "unary_expression":
    case "update_expression":
      if (first.isNamed) return [...flatten(first), { role: "postfix", node: second }];
      return [{ role: "prefix", node: first }, ...flatten(second)];
    case "cast_expression": {
      const [next, ...rest] = flatten(field(node, "value"));
      // Only a primitive type can be cast to before a sign (JLS 15.16).
      if (second.type.endsWith("type_identifier") && next.role === "prefix" && /^[+-]$/.test(next.node.type)) {
        return [{ role: "name", node: second }, { role: "infix", node: next.node }, ...rest];
      }
      if (third.type === "&") decline(node.text.slice(0, node.text.indexOf(")") + 1), lineOf(node));
      return [{ role: "cast", node: second }, next, ...rest];
    }
    case "assignment_expression":
      return refuse(lineOf(node), "unexpected type", "required: variable", "found:    value");
    default:
      return [{ role: "operand", node }];
  }
}

/** The expression `a.b.c`. */
export function dotted([first, ...rest]: string[], line: number): Expression {
  const start: Expression = { kind: "name", line, name: first };
  return rest.reduce<Expression>((target, name) => ({ kind: "select", line, target, name }), start);
}

const stepOf = (node: Node, target: Expression, isPostfix: boolean): Expression => ({
  kind: "step",
  line: lineOf(node),
  operator: node.type === "++" ? "+" : "-",
  target,
  isPostfix,
});

function instanceOf(operand: Expression, keyword: Node): Expression {
  const node = keyword.parent as Node;
  const line = lineOf(keyword);
  const type = optional(node, "right", readType) ?? decline(`instanceof ${field(node, "pattern").text}`, line);
  return { kind: "instanceof", line, operand, type, binding: optional(node, "name", nameOf) };
}

export function readOperators(root: Node, read: Reader): Expression {
  const tokens = flatten(root);
  let next = 0;

  function unary(): Expression {
    const { role, node } = tokens[next++];
    const line = lineOf(node);
    if (role === "cast") return { kind: "cast", line, type: readType(node), operand: unary() };
    if (role === "prefix") {
      if (node.type.length === 2) return stepOf(node, unary(), false);
      const isNegativeLiteral = node.type === "-" && tokens[next].node.type === "decimal_integer_literal";
      const operand = isNegativeLiteral ? readInteger(tokens[next++].node, true) : unary();
      return { kind: "unary", line, operator: node.type, operand };
    }
    let operand = role === "name" ? dotted(pathOf(node), line) : read.expression(node);
    while (tokens[next]?.role === "postfix") operand = stepOf(tokens[next++].node, operand, true);
    return operand;
  }

  function binary(loosest: number): Expression {
    let left = unary();
    while (next < tokens.length && precedenceOf(tokens[next].node.type) >= loosest) {
      const { node } = tokens[next++];
      const operator = node.type;
      if (operator === "instanceof") left = instanceOf(left, node);
      else left = { kind: "binary", line: lineOf(node), operator, left, right: binary(precedenceOf(operator) + 1) };
    }
    return left;
  }

  const expression = binary(0);
  return next === tokens.length ? expression : refuse(lineOf(tokens[next].node), "illegal start of expression");
}
