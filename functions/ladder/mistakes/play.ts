import type { LadderTypes } from "../../../lib/ladder/api.js";
import { inReadingOrder, JUDGE, type Ladder, obstacleTo, type Rung } from "../../../lib/ladder/rules.js";
import { counted, joinProse, type Prose } from "../../../lib/prose.js";
import type { Deadline } from "../../common/diagnosis/deadline.js";
import type { Change, Demonstration, SolvedCase } from "../../common/diagnosis/mistakes.js";
import { LadderModel } from "./model.js";
import { Grid, givesUp, type LadderMistake, type LadderProgram, mayFollow, oddColumnsOf } from "./program.js";

/** The first rung that is one too many, or that touches another. */
const firstIllegal = ({ rungs }: Ladder, added: readonly Rung[]): number =>
  added.findIndex((rung, index) => index >= JUDGE.maxAdded || obstacleTo(rung, [...rungs, ...added.slice(0, index)]));

/** The first rung of a solution that the program would not add. */
function firstOutOfReach(program: LadderProgram, ladder: Ladder, solution: readonly Rung[]): number {
  const grid = new Grid(program, ladder);
  const inOrder = program.byColumns ? solution.toSorted((one, other) => one[1] - other[1]) : solution;
  const cap = program.cap === "m" ? ladder.rungs.length : program.cap;
  const missed = inOrder.find((rung, index) => {
    const before = inOrder.slice(0, index);
    const oddColumns = oddColumnsOf([...ladder.rungs, ...before]);
    return (
      index >= cap ||
      !grid.tries(...rung, solution.length) ||
      !mayFollow(program, before, rung) ||
      givesUp(program, oddColumns, index, solution.length)
    );
  });
  return missed ? solution.indexOf(missed) : -1;
}

function outcome(output: number, answer: number): Prose {
  const { en, ko } =
    answer === -1
      ? { en: "Three rungs cannot solve this board", ko: "가로선 3개 이하로는 안 되는데" }
      : {
          en: `This board is solved by adding ${counted(answer, "rung")}`,
          ko: `가로선 ${answer}개를 놓는 것이 최소인데`,
        };
  return { en: `${en}, but the program prints ${output}.`, ko: `${ko} 이 코드의 출력은 ${output}입니다.` };
}

/** Too few rungs come from a bad solution of the program's own; too many, or none, from a good one that it never finds. */
export function demonstrate(
  edit: Partial<LadderProgram>,
  { mistake }: Change<LadderProgram>,
  { puzzle, answer, moves }: SolvedCase<LadderTypes>,
  deadline: Deadline,
): Demonstration<Rung> {
  const model = new LadderModel(edit);
  const { output, added } = model.run(puzzle, deadline);
  const play = (kind: Demonstration<Rung>["kind"], shown: Rung[], marked: number): Demonstration<Rung> => ({
    output,
    kind,
    moves: shown,
    ...(marked >= 0 && { marked }),
    caption: joinProse(outcome(output, answer), (mistake as LadderMistake).caption),
  });
  const isMissed = answer !== -1 && (output === model.program.none || output > answer);
  if (isMissed) return play("missed", moves, firstOutOfReach(model.program, puzzle, moves));
  const onBoard = inReadingOrder(added).filter(([row, column]) => row <= puzzle.rows && column < puzzle.lines);
  const illegal = firstIllegal(puzzle, onBoard);
  return play(illegal >= 0 ? "illegal" : "miscounted", onBoard, illegal);
}
