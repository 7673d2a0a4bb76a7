// Making types, taking them apart, and writing them as javac does.
import type { PrimitiveName } from "../syntax/tree.js";
import type { ArrayType, ClassSymbol, ClassType, Primitive, Signature, Type, TypeVariable, Unknown } from "./model.js";

const primitive = (name: PrimitiveName): Primitive => ({ kind: "primitive", name });

/** There is one object for each of these types, so they can be compared with `===`. */
export const PRIMITIVES = {
  boolean: primitive("boolean"),
  byte: primitive("byte"),
  short: primitive("short"),
  char: primitive("char"),
  int: primitive("int"),
  long: primitive("long"),
  float: primitive("float"),
  double: primitive("double"),
};
export const { boolean: BOOLEAN, char: CHAR, int: INT, long: LONG, float: FLOAT, double: DOUBLE } = PRIMITIVES;
export const VOID: Type = { kind: "void" };
export const NULL: Type = { kind: "null" };
export const ERRONEOUS: Type = { kind: "erroneous" };

export const classType = (symbol: ClassSymbol, args: readonly Type[] = []): ClassType => ({
  kind: "class",
  symbol,
  args,
});
export const arrayOf = (element: Type): ArrayType => ({ kind: "array", element });
/** The type of `this` within a class. */
export const ownType = (symbol: ClassSymbol): ClassType => classType(symbol, symbol.typeParameters);
export const intersectionOf = (parts: readonly Type[]): Type =>
  parts.length === 1 ? parts[0] : { kind: "intersection", parts };

export const isReference = ({ kind }: Type): boolean => kind !== "primitive" && kind !== "void";
export const isNumeric = (type: Type | undefined): type is Primitive => type?.kind === "primitive" && type !== BOOLEAN;
export const isIntegral = (type: Type | undefined): boolean => isNumeric(type) && type !== FLOAT && type !== DOUBLE;
export const isRaw = ({ symbol, args }: ClassType): boolean => args.length < symbol.typeParameters.length;
export const isClass = (type: Type, symbol: ClassSymbol): boolean => type.kind === "class" && type.symbol === symbol;

/** What an unknown has turned out to be. Any other type is itself. */
export const known = (type: Type): Type => (type.kind === "unknown" && type.instance ? known(type.instance) : type);

/** Rebuilds a type, with its variables and unknowns replaced. */
function mapLeaves(type: Type, replace: (leaf: TypeVariable | Unknown) => Type): Type {
  const map = (part: Type): Type => mapLeaves(part, replace);
  switch (type.kind) {
    case "class":
      return type.args.length > 0 ? classType(type.symbol, type.args.map(map)) : type;
    case "array":
      return arrayOf(map(type.element));
    case "wildcard":
      return { kind: "wildcard", upper: type.upper && map(type.upper), lower: type.lower && map(type.lower) };
    case "intersection":
      return intersectionOf(type.parts.map(map));
    case "variable":
    case "unknown":
      return replace(type);
    default:
      return type;
  }
}

export const substitute = (type: Type, from: readonly Type[], to: readonly Type[]): Type =>
  from.length > 0 ? mapLeaves(type, (leaf) => to[from.indexOf(leaf)] ?? leaf) : type;

/** The type with all that inference has found filled in. */
export const resolved = (type: Type): Type =>
  mapLeaves(type, (leaf) => (known(leaf) === leaf ? leaf : resolved(known(leaf))));

/** A type and all the types that are written within it. */
export function typesWithin(written: Type): Type[] {
  const type = known(written);
  if (type.kind === "class") return [type, ...type.args.flatMap(typesWithin)];
  if (type.kind === "array") return [type, ...typesWithin(type.element)];
  if (type.kind === "intersection") return [type, ...type.parts.flatMap(typesWithin)];
  const bound = type.kind === "wildcard" && (type.upper ?? type.lower);
  return bound ? [type, ...typesWithin(bound)] : [type];
}

export const unknownsIn = (type: Type): Unknown[] => typesWithin(type).filter((part) => part.kind === "unknown");
export const isProper = (type: Type): boolean => unknownsIn(type).length === 0;

export function erasure(written: Type): Type {
  const type = known(written);
  if (type.kind === "class") return type.args.length > 0 ? classType(type.symbol) : type;
  if (type.kind === "array") return arrayOf(erasure(type.element));
  if (type.kind === "variable") return erasure(type.upper);
  if (type.kind === "unknown") return erasure(type.origin);
  return type.kind === "intersection" ? erasure(type.parts[0]) : type;
}

export const mapSignature = (signature: Signature, map: (type: Type) => Type): Signature => ({
  typeParameters: signature.typeParameters,
  parameters: signature.parameters.map(map),
  returns: map(signature.returns),
  throws: signature.throws.map(map),
});

/** Equal for two types just when they have the same erasure. */
export function descriptorOf(written: Type): string {
  const type = erasure(written);
  if (type.kind === "array") return `${descriptorOf(type.element)}[]`;
  return type.kind === "class" ? type.symbol.binaryName : display(type);
}

export function display(written: Type): string {
  const type = known(written);
  switch (type.kind) {
    case "class": {
      const { symbol, args } = type;
      const name = symbol.name || `<anonymous ${display(symbol.supertypes.at(-1) as Type)}>`;
      return args.length > 0 ? `${name}<${args.map(display)}>` : name;
    }
    case "array":
      return `${display(type.element)}[]`;
    case "wildcard":
      if (type.upper) return `? extends ${display(type.upper)}`;
      return type.lower ? `? super ${display(type.lower)}` : "?";
    case "intersection":
      return type.parts.map(display).join("&");
    case "primitive":
    case "variable":
      return type.name;
    case "unknown":
      return type.origin.name;
    default:
      return type.kind === "void" ? "void" : `<${type.kind}>`;
  }
}
