// The command, on what needs only Node. test/toolchains has the other languages.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { startServer } from "../../scripts/start-server.js";
import {
  isRunning,
  JUDGE,
  judgeCommand,
  lineWith,
  newFolder,
  programText,
  reportOn,
  saved,
  started,
} from "../support/judge.js";

const onPosix = test.skipIf(process.platform === "win32");

/** Trying only one of the pieces at the start makes it quick. */
const quickYut = (...edits) =>
  programText(
    "yut.js",
    ["if (start === FINISH) continue;", "if (start === FINISH || pieces.indexOf(start) < i) continue;"],
    ...edits,
  );

test("a terminal is told of a wrong answer as soon as it is seen, and a pipe is not", async () => {
  const words = ["--puzzle", "yut", "--cases", "1", "--no-edits", saved("a.js", "console.log(1)")];
  const asTerminal = [JUDGE[0], "--import", "data:text/javascript,process.stderr.isTTY=true", ...JUDGE.slice(1)];
  const [terminal, pipe] = await Promise.all([
    started([...asTerminal, ...words], { env: { TERM: "xterm" } }).ended,
    judgeCommand(words),
  ]);
  expect(terminal.errors).toMatch(/Wrong answer\. It fails on: [1-5 ]{19}\n.*Collecting/s);
  expect([pipe.errors, pipe.out]).toEqual(["", expect.stringContaining("Wrong answer")]);
});

test("a right program is accepted as it is saved, and nothing is left beside it or in the temporary folder", async () => {
  const source = quickYut(['"/dev/stdin"', JSON.stringify(saved("입력.txt", "1 1 1 1 1 1 1 1 1 1"))]).replaceAll(
    "\n",
    "\r\n",
  );
  const file = saved("바탕 화면/풀이 [1].js", Buffer.from(`\uFEFF${source}`, "utf16le"));
  const temporary = newFolder();
  const report = await reportOn(file, undefined, { cwd: dirname(file), env: { TMPDIR: temporary, TEMP: temporary } });
  expect(report).toMatchObject({
    puzzle: "yut",
    language: "javascript",
    verdict: "accepted",
    failure: null,
    diagnosis: null,
  });
  expect(report.noted).toEqual(["few-cases", "fixed-input-file"]);
  expect(report.maxMemoryMb).toBeGreaterThan(10);
  expect([readdirSync(dirname(file)), readdirSync(temporary)]).toEqual([["풀이 [1].js"], []]);
});

test("a crash is shown with its input, its line and a link, in the locale's language and with no escapes", async () => {
  const source = quickYut(["best = Math.max", "best = Math.most"]);
  const { out, errors, status } = await judgeCommand([saved("15684.js", source), "--puzzle", "yut"], {
    env: { LC_ALL: "ko_KR.UTF-8", CI: "true", FORCE_COLOR: "1" },
  });
  expect([errors, status]).toEqual(["", 1]);
  expect(out).toMatch(/^런타임 에러.*\n {2}1 1 1 1 1 1 1 1 1 1\n.*정답: 133/ms);
  expect(out).toContain(
    `${lineWith(source, "Math.most")}번째 줄: best = Math.most(best, total);\n    TypeError: Math.most is not a function`,
  );
  expect(out).toContain("http://127.0.0.1:8888/yut/?input=1+1+1+1+1+1+1+1+1+1&view=diagnose#result=1.");
  expect(out).not.toContain("\x1b");
});

test("a folder gives a table and a report, and a file that cannot be judged holds up no other", async () => {
  const folder = newFolder();
  saved("김/윷놀이.js", "let x = 1;\nlet x = 2;", folder);
  saved("lee/a.js", "console.log('hello')", folder);
  saved("park/17825.js", "console.log('```<img>'); for (;;) console.log('.'.repeat(1e6))", folder);
  saved("park/notes.md", "", folder);
  saved("choi/Main.kt", "fun main() {}", folder);
  saved("jung/<b>[a](x) 17825.js".replace(/[<>]/g, process.platform === "win32" ? "" : "$&"), "let x = ;", folder);
  const report = join(newFolder(), "report.md");
  const { out, errors, status } = await judgeCommand([".", "--report", report], { cwd: folder });
  expect(out.replaceAll("\\", "/")).toMatch(
    /^김\/윷놀이\.js +yut +Compile error +Line 2\njung.*\nlee\/a\.js +Not judged\npark\/17825\.js +yut +Bad output .*\n\n0 of 4 accepted, and 2 files passed over\./m,
  );
  expect(out).toMatch(/choi.Main\.kt\n +We do not build Kotlin.*\n +park.notes\.md\n +A text is judged only/);
  const markdown = readFileSync(report, "utf8");
  expect(markdown).toContain("\\[a\\](x) 17825.js");
  expect(markdown).toContain("````text\n```<img>\n");
  expect(markdown).toMatch(
    /Failing input:\s+```text\n[\d ]+\n```.*#result=1\..*## Not judged.*## Passed over.*Main\.kt/s,
  );
  expect([errors, status]).toEqual([expect.stringContaining("Add --puzzle ladder or --puzzle yut"), 2]);
});

test.each([
  ["sleeps", "setInterval(() => {}, 1000)", "time-limit"],
  ["takes 1.2 GB", "globalThis.big = Buffer.alloc(12e8, 1); console.log(190)", "memory-limit"],
])("a program that %s is stopped", async (_what, source, verdict) => {
  const seconds = verdict === "time-limit" ? "0.5" : "30";
  expect(await reportOn(saved("a.js", source), ["--puzzle", "yut", "--seconds", seconds, "--jobs", "1"])).toMatchObject(
    { verdict },
  );
});

/** Notes its own id and that of a process that it starts in another group, and then waits. */
function spawner() {
  const file = saved(
    "yut.cjs",
    `const { pid } = require("child_process").spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { detached: true });
    require("fs").appendFileSync(__dirname + "/pids", process.pid + " " + pid + " ");
    setInterval(() => {}, 1000);`,
  );
  const log = join(dirname(file), "pids");
  return { file, pids: () => (existsSync(log) ? readFileSync(log, "utf8").trim().split(" ").map(Number) : []) };
}

test("a time-out ends all that a command started", async () => {
  const { file, pids } = spawner();
  const { out } = await judgeCommand(["--puzzle", "yut", "--seconds", "1", "--", process.execPath, file]);
  expect(out).toContain("Time limit exceeded");
  expect(pids().length).toBeGreaterThanOrEqual(4);
  await expect.poll(() => pids().filter(isRunning), { timeout: 10_000 }).toEqual([]);
});

test.runIf(process.platform === "linux")("so does a run's own end, even if its child has called setsid", async () => {
  const log = join(newFolder(), "pids");
  const script = `echo $(setsid sh -c 'echo $$; exec sleep 600 >&-' &) >>"$0"; exit 1`;
  const { out } = await judgeCommand(["--puzzle", "yut", "--cases", "1", "--", "sh", "-c", script, log]);
  expect(out).toContain("Runtime error");
  await expect.poll(() => readFileSync(log, "utf8").trim().split("\n").map(Number).filter(isRunning)).toEqual([]);
});

onPosix("so does Ctrl-C, which leaves no temporary folder either", async () => {
  const [{ file, pids }, temporary] = [spawner(), newFolder()];
  const { child, ended } = started([...JUDGE, "--puzzle", "yut", "--jobs", "1", "--", process.execPath, file], {
    env: { TMPDIR: temporary },
  });
  await expect.poll(() => pids().length, { timeout: 60_000 }).toBe(2);
  child.kill("SIGINT");
  expect((await ended).signal).toBe("SIGINT");
  await expect.poll(() => pids().filter(isRunning), { timeout: 10_000 }).toEqual([]);
  expect(readdirSync(temporary)).toEqual([]);
});

test.each([
  [[], "give a file"],
  [["absent.py"], "there is no file or folder absent.py"],
  [["--puzzle", "chess", "a.py"], "--puzzle must be ladder | yut"],
  [["--seconds", "soon", "a.py"], "--seconds must be 0.1–600"],
  [["--fast", "a.py"], "Unknown option '--fast'"],
  [["a.py", "--", "node"], "not both"],
  [["--report", "Main.java", saved("a.js", "")], "--report must be FILE.html | FILE.md"],
  [["--report", "absent/a.html", saved("a.js", "")], "cannot write the report to absent/a.html"],
  [["--report", "README.md", "README.md"], "cannot be written over it"],
  [["--", "./absent"], "cannot start ./absent"],
  [["--lang", "ko", saved("main.rs", "fn main() {}")], "gajichigi judge -- ./program"],
  [[newFolder()], "holds no program"],
  [[saved("a.cpp", "")], /found no C\+\+ compiler.*\n\n {2}(sudo apt|xcode-select|winget) /],
  [[saved("A.java", "")], /found no JDK.*\n\n {2}\S+ .*install/],
  [[saved("a.py", "")], /found no Python 3.*\n\n {2}\S+ .*install/],
])("%j exits with 2 and says why", async (words, message) => {
  const env = { PATH: newFolder(), JAVA_HOME: "", CXX: "", GAJICHIGI_PYTHON: "" };
  const { out, errors, status } = await judgeCommand(words, { env });
  expect([out, status]).toEqual(["", 2]);
  expect(errors).toMatch(message);
});

test("what the local server hands out points at its port, and the download judges on its own", async () => {
  const server = await startServer();
  const bytesOf = async (path) => new Uint8Array(await (await fetch(server.url + path)).arrayBuffer());
  const [command, java, pack] = await Promise.all(
    ["/gajichigi.mjs", "/Judge.java", "/packs/yut.zip"].map(bytesOf),
  ).finally(server.stop);
  const files = unzipSync(pack);
  for (const text of [java, files["Judge.java"], files["check.sh"], files["README.md"]].map((bytes) =>
    strFromU8(bytes),
  )) {
    expect(text).toContain(server.url);
    expect(text).not.toContain(":8888");
  }
  expect(java.every((byte) => byte < 128)).toBe(true);
  const { out, status } = await started([
    process.execPath,
    saved("gajichigi.mjs", command),
    "judge",
    saved("17825.js", ""),
  ]).ended;
  expect([out, status]).toEqual([expect.stringContaining(`${server.url}/yut/?input=`), 1]);
});
