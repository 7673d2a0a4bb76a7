import type { Node } from "web-tree-sitter";
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import { readArguments } from "./expressions.js";
import { childOfType, endLineOf, field, lineOf, nameOf, optional, partsOf, type Reader, tokensOf } from "./nodes.js";
import type { Block, Catch, Expression, Statement, Switch } from "./tree.js";
import { readModifiers, readParameter, readType, readVariables } from "./type-names.js";

const MEMBERS_MODIFIERS = ["static", "public", "private", "protected"];

/** The statements among some tokens. An empty one counts, since it can be unreachable. */
const readStatements = (tokens: Node[], read: Reader): Statement[] =>
  tokens.filter((node) => node.isNamed || node.type === ";").map((node) => readStatement(node, read));

export const readBlock = (node: Node, read: Reader): Block => ({
  kind: "block",
  line: lineOf(node),
  statements: readStatements(tokensOf(node), read),
  endLine: endLineOf(node),
});

export const standsAlone = ({ kind }: Expression): boolean => ["assign", "step", "call", "new"].includes(kind);

function expressionStatement(node: Node, read: Reader): Statement {
  // `switch (x) {…};` is a statement and an empty one.
  if (node.type === "switch_expression") return readSwitch(node, false, read);
  const expression = read.expression(node);
  if (!standsAlone(expression) || node.type === "parenthesized_expression") refuse(expression.line, "not a statement");
  return { kind: "expression", line: lineOf(node), expression };
}

/** The body of an `if`, a loop or a label, which cannot be a declaration. */
function readBody(node: Node, read: Reader): Statement {
  const body = readStatement(node, read);
  if (body.kind === "variables") refuse(body.line, "variable declaration not allowed here");
  if (body.kind === "class") refuse(body.line, "class, interface or enum declaration not allowed here");
  return body;
}

function readStatement(node: Node, read: Reader): Statement {
  const line = lineOf(node);
  const body = (child = field(node, "body")): Statement => readBody(child, read);
  const condition = (): Expression => read.expression(field(node, "condition"));
  const operands = (): Expression[] => partsOf(node).map(read.expression);
  switch (node.type) {
    case ";":
      return { kind: "block", line, statements: [], endLine: line };
    case "block":
      return readBlock(node, read);
    case "expression_statement":
      return expressionStatement(partsOf(node)[0], read);
    case "local_variable_declaration":
      if (childOfType(node, "modifiers")?.children.some((word) => MEMBERS_MODIFIERS.includes(word?.type ?? ""))) {
        refuse(line, "illegal start of expression");
      }
      return { kind: "variables", line, variables: readVariables(node, "final", read) };
    case "class_declaration":
    case "interface_declaration":
    case "enum_declaration":
    case "record_declaration":
      return read.classOf(node);
    case "if_statement": {
      const start = { kind: "if", line, condition: condition(), whenTrue: body(field(node, "consequence")) } as const;
      return { ...start, whenFalse: optional(node, "alternative", body) };
    }
    case "while_statement":
      return { kind: "for", line, start: [], condition: condition(), steps: [], body: body() };
    case "do_statement":
      return { kind: "do", line, body: body(), condition: condition() };
    case "for_statement": {
      const clause = (name: string): Statement[] =>
        node
          .childrenForFieldName(name)
          .map((part) =>
            (part.type === "local_variable_declaration" ? readStatement : expressionStatement)(part, read),
          );
      const [start, test] = [clause("init"), optional(node, "condition", read.expression)];
      return { kind: "for", line, start, condition: test, steps: clause("update"), body: body() };
    }
    case "enhanced_for_statement": {
      const variable = readParameter(node);
      return { kind: "forEach", line, variable, source: read.expression(field(node, "value")), body: body() };
    }
    case "labeled_statement": {
      const [label, , statement] = tokensOf(node);
      return { kind: "labelled", line, label: nameOf(label), body: body(statement) };
    }
    case "break_statement":
      return { kind: "break", line, label: partsOf(node).map(nameOf)[0] };
    case "continue_statement":
      return { kind: "continue", line, label: partsOf(node).map(nameOf)[0] };
    case "return_statement":
      return { kind: "return", line, value: operands()[0] };
    case "yield_statement":
      return { kind: "yield", line, value: operands()[0] };
    case "throw_statement":
      return { kind: "throw", line, value: operands()[0] };
    case "assert_statement": {
      const [claim, detail] = operands();
      return { kind: "assert", line, condition: claim, detail };
    }
    case "switch_expression":
      return readSwitch(node, false, read);
    case "try_statement":
    case "try_with_resources_statement":
      return readTry(node, read);
    case "explicit_constructor_invocation": {
      const [keyword] = tokensOf(node);
      if (!keyword.equals(field(node, "constructor"))) decline(node.text, line);
      return { kind: "construct", line, isSuper: keyword.type === "super", args: readArguments(node, read) };
    }
    case "synchronized_statement":
      return decline("synchronized", line);
    default:
      return refuse(line, "illegal start of expression");
  }
}

function readTry(node: Node, read: Reader): Statement {
  const resources = partsOf(node.childForFieldName("resources")).map((resource) => {
    const value = resource.childForFieldName("value") ?? decline(`try (${resource.text})`, lineOf(resource));
    return { ...readParameter(resource), value: read.expression(value) };
  });
  const body = readBlock(field(node, "body"), read);
  const catches = partsOf(node)
    .filter((part) => part.type === "catch_clause")
    .map((clause): Catch => {
      const parameter = childOfType(clause, "catch_formal_parameter") as Node;
      readModifiers(parameter, "final");
      if (parameter.text.endsWith("]") || parameter.text.endsWith(" _")) decline(parameter.text, lineOf(parameter));
      const types = partsOf(childOfType(parameter, "catch_type")).map(readType);
      const name = nameOf(field(parameter, "name"));
      return { line: lineOf(clause), types, name, body: readBlock(field(clause, "body"), read) };
    });
  const [finaliser] = partsOf(childOfType(node, "finally_clause")).map((block) => readBlock(block, read));
  return { kind: "try", line: lineOf(node), resources, body, catches, finaliser };
}

function readLabels(label: Node, read: Reader): Expression[] {
  const parts = partsOf(label);
  const isNewer = parts.some(({ type }) => ["pattern", "guard", "null_literal"].includes(type));
  return isNewer ? decline(label.text, lineOf(label)) : parts.map(read.expression);
}

export function readSwitch(node: Node, isExpression: boolean, read: Reader): Switch {
  const selector = read.expression(field(node, "condition"));
  const groups = partsOf(field(node, "body"));
  const hasArrows = groups.some(({ type }) => type === "switch_rule");
  const cases = groups.flatMap((group) => {
    const tokens = tokensOf(group);
    const labels = tokens.filter(({ type }) => type === "switch_label");
    const rest = tokens.slice(2 * labels.length);
    const givesValue = hasArrows && isExpression && rest[0].type === "expression_statement";
    const statements = (): Statement[] =>
      givesValue
        ? [{ kind: "yield", line: lineOf(rest[0]), value: read.expression(partsOf(rest[0])[0]) }]
        : readStatements(rest, read);
    return labels.map((label, index) => ({
      line: lineOf(label),
      labels: readLabels(label, read),
      isDefault: label.text === "default",
      statements: index === labels.length - 1 ? statements() : [],
    }));
  });
  return { kind: "switch", line: lineOf(node), selector, hasArrows, cases };
}
