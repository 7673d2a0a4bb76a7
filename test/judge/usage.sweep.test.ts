import { spawn } from "node:child_process";
import { expect, test } from "vitest";
import { usageByPs } from "../../judge/hosts/node/usage.js";

test.skipIf(process.platform === "win32")(
  "ps, which measures where there is no /proc, sees a process's time and memory",
  async () => {
    const child = spawn(process.execPath, ["-e", "globalThis.big = Buffer.alloc(2e8, 1); for (;;);"]);
    try {
      await expect
        .poll(async () => (await usageByPs(child.pid)).cpuMs, { timeout: 60_000 })
        .toBeGreaterThanOrEqual(1000);
      expect((await usageByPs(child.pid)).memoryMb).toBeGreaterThan(190);
    } finally {
      child.kill();
    }
  },
);
