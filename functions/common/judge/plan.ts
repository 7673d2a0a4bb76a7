// What a right program has to pass.
import type { Batch } from "../../../lib/judge/protocol.js";
import type { PuzzleTypes } from "../../../lib/puzzle.js";
import { caseOf, drawCases, packCases, puzzleOf, solveCase, solveInput } from "../diagnosis/cases.js";
import type { JudgeSetup } from "./setup.js";

export const DEFAULT_SEEDED_CASES = 200;

type Cases = Batch["cases"];

/** Small cases come first, so that a slow program has shown its other mistakes before it times out. */
export interface Plan {
  /** The samples, and the pack's other small cases. */
  pack: Cases;
  seeded: Cases;
  large: Cases;
  /** The pack's slowest cases. */
  speed: Cases;
  /** Those of `pack` that are run however long they take: the samples, and the few that catch the usual mistakes. */
  essential: Cases;
  /** Small versions of `speed`, from which CPython's time is estimated. */
  standIns: (Cases[number] & { standsFor: string })[];
}

const packs = new WeakMap<object, ReturnType<typeof packCases>>();

export function planOf<T extends PuzzleTypes>(
  { mistakeSet, sizes }: Pick<JudgeSetup<T>, "mistakeSet" | "sizes">,
  seed: number,
  count: number,
): Plan {
  const whole = packs.get(mistakeSet) ?? packCases(mistakeSet);
  packs.set(mistakeSet, whole);
  const inPack = new Set(whole.map(({ input }) => input));
  const drawn = drawCases(mistakeSet, seed, count + whole.length, "small").filter(({ input }) => !inPack.has(input));
  const seeded = drawn.slice(0, count).map((item, index) => ({ name: `seeded-${index + 1}`, ...item }));

  const speed = whole.filter(({ name }) => /^\d+-slow-/.test(name));
  const pack = whole.filter((item) => !speed.includes(item));
  const large = [...pack, ...seeded].filter(({ input }) => sizes?.isLarge(puzzleOf(mistakeSet, input)));
  const small = (cases: typeof pack): Cases => cases.filter((item) => !large.includes(item));
  const standIns = speed.flatMap(({ input }) =>
    sizes ? { ...caseOf(solveCase(mistakeSet, sizes.standIn(puzzleOf(mistakeSet, input)))), standsFor: input } : [],
  );
  const screening = mistakeSet.probes.screening.map((input) => solveInput(mistakeSet, input).input);
  const essential = small(pack.filter(({ name, input }) => /^\d+-sample-/.test(name) || screening.includes(input)));
  return { pack: small(pack), seeded: small(seeded), large, speed, essential, standIns };
}

/** The cases of the `check` step. */
export const checksOf = ({ pack, seeded, large }: Plan): Cases => [...pack, ...seeded, ...large];
