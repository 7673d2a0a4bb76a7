import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Exhaustive tests, which `npm test` leaves to `npm run test:sweeps`. */
const SWEEPS = "test/**/*.sweep.test.ts";

/** The tests that start no server, program or packer: `npm run test:quick`. */
const QUICK = ["test/lib/**/*.test.ts", "test/functions/**/*.test.ts", "test/judge/source.test.ts"];

/** Each of these needs something that the Node tests do not, and is a project of its own. */
const OTHER_PROJECTS = ["browser", "firefox", "webkit", "windows", "install", "toolchains", "limits"].map(
  (name) => `test/${name}`,
);

/** These limits only end a test that hangs. A slow or busy machine must never reach them. */
const patience = { testTimeout: 300_000, hookTimeout: 300_000, expect: { poll: { timeout: 60_000 } } };

const project = (name: string, include: string[], { exclude = [] as string[], ...options } = {}) => ({
  test: { name, include, exclude: [SWEEPS, ...exclude], ...patience, ...options },
});

/** A worker keeps its modules, its server and its browser from one file to the next. */
const sharedWorkers = { isolate: false };
const withChromium = { ...sharedWorkers, globalSetup: "test/support/find-browser.ts" };

/** This folder as Vite spells it, quoted for a regular expression. */
const root = import.meta.dirname.replaceAll("\\", "/").replace(/[^\w/]/g, "\\$&");

/** Vitest turns each use of an import into a call, which slows a search's inner loop. Node loads these folders itself. */
const nativeSolvers = {
  execArgv: ["--import", "tsx/esm"],
  server: { deps: { external: [new RegExp(`^${root}/(lib|functions|scripts/verify)/`)] } },
};

export default defineConfig({
  test: {
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: Math.min(availableParallelism(), 8),
    projects: [
      project("quick", QUICK, { ...sharedWorkers, ...nativeSolvers }),
      project("node", ["test/**/*.test.ts"], { exclude: [...QUICK, ...OTHER_PROJECTS], ...sharedWorkers }),
      project("browser", ["test/browser/**/*.test.ts"], withChromium),
      {
        test: {
          name: "sweeps",
          include: [SWEEPS],
          ...patience,
          testTimeout: 900_000,
          ...withChromium,
          ...nativeSolvers,
        },
      },
      project("firefox", ["test/firefox/**/*.test.ts"]),
      project("webkit", ["test/webkit/**/*.test.ts"]),
      project("windows", ["test/windows/**/*.test.ts"], { testTimeout: 900_000 }),
      // These need g++, a JDK and Python, and one compares them with Chromium.
      project("toolchains", ["test/toolchains/**/*.test.ts"], { ...withChromium, testTimeout: 900_000 }),
      // These sit through real time-outs, in every runner.
      project("limits", ["test/limits/**/*.test.ts"], { ...withChromium, testTimeout: 900_000 }),
      // These install from the registry.
      project("install", ["test/install/**/*.test.ts"], { testTimeout: 900_000, hookTimeout: 900_000 }),
    ],
  },
});
