// Giving an expression the type that its place wants.
import { decline } from "../../library/runtime/declined.js";
import { CompileError, refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import { boxed, isConvertible, unboxed } from "../types/conversions.js";
import { HARD_GENERICS, Inference } from "../types/inference.js";
import type { Type } from "../types/model.js";
import { isSubtype, isUnchecked } from "../types/subtyping.js";
import {
  BOOLEAN,
  display,
  erasure,
  INT,
  isNumeric,
  isReference,
  known,
  resolved,
  typesWithin,
} from "../types/types.js";
import { constant, convertConstant } from "./constants.js";
import type { Operand, Scope } from "./scope.js";
import type { Expression } from "./tree.js";

export const operandOf = (node: syntax.Expression, scope: Scope): Operand => scope.unit.check.operand(node, scope);

export const alone = (operand: Operand): Expression => (operand.kind === "poly" ? operand.alone() : operand);

/** An expression that is typed by itself, and has a value. */
export function checkValue(node: syntax.Expression, scope: Scope): Expression {
  const value = alone(operandOf(node, scope));
  return value.type.kind === "void" ? refuse(node.line, "'void' type not allowed here") : value;
}

/** Inserts the boxing, unboxing or primitive conversion that a type needs. That it may be done is already known. */
export function coerce(value: Expression, to: Type): Expression {
  const { type: from, line } = value;
  if (to.kind !== "primitive") {
    if (from.kind !== "primitive") return value;
    const operand = coerce(value, unboxed(to) ?? from);
    return { kind: "box", line, type: boxed(operand.type), operand };
  }
  if (from === to) return value;
  if (from.kind !== "primitive") return coerce({ kind: "unbox", line, type: unboxed(from) ?? to, operand: value }, to);
  if (value.kind === "constant") return constant(to, convertConstant(value.value as number, to), line);
  return { kind: "convert", line, type: to, operand: value };
}

/** Whether our reasoning about a type is as good as javac's. It is not for what capture or a least upper bound made. */
export function isPlain(type: Type): boolean {
  const isDoubtful = ({ kind }: Type): boolean => kind === "variable" || kind === "intersection";
  const boundsOf = (part: Type): Type[] =>
    part.kind === "unknown" ? [...part.equal, ...part.lower, ...part.upper] : [];
  return !typesWithin(type).some((part) => isDoubtful(part) || boundsOf(part).flatMap(typesWithin).some(isDoubtful));
}

/** Whether a type surely does not convert to another, once we have found that it does not. */
export function isSureMismatch(from: Type, to: Type): boolean {
  if (isPlain(from) && isPlain(to)) return true;
  const isErasable = (type: Type): boolean => ["class", "primitive", "array", "void"].includes(known(type).kind);
  return isErasable(from) && isErasable(to) && !isConvertible(erasure(from), erasure(to), true);
}

export function mismatch(from: Type, to: Type, line: number): never {
  if (!isSureMismatch(from, to)) decline(HARD_GENERICS, line);
  const [source, target] = [from, to].map(display);
  if (isNumeric(from) && isNumeric(to))
    refuse(line, `incompatible types: possible lossy conversion from ${source} to ${target}`);
  return refuse(line, `incompatible types: ${source} cannot be converted to ${target}`);
}

/** Runs a check whose errors may be our own fault, and declines rather than report one. */
export function doubting<Result>({ unit }: Scope, check: () => Result): Result {
  const reported = unit.errors.length;
  try {
    const result = check();
    if (unit.errors.length === reported) return result;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    unit.errors.push(error);
  }
  return decline(HARD_GENERICS, unit.errors.splice(reported)[0].line);
}

/** Whether an argument suits a parameter. */
export const fits = (operand: Operand, target: Type, isLoose: boolean): boolean =>
  operand.kind === "poly" ? operand.fits(target, isLoose) : isConvertible(operand.type, known(target), isLoose);

/** `byte b = 1` needs no cast (JLS 5.2). */
export function isNarrowable(value: Expression, to: Type): boolean {
  const narrow = unboxed(to);
  if (value.kind !== "constant" || !isSubtype(value.type, INT) || !narrow || narrow === INT || !isSubtype(narrow, INT))
    return false;
  return convertConstant(value.value as number, narrow) === value.value;
}

/** Notes a conversion by which a generic object may come to hold what it should not. */
export function noteUnchecked(value: Expression, { unit }: Scope): void {
  const isEmpty = value.kind === "newArray" || (value.kind === "new" && value.construction.args.length === 0);
  unit.program.mayPolluteHeap ||= !isEmpty;
}

/** Commits an operand to a type. The result can be called once `inference` is solved. */
export function join(operand: Operand, target: Type, inference: Inference, scope: Scope): () => Expression {
  if (operand.kind === "poly") return operand.join(target, inference);
  if (!isNarrowable(operand, target) && !fits(operand, target, true)) mismatch(operand.type, target, operand.line);
  if (isReference(operand.type) && isUnchecked(operand.type, target)) noteUnchecked(operand, scope);
  return () => coerce(operand, resolved(target));
}

/** The operand as the value of a variable of this type. */
export function assign(operand: Operand, target: Type, scope: Scope): Expression {
  const inference = new Inference(operand.line);
  const finish = join(operand, target, inference, scope);
  inference.solve();
  const value = finish();
  scope.unit.arrayStores.noteConversion(value.type, target);
  return value;
}

/** Checks an expression where a type is wanted. Only here may it be a list in braces. */
export function checkValueAs(node: syntax.Expression, type: Type, scope: Scope): Expression {
  if (node.kind !== "items") return assign(operandOf(node, scope), type, scope);
  if (type.kind !== "array") return refuse(node.line, `illegal initializer for ${display(type)}`);
  checkReifiable(type, node.line);
  return {
    kind: "items",
    line: node.line,
    type,
    items: node.items.map((item) => checkValueAs(item, type.element, scope)),
  };
}

export const conditionOf = (node: syntax.Expression, scope: Scope): Expression => checkValueAs(node, BOOLEAN, scope);

/** Whether all of a type is there at run time (JLS 4.7). */
export function isReifiable(type: Type): boolean {
  if (type.kind === "array") return isReifiable(type.element);
  if (type.kind !== "class") return type.kind !== "variable";
  return type.args.every((arg) => arg.kind === "wildcard" && !arg.upper && !arg.lower);
}

export function checkReifiable(type: Type, line: number): void {
  if (!isReifiable(type)) refuse(line, "generic array creation");
}

/** A value that the virtual machine knows only by the erasure of `declared`. */
export function promisedAs(value: Expression, declared: Type): Expression {
  const { type, line } = value;
  return !isReference(type) || isSubtype(erasure(declared), erasure(type))
    ? value
    : { kind: "cast", line, type, operand: value, test: "generic" };
}
