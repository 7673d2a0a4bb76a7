// Every `$name` in yut's lesson. Most are grouped by input: `$sample3.calls.symmetry` is the number of calls that
// `symmetry` makes on the third sample.

import { upTo } from "../../../lib/numbers.js";
import { CELL_IDS, cellOf, DESTINATION, POINTS, routesOf } from "../../../lib/yut/board.js";
import { cellName } from "../../../lib/yut/drawing.js";
import { SAMPLES } from "../../../lib/yut/index.js";
import { JUDGE } from "../../../lib/yut/rules.js";
import type { Approach, Chart, Facts, Variables } from "../content.js";

const SAMPLE = SAMPLES[2];
/** Short enough to draw whole, and its pieces get in each other's way. */
const SHORT = "1 2 1 3";
const FIVES = "5 5 5 5 5 5 5 1 1 1";
const LONG = `${SAMPLE} ${SAMPLES[0]}`;
const BY_HAND = "5 5 2 2 2";

const enumerate: Approach = {
  name: { en: "List, then play (enumerate)", ko: "다 만들고 나서 움직이기 (enumerate)" },
  strategy: "enumerate",
};
const backtracking: Approach = {
  name: { en: "Play as you go (backtracking)", ko: "고르면서 움직이기 (backtracking)" },
  strategy: "backtracking",
};
const symmetry: Approach = {
  name: { en: "+ one piece from the start (symmetry)", ko: "+ 시작 칸에서는 하나만 (symmetry)" },
  strategy: "symmetry",
};
const fortyARoll: Approach = {
  name: { en: "+ forty a roll", ko: "+ 남은 눈마다 40점" },
  strategy: "custom",
  rules: ["start-symmetry", "forty-a-roll"],
};
const fast: Approach = { name: { en: "fast", ko: "fast" }, strategy: "fast" };

const APPROACHES = { enumerate, backtracking, symmetry, fortyARoll };

/** Every place in the four routes that scores 30. Routes share cells, so one cell may be here several times. */
const THIRTIES = routesOf().flatMap(({ cells }) => cells.filter((cell) => POINTS[cell] === 30));

const charts = (facts: Facts): Record<string, Chart> => ({
  byRolls: {
    approaches: [enumerate, backtracking],
    inputs: upTo(2 * JUDGE.rolls).map((rolls) => ({
      name: { en: `Rolls: ${rolls}`, ko: `눈 ${rolls}개` },
      input: LONG.split(" ").slice(0, rolls).join(" "),
    })),
    opening: JUDGE.rolls - 1,
    reach: facts.count(enumerate, LONG).log10,
  },
  bySample: {
    approaches: [enumerate, backtracking, symmetry],
    inputs: SAMPLES.map((input, index) => ({ name: { en: `Sample ${index + 1}`, ko: `예제 ${index + 1}` }, input })),
    opening: 2,
    reach: facts.count(enumerate, SAMPLE).log10,
  },
});

export function lessonVariables(facts: Facts): Variables {
  const solved = (input: string): Variables => ({ input, answer: facts.answer(input) });
  const counterexample = (mistake: string, input = facts.witness(mistake)): Variables => {
    const [answer, printed] = [facts.answer(input), facts.output(mistake, input)];
    return { input, answer, printed, direction: ["less", "same", "more"][1 + Math.sign(printed - answer)] };
  };
  const calls = facts.calls(SAMPLE, APPROACHES);
  return {
    ...APPROACHES,
    charts: charts(facts),
    cells: CELL_IDS.length,
    thirty: {
      entries: THIRTIES.length,
      cells: new Set(THIRTIES).size,
      afterFive: cellName(CELL_IDS[DESTINATION[5][cellOf("outer-30")]]),
    },
    sample3: {
      ...solved(SAMPLE),
      calls: { ...calls, fast: facts.count(fast, SAMPLE).nodes },
      timesFewer: { symmetry: calls.backtracking / calls.symmetry },
      games: facts.count(enumerate, SAMPLE).checks,
      legalGames: facts.count(backtracking, SAMPLE).checks,
      callsWithThreePieces: {
        backtracking: facts.count(backtracking, SAMPLE, { pieces: 3 }).nodes,
        symmetry: facts.count(symmetry, SAMPLE, { pieces: 3 }).nodes,
      },
    },
    short: { input: SHORT },
    byHand: solved(BY_HAND),
    fortyNotShared: counterexample("forty-not-shared", SAMPLE),
    sameNumberCollides: counterexample("same-number-collides"),
    aliasedUndo: counterexample("aliased-undo", SAMPLES[0]),
    finishedPiece: counterexample("finished-piece-burns-roll", FIVES),
    blockedMove: counterexample("blocked-move-burns-roll"),
    greedy: counterexample("greedy", SAMPLE),
  };
}
