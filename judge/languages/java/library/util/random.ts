// java.util.Random, whose sequence for each seed is fixed by its documentation.
import { intOfLong } from "../runtime/arithmetic.js";
import { declare } from "../runtime/declare.js";
import { JavaObject } from "../runtime/object.js";
import { raise } from "../runtime/throwable.js";

const MULTIPLIER = 0x5deece66dn;

export class Random extends JavaObject {
  private state = 0n;

  constructor(seed = BigInt(Math.floor(Math.random() * 2 ** 48))) {
    super();
    this.setSeed(seed);
  }

  setSeed(seed: bigint): void {
    this.state = BigInt.asUintN(48, seed ^ MULTIPLIER);
  }

  next(bits = 32): number {
    this.state = BigInt.asUintN(48, this.state * MULTIPLIER + 11n);
    return intOfLong(this.state >> BigInt(48 - bits));
  }

  below(bound: number): number {
    if (bound <= 0) raise("IllegalArgumentException", "bound must be positive");
    if ((bound & -bound) === bound) return Math.floor((bound * this.next(31)) / 2 ** 31);
    for (;;) {
      const value = this.next(31);
      if (value - (value % bound) + bound - 1 < 2 ** 31) return value % bound;
    }
  }
}

declare(
  "class java.util.Random implements Serializable",
  {
    "new Random()": () => new Random(),
    "new Random(long)": (seed: bigint) => new Random(seed),
    "void setSeed(long)": "setSeed",
    "int nextInt()": "next",
    "int nextInt(int)": "below",
    "long nextLong()": (random: Random) => BigInt.asIntN(64, (BigInt(random.next()) << 32n) + BigInt(random.next())),
    "boolean nextBoolean()": (random: Random) => random.next(1) !== 0,
    "float nextFloat()": (random: Random) => random.next(24) / 2 ** 24,
    "double nextDouble()": (random: Random) => (random.next(26) * 2 ** 27 + random.next(27)) / 2 ** 53,
  },
  Random,
);
