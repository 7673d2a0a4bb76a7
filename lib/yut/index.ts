import type { PuzzleDefinition } from "../puzzle.js";
import { JUDGE, type Yut, type YutMove } from "./rules.js";
import { yutBoard } from "./scene.js";
import { yutText } from "./text.js";

export const SAMPLES: readonly string[] = [
  "1 2 3 4 1 2 3 4 1 2",
  "1 1 1 1 1 1 1 1 1 1",
  "5 1 2 3 4 5 5 3 2 4",
  "5 5 5 5 5 5 5 5 5 5",
];

export const yutDefinition: PuzzleDefinition<Yut, YutMove> = {
  ...yutBoard,
  problem: 17825,
  text: yutText,
  samples: SAMPLES,
  beyondJudge({ rolls }) {
    if (rolls.length === JUDGE.rolls) return undefined;
    return {
      en: `The judge always gave ${JUDGE.rolls} rolls; this input has ${rolls.length}.`,
      ko: `원래 문제는 주사위 눈이 항상 ${JUDGE.rolls}개인데, 이 입력은 ${rolls.length}개입니다.`,
    };
  },
};
