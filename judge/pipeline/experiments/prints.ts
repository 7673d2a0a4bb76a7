// Finds the lines that print more than the answer, by running the program with only one of its prints left on.
import type { Location } from "../../../lib/judge/protocol.js";
import { readPrinted } from "../../../lib/judge/verdict.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import { spliced } from "../../common/source.js";
import type { Syntax } from "../../common/syntax.js";
import { contains, type Outline } from "./outline.js";
import { type Copy, reportsIn, type Trials } from "./trials.js";

const NONE = -1;
const MAX_PRINTS_TRIED = 8;
/** A program that flooded its output may never end when it is silent, and reaches its prints at once. */
const ENDLESS_MS = 1000;

const besides = (line: number): Prose => ({
  en: `This line prints too. With only line ${line} printing, the output is one integer.`,
  ko: `이 줄도 출력을 합니다. ${line}번째 줄의 출력만 남기면 정수 하나만 나옵니다.`,
});
const REPEATS: Prose = {
  en: "This line prints more than once on the failing input.",
  ko: "이 줄은 반례에서 두 번 이상 출력합니다.",
};
const NOT_A_NUMBER: Prose = {
  en: "What this line prints on the failing input is not one integer.",
  ko: "반례에서 이 줄이 출력하는 것은 정수 하나가 아닙니다.",
};

/** Whether a print leads to others, as `print(solve())` may. Switched off, it would hide them. */
const carriesOthers = (outline: Outline, print: Syntax, prints: readonly Syntax[]): boolean =>
  outline.reachedFrom(print).some((node) => prints.some((other) => other !== print && contains(node, other)));

/** Every print reports that it is reached, and then runs only if `mode` is its index, or it carries others. */
function sourceWith(outline: Outline, prints: readonly Syntax[], mode: string): string {
  const { root, language } = outline;
  const splices = prints.map((print, id) => {
    const { start, end, text } = print;
    const isOn = carriesOthers(outline, print, prints) ? "" : ` ${language.words.and} ${mode} == ${id}`;
    return { start, end, text: language.onlyIf(language.probe(id).join(language.words.true) + isOn, text) };
  });
  return language.withSupport(spliced(root.source, splices));
}

export async function strayPrints(outline: Outline, trials: Trials, lang: Lang): Promise<Location[]> {
  const { editSwitch } = trials.judged.submission.language;
  const [failure] = trials.failed;
  const prints = outline.root.all("expression_statement").filter(({ text }) => outline.language.print.test(text));
  const together = editSwitch && (await trials.build(sourceWith(outline, prints, editSwitch.variable)));
  async function copyWith(edit: number): Promise<Copy | undefined> {
    const { program } = together ?? (await trials.build(sourceWith(outline, prints, `${edit}`)));
    return program && { program, edit };
  }

  const silent = await copyWith(NONE);
  const quiet = silent && (await trials.run(silent, failure, 0, failure.stopped ? ENDLESS_MS : undefined));
  if (!quiet) return [];
  const reached = reportsIn(quiet, "took").map((branch) => Number(branch) >> 1);
  const carrier = reached.find((id) => carriesOthers(outline, prints[id], prints));
  // If it still prints more, it does so in a way that is not known here.
  if (quiet.output.trim() && (carrier === undefined || readPrinted(quiet.output).kind !== "number")) return [];
  const printing: { line: number; repeats: boolean; value?: number }[] = [];
  // The answer comes last, so that one is always among those tried.
  for (const id of [...new Set(reached)].toSpliced(MAX_PRINTS_TRIED - 1, new Set(reached).size - MAX_PRINTS_TRIED)) {
    const copy = await copyWith(id);
    const run = copy && (await trials.run(copy, failure, 0, 500 + 2 * (quiet.ms ?? 0)));
    if (!run) continue;
    const usual = id === carrier ? "" : quiet.output.trim();
    if (run.output.trim() === usual && !(run.stopped && !quiet.stopped)) continue;
    const { kind, value } = readPrinted(run.output);
    const repeats = reached.indexOf(id) !== reached.lastIndexOf(id);
    printing.push({
      line: prints[id].line,
      repeats,
      value: kind === "number" && !run.stopped && !repeats ? value : undefined,
    });
  }

  const numbers = printing.filter(({ value }) => value !== undefined);
  const answer = numbers.findLast(({ value }) => value === failure.answer) ?? numbers.at(-1);
  return printing
    .filter((print) => print !== answer)
    .map(({ line, repeats }) => {
      const message = answer && answer.line !== line ? besides(answer.line) : repeats ? REPEATS : NOT_A_NUMBER;
      return { line, message: message[lang], source: "print" };
    });
}
