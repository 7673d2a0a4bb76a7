// Searches for the inputs that show the mistakes. It is seeded, and goes on from what the last search found.

import { packCases, puzzleOf, relativeOf, solveCase } from "../../functions/common/diagnosis/cases.js";
import { Deadline } from "../../functions/common/diagnosis/deadline.js";
import {
  changesOf,
  type Mistake,
  type MistakeSet,
  type Probes,
  type Size,
  titleOf,
} from "../../functions/common/diagnosis/mistakes.js";
import { seededRandom, sum, upTo } from "../../lib/numbers.js";
import type { PuzzleTypes } from "../../lib/puzzle.js";
import { MUST_CATCH, type Subject, type Target } from "../puzzles/subject.js";

type Puzzle = PuzzleTypes["puzzle"];

/** Rarer variants are too many to look for. Most are caught along with a commoner one in the same place. */
const RAREST_TARGET = 13;
/** A diagnosis takes 100 observations, and a runner needs a few of those beyond the pack. */
const MAX_PACK_CASES = 90;
/** A climb starts from the best of so many drawn inputs, and so many relatives of each known one. */
const DRAWS = 100;
const RELATIVES = 3;
const SECOND_CATCH = 4;
const SCREENING_PASSES = 3;
const MAX_EXCHANGES = 300;
/** How many climbs an input gets that has to exist. */
const PERSISTENCE = 60;

const UNLIMITED = new Deadline();

export function targetsOf({ mistakeSet, targets }: Pick<Subject, "mistakeSet" | "targets">): Target[] {
  const changes = changesOf(mistakeSet).filter(({ rarity }) => rarity <= RAREST_TARGET);
  const modelled = changes.map((change) => ({
    name: titleOf(change).en,
    model: mistakeSet.model(change.edit),
    weight: change.edit === change.mistake.edit ? MUST_CATCH : 2 ** (RAREST_TARGET - Math.max(change.rarity, 7)),
  }));
  const right = mistakeSet.model({});
  const crashing = mistakeSet.causes.flatMap(({ id, strikes }): Target[] => {
    const print: Target["model"]["print"] = (puzzle, deadline, expected) =>
      strikes?.(puzzle) ? Number.NaN : (expected ?? right.print(puzzle, deadline));
    return strikes ? [{ name: id, model: { print }, weight: MUST_CATCH }] : [];
  });
  return [...modelled, ...crashing, ...targets];
}

/** The targets that print the right answer on all of these puzzles. */
export function survivorsOf(mistakeSet: MistakeSet, targets: readonly Target[], puzzles: readonly Puzzle[]): Target[] {
  return puzzles.reduce<Target[]>(
    (alive, puzzle) => {
      const { answer } = solveCase(mistakeSet, puzzle);
      return alive.filter(({ model }) => model.print(puzzle, UNLIMITED, answer) === answer);
    },
    [...targets],
  );
}

const weightOf = (targets: readonly Target[]): number => sum(targets.map(({ weight }) => weight));

/** Puts first the inputs that catch most, so that a fault shows early. With no other test of speed, the slowest is last. */
function inOrderOfUse(mistakeSet: MistakeSet, targets: readonly Target[], puzzles: readonly Puzzle[]): Puzzle[] {
  const least = (some: readonly Puzzle[], cost: (puzzle: Puzzle) => number): Puzzle =>
    some.toSorted((one, other) => cost(one) - cost(other))[0];
  const last = mistakeSet.speedTest
    ? []
    : [least(puzzles, (puzzle) => -sum(mistakeSet.causes.map(({ work }) => work?.count(puzzle) ?? 0)))];
  const ordered: Puzzle[] = [];
  while (ordered.length + last.length < puzzles.length) {
    const left = puzzles.filter((puzzle) => !ordered.includes(puzzle) && !last.includes(puzzle));
    ordered.push(least(left, (puzzle) => weightOf(survivorsOf(mistakeSet, targets, [...ordered, puzzle]))));
  }
  return [...ordered, ...last];
}

export function findProbes(
  subject: Pick<Subject, "mistakeSet" | "targets" | "effort">,
  warn: (message: string) => void,
): Probes {
  const { mistakeSet, effort } = subject;
  const { text, samples } = mistakeSet.definition;
  const random = seededRandom(1);
  const read = (inputs: readonly string[]): Puzzle[] => inputs.map((input) => puzzleOf(mistakeSet, input));
  const fixed = read([
    ...samples,
    ...Object.values({ ...mistakeSet.edges, ...mistakeSet.slow }),
    ...mistakeSet.causes.map(({ input }) => input),
  ]);
  const found: Puzzle[] = [];

  /** A hill climb to a new input that lets the least weight pass, and among those a small one. */
  function climb(targets: readonly Target[], size: Size, start?: Puzzle): Puzzle {
    const taken = new Set([...fixed, ...found].map(text.print));
    const costOf = (puzzle: Puzzle): number => {
      const tooLarge = size === "small" && mistakeSet.sizeOf(puzzle) > effort.largest;
      if (tooLarge || taken.has(text.print(puzzle))) return Infinity;
      return weightOf(survivorsOf(mistakeSet, targets, [puzzle]));
    };
    const pointOf = (puzzle: Puzzle) => ({ puzzle, cost: costOf(puzzle), size: mistakeSet.sizeOf(puzzle) });
    const relatives = [...fixed, ...found].flatMap((puzzle) =>
      upTo(RELATIVES).map(() => mistakeSet.mutate(puzzle, random)),
    );
    const starts = [...(start ? [start] : []), ...relatives, ...upTo(DRAWS).map(() => mistakeSet.draw(random, size))];
    let here = starts.map(pointOf).reduce((one, other) => (other.cost < one.cost ? other : one));
    let best = here;
    for (let step = 0; step < effort.steps; step++) {
      const point = pointOf(relativeOf(mistakeSet, here.puzzle, random));
      // Once all are caught only the size is left to improve, with a little slack to get out of a corner.
      if (point.cost <= here.cost && (best.cost > 0 || point.size <= best.size + 12)) here = point;
      if (point.cost < best.cost || (point.cost === best.cost && point.size < best.size)) best = point;
    }
    return best.puzzle;
  }

  function witnessOf({ id, edit }: Mistake): string {
    const target = [{ name: id, model: mistakeSet.model(edit), weight: 1 }];
    for (let climbs = 0; climbs < PERSISTENCE; climbs++) {
      const puzzle = climb(target, "small");
      if (survivorsOf(mistakeSet, target, [puzzle]).length > 0) continue;
      found.push(climb(target, "small", puzzle));
      return text.print(found[found.length - 1]);
    }
    throw new Error(`No input was found on which ${id} is wrong.`);
  }

  const witnesses = Object.fromEntries(mistakeSet.mistakes.map((mistake) => [mistake.id, witnessOf(mistake)]));
  const targets = targetsOf(subject);

  // Each input in turn is chosen again, for the targets that all the others let pass. The first is of the full size.
  let screening = read(mistakeSet.probes.screening).toSorted(
    (one, other) => mistakeSet.sizeOf(other) - mistakeSet.sizeOf(one),
  );
  for (let pass = 0; pass < SCREENING_PASSES; pass++) {
    for (let index = 0; index < mistakeSet.maxQuestions - (mistakeSet.speedTest ? 1 : 0); index++) {
      const others = screening.toSpliced(index, 1);
      const catchesOf = (target: Target): number =>
        others.filter((other) => survivorsOf(mistakeSet, [target], [other]).length === 0).length;
      // A second failure tells which mistake it is, so an important target keeps a little weight once it is caught.
      const alive = targets.flatMap((target) => {
        const catches = catchesOf(target);
        if (catches === 0) return target;
        return target.weight >= MUST_CATCH && catches < 3 ? { ...target, weight: SECOND_CATCH / catches } : [];
      });
      screening[index] = climb(alive, index === 0 ? "full" : "small", screening[index]);
    }
  }
  // What still passes is made to weigh more, until some input takes it in exchange for a target that another can take.
  const required = targets.filter(({ weight }) => weight >= MUST_CATCH).map((target) => ({ ...target }));
  for (let turn = 0; turn < MAX_EXCHANGES; turn++) {
    const missed = survivorsOf(mistakeSet, required, screening);
    if (missed.length === 0) break;
    for (const target of missed) target.weight += MUST_CATCH / 2;
    const index = turn % screening.length;
    const alive = survivorsOf(mistakeSet, required, screening.toSpliced(index, 1));
    screening[index] = climb(alive, index === 0 ? "full" : "small", screening[index]);
  }
  screening = inOrderOfUse(mistakeSet, targets, screening);
  const passing = survivorsOf(mistakeSet, targets, screening);
  warn(`${passing.length} of ${targets.length} wrong programs pass the dialogue.`);
  for (const { name, weight } of passing) if (weight >= MUST_CATCH) warn(`The screening lets this pass: ${name}`);

  // The pack keeps what earlier searches found: those inputs also tell mistakes apart, which no target measures.
  const probes: Probes = { witnesses, screening: screening.map(text.print), others: [...mistakeSet.probes.others] };
  found.push(...screening, ...read(probes.others));
  let alive = survivorsOf(mistakeSet, targets, [...found, ...fixed]);
  for (
    let misses = 0;
    alive.length > 0 && misses < PERSISTENCE / 4 && packCases({ ...mistakeSet, probes }).length < MAX_PACK_CASES;
  ) {
    const puzzle = climb(alive, "small");
    const left = survivorsOf(mistakeSet, alive, [puzzle]);
    if (left.length === alive.length) misses++;
    else {
      found.push(puzzle);
      probes.others.push(text.print(puzzle));
      alive = left;
    }
  }
  warn(`${alive.length} pass the pack too. Some of those may never change an answer.`);
  return probes;
}
