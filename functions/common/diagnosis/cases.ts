import type { Case } from "../../../lib/diagnosis.js";
import { type Random, seededRandom, shuffled, upTo } from "../../../lib/numbers.js";
import { Refusal } from "../../../lib/problem.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { readText } from "../../../lib/reader/index.js";
import type { MistakeSet, Probes, Size, SolvedCase } from "./mistakes.js";

/** Drawn cases fill a pack up to this size. */
const MIN_PACK_CASES = 60;
const FULL_SIZE_PACK_CASES = 8;

export const puzzleOf = <T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, input: string): T["puzzle"] =>
  readText(mistakeSet.definition.text, input).puzzle;

export function solveWithin<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  puzzle: T["puzzle"],
  timeLimitMs: number,
): SolvedCase<T> | undefined {
  const solution = mistakeSet.solve(puzzle, timeLimitMs);
  return solution && { puzzle, input: mistakeSet.definition.text.print(puzzle), ...solution };
}

/** For puzzles within the judge's limits, which are always quick to solve. */
export const solveCase = <T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, puzzle: T["puzzle"]): SolvedCase<T> =>
  solveWithin(mistakeSet, puzzle, Infinity) as SolvedCase<T>;

export const solveInput = <T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, input: string): SolvedCase<T> =>
  solveCase(mistakeSet, puzzleOf(mistakeSet, input));

/** Refuses an input that the judge would never give. */
export function solveJudgesInput<T extends PuzzleTypes>(mistakeSet: MistakeSet<T>, input: string): SolvedCase<T> {
  const puzzle = puzzleOf(mistakeSet, input);
  const beyond = mistakeSet.definition.beyondJudge(puzzle);
  if (beyond) throw new Refusal("out-of-range", beyond);
  return solveCase(mistakeSet, puzzle);
}

export const caseOf = ({ input, answer }: Case): Case => ({ input, answer });

export const sampleCases = <T extends PuzzleTypes>(mistakeSet: MistakeSet<T>): Case[] =>
  mistakeSet.definition.samples.map((input) => caseOf(solveInput(mistakeSet, input)));

/** The inputs on which a program's calls are counted. */
export const callProbeCases = <T extends PuzzleTypes>(mistakeSet: MistakeSet<T>): Case[] =>
  mistakeSet.callProbes.map((input) => caseOf(solveInput(mistakeSet, input)));

export const probeInputs = ({ witnesses, screening, others }: Probes): string[] => [
  ...new Set([...Object.values(witnesses), ...screening, ...others]),
];

/** The puzzle with one to three small changes. */
export function relativeOf<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  puzzle: T["puzzle"],
  random: Random,
): T["puzzle"] {
  return upTo(random(1, 3)).reduce((changed) => mistakeSet.mutate(changed, random), puzzle);
}

/** Seeded cases, all different. Some mistakes hardly show on a fresh draw, so half the small ones are mutated probes. */
export function drawCases<T extends PuzzleTypes>(
  mistakeSet: MistakeSet<T>,
  seed: number,
  count: number,
  size: Size,
): Case[] {
  const random = seededRandom(seed);
  const probes = shuffled(probeInputs(mistakeSet.probes), random).map((input) => puzzleOf(mistakeSet, input));
  const cases = new Map<string, Case>();
  for (let drawn = 0; cases.size < count; drawn++) {
    const probe = size === "small" && drawn % 2 === 1 ? probes[(drawn >> 1) % probes.length] : undefined;
    const solved = solveCase(mistakeSet, probe ? relativeOf(mistakeSet, probe, random) : mistakeSet.draw(random, size));
    cases.set(solved.input, caseOf(solved));
  }
  return [...cases.values()];
}

type Named = readonly [name: string, input: string];

const numbered = (name: string, inputs: readonly string[]): Named[] =>
  inputs.map((input, index) => [`${name}-${index + 1}`, input]);

const prefixed = (prefix: string, cases: Record<string, string>): Named[] =>
  Object.entries(cases).map(([name, input]) => [`${prefix}-${name}`, input]);

/** The test pack, with no input twice. Slow cases come last, so that a slow program has shown its other mistakes by then. */
export function packCases<T extends PuzzleTypes>(mistakeSet: MistakeSet<T>): (Case & { name: string })[] {
  const { definition, probes, edges, slow } = mistakeSet;
  const drawn = (count: number, size: Size): string[] =>
    drawCases(mistakeSet, 1, count, size).map(({ input }) => input);
  const causes = (symptom: string): Record<string, string> =>
    Object.fromEntries(
      mistakeSet.causes.filter((cause) => cause.symptom === symptom).map(({ id, input }) => [id, input]),
    );

  const first = [
    ...numbered("sample", definition.samples),
    ...Object.entries(probes.witnesses),
    ...prefixed("edge", { ...edges, ...causes("crash") }),
  ];
  const found = [...probes.others, ...probes.screening];
  const last = [
    ...numbered("full", drawn(FULL_SIZE_PACK_CASES, "full")),
    ...prefixed("slow", { ...slow, ...causes("timeout") }),
  ];
  const filling = drawn(MIN_PACK_CASES - first.length - found.length - last.length, "small");

  const cases = new Map<string, Case & { name: string }>();
  for (const [name, input] of [...first, ...numbered("mixed", [...filling, ...found]), ...last]) {
    const solved = caseOf(solveInput(mistakeSet, input));
    if (!cases.has(solved.input))
      cases.set(solved.input, { name: `${String(cases.size + 1).padStart(2, "0")}-${name}`, ...solved });
  }
  return [...cases.values()];
}
