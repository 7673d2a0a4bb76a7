// Measures the packs and the diagnosis on one-token mutants of right programs. It needs g++ and a JDK.
// Usage: npm run mutants [-- PUZZLE | cpp | java]

import { drawCases, packCases, puzzleOf, solveInput } from "../../functions/common/diagnosis/cases.js";
import { Deadline } from "../../functions/common/diagnosis/deadline.js";
import { diagnose } from "../../functions/common/diagnosis/diagnose.js";
import { evidenceOf, isRight, printedOf } from "../../functions/common/diagnosis/evidence.js";
import { fit } from "../../functions/common/diagnosis/fit.js";
import type { MistakeSet } from "../../functions/common/diagnosis/mistakes.js";
import { screeningOf } from "../../functions/common/diagnosis/next.js";
import { type Case, type Diagnosis, type Observation, readOutput } from "../../lib/diagnosis.js";
import { seededRandom, shuffled } from "../../lib/numbers.js";
import { figure, printTable } from "../bench/markdown.js";
import { commandLine } from "../puzzles/index.js";
import { buildMutants, type Mutant } from "./mutants.js";

/** A mutant that is right on the pack and on this many more cases is taken to be equivalent to the original. */
const FRESH = { small: 150, full: 6 };
const FRESH_SEED = 17825;
/** A diagnosis takes far longer than a run, so only so many wrong mutants of a program get one, drawn with a seed. */
const MAX_DIAGNOSED = 80;
/** A runner follows `next` for this many rounds after the pack. */
const ROUNDS_AFTER_PACK = 6;

const isRightOn = (mutant: Mutant, { input, answer }: Case): boolean =>
  isRight({ ...readOutput(mutant.run(input)), input, answer });

/** Follows `next` from these observations, for at most `rounds`. */
function converse(
  mistakeSet: MistakeSet,
  mutant: Mutant,
  observations: Observation[],
  rounds: number,
): Diagnosis<unknown> {
  for (let round = 0; ; round++) {
    const report = diagnose(mistakeSet, observations, "en", 5000);
    if (!report.next || round === rounds) return report;
    observations.push(mutant.run(report.next.input));
  }
}

/** Certainty counts as false unless the fitted model prints what the mutant does on every one of `cases`. */
function isBorneOut(
  mistakeSet: MistakeSet,
  mutant: Mutant,
  observations: readonly Observation[],
  cases: readonly Case[],
): boolean {
  const deadline = new Deadline();
  const [best] = fit(mistakeSet, printedOf(evidenceOf(mistakeSet, observations, deadline)), deadline).exact;
  const model = mistakeSet.model(best.edit);
  return cases.every(({ input }) => {
    const { kind, value } = readOutput(mutant.run(input));
    return kind === "timeout" || value === model.print(puzzleOf(mistakeSet, input), deadline);
  });
}

function measure(mistakeSet: MistakeSet, file: string): string[] {
  const pack = packCases(mistakeSet);
  const samples = pack.slice(0, mistakeSet.definition.samples.length);
  const fresh = (["small", "full"] as const).flatMap((size) => drawCases(mistakeSet, FRESH_SEED, FRESH[size], size));
  const counts = {
    wrong: 0,
    missedByPack: 0,
    pastSamples: 0,
    missedByDialogue: 0,
    diagnoses: 0,
    sure: 0,
    falselySure: 0,
  };
  const mutants = shuffled(buildMutants(`test/programs/${file}`, `dist/mutants/${file}`), seededRandom(1));
  for (const mutant of mutants) {
    const count = (name: keyof typeof counts, detail?: string): void => {
      counts[name]++;
      if (detail) console.error(`${file} ${mutant.name}: ${detail}`);
    };
    const passes = (cases: readonly Case[]): boolean => cases.every((item) => isRightOn(mutant, item));
    if (passes([...pack, ...fresh])) continue;
    count("wrong");
    if (passes(pack)) count("missedByPack", "passes the pack");

    const isSly = passes(samples);
    if (isSly) count("pastSamples");
    if (isSly && passes(screeningOf(mistakeSet).map((input) => solveInput(mistakeSet, input))))
      count("missedByDialogue");
    if (counts.wrong > MAX_DIAGNOSED) continue;
    const starts = [[], ...(isSly ? [pack.map(({ input }) => mutant.run(input))] : [])];
    for (const observations of starts) {
      const byHand = observations.length === 0;
      const { diagnosis } = converse(
        mistakeSet,
        mutant,
        observations,
        byHand ? mistakeSet.maxQuestions : ROUNDS_AFTER_PACK,
      );
      count("diagnoses");
      if (diagnosis?.certainty !== "sure") continue;
      count("sure");
      const titles = diagnosis.mistakes.map(({ title }) => title).join(" + ");
      if (!isBorneOut(mistakeSet, mutant, observations, pack))
        count("falselySure", `sure of “${titles}” after ${observations.length} inputs`);
    }
  }
  return [`\`${file}\``, ...[mutants.length, ...Object.values(counts)].map(figure)];
}

const { subjects, sections } = commandLine("mutants", ["cpp", "java"]);
printTable(
  "One-token mutants",
  `Up to ${MAX_DIAGNOSED} wrong mutants of each program go through the dialogue. One that passes the samples is diagnosed from the pack too.`,
  [
    "Program",
    "Mutants",
    "Wrong",
    "Pass the pack",
    "Pass the samples",
    "And the dialogue",
    "Diagnoses",
    "Sure",
    "Falsely sure",
  ],
  subjects.flatMap(({ mistakeSet }) =>
    sections.map((language) => measure(mistakeSet, `${mistakeSet.definition.name}.${language}`)),
  ),
);
