// Looks for the lines where one small edit makes a wrong program right.
import type { Location } from "../../../lib/judge/protocol.js";
import { counted, type Lang, type Prose } from "../../../lib/prose.js";
import type { LanguageDefinition } from "../../common/language.js";
import type { Program } from "../../common/program.js";
import { type Splice, spliced } from "../../common/source.js";
import type { Settings } from "../settings.js";
import { Coverage } from "./coverage.js";
import { type Edit, type EditKind, expressionEdits, numberEdits, tableEdits } from "./edits.js";
import { guardEdits } from "./guards.js";
import type { Outline } from "./outline.js";
import { statementEdits } from "./statement-edits.js";
import { branchingsIn, probesOn, switched, wrapped } from "./switches.js";
import { type Cure, Trials } from "./trials.js";

const EDITING: Prose = { en: "Looking for the line", ko: "틀린 줄을 찾는 중" };

const BARRIER: Prose = {
  en: "This test held every time that it was made, on every failing input that we watched, so the search never got past it.",
  ko: "살펴본 모든 반례에서 이 조건이 항상 참이어서, 탐색이 이 줄 아래로 한 번도 내려가지 못했습니다.",
};

/** The edits that a named mistake, or a finding in the program's own play, suggests. They are tried first. */
const SUGGESTED: Record<string, readonly EditKind[]> = {
  "finished-piece-burns-roll": ["guard", "jump"],
  "skips-roll": ["guard", "jump"],
  "blocked-move-burns-roll": ["jump"],
  "stops-at-blocked-piece": ["jump"],
  "wrong-gain": ["table"],
  "wrong-points": ["table"],
  "wrong-destination": ["table"],
  "allows-two": ["order"],
  "skips-last-slot": ["order"],
  "column-not-reset": ["start"],
  "row-not-reset": ["start"],
  "cap-is-m": ["start"],
  "odd-columns-prune": ["test"],
};
const SUGGESTED_ODDS = 30;

const MAX_EDITS = 900;
const MAX_CURES = 3;
const MAX_COMPILES = 4;
/** The shares of the budget for ranking the lines, and for looking on once one is found. */
const SHARE = { coverage: 0.15, afterFirst: 0.1 };
/** A tab that is put to sleep spends no processor time, and restarting a runtime spends more than is reported. */
const CLOCK_MS_FOR_EACH = 4;

export interface EditSearch {
  /** The ids of what is known of the cause. */
  clues: readonly string[];
  budgetMs: number;
}

const isNumeric = ({ kind }: Pick<Edit, "kind">): boolean => kind === "number" || kind === "table";

/** Each set of like edits as one more edit. */
function withLikeOnes(edits: readonly Edit[]): Edit[] {
  const likenesses = new Set(edits.flatMap(({ likeness }) => likeness ?? []));
  const joined = [...likenesses].flatMap((likeness): Edit[] => {
    const all = edits.filter((edit) => edit.likeness === likeness);
    const lines = [...new Set(all.flatMap((edit) => edit.lines))];
    const [{ kind, what, odds }] = all;
    const replacements = all.flatMap((edit) => edit.replacements);
    return lines.length > 1 && !all.some(({ isConstant }) => isConstant)
      ? [{ kind, what, lines, replacements, odds: odds / 2 }]
      : [];
  });
  return [...edits, ...joined];
}

function editsOf(
  source: string,
  language: LanguageDefinition,
  outline: Outline | undefined,
  clues: readonly string[],
): Edit[] {
  const suggested = clues.flatMap((clue) => SUGGESTED[clue] ?? []);
  const ofTree = outline && [
    ...expressionEdits(outline),
    ...statementEdits(outline),
    ...guardEdits(outline),
    ...(suggested.includes("table") ? tableEdits(outline) : []),
  ];
  return withLikeOnes([...numberEdits(source, language), ...(ofTree ?? [])])
    .map((edit) => (suggested.includes(edit.kind) ? { ...edit, odds: edit.odds * SUGGESTED_ODDS } : edit))
    .toSorted((one, other) => other.odds - one.odds)
    .slice(0, MAX_EDITS);
}

/** Text that is copied into a switch must not add a line, or hide the rest of one in a comment. */
function onOneLine(text: string, language: LanguageDefinition): string {
  const code = language.codeOf(text).split("\n");
  const lines = text.split("\n").map((line, at) => (code.length > 1 ? line.slice(0, code[at].trimEnd().length) : line));
  return lines.join(" ");
}

/** Builds the probes and as many edits as it can into one program, leaving out the lines that the compiler refuses. */
async function buildTogether(
  trials: Trials,
  all: readonly Edit[],
  outline: Outline | undefined,
): Promise<{ edits: Edit[]; program?: Program }> {
  const { source, language } = trials.judged.submission;
  const { editSwitch } = language;
  const probes = outline ? probesOn(outline, branchingsIn(outline)) : [];
  let edits = editSwitch ? all.filter(({ isConstant }) => !isConstant) : [];
  for (let compiles = 1; compiles <= MAX_COMPILES; compiles++) {
    const switches = edits.flatMap(({ replacements }, index) =>
      replacements.map((one) =>
        switched({ ...one, text: onOneLine(one.text, language) }, editSwitch?.variable ?? "", index),
      ),
    );
    // The last attempt is the plainest: numbers alone.
    const wrappings = [...(compiles < MAX_COMPILES ? probes : []), ...switches];
    const text = wrapped(source, wrappings);
    const { program, log } = await trials.build(outline?.language.withSupport(text) ?? text);
    if (program) return { edits, program };
    const refused = language.compileErrors(log).map(({ line }) => line);
    const onThose = edits.filter(({ lines }) => lines.some((line) => refused.includes(line)));
    // An error on another line comes of a changed path through the statements.
    const isSafe = ({ kind, replacements }: Edit): boolean =>
      compiles < MAX_COMPILES - 1 ? onThose.length > 0 || !replacements[0].isStatement : isNumeric({ kind });
    edits = edits.filter((edit) => !onThose.includes(edit) && isSafe(edit));
  }
  return { edits: [] };
}

function locationsOf({ edit: { lines, what }, cure }: { edit: Edit; cure: Cure }, lang: Lang): Location[] {
  const { failures, cured, others, isWhole } = cure;
  const [also, all] = [lines.length > 1, lines.join(", ")];
  const outcome: Prose = isWhole
    ? {
        en: `makes it pass all ${failures + others} cases that we tried, so look here or at what depends on it.`,
        ko: `시험해 본 입력 ${failures + others}개를 모두 통과합니다. 이 줄이나 이 줄과 맞물린 곳을 살펴보세요.`,
      }
    : {
        en: `turns ${cured} of ${counted(failures, "failing input")} right, and breaks none of ${others} that passed. Something else is wrong too.`,
        ko: `틀렸던 입력 ${failures}개 중 ${cured}개를 맞히고, 맞던 입력 ${others}개도 그대로 맞힙니다. 틀린 곳이 더 있습니다.`,
      };
  const together: Prose = {
    en: also ? ` (and likewise on all of lines ${all})` : "",
    ko: also ? ` (${all}번째 줄을 함께)` : "",
  };
  const message = `${what[lang]}${together[lang]} ${outcome[lang]}`;
  return lines.map((line) => ({ line, message, source: "edit" }));
}

/** The lines on which an edit cures the program, the likeliest first, and how many edits were tried. */
export async function searchEdits(
  trials: Trials,
  outline: Outline | undefined,
  { clues, budgetMs }: EditSearch,
  { lanes, lang, show }: Settings,
): Promise<{ locations: Location[]; tried: number }> {
  const { source, language } = trials.judged.submission;
  const [failure] = trials.failed;
  const clockEnd = performance.now() + CLOCK_MS_FOR_EACH * budgetMs;
  let endMs = trials.spentMs + budgetMs;
  show({ what: EDITING });

  const all = editsOf(source, language, outline, clues);
  const together = await buildTogether(trials, all, outline);
  const unchanged = together.program && { program: together.program };
  const control = unchanged && (await trials.run(unchanged, failure));
  // A program that leaves an array may print something else once it is built anew. If that is right, a cure proves
  // nothing, and if it is wrong in another way, only a whole cure does.
  if (control && trials.isRight(control, failure)) return { locations: [], tried: 0 };
  const isSteady = !control || Trials.isFaithful(control, failure);
  const coverage =
    outline && unchanged && !control?.stopped
      ? await Coverage.of(unchanged, branchingsIn(outline), trials, SHARE.coverage * budgetMs)
      : undefined;
  const suspicion = (code: Splice): number => coverage?.suspicionOf(code) ?? 1;
  const firstMs = 100 + 4 * Math.max((language.editSwitch && control?.ms) || 0, failure.ms ?? 0, trials.usualMs);

  const needsBuild = (edit: Edit): boolean => Boolean(language.editSwitch) && !together.edits.includes(edit);
  const scoreOf = (edit: Edit): number =>
    (edit.odds * Math.max(...edit.replacements.map(suspicion)) ** 2) / (needsBuild(edit) ? SUGGESTED_ODDS : 1);
  const queue = all
    .filter((edit) => !needsBuild(edit) || isNumeric(edit))
    .map((edit) => ({ edit, score: scoreOf(edit) }))
    .filter(({ score }) => score > 0)
    .toSorted((one, other) => other.score - one.score)
    .map(({ edit }) => edit);

  async function cureBy(edit: Edit, lane: number): Promise<Cure | undefined> {
    const index = together.edits.indexOf(edit);
    if (together.program && index >= 0) return trials.cureBy({ program: together.program, edit: index }, lane, firstMs);
    const { program } = await trials.build(spliced(source, edit.replacements));
    return program && trials.cureBy({ program }, lane, firstMs).finally(() => program.close());
  }

  const cures: { edit: Edit; cure: Cure }[] = [];
  const wholes = (): typeof cures => cures.filter(({ cure }) => cure.isWhole);
  const isOver = (): boolean => trials.spentMs > endMs || performance.now() > clockEnd || wholes().length >= MAX_CURES;
  let tried = 0;
  async function work(lane: number): Promise<void> {
    while (tried < queue.length && !isOver()) {
      const edit = queue[tried++];
      show({ what: EDITING, done: tried, total: queue.length });
      const isNamed = wholes().some((found) => found.edit.lines.some((line) => edit.lines.includes(line)));
      const cure = isNamed ? undefined : await cureBy(edit, lane);
      if (cure && (cure.isWhole || isSteady)) cures.push({ edit, cure });
      if (cure?.isWhole) endMs = Math.min(endMs, trials.spentMs + SHARE.afterFirst * budgetMs);
    }
  }
  await Promise.all(Array.from({ length: lanes }, (_, lane) => work(lane)));

  const isWhole = wholes().length > 0;
  const best = (isWhole ? wholes() : cures).toSorted(
    (one, other) =>
      other.cure.cured / other.cure.failures - one.cure.cured / one.cure.failures ||
      queue.indexOf(one.edit) - queue.indexOf(other.edit),
  );
  const named = best.slice(0, isWhole ? MAX_CURES : 1).flatMap((found) => locationsOf(found, lang));
  const barriers = !isWhole && outline && coverage ? coverage.barriersIn(outline) : [];
  const barred = barriers.map(({ line }): Location => ({ line, message: BARRIER[lang], source: "coverage" }));
  return { locations: [...barred, ...named], tried };
}
