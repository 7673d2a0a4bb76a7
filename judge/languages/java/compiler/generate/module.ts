// What the whole of the generated code shares: names, string literals, and links to the library.
import type { Program } from "../check/tree.js";
import { CONSTRUCTOR } from "../syntax/tree.js";
import { erasedParameters } from "../types/members.js";
import {
  type ClassSymbol,
  type FieldSymbol,
  isPrivate,
  isStatic,
  type Local,
  type MethodSymbol,
} from "../types/model.js";

/** A local's name ends in `$`, any other of the program's in `$` and a number, and the library's have no `$`. */
export const localName = ({ name }: Local): string => (/^\d/.test(name) ? `_${name}$$` : `${name}$`);

export class Module {
  /** Declarations that come before the classes. */
  readonly constants: string[] = [];
  /** The interfaces that lambdas implement. Each gets a class. */
  readonly lambdaTypes = new Set<ClassSymbol>();
  private readonly names = new Map<unknown, string>();

  /** `entry` is the class that is initialised first. */
  constructor(
    readonly program: Program,
    readonly entry: ClassSymbol | undefined,
  ) {}

  /** The same name for the same key. With `value`, it is declared as a constant. */
  private name(key: unknown, hint: string, value?: string): string {
    const known = this.names.get(key);
    if (known) return known;
    const name = `${hint}$${this.names.size}`;
    this.names.set(key, name);
    if (value) this.constants.push(`const ${name} = ${value};`);
    return name;
  }

  literal(text: string): string {
    return this.name(`"${text}`, "text", `interned(${JSON.stringify(text)})`);
  }

  className(symbol: ClassSymbol): string {
    return this.name(
      symbol,
      symbol.name || "Anonymous",
      symbol.isLibrary ? `classNamed("${symbol.name}").implementer` : undefined,
    );
  }

  /** Something that each class has one of, such as its `outer` instance. */
  partOf(symbol: ClassSymbol, part: "outer" | "environment" | "fields" | "state" | "initialise" | "Lambda"): string {
    return this.name(`${part} ${symbol.binaryName}`, part);
  }

  /** A property's name, or the name of a function or variable if the member is static or the library's own. */
  memberName(member: FieldSymbol | MethodSymbol): string {
    const { library, owner } = member;
    const hint = member.name === CONSTRUCTOR ? "construct" : member.name;
    if (typeof library?.implementation === "string") return library.implementation;
    if (library) return this.name(member, hint, `memberOf("${owner.name}", "${library.signature}")`);
    // Methods that override each other mostly have one erasure, and then share a name.
    const isVirtual = "parameters" in member && !isStatic(member) && !isPrivate(member) && member.name !== CONSTRUCTOR;
    return this.name(isVirtual ? `${hint}(${erasedParameters(member)})` : member, hint);
  }

  /** Whether it matters when the class is initialised. */
  hasInitialiser(symbol: ClassSymbol): boolean {
    const checked = this.program.classes.find((entry) => entry.symbol === symbol);
    return (
      checked !== undefined &&
      (checked.initialisers.static.length > 0 || this.hasInitialiser(symbol.supertypes[0].symbol))
    );
  }

  /** What initialises a class on its first use (JLS 12.4.1), if that may be needed. */
  initialisation(symbol: ClassSymbol): string[] {
    if (symbol === this.entry || !this.hasInitialiser(symbol)) return [];
    return [`${this.partOf(symbol, "state")} === "started" || ${this.partOf(symbol, "initialise")}()`];
  }
}
