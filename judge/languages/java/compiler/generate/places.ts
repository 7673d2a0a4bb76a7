// Variables, fields and array elements: reading them, and writing to them.
import type { Expression, Place } from "../check/tree.js";
import type { Of } from "../syntax/tree.js";
import { type ClassSymbol, isStatic, type Local, type Type } from "../types/model.js";
import { isSubclass } from "../types/subtyping.js";
import { BOOLEAN } from "../types/types.js";
import { type Frame, sequence } from "./frame.js";
import { localName } from "./module.js";

/** Goes out from `this` through enclosing instances, up to the first class that passes a test. */
function outTo(frame: Frame, isGoal: (symbol: ClassSymbol) => boolean): { code: string; symbol: ClassSymbol } {
  let [code, symbol] = ["this", frame.owner];
  for (; !isGoal(symbol); symbol = symbol.outer as ClassSymbol) code += `.${frame.module.partOf(symbol, "outer")}`;
  return { code, symbol };
}

export const enclosingThis = (wanted: ClassSymbol, frame: Frame): string =>
  outTo(frame, (symbol) => symbol === wanted).code;

/** A variable of a method around this class is in the environment that the class was given. */
export function local(variable: Local, frame: Frame): string {
  if (variable.owner === frame.owner) return frame.aliases.get(variable) ?? localName(variable);
  const { code, symbol } = outTo(frame, ({ outer }) => outer === variable.owner);
  const environment = `${code}.${frame.module.partOf(symbol, "environment")}`;
  return variable === symbol.environment ? environment : `${environment}.${localName(variable)}`;
}

/** The variables that a local class takes from the method that declares it. They are final, so copies will do. */
export function environmentOf({ environment, outer }: ClassSymbol): string {
  return `{${[...(environment?.captures ?? [])]
    .filter(({ owner }) => owner === outer)
    .map(localName)
    .join(", ")}}`;
}

/** The steps that initialise `symbol`. Code in a class needs none for that class or its superclasses, but may for an interface. */
export function initialisation(symbol: ClassSymbol, frame: Frame): string[] {
  const isSure = symbol.form !== "interface" && isSubclass(frame.owner, symbol);
  const steps = isSure ? [] : frame.module.initialisation(symbol);
  return steps.length > 0 ? [...frame.risk(), ...steps] : [];
}

/**
 * JavaScript reads `undefined` past the end of an array, so a read needs no test of its index. Comparing is much
 * quicker than `??`, or than asking whether a value of unknown type is true.
 */
function element(array: string, index: string, type: Type, frame: Frame): string {
  const item = frame.scratch();
  const [read, failure] = [`(${item} = ${array}[${index}])`, `outOfBounds(${array}, ${index})`];
  return type === BOOLEAN
    ? `(${read} !== false && (${item} === true || ${failure}))`
    : `(${read} !== undefined ? ${item} : ${failure})`;
}

/** A place whose own operands have been evaluated, by `steps`. */
interface Access {
  steps: string[];
  read(): string;
  /** `value` has no side effects, unless the place is a local variable. */
  write(value: string): string;
}

/** `later` are evaluated before the place is last used. */
export function access(place: Place, frame: Frame, later: Expression[] = []): Access {
  if (place.kind === "local") {
    const code = local(place.variable, frame);
    return { steps: [], read: () => code, write: (value) => `(${code} = ${value})` };
  }
  const guarded = (guard: () => string[], read: string, target = read): Omit<Access, "steps"> => ({
    read: () => sequence([...guard(), read]),
    write: (value) => sequence([...guard(), `(${target} = ${value})`]),
  });
  if (place.kind === "element") {
    const { steps, codes } = frame.hold([place.array, place.index], later);
    const [array, index] = codes;
    const checked = `${index} >>> 0 < ${array}.length ? ${index} : outOfBounds(${array}, ${index})`;
    return {
      steps,
      ...guarded(() => frame.risk(), element(array, index, place.type, frame), `${array}[${checked}]`),
    };
  }
  const { field, target } = place;
  const { steps, codes } = frame.hold(target ? [target] : [], later);
  const value = field.library && field.constant?.();
  const name = frame.module.memberName(field);
  if (!isStatic(field))
    return { steps, ...guarded(() => (target?.kind === "this" ? [] : frame.risk()), `${codes[0]}.${name}`) };
  if (field.library) return { steps, ...guarded(() => frame.risk(), value === undefined ? `${name}()` : name) };
  return { steps, ...guarded(() => initialisation(field.owner, frame), name) };
}

function store({ steps, write }: Access, place: Place, value: Expression, frame: Frame): string[] {
  if (place.kind === "local") return [write(frame.code(value))];
  const held = frame.hold([value]);
  return [...steps, ...held.steps, write(held.codes[0])];
}

export const assignment = ({ target, value }: Of<Expression, "assign">, frame: Frame): string =>
  sequence(store(access(target, frame, [value]), target, value, frame));

export function update({ target, old, value, givesOld }: Of<Expression, "update">, frame: Frame): string {
  const place = access(target, frame, [value]);
  // The old value is the leftmost operand, and so is read first.
  const kept = givesOld ? frame.temporary() : undefined;
  frame.aliases.set(old, kept ? `(${kept} = ${place.read()})` : place.read());
  return sequence([...store(place, target, value, frame), ...(kept ? [kept] : [])]);
}
