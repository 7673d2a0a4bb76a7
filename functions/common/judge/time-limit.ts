// Which time limit applies. Seconds differ by device, so the limit is a multiple of what a yardstick takes there: the
// ladder's textbook `pruned` search, which the original judge accepted. docs/judge.md has the figures behind this file.
import type { Case } from "../../../lib/diagnosis.js";
import { LIMITS } from "../../../lib/judge/languages.js";
import type { JudgeRequest, Run, TimeLimit } from "../../../lib/judge/protocol.js";
import { readPrinted } from "../../../lib/judge/verdict.js";
import { grouped, type Lang, type Prose } from "../../../lib/prose.js";

/** The rows of the yardstick's board. CPython would take minutes on the full one. */
export const YARDSTICK_ROWS = { full: 30, cpython: 10 };
/** A search's work grows as the fourth power of the rows: three rungs, and then a fourth or a trace. */
const growthFrom = (rows: number): number => (YARDSTICK_ROWS.full / rows) ** 4;

/** How many times quicker PyPy is than CPython: on the yardstick, and at the least on any search. */
const PYPY_SPEEDUP = { yardstick: 18, least: 4 };

/** A yardstick that is stopped here has still shown that the device is at least this slow. */
export const YARDSTICK_LIMIT_MS = 60_000;
/** A later measurement counts only if it is this much longer, so that noise does not have a program run again. */
const CLEARLY_SLOWER = 1.25;

export interface Timing {
  /** The limit in force. For CPython it is the one that PyPy would have. */
  limitMs: number;
  basis: TimeLimit["basis"];
  statedMs: number;
  /** The limit is this many times the yardstick's time, unless that is less than `statedMs`. */
  multiple: number;
  /** The yardstick's time on the full board, once it is known. */
  yardstickMs?: number;
  /** What to run the yardstick on. Absent if the limit is not to be scaled. */
  yardstick?: Case;
  /** How often the yardstick has been run. */
  measurements: number;
  /** The runs before this index were stopped sooner than they would be now. */
  raisedAt: number;
  /** Whether a run that does not end in time is to be judged by an estimate for PyPy. */
  mayEstimate: boolean;
}

export function timingOf({ runs = [], language = "other", ...request }: JudgeRequest, multiple: number): Timing {
  const statedMs = LIMITS[language].ms;
  const fixed = { statedMs, multiple, measurements: 0, raisedAt: 0, mayEstimate: false };
  if (request.limitMs !== undefined) return { ...fixed, limitMs: request.limitMs, basis: "given" };
  if (!request.hasYardstick) return { ...fixed, limitMs: statedMs, basis: "stated" };

  const isCPython = language === "python" && request.isCPython === true;
  const rows = YARDSTICK_ROWS[isCPython ? "cpython" : "full"];
  const yardstick = { input: `10 ${rows}`, answer: -1 };
  const fullMsOf = ({ stopped, exitCode, output, ms }: Run): number | undefined => {
    const hasEnded = !stopped && !exitCode && readPrinted(output).value === yardstick.answer;
    const taken = stopped === "time" ? YARDSTICK_LIMIT_MS : hasEnded ? ms : undefined;
    return taken && Math.round((taken * growthFrom(rows)) / (isCPython ? PYPY_SPEEDUP.yardstick : 1));
  };

  let [limitMs, measurements, raisedAt] = [statedMs, 0, 0];
  let yardstickMs: number | undefined;
  for (const [index, run] of runs.entries()) {
    if (run.step !== "measure") continue;
    // Until then, CPython had less time than it has with or without a measurement.
    if (measurements++ === 0 && isCPython) raisedAt = index;
    const ms = fullMsOf(run);
    if (!ms || ms <= (yardstickMs ?? 0) * CLEARLY_SLOWER) continue;
    yardstickMs = ms;
    if (multiple * ms > limitMs) [limitMs, raisedAt] = [multiple * ms, index];
  }
  const measured = yardstickMs === undefined ? "unmeasured" : isCPython ? "estimated" : "measured";
  const basis = measurements === 0 ? "stated" : measured;
  const mayEstimate = isCPython && basis !== "unmeasured";
  return { limitMs, basis, statedMs, multiple, yardstickMs, yardstick, measurements, raisedAt, mayEstimate };
}

/** What a run's time counts for. `isStandIn` says that its input is a small one, run in place of a full one. */
export function weightOf({ basis }: Timing, isStandIn: boolean): number {
  if (basis !== "estimated") return 1;
  return isStandIn ? growthFrom(YARDSTICK_ROWS.cpython) / PYPY_SPEEDUP.yardstick : 1 / PYPY_SPEEDUP.least;
}

/** How long a run may really go on. */
export function waitOf(timing: Timing, isStandIn: boolean): number {
  const { basis, limitMs, statedMs, yardstickMs = 0 } = timing;
  // On CPython, several yardsticks would be minutes. No small board needs even one.
  const allowedMs = basis === "estimated" && !isStandIn ? Math.max(statedMs, yardstickMs) : limitMs;
  return Math.ceil(allowedMs / weightOf(timing, isStandIn));
}

function reasonOf({ basis, limitMs, statedMs, multiple, yardstickMs = 0 }: Timing): Prose {
  const [limit, yardstick] = [`${grouped(limitMs)} ms`, `${grouped(yardstickMs)} ms`];
  if (basis === "given")
    return { en: `The time limit was set to ${limit}.`, ko: `시간 제한은 지정한 값인 ${limit}입니다.` };
  if (basis === "stated")
    return { en: `The time limit is the stated ${limit}.`, ko: `시간 제한은 기본값인 ${limit}입니다.` };
  if (basis === "unmeasured") {
    return {
      en: `The time limit is the stated ${limit}, because this device's speed could not be measured.`,
      ko: `이 기기의 속도를 재지 못해서 시간 제한은 기본값인 ${limit}입니다.`,
    };
  }
  const takes: Prose =
    basis === "estimated"
      ? {
          en: `the textbook ladder search would take about ${yardstick} here on PyPy`,
          ko: `이 기기에서 사다리 조작의 기본 풀이가 PyPy로 약 ${yardstick} 걸릴 것으로 보여`,
        }
      : {
          en: `the textbook ladder search takes ${yardstick} here`,
          ko: `이 기기에서 사다리 조작의 기본 풀이가 ${yardstick} 걸려서`,
        };
  if (limitMs === statedMs) {
    return {
      en: `The time limit is the stated ${limit}, which is enough: ${takes.en}.`,
      ko: `${takes.ko}, 시간 제한은 기본값인 ${limit} 그대로입니다.`,
    };
  }
  const times: Prose =
    multiple === 1
      ? { en: "as long", ko: "그만큼" }
      : { en: `${multiple} times that`, ko: `그 ${multiple}배인 ${limit}로` };
  return {
    en: `The time limit is ${limit}, not ${grouped(statedMs)}: ${takes.en}, and you get ${times.en}.`,
    ko: `${takes.ko}, 시간 제한을 ${grouped(statedMs)} ms에서 ${times.ko} 늘렸습니다.`,
  };
}

export function timeLimitOf(timing: Timing, lang: Lang): TimeLimit {
  const { basis, statedMs, yardstickMs = null } = timing;
  return { basis, statedMs, yardstickMs, detail: reasonOf(timing)[lang] };
}
