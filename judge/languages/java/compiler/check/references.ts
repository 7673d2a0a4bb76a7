// Method references (JLS 15.13). Each is rewritten as the lambda that it stands for.
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import { constructorsOf, type Method, methodsOf } from "../types/members.js";
import { type ClassSymbol, isStatic, type Type } from "../types/model.js";
import { asSuper, capture, isSubtype } from "../types/subtyping.js";
import { classType, isProper, ownType } from "../types/types.js";
import { functional } from "./lambdas.js";
import { findOverload, takes } from "./overloads.js";
import { hiddenLocal, nested, type Poly, type Scope } from "./scope.js";
import type { Expression } from "./tree.js";
import { resolveType } from "./type-names.js";
import { checkDereference, qualifierOf, superOf } from "./variables.js";

type Reference = syntax.Of<syntax.Expression, "reference">;
type Body = (args: syntax.Expression[], types: readonly Type[]) => syntax.Expression;

const mayTake = (method: Method, count: number): boolean => takes(method, count, method.symbol.isVariadic);

/** A method that has no overloads, and so can tell inference what it takes. */
const exactOf = ([method, ...rest]: readonly Method[]): Method | undefined =>
  method && rest.length === 0 && !method.symbol.isVariadic && method.typeParameters.length === 0 ? method : undefined;

/** `wanted` gives the parameters of an exact method, its receiver included. */
function asLambda(
  line: number,
  scope: Scope,
  suits: (count: number) => boolean,
  wanted: readonly Type[],
  body: Body,
): Poly {
  const lambdaFor = (types: readonly Type[]): syntax.Of<syntax.Expression, "lambda"> => {
    const parameters = types.map((type) => ({
      line,
      name: hiddenLocal(scope, type).name,
      modifiers: new Set<string>(),
    }));
    return {
      kind: "lambda",
      line,
      parameters,
      body: body(
        parameters.map(({ name }) => ({ kind: "name", line, name })),
        types,
      ),
    };
  };
  const constrain = ({ parameters }: Method): void => {
    for (const [index, type] of wanted.entries()) {
      if (!isProper(parameters[index]) && type.kind !== "primitive") isSubtype(parameters[index], type);
    }
  };
  return functional(
    { what: "method reference", line, suits: ({ parameters }) => suits(parameters.length), constrain, lambdaFor },
    scope,
  );
}

function invalid(line: number, name: string, methods: readonly Method[]): never {
  return refuse(
    line,
    methods.length > 0 ? "incompatible types: invalid method reference" : "invalid method reference",
    `symbol:   method ${name}()`,
  );
}

/** `list::add`. The receiver is evaluated once, where the reference stands. */
function bound(receiver: Expression, { name, line, target }: Reference, scope: Scope): Poly {
  checkDereference(receiver, line);
  const methods = methodsOf(receiver.type, name).filter(({ symbol }) => !isStatic(symbol));
  if (methods.length === 0) invalid(line, name, methods);
  const variable = hiddenLocal(scope, receiver.type);
  const inner = nested(scope, { variables: new Map([[variable.name, variable]]) });
  const start: syntax.Expression = target.kind === "super" ? target : { kind: "name", line, name: variable.name };
  const suits = (count: number): boolean => methods.some((method) => mayTake(method, count));
  const lambda = asLambda(line, inner, suits, exactOf(methods)?.parameters ?? [], (args) => ({
    kind: "call",
    line,
    target: start,
    name,
    args,
  }));
  return {
    ...lambda,
    join(type, inference) {
      const finish = lambda.join(type, inference);
      return () => {
        const body = finish();
        return { kind: "let", line, type: body.type, variable, value: receiver, body };
      };
    },
  };
}

/** `Integer::sum`, which is static, or `String::length`, whose receiver is the first argument. */
function unbound(type: Type, written: syntax.Expression | undefined, { name, line }: Reference, scope: Scope): Poly {
  const isClone = type.kind === "array" && name === "clone";
  const methods = methodsOf(type, name);
  if (methods.length === 0) invalid(line, name, methods);
  const suits = (count: number): boolean =>
    methods.some((method) => mayTake(method, isStatic(method.symbol) ? count : count - 1));
  const exact = exactOf(methods);
  const wanted = exact ? [...(isStatic(exact.symbol) ? [] : [type]), ...exact.parameters] : [];
  return asLambda(line, scope, suits, wanted, (args, types) => {
    const values = types.map((parameter): Expression => ({ kind: "null", line, type: capture(parameter) }));
    const asStatic = findOverload(methods, values, line)?.method.symbol;
    const hasReceiver = types.length > 0 && isSubtype(types[0], type);
    const view = (hasReceiver && type.kind === "class" && asSuper(values[0].type, type.symbol)) || type;
    const asInstance = hasReceiver
      ? findOverload(methodsOf(view, name), values.slice(1), line)?.method.symbol
      : undefined;
    const [isStaticForm, isInstanceForm] = [asStatic && isStatic(asStatic), asInstance && !isStatic(asInstance)];
    if (!isClone && Boolean(isStaticForm) === Boolean(isInstanceForm)) invalid(line, name, methods);
    if (!isStaticForm) return { kind: "call", line, target: args[0], name, args: args.slice(1) };
    return { kind: "call", line, target: written ?? decline(`::${name}`, line), name, args };
  });
}

function typeNameOf(node: syntax.Expression, symbol: ClassSymbol): syntax.TypeName {
  const pathOf = (part: syntax.Expression): string[] =>
    part.kind === "select" ? [...pathOf(part.target), part.name] : part.kind === "name" ? [part.name] : [];
  return {
    kind: "named",
    line: node.line,
    path: pathOf(node),
    args: symbol.typeParameters.length > 0 ? [] : undefined,
  };
}

/** `ArrayList::new` or `int[]::new`. */
function creator(type: Type, written: syntax.TypeName, line: number, scope: Scope): Poly {
  if (type.kind !== "class") {
    const newArray: Body = (lengths) => ({ kind: "newArray", line, type: written, lengths });
    return asLambda(line, scope, (count) => count === 1, [], newArray);
  }
  const methods = constructorsOf(ownType(type.symbol));
  const wanted = type.symbol.typeParameters.length > 0 ? undefined : exactOf(methods)?.parameters;
  const suits = (count: number): boolean => methods.some((method) => mayTake(method, count));
  return asLambda(line, scope, suits, wanted ?? [], (args) => ({ kind: "new", line, type: written, args }));
}

export function checkReference(node: Reference, scope: Scope): Poly {
  const { target, name, line } = node;
  if (target.kind === "named" || target.kind === "array" || target.kind === "primitive" || target.kind === "wildcard") {
    const type = resolveType(target, scope);
    if (type.kind === "primitive") refuse(line, "'.class' expected");
    return name === "new" ? creator(type, target, line, scope) : unbound(type, undefined, node, scope);
  }
  const start = target.kind === "super" ? superOf(target, scope) : qualifierOf(target, scope);
  if (start.kind !== "class") return bound(start, node, scope);
  const type = classType(start.symbol);
  return name === "new"
    ? creator(type, typeNameOf(target, start.symbol), line, scope)
    : unbound(type, target, node, scope);
}
