import { type Ladder, misplacedTokens, obstacleTo, type Rung, sameRung, withRungs } from "../../ladder/rules.js";
import { ladderBoard } from "../../ladder/scene.js";
import { upTo } from "../../numbers.js";
import { counted, type Prose } from "../../prose.js";
import type { BoardDefinition } from "../../puzzle.js";
import { readExact } from "../../text-form.js";
import { type Film, LADDER_FINDINGS, type LadderPlay, type Teller } from "../own-play.js";

const puzzleOf = ({ input }: LadderPlay): Ladder => readExact(ladderBoard.text, input) as Ladder;

const named = (...rungs: readonly Rung[]): string => rungs.map((rung) => `(${rung.join(", ")})`).join(" ");

const isOn = ({ lines, rows }: Ladder, [row, column]: Rung): boolean =>
  row >= 1 && row <= rows && column >= 1 && column < lines;

const accepting = ({ moves }: LadderPlay): Prose =>
  moves.length > 0
    ? {
        en: `Your program adds ${named(...moves)} and takes that for a solution, but`,
        ko: `내 프로그램은 ${named(...moves)} 가로선을 놓은 사다리를 답으로 인정하지만,`,
      }
    : {
        en: "Your program takes the board as given for a solution, but",
        ko: "내 프로그램은 주어진 사다리를 그대로 답으로 인정하지만,",
      };

const DETAILS: Record<LadderPlay["finding"], (play: LadderPlay, ladder: Ladder) => Prose> = {
  "rungs-touch"(play, { rungs }) {
    const { moves, step = 0 } = play;
    const pair = [moves[step], obstacleTo(moves[step], [...rungs, ...moves.slice(0, step)]) as Rung];
    const { en, ko } = accepting(play);
    return {
      en: `${en} ${named(pair[0])} touches ${named(pair[1])}.`,
      ko: `${ko} ${named(...pair)} 두 가로선이 맞닿아 있습니다.`,
    };
  },
  "leaves-board"(play, { lines, rows }) {
    const [{ en, ko }, rung] = [accepting(play), named(play.moves[play.step ?? 0])];
    return {
      en: `${en} ${rung} is off the board: rows go from 1 to ${rows}, and left lines from 1 to ${lines - 1}.`,
      ko: `${ko} ${rung} 가로선은 사다리 밖에 있습니다. 행은 1~${rows}, 왼쪽 세로선은 1~${lines - 1} 범위여야 합니다.`,
    };
  },
  "accepts-unsolved"(play, ladder) {
    const [{ en, ko }, stray] = [accepting(play), misplacedTokens(withRungs(ladder, play.moves)).join(", ")];
    return { en: `${en} tokens ${stray} end on the wrong line.`, ko: `${ko} ${stray}번 말이 엉뚱한 곳에 도착합니다.` };
  },
  "rejects-solution": ({ moves, output }) => ({
    en: `Your program adds ${named(...moves)}, which sends every token home, and yet prints ${output}. It does not test that board, or its test refuses it, or the count is lost afterwards.`,
    ko: `내 프로그램은 ${named(...moves)} 가로선을 놓아 모든 말이 제자리에 도착하는 사다리를 만들고도 출력은 ${output}입니다. 이 사다리를 검사하지 않거나, 검사가 틀렸거나, 찾은 개수를 나중에 잃어버리는 것입니다.`,
  }),
  "stops-early": ({ moves, answer }) => ({
    en: `Your program stops at the first solution that it meets, ${named(...moves)}. There is one with ${counted(answer, "rung")}.`,
    ko: `내 프로그램은 처음 찾은 답 ${named(...moves)}에서 탐색을 멈춥니다. 가로선 ${answer}개로 되는 답이 있습니다.`,
  }),
  "never-tries"({ moves, best, missed = 0 }) {
    const [rung, all] = [named(best[missed]), named(...best)];
    const [en, ko] =
      moves.length > 0
        ? [`adds ${named(...moves)}, and then never tries ${rung}`, `${named(...moves)} 가로선을 놓은 다음에`]
        : [`never tries ${rung} as its first rung`, "첫 가로선으로"];
    return {
      en: `Your program ${en}. So it misses the solution ${all}, and it builds no other with ${counted(best.length, "rung")}.`,
      ko: `내 프로그램은 ${ko} ${rung} 자리를 한 번도 시도하지 않습니다. 그래서 ${all} 가로선으로 되는 답을 놓치고, 같은 개수의 다른 답도 만들지 못합니다.`,
    };
  },
  "erases-rung": ({ lost }) => ({
    en: `Your program erases ${named(lost as Rung)}, a rung that the input gave, and searches on without it.`,
    ko: `내 프로그램은 입력으로 주어진 ${named(lost as Rung)} 가로선을 지우고, 그대로 탐색을 이어 갑니다.`,
  }),
};

/** The rungs are added one at a step, and then the tokens run down. */
function filmOf(puzzle: Ladder, rungs: Rung[], marked: number | undefined, play?: LadderPlay): Film {
  const steps = rungs.length + puzzle.rows;
  const missed = play?.missed === undefined ? undefined : play.best[play.missed];
  const accepted = play && ["accepts-unsolved", "stops-early"].includes(play.finding) ? play.line : undefined;
  const isIllegal = play !== undefined && marked !== undefined;
  return {
    steps: isIllegal ? rungs.length : steps,
    opening: isIllegal ? marked + 1 : steps,
    listed: [...upTo(rungs.length), ...(isIllegal ? [] : [steps])],
    frameAt(step) {
      const count = Math.ceil(step);
      const moves = rungs.slice(0, count).filter((rung) => isOn(puzzle, rung));
      const shown = marked === undefined ? -1 : moves.indexOf(rungs[marked]);
      const scene = {
        puzzle,
        options: {},
        moves,
        step: Math.max(0, step - rungs.length),
        marked: shown < 0 ? undefined : shown,
        cursor: count >= rungs.length ? (missed ?? play?.lost) : undefined,
      };
      if (count > rungs.length) {
        return { scene, narration: ladderBoard.narrate(scene), line: accepted, isMarked: false };
      }
      if (count === 0)
        return {
          scene,
          narration: { en: "No rung is added yet.", ko: "아직 놓은 가로선이 없습니다." },
          isMarked: false,
        };
      const [row, column] = rungs[count - 1];
      const narration = {
        en: `Adds (${row}, ${column}): row ${row}, between lines ${column} and ${column + 1}.`,
        ko: `(${row}, ${column}) 추가: ${row}행, ${column}번과 ${column + 1}번 세로선 사이.`,
      };
      return { scene, narration, line: play?.lines?.[count - 1] ?? undefined, isMarked: count - 1 === marked };
    },
  };
}

const isRung = (rung: Rung): boolean => rung.length === 2 && rung.every(Number.isInteger);

export const ladderTeller: Teller<LadderPlay> = {
  board: ladderBoard as BoardDefinition,
  detail: (play) => DETAILS[play.finding](play, puzzleOf(play)),
  own(play) {
    const { moves, step, lost } = play;
    const given = puzzleOf(play);
    return filmOf({ ...given, rungs: given.rungs.filter((rung) => !lost || !sameRung(rung, lost)) }, moves, step, play);
  },
  best: (play) => filmOf(puzzleOf(play), play.best, play.missed),
  isValid: ({ finding, moves, best, lost }) =>
    LADDER_FINDINGS.includes(finding) && [...moves, ...best, ...(lost ? [lost] : [])].every(isRung),
};
