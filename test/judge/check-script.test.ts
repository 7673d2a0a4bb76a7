import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useCheckScript } from "../support/check-script.js";
import { isRunning, saved } from "../support/judge.js";

const { folder, pack, seeded, commandFor, shell, check } = await useCheckScript();

test("a right program passes the pack and the seeded cases, and no sleep is left behind", async () => {
  // This sleep notes its id, and would far outlast the script.
  const sleep = saved("bin/sleep", `#!/bin/sh\necho $$ >>"${folder}/sleepers"\nexec /bin/sleep 600\n`, folder);
  await shell(["-c", 'chmod +x "$0"', sleep]);
  const { out, errors, status } = await check(commandFor(), { PATH: `${join(folder, "bin")}:${process.env.PATH}` });
  expect(out).toMatch(new RegExp(`^Accepted \\(${pack.length + seeded} cases passed, \\d+ / 20,000 ms`));
  expect([errors, status]).toEqual(["", 0]);
  expect(readFileSync(join(folder, "sleepers"), "utf8").trim().split("\n").map(Number).filter(isRunning)).toEqual([]);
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

test("the program is not given the variables that could change its verdict, but keeps its search paths", async () => {
  const names = ["FORCE_COLOR", "NODE_OPTIONS", "_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "PYTHONOPTIMIZE", "PYTHONPATH"];
  const script = `echo "given:${names.map((name) => `$${name}`).join("")}." >&2; exit 1`;
  const { out } = await check(["sh", "-c", script], Object.fromEntries(names.map((name) => [name, name])));
  expect(out).toContain("given:PYTHONPATH.");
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
