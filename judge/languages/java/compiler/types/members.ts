// The members that a type has, declared or inherited, with its type arguments filled in.
import { CONSTRUCTOR } from "../syntax/tree.js";
import { OBJECT } from "./jdk.js";
import {
  type ClassSymbol,
  type ClassType,
  type FieldSymbol,
  isAbstract,
  isPrivate,
  isStatic,
  type MethodSymbol,
  type Signature,
  type Type,
  type TypeVariable,
} from "./model.js";
import { ancestorsOf, asSuper, isIdentical, isSubclass } from "./subtyping.js";
import { classType, descriptorOf, display, erasure, isClass, isRaw, known, mapSignature, substitute } from "./types.js";

/** A method as a member of some type. */
export interface Method extends Signature {
  symbol: MethodSymbol;
}

function methodIn(owner: ClassType, symbol: MethodSymbol): Method {
  if (isStatic(symbol) || owner.symbol.typeParameters.length === 0)
    return { ...mapSignature(symbol, (type) => type), symbol };
  if (isRaw(owner)) return { ...mapSignature(symbol, erasure), typeParameters: [], symbol };
  // The method's own variables are copied, because their bounds may mention the class's.
  const typeParameters = symbol.typeParameters.map((variable): TypeVariable => ({ ...variable }));
  const [from, to] = [
    [...owner.symbol.typeParameters, ...symbol.typeParameters],
    [...owner.args, ...typeParameters],
  ];
  for (const variable of typeParameters) variable.upper = substitute(variable.upper, from, to);
  return { ...mapSignature(symbol, (type) => substitute(type, from, to)), typeParameters, symbol };
}

export const erasedParameters = ({ parameters }: Signature): string => parameters.map(descriptorOf).join();

/** Whether a method has the parameters of another, or their erasure, and so would override it (JLS 8.4.2). */
export function isSubsignature(method: Signature, other: Signature): boolean {
  if (method.parameters.length !== other.parameters.length) return false;
  const matches = (map: (type: Type) => Type): boolean =>
    method.parameters.every((type, index) => isIdentical(type, map(other.parameters[index])));
  const renamed = (type: Type): Type => substitute(type, other.typeParameters, method.typeParameters);
  if (method.typeParameters.length === other.typeParameters.length && matches(renamed)) return true;
  return method.typeParameters.length === 0 && matches(erasure);
}

/** Every method of a type's ancestors, overridden or not, the nearest first. */
export function allMethods(type: Type, name?: string): Method[] {
  return ancestorsOf(type).flatMap((owner) =>
    owner.symbol.methods
      .filter((method) => (name === undefined ? method.name !== CONSTRUCTOR : method.name === name))
      // An interface's static methods are not inherited.
      .filter((method) => !isStatic(method) || owner.symbol.form !== "interface" || isClass(type, owner.symbol))
      .map((method) => methodIn(owner, method)),
  );
}

/** Of two methods with one signature, whether the first is the one that is inherited (JLS 8.4.8). */
function prevails({ symbol: one }: Method, { symbol: other }: Method): boolean {
  if (one.owner.form === "interface" && other.owner.form === "interface") return isSubclass(one.owner, other.owner);
  if (other.owner.form === "interface") return !isAbstract(one) && !one.modifiers.has("protected");
  return one.owner.form !== "interface" && isSubclass(one.owner, other.owner);
}

/** The JDK's list of members includes those that are covered. */
export const isCoveredAmong = (methods: readonly Method[], { symbol }: Method): boolean =>
  methods.some(
    (other) =>
      !other.symbol.isUncovered &&
      other.symbol.name === symbol.name &&
      [other, other.symbol].map(erasedParameters).includes(erasedParameters(symbol)),
  );

/** The methods that can be called on a type. Several abstract ones may share a signature. */
export function methodsOf(type: Type, name?: string): Method[] {
  const all = allMethods(type, name);
  const overrides = (one: Method, other: Method): boolean =>
    one.symbol.owner !== other.symbol.owner &&
    one.symbol.name === other.symbol.name &&
    !one.symbol.isUncovered &&
    prevails(one, other) &&
    (isSubsignature(one, other) || erasedParameters(one.symbol) === erasedParameters(other.symbol));
  return all.filter((method) =>
    method.symbol.isUncovered ? !isCoveredAmong(all, method) : !all.some((other) => overrides(other, method)),
  );
}

export function constructorsOf(type: ClassType): Method[] {
  const all = type.symbol.methods.filter(({ name }) => name === CONSTRUCTOR).map((method) => methodIn(type, method));
  return all.filter((method) => !method.symbol.isUncovered || !isCoveredAmong(all, method));
}

/** The field of this name. It may be a private one of a superclass, which is found but not inherited. */
export function fieldOf(type: Type, name: string): FieldSymbol | undefined {
  const fields = ancestorsOf(type).flatMap(({ symbol }) => symbol.fields.get(name) ?? []);
  return fields[0];
}

export function typeOfField(target: Type, field: FieldSymbol): Type {
  const owner = asSuper(target, field.owner);
  if (!owner || isStatic(field)) return field.type;
  return isRaw(owner) ? erasure(field.type) : substitute(field.type, field.owner.typeParameters, owner.args);
}

export const isInherited = (member: { owner: ClassSymbol; modifiers: Set<string> }, heir: ClassSymbol): boolean =>
  member.owner === heir || !isPrivate(member);

/** Whether a superclass from the library implements a method, which is declared only in the library's interface. */
export const isProvided = (method: MethodSymbol, heir: ClassSymbol): boolean =>
  heir.isLibrary ? isSubclass(heir, method.owner) : isProvided(method, heir.supertypes[0].symbol);

export function memberClassOf(symbol: ClassSymbol, name: string): ClassSymbol | undefined {
  const own = symbol.classes.get(name);
  return own ?? symbol.supertypes.map((parent) => memberClassOf(parent.symbol, name)).find(Boolean);
}

/** The one abstract method of a functional interface, with wildcards replaced by their bounds (JLS 9.9). */
export function functionOf(written: Type): Method | undefined {
  const type = known(written);
  if (type.kind !== "class" || type.symbol.form !== "interface" || type.symbol.modifiers.has("sealed"))
    return undefined;
  if (type.symbol.isLibrary && !type.symbol.modifiers.has("open")) return undefined;
  const args = type.args.map((arg) => (arg.kind === "wildcard" ? (arg.upper ?? arg.lower ?? OBJECT) : arg));
  const [first, ...rest] = methodsOf(classType(type.symbol, args)).filter(({ symbol }) => isAbstract(symbol));
  return rest.every((other) => other.symbol.name === first.symbol.name && isSubsignature(first, other))
    ? first
    : undefined;
}

/** As in javac's messages: `add(int,E)`. */
export function displayMethod({ name, owner, parameters, isVariadic }: MethodSymbol): string {
  const list = parameters.map(display).join();
  return `${name === CONSTRUCTOR ? owner.name : name}(${isVariadic ? list.replace(/\[\]$/, "...") : list})`;
}
