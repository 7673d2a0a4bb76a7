// Runs JavaScript on the browser's own engine. A program can change any global, so a worker serves one run.

import { Recording, reply, serve } from "../../../hosts/browser/inside-worker.js";
import type { RunJob, RunReply } from "../../../hosts/browser/messages.js";
import PRELUDE from "../prelude.cjs" with { type: "text" };
import { nodeGlobals } from "./node-globals.js";

// biome-ignore lint/security/noGlobalEval: running the visitor's program is this worker's job.
const evaluate = globalThis.eval;
const evaluateLater = globalThis.setTimeout.bind(globalThis) as (code: string) => void;

const IMPORT =
  /^([ \t]*)import\s*(?:([\w$]+)\s*,?\s*)??(?:\*\s*as\s+([\w$]+)|(\{[^}]*\}))?\s*from\s*(["'][^"']+["'])/gm;

/** Wraps the program in a function, with `require` for `import`, and moves no line. A module may use `await`. */
function wrapped(source: string): string {
  const body = source.replace(/^#!.*/, "").replace(IMPORT, (_all, indent, main, whole, named, id) => {
    const bindings = [main, whole, named?.replace(/\bas\b/g, ":")].filter(Boolean);
    return `${indent}const ${bindings.map((binding) => `${binding} = require(${id})`).join(", ")}`;
  });
  return `(${source.search(IMPORT) < 0 ? "" : "async "}function () {${body}\n})\n//# sourceURL=main.js`;
}

/** Counts the timers that are still to fire, since a program ends when there are none. */
function watchTimers(onIdle: () => void): void {
  const { setTimeout: set, clearTimeout: clear, setInterval: repeat } = globalThis as unknown as Window;
  const pending = new Set<number>();
  const settle = (id: number): void => {
    pending.delete(id);
    // Promises that the timer resolved get their turn first.
    if (pending.size === 0) set(() => pending.size === 0 && onIdle());
  };
  const cancel = (id: number): void => {
    clear(id);
    settle(id);
  };
  const watched =
    (start: typeof set) =>
    (task: (...values: unknown[]) => void, ms?: number, ...values: unknown[]): number => {
      const id = start(() => {
        task(...values);
        if (start === set) settle(id);
      }, ms);
      pending.add(id);
      return id;
    };
  const timers = { setTimeout: watched(set), setInterval: watched(repeat) };
  Object.assign(globalThis, timers, { clearTimeout: cancel, clearInterval: cancel });
}

/** Safari's stack traces give no lines in evaluated code, but its errors say where they were made. */
function lineInSafari(error: unknown): number | undefined {
  const { line, sourceURL } = Object(error) as { line?: number; sourceURL?: string };
  return sourceURL === location.href ? undefined : line;
}

/** An error's stack trace in Node's form, with only the program's own frames. */
function traceOf(error: unknown, line = lineInSafari(error)): string {
  const frames = `${(error as Error | undefined)?.stack}`.match(/\bmain\.js:\d+/g) ?? (line ? [`main.js:${line}`] : []);
  return [`${error}`, ...frames.map((frame) => `    at ${frame}`), ""].join("\n");
}

// The reply is sent by `end`, and the promise never settles. `process.exit` has to throw to stop the program, which
// may catch that and go on, so the reply is sent before the throw.
serve(({ code, input, redirectsInput = false }: RunJob): Promise<never> => {
  evaluate(PRELUDE);
  const { gajichigiCalls } = globalThis as unknown as { gajichigiCalls: { report(): string } };
  const recording = new Recording();
  let hasEnded = false;

  function end(ending: Partial<RunReply>): void {
    if (hasEnded) return;
    hasEnded = true;
    recording.write(2, gajichigiCalls.report());
    reply({ result: recording.end({ ...ending, discardWorker: true }) });
  }
  function leave(ending: Partial<RunReply>): never {
    end(ending);
    throw new Error("The program has ended.");
  }
  function finish(exitCode: number): Partial<RunReply> {
    globals.process.emit("exit", exitCode);
    return { exitCode };
  }
  function crash(event: Event, error: unknown, line?: number): void {
    event.preventDefault();
    recording.write(2, traceOf(error, line));
    end({ exitCode: 1 });
  }

  watchTimers(() => end(finish(globals.process.exitCode ?? 0)));
  const globals = nodeGlobals({
    input: `${input}\n`,
    redirectsInput,
    write: (descriptor, data) => recording.write(descriptor, data),
    exit: (exitCode) => leave(finish(exitCode)),
    lack: (lacks) => leave({ lacks }),
  });
  Object.assign(globalThis, globals);
  // A syntax error has no stack trace. Its line is given only by the `error` event, so it must not be caught.
  let isReparsed = false;
  addEventListener("error", (event) => {
    if (input !== undefined) return crash(event, event.error);
    if (isReparsed || !("line" in Object(event.error))) return crash(event, event.error, event.lineno);
    // Safari gives the line of our own call to `eval`. A timer's code has no caller, so there it gives the right one.
    isReparsed = true;
    event.preventDefault();
    evaluateLater(wrapped(code as string));
  });
  addEventListener("unhandledrejection", (event) => crash(event, event.reason));
  reportUncaught(() => {
    const main = evaluate(wrapped(code as string));
    if (input !== undefined) main();
  });
  return new Promise(() => {});
});

/** Runs `task` at once, as an event's listener, so that what it throws becomes an `error` event. */
function reportUncaught(task: () => void): void {
  addEventListener("start", task);
  dispatchEvent(new Event("start"));
}
