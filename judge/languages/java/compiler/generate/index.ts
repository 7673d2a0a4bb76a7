// A typed tree to JavaScript. The code is the body of a function, which takes library/support.ts and gives a `Linked`.
import { decline } from "../../library/runtime/declined.js";
import { SUPPORT } from "../../library/support.js";
import type { Program } from "../check/tree.js";
import { CONSTRUCTOR } from "../syntax/tree.js";
import { erasedParameters } from "../types/members.js";
import { type ClassSymbol, isAbstract, isStatic, type MethodSymbol } from "../types/model.js";
import { primitiveConstant, zeroOf } from "./arithmetic.js";
import { classOf, lambdaClass } from "./classes.js";
import { Module } from "./module.js";

const depthOf = ({ supertypes }: ClassSymbol): number =>
  1 + Math.max(0, ...supertypes.map(({ symbol }) => depthOf(symbol)));

/** Each static variable, with the value that it has before anything has run. */
function staticsOf(module: Module): [string, string][] {
  return module.program.classes.flatMap(({ symbol }) => {
    const fields = [...symbol.fields.values()].filter(isStatic).map((field): [string, string] => {
      const [name, value] = [module.memberName(field), field.constant?.()];
      if (value === undefined) return [name, zeroOf(field.type)];
      return [name, typeof value === "string" ? module.literal(value) : primitiveConstant(value)];
    });
    return [...fields, [module.partOf(symbol, "state"), '"waiting"']];
  });
}

/** Where a program starts. The class is given by its binary name. */
export interface Entry {
  className: string;
  method: string;
}

/** The method takes a `String[]`, or else nothing. If it is not static, it is called on a new instance. */
function start(owner: ClassSymbol | undefined, { className, method: name }: Entry, module: Module): string {
  const find = (wanted: string, parameters: string): MethodSymbol | undefined =>
    owner?.methods.find((method) => method.name === wanted && erasedParameters(method) === parameters);
  const method = find(name, "java.lang.String[]") ?? find(name, "");
  if (!owner || !method) return `noEntry(${JSON.stringify(`${className}.${name}()`)});`;
  const initialise = module.hasInitialiser(owner) ? `${module.partOf(owner, "initialise")}();` : "";
  const call = `${module.memberName(method)}(${method.parameters.length > 0 ? "[]" : ""});`;
  if (isStatic(method)) return `${initialise} ${call}`;
  const maker =
    (!isAbstract(owner) && !owner.isInner && find(CONSTRUCTOR, "")) || decline(`new ${owner.name}()`, method.line);
  return `${initialise} new ${module.className(owner)}().${module.memberName(maker)}().${call}`;
}

export function generate(program: Program, entry: Entry): string {
  const owner = program.classes.find(({ symbol }) => symbol.binaryName === entry.className)?.symbol;
  const module = new Module(program, owner);
  const supertypesFirst = program.classes.toSorted((one, other) => depthOf(one.symbol) - depthOf(other.symbol));
  const classes = supertypesFirst.map((checked) => classOf(checked, module));
  const lambdas = [...module.lambdaTypes].map((symbol) => lambdaClass(symbol, module));
  const statics = staticsOf(module);
  const names = statics.map(([name]) => name);
  const main = `${statics.map(([name, value]) => `${name} = ${value};`).join("\n")}\n${start(owner, entry, module)}`;
  return [
    '"use strict";',
    `const { ${Object.keys(SUPPORT).join(", ")} } = support;`,
    ...module.constants,
    ...names.map((name) => `var ${name};`),
    ...classes,
    ...lambdas,
    `return { statics: () => [${names}], main() {\n${main}\n} };`,
  ].join("\n");
}
