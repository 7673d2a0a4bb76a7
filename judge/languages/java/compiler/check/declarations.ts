// Declares classes and their members, so that any body can refer to any of them.
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import { jdk, OBJECT } from "../types/jdk.js";
import { displayMethod, erasedParameters } from "../types/members.js";
import {
  type ClassSymbol,
  type ClassType,
  isStatic,
  type MethodSymbol,
  newClass,
  type Type,
  type TypeVariable,
} from "../types/model.js";
import { isSubclass } from "../types/subtyping.js";
import { classType, intersectionOf } from "../types/types.js";
import { attempt, nested, outwards, type Scope } from "./scope.js";
import { throwable } from "./tries.js";
import { declaredType, describe, referenceType } from "./type-names.js";

/** A class of the program, with its source. */
export interface Declared {
  node: syntax.ClassDeclaration;
  symbol: ClassSymbol;
  /** That of its body. */
  scope: Scope;
  methods: { node: syntax.Method; symbol: MethodSymbol; scope: Scope }[];
}

function binaryNameOf(name: string, isLocal: boolean, { unit, owner, parent }: Scope): string {
  if (!parent) return unit.file.package ? `${unit.file.package.name}.${name}` : name;
  let number = 1;
  while (isLocal && unit.binaryNames.has(`${owner.binaryName}$${number}${name}`)) number++;
  return `${owner.binaryName}$${isLocal ? number : ""}${name}`;
}

function enterTypeParameters(nodes: readonly syntax.TypeParameter[], scope: Scope): TypeVariable[] {
  return nodes.map(({ name, line }) => {
    const variable: TypeVariable = { kind: "variable", name, upper: OBJECT };
    if (scope.types.has(name)) refuse(line, `type variable ${name} is already defined`);
    scope.types.set(name, variable);
    return variable;
  });
}

function resolveBounds(nodes: readonly syntax.TypeParameter[], variables: readonly TypeVariable[], scope: Scope): void {
  for (const [index, { bounds, line, name }] of nodes.entries()) {
    if (bounds.length === 0) continue;
    const types = bounds.map((bound) => referenceType(bound, scope));
    const isInterface = (type: Type): boolean => type.kind === "class" && type.symbol.form === "interface";
    if (types[0].kind === "array" || !types.slice(1).every(isInterface)) refuse(line, "interface expected here");
    const leadsBack = (type: Type): boolean =>
      type === variables[index] || (type.kind === "variable" && leadsBack(type.upper));
    if (leadsBack(types[0])) refuse(line, `cyclic inheritance involving ${name}`);
    variables[index].upper = intersectionOf(types);
  }
}

/** Gives names to a class and all the classes that are members of it. */
export function enterClass(node: syntax.ClassDeclaration, around: Scope, isLocal = false): Declared[] {
  const { name, form, line } = node;
  const { unit } = around;
  const modifiers = new Set(node.modifiers);
  const outer = around.parent && around.owner;
  if (form !== "class" || (outer?.form === "interface" && !isLocal)) modifiers.add("static");
  if (form === "interface") modifiers.add("abstract");
  if (form === "record") modifiers.add("final");
  const symbol = { ...newClass({ name, binaryName: binaryNameOf(name, isLocal, around), form, modifiers }), outer };
  const nearest = [...outwards(around)].find(({ link }) => link.opens === "class");
  symbol.isInner = !isStatic(symbol) && nearest?.isCutOff === false;

  const siblings = isLocal ? around.types : (outer?.classes ?? unit.classes);
  const isTaken =
    siblings.has(name) || [...outwards(around)].some(({ link }) => link.opens === "class" && link.owner.name === name);
  if (name && isTaken)
    refuse(line, outer ? `class ${name} is already defined in ${describe(outer)}` : `duplicate class: ${name}`);
  if (name) siblings.set(name, symbol);
  unit.binaryNames.add(symbol.binaryName);

  const fresh = { returns: undefined, yields: undefined, initialising: undefined, exits: [], thrown: [] };
  const scope = nested(around, { ...fresh, opens: "class", owner: symbol });
  symbol.typeParameters = enterTypeParameters(node.typeParameters, scope);
  symbol.supertypes = [OBJECT];
  const inner = node.members.flatMap((member) => (member.kind === "class" ? enterClass(member, scope) : []));
  return [{ node, symbol, scope, methods: [] }, ...inner];
}

function checkParent(type: Type, wantsInterface: boolean, { symbol, node: { line } }: Declared): ClassType {
  if (type.kind !== "class" || type.args.some(({ kind }) => kind === "wildcard"))
    return refuse(line, "unexpected type");
  const parent = type.symbol;
  if ((parent.form === "interface") !== wantsInterface)
    refuse(line, wantsInterface ? "interface expected here" : "no interface expected here");
  if (parent.modifiers.has("final") || (parent.form === "enum" && !symbol.modifiers.has("enum"))) {
    refuse(line, `cannot inherit from final ${parent.name}`);
  }
  if (isSubclass(parent, symbol) || parent.outer === symbol)
    refuse(line, `cyclic inheritance involving ${symbol.name}`);
  if (parent.isLibrary && !parent.modifiers.has("open"))
    decline(`${wantsInterface ? "implements" : "extends"} ${parent.name}`, line);
  return type;
}

/** `parent` is what an anonymous class extends or implements. */
export function declareSupertypes(declared: Declared, parent?: Type): void {
  const { node, symbol } = declared;
  // A class's members are not in scope in its header.
  const header: Scope = { ...declared.scope, opens: undefined };
  resolveBounds(node.typeParameters, symbol.typeParameters, declared.scope);
  const isInterface = parent?.kind === "class" && parent.symbol.form === "interface";
  const superclass = isInterface ? undefined : (parent ?? (node.superclass && referenceType(node.superclass, header)));
  const interfaces = isInterface ? [parent] : node.interfaces.map((type) => referenceType(type, header));
  const implied = symbol.form === "enum" ? classType(jdk("Enum"), [classType(symbol)]) : OBJECT;
  symbol.supertypes = [
    superclass ? checkParent(superclass, false, declared) : implied,
    ...interfaces.map((type) => checkParent(type, true, declared)),
  ];
  if (new Set(symbol.supertypes.map((type) => type.symbol)).size < symbol.supertypes.length)
    refuse(node.line, "repeated interface");
  if (symbol.typeParameters.length > 0 && isSubclass(symbol, jdk("Throwable"))) {
    refuse(node.line, "a generic class may not extend java.lang.Throwable");
  }
}

function declareMethod(node: syntax.Method, { symbol: owner, scope: around, methods }: Declared): void {
  const { name, modifiers, isVariadic, line } = node;
  const scope = nested(around, { opens: isStatic(node) ? "static member" : undefined, thrown: [] });
  const typeParameters = enterTypeParameters(node.typeParameters, scope);
  resolveBounds(node.typeParameters, typeParameters, scope);
  const returns = declaredType(node.returns, scope, true);
  const parameters = node.parameters.map(({ type }) => declaredType(type, scope));
  const throws = node.throws.flatMap(
    (type) => attempt(scope.unit, () => throwable(referenceType(type, scope), line)) ?? [],
  );
  const symbol: MethodSymbol = {
    name,
    owner,
    modifiers,
    line,
    typeParameters,
    parameters,
    returns,
    throws,
    isVariadic,
  };
  if (owner.methods.some((other) => other.name === name && erasedParameters(other) === erasedParameters(symbol))) {
    refuse(line, `method ${displayMethod(symbol)} is already defined in ${describe(owner)}`);
  }
  owner.methods.push(symbol);
  methods.push({ node, symbol, scope });
}

export function declareMembers(declared: Declared): void {
  const { node, symbol: owner, scope } = declared;
  for (const [position, member] of node.members.entries()) {
    attempt(scope.unit, () => {
      if (member.kind === "method") declareMethod(member, declared);
      if (member.kind !== "field") return;
      const { name, modifiers, line } = member;
      if (owner.fields.has(name)) refuse(line, `variable ${name} is already defined in ${describe(owner)}`);
      const type = declaredType(member.type, nested(scope, { opens: isStatic(member) ? "static member" : undefined }));
      owner.fields.set(name, { name, owner, modifiers, line, type, position, hasValue: member.value !== undefined });
    });
  }
}
