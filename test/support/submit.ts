// Working the Submit page.
import { expect } from "vitest";
import { button } from "./browser.js";
import { reportOn, saved } from "./judge.js";

const SLOW = { timeout: 240_000 };

export const editor = (page) => page.locator(".cm-content");
export const result = (page) => page.locator("#result gaji-result-panel");
export const slowly = (locator) => expect.poll(async () => (await locator.allInnerTexts()).join(" "), SLOW);
/** The final verdict, or why there is none. */
export const verdictOf = (page) => slowly(page.locator(".verdict:not(.early) h2, gaji-submit-panel [role=alert]"));
export const openTab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
export const openElsewhere = (page) => page.getByText("Another language, or your own machine").click();

/** Opens Submit with settings for the real judge, which a test may change: fewer cases, and a limit that suits it. */
export async function openWith(site, puzzle, prepareMore) {
  const settings = { count: 1, limitMs: 60_000 };
  const prepare = async (page) => {
    await page.route("**/judge?*", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), ...settings } }),
    );
    await prepareMore?.(page);
  };
  const page = await site.open(`/${puzzle}/submit/`, { prepare });
  const submitSlow = async (source, limitMs = 500) => {
    settings.limitMs = limitMs;
    await submit(page, source);
    await verdictOf(page).toBe("Time limit exceeded");
    settings.limitMs = 60_000;
  };
  return { page, submitSlow };
}

export const idle = (page) => expect.poll(() => button(page, "Stop").count(), SLOW).toBe(0);

export async function paste(page, source) {
  if (await page.locator("#tab-code").count()) await page.locator("#tab-code").click();
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await page.keyboard.press("ControlOrMeta+v");
}

/** It waits until no earlier result is in view. */
export async function submit(page, source) {
  await paste(page, source);
  await button(page, "Submit").click();
  await expect.poll(() => page.locator(".judging ~ gaji-result-panel").count(), SLOW).toBe(0);
}

/** Runs the code on an input of one's own. It gives the output, the error output and the facts, less the verdict. */
export async function runOn(page, input) {
  const tests = page.locator("gaji-tests-panel");
  await openTab(page, "Tests");
  const own = button(tests, /^Mine 1/);
  await ((await own.count()) ? own : button(tests, "Add an input")).click();
  await tests.getByRole("textbox").fill(input);
  await button(tests, "Run on this input").click();
  await page.locator(".ran .facts, .unbuilt, gaji-submit-panel [role=alert]").waitFor(SLOW);
  const text = (await tests.locator(".ran").innerText()).replace(/\s+/g, " ");
  return text
    .replace(/ Answer( -?\d+\b(?![,\d]* ms))?/, "")
    .replace(/(Passed|Wrong answer|Bad output|Runtime error) · /, "");
}

/** Submits a source, and gives the detail of `gaji-judged`. */
export async function judgedInPage(page, source) {
  await paste(page, source);
  await page.evaluate(() => {
    window.judged = new Promise((resolve) => addEventListener("gaji-judged", ({ detail }) => resolve(detail)));
  });
  await page.keyboard.press("Control+Enter");
  return page.evaluate(async () => JSON.parse(JSON.stringify(await window.judged)));
}

/** These say how a host differs from the original judge, or what it could not measure. */
const NOTES_OF_A_HOST = ["memory-unmeasured", "not-gcc"];

/** A report without what depends on the host: its times, its tool, and that tool's own words. */
const comparable = (report) => ({
  fields: Object.keys(report).toSorted(),
  puzzle: report.puzzle,
  language: report.language,
  verdict: report.verdict,
  limits: report.limits,
  failure: report.failure && [report.failure.input, report.failure.answer, report.failure.output],
  diagnosis: report.diagnosis && [report.diagnosis.certainty, report.diagnosis.mistakes.map(({ id }) => id)],
  ownRun: report.ownRun?.finding,
  // How far the search by edits gets depends on the clock.
  line: report.locations
    .filter(({ source }) => source !== "edit")
    .slice(0, 1)
    .map(({ line, text, source }) => ({ line, text, source })),
  notes: report.notes.filter(({ code }) => !NOTES_OF_A_HOST.includes(code)),
});

/** Gives one source to a page from `openWith` and to the command. Their reports must agree, and it gives the page's. */
export async function expectSameReport(page, puzzle, fileName, source) {
  const inPage = await judgedInPage(page, source);
  const flags = ["--puzzle", puzzle, "--cases", "1", "--no-edits", "--seconds", "60"];
  const { named: _named, lines: _lines, noted: _noted, ...byCommand } = await reportOn(saved(fileName, source), flags);
  expect(comparable(inPage)).toEqual(comparable(byCommand));
  return inPage;
}
