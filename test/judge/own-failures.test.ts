import { afterEach, expect, test, vi } from "vitest";
import { ToolGaveOut } from "../../judge/common/program.js";
import { Workers } from "../../judge/hosts/browser/workers.js";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Gives a job to a worker that sends these messages and no more, and waits for as long as the page will. */
async function outcomeOf(messages, limitMs?: number) {
  vi.useFakeTimers();
  vi.stubGlobal(
    "Worker",
    class {
      onmessage;
      postMessage() {
        for (const data of messages) this.onmessage({ data });
      }
      terminate() {}
    },
  );
  const task = { signal: new AbortController().signal, show() {} };
  const workers = new Workers({ tool: { script: "tool.js", scriptBytes: 0, files: {} } }, task);
  const outcome = workers.call({ name: "tool", entry: "" }, {}, 0, limitMs).catch((error) => error);
  await vi.runAllTimersAsync();
  return outcome;
}

test("a runtime that never loads is our failure, and no time-out of the program's", async () => {
  expect(await outcomeOf([], 2000)).toBeInstanceOf(ToolGaveOut);
});

test("a build that starts and never ends is our failure", async () => {
  expect(await outcomeOf([{ started: true }])).toBeInstanceOf(ToolGaveOut);
});

test("a run that starts and never ends is a time-out", async () => {
  expect(await outcomeOf([{ started: true }], 2000)).toBeUndefined();
});
