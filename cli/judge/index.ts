// `gajichigi judge`: its arguments, and its exit code.
import { accessSync, constants, existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { dirname, extname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { CannotJudge } from "../../judge/common/program.js";
import { byName, isToolsOwn, type PassedOver, passedOver } from "../../judge/group/files.js";
import { REPORT_FORMATS } from "../../judge/group/formats.js";
import { type GroupReport, groupReport, type Member } from "../../judge/group/report.js";
import { judgeCommand, judgeFile } from "../../judge/node.js";
import { jsonOf } from "../../judge/pipeline/result.js";
import type { Settings } from "../../judge/pipeline/settings.js";
import { MAX_LIMIT_MS, MAX_SEEDED_CASES } from "../../lib/judge/protocol.js";
import { printable } from "../../lib/judge/report.js";
import { LANGS, type Lang } from "../../lib/prose.js";
import { loadPuzzles, PUZZLE_NAMES } from "./puzzles.js";
import { earlyTeller, passedOverText, reportText, showProgress, tableText } from "./terminal.js";
import { ERRORS, HELP, langOfLocale, WORDS } from "./words.js";

/** The site's address, which the build fills in. */
declare const SITE_URL: string;

const MAX_LANES = 64;
/** One for each core, and at most one for each 2 GB, since every lane's program may reach its memory limit at once. */
const DEFAULT_LANES = Math.max(1, Math.min(availableParallelism(), 8, Math.floor(totalmem() / 2 ** 31)));

/** Everything in a folder and below it. A folder of a tool's own is not looked into. */
function pathsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .toSorted((one, other) => byName(one.name, other.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() && !isToolsOwn(entry.name) ? pathsIn(path) : path;
    });
}

/** Turns a failure to read `path` into a message. Any other error is our bug, and is thrown again. */
function asCannotJudge(error: unknown, path: string): CannotJudge {
  if (error instanceof CannotJudge) return error;
  const { code, path: failed } = error as NodeJS.ErrnoException;
  if (failed?.startsWith(path)) return new CannotJudge(ERRORS.unreadable(failed, code));
  throw error;
}

/** The files to judge, and those of a folder that are not. A file that is named is always tried. */
function filesAt(path: string): (string | PassedOver)[] {
  try {
    if (!statSync(path).isDirectory()) return [path];
    const files = pathsIn(path).map((file) => passedOver(file) ?? file);
    if (!files.some((file) => typeof file === "string")) throw new CannotJudge(ERRORS.emptyFolder(path));
    return files;
  } catch (error) {
    throw asCannotJudge(error, path);
  }
}

/** Checks `--report` before anything is judged, and gives what writes it. */
function reportWriter(path: string, judged: readonly string[]): (report: GroupReport) => void {
  const format = REPORT_FORMATS.find(({ extensions }) => extensions.includes(extname(path).slice(1).toLowerCase()));
  if (!format) throw new CannotJudge(ERRORS.badValue("--report", path, "FILE.html | FILE.md"));
  if (judged.some((file) => resolve(file) === resolve(path))) throw new CannotJudge(ERRORS.reportOverSource(path));
  const writing = (act: () => void): void => {
    try {
      act();
    } catch (error) {
      throw new CannotJudge(ERRORS.unwritable(path, (error as NodeJS.ErrnoException).code));
    }
  };
  writing(() => accessSync(existsSync(path) ? path : dirname(path), constants.W_OK));
  return (report) => writing(() => writeFileSync(path, format.write(report)));
}

const OPTIONS = {
  puzzle: { type: "string" },
  lang: { type: "string" },
  json: { type: "boolean" },
  report: { type: "string" },
  seconds: { type: "string" },
  cases: { type: "string" },
  jobs: { type: "string" },
  "no-edits": { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

function readArguments(words: readonly string[]) {
  const split = words.includes("--") ? words.indexOf("--") : words.length;
  try {
    const { values, positionals } = parseArgs({
      args: words.slice(0, split),
      options: OPTIONS,
      allowPositionals: true,
    });
    return { ...values, paths: positionals, command: words.slice(split + 1) };
  } catch (error) {
    throw new CannotJudge(ERRORS.badOption(`${(error as Error).message.split(/\.\s/)[0]}.`));
  }
}

function choiceOf<Choice extends string>(
  name: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  if (value === undefined || choices.includes(value as Choice)) return value as Choice | undefined;
  throw new CannotJudge(ERRORS.badValue(name, value, choices.join(" | ")));
}

function numberOf(name: string, value: string | undefined, low: number, high: number): number | undefined {
  if (value === undefined) return undefined;
  const pattern = Number.isInteger(low) ? /^\d+$/ : /^\d*\.?\d+$/;
  if (pattern.test(value) && Number(value) >= low && Number(value) <= high) return Number(value);
  throw new CannotJudge(ERRORS.badValue(name, value, `${low}–${high}`));
}

function siteOf(value: string): string {
  if (/^https?:\/\/[^\s?#]+$/.test(value)) return value;
  throw new CannotJudge(ERRORS.badValue("GAJICHIGI_URL", value, "http://… | https://…"));
}

function complain({ detail }: CannotJudge, lang: Lang): void {
  showProgress();
  console.error(`gajichigi: ${printable(detail[lang])}`);
}

async function judgeAll(flags: ReturnType<typeof readArguments>, lang: Lang): Promise<number> {
  const { paths, command, json } = flags;
  const seconds = numberOf("--seconds", flags.seconds, 0.1, MAX_LIMIT_MS / 1000);
  const named = choiceOf("--puzzle", flags.puzzle, PUZZLE_NAMES);
  const puzzles = await loadPuzzles();
  const shared: Omit<Settings, "show"> = {
    lang,
    puzzle: puzzles.find(({ name }) => name === named) ?? puzzles,
    lanes: numberOf("--jobs", flags.jobs, 1, MAX_LANES) ?? DEFAULT_LANES,
    count: numberOf("--cases", flags.cases, 1, MAX_SEEDED_CASES),
    skipsEdits: flags["no-edits"],
    limitMs: seconds && Math.round(seconds * 1000),
    site: siteOf(process.env.GAJICHIGI_URL || SITE_URL),
  };
  if (paths.length > 0 === command.length > 0) throw new CannotJudge(paths.length > 0 ? ERRORS.both : ERRORS.nothing);
  const found = command.length > 0 ? [command.join(" ")] : paths.flatMap(filesAt);
  const files = [...new Set(found.filter((file) => typeof file === "string"))];
  const others = found.flatMap((one) => (typeof one === "string" || files.includes(one.file) ? [] : one));
  const writeReport = flags.report === undefined ? undefined : reportWriter(flags.report, files);
  if (process.stderr.isTTY) console.error(WORDS.noSandbox[lang]);

  const results: Member[] = [];
  for (const [index, file] of files.entries()) {
    const place = files.length > 1 ? `[${index + 1}/${files.length}] ${file}: ` : "";
    const settings: Settings = {
      ...shared,
      comparesCalls: files.length === 1 && !json,
      onProgress: files.length === 1 ? earlyTeller(lang) : undefined,
      show: ({ what, done, total }) => showProgress(`${place}${what[lang]}…${total ? ` ${done}/${total}` : ""}`),
    };
    try {
      results.push(await (command.length > 0 ? judgeCommand(command, settings) : judgeFile(file, settings)));
    } catch (thrown) {
      const error = asCannotJudge(thrown, file);
      // One file that cannot be judged does not hold up a study group's others.
      if (files.length === 1) throw error;
      complain(error, lang);
      results.push({ file, error: error.detail[lang] });
    }
  }

  showProgress();
  const [first] = results;
  const asJson = (result: Member): object => ("error" in result ? { ...result, verdict: null } : jsonOf(result, lang));
  const text = (): string =>
    results.length > 1 || "error" in first ? tableText(results, others, lang) : reportText(first, lang);
  console.log(json ? JSON.stringify(results.map(asJson), null, 2) : text());
  if (others.length > 0) (json ? console.error : console.log)(`\n${passedOverText(others, lang)}`);
  writeReport?.(groupReport(results, others, lang));
  return Math.max(...results.map((result) => ("error" in result ? 2 : result.verdict === "accepted" ? 0 : 1)));
}

/** Runs the command on the words after `judge`, and gives its exit code. */
export async function runJudge(words: readonly string[]): Promise<number> {
  let lang = langOfLocale(process.env);
  try {
    const flags = readArguments(words);
    lang = choiceOf("--lang", flags.lang, LANGS) ?? lang;
    if (!flags.help) return await judgeAll(flags, lang);
    console.log(HELP[lang]);
    return 0;
  } catch (error) {
    if (!(error instanceof CannotJudge)) throw error;
    complain(error, lang);
    return 2;
  }
}
