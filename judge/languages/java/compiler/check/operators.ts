// Unary and binary operators, casts and `instanceof`.
import type { Prose } from "../../../../../lib/prose.js";
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import type { Of } from "../syntax/tree.js";
import { boxed, isCastable, promoted, unboxed } from "../types/conversions.js";
import { STRING } from "../types/jdk.js";
import type { Local, Type } from "../types/model.js";
import { isSubtype } from "../types/subtyping.js";
import { BOOLEAN, display, erasure, INT, isClass, isIntegral, isNumeric, isReference } from "../types/types.js";
import { constant, constantOf, foldBinary, foldUnary, textOfConstant } from "./constants.js";
import { alone, assign, checkValue, coerce, isReifiable, mismatch, noteUnchecked, operandOf } from "./operands.js";
import { declareLocal, nested, type Scope } from "./scope.js";
import type { Expression } from "./tree.js";
import { referenceType, resolveType } from "./type-names.js";

const ARRAY_TYPE_TEST: Prose = { en: "a test of an array's type", ko: "배열의 타입 검사" };

const isString = (type: Type): boolean => isClass(erasure(type), STRING.symbol);

export function checkUnary(
  { operator, operand: node, line }: Of<syntax.Expression, "unary">,
  scope: Scope,
): Expression {
  const value = checkValue(node, scope);
  const plain = unboxed(value.type);
  const suits = operator === "!" ? plain === BOOLEAN : operator === "~" ? isIntegral(plain) : isNumeric(plain);
  if (!plain || !suits) return refuse(line, `bad operand type ${display(value.type)} for unary operator '${operator}'`);
  const type = plain === BOOLEAN ? plain : promoted(plain);
  const operand = coerce(value, type);
  if (operand.kind === "constant") return constant(type, foldUnary(operator, type, operand.value), line);
  return { kind: "unary", line, type, operator, operand };
}

function concatenate(left: Expression, right: Expression, line: number): Expression {
  if (left.kind === "constant" && right.kind === "constant") {
    return constant(STRING, textOfConstant(left) + textOfConstant(right), line);
  }
  return {
    kind: "concatenation",
    line,
    type: STRING,
    parts: [...(left.kind === "concatenation" ? left.parts : [left]), right],
  };
}

/** The types to which the operands are converted, if the operator takes them. */
function operandTypes(operator: string, left: Type, right: Type): [Type, Type] | undefined {
  const [one, other] = [unboxed(left), unboxed(right)];
  const isEquality = operator === "==" || operator === "!=";
  if (isEquality && isReference(left) && isReference(right)) return [left, right];
  if (one === BOOLEAN && other === BOOLEAN) return isEquality || /^[&|^]+$/.test(operator) ? [one, other] : undefined;
  if (!isNumeric(one) || !isNumeric(other) || operator === "&&" || operator === "||") return undefined;
  if (/^([&|^]|<<|>>+)$/.test(operator) && !(isIntegral(one) && isIntegral(other))) return undefined;
  return /<<|>>/.test(operator) ? [promoted(one), INT] : [promoted(one, other), promoted(one, other)];
}

export function binary(operator: string, first: Expression, second: Expression, line: number): Expression {
  if (operator === "+" && (isString(first.type) || isString(second.type))) return concatenate(first, second, line);
  const [one, other] = [first.type, second.type];
  const types = operandTypes(operator, one, other);
  if (!types) {
    // Whether `object == 1` compiles depends on the version of Java.
    const mayBeBox = [one, other].some(
      (type, index) => type.kind === "primitive" && isSubtype(boxed(type), index ? one : other),
    );
    if (mayBeBox && /^[=!]=$/.test(operator)) decline(`${display(one)} ${operator} ${display(other)}`, line);
    return refuse(
      line,
      `bad operand types for binary operator '${operator}'`,
      `first type:  ${display(one)}`,
      `second type: ${display(other)}`,
    );
  }
  if (isReference(types[0]) && !isCastable(one, other) && !isCastable(other, one)) {
    refuse(line, `incomparable types: ${display(one)} and ${display(other)}`);
  }
  const [left, right] = [coerce(first, types[0]), coerce(second, types[1])];
  const type = /^([=!<>]=|[<>])$/.test(operator) ? BOOLEAN : types[0];
  const [a, b] = [constantOf(left), constantOf(right)];
  const value = a === undefined || b === undefined ? undefined : foldBinary(operator, types[0], a, b);
  return value === undefined ? { kind: "binary", line, type, operator, left, right } : constant(type, value, line);
}

/** The variables that patterns declare where a condition has this value (JLS 6.3.1). */
function bindingsOf(condition: Expression, when: boolean): Local[] {
  if (condition.kind === "instanceof") return when && condition.binding ? [condition.binding] : [];
  if (condition.kind === "unary") return bindingsOf(condition.operand, !when);
  if (condition.kind !== "binary" || condition.operator !== (when ? "&&" : "||")) return [];
  return [...bindingsOf(condition.left, when), ...bindingsOf(condition.right, when)];
}

export function declareBindings(scope: Scope, condition: Expression, when: boolean): Scope {
  for (const binding of bindingsOf(condition, when)) declareLocal(scope, binding, condition.line);
  return scope;
}

export function checkBinary(
  { operator, left, right, line }: Of<syntax.Expression, "binary">,
  scope: Scope,
): Expression {
  const first = checkValue(left, scope);
  const isLazy = operator === "&&" || operator === "||";
  return binary(
    operator,
    first,
    checkValue(right, isLazy ? declareBindings(nested(scope), first, operator === "&&") : scope),
    line,
  );
}

function cast(value: Expression, type: Type, line: number, scope: Scope): Expression {
  const from = value.type;
  if (!isCastable(from, type)) mismatch(from, type, line);
  if (type.kind === "primitive") {
    return coerce(unboxed(from) ? value : cast(value, boxed(type), line, scope), type);
  }
  if (value.kind === "constant" && isString(type)) return value;
  const operand = coerce(value, type);
  const isTrusted = isSubtype(erasure(operand.type), erasure(type));
  if (!isTrusted && erasure(type).kind === "array") decline(ARRAY_TYPE_TEST, line);
  if (!isReifiable(type) && !isSubtype(operand.type, type)) noteUnchecked(operand, scope);
  scope.unit.arrayStores.noteConversion(from, type);
  return { kind: "cast", line, type, operand, test: isTrusted ? "trusted" : "checked" };
}

export function checkCast(node: Of<syntax.Expression, "cast">, scope: Scope): Expression {
  const type = resolveType(node.type, scope);
  const operand = operandOf(node.operand, scope);
  const isFunction = operand.kind === "poly" && !operand.type;
  return cast(isFunction ? assign(operand, type, scope) : alone(operand), type, node.line, scope);
}

export function checkInstanceOf(node: Of<syntax.Expression, "instanceof">, scope: Scope): Expression {
  const { line, binding: name } = node;
  const operand = checkValue(node.operand, scope);
  const from = operand.type;
  if (!isReference(from)) refuse(line, "unexpected type", "required: reference", `found:    ${display(from)}`);
  const type = referenceType(node.type, scope);
  if (!isCastable(from, type)) mismatch(from, type, line);
  if (type.kind === "array") decline(ARRAY_TYPE_TEST, line);
  // A pattern that always matches is refused by Java 17, and allowed by 21.
  if (type.kind !== "class" || !isReifiable(type) || (name && isSubtype(from, type)))
    decline(`instanceof ${display(type)}`, line);
  const binding = name ? declareLocal(nested(scope), { name, type, owner: scope.owner }, line) : undefined;
  return { kind: "instanceof", line, type: BOOLEAN, operand, symbol: type.symbol, binding };
}
