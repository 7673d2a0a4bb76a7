// The objects that hold a primitive value. Small values share one object each, as in the JDK.
import { compareDoubles, compareValues, intOfLong } from "../runtime/arithmetic.js";
import { doubleText, floatText } from "../runtime/decimals.js";
import { interned, JavaObject, type JavaString, string } from "../runtime/object.js";

export abstract class Box<Value = unknown> extends JavaObject {
  constructor(readonly value: Value) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof Box && other.constructor === this.constructor && Object.is(other.value, this.value);
  }

  override hashCode(): number {
    return this.value as number;
  }

  override toText(): JavaString {
    return string(`${this.value}`);
  }

  compareTo({ value }: Box<Value>): number {
    return compareValues(this.value, value);
  }
}

export class Integer extends Box<number> {}

/** These compare by subtracting. */
abstract class SmallBox extends Box<number> {
  override compareTo({ value }: SmallBox): number {
    return this.value - value;
  }
}

export class Short extends SmallBox {}
export class Byte extends SmallBox {}

export class Character extends SmallBox {
  override toText(): JavaString {
    return string(String.fromCharCode(this.value));
  }
}

export class JavaBoolean extends Box<boolean> {
  override hashCode(): number {
    return this.value ? 1231 : 1237;
  }

  override toText(): JavaString {
    return interned(`${this.value}`);
  }
}

export class Long extends Box<bigint> {
  override hashCode(): number {
    return intOfLong(this.value ^ (this.value >> 32n));
  }
}

/** For reading a floating-point number's bits. */
export const bits = new DataView(new ArrayBuffer(8));

export class Double extends Box<number> {
  override hashCode(): number {
    if (Number.isNaN(this.value)) return 0x7ff80000;
    bits.setFloat64(0, this.value);
    return bits.getInt32(0) ^ bits.getInt32(4);
  }

  override toText(): JavaString {
    return string(doubleText(this.value));
  }

  override compareTo({ value }: Box<number>): number {
    return compareDoubles(this.value, value);
  }
}

export class Float extends Box<number> {
  override hashCode(): number {
    if (Number.isNaN(this.value)) return 0x7fc00000;
    bits.setFloat32(0, this.value);
    return bits.getInt32(0);
  }

  override toText(): JavaString {
    return string(floatText(this.value));
  }

  override compareTo({ value }: Box<number>): number {
    return compareDoubles(this.value, value);
  }
}

const cacheOf = <Cached>(make: (value: number) => Cached): Cached[] =>
  Array.from({ length: 256 }, (_, index) => make(index - 128));

const INTEGERS = cacheOf((value) => new Integer(value));
const SHORTS = cacheOf((value) => new Short(value));
const BYTES = cacheOf((value) => new Byte(value));
const CHARACTERS = cacheOf((value) => new Character(value));
const LONGS = cacheOf((value) => new Long(BigInt(value)));
const [FALSE, TRUE] = [new JavaBoolean(false), new JavaBoolean(true)];

/** Each class's `valueOf`. */
export const BOX = {
  boolean: (value: boolean) => (value ? TRUE : FALSE),
  byte: (value: number) => BYTES[value + 128],
  short: (value: number) => (value >= -128 && value < 128 ? SHORTS[value + 128] : new Short(value)),
  char: (value: number) => (value < 128 ? CHARACTERS[value + 128] : new Character(value)),
  int: (value: number) => (value >= -128 && value < 128 ? INTEGERS[value + 128] : new Integer(value)),
  long: (value: bigint) => (value >= -128n && value < 128n ? LONGS[Number(value) + 128] : new Long(value)),
  float: (value: number) => new Float(value),
  double: (value: number) => new Double(value),
};
