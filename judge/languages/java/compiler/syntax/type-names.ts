// Reads what declarations share: types, modifiers and variables.
import type { Node } from "web-tree-sitter";
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import { childOfType, field, lineOf, nameOf, optional, partsOf, pathOf, type Reader } from "./nodes.js";
import type { PrimitiveName, TypeName, TypeParameter, Variable } from "./tree.js";

export function readType(node: Node): TypeName {
  const line = lineOf(node);
  switch (node.type) {
    case "void_type":
    case "boolean_type":
    case "integral_type":
    case "floating_point_type":
      return { kind: "primitive", line, name: node.text as PrimitiveName | "void" };
    case "type_identifier":
    case "scoped_type_identifier":
      if (/[<@]/.test(node.text)) decline(node.text, line);
      return { kind: "named", line, path: pathOf(node) };
    case "generic_type": {
      const [name, args] = partsOf(node);
      return { ...readType(name), args: partsOf(args).map(readType) } as TypeName;
    }
    case "array_type":
      return withDimensions(readType(field(node, "element")), node);
    case "wildcard": {
      const bound = partsOf(node).at(-1);
      if (!bound) return { kind: "wildcard", line };
      return { kind: "wildcard", line, [childOfType(node, "super") ? "lower" : "upper"]: readType(bound) };
    }
    default:
      return decline(node.text, line);
  }
}

export const arrayName = (element: TypeName): TypeName => ({ kind: "array", line: element.line, element });

/** Applies the empty brackets among a node's children, as those after the name in `int a[][]`. */
export function withDimensions(type: TypeName, node: Node): TypeName {
  const brackets = childOfType(node, "dimensions")?.children.filter((token) => token.type === "[") ?? [];
  return brackets.reduce(arrayName, type);
}

export const readTypeParameters = (declaration: Node): TypeParameter[] =>
  partsOf(childOfType(declaration, "type_parameters")).map((node) => ({
    line: lineOf(node),
    name: nameOf(childOfType(node, "type_identifier") as Node),
    bounds: partsOf(childOfType(node, "type_bound")).map(readType),
  }));

/** Only the annotations of java.lang are covered, each in the one form that is surely right. */
const ANNOTATION =
  /^(@(Override|FunctionalInterface|SafeVarargs|Deprecated)|@SuppressWarnings\((value=)?("[\w-]*"|\{("[\w-]*",?)*\})\))$/;

/** `allowed` lists those that the declaration may have, apart from the annotations that any may. */
export function readModifiers(declaration: Node, allowed: string): Set<string> {
  const modifiers = new Set<string>();
  const line = lineOf(declaration.childForFieldName("name") ?? declaration);
  for (const node of childOfType(declaration, "modifiers")?.children ?? []) {
    if (node.isExtra) continue;
    const text = node.text.replace(/\s/g, "");
    const [modifier] = text.split("(");
    if (text.startsWith("@") && !ANNOTATION.test(text)) decline(modifier, lineOf(node));
    if (modifiers.has(modifier)) refuse(lineOf(node), "repeated modifier");
    if (!`${allowed} @SuppressWarnings @Deprecated`.split(" ").includes(modifier)) {
      if (text.startsWith("@")) refuse(lineOf(node), "annotation type not applicable to this kind of declaration");
      refuse(line, `modifier ${modifier} not allowed here`);
    }
    const rival = RIVALS.find((pair) => pair.includes(modifier) && pair.some((other) => modifiers.has(other)));
    if (rival) refuse(line, `illegal combination of modifiers: ${rival.join(" and ")}`);
    modifiers.add(modifier);
  }
  return modifiers;
}

const RIVALS = [
  ["public", "private"],
  ["public", "protected"],
  ["private", "protected"],
  ["abstract", "final"],
  ["abstract", "default"],
  ["static", "default"],
  ["private", "default"],
  ["final", "volatile"],
  ["final", "sealed"],
  ["final", "non-sealed"],
  ["sealed", "non-sealed"],
];

/** `named` holds the name and any brackets after it, and may be the declaration itself. */
function readVariable(named: Node, type: TypeName, modifiers: Set<string>): Variable {
  const name = field(named, "name");
  // Java 8 allows this name, 9 to 21 refuse it, and later versions give it a meaning.
  if (name.text === "_") decline("_", lineOf(name));
  return { line: lineOf(name), name: nameOf(name), type: withDimensions(type, named), modifiers };
}

/** A parameter, a resource, or the variable of a for-each loop. */
export function readParameter(node: Node): Variable {
  const modifiers = readModifiers(node, "final");
  if (node.type === "receiver_parameter") decline(node.text, lineOf(node));
  if (node.type !== "spread_parameter") return readVariable(node, readType(field(node, "type")), modifiers);
  const [type, declarator] = partsOf(node).slice(-2);
  if (node.nextNamedSibling && !node.nextNamedSibling.isExtra) {
    refuse(lineOf(node), "varargs parameter must be the last parameter");
  }
  if (declarator.childCount > 1) refuse(lineOf(node), "legacy array notation not allowed on variable-arity parameter");
  return readVariable(declarator, arrayName(readType(type)), modifiers);
}

/** The fields or local variables of one declaration. */
export function readVariables(node: Node, allowed: string, read: Reader): Variable[] {
  const type = readType(field(node, "type"));
  const modifiers = readModifiers(node, allowed);
  return node.childrenForFieldName("declarator").map((declarator) => ({
    ...readVariable(declarator, type, new Set(modifiers)),
    value: optional(declarator, "value", read.expression),
  }));
}
