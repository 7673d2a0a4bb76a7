import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { ladderMistakes as mistakeSet } from "../../functions/ladder/mistakes/index.js";
import { startServer } from "../../scripts/start-server.js";
import { answerOf, programOf } from "../support/diagnosis.js";
import { isRunning, newFolder, saved, started } from "../support/judge.js";

const SEEDED = 10;
const folder = newFolder();
const { pack } = JSON.parse(readFileSync("dist/site/mistakes/ladder.json", "utf8"));
for (const [name, bytes] of Object.entries(unzipSync(readFileSync("dist/site/packs/ladder.zip")))) {
  saved(name, bytes, folder);
}

const server = await startServer();
/** Plays the program that its path names, because curl starts far faster than Node. */
const player = createServer(async (request, response) => {
  const [input, mistake] = [await text(request), request.url.slice(1)];
  response.end(`${mistake ? programOf(mistakeSet, mistake)(input) : answerOf(mistakeSet, input)} \r\n`);
}).listen(0, "127.0.0.1");
await once(player, "listening");
const commandFor = (mistake = "") => [
  "curl",
  "-s",
  "--data-binary",
  "@-",
  `http://127.0.0.1:${player.address().port}/${mistake}`,
];

afterAll(async () => {
  player.close();
  await server.stop();
});

function shell(words, settings = {}) {
  const env = { GAJICHIGI_URL: server.url, GAJICHIGI_CASES: `${SEEDED}`, GAJICHIGI_SECONDS: "20", ...settings };
  return started(["sh", ...words], { cwd: folder, env }).ended;
}

const check = (command, settings) => shell([join(folder, "check.sh"), ...command], settings);

test("a right program passes the pack and the seeded cases, and no sleep is left behind", async () => {
  // This sleep notes its id, and would far outlast the script.
  const sleep = saved("bin/sleep", `#!/bin/sh\necho $$ >>"${folder}/sleepers"\nexec /bin/sleep 600\n`, folder);
  await shell(["-c", 'chmod +x "$0"', sleep]);
  const { out, errors, status } = await check(commandFor(), { PATH: `${join(folder, "bin")}:${process.env.PATH}` });
  expect(out).toMatch(new RegExp(`^Accepted \\(${pack.length + SEEDED} cases passed, \\d+ / 20,000 ms`));
  expect([errors, status]).toEqual(["", 0]);
  expect(readFileSync(join(folder, "sleepers"), "utf8").trim().split("\n").map(Number).filter(isRunning)).toEqual([]);
});

test("a shell that forces colour does not colour the number that Node prints", async () => {
  const { out } = await check([process.execPath, "-e", "console.log(3)"], { FORCE_COLOR: "1" });
  expect(out).toMatch(/^FAILED .*: expected -?\d, got 3$.*^Wrong answer/ms);
});

test("a wrong program is shown its first failures, its mistake and its link", async () => {
  const { out, errors, status } = await check(commandFor("first-found"));
  expect([errors, status]).toEqual(["", 1]);
  expect(out.match(/^FAILED .*: expected/gm)).toHaveLength(3);
  expect(out.match(/\[[a-z-]+\]/g)).toEqual(["[first-found]"]);
  expect(out).toContain(`${server.url}/ladder/?input=`);
});

test("a program that hangs is ended, with what it started, even where ps has no -o", async () => {
  const ps = saved("no-ps/ps", "#!/bin/sh\nexit 1\n", folder);
  await shell(["-c", 'chmod +x "$0"', ps]);
  const PATH = existsSync("/proc/self") ? `${join(folder, "no-ps")}:${process.env.PATH}` : process.env.PATH;
  const hang = "sh -c 'echo $$ >>hangers; exec sleep 600'; :";
  const { out, errors, status } = await check(["sh", "-c", hang], { GAJICHIGI_SECONDS: "1", PATH });
  expect([errors, status]).toEqual(["", 1]);
  expect(out).toMatch(/got timeout.*Time limit exceeded.*a loop that never ends/s);
  expect(readFileSync(join(folder, "hangers"), "utf8").trim().split("\n").map(Number).filter(isRunning)).toEqual([]);
});

test("a program that crashes is shown its own error, of which only the exception reaches the judge", async () => {
  const { out, errors } = await check([
    "sh",
    "-c",
    "echo 0; printf '  secret[9]\\nIndexError: \"x\"\\n' >&2; kill -9 $$",
  ]);
  expect(errors).toBe("");
  const [own, judged] = out.split("Runtime error");
  expect(own).toMatch(/got crash.*\| {3}secret/s);
  expect(judged).toContain("Error: IndexError");
  expect(judged).not.toContain("secret");
});

test.each([
  [
    "prints more than the answer",
    ["sh", "-c", `printf '\\033 "디버그" \\\\ \\n'; ${commandFor().join(" ")}`],
    /^Bad output.*last integer was right/ms,
  ],
  ["prints for ever", ["yes"], /^Bad output.*more than 64 MB/ms],
  [
    "takes 600 MB",
    ["env", process.execPath, "-e", "Buffer.alloc(6e8, 1); setTimeout(() => console.log(0), 1000)"],
    /^Memory limit/m,
  ],
])("a program that %s gets the judge's verdict", async (_what, command, verdict) => {
  const { out, errors, status } = await check(command);
  expect([out, errors, status]).toEqual([expect.stringMatching(verdict), "", 1]);
});

test("with no server it still checks the pack, and says so", async () => {
  const GAJICHIGI_URL = `${server.url}/nothing-here`;
  const { out, status } = await check(commandFor(), { GAJICHIGI_URL });
  expect(out).toMatch(/^Pack: (\d+) of \1 passed.*only the pack was checked/s);
  expect(status).toBe(0);
  expect((await check(["echo", "0"], { GAJICHIGI_URL })).status).toBe(1);
});

test("a command that does not exist gets the usage, in the user's language", async () => {
  const { errors, status } = await check(["./no-such-program"], { LC_ALL: "", LANG: "ko_KR.UTF-8" });
  expect(errors).toContain("예: sh check.sh");
  expect(status).toBe(2);
});

test.each([
  ["GAJICHIGI_CASES", "0"],
  ["GAJICHIGI_CASES", "1e2"],
  ["GAJICHIGI_SEED", "-1"],
  ["GAJICHIGI_SECONDS", "soon"],
  ["GAJICHIGI_URL", "ftp://a b"],
])("%s=%s is refused by name", async (name, value) => {
  const { out, errors, status } = await check(["true"], { [name]: value });
  expect([out, errors, status]).toEqual(["", expect.stringMatching(`^${name} must be .*"${value}"`), 2]);
});

test("the README's loop prints one output a line, in the pack's order", async () => {
  const [loop] = readFileSync(join(folder, "README.md"), "utf8").match(/^for .*/m);
  const { out } = await shell(["-c", loop.replace("./a.out", commandFor().join(" "))]);
  expect(out.trimEnd().split("\n").map(Number)).toEqual(pack.map(({ answer }) => answer));
});
