// Our arrays do not know their type, so they cannot throw ArrayStoreException. A program that might is declined.
import { decline } from "../../library/runtime/declined.js";
import type { Type } from "../types/model.js";
import { isSubtype } from "../types/subtyping.js";
import { erasure, isReference } from "../types/types.js";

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

  check(): void {
    for (const { element, value, line } of this.stores) {
      const mayFail = this.disguised.some(
        (actual) => isSubtype(actual, element) && !isSubtype(element, actual) && !isSubtype(value, actual),
      );
      if (mayFail || !isSubtype(value, element)) decline("ArrayStoreException", line);
    }
  }
}
