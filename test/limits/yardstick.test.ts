// Every runner measures the device in the program's own runtime. These programs never end on one kind of board, so no
// outcome depends on the machine's speed.
import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";
import { useCheckScript } from "../support/check-script.js";
import { judgeCommand, programText, reportOn, saved, started } from "../support/judge.js";
import { judgedInPage, result } from "../support/submit.js";

const site = useBrowser();
const { check, server } = await useCheckScript();

const STALL = "while (n == 10 && h == 30 && m > 3)";
const STALLING = {
  "main.cpp": programText("ladder.cpp", ["&n, &m, &h);", `&n, &m, &h); volatile int spin; ${STALL} spin = 1;`]),
  "Main.java": programText("ladder.java", ["h = in.nextInt();", `h = in.nextInt(); ${STALL} Thread.sleep(99);`]),
  "main.js": programText("ladder.js", ["const rung", `${STALL};\nconst rung`]),
  "main.py": programText("ladder.py", ["rung = [", "while n == 10 and h == 30 and m > 3: pass\nrung = ["]),
};
const SAYS_MEASURED = /^The time limit is .*the textbook ladder search takes [\d,]+ ms here/m;
const SAYS_ESTIMATED = /^The time limit is .*would take about [\d,]+ ms here on PyPy/m;

function expectScaled({ verdict, limits, timeLimit }) {
  expect([verdict, timeLimit.basis]).toEqual(["time-limit", "measured"]);
  expect(limits.ms).toBe(Math.max(timeLimit.statedMs, 5 * timeLimit.yardstickMs));
}

test.each(["main.cpp", "Main.java", "main.js"])("the command scales the limit for %s", async (name) => {
  expectScaled(await reportOn(saved(name, STALLING[name]), ["--cases", "1"]));
});

test("the command estimates for CPython, given as a file or as a command", async () => {
  const file = saved("main.py", STALLING["main.py"]);
  const { verdict, noted } = await reportOn(file, ["--cases", "1"], { env: { GAJICHIGI_PYTHON: "python3" } });
  expect([verdict, noted]).toEqual(["accepted", expect.arrayContaining(["speed-estimated"])]);
  expect((await judgeCommand(["--cases", "1", "--", "python3", file])).out).toMatch(SAYS_ESTIMATED);
});

test("the page scales the limit for JavaScript", async () => {
  const page = await site.open("/ladder/submit/");
  expectScaled(await judgedInPage(page, STALLING["main.js"]));
  expect(await result(page).locator(".verdict").innerText()).toMatch(SAYS_MEASURED);
});

test("the page estimates for Python", async () => {
  const { verdict, notes } = await judgedInPage(await site.open("/ladder/submit/"), STALLING["main.py"]);
  expect([verdict, notes[0].code]).toEqual(["accepted", "speed-estimated"]);
});

test("Judge.java scales the limit", async () => {
  const judge = saved("Judge.java", await (await fetch(`${server.url}/Judge.java`)).text());
  const words = ["java", judge, saved("Main.java", STALLING["Main.java"])];
  expect((await started(words, { env: { GAJICHIGI_URL: server.url } }).ended).out).toMatch(SAYS_MEASURED);
});

test("check.sh scales the limit for a compiled program", async () => {
  const source = saved("main.cpp", STALLING["main.cpp"]);
  await started(["g++", "-O2", source, "-o", `${source}.exe`]).ended;
  expect((await check([`${source}.exe`], { GAJICHIGI_SECONDS: "" })).out).toMatch(SAYS_MEASURED);
});

test("check.sh estimates for CPython", async () => {
  const { out, status } = await check(["python3", saved("main.py", STALLING["main.py"])], { GAJICHIGI_SECONDS: "" });
  expect([out, status]).toEqual([expect.stringMatching(SAYS_ESTIMATED), 0]);
});
