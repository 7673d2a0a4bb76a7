// The library's classes as the checker sees them: read from the signatures that stand beside their implementations.
// jdk-names.json adds the names of what the JDK has and we do not. That is how a misspelt name, which is an error, is
// told from a name that is not covered.
import { LIBRARY } from "../../library/index.js";
import type { LibraryClass, Member } from "../../library/runtime/declare.js";
import { CONSTRUCTOR, type Constant, type PrimitiveName } from "../syntax/tree.js";
import NAMES from "./jdk-names.json" with { type: "json" };
import { type ClassSymbol, type ClassType, newClass, type Type, type TypeVariable } from "./model.js";
import { arrayOf, classType, intersectionOf, PRIMITIVES, VOID } from "./types.js";

const MODIFIERS = ["static", "final", "abstract", "default", "protected", "open", "class", "interface", "new"];

const symbols = new Map<string, ClassSymbol>();
for (const { name, binaryName, header } of LIBRARY.values()) {
  const modifiers = new Set(["public", "static", ...header.split(" ").filter((word) => MODIFIERS.includes(word))]);
  const form = modifiers.has("interface") ? "interface" : "class";
  if (form === "interface") modifiers.add("abstract");
  symbols.set(name, { ...newClass({ name, binaryName, form, modifiers }), isLibrary: true });
}

/** A class of the library, by its simple name. */
export const jdk = (name: string): ClassSymbol => symbols.get(name) as ClassSymbol;

export const OBJECT = classType(jdk("Object"));
export const STRING = classType(jdk("String"));
/** Any class that is not covered, in the parameters of a method that is not covered. */
export const OPAQUE = classType(newClass({ name: "?", binaryName: "?", form: "interface", modifiers: new Set() }));

/** Reads a declaration in Java's own syntax, but with no names for parameters. */
class SignatureReader {
  private readonly tokens: string[];
  private at = 0;

  constructor(
    text: string,
    private variables: readonly TypeVariable[],
  ) {
    this.tokens = text.match(/\.\.\.|\[\]|[\w$]+(\.[\w$]+)*|\S/g) ?? [];
  }

  peek = (ahead = 0): string | undefined => this.tokens[this.at + ahead];
  next = (): string => this.tokens[this.at++];
  take = (token: string): boolean => this.peek() === token && ++this.at > 0;

  list<Item>(read: () => Item, separator = ","): Item[] {
    const items = [read()];
    while (this.take(separator)) items.push(read());
    return items;
  }

  modifiers(): Set<string> {
    const modifiers = new Set<string>();
    while (MODIFIERS.includes(this.peek() ?? "")) modifiers.add(this.next());
    return modifiers.has("protected") ? modifiers : modifiers.add("public");
  }

  typeParameters(): TypeVariable[] {
    if (!this.take("<")) return [];
    const variables = this.list(() => {
      const variable: TypeVariable = { kind: "variable", name: this.next(), upper: OBJECT };
      this.variables = [variable, ...this.variables];
      if (this.take("extends")) variable.upper = intersectionOf(this.list(this.type, "&"));
      return variable;
    });
    this.take(">");
    return variables;
  }

  type = (): Type => {
    const name = this.next();
    if (name === "?") {
      if (this.take("extends")) return { kind: "wildcard", upper: this.type() };
      return this.take("super") ? { kind: "wildcard", lower: this.type() } : { kind: "wildcard" };
    }
    let type = this.variables.find((variable) => variable.name === name) ?? this.named(name);
    while (this.take("[]") || this.take("...")) type = arrayOf(type);
    return type;
  };

  private named(name: string): Type {
    if (name === "void") return VOID;
    if (name === "_") return OPAQUE;
    if (name in PRIMITIVES) return PRIMITIVES[name as PrimitiveName];
    if (!symbols.has(name)) throw new Error(`The library does not declare ${name}: ${this.tokens.join(" ")}`);
    const args = this.take("<") ? this.list(this.type) : [];
    if (args.length > 0) this.take(">");
    return classType(jdk(name), args);
  }
}

function readHeader(symbol: ClassSymbol, header: string): void {
  const read = new SignatureReader(header, []);
  read.modifiers();
  read.next();
  symbol.typeParameters = read.typeParameters();
  const clause = (word: string): ClassType[] => (read.take(word) ? (read.list(read.type) as ClassType[]) : []);
  const extended = clause("extends");
  const isRoot = symbol === OBJECT.symbol;
  const implied = isRoot || (symbol.form === "class" && extended.length > 0) ? [] : [OBJECT];
  symbol.supertypes = [...implied, ...extended, ...clause("implements")];
}

/** A member with no `library` is one that is not covered, and its signature has no result. */
function readMember(owner: ClassSymbol, signature: string, library?: Member): void {
  const read = new SignatureReader(signature, owner.typeParameters);
  const modifiers = read.modifiers();
  const typeParameters = read.typeParameters();
  const isConstructor = read.peek() === owner.name && read.peek(1) === "(";
  const type = isConstructor ? VOID : library ? read.type() : OBJECT;
  const name = read.next();
  const member = { name, owner, modifiers, line: 0, library, isUncovered: !library };
  if (!read.take("(")) {
    const value = library?.implementation;
    const constant = modifiers.has("static") && typeof value !== "function" ? () => value as Constant : undefined;
    if (!owner.fields.has(name)) owner.fields.set(name, { ...member, type, constant, hasValue: true });
    return;
  }
  const parameters = read.peek() === ")" ? [] : read.list(read.type);
  read.take(")");
  const throws = read.take("throws") ? read.list(read.type) : [];
  const isVirtual = typeof library?.implementation === "string";
  if (owner.form === "interface" && isVirtual && !modifiers.has("default")) modifiers.add("abstract");
  const method = { typeParameters, parameters, returns: type, throws, isVariadic: signature.includes("...") };
  owner.methods.push({ ...member, ...method, name: isConstructor ? CONSTRUCTOR : name });
}

function readClass({ name, binaryName, header, members }: LibraryClass): void {
  const symbol = jdk(name);
  readHeader(symbol, header);
  for (const member of members) readMember(symbol, member.signature, member);
  const all = (NAMES.members as Record<string, string | undefined>)[binaryName];
  for (const signature of all?.split(";") ?? []) if (signature) readMember(symbol, signature);
  const outerName = /(\w+)\$/.exec(binaryName)?.[1];
  if (outerName) {
    symbol.outer = jdk(outerName);
    symbol.outer.classes.set(name, symbol);
  }
}

for (const declared of LIBRARY.values()) readClass(declared);

const PACKAGES = new Map(Object.entries(NAMES.packages).map(([name, classes]) => [name, new Set(classes.split(" "))]));

/** A class of the JDK, by its binary name: `"uncovered"` if we have only the name, and nothing if there is none. */
export function libraryClass(binaryName: string): ClassSymbol | "uncovered" | undefined {
  const symbol = symbols.get(binaryName.replace(/.*[.$]/, ""));
  if (symbol?.binaryName === binaryName) return symbol;
  const dot = binaryName.lastIndexOf(".");
  return PACKAGES.get(binaryName.slice(0, dot))?.has(binaryName.slice(dot + 1)) ? "uncovered" : undefined;
}

/** Whether all the classes in the package are known. That is so for all of Java SE. */
export const isListedPackage = (name: string): boolean => PACKAGES.has(name);

/** Whether some JDK may have the package, although we have no list of its classes. */
export const isUnlistedPackage = (name: string): boolean =>
  !isListedPackage(name) &&
  /^(javax|javafx|jdk|sun|netscape|com\.(sun|oracle)|org\.(w3c|xml|omg|ietf|jcp|graalvm))(\.|$)/.test(name);
