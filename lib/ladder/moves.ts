import { badMoves } from "../moves.js";
import type { Prose } from "../prose.js";
import type { MovesForm } from "../puzzle.js";
import { clash } from "./format.js";
import { type Ladder, obstacleTo, type Rung } from "./rules.js";

const WANTS: Prose = {
  en: "Give each added rung's row and left line, as in “2 1, 4 3”.",
  ko: "추가할 가로선마다 행과 왼쪽 세로선을 “2 1, 4 3”처럼 적어 주세요.",
};

/** The added rungs, each as the input writes a rung. A try may go past the cap, as it may by hand. */
export const ladderMoves: MovesForm<Ladder, Rung> = {
  wants: WANTS,
  build({ puzzle: { lines, rows, rungs } }, numbers) {
    if (numbers.length % 2) throw badMoves({ en: "A number is missing.", ko: "수가 하나 모자랍니다." }, WANTS);
    const added: Rung[] = [];
    for (let at = 0; at < numbers.length; at += 2) {
      const [row, column] = numbers.slice(at, at + 2);
      if (row < 1 || row > rows || column < 1 || column >= lines) {
        throw badMoves({
          en: `The rung “${row} ${column}” is off the board. Rows go from 1 to ${rows}, and left lines from 1 to ${lines - 1}.`,
          ko: `가로선 “${row} ${column}”: 사다리 밖입니다. 행은 1~${rows}, 왼쪽 세로선은 1~${lines - 1} 범위여야 합니다.`,
        });
      }
      const obstacle = obstacleTo([row, column], [...rungs, ...added]);
      if (obstacle) throw badMoves(clash([row, column], obstacle).detail);
      added.push([row, column]);
    }
    return added;
  },
  print: (rungs) => rungs.map((rung) => rung.join(" ")).join(", "),
};
