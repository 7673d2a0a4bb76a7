// What calls of methods and of constructors share: passing the arguments, and inferring the type arguments.
import { refuse } from "../errors.js";
import { boxed, isConvertible, unboxed } from "../types/conversions.js";
import { Inference, unknownsFor } from "../types/inference.js";
import { displayMethod, type Method } from "../types/members.js";
import type { MethodSymbol, Type } from "../types/model.js";
import { capture, isSameType, isSubtypeUnchecked, isUnchecked } from "../types/subtyping.js";
import { erasure, isProper, isReference, known, resolved } from "../types/types.js";
import { noteThrown } from "./exceptions.js";
import { coerce, join, mismatch } from "./operands.js";
import { chooseOverload, findOverload, instantiate, parameterTypes } from "./overloads.js";
import type { Operand, Poly, Scope } from "./scope.js";
import type { Expression } from "./tree.js";
import { canSee } from "./type-names.js";

interface Invocation {
  /** The overloads. */
  methods: readonly Method[];
  args: readonly Operand[];
  typeArgs?: readonly Type[];
  line: number;
  build(method: MethodSymbol, args: Expression[], result: Type): Expression;
}

/** A call whose result mentions unknowns, which the type that is wanted may help to find (JLS 18.5.2.1). */
function genericCall(returns: Type, inference: Inference, line: number, finish: () => Expression): Poly {
  const type = capture(returns);
  function fits(wanted: Type, isLoose: boolean): boolean {
    const target = known(wanted);
    if (isReference(target)) return isSubtypeUnchecked(type, target);
    if (!isLoose || type.kind !== "unknown") return false;
    const box = [...type.equal, ...type.lower, ...type.upper].find((bound) => isProper(bound) && unboxed(bound));
    return box ? isConvertible(resolved(box), target, true) && isSameType(type, box) : isSameType(type, boxed(target));
  }
  return {
    kind: "poly",
    line,
    type,
    fits,
    join(target, outer) {
      if (!fits(target, true)) mismatch(type, target, line);
      outer.adopt(inference);
      return () => coerce(finish(), resolved(target));
    },
    alone() {
      inference.solve();
      return finish();
    },
  };
}

export function invoke({ methods, args, typeArgs, line, build }: Invocation, scope: Scope): Operand {
  const given = methods.map((method) => {
    if (!typeArgs || method.typeParameters.length === 0) return method;
    const { typeParameters, symbol } = method;
    const fitsBounds =
      typeArgs.length === typeParameters.length &&
      unknownsFor(typeParameters).every((unknown, index) => isSameType(unknown, typeArgs[index]));
    return fitsBounds ? { ...instantiate(method, typeArgs), typeParameters: [], symbol } : undefined;
  });
  const candidates = given.filter((method) => method !== undefined);
  if (candidates.length === 0) refuse(line, `method ${methods[0].symbol.name} cannot be applied to given types;`);
  const visible = candidates.filter(({ symbol }) => canSee(scope, symbol, symbol.owner));
  const { method, gathers } = chooseOverload(
    visible.length < candidates.length && !findOverload(visible, args, line) ? candidates : visible,
    args,
    line,
  );
  const { symbol } = method;
  if (!visible.includes(method)) refuse(line, `${displayMethod(symbol)} has private access in ${symbol.owner.name}`);

  const inference = new Inference(line);
  inference.unknowns.push(...unknownsFor(method.typeParameters));
  const signature = instantiate(method, inference.unknowns);
  const types = parameterTypes(signature, args.length, gathers);
  const finishers = args.map((arg, index) => join(arg, types[index], inference, scope));
  const hasRawArgument = args.some(({ kind, type }, index) => kind !== "poly" && isUnchecked(type, types[index]));
  const returns = hasRawArgument && method.typeParameters.length > 0 ? erasure(method.returns) : signature.returns;
  for (const type of signature.throws.filter(isProper)) noteThrown(scope, type, line);

  function finish(): Expression {
    const values = finishers.map((complete) => complete());
    for (const [index, { type }] of values.entries()) {
      if (!symbol.library)
        scope.unit.arrayStores.noteConversion(type, parameterTypes(symbol, args.length, gathers)[index]);
    }
    for (const type of signature.throws) {
      if (type.kind === "unknown") noteThrown(scope, resolved(type), line);
    }
    if (gathers) {
      const type = resolved(signature.parameters.at(-1) as Type);
      values.push({ kind: "items", line, type, items: values.splice(signature.parameters.length - 1) });
    }
    return build(symbol, values, capture(resolved(returns)));
  }
  if (!isProper(returns)) return genericCall(returns, inference, line, finish);
  inference.solve();
  return finish();
}
