// Takes a program to its result: build it, tell its puzzle, run what the function asks for, and look for the line.
import { LIMITS } from "../../lib/judge/languages.js";
import type { OwnRun } from "../../lib/judge/own-run.js";
import type { Judgement, JudgeReply, JudgeRequest, Language, Verdict } from "../../lib/judge/protocol.js";
import { STEP_WORDS } from "../../lib/judge/report.js";
import type { Prose } from "../../lib/prose.js";
import type { Build, Note, Program } from "../common/program.js";
import { ADAPTATION_NOTES, type Adaptation } from "../common/shims.js";
import { corrected } from "./causes.js";
import type { SolvedRun } from "./experiments/trials.js";
import { explained, notesOnLog } from "./explain.js";
import { locate } from "./locate.js";
import { judgeProgram, onDemand, type Runner } from "./loop.js";
import { tellPuzzle, whichPuzzle } from "./puzzles.js";
import { lineName, type Result } from "./result.js";
import type { Puzzle, Settings } from "./settings.js";
import type { Submission } from "./submission.js";

const TELLING: Prose = { en: "Trying the samples", ko: "예제를 돌려 보는 중" };

const OUT_OF_BOUNDS: Note = {
  code: "out-of-bounds",
  detail: {
    en: "It passed, but it goes outside an array. With another compiler or another input it may fail.",
    ko: "통과는 했지만 배열 범위를 벗어나는 곳이 있습니다. 컴파일러나 입력이 달라지면 틀릴 수 있습니다.",
  },
};

/** Where a program came from. */
export interface Origin {
  /** The file's name, or the command. */
  file: string;
  /** The puzzle that its name or its text suggests. */
  guess?: string;
}

async function puzzleOf(
  runner: Runner,
  language: Language,
  { file, guess }: Origin,
  settings: Settings,
): Promise<Puzzle> {
  const { puzzle, limitMs = LIMITS[language].ms, show } = settings;
  if (!Array.isArray(puzzle)) return puzzle;
  show({ what: TELLING });
  const name = await tellPuzzle(runner, puzzle, guess, { ...LIMITS[language], ms: limitMs });
  const told = puzzle.find((candidate) => candidate.name === name);
  if (!told) throw whichPuzzle(file, puzzle);
  return told;
}

/** Gets the verdict on anything that can be run. Without a source, the result has no lines and no notes of ours. */
export async function judgeRunner(
  runner: Runner,
  language: Language,
  origin: Origin,
  settings: Settings,
): Promise<{ result: Result; judgement: Judgement; puzzle: Puzzle; runs: SolvedRun[] }> {
  const { lang, site, limitMs, count, retry, comparesCalls, show } = settings;
  const puzzle = await puzzleOf(runner, language, origin, settings);
  const answers = new Map<string, number>();
  let request: JudgeRequest | undefined;

  async function ask(next: JudgeRequest): Promise<JudgeReply> {
    request = next;
    const reply = await puzzle.ask(next);
    if (reply.status === "running") for (const { input, answer } of reply.cases) answers.set(input, answer);
    return reply;
  }

  const { judgement, runs } = await judgeProgram(
    ask,
    runner,
    { language, lang, site, limitMs, count, retry, comparesCalls, showsEarly: true },
    (progress) => {
      const { step, cases, total } = progress;
      settings.onProgress?.(progress);
      show({ what: STEP_WORDS[step], ...(step === "check" && { done: cases.length, total }) });
    },
  );
  const { verdict, failure } = judgement;
  const log = runs.findLast(({ input, exitCode }) => exitCode && input === failure?.input)?.error;
  return {
    result: {
      file: origin.file,
      puzzle: puzzle.name,
      language,
      verdict,
      judgement,
      request,
      log,
      locations: [],
      notes: [],
    },
    judgement,
    puzzle,
    runs: runs
      .filter(({ step }) => step !== "case-count" && step !== "measure")
      .map((run) => ({ ...run, answer: answers.get(run.input) as number })),
  };
}

function runnerOf(submission: Submission, program: Program, yardstick: string): Runner {
  const { language, source, code } = submission;
  return {
    run: (input, options) => program.run(input, options),
    count: onDemand(async () => (await submission.build("counting", language.withCallCounting(source, code))).program),
    measure: onDemand(async () => (await submission.build("yardstick", yardstick)).program),
  };
}

function noteOf({ code, line }: Adaptation): Note {
  const { en, ko } = ADAPTATION_NOTES[code];
  const place = line ? lineName(line) : undefined;
  return { code, detail: place ? { en: `${place.en}: ${en}`, ko: `${place.ko}: ${ko}` } : { en, ko } };
}

const caveatsOn = (verdict: Verdict, { caveats = [] }: Build): Note[] =>
  caveats.filter((caveat) => caveat.verdict === verdict);

/** The result of a plain build that gave no program. */
export function compileError(submission: Submission, build: Build, file: string, puzzle: string | undefined): Result {
  const { language } = submission;
  const { tool, log } = build;
  const verdict = "compile-error";
  const locations = explained(language.compileErrors(log), submission);
  return {
    file,
    puzzle,
    language: language.id,
    tool,
    verdict,
    log,
    locations,
    notes: [...notesOnLog(log, submission), ...caveatsOn(verdict, build)],
  };
}

/** `yardstick` is the source of that, in the submission's language. */
export async function judgeSubmission(
  submission: Submission,
  yardstick: string,
  origin: Origin,
  settings: Settings,
): Promise<Result> {
  const build = await submission.buildPlain();
  const { program, tool, log } = build;
  if (!program) {
    const puzzle = Array.isArray(settings.puzzle) ? origin.guess : settings.puzzle.name;
    return compileError(submission, build, origin.file, puzzle);
  }

  const runner = { ...runnerOf(submission, program, yardstick), lanes: settings.lanes, isCPython: build.isCPython };
  const { result, ...judged } = await judgeRunner(runner, submission.language.id, origin, settings);
  const missing = result.verdict === "runtime-error" ? notesOnLog(result.log ?? "", submission) : [];
  const notes = [...missing, ...submission.adaptations.map(noteOf), ...caveatsOn(result.verdict, build)];
  settings.onVerdict?.({ ...result, tool, notes });

  const onOwnRun = (ownRun: OwnRun): void => {
    const judgement = corrected(judged.judgement, { ownRun, locations: [] });
    settings.onVerdict?.({ ...result, tool, notes, ownRun, judgement });
  };
  const found = await locate({ ...judged, submission, log }, { ...settings, onOwnRun });
  const seen = { ownRun: found.ownRun, locations: explained(found.locations, submission) };
  const leavesArray = result.verdict === "accepted" && seen.locations.length > 0;
  return {
    ...result,
    tool,
    ...seen,
    judgement: corrected(judged.judgement, seen),
    notes: [...found.notes, ...notes, ...(leavesArray ? [OUT_OF_BOUNDS] : [])],
  };
}
