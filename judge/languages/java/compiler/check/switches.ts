// Both kinds of `switch`, as a statement and as an expression.
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import { unboxed } from "../types/conversions.js";
import { jdk, STRING } from "../types/jdk.js";
import type { MethodSymbol, Type } from "../types/model.js";
import { isSubtype } from "../types/subtyping.js";
import { display, erasure, INT, isClass } from "../types/types.js";
import { choice } from "./choices.js";
import { checkValue, checkValueAs, coerce } from "./operands.js";
import { allComplete, checkSequence } from "./reachability.js";
import { attempt, type Exit, flowError, nested, type Operand, type Poly, type Scope } from "./scope.js";
import type { Expression, Switch } from "./tree.js";

const ORDINAL = jdk("Enum").methods.find(({ name }) => name === "ordinal") as MethodSymbol;

/** The names of an enum's constants, in order. */
function constantsOf(type: Type): string[] | undefined {
  if (type.kind !== "class" || type.symbol.form !== "enum") return undefined;
  return [...type.symbol.fields.values()].filter(({ modifiers }) => modifiers.has("enum")).map(({ name }) => name);
}

function selectorOf(value: Expression): Expression {
  const { line } = value;
  const type = erasure(value.type);
  if (constantsOf(type)) return { kind: "call", line, type: INT, target: value, method: ORDINAL, args: [] };
  if (isClass(type, STRING.symbol)) return value;
  const plain = unboxed(type);
  if (plain && isSubtype(plain, INT)) return coerce(value, INT);
  // From Java 21, any object can be switched on.
  return plain
    ? refuse(line, `selector type ${display(type)} is not allowed`)
    : decline(`switch (${display(type)})`, line);
}

function labelOf(node: syntax.Expression, type: Type, scope: Scope): syntax.Constant {
  const constants = constantsOf(type);
  if (constants) {
    // From Java 21, the name may be qualified.
    if (node.kind === "select") decline(`case ${display(type)}.${node.name}`, node.line);
    const ordinal = node.kind === "name" ? constants.indexOf(node.name) : -1;
    return ordinal >= 0
      ? ordinal
      : refuse(node.line, "an enum switch case label must be the unqualified name of an enumeration constant");
  }
  const converted = checkValueAs(node, type, scope);
  const label = converted.kind === "box" ? converted.operand : converted;
  return label.kind === "constant" ? label.value : refuse(node.line, "constant expression required");
}

function checkCases(node: syntax.Switch, target: Exit, scope: Scope): Switch {
  const { line, hasArrows } = node;
  const value = checkValue(node.selector, scope);
  const selector = selectorOf(value);
  const type = erasure(value.type);
  const inner = nested(scope, { exits: [target, ...scope.exits] });
  const seen = new Set<syntax.Constant | undefined>();
  const cases = node.cases.map((entry) => {
    const labels = entry.labels.flatMap((label) => attempt(scope.unit, () => labelOf(label, type, inner)) ?? []);
    for (const label of entry.isDefault ? [undefined] : labels) {
      if (seen.has(label))
        attempt(scope.unit, () => refuse(entry.line, `duplicate ${entry.isDefault ? "default" : "case"} label`));
      seen.add(label);
    }
    const statements = checkSequence(entry.statements, inner);
    if (hasArrows && allComplete(statements)) {
      if (target.kind !== "switch") flowError(scope, entry.line, "switch rule completes without providing a value");
      statements.push({ kind: "break", line: entry.line, target: Object.assign(target, { isLeft: true }) });
    }
    return { labels, isDefault: entry.isDefault, statements };
  });
  const coversEnum = target.kind !== "switch" && seen.size === constantsOf(type)?.length;
  return { kind: "switch", line, target, selector, cases, isExhaustive: seen.has(undefined) || coversEnum };
}

export const checkSwitch = (node: syntax.Switch, scope: Scope): Switch =>
  checkCases(node, { kind: "switch", statement: node }, scope);

export function checkSwitchExpression(node: syntax.Switch, scope: Scope): Poly {
  const { line } = node;
  const results: { value: Operand; into: { value?: Expression } }[] = [];
  const inner = nested(scope, { yields: { take: (value, into) => void results.push({ value, into }) } });
  const statement = checkCases(node, { kind: "switch expression", statement: node }, inner);
  if (results.length === 0) refuse(line, "switch expression does not have any result expressions");
  if (!statement.isExhaustive) flowError(scope, line, "the switch expression does not cover all possible input values");
  if (allComplete(statement.cases.at(-1)?.statements ?? []))
    flowError(scope, line, "switch expression completes without providing a value");
  const operands = results.map(({ value }) => value);
  return choice(operands, line, scope, (values, type) => {
    for (const [index, { into }] of results.entries()) into.value = values[index];
    return { kind: "switch", line, type, statement };
  });
}
