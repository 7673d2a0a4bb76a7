import { type Random, sum, upTo } from "../../../lib/numbers.js";
import { HIGHEST_ROLL } from "../../../lib/yut/board.js";
import { JUDGE, randomYut, type Yut } from "../../../lib/yut/rules.js";
import type { Size } from "../../common/diagnosis/mistakes.js";

/** A judged game always has ten rolls, so a simple one is one with many 1s and other low rolls. */
export const sizeOf = ({ rolls }: Yut): number => sum(rolls.map((roll) => (roll === 1 ? 10 : 20 + roll)));

/** The same game with its last rolls, or one roll, turned into 1s. */
export function simplify({ rolls }: Yut): Yut[] {
  const judged = Array.from({ length: JUDGE.rolls }, (_, turn) => rolls[turn] ?? 1);
  const withOnes = (from: number, to: number): Yut => ({ rolls: [...judged].fill(1, from, to) });
  const tails = [5, 7].map((from) => withOnes(from, JUDGE.rolls));
  return [{ rolls: judged }, ...tails, ...judged.map((_roll, turn) => withOnes(turn, turn + 1)).reverse()];
}

/** A roll can also be left out, so that the later ones come sooner, or be made one lower. */
export function shrink(yut: Yut): Yut[] {
  const { rolls } = yut;
  const shorter = rolls.map((_roll, turn) => ({ rolls: [...rolls.toSpliced(turn, 1), 1] }));
  const lower = rolls.flatMap((roll, turn) => (roll > 2 ? { rolls: rolls.with(turn, roll - 1) } : []));
  return [...simplify(yut), ...shorter, ...lower];
}

/** The ranges of a run of rolls. Fives and other high ones bring pieces home, and low ones crowd them together. */
const RUNS: readonly (readonly [low: number, high: number])[] = [
  [5, 5],
  [5, 5],
  [4, 5],
  [1, 2],
  [1, 1],
  [1, 5],
  [1, 5],
];

/** A full game has uniform rolls, as the judge's had. Some mistakes never show on those, so a small one is made of runs. */
export function draw(random: Random, size: Size): Yut {
  if (size === "full") return randomYut(random, JUDGE.rolls);
  const rolls: number[] = [];
  while (rolls.length < JUDGE.rolls) {
    const [low, high] = RUNS[random(0, RUNS.length - 1)];
    rolls.push(...upTo(random(1, 7)).map(() => random(low, high)));
  }
  return { rolls: rolls.slice(0, JUDGE.rolls) };
}

export function mutate({ rolls }: Yut, random: Random): Yut {
  const [turn, other] = [random(0, rolls.length - 1), random(0, rolls.length - 1)];
  if (random(0, 2) === 0) return { rolls: rolls.with(turn, rolls[other]).with(other, rolls[turn]) };
  return { rolls: rolls.with(turn, ((rolls[turn] + random(0, HIGHEST_ROLL - 2)) % HIGHEST_ROLL) + 1) };
}

export const EDGES: Record<string, string> = {
  "all-twos": "2 2 2 2 2 2 2 2 2 2",
  "all-threes": "3 3 3 3 3 3 3 3 3 3",
  "all-fours": "4 4 4 4 4 4 4 4 4 4",
  "blue-twenty": "4 4 2 1 1 1 1 1 1 1",
  "thirty-to-thirty": "4 4 4 3 5 1 1 1 1 1",
  "five-from-forty": "5 5 2 5 5 5 5 5 5 5",
  "high-then-low": "5 5 5 5 5 5 5 1 1 1",
  "low-then-high": "1 1 1 1 1 5 5 5 5 5",
};
