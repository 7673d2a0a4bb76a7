// A language's prelude runs beside a program and reports on it, in marked lines on standard error.
import type { Calls } from "../../lib/judge/protocol.js";
import { searchCalls } from "./calls.js";

/** Starts a line that goes on with `cpu MS`, `memory KB`, `calls N N …`, or `stdin` once it has read its input. */
export const TELEMETRY_MARK = "@gajichigi";

interface Telemetry {
  /** The program's own standard error, without the marked lines. */
  error: string;
  cpuMs?: number;
  memoryMb?: number;
  hasReadStdin: boolean;
  calls?: Calls;
}

export function readTelemetry(stderr: string): Telemetry {
  const lines = new RegExp(String.raw`\r?\n?${TELEMETRY_MARK} (\w+)([ \d]*)\r?\n`, "g");
  const found = [...stderr.matchAll(lines)];
  const all = (kind: string): number[][] =>
    found.filter((line) => line[1] === kind).map((line) => line[2].trim().split(" ").map(Number));
  const kilobytes = all("memory").at(-1)?.[0];
  return {
    error: stderr.replace(lines, ""),
    cpuMs: all("cpu").at(-1)?.[0],
    memoryMb: kilobytes && kilobytes / 1024,
    hasReadStdin: all("stdin").length > 0,
    calls: searchCalls(all("calls")),
  };
}
