// The few kinds of expression and statement that instrumenting looks for. The grammars name them almost alike.
import type { Syntax } from "../common/syntax.js";

export const ASSIGNMENTS = [
  "assignment_expression",
  "augmented_assignment_expression",
  "assignment",
  "augmented_assignment",
];
export const DECLARATORS = ["init_declarator", "variable_declarator"];
export const BINARIES = ["binary_expression", "binary_operator"];
export const CALLS = ["call_expression", "method_invocation", "call"];
export const SUBSCRIPTS = ["subscript_expression", "array_access", "subscript"];
export const BRANCHES = ["if_statement", "elif_clause", "else_clause"];
export const BLOCKS = ["compound_statement", "block", "statement_block"];
export const MEMBERS = ["field_expression", "field_access", "attribute", "member_expression"];
/** Several targets of one assignment. */
const PATTERNS = ["pattern_list", "tuple_pattern", "list_pattern", "array_pattern"];
/** Java and C++ read a list by a call. */
const READERS = ["get", "at", "size", "len"];

export const operatorOf = (node: Syntax): string => node.children[1].text;

export const unbracketed = (node: Syntax): Syntax =>
  node.is("parenthesized_expression") ? unbracketed(node.parts[0]) : node;

/** What a call calls: all that stands before its arguments, or in Java the method's name. */
const calleeOf = (call: Syntax): Syntax => call.children[call.children.length - 2];

/** The name of a variable, a field or a function that is called. */
export function nameOf(expression: Syntax): string | undefined {
  const node = unbracketed(expression);
  if (node.is("identifier")) return node.text;
  if (node.is(...MEMBERS, "qualified_identifier")) return node.children.at(-1)?.text;
  return node.is(...CALLS) ? nameOf(calleeOf(node)) : undefined;
}

/** The object whose method is called, if it is a method. */
export function receiverOf(call: Syntax): Syntax | undefined {
  const callee = calleeOf(call);
  return callee.is(...MEMBERS) ? callee.parts[0] : call.field("object");
}

/** Whether its text can be copied into a call beside it: evaluating it twice changes nothing, and it adds no line. */
export const isRepeatable = (node: Syntax): boolean =>
  !node.text.includes("\n") &&
  node.all(...ASSIGNMENTS, "update_expression", "named_expression").length === 0 &&
  node.all(...CALLS).every((call) => READERS.includes(nameOf(call) ?? ""));

/** The expressions that a statement consists of: `a = b = 1, c++` has three, and the 1. It enters no function. */
export function effectsOf(node: Syntax): Syntax[] {
  if (node.is("expression_statement", "comma_expression", "sequence_expression")) return node.parts.flatMap(effectsOf);
  return node.is(...ASSIGNMENTS) ? [node, ...effectsOf(node.parts[node.parts.length - 1])] : [node];
}

/** What an assignment, a `++` or a `--` writes to. */
export function targetsOf(effect: Syntax): Syntax[] {
  if (!effect.is(...ASSIGNMENTS, "update_expression")) return [];
  const [target] = effect.parts;
  return target.is(...PATTERNS) ? target.parts : [target];
}

/** Whether some node from this one up to its statement passes the test. */
export function isWithin(node: Syntax, test: (node: Syntax) => boolean): boolean {
  const { parent } = node;
  if (test(node)) return true;
  return parent !== undefined && !parent.is(...BLOCKS) && !node.type.endsWith("_statement") && isWithin(parent, test);
}

/** Whether a node's text has this expression in it. */
export const mentions = (node: Syntax | undefined, { type, text }: Syntax): boolean =>
  node?.all(type).some((part) => part.text === text) ?? false;

/** The statements that a call may be put before or after. Those in the head of a loop or a switch's arrow are not. */
export const simpleStatementsIn = (root: Syntax): Syntax[] =>
  root
    .all("expression_statement", "return_statement", "break_statement")
    .filter(({ role, parent }) => role !== "initializer" && role !== "condition" && !parent?.is("switch_rule"));
