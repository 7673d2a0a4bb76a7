// The catalogue infers a cause from outputs, which cannot tell all relatives apart. The two may never disagree.
import type { OwnPlay } from "../../lib/judge/own-play.js";
import type { OwnRun } from "../../lib/judge/own-run.js";
import type { Judgement } from "../../lib/judge/protocol.js";

type Finding = OwnRun["finding"];

/** What a run can show of a program with each mistake. One that is not listed may show anything. */
const SHOWN_AS: [Finding[], string][] = [
  [["lands-on-piece"], "forty-not-shared centre-not-shared centre-thirty-not-shared routes-not-shared cell-not-shared"],
  [["lands-on-piece"], "no-blocking no-check-from-start"],
  [["skips-roll"], "blocked-move-burns-roll finished-piece-burns-roll"],
  [["wrong-gain", "misses-move"], "inner-thirty-turns blue-thirty-missed turns-when-passing passed-cells-scored"],
  [["wrong-gain", "misses-move"], "overshoot-scores-forty wrong-destination wrong-points"],
  [
    ["misses-move", "rejects-solution"],
    "thirties-collide same-number-collides same-number-blocks-itself finish-blocks",
  ],
  [["misses-move", "rejects-solution"], "stops-at-blocked-piece merges-equal-scores greedy stuck-on-forty"],
  [["misses-move", "rejects-solution"], "exact-finish-needed too-few-pieces last-roll-dropped"],
  [["misses-move", "rejects-solution", "not-restored"], "left-cell-stays-blocked"],
  [["never-tries"], "one-rung-per-row one-rung-per-column column-not-reset row-not-reset resumes-too-far"],
  [["never-tries"], "skips-first-slot skips-first-row skips-last-row skips-first-column skips-last-column"],
  [["never-tries", "rejects-solution"], "allows-two skips-last-slot neighbour-two-away added-rungs-too-strict"],
  [["never-tries", "rejects-solution"], "odd-columns-reject odd-columns-prune odd-columns-check"],
  [["stops-early", "never-tries", "rejects-solution"], "first-found"],
  [["rejects-solution"], "last-found"],
  [["rungs-touch"], "touching-rungs added-rungs-touch"],
  [["rungs-touch", "not-restored"], "undo-clears-mark"],
  [["leaves-board"], "extra-row"],
  [["accepts-unsolved", "rejects-solution"], "trace-misses-rows trace-misses-lines"],
];

const mayShow = (id: string, finding: Finding): boolean =>
  SHOWN_AS.find(([, ids]) => ids.split(" ").includes(id))?.[0].includes(finding) ?? true;

/** Whether the diagnosis claims to explain the run's input, by mistakes of which none would show like this. */
export function isContradicted({ diagnosis }: Judgement<unknown>, { finding, input }: OwnRun): boolean {
  if (!diagnosis) return false;
  const { exact, mistakes } = diagnosis;
  const claimsInput = exact || mistakes.some(({ play }) => play?.input === input);
  return claimsInput && !mistakes.some(({ id }) => mayShow(id, finding));
}

/**
 * Whether the play gives way to the diagnosis. A yut game is inferred from its gains, so it is weaker evidence than a
 * model that has predicted the program's failures. A ladder's boards are seen.
 */
export const isDoubted = (play: OwnPlay, judgement: Judgement): boolean =>
  play.puzzle === "yut" && judgement.diagnosis?.certainty === "sure" && isContradicted(judgement, play);
