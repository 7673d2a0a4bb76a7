// All that generated code may call, apart from the library's members.
import { BOX } from "./lang/boxes.js";
import { classObject, type Enum } from "./lang/object.js";
import { divisor, floatOfLong, intOfLong, toInt, toLong } from "./runtime/arithmetic.js";
import { copyOfArray, ELEMENTS, newArray, newArrays, outOfBounds } from "./runtime/arrays.js";
import { doubleText, floatText } from "./runtime/decimals.js";
import { classNamed, type RuntimeClass } from "./runtime/declare.js";
import { decline } from "./runtime/declined.js";
import { asObject, interned, isArray, isInstance, JavaString, textOf } from "./runtime/object.js";
import { onHeap } from "./runtime/stack.js";
import { caught, initialiserFailure, leaving, nonNull, raise } from "./runtime/throwable.js";

export const SUPPORT = {
  BOX,
  ELEMENTS,
  JavaString,
  asObject,
  caught,
  classNamed,
  classObject,
  copyOfArray,
  divisor,
  doubleText,
  floatOfLong,
  floatText,
  initialiserFailure,
  interned,
  intOfLong,
  isArray,
  isInstance,
  leaving,
  newArray,
  newArrays,
  nonNull,
  onHeap,
  outOfBounds,
  textOf,
  toInt,
  toLong,

  memberOf: (className: string, signature: string) =>
    classNamed(className).members.find((member) => member.signature === signature)?.implementation,
  describeClass(Class: { prototype: object }, name: string, ancestors: string[], isVague: boolean): void {
    const runtimeClass: RuntimeClass = { name, binaryName: ancestors[0], ancestors: new Set(ancestors), isVague };
    Object.assign(Class.prototype, { runtimeClass });
  },
  asConstant: (created: Enum, name: JavaString, ordinal: number) => Object.assign(created, { name, ordinal }),
  noEntry: (method: string) => raise("NoSuchMethodException", method),
  badCast: () => raise("ClassCastException"),
  /** javac puts such a cast only in some places, so whether the JDK would fail here is not known. */
  badGenericCast: () => decline("ClassCastException"),
  /** A class whose initialiser failed is used again. */
  badClass: () => decline("NoClassDefFoundError"),
};
