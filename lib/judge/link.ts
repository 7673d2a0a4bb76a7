// The link to a result is a stored format: a reader must go on reading every version that was ever written.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { type Calls, LANGUAGES, type Language, VERDICTS, type Verdict } from "./protocol.js";

/** An input with what the program did on it. `output` is a number, the text printed, `timeout` or `crash`. */
export interface SharedRun {
  input: string;
  output: number | string;
  calls?: Calls;
}

/** A result, as a link holds it: no source, no file name and no error text. */
export interface SharedResult {
  language: Language;
  verdict: Verdict;
  ran: number;
  maxMs: number | null;
  maxMemoryMb: number | null;
  limitMs: number;
  /** Some of the runs, in the order run, for `/diagnose` to explain again. */
  runs: SharedRun[];
  /** The index in `runs` of the smallest failure. */
  failure: number | null;
}

const PREFIX = "result=1.";
const MAX_BYTES = 64 * 1024;

/** Version 1 is the result as a JSON array, deflated, in base64url. */
export function writeResultLink(puzzle: string, result: SharedResult): string {
  const { language, verdict, ran, maxMs, maxMemoryMb, limitMs, runs, failure } = result;
  const rows = runs.map(({ input, output, calls }) => [input, output, ...(calls === undefined ? [] : [calls])]);
  const json = JSON.stringify([language, verdict, ran, maxMs, maxMemoryMb, limitMs, failure, rows]);
  const base64 = btoa(strFromU8(deflateSync(strToU8(json), { level: 9 }), true));
  const fragment = PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const shown = failure === null ? {} : { input: runs[failure].input };
  return `/${puzzle}/?${new URLSearchParams({ ...shown, view: "diagnose" } as Record<string, string>)}#${fragment}`;
}

const isCount = (value: unknown): value is number => typeof value === "number" && value >= 0;

function runOf(row: unknown): SharedRun {
  const [input, output, calls] = row as unknown[];
  const hasOutput = typeof output === "number" || typeof output === "string";
  const hasCalls = isCount(calls) || (Array.isArray(calls) && calls.every(isCount));
  if (typeof input !== "string" || !hasOutput || !(hasCalls || calls === undefined)) throw new TypeError("not a run");
  return hasCalls ? { input, output, calls } : { input, output };
}

/** Reads an address's fragment. It gives `newer` for a version from the future, and nothing if there is no result. */
export function readResultLink(fragment: string): SharedResult | "damaged" | "newer" | undefined {
  const [, version, data] = /^#?result=(\d+)\.(.*)$/s.exec(fragment) ?? [];
  if (version === undefined) return /^#?result=/.test(fragment) ? "damaged" : undefined;
  if (version !== "1") return "newer";
  try {
    if (data.length > MAX_BYTES) return "damaged";
    const deflated = strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true);
    const json = strFromU8(inflateSync(deflated, { out: new Uint8Array(MAX_BYTES) }));
    const [language, verdict, ran, maxMs, maxMemoryMb, limitMs, failure, rows] = JSON.parse(json);
    const runs: SharedRun[] = rows.map(runOf);
    const isValid =
      LANGUAGES.includes(language) &&
      VERDICTS.includes(verdict) &&
      [ran, maxMs ?? 0, maxMemoryMb ?? 0, limitMs].every(isCount) &&
      (failure === null || (Number.isInteger(failure) && failure in runs));
    return isValid ? { language, verdict, ran, maxMs, maxMemoryMb, limitMs, runs, failure } : "damaged";
  } catch {
    return "damaged";
  }
}
