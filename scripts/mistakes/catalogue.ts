import { caseOf, packCases, solveInput } from "../../functions/common/diagnosis/cases.js";
import { explainCause } from "../../functions/common/diagnosis/causes.js";
import { Deadline } from "../../functions/common/diagnosis/deadline.js";
import { explain, presetOf } from "../../functions/common/diagnosis/mistakes.js";
import type { Case, Catalogue, CatalogueEntry, Explained } from "../../lib/diagnosis.js";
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

Every mistake that the diagnosis can name, with an input that shows it. In the inputs, \`/\` is a new line. The same
catalogue, in Korean and English, is served as \`/mistakes/ladder.json\` and \`/mistakes/yut.json\`.`;

const HEADINGS: Record<Explained["symptom"], string> = {
  wrong: "Wrong answers",
  timeout: "Time-outs",
  crash: "Crashes",
};

const shown = ({ input, answer }: Case): string => `\`${input.replaceAll("\n", "/")}\` (answer ${answer})`;

function entryText({
  id,
  title,
  explanation,
  fix,
  passesSamples,
  witness,
  work,
  edge,
}: CatalogueEntry<unknown>): string {
  const facts = [
    `**Fix:** ${fix.en}`,
    witness && `**Prints ${witness.output}** on ${shown(witness)}. ${witness.caption.en}`,
    passesSamples && "**Passes every official sample.**",
    work && `**Work:** ${work.count.toLocaleString("en")} ${work.unit.en} on ${shown(work)}.`,
    edge && `**Try:** ${shown(edge)}.`,
  ];
  const list = facts.flatMap((fact) => (fact ? `- ${fact}` : [])).join("\n");
  return `#### \`${id}\`\n\n${title.en} (${title.ko}). ${explanation.en}\n\n${list}`;
}

function sectionsOf(subject: Subject): string[] {
  const { mistakes } = catalogueOf(subject);
  const groups = Object.entries(HEADINGS).flatMap(([symptom, heading]) => [
    `### ${heading}`,
    ...mistakes.filter((entry) => entry.symptom === symptom).map(entryText),
  ]);
  return [`## ${subject.mistakeSet.definition.title.en}`, ...groups];
}

export const manualText = (): string => `${[INTRODUCTION, ...SUBJECTS.flatMap(sectionsOf)].join("\n\n")}\n`;
