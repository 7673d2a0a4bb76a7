// Finds the type arguments of a call, and of the calls and lambdas nested in it (JLS 18). Subtyping gathers bounds;
// this file decides when, and to what, each unknown is fixed.
import type { Prose } from "../../../../../lib/prose.js";
import { decline } from "../../library/runtime/declined.js";
import { greatestLowerBound, leastUpperBound } from "./conversions.js";
import { OBJECT } from "./jdk.js";
import type { Type, TypeVariable, Unknown } from "./model.js";
import { isSameType, isSubtype } from "./subtyping.js";
import { erasure, isProper, resolved, substitute, unknownsIn } from "./types.js";

export const HARD_GENERICS: Prose = { en: "this use of generics", ko: "이런 방식의 제네릭" };

/** An unknown for each type parameter, bounded as it is. */
export function unknownsFor(variables: readonly TypeVariable[]): Unknown[] {
  const unknowns = variables.map((origin): Unknown => ({ kind: "unknown", origin, equal: [], lower: [], upper: [] }));
  for (const unknown of unknowns) isSubtype(unknown, substitute(unknown.origin.upper, variables, unknowns));
  return unknowns;
}

/** Some unknowns, followed by all that their bounds mention. */
function withDependencies(unknowns: readonly Unknown[]): Unknown[] {
  const all = new Set(unknowns);
  for (const { equal, lower, upper } of all) {
    for (const other of [...equal, ...lower, ...upper].flatMap(unknownsIn)) all.add(other);
  }
  return [...all].filter(({ instance }) => !instance);
}

const proper = (bounds: readonly Type[]): Type[] => bounds.filter(isProper).map(resolved);
/** Whether a bound such as `List<T>` is waiting for another unknown. */
const isWaiting = (bounds: readonly Type[]): boolean =>
  bounds.some((bound) => bound.kind !== "unknown" && !isProper(bound));

/** The ways to choose an unknown's type, the best founded first (JLS 18.4). */
const CHOICES: ((unknown: Unknown) => Type | undefined)[] = [
  ({ equal }) => proper(equal)[0],
  ({ equal, lower }) =>
    proper(lower).length > 0 && !isWaiting([...equal, ...lower]) ? leastUpperBound(proper(lower)) : undefined,
  ({ lower }) => (proper(lower).length > 0 ? leastUpperBound(proper(lower)) : undefined),
  ({ equal, lower, upper }) =>
    proper(upper).length > 0 && !isWaiting([...equal, ...lower]) ? greatestLowerBound(proper(upper)) : undefined,
  ({ equal, lower, upper }) => (isWaiting([...equal, ...lower, ...upper]) ? undefined : OBJECT),
  // A bound that mentions the unknown itself, as `T extends Comparable<T>` does.
  ({ upper }) => greatestLowerBound([OBJECT, ...upper.map(erasure)]),
];

/** Fixes some unknowns, and as few others as that takes. */
function resolve(wanted: readonly Unknown[], line: number): void {
  while (wanted.some(({ instance }) => !instance)) {
    const open = withDependencies(wanted);
    const choose = CHOICES.find((choice) => open.some(choice)) ?? decline(HARD_GENERICS, line);
    const unknown = open.find(choose) as Unknown;
    const instance = choose(unknown) as Type;
    // The failure may come of our choice, where javac would have made a better one.
    if (!isSameType(unknown, instance)) decline(HARD_GENERICS, line);
    unknown.instance = instance;
  }
}

/** A lambda or method reference, which cannot be checked until the types of its parameters are fixed. */
interface Deferred {
  inputs(): Unknown[];
  outputs(): Unknown[];
  /** `isSure` is false if those types were our choice, so that an error may be our fault. */
  check(isSure: boolean, inference: Inference): void;
}

export class Inference {
  readonly unknowns: Unknown[] = [];
  readonly deferred: Deferred[] = [];

  constructor(private readonly line: number) {}

  /** Takes over the work of a nested call. */
  adopt(nested: Inference): void {
    this.unknowns.push(...nested.unknowns);
    this.deferred.push(...nested.deferred);
  }

  solve(): void {
    while (this.deferred.length > 0) {
      const [next] = this.deferred.splice(Math.max(0, this.deferred.findIndex(this.isReady)), 1);
      const inputs = next.inputs();
      const isSure = inputs.every(({ equal }) => proper(equal).length > 0);
      resolve(inputs, this.line);
      next.check(isSure, this);
    }
    resolve(this.unknowns, this.line);
  }

  /** Whether no other lambda's result can still tell this one anything. */
  private readonly isReady = (lambda: Deferred): boolean => {
    const needed = withDependencies(lambda.inputs().filter(({ equal }) => proper(equal).length === 0));
    return this.deferred.every(
      (other) => other === lambda || !other.outputs().some((output) => needed.includes(output)),
    );
  };
}
