// Which of the methods with one name a call means (JLS 15.12.2).
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import { CONSTRUCTOR } from "../syntax/tree.js";
import { HARD_GENERICS, unknownsFor } from "../types/inference.js";
import { OPAQUE } from "../types/jdk.js";
import { displayMethod, erasedParameters, type Method } from "../types/members.js";
import { type ArrayType, isAbstract, type Signature, type Type } from "../types/model.js";
import { isSubtype, tentatively } from "../types/subtyping.js";
import { display, erasure, mapSignature, substitute, typesWithin } from "../types/types.js";
import { fits, isPlain, isSureMismatch, mismatch } from "./operands.js";
import type { Operand } from "./scope.js";
import { sound } from "./type-names.js";

export interface Overload {
  method: Method;
  /** Whether the last arguments are to be gathered into an array. */
  gathers: boolean;
}

/** The type that each of `count` arguments must have. */
export function parameterTypes({ parameters }: Signature, count: number, gathers: boolean): readonly Type[] {
  if (!gathers) return parameters;
  const { element } = parameters.at(-1) as ArrayType;
  return Array.from({ length: count }, (_, index) => (index < parameters.length - 1 ? parameters[index] : element));
}

export const instantiate = (method: Signature, args: readonly Type[]): Signature =>
  mapSignature(method, (type) => substitute(type, method.typeParameters, args));

const withUnknowns = (method: Signature): Signature => instantiate(method, unknownsFor(method.typeParameters));

export const takes = ({ symbol, parameters }: Method, count: number, gathers: boolean): boolean =>
  gathers ? symbol.isVariadic && count >= parameters.length - 1 : count === parameters.length;

const PHASES = [
  { isLoose: false, gathers: false },
  { isLoose: true, gathers: false },
  { isLoose: true, gathers: true },
];

function isAsSpecific(one: Method, other: Method, count: number, gathers: boolean): boolean {
  const length = Math.max(count, one.parameters.length, other.parameters.length);
  const wider = parameterTypes(withUnknowns(other), length, gathers);
  return tentatively(() => parameterTypes(one, length, gathers).every((type, index) => isSubtype(type, wider[index])));
}

const nameOf = ({ symbol: { name, owner } }: Method): string =>
  name === CONSTRUCTOR ? `new ${owner.name}` : `${owner.name}.${name}`;

function mostSpecific(methods: Method[], args: readonly Operand[], gathers: boolean, line: number): Method {
  const best = methods.filter((one) =>
    methods.every((other) => one === other || isAsSpecific(one, other, args.length, gathers)),
  );
  if (best.length > 0 && best.every((method) => erasedParameters(method) === erasedParameters(best[0]))) {
    const hasNarrowestResult = (one: Method): boolean =>
      best.every((other) => isSubtype(erasure(one.returns), erasure(other.returns)));
    return best.find(({ symbol }) => !isAbstract(symbol)) ?? best.find(hasNarrowestResult) ?? best[0];
  }
  // javac can also tell overloads apart by what a lambda returns.
  const isInDoubt = args.some(({ kind }) => kind === "poly") || methods.some(({ symbol }) => symbol.isUncovered);
  return isInDoubt
    ? decline(`${nameOf(methods[0])}(…)`, line)
    : refuse(line, `reference to ${methods[0].symbol.name} is ambiguous`);
}

export function findOverload(methods: readonly Method[], args: readonly Operand[], line: number): Overload | undefined {
  for (const { parameters, returns } of methods) [...parameters, returns].forEach(sound);
  for (const { isLoose, gathers } of PHASES) {
    const applicable = methods.filter((method) => {
      if (!takes(method, args.length, gathers)) return false;
      const types = parameterTypes(withUnknowns(method), args.length, gathers);
      return tentatively(() => args.every((arg, index) => fits(arg, types[index], isLoose)));
    });
    if (applicable.length > 0) return { method: mostSpecific(applicable, args, gathers, line), gathers };
  }
  return undefined;
}

export const displayArguments = (args: readonly Operand[]): string =>
  args.map(({ type }) => (type ? display(type) : "lambda")).join();

/** The first argument that a method cannot take, with the type that it should have had. */
function misfit(method: Method, args: readonly Operand[]): { arg: Operand; wanted: Type } {
  const types = parameterTypes(withUnknowns(method), args.length, method.symbol.isVariadic);
  const index = tentatively(() => args.findIndex((arg, at) => !fits(arg, types[at], true)));
  return { arg: args[index], wanted: types[index] };
}

function reportNoOverload(methods: readonly Method[], args: readonly Operand[], line: number): never {
  const plausible = methods.filter((method) => takes(method, args.length, method.symbol.isVariadic));
  for (const method of plausible) {
    const { arg, wanted } = misfit(method, args);
    // A class of ours may have interfaces that we know nothing of.
    if (typesWithin(wanted).includes(OPAQUE) && arg.type?.kind === "class" && arg.type.symbol.isLibrary)
      decline(`${nameOf(method)}(…)`, line);
    const isSure = arg.type ? isSureMismatch(arg.type, wanted) : isPlain(wanted);
    if (!isSure || (method.typeParameters.length > 0 && !args.every(({ type }) => !type || isPlain(type))))
      decline(HARD_GENERICS, line);
  }
  if (plausible.length === 1 && plausible[0].typeParameters.length === 0 && !plausible[0].symbol.isVariadic) {
    const { arg, wanted } = misfit(plausible[0], args);
    if (arg.kind !== "poly") mismatch(arg.type, wanted, arg.line);
  }
  const [{ symbol }] = methods;
  const [what, name] = symbol.name === CONSTRUCTOR ? ["constructor", symbol.owner.name] : ["method", symbol.name];
  const found = displayArguments(args) || "no arguments";
  if (methods.length > 1) return refuse(line, `no suitable ${what} found for ${name}(${found})`);
  const required = /\((.*)\)/.exec(displayMethod(symbol))?.[1] || "no arguments";
  return refuse(
    line,
    `${what} ${name} in class ${symbol.owner.name} cannot be applied to given types;`,
    `required: ${required}`,
    `found:    ${found}`,
  );
}

export function chooseOverload(methods: readonly Method[], args: readonly Operand[], line: number): Overload {
  const overload = findOverload(methods, args, line) ?? reportNoOverload(methods, args, line);
  return overload.method.symbol.isUncovered
    ? decline(`${nameOf(overload.method)}(${displayArguments(args)})`, line)
    : overload;
}
