// How long a learner waits on Submit, in Chromium, with the runtime warm.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadavg } from "node:os";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium, type Page } from "playwright-core";
import { checksOf, DEFAULT_SEEDED_CASES, planOf } from "../../functions/common/judge/plan.js";
import type { Case } from "../../lib/diagnosis.js";
import { LANGUAGE_NAMES, type SourceLanguage } from "../../lib/judge/languages.js";
import { type Programs, programOf, sourceOf } from "../../lib/programs.js";
import { installedBrowser } from "../installed-browser.js";
import type { Subject } from "../puzzles/subject.js";
import { startServer } from "../start-server.js";
import { duration, figure, printTable } from "./markdown.js";

/** The lesson's search that most learners write, and a mistake in it. The lesson has no C, so that has an edit. */
const ORDINARY: Record<string, { search: string; mistake: string; inC: [string, string] }> = {
  ladder: { search: "pruned", mistake: "one-rung-per-row", inC: ["count > 3", "count > 2"] },
  yut: { search: "backtracking", mistake: "forty-not-shared", inC: ["to != FINISH &&", "to != FINISH && to != 20 &&"] },
};

/** How each language is saved, built and run without us. */
const PLAINLY: Record<SourceLanguage, { file: string; build?: string[]; run: string[] }> = {
  c: { file: "main.c", build: ["gcc", "-O2", "main.c", "-o", "c"], run: ["./c"] },
  cpp: { file: "main.cpp", build: ["g++", "-O2", "main.cpp", "-o", "cpp"], run: ["./cpp"] },
  java: { file: "Main.java", build: ["javac", "Main.java"], run: ["java", "Main"] },
  python: { file: "main.py", run: ["python3", "main.py"] },
  javascript: { file: "main.cjs", run: ["node", "main.cjs"] },
};

/** The plain loop is timed on one case in this many, and a case is given up after this long. */
const LOOP = { oneIn: 10, mostMs: 10_000 };
const WAIT = { pollMs: 50, mostMs: 300_000 };

function sourcesOf(puzzle: string, language: SourceLanguage): { right: string; wrong: string } {
  const { search, mistake, inC } = ORDINARY[puzzle];
  if (language === "c") {
    const right = readFileSync(`test/programs/${puzzle}.c`, "utf8");
    return { right, wrong: right.replace(...inC) };
  }
  const programs: Programs = JSON.parse(readFileSync(`dist/site/programs/${puzzle}.json`, "utf8"));
  const written = (features: string[]): string => sourceOf(programOf(programs, language, features), language, "en");
  return { right: written([search]), wrong: written([search, mistake]) };
}

/** Gives nothing if the language's tools are missing. */
function plainLoop(language: SourceLanguage, source: string, cases: readonly Case[]) {
  const { file, build, run } = PLAINLY[language];
  const cwd = resolve("dist/baselines/waits");
  mkdirSync(cwd, { recursive: true });
  writeFileSync(resolve(cwd, file), source);
  if (build && spawnSync(build[0], build.slice(1), { cwd }).status !== 0) return undefined;
  const sample = cases.filter((_, index) => index % LOOP.oneIn === 0);
  const began = performance.now();
  let isCut = false;
  for (const { input, answer } of sample) {
    const { stdout, signal } = spawnSync(run[0], run.slice(1), { cwd, input: `${input}\n`, timeout: LOOP.mostMs });
    if (!signal && stdout === null) return undefined;
    if (!signal && Number(`${stdout}`) !== answer) throw new Error(`${file} fails on ${input}`);
    isCut ||= Boolean(signal);
  }
  return { ms: ((performance.now() - began) * cases.length) / sample.length, isCut };
}

/** Puts a source in the editor, presses a button once the runtime is ready, and times what comes of that. */
async function waitFor(page: Page, source: string, name: string, outcome: string): Promise<number> {
  const press = (text: string): Promise<void> => page.getByRole("button", { name: text, exact: true }).click();
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
  await page.locator(".ready, .download").waitFor();
  if (await page.locator(".download").count()) await press("Download now");
  await page.locator(".ready").waitFor();
  const began = performance.now();
  await press(name);
  // Playwright's own waiting backs off to twice a second, which is too coarse to time by.
  while ((await page.locator(outcome).count()) === 0) {
    if (performance.now() - began > WAIT.mostMs) throw new Error(`"${name}" gave no ${outcome}`);
    await setTimeout(WAIT.pollMs);
  }
  const ms = performance.now() - began;
  // What follows a verdict may be over already.
  await page.getByRole("button", { name: "Stop" }).evaluateAll((stop) => stop[0]?.dispatchEvent(new Event("click")));
  return ms;
}

export async function printWaits({ mistakeSet }: Subject): Promise<void> {
  const { name } = mistakeSet.definition;
  const executablePath = process.env.CHROMIUM_PATH ?? installedBrowser();
  if (!executablePath) return console.log(`Timing the page needs Chromium, so it is left out for ${name}.\n`);
  const plan = planOf({ mistakeSet, decisive: [] }, 1, DEFAULT_SEEDED_CASES);
  const cases = [...checksOf(plan), ...plan.speed];
  const server = await startServer();
  const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-gpu"] });
  const rows: string[][] = [];
  try {
    for (const [language, title] of Object.entries(LANGUAGE_NAMES) as [SourceLanguage, string][]) {
      const { right, wrong } = sourcesOf(name, language);
      const page = await browser.newPage();
      page.setDefaultTimeout(WAIT.mostMs);
      await page.goto(`${server.url}/${name}/submit/?lang=en`);
      const samples = await waitFor(page, `${right}\n`, "Run samples", ".tally.good");
      const refused = await waitFor(page, wrong, "Submit", ".verdict.failed");
      const accepted = await waitFor(page, right, "Submit", ".verdict.good");
      await page.close();
      const loop = plainLoop(language, right, cases);
      const beside = loop
        ? [
            `${loop.isCut ? "over " : ""}${duration(loop.ms)}`,
            `${loop.isCut ? "under " : ""}${figure(accepted / loop.ms)}`,
          ]
        : ["no tools", ""];
      rows.push([title, ...[samples, refused, accepted].map(duration), ...beside]);
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
  printTable(
    `Waits on Submit: ${name}`,
    `From the press to the result, with compiling. The loop starts the program for each of the ${cases.length} cases, and is timed on one in ${LOOP.oneIn}. Load: ${figure(loadavg()[0])}.`,
    ["Language", "Samples", "Wrong answer", "First Accepted", "Plain loop", "Accepted over loop"],
    rows,
  );
}
