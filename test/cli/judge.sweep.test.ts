import { expect, test } from "vitest";
import { programText, reportOn, saved } from "../support/judge.js";

test("the shell's settings for colour and for Node do not change a verdict", async () => {
  const preload = saved("banner.cjs", 'if (!process.argv.includes("judge")) console.log("Debugger attached.");');
  const env = { FORCE_COLOR: "1", NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
  expect(await reportOn(saved("a.js", programText("ladder.js")), undefined, { env })).toMatchObject({
    verdict: "accepted",
  });
});

test("a program that spins is stopped", async () => {
  const flags = ["--puzzle", "yut", "--seconds", "0.5", "--jobs", "1"];
  expect(await reportOn(saved("a.js", "for (;;);"), flags)).toMatchObject({ verdict: "time-limit" });
});
