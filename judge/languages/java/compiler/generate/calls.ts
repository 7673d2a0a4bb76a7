// Calls of methods and of constructors. An object is made by its JavaScript class, with every field at zero, and a Java
// constructor is then called as a method that returns it.
import type { Construction, Expression } from "../check/tree.js";
import type { Of } from "../syntax/tree.js";
import { OBJECT } from "../types/jdk.js";
import { isPrivate, isStatic, type Type } from "../types/model.js";
import { erasure } from "../types/types.js";
import { type Frame, sequence } from "./frame.js";
import { environmentOf, initialisation, local } from "./places.js";

function mayBeArray(type: Type): boolean {
  const erased = erasure(type);
  return erased.kind !== "class" || ["Object", "Cloneable", "Serializable"].includes(erased.symbol.name);
}

export function call({ target, method, args, isSuper, line }: Of<Expression, "call">, frame: Frame): string {
  const { module } = frame;
  const { owner, library } = method;
  const name = module.memberName(method);
  function build(...codes: string[]): string {
    const [receiver, ...rest] = codes;
    if (isStatic(method)) return `${name}(${target ? rest : codes})`;
    if (typeof library?.implementation === "function") return `${name}(${[`nonNull(${receiver})`, ...rest]})`;
    if (owner.form === "interface" && (isSuper || isPrivate(method)) && !library) {
      return `${module.className(owner)}.prototype.${name}.call(${[`nonNull(${receiver})`, ...rest]})`;
    }
    if (isSuper) return `super.${name}(${rest})`;
    const object = owner === OBJECT.symbol && target && mayBeArray(target.type) ? `asObject(${receiver})` : receiver;
    return `${object}.${name}(${rest})`;
  }
  return frame.operation(
    target ? [target, ...args] : args,
    (...codes) => (library ? build(...codes) : frame.passingDepth((...hidden) => build(...codes, ...hidden))),
    line,
  );
}

/** Calls a constructor on an object. A class within another gets its enclosing instance and its environment first. */
export function construct(object: string, { method, args, outer }: Construction, frame: Frame): string {
  const { owner } = method;
  const name = frame.module.memberName(method);
  return frame.operation(outer ? [outer, ...args] : args, (...codes) => {
    if (method.modifiers.has("new")) return `${name}(${codes})`;
    if (method.library) {
      const made = frame.temporary();
      return sequence([`${made} = ${object}`, `${name}(${[made, ...codes]})`, made]);
    }
    if (outer && outer.kind !== "this") codes[0] = `nonNull(${codes[0]})`;
    if (owner.environment)
      codes.splice(Number(outer !== undefined), 0, owner.name ? local(owner.environment, frame) : environmentOf(owner));
    return `${object}.${name}(${codes})`;
  });
}

export function creation({ construction, constant }: Of<Expression, "new">, frame: Frame): string {
  const { module } = frame;
  const { owner, modifiers } = construction.method;
  const blank = modifiers.has("new") ? "" : `new ${module.className(owner)}()`;
  const object = constant ? `asConstant(${blank}, ${module.literal(constant.name)}, ${constant.ordinal})` : blank;
  return sequence([...initialisation(owner, frame), construct(object, construction, frame)]);
}
