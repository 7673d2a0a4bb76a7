// The functions stop work by `performance.now()`. These clocks move on by a fixed step whenever they are read, which
// makes a time limit a limit on work: no result then depends on the machine's speed or load.
import { afterEach, beforeEach } from "vitest";

/** A search reads the clock about every thousand nodes, and this is roughly what those take on a fast machine. */
const STEP_MS = 0.05;

/** Node's flags that give a process, and its worker threads, such a clock. */
export const steppingClockFlags = (stepMs = STEP_MS) => [
  "--import",
  `data:text/javascript,let now = 0; performance.now = () => (now += ${stepMs});`,
];

/** Gives each test of a file such a clock. A test may change its `stepMs`, and count its `readings`. */
export function useSteppingClock() {
  const clock = { stepMs: STEP_MS, readings: 0 };
  beforeEach(() => {
    Object.assign(clock, { stepMs: STEP_MS, readings: 0 });
    let now = 0;
    // Not a spy, which would keep a record of every call.
    performance.now = () => {
      clock.readings++;
      now += clock.stepMs;
      return now;
    };
  });
  afterEach(() => {
    delete performance.now;
  });
  return clock;
}
