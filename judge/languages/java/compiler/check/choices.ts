// Expressions that choose among several values: `?:`, and a `switch` that gives one.
import { refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import { boxed, leastUpperBound, promoted, unboxed } from "../types/conversions.js";
import type { Primitive, Type } from "../types/model.js";
import { capture, isIdentical, isSubtype } from "../types/subtyping.js";
import { INT, isNumeric, resolved } from "../types/types.js";
import { alone, coerce, conditionOf, fits, isNarrowable, join, operandOf } from "./operands.js";
import { declareBindings } from "./operators.js";
import { nested, type Operand, type Poly, type Scope } from "./scope.js";
import type { Expression } from "./tree.js";

/** The type of a choice that stands by itself (JLS 15.25). */
function commonType(values: readonly Expression[]): Type {
  const types = values.map(({ type }) => type);
  const nothing = values.find(({ type }) => type.kind === "void");
  if (nothing) refuse(nothing.line, "incompatible types: bad type in conditional expression");
  if (types.every((type) => isIdentical(type, types[0]))) return types[0];
  const plain = types.map(unboxed);
  if (plain.every((type) => type && type === plain[0])) return plain[0] as Primitive;
  if (!plain.every(isNumeric)) return capture(leastUpperBound(types.map(boxed)));
  const holdsAll = (narrow: Primitive): boolean =>
    values.every(
      (value, index) => isSubtype(plain[index], narrow) || (value.type === INT && isNarrowable(value, narrow)),
    );
  return plain.find((type) => isSubtype(type, INT) && type !== INT && holdsAll(type)) ?? promoted(...plain);
}

type Build = (values: Expression[], type: Type) => Expression;

/** A choice in which each value is converted to the wanted type by itself. */
export function choice(operands: readonly Operand[], line: number, scope: Scope, build: Build): Poly {
  return {
    kind: "poly",
    line,
    type: operands.find(({ type }) => type)?.type,
    fits: (target, isLoose) => operands.every((operand) => fits(operand, target, isLoose)),
    join(target, inference) {
      const finishers = operands.map((operand) => join(operand, target, inference, scope));
      const values = (): Expression[] => finishers.map((finish) => finish());
      return () => build(values(), resolved(target));
    },
    alone() {
      const values = operands.map(alone);
      const type = commonType(values);
      const converted = values.map((value) => coerce(value, type));
      return build(converted, type);
    },
  };
}

export function checkConditional(node: syntax.Of<syntax.Expression, "conditional">, scope: Scope): Operand {
  const { line } = node;
  const condition = conditionOf(node.condition, scope);
  const branches = [node.whenTrue, node.whenFalse].map((branch, index) =>
    operandOf(branch, declareBindings(nested(scope), condition, index === 0)),
  );
  const poly = choice(branches, line, scope, ([whenTrue, whenFalse], type) => {
    const isConstant = condition.kind === "constant" && whenTrue.kind === "constant" && whenFalse.kind === "constant";
    if (isConstant) return condition.value ? whenTrue : whenFalse;
    return { kind: "conditional", line, type, condition, whenTrue, whenFalse };
  });
  // Numbers and booleans are brought to one type wherever they stand.
  const isStandalone = branches.every(({ kind, type }) => kind !== "poly" && (type.kind === "null" || unboxed(type)));
  return isStandalone ? poly.alone() : poly;
}
