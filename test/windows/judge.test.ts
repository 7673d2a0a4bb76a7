// The runners that the site hands out, on Windows as Wine provides it.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startServer } from "../../scripts/start-server.js";
import { lineWith, programText, saved } from "../support/judge.js";
import { useWine, windowsPath, wine } from "./wine.js";

useWine();
const server = await startServer();
afterAll(server.stop);

const COMMAND = [
  "node",
  windowsPath(resolve("dist/site/gajichigi.mjs")),
  "judge",
  "--lang",
  "en",
  "--puzzle",
  "ladder",
];

/** Saves a program as a Windows editor does, under a Korean path. */
const savedOnWindows = (name, source) => saved(`바탕 화면/사다리 조작/${name}`, source.replaceAll("\n", "\r\n"));

async function judged(name, source, { seconds = 60, env } = {}) {
  const flags = ["--json", "--cases", "1", "--no-edits", "--seconds", `${seconds}`];
  const { out, errors } = await wine([...COMMAND, ...flags, windowsPath(savedOnWindows(name, source))], {
    env,
  });
  expect(`${out}`, `${errors}`).not.toBe("");
  return JSON.parse(out)[0];
}

test("a wrong answer is read through Windows's line ends, and its memory is measured", async () => {
  const { verdict, failure, maxMemoryMb } = await judged("main.c", '#include <stdio.h>\nint main(void) { puts("0"); }');
  expect([verdict, failure.output]).toEqual(["wrong-answer", 0]);
  expect(maxMemoryMb).toBeGreaterThan(0);
});

test("a crash in C gets Windows's code for it", async () => {
  const { verdict, failure } = await judged("main.c", "int *volatile none;\nint main(void) { return *none; }");
  expect([verdict, failure.exitCode]).toEqual(["runtime-error", 0xc0000005]);
});

test("a crash in Java gets its line", async () => {
  const source = programText("ladder.java", ["[h + 2][n + 1]", "[0][0]"]);
  const { verdict, locations } = await judged("Main.java", source);
  expect([verdict, locations[0].text]).toEqual(["runtime-error", expect.stringContaining("rung[")]);
});

test("an endless program is ended, even where taskkill cannot run", async () => {
  const env = { WINEDLLOVERRIDES: "taskkill.exe=" };
  expect(await judged("main.c", "int main(void) { for (;;); }", { seconds: 0.2, env })).toMatchObject({
    verdict: "time-limit",
  });
});

/** The judge, with a limit that is never reached. Wine gives Judge.java its own processor time for the program's. */
async function patientJudge() {
  const proxy = createServer(async (request, response) => {
    const body = JSON.stringify({ ...(await json(request)), limitMs: 600_000 });
    response.end(await (await fetch(server.url + request.url, { method: "POST", body })).text());
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => void proxy.close());
  return `http://127.0.0.1:${proxy.address().port}`;
}

test("Judge.java reports in Korean on a console in CP949", async () => {
  const source =
    "public class Main {\n  public static void main(String[] words) {\n    int[] 칸 = new int[-1];\n  }\n}";
  const folder = dirname(savedOnWindows("Main.java", source));
  saved("Judge.java", readFileSync("dist/site/Judge.java"), folder);
  const { out, status } = await wine(["java", "Judge.java", "--puzzle", "ladder"], {
    cwd: folder,
    env: { GAJICHIGI_URL: await patientJudge() },
  });
  const shown = new TextDecoder("euc-kr").decode(out);
  expect([shown, status]).toEqual([expect.stringContaining("런타임 에러"), 1]);
  expect(shown).toContain(`${lineWith(source, "칸")}번째 줄: int[] 칸`);
});

test.each(["c", "cpp", "java", "js", "py"])("a right .%s program is accepted", async (extension) => {
  const report = await judged(`풀이.${extension}`, programText(`ladder.${extension}`));
  expect(report).toMatchObject({ verdict: "accepted", locations: [] });
});
