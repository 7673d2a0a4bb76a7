// Checks an expression: each kind is handed to the file that knows it, and assignments are here.
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import type { Of } from "../syntax/tree.js";
import { isCastable, unboxed } from "../types/conversions.js";
import { jdk, STRING } from "../types/jdk.js";
import { capture } from "../types/subtyping.js";
import { classType, display, INT, isNumeric, NULL, PRIMITIVES } from "../types/types.js";
import { checkCall } from "./calls.js";
import { checkConditional } from "./choices.js";
import { constant } from "./constants.js";
import { checkNew, checkNewArray } from "./creation.js";
import { checkLambda } from "./lambdas.js";
import { assign, checkValue, checkValueAs, coerce, mismatch, operandOf } from "./operands.js";
import { binary, checkBinary, checkCast, checkInstanceOf, checkUnary } from "./operators.js";
import { checkReference } from "./references.js";
import { hiddenLocal, type Operand, type Scope } from "./scope.js";
import { checkSwitchExpression } from "./switches.js";
import type { Expression, Place } from "./tree.js";
import { resolveType } from "./type-names.js";
import { checkName, localOf, namedPlace, thisOf } from "./variables.js";

function elementOf({ array: written, index, line }: Of<syntax.Expression, "index">, scope: Scope): Place {
  const array = checkValue(written, scope);
  const type = array.type.kind === "variable" && array.type.isCapture ? array.type.upper : array.type;
  if (type.kind !== "array") return refuse(line, `array required, but ${display(type)} found`);
  return { kind: "element", line, type: type.element, array, index: checkValueAs(index, INT, scope) };
}

function placeOf(node: syntax.Expression, scope: Scope, isRead: boolean): Place {
  if (node.kind === "index") return elementOf(node, scope);
  if (node.kind === "name" || node.kind === "select") return namedPlace(node, scope, isRead);
  checkValue(node, scope);
  return refuse(node.line, "unexpected type", "required: variable", "found:    value");
}

/** `x op= y` is `x = (T) (x op y)`, with `x` evaluated once (JLS 15.26.2). */
function update(
  target: Place,
  operator: string,
  operand: Expression,
  line: number,
  scope: Scope,
): Of<Expression, "update"> {
  const { type } = target;
  const old = hiddenLocal(scope, type);
  const result = binary(operator, localOf(old, line), operand, line);
  if (!isCastable(result.type, type)) mismatch(result.type, type, line);
  return { kind: "update", line, type, target, old, value: coerce(result, type), givesOld: false };
}

function checkAssignment(
  { operator, target: written, value: source, line }: Of<syntax.Expression, "assign">,
  scope: Scope,
): Expression {
  const target = placeOf(written, scope, operator !== undefined);
  if (operator) return update(target, operator, checkValue(source, scope), line, scope);
  const value = assign(operandOf(source, scope), target.type, scope);
  if (target.kind === "element") scope.unit.arrayStores.noteStore(target.type, value.type, line);
  return { kind: "assign", line, type: capture(target.type), target, value };
}

function checkStep(
  { operator, target: written, isPostfix, line }: Of<syntax.Expression, "step">,
  scope: Scope,
): Expression {
  const target = placeOf(written, scope, true);
  const { type } = target;
  if (!isNumeric(unboxed(type)))
    refuse(line, `bad operand type ${display(type)} for unary operator '${operator.repeat(2)}'`);
  const old = hiddenLocal(scope, type);
  const value = coerce(binary(operator, localOf(old, line), constant(INT, 1, line), line), type);
  return { kind: "update", line, type, target, old, value, givesOld: isPostfix };
}

export function checkOperand(node: syntax.Expression, scope: Scope): Operand {
  const { line } = node;
  switch (node.kind) {
    case "literal":
      return constant(node.type === "String" ? STRING : PRIMITIVES[node.type], node.value, line);
    case "null":
      return { kind: "null", line, type: NULL };
    case "name":
    case "select":
      return checkName(node, scope);
    case "this":
      return thisOf(node, scope);
    case "super":
    case "items":
      return refuse(line, "illegal start of expression");
    case "classLiteral": {
      const type = resolveType(node.type, scope);
      if (type.kind !== "class" || type.args.length > 0) return decline(`${display(type)}.class`, line);
      return { kind: "classLiteral", line, type: classType(jdk("Class"), [type]), symbol: type.symbol };
    }
    case "index": {
      const element = elementOf(node, scope);
      return { ...element, type: capture(element.type) };
    }
    case "call":
      return checkCall(node, scope);
    case "new":
      return checkNew(node, scope);
    case "newArray":
      return checkNewArray(node, scope);
    case "unary":
      return checkUnary(node, scope);
    case "step":
      return checkStep(node, scope);
    case "binary":
      return checkBinary(node, scope);
    case "assign":
      return checkAssignment(node, scope);
    case "conditional":
      return checkConditional(node, scope);
    case "cast":
      return checkCast(node, scope);
    case "instanceof":
      return checkInstanceOf(node, scope);
    case "lambda":
      return checkLambda(node, scope);
    case "reference":
      return checkReference(node, scope);
    case "switch":
      return checkSwitchExpression(node, scope);
  }
}
