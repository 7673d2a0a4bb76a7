import type { PuzzleDefinition } from "../puzzle.js";
import { JUDGE, type Ladder, type Rung } from "./rules.js";
import { ladderBoard } from "./scene.js";
import { ladderText } from "./text.js";

export const SAMPLES: readonly string[] = [
  "2 0 3",
  "2 1 3\n1 1",
  "5 5 6\n1 1\n3 2\n2 3\n5 1\n5 4",
  "6 5 6\n1 1\n3 2\n1 3\n2 5\n5 5",
  "5 8 6\n1 1\n2 2\n3 3\n4 4\n3 1\n4 2\n5 3\n6 4",
  "5 12 6\n1 1\n1 3\n2 2\n2 4\n3 1\n3 3\n4 2\n4 4\n5 1\n5 3\n6 2\n6 4",
  "5 6 6\n1 1\n3 1\n5 2\n4 3\n2 3\n1 4",
];

/** Nearly every slot is free and no three rungs work, so an exhaustive search has to see them all. */
export const WORST_CASE = "10 4 30\n1 1\n1 3\n1 5\n1 7";

export const ladderDefinition: PuzzleDefinition<Ladder, Rung> = {
  ...ladderBoard,
  problem: 15684,
  text: ladderText,
  samples: SAMPLES,
  beyondJudge({ lines, rows }) {
    if (lines <= JUDGE.lines && rows <= JUDGE.rows) return undefined;
    return {
      en: `The judge allowed at most ${JUDGE.lines} lines and ${JUDGE.rows} rows.`,
      ko: `원래 문제의 제한(N ≤ ${JUDGE.lines}, H ≤ ${JUDGE.rows})을 벗어난 입력입니다.`,
    };
  },
};
