// Which types convert to which (JLS 5), and the type that several have in common.
import type { PrimitiveName } from "../syntax/tree.js";
import { jdk, OBJECT } from "./jdk.js";
import type { ClassType, Primitive, Type } from "./model.js";
import {
  ancestorsOf,
  asSuper,
  classesOf,
  isIdentical,
  isSubclass,
  isSubtype,
  isSubtypeUnchecked,
} from "./subtyping.js";
import {
  arrayOf,
  classType,
  DOUBLE,
  erasure,
  FLOAT,
  INT,
  intersectionOf,
  isNumeric,
  isRaw,
  isReference,
  known,
  LONG,
  PRIMITIVES,
  typesWithin,
} from "./types.js";

const BOXES: Record<PrimitiveName, string> = {
  boolean: "Boolean",
  byte: "Byte",
  short: "Short",
  char: "Character",
  int: "Integer",
  long: "Long",
  float: "Float",
  double: "Double",
};

export const boxed = (type: Type): Type => (type.kind === "primitive" ? classType(jdk(BOXES[type.name])) : type);

/** The primitive type that a value has, or is unboxed to. */
export function unboxed(type: Type): Primitive | undefined {
  if (type.kind === "primitive") return type;
  const symbols = classesOf(type).map(({ symbol }) => symbol);
  return Object.values(PRIMITIVES).find(({ name }) => symbols.includes(jdk(BOXES[name])));
}

/** The type in which arithmetic on these is done (JLS 5.6). */
export const promoted = (...types: Primitive[]): Primitive =>
  [DOUBLE, FLOAT, LONG].find((wide) => types.includes(wide)) ?? INT;

/** Whether an argument of one type suits a parameter of another. Only a loose invocation may box or unbox (JLS 5.3). */
export function isConvertible(from: Type, to: Type, isLoose: boolean): boolean {
  if (isReference(from) === isReference(to)) return from.kind !== "void" && isSubtypeUnchecked(from, to);
  if (!isLoose) return false;
  if (from.kind === "primitive") return isSubtype(boxed(from), to);
  const value = unboxed(from);
  return value !== undefined && isSubtype(value, to);
}

/** Whether two classes have different arguments for some ancestor, as `List<String>` and `ArrayList<Integer>` do. */
function areProvablyDistinct(one: Type, other: Type): boolean {
  const isConcrete = (arg: Type): boolean =>
    typesWithin(arg).every(({ kind }) => kind !== "variable" && kind !== "wildcard");
  return ancestorsOf(one).some(({ symbol, args }) => {
    const others = asSuper(other, symbol)?.args ?? [];
    return args.some((arg, index) => {
      return index < others.length && isConcrete(arg) && isConcrete(others[index]) && !isIdentical(arg, others[index]);
    });
  });
}

/** JLS 5.5. */
export function isCastable(from: Type, to: Type): boolean {
  if (isConvertible(from, to, true)) return true;
  if (from.kind === "primitive") return isNumeric(from) && isNumeric(to);
  if (to.kind === "primitive")
    return isReference(from) && from.kind !== "null" && isCastable(from, boxed(to)) && !unboxed(from);
  if (!isReference(from) || !isReference(to)) return false;
  if (from.kind === "intersection") return from.parts.every((part) => isCastable(part, to));
  if (from.kind === "variable") return isCastable(from.upper, to);
  if (to.kind === "variable" || to.kind === "intersection") return isCastable(to, from);
  if (from.kind === "array" && to.kind === "array") {
    return isReference(from.element) && isReference(to.element) && isCastable(from.element, to.element);
  }
  if (from.kind !== "class" || to.kind !== "class") return isSubtype(to, from);
  const mayImplement = ({ symbol }: ClassType, other: ClassType): boolean =>
    other.symbol.form === "interface" && !symbol.modifiers.has("final");
  const areRelated = isSubclass(from.symbol, to.symbol) || isSubclass(to.symbol, from.symbol);
  return (areRelated || mayImplement(from, to) || mayImplement(to, from)) && !areProvablyDistinct(from, to);
}

/** The least upper bound of reference types (JLS 4.10.4), with `?` for the arguments of arguments that differ. */
export function leastUpperBound(written: readonly Type[], isNested = false): Type {
  const types = written.map(known).filter(({ kind }) => kind !== "null");
  const widest = types.find((candidate) => types.every((type) => isSubtype(type, candidate)));
  if (widest || types.length === 0) return widest ?? written[0];
  const elements = types.flatMap((type) => (type.kind === "array" && isReference(type.element) ? type.element : []));
  if (elements.length === types.length) return arrayOf(leastUpperBound(elements, isNested));

  const shared = ancestorsOf(types[0]).filter(({ symbol }) => types.every((type) => asSuper(type, symbol)));
  const least = shared.filter((one) => !shared.some((other) => other !== one && isSubclass(other.symbol, one.symbol)));
  const parts = least.map(({ symbol }) => {
    const views = types.map((type) => asSuper(type, symbol) as ClassType);
    if (views.some(isRaw)) return classType(symbol);
    const args = views[0].args.map((first, index): Type => {
      const all = views.map((view) => view.args[index]);
      if (all.every((arg) => isIdentical(arg, first))) return first;
      const isOpen = isNested || all.some(({ kind }) => kind === "wildcard");
      return { kind: "wildcard", upper: isOpen ? undefined : leastUpperBound(all, true) };
    });
    return classType(symbol, args);
  });
  return parts.length > 0 ? intersectionOf(parts) : OBJECT;
}

/** The greatest lower bound of reference types (JLS 5.1.10), if there can be one. */
export function greatestLowerBound(types: readonly Type[]): Type | undefined {
  const narrowest = types.find((candidate) => types.every((type) => isSubtypeUnchecked(candidate, type)));
  if (narrowest) return narrowest;
  const parts = types.filter((one) => !types.some((other) => other !== one && isSubtype(erasure(other), erasure(one))));
  const classes = parts.filter((part) => part.kind !== "class" || part.symbol.form !== "interface");
  if (parts.length === 0 || classes.length > 1) return undefined;
  return intersectionOf([...classes, ...parts.filter((part) => !classes.includes(part))]);
}
