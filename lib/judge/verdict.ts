// Judges a single run. The function and the runners must agree on this.
import { type Output, readOutput } from "../diagnosis.js";
import { type Execution, MAX_OUTPUT_CHARACTERS, type RunLimits, type Verdict } from "./protocol.js";

const OUT_OF_MEMORY = /OutOfMemoryError|\bMemoryError|std::bad_alloc|heap out of memory/;

/** The verdict on one run. */
export function verdictOfRun(run: Execution, answer: number, limits: RunLimits): Exclude<Verdict, "compile-error"> {
  const { stopped, exitCode, error = "", ms = 0, memoryMb = 0 } = run;
  if (stopped === "memory" || memoryMb > limits.memoryMb) return "memory-limit";
  if (exitCode && OUT_OF_MEMORY.test(error)) return "memory-limit";
  if (stopped === "output") return "bad-output";
  if (stopped === "time" || ms > limits.ms) return "time-limit";
  if (exitCode) return "runtime-error";
  const { kind, value } = readPrinted(run.output);
  if (kind !== "number") return "bad-output";
  return value === answer ? "accepted" : "wrong-answer";
}

/** Reads what a program printed. The added space stops a printed "crash" or "timeout" from being read as a keyword. */
export const readPrinted = (output: string): Output => readOutput({ output: `${output} `, exitCode: 0 });

/** The start and the end of a long output, since the last integer is often the answer. */
export function shortened(output: string): string {
  const text = output.trim();
  const part = MAX_OUTPUT_CHARACTERS / 2 - 2;
  return text.length <= MAX_OUTPUT_CHARACTERS ? text : `${text.slice(0, part)}\n…\n${text.slice(-part)}`;
}
