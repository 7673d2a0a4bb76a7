// The judge for the command: files and commands, run as processes.
import { readFileSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { LANGUAGE_NAMES } from "../lib/judge/languages.js";
import type { Language } from "../lib/judge/protocol.js";
import type { Prose } from "../lib/prose.js";
import { decode } from "../lib/reader/encoding.js";
import { CannotJudge, type Program } from "./common/program.js";
import type { Parse } from "./common/syntax.js";
import type { Command } from "./hosts/node/process.js";
import { Workspace } from "./hosts/node/workspace.js";
import { DEFINITIONS, languageOfCommand, languageOfFile, languageOfText } from "./languages/index.js";
import { NODE_TOOLCHAINS } from "./languages/node.js";
import { YARDSTICKS } from "./languages/yardsticks.js";
import { judgeRunner, judgeSubmission } from "./pipeline/index.js";
import { onDemand, type Runner } from "./pipeline/loop.js";
import { puzzleOfText } from "./pipeline/puzzles.js";
import type { Result } from "./pipeline/result.js";
import type { Settings } from "./pipeline/settings.js";
import { MAX_SOURCE_BYTES, submissionOf } from "./pipeline/submission.js";

export const LANGUAGE_LIST = Object.values(LANGUAGE_NAMES).join(", ");

const BUILDING: Prose = { en: "Building", ko: "컴파일 중" };

const ERRORS = {
  tooLarge: (path: string): Prose => ({
    en: `${path} is over 1 MB, too large for a source file. To judge a built program: gajichigi judge -- ./program`,
    ko: `${path}: 1MB가 넘어 소스 파일로 볼 수 없습니다. 실행 파일은 이렇게 채점합니다: gajichigi judge -- ./program`,
  }),
  whichLanguage: (path: string): Prose => ({
    en: `${path} is in none of ${LANGUAGE_LIST}. For anything else, give its command: gajichigi judge -- ./program`,
    ko: `${path}: ${LANGUAGE_LIST} 파일이 아닙니다. 다른 언어는 실행 명령을 적어 주세요: gajichigi judge -- ./program`,
  }),
  cannotStart: (command: string, code?: string): Prose => ({
    en: `cannot start ${command} (${code}). A program in this folder needs ./ before its name.`,
    ko: `${command}: 실행할 수 없습니다 (${code}). 현재 폴더의 프로그램은 이름 앞에 ./를 붙여 주세요.`,
  }),
};

/** The parser is large, and a right program never needs it. */
const parse: Parse = async (source, grammar) => (await import("./hosts/node/syntax.js")).parse(source, grammar);

/** The language of such a file is told from its text. */
const isPlainText = (file: string): boolean => /\.(txt|md|markdown)$|^[^.]*$/i.test(basename(file));

export async function judgeFile(file: string, settings: Settings): Promise<Result> {
  if (statSync(file).size > MAX_SOURCE_BYTES) throw new CannotJudge(ERRORS.tooLarge(file));
  const text = decode(readFileSync(file));
  const named = languageOfFile(file);
  const language = named ?? (isPlainText(file) ? languageOfText(text) : undefined);
  if (!language || text.includes("\0")) throw new CannotJudge(ERRORS.whichLanguage(file));

  const path = resolve(file);
  const workspace = new Workspace();
  try {
    settings.show({ what: BUILDING });
    const submission = await submissionOf(
      text,
      DEFINITIONS[language],
      !named,
      ({ id }) => workspace.toolchainOf(NODE_TOOLCHAINS[id], dirname(path)),
      parse,
    );
    return await judgeSubmission(
      submission,
      YARDSTICKS[submission.language.id],
      { file, guess: puzzleOfText(path, text) },
      settings,
    );
  } finally {
    await workspace.close();
  }
}

/** Gives nothing if this machine cannot build it. A command in no known language is measured against C. */
async function yardstickFor(language: Language, python: string, workspace: Workspace): Promise<Program | undefined> {
  if (language === "python")
    return workspace.programOf({ command: [python, "-c", YARDSTICKS.python], cwd: process.cwd() });
  const id = language === "other" ? "c" : language;
  try {
    return (await workspace.toolchainOf(NODE_TOOLCHAINS[id], process.cwd())(YARDSTICKS[id], "yardstick")).program;
  } catch (error) {
    if (error instanceof CannotJudge) return undefined;
    throw error;
  }
}

/** The command runs as given, in the current folder, with each case on its standard input. */
export async function judgeCommand(command: Command, settings: Settings): Promise<Result> {
  const file = command.join(" ");
  const workspace = new Workspace();
  const program = workspace.programOf({ command, cwd: process.cwd() });
  const language = languageOfCommand(command[0]);
  // A script that names its own interpreter is taken to name CPython.
  const python = languageOfFile(command[0]) ? "python3" : command[0];
  const runner: Runner = {
    lanes: settings.lanes,
    run: (input, options) => program.run(input, options),
    measure: onDemand(() => yardstickFor(language, python, workspace)),
    isCPython: language === "python" && !/pypy/i.test(python),
  };
  try {
    const origin = { file, guess: puzzleOfText("", file) };
    return (await judgeRunner(runner, language, origin, settings)).result;
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall?.startsWith("spawn") ? new CannotJudge(ERRORS.cannotStart(command[0], code)) : error;
  } finally {
    await workspace.close();
  }
}
