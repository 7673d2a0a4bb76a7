// Java's values. A `boolean` is a boolean, a `long` a bigint, and any other primitive a number. An array is a JavaScript
// array, plain or typed. All else, strings and boxes too, is a JavaObject, so that `==` means what it does in Java.
import type { Prose } from "../../../../../lib/prose.js";
import { classNamed, type RuntimeClass } from "./declare.js";
import { decline } from "./declined.js";

const IDENTITY: Prose = {
  en: "an object's identity hash code, which differs from run to run",
  ko: "실행할 때마다 달라지는 객체의 기본 해시 코드",
};

/** Only a hash table may ask for an identity hash code. It watches `taken`, since its order then cannot be known. */
export const identities = { isAllowed: false, taken: 0, next: 0 };

export class JavaObject {
  declare readonly runtimeClass: RuntimeClass;
  declare private identity?: number;

  equals(other: unknown): boolean {
    return this === other;
  }

  hashCode(): number {
    if (!identities.isAllowed) decline(IDENTITY);
    identities.taken++;
    this.identity ??= Math.imul(++identities.next, 0x9e3779b1) >>> 2;
    return this.identity;
  }

  /** Java's `toString`. */
  toText(): JavaString {
    const { binaryName, isVague } = this.runtimeClass;
    return isVague ? decline(IDENTITY) : string(`${binaryName}@${(this.hashCode() >>> 0).toString(16)}`);
  }
}

export class JavaString extends JavaObject {
  private hash = 0;

  constructor(readonly value: string) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof JavaString && other.value === this.value;
  }

  override hashCode(): number {
    let { hash } = this;
    if (hash !== 0) return hash;
    for (let index = 0; index < this.value.length; index++)
      hash = (Math.imul(hash, 31) + this.value.charCodeAt(index)) | 0;
    this.hash = hash;
    return hash;
  }

  override toText(): JavaString {
    return this;
  }

  compareTo({ value: other }: JavaString): number {
    return compareTexts(this.value, other);
  }
}

export function compareTexts(one: string, other: string): number {
  for (let index = 0; index < one.length && index < other.length; index++) {
    const difference = one.charCodeAt(index) - other.charCodeAt(index);
    if (difference !== 0) return difference;
  }
  return one.length - other.length;
}

export const string = (value: string): JavaString => new JavaString(value);

const literals = new Map<string, JavaString>();

/** The one string that all literals with this text are. */
export function interned(value: string, first?: JavaString): JavaString {
  if (!literals.has(value)) literals.set(value, first ?? string(value));
  return literals.get(value) as JavaString;
}

/** Stands in for an array where an object's methods are called. */
class ArrayObject extends JavaObject {
  override readonly runtimeClass = classNamed("Cloneable");

  override equals(other: unknown): boolean {
    return other !== null && asObject(other) === this;
  }
}

const arrayObjects = new WeakMap<object, JavaObject>();

export const isArray = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

/** Any reference as an object. Null stays null, and fails when it is used. */
export function asObject(value: unknown): JavaObject {
  if (value instanceof JavaObject || value === null) return value as JavaObject;
  if (!arrayObjects.has(value as object)) arrayObjects.set(value as object, new ArrayObject());
  return arrayObjects.get(value as object) as JavaObject;
}

export const isInstance = (value: unknown, binaryName: string): boolean =>
  value !== null && asObject(value).runtimeClass.ancestors.has(binaryName);

export const areEqual = (one: unknown, other: unknown): boolean =>
  one === other || (one !== null && asObject(one).equals(other));
export const hashOf = (value: unknown): number => (value === null ? 0 : asObject(value).hashCode());
export const textOf = (value: unknown): string =>
  value === null ? "null" : (asObject(value).toText()?.value ?? "null");

/** The hash code of a list or an array, from those of its items. */
export function hashOfAll<Item>(items: Iterable<Item>, hash: (item: Item) => number = hashOf): number {
  let sum = 1;
  for (const item of items) sum = (Math.imul(sum, 31) + hash(item)) | 0;
  return sum;
}

const CHARACTERS_AT_ONCE = 4096;

export function textOfCharacters(codes: readonly number[] | Uint16Array): string {
  let text = "";
  for (let start = 0; start < codes.length; start += CHARACTERS_AT_ONCE) {
    text += String.fromCharCode.apply(null, codes.slice(start, start + CHARACTERS_AT_ONCE) as number[]);
  }
  return text;
}
