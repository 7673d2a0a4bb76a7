import type { Node } from "web-tree-sitter";
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import { readArguments } from "./expressions.js";
import { defaultConstructor, enumMembers, recordMembers } from "./implicit.js";
import { childOfType, field, lineOf, nameOf, optional, partsOf, type Reader } from "./nodes.js";
import { type ClassDeclaration, CONSTRUCTOR, type Member, type Method, type TypeName } from "./tree.js";
import {
  readModifiers,
  readParameter,
  readType,
  readTypeParameters,
  readVariables,
  withDimensions,
} from "./type-names.js";

const ACCESS = "public protected private";
const MODIFIERS_OF_FORM: Record<ClassDeclaration["form"], string> = {
  class: "strictfp abstract final sealed non-sealed",
  interface: "strictfp abstract sealed non-sealed @FunctionalInterface",
  enum: "strictfp",
  record: "strictfp final",
};
const MODIFIERS_OF_PLACE: Record<string, string> = {
  program: "public",
  class_body: `${ACCESS} static`,
  enum_body_declarations: `${ACCESS} static`,
  interface_body: "public static",
};

const typesIn = (clause: Node | undefined): TypeName[] => partsOf(partsOf(clause)[0]).map(readType);

export function readClass(node: Node, read: Reader): ClassDeclaration {
  const form = node.type.replace("_declaration", "") as ClassDeclaration["form"];
  const name = nameOf(field(node, "name"));
  if (["var", "yield", "record", "sealed", "permits", "_"].includes(name)) decline(`class ${name}`, lineOf(node));
  const body = field(node, "body");
  const declaration: ClassDeclaration = {
    kind: "class",
    line: lineOf(field(node, "name")),
    form,
    name,
    modifiers: readModifiers(node, `${MODIFIERS_OF_FORM[form]} ${MODIFIERS_OF_PLACE[node.parent?.type ?? ""] ?? ""}`),
    typeParameters: readTypeParameters(node),
    superclass: optional(node, "superclass", (clause) => readType(partsOf(clause)[0])),
    interfaces: typesIn(childOfType(node, "super_interfaces") ?? childOfType(node, "extends_interfaces")),
    permits: optional(node, "permits", typesIn),
    members: readMembers(body, name, read),
  };
  const { members } = declaration;
  if (form === "record") {
    const compact = childOfType(body, "compact_constructor_declaration");
    const method = compact && readMethod(compact, name, read, field(node, "parameters"));
    if (method) members.push(method);
    return { ...declaration, members: recordMembers(node, declaration, method, read) };
  }
  if (form === "enum") {
    const constants = partsOf(body).filter(({ type }) => type === "enum_constant");
    const names = constants.map((constant) => nameOf(field(constant, "name")));
    members.push(...enumMembers(declaration, names, read));
  }
  if (form !== "interface") members.push(...defaultConstructor(declaration, read));
  return declaration;
}

export const readMembers = (body: Node, className: string, read: Reader): Member[] =>
  partsOf(body).flatMap((node, position): Member | Member[] => {
    const line = lineOf(node);
    switch (node.type) {
      case "field_declaration":
        return readFields(node, `${ACCESS} static final transient volatile`, [], read);
      case "constant_declaration":
        return readFields(node, "public static final", ["public", "static", "final"], read);
      case "method_declaration":
      case "constructor_declaration":
        return readMethod(node, className, read);
      case "compact_constructor_declaration":
        return body.parent?.type === "record_declaration" ? [] : refuse(line, "<identifier> expected");
      case "block":
        return { kind: "initialiser", line, isStatic: false, body: read.block(node) };
      case "static_initializer":
        return { kind: "initialiser", line, isStatic: true, body: read.block(partsOf(node)[0]) };
      case "enum_constant":
        return readConstant(node, className, position, read);
      case "enum_body_declarations":
        return readMembers(node, className, read);
      case "annotation_type_declaration":
        return decline("@interface", line);
      default:
        return readClass(node, read);
    }
  });

const readFields = (node: Node, allowed: string, implied: string[], read: Reader): Member[] =>
  readVariables(node, allowed, read).map((variable) => {
    if (implied.length > 0 && !variable.value) refuse(variable.line, "= expected");
    return { ...variable, kind: "field", modifiers: new Set([...variable.modifiers, ...implied]) };
  });

/** An enum's constant is a field that holds a new instance. */
function readConstant(node: Node, className: string, ordinal: number, read: Reader): Member {
  const line = lineOf(node);
  const name = nameOf(field(node, "name"));
  const type: TypeName = { kind: "named", line, path: [className] };
  const modifiers = new Set([...readModifiers(node, ""), "public", "static", "final", "enum"]);
  const args = readArguments(node, read);
  const body = optional(node, "body", (members) => readMembers(members, "", read));
  const value = { kind: "new", line, type, args, body, constant: { name, ordinal } } as const;
  return { kind: "field", line, name, type, modifiers, value };
}

function modifiersOfMethod(node: Node): Set<string> {
  const place = node.parent?.type;
  if (node.type !== "method_declaration") {
    return readModifiers(node, place === "enum_body_declarations" ? "private" : `${ACCESS} @SafeVarargs`);
  }
  const anywhere = "public private static abstract strictfp @Override @SafeVarargs";
  if (place !== "interface_body") return readModifiers(node, `${anywhere} protected final synchronized native`);
  const modifiers = readModifiers(node, `${anywhere} default`);
  if (!["default", "static", "private"].some((modifier) => modifiers.has(modifier))) modifiers.add("abstract");
  return modifiers.has("private") ? modifiers : modifiers.add("public");
}

function readMethod(node: Node, className: string, read: Reader, list = field(node, "parameters")): Method {
  const line = lineOf(field(node, "name"));
  const name = nameOf(field(node, "name"));
  const returns = optional(node, "type", (type) => withDimensions(readType(type), node));
  if (!returns && name !== className) refuse(line, "invalid method declaration; return type required");
  const modifiers = modifiersOfMethod(node);
  const rival = ["static", "private", "synchronized"].find((modifier) => modifiers.has(modifier));
  if (rival && modifiers.has("abstract")) refuse(line, `illegal combination of modifiers: abstract and ${rival}`);
  if (modifiers.has("native")) decline("native", line);
  return {
    kind: "method",
    line,
    name: returns ? name : CONSTRUCTOR,
    modifiers,
    typeParameters: readTypeParameters(node),
    parameters: partsOf(list).map(readParameter),
    isVariadic: childOfType(list, "spread_parameter") !== undefined,
    returns: returns ?? { kind: "primitive", line, name: "void" },
    throws: partsOf(childOfType(node, "throws")).map(readType),
    body: optional(node, "body", read.block),
  };
}
