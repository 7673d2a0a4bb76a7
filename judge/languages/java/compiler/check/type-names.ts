// What the name of a type, or of a package, means (JLS 6.5.5).
import { decline } from "../../library/runtime/declined.js";
import { AlreadyReported, CompileError, refuse } from "../errors.js";
import type { Import, TypeName } from "../syntax/tree.js";
import { HARD_GENERICS } from "../types/inference.js";
import { isListedPackage, isUnlistedPackage, libraryClass } from "../types/jdk.js";
import { memberClassOf } from "../types/members.js";
import { type ClassSymbol, type ClassType, isPrivate, type Type, type TypeVariable } from "../types/model.js";
import { ancestorsOf, isSubtypeUnchecked } from "../types/subtyping.js";
import {
  arrayOf,
  classType,
  display,
  ERRONEOUS,
  isReference,
  PRIMITIVES,
  substitute,
  typesWithin,
  VOID,
} from "../types/types.js";
import { attempt, outwards, type Scope, type Unit } from "./scope.js";

export const describe = ({ form, name }: ClassSymbol): string => `${form === "interface" ? form : "class"} ${name}`;

export function cannotFind(line: number, symbol: string, location?: string): never {
  return refuse(line, "cannot find symbol", `symbol:   ${symbol}`, ...(location ? [`location: ${location}`] : []));
}

const topLevelOf = (symbol: ClassSymbol): ClassSymbol => (symbol.outer ? topLevelOf(symbol.outer) : symbol);

export const canSee = (scope: Scope, member: { modifiers: Set<string> }, owner: ClassSymbol): boolean =>
  !isPrivate(member) || topLevelOf(owner) === topLevelOf(scope.owner);

/** A top-level class, of the program or of the JDK. */
export function classInPackage(unit: Unit, packageName: string, name: string, line: number): ClassSymbol | undefined {
  const binaryName = `${packageName}.${name}`;
  const own = unit.classes.get(name);
  if (own?.binaryName === binaryName) return own;
  const found = libraryClass(binaryName);
  const mayExist = isUnlistedPackage(packageName) && /^[A-Z]/.test(name);
  return found === "uncovered" || mayExist ? decline(binaryName, line) : found;
}

export function nestedClass(outer: ClassSymbol, name: string, line: number): ClassSymbol | undefined {
  const found = memberClassOf(outer, name);
  if (found) return found;
  for (const { symbol } of ancestorsOf(classType(outer))) {
    if (symbol.isLibrary && libraryClass(`${symbol.binaryName}$${name}`)) decline(`${symbol.name}.${name}`, line);
  }
  return undefined;
}

/** Follows a path such as `java.util.Map.Entry`. It gives a package's name if that is all that the path is. */
function followPath(unit: Unit, start: ClassSymbol | string, path: string[], line: number): ClassSymbol | string {
  return path.reduce((found, name) => {
    if (typeof found === "string") return classInPackage(unit, found, name, line) ?? `${found}.${name}`;
    return nestedClass(found, name, line) ?? cannotFind(line, `class ${name}`, describe(found));
  }, start);
}

const importedBy = (unit: Unit, { path: [first, ...rest] }: Import, line: number): ClassSymbol | string =>
  followPath(unit, first, rest, line);

/** The error for a qualified name that turned out not to be a class. */
export function notInPackage(qualified: string, line: number): never {
  const [, packageName, name] = /(.*)\.(.*)/.exec(qualified) as string[];
  if (isListedPackage(packageName)) cannotFind(line, `class ${name}`, `package ${packageName}`);
  return refuse(line, `package ${packageName} does not exist`);
}

function importedClass(unit: Unit, name: string, line: number): ClassSymbol | undefined {
  const { imports } = unit.file;
  for (const entry of imports.filter(({ path, isOnDemand }) => !isOnDemand && path.at(-1) === name)) {
    const outer = importedBy(unit, { ...entry, path: entry.path.slice(0, -1) }, line);
    const found = typeof outer === "string" ? classInPackage(unit, outer, name, line) : nestedClass(outer, name, line);
    if (found) return found;
  }
  const places = imports.flatMap((entry) => (entry.isOnDemand ? importedBy(unit, entry, line) : []));
  const candidates = [...new Set(["java.lang", ...places])].filter((place) =>
    typeof place === "string" ? libraryClass(`${place}.${name}`) : nestedClass(place, name, line),
  );
  if (candidates.length > 1) refuse(line, `reference to ${name} is ambiguous`);
  return candidates.length > 0 ? (followPath(unit, candidates[0], [name], line) as ClassSymbol) : undefined;
}

export function findType(scope: Scope, name: string, line: number): ClassSymbol | TypeVariable | undefined {
  for (const { link, isCutOff } of outwards(scope)) {
    const found = link.types.get(name) ?? (link.opens === "class" ? nestedClass(link.owner, name, line) : undefined);
    if (found && "kind" in found && isCutOff) {
      refuse(line, `non-static type variable ${name} cannot be referenced from a static context`);
    }
    if (found) return found;
  }
  return scope.unit.classes.get(name) ?? importedClass(scope.unit, name, line);
}

function namedType(scope: Scope, [first, ...rest]: string[], line: number): ClassSymbol | TypeVariable {
  const start = findType(scope, first, line);
  if (start && "kind" in start) return rest.length > 0 ? refuse(line, "cannot select from a type variable") : start;
  if (!start && rest.length === 0) {
    if (first === "var") refuse(line, "'var' is not allowed here");
    cannotFind(line, `class ${first}`, scope.owner.isLibrary ? undefined : describe(scope.owner));
  }
  const found = followPath(scope.unit, start ?? first, rest, line);
  if (typeof found === "string") return notInPackage(found, line);
  if (found.outer && !canSee(scope, found, found))
    refuse(line, `${found.name} has private access in ${found.outer.name}`);
  return found;
}

function checkBounds({ symbol: { typeParameters }, args }: ClassType, line: number): void {
  for (const [index, arg] of args.entries()) {
    const { upper, name } = typeParameters[index];
    if (arg.kind === "wildcard" || isSubtypeUnchecked(arg, substitute(upper, typeParameters, args))) continue;
    refuse(line, `type argument ${display(arg)} is not within bounds of type-variable ${name}`);
  }
}

export function referenceType(node: TypeName, scope: Scope): Type {
  const type = resolveType(node, scope);
  return isReference(type)
    ? type
    : refuse(node.line, "unexpected type", "required: reference", `found:    ${display(type)}`);
}

/** Any type but `void`. */
export function resolveType(node: TypeName, scope: Scope): Type {
  const { line } = node;
  switch (node.kind) {
    case "primitive":
      return node.name === "void" ? refuse(line, "'void' type not allowed here") : PRIMITIVES[node.name];
    case "array":
      return arrayOf(resolveType(node.element, scope));
    case "wildcard": {
      const [upper, lower] = [node.upper, node.lower].map((bound) => bound && referenceType(bound, scope));
      return { kind: "wildcard", upper, lower };
    }
    case "named": {
      const found = namedType(scope, node.path, line);
      if ("kind" in found) return node.args ? refuse(line, "unexpected type", "required: class") : found;
      if (!node.args) return classType(found);
      const wanted = found.typeParameters.length;
      if (node.args.length === 0) refuse(line, "illegal start of type");
      if (wanted === 0) refuse(line, `type ${found.name} does not take parameters`);
      if (node.args.length !== wanted) refuse(line, `wrong number of type arguments; required ${wanted}`);
      const type = classType(
        found,
        node.args.map((arg) => referenceType(arg, scope)),
      );
      scope.unit.postponed.push(() => checkBounds(type, line));
      return type;
    }
  }
}

/** The type of something that is declared. A bad name is reported, and the declaration stands. */
export function declaredType(node: TypeName, scope: Scope, mayBeVoid = false): Type {
  if (mayBeVoid && node.kind === "primitive" && node.name === "void") return VOID;
  return attempt(scope.unit, () => resolveType(node, scope)) ?? ERRONEOUS;
}

/** Gives up on whatever uses something with a bad type. */
export function sound<Typed extends Type>(type: Typed): Typed {
  if (type.kind === "erroneous") throw new AlreadyReported();
  return type;
}

/** An inner class does not keep its outer class's type arguments here, so from outside its members' types are not known. */
export function checkInScope(type: Type, scope: Scope, line: number): void {
  for (const part of typesWithin(type)) {
    if (part.kind !== "variable" || part.isCapture) continue;
    if (![...outwards(scope)].some(({ link }) => link.types.get(part.name) === part)) decline(HARD_GENERICS, line);
  }
}

/** An import that nothing uses must still name something, though that need not be covered. */
export function checkImport(unit: Unit, entry: Import): void {
  const { path, line, isStatic, isOnDemand } = entry;
  const name = path.at(-1) as string;
  if (!isStatic && !isOnDemand) {
    const rivals = unit.file.imports.filter(
      (other) => !other.isOnDemand && !other.isStatic && other.path.at(-1) === name,
    );
    const own = unit.classes.get(name);
    if (own && own.binaryName !== path.join(".")) refuse(line, `${name} is already defined in this compilation unit`);
    if (`${rivals[0].path}` !== `${path}`) {
      unit.errors.push(
        new CompileError(
          line,
          `a type with the same simple name is already defined by the single-type-import of ${name}`,
        ),
      );
    }
    if (libraryClass(path.join(".")) || libraryClass(`${path.slice(0, -1).join(".")}$${name}`)) return;
  }
  const found = importedBy(unit, isStatic && !isOnDemand ? { ...entry, path: path.slice(0, -1) } : entry, line);
  if (typeof found !== "string") {
    const hasMember = (owner: ClassSymbol): boolean =>
      [owner.fields.get(name), owner.classes.get(name), ...owner.methods.filter((method) => method.name === name)].some(
        (member) => member?.modifiers.has("static") && !isPrivate(member),
      );
    if (isStatic && !isOnDemand && !ancestorsOf(classType(found)).some(({ symbol }) => hasMember(symbol))) {
      cannotFind(line, `static ${name}`, describe(found));
    }
  } else if (isStatic || !isOnDemand) notInPackage(found.includes(".") ? found : `${found}.${name}`, line);
  else if (isUnlistedPackage(found)) decline(`import ${found}.*`, line);
  else if (!isListedPackage(found) && found !== unit.file.package?.name)
    refuse(line, `package ${found} does not exist`);
}

/** The classes from which a name may have been imported with `import static`. A name given in full comes before `*`. */
export function staticImports(unit: Unit, name: string, line: number): ClassSymbol[] {
  const entries = unit.file.imports.filter(
    ({ isStatic, isOnDemand, path }) => isStatic && (isOnDemand || path.at(-1) === name),
  );
  return entries
    .toSorted((one, other) => Number(one.isOnDemand) - Number(other.isOnDemand))
    .map((entry) => importedBy(unit, entry.isOnDemand ? entry : { ...entry, path: entry.path.slice(0, -1) }, line))
    .filter((found) => typeof found !== "string");
}
