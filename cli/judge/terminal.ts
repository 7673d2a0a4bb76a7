// What the command prints. Colour and progress are for a terminal only.
import picocolors from "picocolors";
import stringWidth from "string-width";
import type { PassedOver } from "../../judge/group/files.js";
import { byReason, causeOf, GROUP_WORDS, type Member, tallyOf } from "../../judge/group/report.js";
import { earlyName, type Progress, restsOn, withdrawal } from "../../judge/pipeline/progress.js";
import { lineName, notesOf, type Result } from "../../judge/pipeline/result.js";
import { LANGUAGE_NAMES } from "../../lib/judge/languages.js";
import { type OwnRun, ownRunSections, playOf } from "../../lib/judge/own-run.js";
import { withoutModelPlays } from "../../lib/judge/plays/index.js";
import type { Judgement, Verdict } from "../../lib/judge/protocol.js";
import {
  closingOf,
  figuresOf,
  findingsOf,
  printable,
  type Section,
  sectionText,
  VERDICT_WORDS,
} from "../../lib/judge/report.js";
import { grouped, inOneLine, type Lang } from "../../lib/prose.js";
import { WORDS } from "./words.js";

const { stdout, stderr, env } = process;
// A pipe's isTTY is undefined, not false. Given undefined, picocolors would choose colour on Windows and in CI.
const isTerminal = ({ isTTY }: NodeJS.WriteStream): boolean => isTTY === true && env.TERM !== "dumb";
const { bold, dim, green, red } = picocolors.createColors(isTerminal(stdout) && !env.NO_COLOR);

const verdictText = (verdict: Verdict, lang: Lang): string =>
  (verdict === "accepted" ? green : red)(VERDICT_WORDS[verdict][lang]);

function clipped(text: string, width: number): string {
  const characters = [...text].slice(0, width + 1);
  if (stringWidth(characters.join("")) <= width && characters.length <= width) return text;
  while (characters.length > 0 && stringWidth(characters.join("")) >= width) characters.pop();
  return `${characters.join("")}…`;
}

/** Rewrites the one line of progress. With no text it clears it. */
export function showProgress(text = ""): void {
  if (isTerminal(stderr)) stderr.write(`\r\x1b[K${clipped(printable(text), (stderr.columns || 80) - 1)}`);
}

/** Gives what tells a terminal of each early verdict, above the line of progress. */
export function earlyTeller(lang: Lang): (progress: Progress) => void {
  let told: Verdict | undefined;
  return ({ early, withdrawn, isDone }) => {
    if (!early || early.verdict === told || !isTerminal(stderr)) return;
    const { verdict, ran, failure } = early;
    const input = failure && `${WORDS.on[lang]} ${clipped(inOneLine(failure.input), MAX_LOG_COLUMNS)}`;
    const lines = [
      ...(withdrawn ? [withdrawal(withdrawn)[lang]] : []),
      // The report itself follows a final verdict.
      ...(isDone ? [] : [`${earlyName(verdict)[lang]}. ${input ?? restsOn(ran)[lang]}`]),
    ];
    told = verdict;
    showProgress();
    for (const line of lines) stderr.write(`${line}\n`);
  };
}

/** Breaks a long line at its spaces, and keeps its indent. A link has no spaces, and so stays whole. */
function wrapped(line: string, width: number): string {
  const [indent] = /^\s*(\* )?/.exec(line) ?? [""];
  const lines = [indent];
  for (const [index, word] of line.slice(indent.length).split(" ").entries()) {
    const longer = `${lines[lines.length - 1]}${index > 0 ? " " : ""}${word}`;
    if (index > 0 && stringWidth(longer) > width) lines.push(" ".repeat(indent.length) + word);
    else lines[lines.length - 1] = longer;
  }
  return lines.join("\n");
}

const MAX_LOG_LINES = 12;
const MAX_LOG_COLUMNS = 160;

function sourceSections({ verdict, locations, log = "" }: Result, lang: Lang): Section[] {
  const pointed = locations.flatMap(({ line, text, message, explanation }) => [
    `${lineName(line)[lang]}: ${clipped(printable(text), MAX_LOG_COLUMNS)}`,
    `  ${printable(message)}`,
    ...(explanation ? [`  ${explanation[lang]}`] : []),
  ]);
  const logged = log.trim()
    ? printable(log.trimEnd())
        .split("\n")
        .map((line) => clipped(line, MAX_LOG_COLUMNS))
    : [];
  const said =
    verdict === "compile-error"
      ? { heading: WORDS.compiler[lang], lines: logged.slice(0, MAX_LOG_LINES) }
      : { heading: WORDS.stderr[lang], lines: locations.length > 0 ? [] : logged.slice(-MAX_LOG_LINES) };
  return [{ heading: WORDS.lines[lang], lines: pointed }, said].filter(({ lines }) => lines.length > 0);
}

/** The failure comes first, then the program's own run, and then the cause. */
function findingsWith(ownRun: OwnRun | undefined, judgement: Judgement, lang: Lang): Section[] {
  const diagnosis = playOf(ownRun) ? withoutModelPlays(judgement.diagnosis) : judgement.diagnosis;
  const run = ownRun ? ownRunSections(ownRun, judgement.failure?.input, lang) : [];
  return findingsOf({ ...judgement, diagnosis }, lang).toSpliced(1, 0, ...run);
}

export function reportText(result: Result, lang: Lang): string {
  const { file, puzzle, language, tool, verdict, judgement } = result;
  const link = judgement?.failure ? judgement.link : undefined;
  const sections = [
    ...(judgement ? findingsWith(result.ownRun, judgement, lang) : []),
    ...sourceSections(result, lang),
  ];
  const closing = closingOf({ notes: notesOf(result, lang), link }, lang);
  // After a compile error the notes say what to add, which matters more than the compiler's log.
  sections.splice(judgement ? sections.length : 0, 0, ...closing);
  if (link?.startsWith("http://127.0.0.1:")) sections.at(-1)?.lines.push(WORDS.localLink[lang]);
  const about = [puzzle, language !== "other" && LANGUAGE_NAMES[language], tool].filter(Boolean).join(", ");
  const figures = judgement ? `  ${figuresOf(judgement, lang)}\n${dim(judgement.timeLimit.detail)}` : "";
  const paragraphs = [
    `${printable(file)}${about && dim(` (${about})`)}\n${bold(verdictText(verdict, lang))}${figures}`,
    ...sections.map(({ heading, lines }) => sectionText({ heading: bold(heading), lines })),
  ];
  const width = isTerminal(stdout) ? Math.min(stdout.columns || 80, 120) - 1 : Infinity;
  return paragraphs.join("\n\n").replace(/.+/g, (line) => wrapped(line, width));
}

/** A file's name may hold a new line, with which it could pass for another row. */
const nameText = (file: string): string => printable(file).replace(/[\n\t]/g, " ");

function rowOf(result: Member, lang: Lang): string[] {
  const file = nameText(result.file);
  if ("error" in result) return [file, "", GROUP_WORDS.notJudged[lang], "", "", ""];
  const { puzzle = "", verdict, judgement } = result;
  const figure = (value: number | null | undefined, limit = Infinity, unit = ""): string =>
    value ? `${value > limit ? "> " : ""}${grouped(Math.min(value, limit))} ${unit}` : "";
  const time = figure(judgement?.maxMs, judgement?.limits.ms, "ms");
  const memory = figure(judgement?.maxMemoryMb, judgement?.limits.memoryMb, "MB");
  return [file, puzzle, verdictText(verdict, lang), time, memory, causeOf(result, lang)];
}

const FIGURE_COLUMNS = [3, 4];

export function tableText(results: readonly Member[], others: readonly PassedOver[], lang: Lang): string {
  const rows = [WORDS.columns[lang].map(bold), ...results.map((result) => rowOf(result, lang))];
  const widths = rows[0].map((_title, column) => Math.max(...rows.map((row) => stringWidth(row[column]))));
  const padded = (cell: string, column: number): string => {
    const padding = " ".repeat(widths[column] - stringWidth(cell));
    return FIGURE_COLUMNS.includes(column) ? padding + cell : cell + padding;
  };
  return [
    ...rows.map((row) => row.map(padded).join("  ").trimEnd()),
    "",
    `${tallyOf(results, others)[lang]} ${WORDS.forMore[lang]}`,
  ].join("\n");
}

const MAX_FILES_NAMED = 8;

/** Every file that may be a program is named. */
export function passedOverText(others: readonly PassedOver[], lang: Lang): string {
  const lines = byReason(others, lang).flatMap(([reason, files]) => {
    const mayBePrograms = others.some(({ file, mayBeProgram }) => mayBeProgram && file === files[0]);
    const named = mayBePrograms ? files : files.slice(0, MAX_FILES_NAMED);
    const more = files.length > named.length ? [WORDS.more(files.length - named.length)[lang]] : [];
    return [[...named.map(nameText), ...more].join(", "), `  ${reason}`];
  });
  return sectionText({ heading: GROUP_WORDS.passedOver[lang], lines });
}
