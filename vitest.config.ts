import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Exhaustive tests, which `npm test` leaves to `npm run test:sweeps`. */
const SWEEPS = "test/**/*.sweep.test.ts";

/** The Node tests that start programs or packers. The others make up `npm run test:quick`. */
const SLOW = ["test/cli/**/*.test.ts", "test/scripts/**/*.test.ts"];

/** Each of these needs something that the Node tests do not, and is a project of its own. */
const OTHER_PROJECTS = ["test/browser", "test/firefox", "test/install", "test/toolchains"];

/** These limits only end a test that hangs. A slow or busy machine must never reach them. */
const patience = { testTimeout: 300_000, hookTimeout: 300_000, expect: { poll: { timeout: 60_000 } } };

const project = (name: string, include: string[], { exclude = [] as string[], ...options } = {}) => ({
  test: { name, include, exclude: [SWEEPS, ...exclude], ...patience, ...options },
});
const withChromium = { globalSetup: "test/support/find-browser.ts" };

export default defineConfig({
  test: {
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: Math.min(availableParallelism(), 8),
    projects: [
      project("quick", ["test/**/*.test.ts"], { exclude: [...SLOW, ...OTHER_PROJECTS] }),
      project("node", SLOW),
      project("browser", ["test/browser/**/*.test.ts"], withChromium),
      { test: { name: "sweeps", include: [SWEEPS], ...patience, testTimeout: 900_000, ...withChromium } },
      project("firefox", ["test/firefox/**/*.test.ts"]),
      // These need g++, a JDK and Python.
      project("toolchains", ["test/toolchains/**/*.test.ts"], { testTimeout: 900_000 }),
      // These install from the registry.
      project("install", ["test/install/**/*.test.ts"], { testTimeout: 900_000, hookTimeout: 900_000 }),
    ],
  },
});
