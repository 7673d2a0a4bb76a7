// Lambdas (JLS 15.27). A body is checked once, as soon as inference has fixed the types of its parameters.
import { refuse } from "../errors.js";
import { standsAlone } from "../syntax/statements.js";
import type * as syntax from "../syntax/tree.js";
import type { Inference } from "../types/inference.js";
import { OPAQUE } from "../types/jdk.js";
import { functionOf, type Method } from "../types/members.js";
import type { Local, Type } from "../types/model.js";
import { isSameType, isSubtype } from "../types/subtyping.js";
import { display, isProper, known, resolved, unknownsIn, VOID } from "../types/types.js";
import { checkDeclared } from "./exceptions.js";
import { assign, doubting, join } from "./operands.js";
import { completes } from "./reachability.js";
import { declareLocal, nested, type Poly, type Receiver, type Scope } from "./scope.js";
import type { Expression } from "./tree.js";
import { resolveType } from "./type-names.js";

type Lambda = syntax.Of<syntax.Expression, "lambda">;

/** A lambda, or a method reference that will be turned into one. */
interface FunctionShape {
  what: "lambda expression" | "method reference";
  line: number;
  /** The types of its parameters, if they are written. */
  declared?: Type[];
  /** Whether it could implement the method, as far as can be told without checking a body. */
  suits(method: Method, target: Type): boolean;
  /** Adds what it tells of the types of the parameters. */
  constrain?(method: Method): void;
  lambdaFor(parameters: readonly Type[]): Lambda;
}

function bodyOf({ body }: Lambda, returns: Type): syntax.Statement {
  const { line } = body;
  if (body.kind === "block") return body;
  return returns === VOID ? { kind: "expression", line, expression: body } : { kind: "return", line, value: body };
}

function checkBody(shape: FunctionShape, target: Type, scope: Scope, inference: Inference): () => Expression {
  const { line } = shape;
  const method = functionOf(target) as Method;
  const types = shape.declared ?? method.parameters.map(resolved);
  const node = shape.lambdaFor(types);
  const finishers: (() => void)[] = [];
  const returns: Receiver = {
    type: method.returns,
    take(value, into) {
      if (isProper(method.returns)) into.value = assign(value, resolved(method.returns), inner);
      else {
        const finish = doubting(scope, () => join(value, method.returns, inference, inner));
        finishers.push(() => Object.assign(into, { value: finish() }));
      }
    },
  };
  const captures = new Set<Local>();
  const initialising = scope.initialising && { ...scope.initialising, isInLambda: true };
  const inner = nested(scope, {
    opens: "lambda",
    captures,
    returns,
    yields: undefined,
    exits: [],
    thrown: [],
    initialising,
  });
  const parameters = node.parameters.map(({ name, modifiers }, index) =>
    declareLocal(inner, { name, type: types[index], owner: scope.owner, isFinal: modifiers.has("final") }, line),
  );
  const reported = scope.unit.errors.length;
  const body = scope.unit.check.statement(bodyOf(node, method.returns), inner);
  if (method.returns !== VOID && scope.unit.errors.length === reported && completes(body)) {
    refuse(line, "incompatible types: bad return type in lambda expression", "missing return value");
  }
  return () => {
    for (const finish of finishers) finish();
    checkDeclared(inner, method.throws.map(resolved));
    return { kind: "lambda", line, type: resolved(target), method: method.symbol, parameters, captures, body };
  };
}

export function functional(shape: FunctionShape, scope: Scope): Poly {
  const { what, line } = shape;
  function commit(target: Type): void {
    const method =
      functionOf(target) ?? refuse(line, `incompatible types: ${display(target)} is not a functional interface`);
    if (method.typeParameters.length > 0 || !shape.suits(method, target))
      refuse(line, `incompatible types: invalid ${what} for ${display(target)}`);
    shape.constrain?.(method);
  }
  return {
    kind: "poly",
    line,
    fits(target) {
      const method = functionOf(target);
      return method ? shape.suits(method, target) : known(target).kind === "unknown" || target === OPAQUE;
    },
    join(target, inference) {
      const isOpen = known(target).kind === "unknown";
      if (!isOpen) commit(target);
      let finish: () => Expression;
      inference.deferred.push({
        inputs: () =>
          (isOpen ? [target] : shape.declared ? [] : (functionOf(target) as Method).parameters).flatMap(unknownsIn),
        outputs: () => unknownsIn(functionOf(target)?.returns ?? VOID),
        check(isSure, whole) {
          if (isOpen) doubting(scope, () => commit(target));
          const check = (): (() => Expression) => checkBody(shape, target, scope, whole);
          finish = isSure ? check() : doubting(scope, check);
        },
      });
      return () => finish();
    },
    alone: () => refuse(line, `${what} not expected here`),
  };
}

/** Every `return` of a body, apart from those in its lambdas and classes. */
function returnsIn(node: syntax.Statement | undefined): syntax.Of<syntax.Statement, "return">[] {
  if (!node) return [];
  if (node.kind === "return") return [node];
  if (node.kind === "block") return node.statements.flatMap(returnsIn);
  if (node.kind === "if") return [node.whenTrue, node.whenFalse].flatMap(returnsIn);
  if (node.kind === "switch") return node.cases.flatMap(({ statements }) => statements.flatMap(returnsIn));
  if (node.kind === "try")
    return [node.body, ...node.catches.map(({ body }) => body), node.finaliser].flatMap(returnsIn);
  return "body" in node ? returnsIn(node.body) : [];
}

export function checkLambda(node: Lambda, scope: Scope): Poly {
  const { line, parameters, body } = node;
  const declared = parameters.every(({ type }) => type)
    ? parameters.map(({ type }) => resolveType(type as syntax.TypeName, scope))
    : undefined;
  const givesValues = body.kind === "block" ? returnsIn(body).map(({ value }) => value !== undefined) : [];
  function suits({ parameters: wanted, returns }: Method, target: Type): boolean {
    if (wanted.length !== parameters.length || givesValues.includes(returns === VOID)) return false;
    if (returns === VOID && body.kind !== "block" && !standsAlone(body)) return false;
    // Where the interface has `? super T`, the parameter may be declared wider than T (JLS 18.5.3).
    const args = target.kind === "class" ? target.args : [];
    const mayWiden = (type: Type): boolean => args.some((arg) => arg.kind === "wildcard" && arg.lower === type);
    return (declared ?? []).every((type, index) =>
      (mayWiden(wanted[index]) ? isSubtype : isSameType)(wanted[index], type),
    );
  }
  return functional({ what: "lambda expression", line, declared, suits, lambdaFor: () => node }, scope);
}
