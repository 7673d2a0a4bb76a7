// What a right program has to pass.
import type { Case } from "../../../lib/diagnosis.js";
import type { Batch } from "../../../lib/judge/protocol.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { caseOf, drawCases, packCases, puzzleOf, solveCase, solveJudgesInput } from "../diagnosis/cases.js";
import type { JudgeSetup } from "./setup.js";

export const DEFAULT_SEEDED_CASES = 200;

type Cases = Batch["cases"];

/** Small cases come first, so that a slow program has shown its other mistakes before it times out. */
export interface Plan {
  /** The samples, the decisive cases, and the pack's other small ones. */
  pack: Cases;
  seeded: Cases;
  large: Cases;
  /** The pack's slowest cases. */
  speed: Cases;
  /** With `speed`, what an early verdict rests on: the inputs to retry, the samples and the decisive cases. */
  first: { small: Cases; large: Cases };
  /** Small versions of `speed`, from which CPython's time is estimated. */
  standIns: (Cases[number] & { standsFor: string })[];
}

const packs = new WeakMap<object, ReturnType<typeof packCases>>();

/** Each input once, where it first comes. */
function distinct(cases: Cases): Cases {
  const seen = new Set<string>();
  return cases.filter(({ input }) => !seen.has(input) && seen.add(input));
}

export function planOf<T extends PuzzleTypes>(
  { mistakeSet, sizes, decisive }: Pick<JudgeSetup<T>, "mistakeSet" | "sizes" | "decisive">,
  seed: number,
  count: number,
  retry: readonly string[] = [],
): Plan {
  const whole = packs.get(mistakeSet) ?? packCases(mistakeSet);
  packs.set(mistakeSet, whole);
  const inPack = new Set([...whole.map(({ input }) => input), ...decisive]);
  const drawn = drawCases(mistakeSet, seed, count + whole.length, "small").filter(({ input }) => !inPack.has(input));
  const seeded = drawn.slice(0, count).map((item, index) => ({ name: `seeded-${index + 1}`, ...item }));

  const named = (input: string, name: string): Cases[number] => ({
    name,
    ...caseOf(solveJudgesInput(mistakeSet, input)),
  });
  const again = retry.map((input, index) => named(input, `retry-${index + 1}`));
  const slowest = whole.filter(({ name }) => /^\d+-slow-/.test(name));
  const isSlowest = ({ input }: Case): boolean => slowest.some((item) => item.input === input);
  const speed = distinct([...again.filter(isSlowest), ...slowest]);
  const catching = [
    ...whole.filter(({ name }) => /^\d+-sample-/.test(name)),
    ...decisive.map(
      (input, index) => whole.find((item) => item.input === input) ?? named(input, `decisive-${index + 1}`),
    ),
  ];
  const first = distinct([...again, ...catching]).filter((item) => !isSlowest(item));
  const pack = distinct([...catching, ...whole]).filter((item) => !isSlowest(item));

  const isLarge = ({ input }: Case): boolean => sizes?.isLarge(puzzleOf(mistakeSet, input)) ?? false;
  const small = (cases: Cases): Cases => cases.filter((item) => !isLarge(item));
  const standIns = speed.flatMap(({ input }) =>
    sizes ? { ...caseOf(solveCase(mistakeSet, sizes.standIn(puzzleOf(mistakeSet, input)))), standsFor: input } : [],
  );
  return {
    pack: small(pack),
    seeded: small(seeded),
    large: [...pack, ...seeded].filter(isLarge),
    speed,
    first: { small: small(first), large: first.filter(isLarge) },
    standIns,
  };
}

/** The cases of the `check` step. */
export const checksOf = ({ first, pack, seeded, large }: Plan): Cases =>
  distinct([...first.small, ...pack, ...seeded, ...first.large, ...large]);
