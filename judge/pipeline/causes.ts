// The function names causes from outputs alone. What was then seen inside the program outranks those.
import type { Explained } from "../../lib/diagnosis.js";
import { conclusionOf, withFindings } from "../../lib/judge/link.js";
import { playOf } from "../../lib/judge/own-run.js";
import type { Judgement } from "../../lib/judge/protocol.js";
import { isContradicted } from "../own-run/contradictions.js";
import type { Result } from "./result.js";

type Seen = Pick<Result, "locations" | "ownRun">;

/** An overrun is refuted if the checks saw only indices outside its range, or saw nothing and nothing crashed. */
function isRefuted({ indices }: Explained, { verdict }: Judgement, { locations }: Seen): boolean {
  if (!indices) return false;
  const seen = locations.flatMap(({ index }) => index ?? []);
  if (seen.length > 0) return !seen.some((index) => index >= indices.least && index <= indices.most);
  return verdict === "wrong-answer" && !locations.some(({ source }) => source === "trace");
}

/** Withdraws the causes that are refuted. If something was found, that leads, and guesses and general advice go. */
export function corrected<Move>(judgement: Judgement<Move>, seen: Seen): Judgement<Move> {
  const { verdict, diagnosis, toCheck, advice, link } = judgement;
  const isFound = seen.ownRun !== undefined || seen.locations.length > 0;
  // Advice on a bad output, or on a time-out, is about what this program did.
  const isGuesswork = isFound && (verdict === "wrong-answer" || verdict === "runtime-error");
  const isWithdrawn =
    diagnosis?.mistakes.some((cause) => isRefuted(cause, judgement, seen)) ||
    (seen.ownRun && isContradicted(judgement, seen.ownRun));
  const causes = {
    diagnosis: isWithdrawn ? null : diagnosis,
    toCheck: isGuesswork ? [] : toCheck.filter((cause) => !isRefuted(cause, judgement, seen)),
  };
  const play = playOf(seen.ownRun) && { ...seen.ownRun, lines: undefined, line: undefined };
  const linked = withFindings(link, { conclusion: conclusionOf(causes), play });
  return { ...judgement, ...causes, advice: isGuesswork ? undefined : advice, link: linked };
}
