import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useCheckScript } from "../support/check-script.js";
import { isRunning, saved } from "../support/judge.js";

const { folder, pack, server, commandFor, shell, check } = await useCheckScript();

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

test.each([
  [
    "prints more than the answer",
    ["sh", "-c", `printf '\\033 "디버그" \\\\ \\n'; ${commandFor().join(" ")}`],
    /^Bad output.*last integer was right/ms,
  ],
  ["prints for ever", ["yes"], /^Bad output.*more than 64 MB/ms],
  [
    "takes 600 MB",
    ["env", process.execPath, "-e", "globalThis.big = Buffer.alloc(6e8, 1); setInterval(() => {}, 1000)"],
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

test("the README's loop prints one output a line, in the pack's order", async () => {
  const [loop] = readFileSync(join(folder, "README.md"), "utf8").match(/^for .*/m);
  const { out } = await shell(["-c", loop.replace("./a.out", commandFor().join(" "))]);
  expect(out.trimEnd().split("\n").map(Number)).toEqual(pack.map(({ answer }) => answer));
});
