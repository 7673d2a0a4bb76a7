// Our arrays do not know their type, so they cannot throw ArrayStoreException. A program that might is declined, unless
// it is sure to.
import { decline } from "../../library/runtime/declined.js";
import { isCastable } from "../types/conversions.js";
import { jdk } from "../types/jdk.js";
import type { MethodSymbol, Type } from "../types/model.js";
import { isSubtype } from "../types/subtyping.js";
import { descriptorOf, erasure, isReference } from "../types/types.js";
import type { Expression } from "./tree.js";

const FAILING_FILL = jdk("Runner").methods.find(({ name }) => name === "fillWithWrongType") as MethodSymbol;

export class ArrayStores {
  /** The element types of arrays that have been passed off as arrays of a supertype. */
  private readonly disguised: Type[] = [];
  private readonly stores: { element: Type; value: Type; line: number }[] = [];

  noteConversion(from: Type, to: Type): void {
    const [actual, seen] = [erasure(from), erasure(to)];
    if (actual.kind !== "array" || seen.kind !== "array" || isSubtype(seen, actual)) return;
    this.disguised.push(actual.element);
    this.noteConversion(actual.element, seen.element);
  }

  noteStore(element: Type, value: Type, line: number): void {
    // A value of the array's own type variable came in with the array.
    if (!isReference(element) || (element.kind === "variable" && element === value)) return;
    this.stores.push({ element: erasure(element), value: erasure(value), line });
  }

  /** Some of the library's methods store into an array of any type. Gives the method to call in place of this one. */
  noteCall(method: MethodSymbol, args: readonly Expression[], line: number): MethodSymbol {
    const name = `${method.owner.binaryName}.${method.name}`;
    const types = args.map(({ type }) => type);
    const [array, value] = [types[0], types.at(-1) as Type];
    if (name === "java.util.Arrays.fill" && array.kind === "array") {
      // `Arrays.fill(grid, 0)` is a common mistake.
      if (args.length === 2 && !isCastable(erasure(value), erasure(array.element))) return FAILING_FILL;
      this.noteStore(array.element, value, line);
    } else if (name === "java.lang.System.arraycopy") {
      const target = types[2];
      if (array.kind !== "array" || target.kind !== "array" || descriptorOf(array) !== descriptorOf(target)) {
        decline("System.arraycopy(…)", line);
      }
      this.noteStore(target.element, array.element, line);
    }
    return method;
  }

  check(): void {
    for (const { element, value, line } of this.stores) {
      const mayFail = this.disguised.some(
        (actual) => isSubtype(actual, element) && !isSubtype(element, actual) && !isSubtype(value, actual),
      );
      if (mayFail || !isSubtype(value, element)) decline("ArrayStoreException", line);
    }
  }
}
