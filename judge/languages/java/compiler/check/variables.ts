// What a name in an expression means (JLS 6.5.6): a variable, a field, a class or a package.
import { decline } from "../../library/runtime/declined.js";
import { CompileError, refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import type { Of } from "../syntax/tree.js";
import { fieldOf, isInherited, typeOfField } from "../types/members.js";
import { type ClassSymbol, type FieldSymbol, isStatic, type Local } from "../types/model.js";
import { capture } from "../types/subtyping.js";
import { classType, display, INT, isReference, ownType } from "../types/types.js";
import { constant } from "./constants.js";
import { checkValue, promisedAs } from "./operands.js";
import { instanceAt, outwards, type Scope } from "./scope.js";
import type { Expression, Place } from "./tree.js";
import {
  cannotFind,
  canSee,
  checkInScope,
  classInPackage,
  describe,
  findType,
  nestedClass,
  notInPackage,
  sound,
  staticImports,
} from "./type-names.js";

/** What may stand before a dot. */
export type Qualifier = Expression | { kind: "class"; symbol: ClassSymbol };
type Meaning = Qualifier | { kind: "package"; name: string };

/** Tells each lambda and local class between here and a variable's declaration that it needs the variable. */
export function captureLocal(scope: Scope, variable: Local, line: number): void {
  for (const { link } of outwards(scope)) {
    if (link.variables.get(variable.name) === variable) return;
    const captures = link.opens === "class" ? link.owner.environment?.captures : link.captures;
    if (!captures || captures === (variable as ClassSymbol["environment"])?.captures) continue;
    captures.add(variable);
    const user = link.opens === "class" ? "an inner class" : "a lambda expression";
    const message = `local variables referenced from ${user} must be final or effectively final`;
    if (!scope.unit.captured.has(variable)) scope.unit.captured.set(variable, new CompileError(line, message));
  }
}

export const localOf = (variable: Local, line: number): Place => ({
  kind: "local",
  line,
  type: variable.type,
  variable,
});

function fieldAccess(target: Expression | undefined, field: FieldSymbol, scope: Scope, line: number): Place {
  if (field.isUncovered) decline(`${field.owner.name}.${field.name}`, line);
  if (
    !canSee(scope, field, field.owner) ||
    (target?.type.kind === "class" && !isInherited(field, target.type.symbol))
  ) {
    refuse(line, `${field.name} has private access in ${field.owner.name}`);
  }
  const isEarlyInEnum =
    scope.initialising?.isStatic === false && scope.owner.form === "enum" && scope.owner === field.owner;
  if (isEarlyInEnum && isStatic(field) && field.constant?.() === undefined) {
    refuse(line, "illegal reference to static field from initializer");
  }
  const type = target ? typeOfField(target.type, field) : field.type;
  checkInScope(type, scope, line);
  return { kind: "field", line, type, target, field };
}

/** A field's initialiser may not read a later field by its simple name (JLS 8.3.3). */
function checkOrder(field: FieldSymbol, { owner, initialising }: Scope, line: number): void {
  if (field.owner !== owner || initialising?.isStatic !== isStatic(field)) return;
  const { position = Infinity } = initialising;
  if (field.position === position) refuse(line, "self-reference in initializer");
  if ((field.position ?? 0) > position) refuse(line, "illegal forward reference");
}

function findVariable(name: string, scope: Scope, line: number): Place | undefined {
  let hidden: FieldSymbol | undefined;
  for (const reach of outwards(scope)) {
    const { link, isCutOff } = reach;
    const variable = link.variables.get(name);
    if (variable) {
      if (variable.constant !== undefined) return localOf(variable, line);
      if (isCutOff) refuse(line, `non-static variable ${name} cannot be referenced from a static context`);
      captureLocal(scope, variable, line);
      return localOf(variable, line);
    }
    const field = link.opens === "class" ? fieldOf(ownType(link.owner), name) : undefined;
    if (field && isInherited(field, link.owner)) {
      return fieldAccess(isStatic(field) ? undefined : instanceAt(reach, `variable ${name}`, line), field, scope, line);
    }
    hidden ??= field;
  }
  if (hidden) refuse(line, `${name} has private access in ${hidden.owner.name}`);
  const imported = staticImports(scope.unit, name, line)
    .map((symbol) => fieldOf(classType(symbol), name))
    .filter((field) => field && isStatic(field));
  if (new Set(imported).size > 1) decline(`import static ${name}`, line);
  return imported[0] && fieldAccess(undefined, imported[0], scope, line);
}

/** The instance of an enclosing class, or of this one. */
export function thisOf(
  { qualifier, line }: { qualifier?: string; line: number },
  scope: Scope,
  word = "this",
): Expression {
  for (const reach of outwards(scope)) {
    const { opens, owner } = reach.link;
    if (opens === "class" && (!qualifier || owner.name === qualifier))
      return instanceAt(reach, `variable ${word}`, line);
  }
  return refuse(line, `not an enclosing class: ${qualifier}`);
}

/** `this`, with the type of its superclass or of one of its interfaces. */
export function superOf({ qualifier, line }: Of<syntax.Expression, "super">, scope: Scope): Expression {
  const self = thisOf({ line }, scope, "super");
  const { supertypes, form } = scope.owner;
  const type = qualifier ? supertypes.slice(1).find(({ symbol }) => symbol.name === qualifier) : supertypes[0];
  return type && (qualifier || form !== "interface") ? { ...self, type } : decline(`${qualifier ?? ""}.super`, line);
}

/** As in the last line of javac's "cannot find symbol". */
export function locationOf(target: Expression): string {
  const variable = target.kind === "local" ? target.variable : target.kind === "field" ? target.field : undefined;
  return variable ? `variable ${variable.name} of type ${display(variable.type)}` : `class ${display(target.type)}`;
}

export function checkDereference({ type }: Expression, line: number): void {
  if (!isReference(type) || type.kind === "null") refuse(line, `${display(type)} cannot be dereferenced`);
}

function select({ target, name, line }: Of<syntax.Expression, "select">, scope: Scope): Meaning {
  const start = target.kind === "super" ? superOf(target, scope) : meaningOf(target, scope);
  if (start.kind === "package") {
    const symbol = classInPackage(scope.unit, start.name, name, line);
    return symbol ? { kind: "class", symbol } : { kind: "package", name: `${start.name}.${name}` };
  }
  if (start.kind === "class") {
    const field = fieldOf(classType(start.symbol), name);
    if (field && !isStatic(field))
      refuse(line, `non-static variable ${name} cannot be referenced from a static context`);
    if (field) return fieldAccess(undefined, field, scope, line);
    const symbol =
      nestedClass(start.symbol, name, line) ?? cannotFind(line, `variable ${name}`, describe(start.symbol));
    if (!canSee(scope, symbol, symbol)) refuse(line, `${name} has private access in ${start.symbol.name}`);
    return { kind: "class", symbol };
  }
  checkDereference(start, line);
  if (start.type.kind === "array" && name === "length") return { kind: "length", line, type: INT, array: start };
  return fieldAccess(
    start,
    fieldOf(start.type, name) ?? cannotFind(line, `variable ${name}`, locationOf(start)),
    scope,
    line,
  );
}

/** The meaning of a name, before any value is read from it. */
function lookUp(node: Of<syntax.Expression, "name" | "select">, scope: Scope): Meaning {
  if (node.kind === "select") return select(node, scope);
  const variable = findVariable(node.name, scope, node.line);
  if (variable) return variable;
  const type = findType(scope, node.name, node.line);
  if (type && "kind" in type) refuse(node.line, "cannot select from a type variable");
  return type ? { kind: "class", symbol: type } : { kind: "package", name: node.name };
}

function read(place: Expression, node: syntax.Expression, scope: Scope): Expression {
  const { line } = place;
  const type = capture(sound(place.type));
  if (place.kind === "local" && place.variable.constant !== undefined)
    return constant(type, place.variable.constant, line);
  if (place.kind !== "field") return { ...place, type };
  if (node.kind === "name") checkOrder(place.field, scope, line);
  // A field that is reached through an instance is no constant expression.
  const value = node.kind === "name" || !place.target ? place.field.constant?.() : undefined;
  return value === undefined ? promisedAs({ ...place, type }, place.field.type) : constant(type, value, line);
}

function meaningOf(node: syntax.Expression, scope: Scope): Meaning {
  if (node.kind !== "name" && node.kind !== "select") return checkValue(node, scope);
  const found = lookUp(node, scope);
  return found.kind === "class" || found.kind === "package" ? found : read(found, node, scope);
}

/** The error for a name that should have been a variable. */
function notVariable(node: syntax.Expression, found: Meaning, scope: Scope): never {
  if (found.kind === "package" && node.kind === "select" && node.target.kind === "select")
    notInPackage(found.name, node.line);
  const first = node.kind === "select" && found.kind === "package" ? node.target : node;
  return cannotFind(node.line, `variable ${"name" in first ? first.name : ""}`, describe(scope.owner));
}

export function qualifierOf(node: syntax.Expression, scope: Scope): Qualifier {
  const found = meaningOf(node, scope);
  if (found.kind !== "package") return found;
  return node.kind === "name" ? notVariable(node, found, scope) : notInPackage(found.name, node.line);
}

export function checkName(node: Of<syntax.Expression, "name" | "select">, scope: Scope): Expression {
  const found = meaningOf(node, scope);
  return found.kind === "class" || found.kind === "package" ? notVariable(node, found, scope) : found;
}

/** A variable or field that is assigned to. `isRead` is for `+=` and its like. */
export function namedPlace(node: Of<syntax.Expression, "name" | "select">, scope: Scope, isRead: boolean): Place {
  const place = lookUp(node, scope);
  const { line, name } = node;
  if (place.kind === "class" || place.kind === "package") return notVariable(node, place, scope);
  const final = (): never => refuse(line, `cannot assign a value to final variable ${name}`);
  if (place.kind !== "local" && place.kind !== "field") return final();
  sound(place.type);
  if (place.kind === "local") return place.variable.constant === undefined ? place : final();
  const { field } = place;
  if (isRead && node.kind === "name") checkOrder(field, scope, line);
  if (!field.modifiers.has("final")) return place;
  const { initialising, owner } = scope;
  const isOwn = field.owner === owner && (node.kind === "name" || (node.target.kind === "this" && !isStatic(field)));
  return isOwn && !field.hasValue && initialising?.isStatic === isStatic(field) && !initialising.isInLambda
    ? place
    : final();
}
