// How a judging stands while it runs, for the page and the command to show as it comes.
import type { EarlyVerdict, JudgeReply, Run, Step, Verdict } from "../../lib/judge/protocol.js";
import { VERDICT_WORDS } from "../../lib/judge/report.js";
import { counted, type Prose } from "../../lib/prose.js";

/** One run, by the runner's own reading. A time-out here is no verdict: the function may allow more time. */
export interface CaseResult {
  input: string;
  verdict: Verdict;
}

export interface Progress {
  step: Step;
  /** The plan's cases that have been run, in that order, each with its latest run. */
  cases: readonly CaseResult[];
  /** How many cases there are for a right program. */
  total: number;
  /** Whether `early` is the final verdict. */
  isDone?: boolean;
  /** The latest verdict that the function has given. */
  early?: EarlyVerdict;
  /** An earlier one, which a later run overturned. */
  withdrawn?: Pick<EarlyVerdict, "verdict" | "ran">;
}

export const NOT_BEGUN: Progress = { step: "check", cases: [], total: 0 };

const PLANNED_STEPS: readonly Step[] = ["check", "speed", "confirm", "explore"];

export function afterReply(progress: Progress, reply: JudgeReply): Progress {
  const { step, total } = reply.status === "running" ? reply : progress;
  const before = progress.early;
  const early = reply.status === "running" ? (reply.early ?? before) : reply;
  const isOverturned = before && before.verdict !== early?.verdict;
  const withdrawn = isOverturned ? { verdict: before.verdict, ran: before.ran } : progress.withdrawn;
  const isRestored = withdrawn?.verdict === early?.verdict;
  const isDone = reply.status === "done";
  return { ...progress, step, total, isDone, early, withdrawn: isRestored ? undefined : withdrawn };
}

export function afterRun(progress: Progress, { input, step }: Run, verdict: Verdict): Progress {
  if (!PLANNED_STEPS.includes(step)) return progress;
  const { cases } = progress;
  const earlier = cases.findIndex((one) => one.input === input);
  return { ...progress, cases: cases.toSpliced(earlier < 0 ? cases.length : earlier, 1, { input, verdict }) };
}

/** The name of a verdict that is not yet final. A wrong answer or a crash is final at once. */
export function earlyName(verdict: Verdict): Prose {
  if (verdict === "accepted") return { en: "Accepted so far", ko: "지금까지 맞았습니다" };
  return VERDICT_WORDS[verdict];
}

export const restsOn = (ran: number): Prose => ({
  en: `This rests on ${counted(ran, "case")}, which include those that catch every wrong program we know.`,
  ko: `지금까지 알려진 틀린 코드를 모두 걸러 내는 케이스를 포함해 ${ran}개를 통과한 결과입니다.`,
});

export function withdrawal({ verdict, ran }: NonNullable<Progress["withdrawn"]>): Prose {
  const { en, ko } = earlyName(verdict);
  return {
    en: `“${en}” is withdrawn. It rested on ${counted(ran, "case")}, and a later run overturned it.`,
    ko: `앞서 ${ran}개만 보고 알려 드린 ‘${ko}’ 판정은 취소합니다. 그 뒤의 실행에서 결과가 달라졌습니다.`,
  };
}
