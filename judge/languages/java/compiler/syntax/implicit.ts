// The members that Java declares by itself, written out in Java. Later passes treat them like any others.
import type { Node } from "web-tree-sitter";
import { refuse } from "../errors.js";
import { field, partsOf, type Reader } from "./nodes.js";
import { type ClassDeclaration, CONSTRUCTOR, type Member, type Method, type TypeName } from "./tree.js";

const isConstructor = (member: Member): member is Method => member.kind === "method" && member.name === CONSTRUCTOR;

export function defaultConstructor({ name, line, members }: ClassDeclaration, read: Reader): Member[] {
  return members.some(isConstructor) ? [] : read.implicit(`${name}() {}`, name, line);
}

export function enumMembers({ name, line }: ClassDeclaration, constants: string[], read: Reader): Member[] {
  const text = `
    public static ${name}[] values() { return new ${name}[] {${constants}}; }
    public static ${name} valueOf(java.lang.String name) {
      for (${name} constant : values()) if (name.equals(constant.name())) return constant;
      throw new java.lang.IllegalArgumentException("No enum constant " + ${name}.class.getCanonicalName() + "." + name);
    }`;
  return read.implicit(text, name, line);
}

function spellingOf(type: TypeName): string {
  if (type.kind === "array") return `${spellingOf(type.element)}[]`;
  return type.kind === "named" ? (type.path.at(-1) as string) : type.kind === "primitive" ? type.name : "?";
}

const signatureOf = ({ name, parameters }: Method): string =>
  `${name}(${parameters.map(({ type }) => spellingOf(type))})`;

/** All the members of a record. A compact constructor comes with the record's parameters, and is completed here. */
export function recordMembers(
  node: Node,
  record: ClassDeclaration,
  compact: Method | undefined,
  read: Reader,
): Member[] {
  const { name, line, members, typeParameters } = record;
  const header = field(node, "parameters");
  const components = partsOf(header).map((component) => component.text.replace("...", "[] "));
  const names = components.map((component) => /[\p{L}\w$]+$/u.exec(component)?.[0] ?? refuse(line, "')' expected"));
  const anyOf = typeParameters.length > 0 ? `${name}<${typeParameters.map(() => "?")}>` : name;
  const same = names.map((part) => ` && java.util.Objects.equals(this.${part}, that.${part})`).join("");
  const hash = names.reduce((sum, part) => `31 * (${sum}) + java.util.Objects.hashCode(this.${part})`, "0");
  const shown = names.map((part) => `${part}=" + this.${part} + "`).join(", ");
  const text = `
    ${components.map((component) => `private final ${component};`).join("")}
    ${components.map((component, index) => `public ${component}() { return this.${names[index]}; }`).join("")}
    ${name}${header.text} { ${names.map((part) => `this.${part} = ${part};`).join("")} }
    public boolean equals(java.lang.Object other) { return other instanceof ${anyOf} that${same}; }
    public int hashCode() { return ${hash}; }
    public java.lang.String toString() { return "${name}[${shown}]"; }`;
  const implicit = read.implicit(text, name, line);
  const canonical = implicit.find(isConstructor) as Method;
  compact?.body?.statements.push(...(canonical.body?.statements ?? []));

  for (const member of members) {
    const isOfInstance =
      member.kind === "initialiser" ? !member.isStatic : member.kind === "field" && !member.modifiers.has("static");
    if (isOfInstance) refuse(member.line, "field declaration must be static");
    if (member.kind !== "method") continue;
    if (names.includes(member.name) && member.parameters.length === 0 && !member.modifiers.has("public")) {
      refuse(member.line, `invalid accessor method in record ${name}`);
    }
    const first = member.body?.statements[0];
    const delegates = first?.kind === "construct" && !first.isSuper;
    if (member.name === CONSTRUCTOR && signatureOf(member) !== signatureOf(canonical) && !delegates) {
      refuse(member.line, `constructor is not canonical, so its first statement must invoke another constructor`);
    }
  }
  const written = new Set(members.flatMap((member) => (member.kind === "method" ? signatureOf(member) : [])));
  return [...implicit.filter((member) => member.kind !== "method" || !written.has(signatureOf(member))), ...members];
}
