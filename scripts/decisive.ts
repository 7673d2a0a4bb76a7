// Chooses the decisive cases: a few of the pack's that, with the samples, catch every wrong program that we know.
// Usage: npm run decisive [-- PUZZLE...]. It needs g++.
import { readFileSync, writeFileSync } from "node:fs";
import { packCases, puzzleOf } from "../functions/common/diagnosis/cases.js";
import { Deadline } from "../functions/common/diagnosis/deadline.js";
import { isRight } from "../functions/common/diagnosis/evidence.js";
import { type MistakeSet, presetsOf } from "../functions/common/diagnosis/mistakes.js";
import { type Case, readOutput } from "../lib/diagnosis.js";
import { buildMutants } from "./mutants/mutants.js";
import { commandLine } from "./puzzles/index.js";

/** The right programs take a few milliseconds, so a mutant that takes this long is endless. */
const MUTANT_LIMIT_MS = 300;

/** For each wrong program that passes the samples, the inputs that it fails. */
type Failures = string[][];

function failuresOf(programs: readonly ((item: Case) => boolean)[], samples: Case[], others: Case[]): Failures {
  return programs
    .filter((passes) => samples.every(passes))
    .map((passes) => others.filter((item) => !passes(item)).map(({ input }) => input))
    .filter((inputs) => inputs.length > 0);
}

function modelsOf(mistakeSet: MistakeSet): ((item: Case) => boolean)[] {
  return presetsOf(mistakeSet).map(({ edit }) => {
    const model = mistakeSet.model(edit);
    return ({ input, answer }) => model.print(puzzleOf(mistakeSet, input), new Deadline(), answer) === answer;
  });
}

function mutantsOf(name: string): ((item: Case) => boolean)[] {
  const mutants = buildMutants(`test/programs/${name}.cpp`, `dist/mutants/${name}.cpp`, MUTANT_LIMIT_MS);
  return mutants.map((mutant) => (item) => isRight({ ...readOutput(mutant.run(item.input)), ...item }));
}

/**
 * What published programs were seen to fail. They are their authors', so only these facts about them are here. For each
 * of `inputs` a program has a mark: `x` if it failed, `.` if it passed, and `?` if it was not run.
 */
function publishedOf(name: string): Failures {
  const { inputs, failed }: { inputs: string[]; failed: Record<string, string> } = JSON.parse(
    readFileSync(`scripts/puzzles/${name}-failures.json`, "utf8"),
  );
  return Object.values(failed).map((marks) => inputs.filter((_, index) => marks[index] === "x"));
}

/** Greedy set cover: again and again, the first of `inputs` among those that catch most of what is left. */
function cover(inputs: readonly string[], failures: Failures): string[] {
  if (failures.length === 0) return [];
  const catches = inputs.map((input) => failures.filter((failed) => failed.includes(input)).length);
  if (Math.max(...catches) === 0) throw new Error(`The pack has none of: ${JSON.stringify(failures[0])}`);
  const best = inputs[catches.indexOf(Math.max(...catches))];
  const left = failures.filter((failed) => !failed.includes(best));
  return [best, ...cover(inputs, left)];
}

for (const { mistakeSet } of commandLine("decisive").subjects) {
  const { name, samples: official } = mistakeSet.definition;
  const pack = packCases(mistakeSet).filter((item) => !/^\d+-slow-/.test(item.name));
  const [samples, others] = [pack.slice(0, official.length), pack.slice(official.length)];
  const sizeOf = (input: string): number => mistakeSet.sizeOf(puzzleOf(mistakeSet, input));
  const inputs = others.map(({ input }) => input).toSorted((one, other) => sizeOf(one) - sizeOf(other));

  const ours = failuresOf([...modelsOf(mistakeSet), ...mutantsOf(name)], samples, others);
  const published = publishedOf(name);
  const decisive = cover(inputs, [...ours, ...published]);
  writeFileSync(`functions/${name}/mistakes/decisive.json`, `${JSON.stringify(decisive, null, 2)}\n`);

  // How such a choice does on programs that it has not seen.
  const blind = cover(inputs, ours);
  const caught = published.filter((failed) => failed.some((input) => blind.includes(input))).length;
  console.log(
    `${name}: ${decisive.length} cases catch the ${ours.length} models and mutants and the ${published.length} published`,
    `programs that pass the samples. Chosen without the published ones, ${blind.length} cases catch ${caught} of them.`,
  );
}
