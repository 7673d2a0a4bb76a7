// Takes one file or command from its text to its report.
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { LIMITS, languageOfCommand, languageOfFile, languageOfText } from "../../lib/judge/languages.js";
import { locate, withoutRefutedCause } from "../../lib/judge/locate.js";
import { compileErrors } from "../../lib/judge/locations.js";
import { judgeProgram, type Runner } from "../../lib/judge/loop.js";
import type { Judgement, JudgeNote, Language, Location, Run, Verdict } from "../../lib/judge/protocol.js";
import { puzzleOfText, tellPuzzle } from "../../lib/judge/puzzles.js";
import { STEP_WORDS } from "../../lib/judge/report.js";
import { HABITS, type Habit } from "../../lib/judge/shims.js";
import { runnerOf } from "../../lib/judge/submission.js";
import type { Lang, Prose } from "../../lib/prose.js";
import { decode } from "../../lib/reader/encoding.js";
import { type Command, makeScratch, removeScratch } from "./process.js";
import { Program } from "./program.js";
import type { Puzzle } from "./puzzles.js";
import { Submission } from "./submission.js";
import { ERRORS, NOTES, UsageError, WORDS } from "./words.js";

export interface Settings {
  puzzles: readonly Puzzle[];
  /** The one that `--puzzle` named. */
  puzzle?: string;
  lang: Lang;
  lanes: number;
  /** Where links point. */
  site: string;
  limitMs?: number;
  /** How many seeded cases follow the pack. */
  count?: number;
  skipsEdits?: boolean;
  show(activity: Prose, done?: number, total?: number): void;
}

export interface Result {
  file: string;
  /** Unknown only for a program that does not compile. */
  puzzle?: string;
  language: Language;
  tool?: string;
  verdict: Verdict;
  /** Absent after a compile error. */
  judgement?: Judgement;
  /** The compiler's errors, or the failed run's. */
  log?: string;
  locations: (Location & { text: string })[];
  notes: JudgeNote[];
}

const MAX_SOURCE_BYTES = 2 ** 20;

async function judgeRunner(
  runner: Runner,
  { file, language, guess }: { file: string; language: Language; guess?: string },
  { puzzles, puzzle: given, lang, site, limitMs, count, show }: Settings,
): Promise<{ puzzle: Puzzle; judgement: Judgement; runs: Run[]; log?: string }> {
  show(WORDS.telling);
  const limits = { ...LIMITS[language], ...(limitMs && { ms: limitMs }) };
  const name = given ?? (await tellPuzzle(runner, puzzles, guess, limits));
  const puzzle = puzzles.find((candidate) => candidate.name === name);
  if (!puzzle) throw new UsageError(ERRORS.whichPuzzle(file, puzzles));
  const { judgement, runs } = await judgeProgram(
    puzzle.ask,
    runner,
    { language, lang, site, limitMs, count },
    (progress) => show(STEP_WORDS[progress.step], ...(progress.step === "check" ? [progress.ran, progress.total] : [])),
  );
  const failed = runs.findLast(({ input, exitCode }) => exitCode && input === judgement.failure?.input);
  return { puzzle, judgement, runs, log: failed?.error };
}

function noteOf({ code, line }: Habit, lang: Lang): JudgeNote {
  return { code, detail: `${line ? `${WORDS.line(line)[lang]}: ` : ""}${HABITS[code][lang]}` };
}

export async function judgeFile(file: string, settings: Settings): Promise<Result> {
  const { lang, lanes, skipsEdits, show } = settings;
  if (statSync(file).size > MAX_SOURCE_BYTES) throw new UsageError(ERRORS.tooLarge(file));
  const text = decode(readFileSync(file));
  const language =
    languageOfFile(file) ?? (/\.txt$|^[^.]*$/i.test(file.replace(/^.*[\\/]/, "")) ? languageOfText(text) : undefined);
  if (!language || text.includes("\0")) throw new UsageError(ERRORS.whichLanguage(file));
  const guess = puzzleOfText(resolve(file), text);
  const lines = text.split(/\r\n?|\n/);
  const quoting = (locations: Location[]): Result["locations"] =>
    locations.map((location) => ({ ...location, text: lines[location.line - 1]?.trim() ?? "" }));

  const submission = new Submission(file, text, language);
  try {
    show(WORDS.building);
    const { program, log, tool, habits = [] } = await submission.build("plain");
    const about = { file, language, tool };
    if (!program) {
      const locations = quoting(compileErrors(log, language));
      return { ...about, puzzle: settings.puzzle ?? guess, verdict: "compile-error", log, locations, notes: [] };
    }
    const judged = await judgeRunner(runnerOf(submission, program, lanes), { ...about, guess }, settings);
    const { puzzle, judgement } = judged;
    const locations = quoting(await locate({ ...judged, submission, log, lanes, lang, skipsEdits, show }));

    // A program that names /dev/stdin reads its file only away from the judge.
    const readFile: Habit[] = program.readFile && !text.includes("/dev/stdin") ? [{ code: "fixed-input-file" }] : [];
    const notes = [...submission.habits, ...habits, ...readFile].map((habit) => noteOf(habit, lang));
    if (judgement.verdict === "time-limit" && language === "python" && !tool.includes("pypy")) {
      notes.push({ code: "no-pypy", detail: NOTES.noPypy[lang] });
    }
    if (judgement.verdict === "accepted" && locations.length > 0) {
      notes.push({ code: "out-of-bounds", detail: NOTES.outOfBounds[lang] });
    }
    const { verdict } = judgement;
    return {
      ...about,
      puzzle: puzzle.name,
      verdict,
      judgement: withoutRefutedCause(judgement, locations),
      log: judged.log,
      locations,
      notes: [...judgement.notes, ...notes],
    };
  } finally {
    await submission.close();
  }
}

/** The command runs as given, in the current folder, with each case on its standard input. */
export async function judgeCommand(command: Command, settings: Settings): Promise<Result> {
  const [file, language] = [command.join(" "), languageOfCommand(command[0])];
  const scratch = makeScratch();
  const program = new Program({ command, cwd: process.cwd() }, scratch);
  const runner: Runner = { lanes: settings.lanes, run: (input, how) => program.run(input, how) };
  try {
    const { puzzle, judgement, log } = await judgeRunner(
      runner,
      { file, language, guess: puzzleOfText("", file) },
      settings,
    );
    const { verdict, notes } = judgement;
    return { file, language, puzzle: puzzle.name, verdict, judgement, log, locations: [], notes };
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall?.startsWith("spawn") ? new UsageError(ERRORS.cannotStart(command[0], code)) : error;
  } finally {
    removeScratch(scratch);
  }
}
