// The link to a result is a stored format: a reader must go on reading every version that was ever written.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Conclusion } from "../diagnosis.js";
import { type Calls, type Judgement, LANGUAGES, type Language, VERDICTS, type Verdict } from "./protocol.js";

/** An input with what the program did on it. `output` is a number, the text printed, `timeout` or `crash`. */
export interface SharedRun {
  input: string;
  output: number | string;
  calls?: Calls;
}

/** What the result showed besides its runs. The first links had none of this, and their readers pass over it. */
interface SharedFindings {
  conclusion?: Conclusion;
  /** Of the smallest failure, if it is a crash: the line that names the exception, and the exit code. */
  error?: string;
  exitCode?: number;
  readsCaseCount?: boolean;
  /** The program's own play, for `playInLink` to check. */
  play?: unknown;
}

/** A result, as a link holds it: no source and no file name. */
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
  findings?: SharedFindings;
}

const PREFIX = "result=1.";
const MAX_BYTES = 64 * 1024;

export function conclusionOf({ diagnosis, toCheck }: Pick<Judgement, "diagnosis" | "toCheck">): Conclusion {
  const ids = toCheck.map(({ id }) => id);
  if (!diagnosis) return { diagnosis, toCheck: ids };
  const { certainty, exact, explained, failures, names } = diagnosis;
  return { diagnosis: { certainty, exact, explained, failures, names }, toCheck: ids };
}

/** Version 1 is the result as a JSON array, deflated, in base64url. */
function fragmentOf(result: SharedResult): string {
  const { language, verdict, ran, maxMs, maxMemoryMb, limitMs, runs, failure, findings } = result;
  const rows = runs.map(({ input, output, calls }) => [input, output, ...(calls === undefined ? [] : [calls])]);
  const fields = [language, verdict, ran, maxMs, maxMemoryMb, limitMs, failure, rows, ...(findings ? [findings] : [])];
  const base64 = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(fields)), { level: 9 }), true));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function writeResultLink(puzzle: string, result: SharedResult): string {
  const shown: Record<string, string> = result.failure === null ? {} : { input: result.runs[result.failure].input };
  return `/${puzzle}/?${new URLSearchParams({ ...shown, view: "diagnose" })}#${fragmentOf(result)}`;
}

/** The link of a result of which more has been found since the link was written. */
export function withFindings(link: string, findings: SharedFindings): string {
  const [address, fragment] = link.split("#");
  const result = readResultLink(fragment);
  if (typeof result !== "object" || !result.findings) return link;
  return `${address}#${fragmentOf({ ...result, findings: { ...result.findings, ...findings } })}`;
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
  // In a sentence, a full stop or a Korean particle gets stuck to the link's end.
  const [, version, data] = /^#?result=(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (version === undefined) return /^#?result=/.test(fragment) ? "damaged" : undefined;
  if (version !== "1") return "newer";
  try {
    if (data.length > MAX_BYTES) return "damaged";
    const deflated = strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true);
    const json = strFromU8(inflateSync(deflated, { out: new Uint8Array(MAX_BYTES) }));
    const [language, verdict, ran, maxMs, maxMemoryMb, limitMs, failure, rows, findings] = JSON.parse(json);
    const runs: SharedRun[] = rows.map(runOf);
    const isValid =
      LANGUAGES.includes(language) &&
      VERDICTS.includes(verdict) &&
      [ran, maxMs ?? 0, maxMemoryMb ?? 0, limitMs].every(isCount) &&
      (failure === null || (Number.isInteger(failure) && failure in runs)) &&
      typeof (findings?.error ?? "") === "string" &&
      Number.isInteger(findings?.exitCode ?? 0);
    return isValid ? { language, verdict, ran, maxMs, maxMemoryMb, limitMs, runs, failure, findings } : "damaged";
  } catch {
    return "damaged";
  }
}
