// What a class owes to its supertypes (JLS 8.1.1, 8.4.8).
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import { CONSTRUCTOR } from "../syntax/tree.js";
import {
  allMethods,
  displayMethod,
  erasedParameters,
  functionOf,
  isCoveredAmong,
  isProvided,
  isSubsignature,
  type Method,
  methodsOf,
} from "../types/members.js";
import { type ClassSymbol, isAbstract, isPrivate, isStatic, type MethodSymbol } from "../types/model.js";
import { isSubtypeUnchecked } from "../types/subtyping.js";
import { display, erasure, isReference, ownType, substitute } from "../types/types.js";
import type { Declared } from "./declarations.js";
import { isAmong, isChecked } from "./exceptions.js";
import { attempt } from "./scope.js";
import { resolveType, sound } from "./type-names.js";

const ACCESS = ["private", "package", "protected", "public"];
const accessOf = ({ modifiers }: MethodSymbol): string => ACCESS.find((level) => modifiers.has(level)) ?? "package";

/** Why one method may not stand in for another, if it may not. */
function objection(method: MethodSymbol, inherited: Method): string | undefined {
  const { symbol: other } = inherited;
  if (isStatic(method) !== isStatic(other)) return `${isStatic(method) ? "overriding" : "overridden"} method is static`;
  if (other.modifiers.has("final")) return "overridden method is final";
  if (ACCESS.indexOf(accessOf(method)) < ACCESS.indexOf(accessOf(other))) {
    return `attempting to assign weaker access privileges; was ${accessOf(other)}`;
  }
  const isErased = method.typeParameters.length < inherited.typeParameters.length;
  const wanted = isErased
    ? erasure(inherited.returns)
    : substitute(inherited.returns, inherited.typeParameters, method.typeParameters);
  if (isReference(wanted) ? !isSubtypeUnchecked(method.returns, wanted) : method.returns !== wanted) {
    return `return type ${display(method.returns)} is not compatible with ${display(wanted)}`;
  }
  const extra = method.throws.find((type) => isChecked(type) && !isAmong(type, inherited.throws));
  return extra && `overridden method does not throw ${display(extra)}`;
}

function checkOverride(method: MethodSymbol, inherited: Method, line: number): void {
  const { symbol: other } = inherited;
  const reason = objection(method, inherited);
  const verb = other.owner.form === "interface" ? "implement" : "override";
  if (reason)
    refuse(
      line,
      `${displayMethod(method)} in ${method.owner.name} cannot ${verb} ${displayMethod(other)} in ${other.owner.name}`,
      reason,
    );
}

function checkMethod(method: MethodSymbol, owner: ClassSymbol): void {
  const { name, line } = method;
  [...method.parameters, method.returns].forEach(sound);
  const inherited = owner.supertypes
    .flatMap((parent) => allMethods(parent, name))
    .filter(({ symbol }) => !isPrivate(symbol) && !(isStatic(symbol) && symbol.owner.form === "interface"));
  const covered = inherited.filter(({ symbol }) => !symbol.isUncovered);
  const overridden = covered.filter((other) => isSubsignature(method, other));
  for (const other of overridden) checkOverride(method, other, line);
  const clash = covered.find(
    (other) => !overridden.includes(other) && erasedParameters(other.symbol) === erasedParameters(method),
  );
  if (clash)
    refuse(
      line,
      `name clash: ${displayMethod(method)} and ${displayMethod(clash.symbol)} have the same erasure, yet neither overrides the other`,
    );

  // The library calls only some of its methods by name, and so would not notice that any other is overridden.
  const isClosed = ({ symbol }: Method): boolean =>
    Boolean(symbol.library) && (!isAbstract(symbol) || isProvided(symbol, owner)) && !symbol.modifiers.has("open");
  const mayBeOverridden = ({ symbol, parameters }: Method): boolean =>
    method.modifiers.has("@Override")
      ? parameters.length === method.parameters.length
      : erasedParameters(symbol) === erasedParameters(method);
  const uncovered = inherited.filter((other) => other.symbol.isUncovered && !isCoveredAmong(covered, other));
  const closed = overridden.length > 0 ? overridden.find(isClosed) : uncovered.find(mayBeOverridden);
  if (closed) decline(`@Override ${closed.symbol.owner.name}.${name}`, line);
  const isAccessor = owner.form === "record" && owner.fields.has(name) && method.parameters.length === 0;
  if (method.modifiers.has("@Override") && (overridden.length === 0 || isStatic(method)) && !isAccessor) {
    refuse(line, "method does not override or implement a method from a supertype");
  }
}

/** The methods that a class takes from its supertypes must agree with each other, and none may be left abstract. */
function checkInherited({ symbol: owner, node: { line, members } }: Declared): void {
  const type = ownType(owner);
  const methods = methodsOf(type).filter(({ symbol }) => !symbol.isUncovered);
  for (const { parameters } of methods) parameters.forEach(sound);
  const constants = members.flatMap((member) =>
    member.kind === "field" && member.modifiers.has("enum") ? member : [],
  );
  const isAbstractEnum = constants.length > 0 && constants.every(({ value }) => value?.kind === "new" && value.body);
  const missing =
    isAbstract(owner) || isAbstractEnum
      ? undefined
      : methods.find(({ symbol }) => isAbstract(symbol) && !isProvided(symbol, owner))?.symbol;
  if (missing) {
    refuse(
      line,
      `${display({ ...type, args: [] })} is not abstract and does not override abstract method ${displayMethod(missing)} in ${missing.owner.name}`,
    );
  }
  const promised = allMethods(type).filter(
    ({ symbol }) => symbol.owner.form === "interface" && !symbol.isUncovered && !isPrivate(symbol),
  );
  for (const method of methods.filter(({ symbol }) => symbol.owner !== owner && !isAbstract(symbol))) {
    const { symbol } = method;
    const isSame = (other: Method): boolean =>
      other.symbol !== symbol && other.symbol.name === symbol.name && isSubsignature(method, other);
    if (symbol.owner.form === "interface" && methods.some(isSame))
      refuse(line, `types are incompatible: ${owner.name} inherits unrelated defaults for ${displayMethod(symbol)}`);
    if (!symbol.library)
      for (const other of promised.filter(isSame)) checkOverride({ ...symbol, returns: method.returns }, other, line);
  }
}

function checkSealing({ symbol, node, scope }: Declared, all: readonly Declared[]): void {
  const { line } = node;
  const { modifiers, supertypes, name } = symbol;
  const sealedParents = supertypes.filter((parent) => parent.symbol.modifiers.has("sealed"));
  const isClosed =
    symbol.form === "enum" || ["final", "sealed", "non-sealed"].some((modifier) => modifiers.has(modifier));
  if (sealedParents.length > 0 && !isClosed) refuse(line, "sealed, non-sealed or final modifiers expected");
  if (sealedParents.length === 0 && modifiers.has("non-sealed")) refuse(line, "non-sealed modifier not allowed here");
  if (!modifiers.has("sealed") && !node.permits) return;
  const children = all
    .filter((entry) => entry.symbol.supertypes.some((parent) => parent.symbol === symbol))
    .map((entry) => entry.symbol);
  const permitted =
    node.permits?.map((type) => resolveType(type, scope)).map((type) => type.kind === "class" && type.symbol) ??
    children;
  const agree = permitted.length === children.length && children.every((child) => permitted.includes(child));
  if (!modifiers.has("sealed") || !agree || children.length === 0) refuse(line, `invalid permits clause in ${name}`);
}

/** `all` are the classes that were declared together with it. */
export function checkInheritance(declared: Declared, all: readonly Declared[]): void {
  const { symbol, scope, node } = declared;
  attempt(scope.unit, () => checkSealing(declared, all));
  attempt(scope.unit, () => checkInherited(declared));
  for (const method of symbol.methods)
    if (method.name !== CONSTRUCTOR) attempt(scope.unit, () => checkMethod(method, symbol));
  if (symbol.modifiers.has("@FunctionalInterface") && !functionOf(ownType(symbol))) {
    attempt(scope.unit, () => refuse(node.line, "Unexpected @FunctionalInterface annotation"));
  }
}
