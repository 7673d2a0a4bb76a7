/** The numbers 1 to `count`. A loop, since `Array.from` takes as long as solving a ladder. */
export function upTo(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 1; number <= count; number++) numbers.push(number);
  return numbers;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Gives a whole number from `low` to `high`, both included. */
export type Random = (low: number, high: number) => number;

/** The same seed gives the same numbers everywhere, which `Math.random` cannot promise. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return (low, high) => {
    // A Weyl sequence, scrambled by two rounds of multiply and shift.
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (high - low + 1));
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const chosen = random(0, last);
    [order[last], order[chosen]] = [order[chosen], order[last]];
  }
  return order;
}
