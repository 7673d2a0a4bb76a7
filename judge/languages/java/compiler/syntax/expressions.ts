import type { Node } from "web-tree-sitter";
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import { readCharacter, readFloatingPoint, readInteger, readString } from "./literals.js";
import { childOfType, field, lineOf, nameOf, optional, partsOf, pathOf, type Reader, tokensOf } from "./nodes.js";
import { dotted, readOperators } from "./operators.js";
import type { Expression, LambdaParameter } from "./tree.js";
import { arrayName, readParameter, readType, withDimensions } from "./type-names.js";

export function readExpression(node: Node, read: Reader): Expression {
  const line = lineOf(node);
  const part = (name: string): Expression => read.expression(field(node, name));
  switch (node.type) {
    case "decimal_integer_literal":
    case "hex_integer_literal":
    case "octal_integer_literal":
    case "binary_integer_literal":
      return readInteger(node);
    case "decimal_floating_point_literal":
    case "hex_floating_point_literal":
      return readFloatingPoint(node);
    case "character_literal":
      return readCharacter(node);
    case "string_literal":
      return readString(node);
    case "true":
    case "false":
      return { kind: "literal", line, type: "boolean", value: node.type === "true" };
    case "null_literal":
      return { kind: "null", line };
    case "identifier":
      return { kind: "name", line, name: nameOf(node) };
    case "this":
    case "super":
      return { kind: node.type, line };
    case "class_literal":
      return { kind: "classLiteral", line, type: readType(partsOf(node)[0]) };
    case "parenthesized_expression":
      return read.expression(partsOf(node)[0]);
    case "field_access": {
      const name = field(node, "field");
      if (name.type === "this") return { kind: "this", line, qualifier: pathOf(field(node, "object")).at(-1) };
      return { kind: "select", line: lineOf(name), target: targetOf(node, read), name: nameOf(name) };
    }
    case "array_access":
      if (field(node, "array").type === "array_creation_expression" && !field(node, "array").text.endsWith("}")) {
        refuse(line, "']' expected");
      }
      return { kind: "index", line: lineOf(tokensOf(node)[1]), array: part("array"), index: part("index") };
    case "method_invocation":
      return {
        kind: "call",
        line: lineOf(field(node, "arguments")),
        target: optional(node, "object", () => targetOf(node, read)),
        name: nameOf(field(node, "name")),
        typeArgs: optional(node, "type_arguments", (list) => partsOf(list).map(readType)),
        args: readArguments(node, read),
      };
    case "object_creation_expression":
      return readNew(node, read);
    case "array_creation_expression":
      return readNewArray(node, read);
    case "array_initializer":
      return { kind: "items", line, items: partsOf(node).map(read.expression) };
    case "binary_expression":
    case "unary_expression":
    case "update_expression":
    case "cast_expression":
    case "instanceof_expression":
      return readOperators(node, read);
    case "assignment_expression": {
      const sign = field(node, "operator");
      const operator = sign.type.slice(0, -1) || undefined;
      return { kind: "assign", line: lineOf(sign), operator, target: part("left"), value: part("right") };
    }
    case "ternary_expression": {
      if (field(node, "alternative").type === "assignment_expression") {
        refuse(line, "unexpected type", "required: variable", "found:    value");
      }
      const [condition, whenTrue, whenFalse] = ["condition", "consequence", "alternative"].map(part);
      return { kind: "conditional", line: lineOf(tokensOf(node)[1]), condition, whenTrue, whenFalse };
    }
    case "lambda_expression": {
      const block = field(node, "body").type === "block" && read.block(field(node, "body"));
      return { kind: "lambda", line, parameters: readLambdaParameters(node), body: block || part("body") };
    }
    case "method_reference":
      return readReference(node, read);
    case "switch_expression":
      return read.switchOf(node, true);
    default:
      return decline(node.text, line);
  }
}

export const readArguments = (node: Node, read: Reader): Expression[] =>
  partsOf(node.childForFieldName("arguments")).map(read.expression);

/** What stands before the last dot, which may be `Interface.super`. */
function targetOf(node: Node, read: Reader): Expression {
  const object = field(node, "object");
  if (object.type === "super" || !childOfType(node, "super")) return read.expression(object);
  return { kind: "super", line: lineOf(node), qualifier: pathOf(object).at(-1) };
}

function readNew(node: Node, read: Reader): Expression {
  const [first] = tokensOf(node);
  const body = childOfType(node, "class_body");
  if (node.childForFieldName("type_arguments") || /annotation/.test(field(node, "type").previousSibling?.type ?? "")) {
    decline(node.text.split("(")[0], lineOf(node));
  }
  return {
    kind: "new",
    line: lineOf(childOfType(node, "new") as Node),
    outer: first.type === "new" ? undefined : read.expression(first),
    type: readType(field(node, "type")),
    args: readArguments(node, read),
    body: body && read.members(body, ""),
  };
}

function readNewArray(node: Node, read: Reader): Expression {
  const sized = partsOf(node).filter((part) => part.type === "dimensions_expr");
  return {
    kind: "newArray",
    line: lineOf(node),
    type: withDimensions(sized.reduce(arrayName, readType(field(node, "type"))), node),
    lengths: sized.map((part) => read.expression(partsOf(part)[0])),
    items: optional(node, "value", read.expression),
  };
}

function readLambdaParameters(lambda: Node): LambdaParameter[] {
  const list = field(lambda, "parameters");
  const parameters = (list.type === "identifier" ? [list] : partsOf(list)).map((node): LambdaParameter => {
    if (node.text === "_") decline("_", lineOf(node));
    if (node.type === "identifier") return { line: lineOf(node), name: nameOf(node), modifiers: new Set() };
    return { ...readParameter(node), ...(node.childForFieldName("type")?.text === "var" && { type: undefined }) };
  });
  if (new Set(parameters.map(({ type }) => !type)).size > 1)
    refuse(lineOf(list), "invalid lambda parameter declaration");
  return parameters;
}

function readReference(node: Node, read: Reader): Expression {
  const line = lineOf(node);
  const [first, , last, ...more] = tokensOf(node);
  if (more.length > 0) decline(node.text, line);
  const name = last.type === "new" ? "new" : nameOf(last);
  // The grammar cannot tell a type's name from a variable's.
  if (first.type.endsWith("type_identifier")) {
    if (/\b(this|super)\b/.test(first.text)) decline(node.text, line);
    return { kind: "reference", line, target: dotted(pathOf(first), line), name };
  }
  const target = first.type.endsWith("_type") ? readType(first) : read.expression(first);
  return { kind: "reference", line, target, name };
}
