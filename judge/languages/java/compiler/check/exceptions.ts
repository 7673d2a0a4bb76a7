// Checked exceptions (JLS 11.2). Code adds what it may throw to its scope, and whatever encloses it must account for that.
import { jdk } from "../types/jdk.js";
import type { Type } from "../types/model.js";
import { asSuper, isSubtype } from "../types/subtyping.js";
import { display } from "../types/types.js";
import { flowError, type Scope } from "./scope.js";

export const isChecked = (type: Type): boolean =>
  type.kind !== "null" && !asSuper(type, jdk("RuntimeException")) && !asSuper(type, jdk("Error"));

export const isAmong = (type: Type, types: readonly Type[]): boolean => types.some((other) => isSubtype(type, other));

export function noteThrown(scope: Scope, type: Type, line: number): void {
  if (isChecked(type)) scope.thrown.push({ type, line });
}

export function checkDeclared(scope: Scope, declared: readonly Type[]): void {
  for (const { type, line } of scope.thrown) {
    if (isAmong(type, declared)) continue;
    flowError(scope, line, `unreported exception ${display(type)}; must be caught or declared to be thrown`);
  }
}
