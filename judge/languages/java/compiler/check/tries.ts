// `try` and `throw`.
import { refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import { leastUpperBound } from "../types/conversions.js";
import { jdk } from "../types/jdk.js";
import type { ClassType, Local, Type } from "../types/model.js";
import { isSubtype } from "../types/subtyping.js";
import { classType, display } from "../types/types.js";
import { isAmong, isChecked, noteThrown } from "./exceptions.js";
import { alone, checkValue, mismatch, operandOf } from "./operands.js";
import { completes } from "./reachability.js";
import { attempt, declareLocal, flowError, nested, type Scope, type Thrown } from "./scope.js";
import type { Catch, Statement } from "./tree.js";
import { resolveType } from "./type-names.js";

const THROWABLE = classType(jdk("Throwable"));

export function throwable(type: Type, line: number): Type {
  return isSubtype(type, THROWABLE) ? type : mismatch(type, THROWABLE, line);
}

export function checkThrow({ value: node, line }: syntax.Of<syntax.Statement, "throw">, scope: Scope): Statement {
  const value = checkValue(node, scope);
  const rethrown = value.kind === "local" ? scope.caught?.get(value.variable) : undefined;
  for (const type of rethrown ?? [throwable(value.type, line)]) noteThrown(scope, type, line);
  return { kind: "throw", line, value };
}

/** Each resource is declared, and then closed after all that follows it. */
function withResources([resource, ...rest]: syntax.Variable[], body: syntax.Block, scope: Scope): Statement {
  const { statement } = scope.unit.check;
  if (!resource) return statement(body, scope);
  const { line, name } = resource;
  const declaration = statement(
    { kind: "variables", line, variables: [{ ...resource, modifiers: new Set(["final"]) }] },
    scope,
  );
  const variable = scope.variables.get(name) as Local;
  const close = attempt(scope.unit, () => {
    const target: syntax.Expression = { kind: "name", line, name };
    const closeable = classType(jdk("AutoCloseable"));
    if (!isSubtype(checkValue(target, scope).type, closeable)) mismatch(variable.type, closeable, line);
    return alone(operandOf({ kind: "call", line, target, name: "close", args: [] }, scope));
  });
  const inner = withResources(rest, body, scope);
  return {
    kind: "block",
    line,
    statements: [declaration, close ? { kind: "using", line, variable, close, body: inner } : inner],
  };
}

/** `earlier` are the types of the clauses before it. */
function checkCatch(
  { types: nodes, name, body, line }: syntax.Catch,
  thrown: Thrown[],
  earlier: Type[],
  scope: Scope,
): Catch {
  const types = nodes.map((node) => throwable(resolveType(node, scope), line));
  for (const type of types) {
    if (type.kind !== "class") refuse(line, "unexpected type", "required: class");
    const alternatives = types.filter((other) => other !== type);
    if (isAmong(type, alternatives)) {
      refuse(line, "Alternatives in a multi-catch statement cannot be related by subclassing");
    }
    const isRelated = (other: Thrown): boolean => isSubtype(other.type, type) || isSubtype(type, other.type);
    if (isAmong(type, earlier)) flowError(scope, line, `exception ${display(type)} has already been caught`);
    else if (isChecked(type) && !isSubtype(classType(jdk("Exception")), type) && !thrown.some(isRelated)) {
      flowError(scope, line, `exception ${display(type)} is never thrown in body of corresponding try statement`);
    }
  }
  const variable: Local = { name, type: leastUpperBound(types), owner: scope.owner, isFinal: types.length > 1 };
  const possible = thrown
    .filter(({ type }) => !isAmong(type, earlier))
    .flatMap(({ type }) => (isAmong(type, types) ? [type] : types.filter((caught) => isSubtype(caught, type))));
  earlier.push(...types);
  const inner = nested(scope, { caught: new Map(scope.caught).set(variable, possible) });
  declareLocal(inner, variable, line);
  return {
    classes: types.map((type) => (type as ClassType).symbol),
    variable,
    body: scope.unit.check.statement(body, inner),
  };
}

export function checkTry(node: syntax.Of<syntax.Statement, "try">, scope: Scope): Statement {
  const [guarded, handlers] = [nested(scope, { thrown: [] }), nested(scope, { thrown: [] })];
  const body = withResources(node.resources, node.body, guarded);
  const caught: Type[] = [];
  const catches = node.catches.flatMap(
    (clause) => attempt(scope.unit, () => checkCatch(clause, guarded.thrown, caught, handlers)) ?? [],
  );
  const finaliser = node.finaliser && scope.unit.check.statement(node.finaliser, scope);
  if (!finaliser || completes(finaliser)) {
    scope.thrown.push(...guarded.thrown.filter(({ type }) => !isAmong(type, caught)), ...handlers.thrown);
  }
  return { kind: "try", line: node.line, body, catches, finaliser };
}
