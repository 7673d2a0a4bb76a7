// Calls of methods.
import { refuse } from "../errors.js";
import type * as syntax from "../syntax/tree.js";
import { displayMethod, isInherited, isProvided, type Method, methodsOf } from "../types/members.js";
import { isAbstract, isStatic, type MethodSymbol, type Type } from "../types/model.js";
import { asSuper, isSubtype } from "../types/subtyping.js";
import { classType, erasure, isRaw, ownType } from "../types/types.js";
import { invoke } from "./invocations.js";
import { operandOf, promisedAs } from "./operands.js";
import { displayArguments } from "./overloads.js";
import { instanceAt, type Operand, outwards, type Scope } from "./scope.js";
import type { Expression } from "./tree.js";
import { cannotFind, checkInScope, describe, referenceType, staticImports } from "./type-names.js";
import { checkDereference, locationOf, qualifierOf, superOf } from "./variables.js";

type Call = syntax.Of<syntax.Expression, "call">;

/** The methods that a call may mean, and how to get the receiver once one is chosen. */
interface Callee {
  methods: Method[];
  location: string;
  receiver(method: MethodSymbol): Expression | undefined;
}

function unqualified({ name, line }: Call, scope: Scope): Callee {
  const location = describe(scope.owner);
  for (const reach of outwards(scope)) {
    const { opens, owner } = reach.link;
    const methods =
      opens === "class" ? methodsOf(ownType(owner), name).filter(({ symbol }) => isInherited(symbol, owner)) : [];
    if (methods.length === 0) continue;
    const receiver = (method: MethodSymbol): Expression | undefined =>
      isStatic(method) ? undefined : instanceAt(reach, `method ${displayMethod(method)}`, line);
    return { methods, location, receiver };
  }
  const imported = [...new Set(staticImports(scope.unit, name, line))].flatMap((symbol) =>
    methodsOf(classType(symbol), name),
  );
  return { methods: imported.filter(({ symbol }) => isStatic(symbol)), location, receiver: () => undefined };
}

function onInstance(target: Expression, { name, line, target: written }: Call, scope: Scope): Callee {
  checkDereference(target, line);
  function receiver(method: MethodSymbol): Expression {
    const [shown, { owner }] = [displayMethod(method), method];
    const isSuper = written?.kind === "super";
    if (isSuper && isAbstract(method) && !isProvided(method, scope.owner))
      refuse(line, `abstract method ${shown} in ${owner.name} cannot be accessed directly`);
    if (isStatic(method) && owner.form === "interface") refuse(line, "illegal static interface method call");
    const isForeign = owner.isLibrary && !isSuper && !isSubtype(erasure(target.type), classType(scope.owner));
    if (method.modifiers.has("protected") && isForeign) refuse(line, `${shown} has protected access in ${owner.name}`);
    if (target.type.kind === "class" && !isSuper && !isInherited(method, target.type.symbol))
      cannotFind(line, `method ${shown}`, locationOf(target));
    const view = asSuper(target.type, owner);
    if (view && isRaw(view) && method.parameters.length > 0) scope.unit.program.mayPolluteHeap = true;
    return target;
  }
  return { methods: methodsOf(target.type, name), location: locationOf(target), receiver };
}

export function checkCall(node: Call, scope: Scope): Operand {
  const { name, line } = node;
  const args = node.args.map((arg) => operandOf(arg, scope));
  const target =
    node.target && (node.target.kind === "super" ? superOf(node.target, scope) : qualifierOf(node.target, scope));
  let callee: Callee;
  if (!target) callee = unqualified(node, scope);
  else if (target.kind === "class") {
    const receiver = (method: MethodSymbol): undefined =>
      isStatic(method)
        ? undefined
        : refuse(line, `non-static method ${displayMethod(method)} cannot be referenced from a static context`);
    callee = { methods: methodsOf(classType(target.symbol), name), location: describe(target.symbol), receiver };
  } else if (target.type.kind === "array" && name === "clone" && args.length === 0) {
    return { kind: "clone", line, type: target.type, array: target };
  } else callee = onInstance(target, node, scope);

  const { methods, location, receiver } = callee;
  if (methods.length === 0) cannotFind(line, `method ${name}(${displayArguments(args)})`, location);
  const typeArgs = node.typeArgs?.map((arg) => referenceType(arg, scope));
  const build = (method: MethodSymbol, values: Expression[], type: Type): Expression => {
    checkInScope(type, scope, line);
    const meant = scope.unit.arrayStores.noteCall(method, values, line);
    const isSuper = node.target?.kind === "super";
    return promisedAs(
      { kind: "call", line, type, target: receiver(method), method: meant, args: values, isSuper },
      method.returns,
    );
  };
  return invoke({ methods, args, typeArgs, line, build }, scope);
}
