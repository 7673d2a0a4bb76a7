// Subtyping (JLS 4.10). Where an unknown takes part, a question becomes a demand: the answer is kept as one of its bounds.
import type { PrimitiveName } from "../syntax/tree.js";
import { jdk, OBJECT } from "./jdk.js";
import type { ClassSymbol, ClassType, Type, TypeVariable, Unknown } from "./model.js";
import {
  classType,
  erasure,
  intersectionOf,
  isClass,
  isRaw,
  isReference,
  known,
  resolved,
  substitute,
} from "./types.js";

const WIDER: Record<PrimitiveName, string> = {
  boolean: "",
  byte: "short int long float double",
  short: "int long float double",
  char: "int long float double",
  int: "long float double",
  long: "float double",
  float: "double",
  double: "",
};

const directSupertypes = (type: ClassType): ClassType[] =>
  type.symbol.supertypes.map(
    (parent) =>
      (isRaw(type) ? erasure(parent) : substitute(parent, type.symbol.typeParameters, type.args)) as ClassType,
  );

/** The classes and interfaces whose members a type has directly. */
export function classesOf(written: Type): ClassType[] {
  const type = known(written);
  if (type.kind === "class") return [type];
  if (type.kind === "variable") return classesOf(capture(type.upper));
  if (type.kind === "intersection") return type.parts.flatMap(classesOf);
  return type.kind === "array" ? [OBJECT, classType(jdk("Cloneable"))] : [];
}

/** A type's classes and all their supertypes, each once: the chain of superclasses, and then the interfaces. */
export function ancestorsOf(type: Type): ClassType[] {
  const found = classesOf(type);
  for (const ancestor of found) {
    found.push(...directSupertypes(ancestor).filter(({ symbol }) => !found.some((other) => other.symbol === symbol)));
  }
  const isInterface = ({ symbol }: ClassType): number => Number(symbol.form === "interface");
  return found.sort((one, other) => isInterface(one) - isInterface(other));
}

export const isSubclass = (symbol: ClassSymbol, ancestor: ClassSymbol): boolean =>
  symbol === ancestor || symbol.supertypes.some((parent) => isSubclass(parent.symbol, ancestor));

/** The type as one of its ancestors: `ArrayList<String>` as `Iterable` is `Iterable<String>`. */
export function asSuper(type: Type, ancestor: ClassSymbol): ClassType | undefined {
  let step = classesOf(type).find(({ symbol }) => isSubclass(symbol, ancestor));
  while (step && step.symbol !== ancestor) {
    step = directSupertypes(step).find(({ symbol }) => isSubclass(symbol, ancestor));
  }
  return step;
}

/** Replaces a type's wildcards by new variables (JLS 5.1.10). */
export function capture(written: Type): Type {
  const type = known(written);
  if (type.kind !== "class" || !type.args.some(({ kind }) => kind === "wildcard")) return type;
  const { typeParameters } = type.symbol;
  const args = type.args.map((arg): Type => {
    return arg.kind === "wildcard" ? { kind: "variable", name: "CAP#1", upper: OBJECT, isCapture: true } : arg;
  });
  for (const [index, arg] of type.args.entries()) {
    if (arg.kind !== "wildcard") continue;
    const declared = substitute(typeParameters[index].upper, typeParameters, args);
    const bounds = [arg.upper ?? OBJECT, declared].filter((bound) => !isClass(bound, OBJECT.symbol));
    const upper = bounds.length > 0 ? intersectionOf(bounds) : OBJECT;
    Object.assign(args[index] as TypeVariable, { upper, lower: arg.lower });
  }
  return classType(type.symbol, args);
}

/** The lists of bounds that have grown during a trial, so that they can be cut back. */
let grown: Type[][] | undefined;

/** Asks a question, and forgets the bounds that it adds. */
export function tentatively<Answer>(question: () => Answer): Answer {
  const outer = grown;
  grown = [];
  try {
    return question();
  } finally {
    for (const bounds of grown) bounds.pop();
    grown = outer;
  }
}

/** Whether two types are written alike. Unlike `isSameType`, it demands nothing of unknowns. */
export function isIdentical(left: Type | undefined, right: Type | undefined): boolean {
  const [one, other] = [left && known(left), right && known(right)];
  if (one === other || !one || !other) return one === other;
  const all = (ones: readonly Type[], others: readonly Type[]): boolean =>
    ones.length === others.length && ones.every((part, index) => isIdentical(part, others[index]));
  if (one.kind === "class" && other.kind === "class") return one.symbol === other.symbol && all(one.args, other.args);
  if (one.kind === "array" && other.kind === "array") return isIdentical(one.element, other.element);
  if (one.kind === "intersection" && other.kind === "intersection") return all(one.parts, other.parts);
  if (one.kind !== "wildcard" || other.kind !== "wildcard") return false;
  return isIdentical(one.upper, other.upper) && isIdentical(one.lower, other.lower);
}

/** Adds a bound, with all that follows from it and those already there (JLS 18.3.1). */
function bind(unknown: Unknown, relation: "equal" | "lower" | "upper", bound: Type): boolean {
  if (!isReference(bound) || bound.kind === "wildcard") return false;
  if (unknown[relation].some((other) => isIdentical(other, bound))) return true;
  const [equal, lower, upper] = [[...unknown.equal], [...unknown.lower], [...unknown.upper]];
  unknown[relation].push(bound);
  grown?.push(unknown[relation]);
  const isAboveLower = (): boolean => lower.every((other) => isSubtypeUnchecked(other, bound));
  const isBelowUpper = (): boolean => upper.every((other) => isSubtypeUnchecked(bound, other));
  if (relation === "equal") return equal.every((other) => isSameType(other, bound)) && isAboveLower() && isBelowUpper();
  if (relation === "lower") return equal.every((other) => isSubtypeUnchecked(bound, other)) && isBelowUpper();
  return equal.every((other) => isSubtypeUnchecked(other, bound)) && isAboveLower();
}

export function isSameType(left: Type, right: Type): boolean {
  const [one, other] = [known(left), known(right)];
  if (one === other) return true;
  if (one.kind === "unknown" || other.kind === "unknown") {
    const binds = (side: Type, bound: Type): boolean => side.kind !== "unknown" || bind(side, "equal", bound);
    return binds(one, other) && binds(other, one);
  }
  if (one.kind === "class" && other.kind === "class") {
    const isAlike = one.symbol === other.symbol && one.args.length === other.args.length;
    return isAlike && one.args.every((arg, index) => isSameType(arg, other.args[index]));
  }
  if (one.kind === "array" && other.kind === "array") return isSameType(one.element, other.element);
  if (one.kind !== "wildcard" || other.kind !== "wildcard") return isIdentical(one, other);
  if (one.lower && other.lower) return isSameType(one.lower, other.lower);
  return !one.lower && !other.lower && isSameType(one.upper ?? OBJECT, other.upper ?? OBJECT);
}

/** Whether a type argument, which is not itself a wildcard, fits another (JLS 4.5.1). */
function contains(container: Type, arg: Type): boolean {
  if (container.kind !== "wildcard") return isSameType(container, arg);
  if (!container.lower) return !container.upper || isSubtype(arg, container.upper);
  const floor = arg.kind === "variable" && arg !== known(container.lower) ? arg.lower : undefined;
  return isSubtype(container.lower, floor ?? arg);
}

export function isSubtype(from: Type, to: Type): boolean {
  const [sub, parent] = [known(from), known(to)];
  if (sub === parent) return true;
  if (sub.kind === "primitive") return parent.kind === "primitive" && WIDER[sub.name].includes(parent.name);
  if (!isReference(sub) || !isReference(parent)) return false;
  if (sub.kind === "null" || isClass(parent, OBJECT.symbol)) return true;
  if (sub.kind === "unknown" || parent.kind === "unknown") {
    const isBelow = sub.kind !== "unknown" || bind(sub, "upper", parent);
    return isBelow && (parent.kind !== "unknown" || bind(parent, "lower", sub));
  }
  if (parent.kind === "intersection") return parent.parts.every((part) => isSubtype(sub, part));
  if (parent.kind === "class") {
    const ancestor = asSuper(capture(sub), parent.symbol);
    if (!ancestor || parent.args.length === 0) return ancestor !== undefined;
    const { args } = capture(ancestor) as ClassType;
    return !isRaw(ancestor) && parent.args.every((container, index) => contains(container, args[index]));
  }
  if (parent.kind === "variable" && parent.lower && tentatively(() => isSubtype(sub, parent.lower as Type))) {
    return isSubtype(sub, parent.lower);
  }
  if (sub.kind === "variable") return isSubtype(sub.upper, parent);
  if (sub.kind === "intersection") return sub.parts.some((part) => isSubtype(part, parent));
  if (sub.kind !== "array" || parent.kind !== "array") return false;
  return isReference(sub.element) ? isSubtype(sub.element, parent.element) : sub.element === resolved(parent.element);
}

/** Whether a raw type stands where one with arguments is wanted, which javac allows with a warning (JLS 5.1.9). */
export function isUnchecked(from: Type, to: Type): boolean {
  const [sub, parent] = [known(from), known(to)];
  if (sub.kind === "array" && parent.kind === "array") return isUnchecked(sub.element, parent.element);
  const ancestor = parent.kind === "class" && parent.args.length > 0 && asSuper(sub, parent.symbol);
  return ancestor ? isRaw(ancestor) : false;
}

export const isSubtypeUnchecked = (from: Type, to: Type): boolean => isUnchecked(from, to) || isSubtype(from, to);
