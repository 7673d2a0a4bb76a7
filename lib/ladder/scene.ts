import { counted, type Prose } from "../prose.js";
import type { BoardDefinition, Scene } from "../puzzle.js";
import { STRATEGIES, SWITCHES } from "./api.js";
import { describeLadder, drawLadder } from "./drawing.js";
import { ladderFormat } from "./format.js";
import { ladderMoves } from "./moves.js";
import { isTarget, JUDGE, type Ladder, misplacedTokens, type Rung, withRungs } from "./rules.js";

export type LadderScene = Scene<Ladder, Rung>;

/** The scene's target, if it has a valid one. The function is what explains an invalid one. */
export function targetOf({ puzzle, options }: Pick<LadderScene, "puzzle" | "options">): number[] | undefined {
  const target = options.target?.split(",").map(Number);
  return target && isTarget(target, puzzle.lines) ? target : undefined;
}

function changedCap({ options: { maxAdded } }: Pick<LadderScene, "options">): Prose[] {
  if (maxAdded === "any") return [{ en: "Add any number of rungs", ko: "추가할 가로선 수 제한 없음" }];
  const cap = Number(maxAdded);
  if (!Number.isInteger(cap) || cap < 0 || cap === JUDGE.maxAdded) return [];
  return [{ en: `Add at most ${counted(cap, "rung")}`, ko: `가로선은 ${cap}개까지 추가` }];
}

function changedTarget(scene: Pick<LadderScene, "puzzle" | "options">): Prose[] {
  const target = targetOf(scene);
  if (!target?.some((line, index) => line !== index + 1)) return [];
  const lines = target.join(", ");
  return [{ en: `Target lines: ${lines}`, ko: `도착할 세로선: ${lines}` }];
}

export const strayTokens = (scene: LadderScene): number[] =>
  misplacedTokens(withRungs(scene.puzzle, scene.moves), targetOf(scene));

export const ladderBoard: BoardDefinition<Ladder, Rung> = {
  name: "ladder",
  title: { en: "Ladder", ko: "사다리 조작" },
  text: ladderFormat,
  moves: ladderMoves,
  optionNames: ["maxAdded", "target"],
  changedRules: (scene) => [...changedCap(scene), ...changedTarget(scene)],
  strategies: STRATEGIES,
  switches: SWITCHES,
  leastScale: 0.72,
  draw(scene) {
    const { puzzle, moves, step, marked, cursor } = scene;
    const fault = marked === undefined ? undefined : moves[marked];
    return drawLadder({ ladder: puzzle, target: targetOf(scene), added: moves, step, fault, cursor });
  },
  describe: ({ puzzle, moves }) => describeLadder(puzzle, moves),
  steps: ({ puzzle }) => puzzle.rows,
  msPerStep: (rows) => Math.min(550, Math.max(120, 9000 / rows)),
  stepShowing: () => undefined,
  narrate(scene) {
    const { rows } = scene.puzzle;
    const row = Math.ceil(scene.step ?? rows);
    if ((scene.step ?? rows) < rows) return { en: `Row ${row} of ${rows}`, ko: `${rows}행 중 ${row}행` };
    const stray = strayTokens(scene).join(", ");
    if (!stray) return { en: "Every token ends where it should.", ko: "모든 말이 제자리에 도착합니다." };
    return { en: `Tokens ${stray} end on the wrong line.`, ko: `${stray}번 말이 엉뚱한 곳에 도착합니다.` };
  },
};
