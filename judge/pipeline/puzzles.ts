// Tells which puzzle a program is for.
import type { RunLimits } from "../../lib/judge/protocol.js";
import { readPrinted } from "../../lib/judge/verdict.js";
import { CannotJudge } from "../common/program.js";
import type { Runner } from "./loop.js";
import type { Candidate } from "./settings.js";

/** The signs of each puzzle: its names, and what nearly every program for it contains. */
export const CLUES: Record<string, { named: RegExp; typical: readonly RegExp[] }> = {
  ladder: {
    named: /(?<!\d)15684(?!\d)|ladder|sadari|사다리|가로선|세로선/i,
    typical: [/\bn\b[^\n]{0,40}\bm\b[^\n]{0,40}\bh\b/i, /\brungs?\b/i, /\bh\s*\+\s*[12]\b|<=?\s*h\b|range\(h\)/i],
  },
  yut: {
    named: /(?<!\d)17825(?!\d)|(?<![a-z])(yut|yoot)|윷|주사위/i,
    typical: [/\b13\b\D+\b16\b\D+\b19\b/, /\b28\b\D+\b27\b\D+\b26\b/, /\b35\b[\s\S]*\b40\b/, /dice|horse|\brolls?\b/i],
  },
};

/** The one candidate with the highest score above zero. */
function best(names: readonly string[], score: (name: string) => number): string | undefined {
  const scores = names.map(score);
  const top = Math.max(...scores);
  return top > 0 && scores.indexOf(top) === scores.lastIndexOf(top) ? names[scores.indexOf(top)] : undefined;
}

/** Goes by the file's name, then its text, then its folders. */
export function puzzleOfText(path: string, source: string): string | undefined {
  const names = Object.keys(CLUES);
  // macOS decomposes the Korean syllables in a file's name, which `normalize` undoes.
  const namedIn = (text: string): string | undefined =>
    best(names, (name) => Number(CLUES[name].named.test(text.normalize())));
  return (
    namedIn(path.replace(/^.*[\\/]/, "")) ??
    namedIn(source) ??
    best(names, (name) => CLUES[name].typical.filter((clue) => clue.test(source)).length) ??
    namedIn(path)
  );
}

/** An input for each puzzle on which any search ends soon. */
const QUICK_INPUTS: Record<string, string> = { ladder: "2 1 3\n1 1", yut: "5 5 5 5 5 5 5 5 5 5" };

/** Those inputs, with the one that the source seems to be for first. */
export function quickInputsFor(source: string): string[] {
  const guess = puzzleOfText("", source);
  return [...new Set([...(guess ? [QUICK_INPUTS[guess]] : []), ...Object.values(QUICK_INPUTS)])];
}

/** A program that always prints 0 gets a sample right, so it takes two different answers to tell. */
const TELLING_ANSWERS = 2;

/**
 * Runs a puzzle's samples, until one is stopped or enough are right. The program `solves` the puzzle if enough are,
 * and is `plausible` for it if its outputs at least lie near the answers.
 */
async function trySamples(runner: Runner, { samples }: Candidate, limits: RunLimits) {
  const right = new Set<number>();
  const printed: (number | undefined)[] = [];
  for (const { input, answer } of samples) {
    const { output, stopped } = await runner.run(input, { limits, alone: false, lane: 0 });
    if (stopped) break;
    printed.push(readPrinted(output).value);
    if (printed.at(-1) === answer) right.add(answer);
    if (right.size >= TELLING_ANSWERS) break;
  }
  const answers = samples.map(({ answer }) => answer);
  const [low, high] = [Math.min(...answers), Math.max(...answers)];
  const isNear = (value?: number): boolean => value !== undefined && Math.abs(value - (low + high) / 2) <= high - low;
  return { solves: right.size >= TELLING_ANSWERS, plausible: new Set(printed.filter(isNear)).size >= TELLING_ANSWERS };
}

/** Goes by the samples that the program gets right, then by `guess`, then by the size of the numbers that it prints. */
export async function tellPuzzle(
  runner: Runner,
  candidates: readonly Candidate[],
  guess: string | undefined,
  limits: RunLimits,
): Promise<string | undefined> {
  // With a guess to fall back on, an endless program need not be waited for.
  const patience = guess ? { ...limits, ms: Math.min(limits.ms, 2000) } : limits;
  const plausible: string[] = [];
  for (const candidate of candidates.toSorted((one, other) => +(other.name === guess) - +(one.name === guess))) {
    const seen = await trySamples(runner, candidate, patience);
    if (seen.solves) return candidate.name;
    if (seen.plausible) plausible.push(candidate.name);
  }
  return guess ?? (plausible.length === 1 ? plausible[0] : undefined);
}

/** Only the command ever has to tell the puzzle, so this names its flag. */
export function whichPuzzle(file: string, candidates: readonly Candidate[]): CannotJudge {
  const flags = candidates.map(({ name }) => `--puzzle ${name}`);
  return new CannotJudge({
    en: `cannot tell which puzzle ${file} is for. Add ${flags.join(" or ")}.`,
    ko: `${file}: 어느 문제의 풀이인지 알 수 없습니다. ${flags.join(" 또는 ")} 옵션을 붙여 주세요.`,
  });
}
