import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { against, examplesOf } from "../support/manual.js";
import { startSteppingServer } from "../support/server.js";

const server = await startSteppingServer();
const cwd = mkdtempSync(join(tmpdir(), "gajichigi-manual-"));
afterAll(async () => {
  await server.stop();
  rmSync(cwd, { recursive: true });
});

test.each(examplesOf("sh").filter(([, code]) => code.includes("curl ")))(
  "a curl example in %s prints what it says",
  (_page, code) => {
    const steps = [...against(server.url, code).matchAll(/(.*?)^# → ([^\n]*)\n/gms)];
    expect(steps).toHaveLength(code.match(/\bcurl /g).length);
    for (const [, commands, printed] of steps) {
      expect(commands).toContain(server.url);
      expect(execFileSync("sh", ["-ec", commands], { cwd, encoding: "utf8", stdio: "pipe" })).toContain(printed);
    }
  },
);
