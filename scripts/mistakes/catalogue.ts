import { caseOf, packCases, solveInput } from "../../functions/common/diagnosis/cases.js";
import { explainCause } from "../../functions/common/diagnosis/causes.js";
import { Deadline } from "../../functions/common/diagnosis/deadline.js";
import { explain, presetOf } from "../../functions/common/diagnosis/mistakes.js";
import type { Case, Catalogue, CatalogueEntry } from "../../lib/diagnosis.js";
import { SUBJECTS } from "../puzzles/index.js";
import type { Subject } from "../puzzles/subject.js";

export function catalogueOf({ mistakeSet }: Subject): Catalogue<unknown> {
  const deadline = new Deadline();
  const samples = mistakeSet.definition.samples.map((input) => solveInput(mistakeSet, input));
  const wrongAnswers = mistakeSet.mistakes.map((mistake): CatalogueEntry<unknown> => {
    const input = mistakeSet.probes.witnesses[mistake.id];
    if (!input) throw new Error(`${mistake.id} has no witness yet. Run "npm run probes".`);
    const witness = solveInput(mistakeSet, input);
    const model = mistakeSet.model(mistake.edit);
    return {
      ...explain(mistake, "wrong"),
      passesSamples: samples.every(({ puzzle, answer }) => model.print(puzzle, deadline) === answer),
      witness: { ...caseOf(witness), ...mistakeSet.demonstrate(mistake.edit, presetOf(mistake), witness, deadline) },
    };
  });
  return {
    mistakes: [...wrongAnswers, ...mistakeSet.causes.map((cause) => explainCause(mistakeSet, cause))],
    pack: packCases(mistakeSet),
  };
}

export const MANUAL_FILE = "docs/mistakes.md";

const INTRODUCTION = `# Known mistakes

<!-- Generated from the catalogue by \`npm run docs:mistakes\`. -->

Every mistake that the diagnosis can name, by the id that links and embeds use. In an input, \`/\` is a new line. A ✓ marks a
mistake that passes every official sample. Why each happens and how to fix it is under **Known mistakes** on the site's Learn
page, and in \`/mistakes/ladder.json\` and \`/mistakes/yut.json\`.`;

function rowOf({ id, title, passesSamples, witness, work, edge }: CatalogueEntry<unknown>): string {
  const { input, answer } = (witness ?? work ?? edge) as Case;
  const effect = witness
    ? `Prints ${witness.output}${passesSamples ? " ✓" : ""}`
    : work
      ? `Too slow: ${work.count.toLocaleString("en")} ${work.unit.en}`
      : "Crashes";
  return `| \`${id}\` | ${title.en} | \`${input.replaceAll("\n", "/")}\` | ${answer} | ${effect} |`;
}

function sectionOf(subject: Subject): string {
  const rows = ["| Id | Mistake | Input | Answer | The program |", "| --- | --- | --- | --- | --- |"];
  return `## ${subject.mistakeSet.definition.title.en}\n\n${[...rows, ...catalogueOf(subject).mistakes.map(rowOf)].join("\n")}`;
}

export const manualText = (): string => `${[INTRODUCTION, ...SUBJECTS.map(sectionOf)].join("\n\n")}\n`;
