// `new`, and the calls that one constructor makes of another.
import { decline } from "../../library/runtime/declined.js";
import { refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import type { Of } from "../syntax/tree.js";
import { OBJECT } from "../types/jdk.js";
import { constructorsOf, type Method, memberClassOf } from "../types/members.js";
import {
  type ClassSymbol,
  type ClassType,
  isAbstract,
  type Local,
  type MethodSymbol,
  type Type,
} from "../types/model.js";
import { isSubclass } from "../types/subtyping.js";
import { classType, display, INT, ownType, VOID } from "../types/types.js";
import { invoke } from "./invocations.js";
import { alone, checkReifiable, checkValue, checkValueAs, operandOf } from "./operands.js";
import { hiddenLocal, instanceAt, nested, type Operand, outwards, type Scope } from "./scope.js";
import type { Construction, Expression, Statement } from "./tree.js";
import { cannotFind, resolveType } from "./type-names.js";
import { captureLocal, localOf } from "./variables.js";

type New = Of<syntax.Expression, "new">;

/** The instance to which a new one of an inner class belongs. A local class also needs its environment here. */
function enclosingInstance(symbol: ClassSymbol, scope: Scope, line: number): Expression | undefined {
  const { outer, isInner, environment } = symbol;
  if (environment) captureLocal(scope, environment, line);
  if (!isInner || !outer) return undefined;
  for (const reach of outwards(scope)) {
    const { opens, owner } = reach.link;
    if (opens !== "class" || reach.isInPrologue) continue;
    if (environment ? owner === outer : isSubclass(owner, outer)) return instanceAt(reach, "variable this", line);
  }
  return refuse(line, `an enclosing instance that contains ${outer.name}.${symbol.name} is required`);
}

function constructorsFor(type: ClassType, line: number): Method[] {
  const methods = constructorsOf(type.symbol.form === "interface" ? OBJECT : type);
  return methods.length > 0 ? methods : refuse(line, `${type.symbol.name}() has private access in ${type.symbol.name}`);
}

/** The library makes some of its objects with a function, which a subclass cannot call. */
function checkExtensible({ modifiers, owner }: MethodSymbol, line: number): void {
  if (modifiers.has("new")) decline(`extends ${owner.name}`, line);
}

/** An anonymous class has one constructor, which hands its arguments to its superclass's. */
function anonymous(node: New, parent: ClassType, { method, args, outer }: Construction, scope: Scope): Construction {
  const { line, body: members = [] } = node;
  checkExtensible(method, line);
  if (node.outer || [...outwards(scope)].some(({ isInPrologue }) => isInPrologue))
    decline(`new ${parent.symbol.name}() {…}`, line);
  const modifiers = new Set(node.constant ? ["enum"] : []);
  const declaration: syntax.ClassDeclaration = {
    kind: "class",
    line,
    form: "class",
    name: "",
    modifiers,
    typeParameters: [],
    interfaces: [],
    members,
  };
  const symbol = scope.unit.check.localClass(declaration, scope, parent);
  const own: MethodSymbol = { ...method, owner: symbol, library: undefined, modifiers: new Set(), line };
  const parameters = args.map(({ type }): Local => ({ ...hiddenLocal(scope, type), owner: symbol }));
  const construction = { method, args: parameters.map((parameter) => localOf(parameter, line)), outer };
  const { environment } = parent.symbol;
  if (environment) symbol.environment?.captures.add(environment);
  symbol.methods.push(own);
  const checked = scope.unit.program.classes.find((entry) => entry.symbol === symbol);
  checked?.methods.push({
    symbol: own,
    parameters,
    body: [{ kind: "construct", line, isSuper: true, construction }],
    endLine: line,
  });
  return {
    method: own,
    args,
    outer: symbol.isInner ? { kind: "this", line, type: ownType(scope.owner), symbol: scope.owner } : undefined,
  };
}

/** The class after `new`, which is raw if it has the diamond. */
function classOf(node: New, outer: Expression | undefined, scope: Scope): ClassType {
  const { type: written, line } = node;
  if (written.kind !== "named") return refuse(line, "'[' expected");
  const inner = nested(scope);
  if (outer) {
    const [name] = written.path;
    const symbol =
      (outer.type.kind === "class" && memberClassOf(outer.type.symbol, name)) || cannotFind(line, `class ${name}`);
    if (!symbol.isInner) refuse(line, "qualified new of static class");
    inner.types.set(name, symbol);
  }
  const type = resolveType(written.args?.length === 0 ? { ...written, args: undefined } : written, inner);
  if (type.kind !== "class" || type.args.some(({ kind }) => kind === "wildcard")) {
    return refuse(line, "unexpected type", "required: class or interface without bounds", `found:    ${display(type)}`);
  }
  if (type.symbol.form === "enum" && !node.constant) refuse(line, "enum classes must not be instantiated");
  if (isAbstract(type.symbol) && !node.body) refuse(line, `${type.symbol.name} is abstract; cannot be instantiated`);
  return type;
}

export function checkNew(node: New, scope: Scope): Operand {
  const { line } = node;
  const given = node.outer && checkValue(node.outer, scope);
  const type = classOf(node, given, scope);
  const { symbol } = type;
  const hasDiamond = node.type.kind === "named" && node.type.args?.length === 0;
  if (hasDiamond && symbol.typeParameters.length === 0) refuse(line, `cannot infer type arguments for ${symbol.name}`);
  // With the diamond, a constructor is a generic method whose type parameters are the class's (JLS 15.9.3).
  const returns = hasDiamond ? ownType(symbol) : type;
  const methods = constructorsFor(returns, line).map((method) => ({
    ...method,
    typeParameters: [...(hasDiamond ? symbol.typeParameters : []), ...method.typeParameters],
    returns,
  }));
  const outer = given ?? enclosingInstance(symbol, scope, line);
  const build = (method: MethodSymbol, args: Expression[], result: Type): Expression => {
    const { constant } = node;
    if (!node.body) return { kind: "new", line, type: result, construction: { method, args, outer }, constant };
    const construction = anonymous(node, result as ClassType, { method, args, outer }, scope);
    return { kind: "new", line, type: classType(construction.method.owner), construction, constant };
  };
  return invoke({ methods, args: node.args.map((arg) => operandOf(arg, scope)), line, build }, scope);
}

export function checkConstruct(
  { isSuper, args: nodes, line }: Of<syntax.Statement, "construct">,
  scope: Scope,
): Statement {
  const { owner } = scope;
  const type = isSuper ? owner.supertypes[0] : ownType(owner);
  const prologue = nested(scope, { opens: "prologue" });
  const outer = enclosingInstance(type.symbol, prologue, line);
  const build = (method: MethodSymbol, args: Expression[]): Expression => {
    checkExtensible(method, line);
    return { kind: "new", line, type: VOID, construction: { method, args, outer } };
  };
  const methods = constructorsFor(type, line);
  const call = alone(invoke({ methods, args: nodes.map((arg) => operandOf(arg, prologue)), line, build }, prologue));
  return { kind: "construct", line, isSuper, construction: (call as Of<Expression, "new">).construction };
}

export function checkNewArray(
  { type: written, lengths, items, line }: Of<syntax.Expression, "newArray">,
  scope: Scope,
): Expression {
  const type = resolveType(written, scope);
  checkReifiable(type, line);
  if (items) return checkValueAs(items, type, scope);
  return { kind: "newArray", line, type, lengths: lengths.map((length) => checkValueAs(length, INT, scope)) };
}
