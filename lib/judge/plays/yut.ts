import { joinProse, type Lang, type Prose } from "../../prose.js";
import type { BoardDefinition } from "../../puzzle.js";
import { readExact } from "../../text-form.js";
import { CELL_IDS, cellOf, POINTS } from "../../yut/board.js";
import { cellName } from "../../yut/drawing.js";
import { JUDGE, objectionTo, positionAfter, totalOf, type Yut, type YutMove } from "../../yut/rules.js";
import { yutBoard } from "../../yut/scene.js";
import { type Film, type Teller, YUT_FINDINGS, type YutPlay } from "../own-play.js";

const puzzleOf = ({ input }: YutPlay): Yut => readExact(yutBoard.text, input) as Yut;

/** The gain that follows the moves. */
const nextGain = ({ gains, moves }: YutPlay): number => gains[moves.filter(({ points }) => points).length];

const sumOf = ({ output, gains }: YutPlay): Prose => ({
  en: `Your program's ${output} is ${gains.join(" + ")}.`,
  ko: `내 프로그램이 출력한 ${output}점은 ${gains.join(" + ")}입니다.`,
});

function landing(play: YutPlay): Prose {
  const { moves, step = 0, isOnlyWay } = play;
  const [turn, { points }, cell] = [step + 1, moves[step], cellName(moves[step].to)];
  if (isOnlyWay) {
    const [en, ko] = cell.en === `${points}` ? ["", ""] : [` on ${cell.en}`, `${cell.ko} 칸에서 `];
    return {
      en: `On turn ${turn} your program scores ${points}${en}, but a piece is already there.`,
      ko: `${turn}번째 차례에 내 프로그램은 ${ko}${points}점을 얻지만, 그 칸에는 이미 다른 말이 있습니다.`,
    };
  }
  return joinProse(sumOf(play), {
    en: `No game scores that without putting two pieces on one cell, as here on ${cell.en} on turn ${turn}.`,
    ko: `이 점수는 두 말이 한 칸에 서야만 나옵니다. 여기서는 ${turn}번째 차례에 ${cell.ko} 칸에서 겹칩니다.`,
  });
}

/** Which piece the program gave the roll to was not seen, so these name every kind that it might have been. */
const MAY_NOT: Record<"finished" | "blocked" | "either", Prose> = {
  finished: { en: "A piece that has finished may not be chosen.", ko: "이미 도착한 말은 고를 수 없습니다." },
  blocked: { en: "A piece that is blocked may not be chosen.", ko: "갈 칸이 막힌 말은 고를 수 없습니다." },
  either: {
    en: "A piece that has finished, or is blocked, may not be chosen.",
    ko: "이미 도착했거나 갈 칸이 막힌 말은 고를 수 없습니다.",
  },
};

function skipping(play: YutPlay): Prose {
  const { moves, step = 0, isOnlyWay } = play;
  const [turn, { roll }] = [step + 1, moves[step]];
  const skip = isOnlyWay
    ? {
        en: `On turn ${turn} your program scores nothing, but some piece has to take that ${roll} and score.`,
        ko: `${turn}번째 차례에 내 프로그램은 점수 없이 넘어가지만, 이 눈(${roll})으로는 어느 말이든 움직여 점수를 얻어야 합니다.`,
      }
    : joinProse(sumOf(play), {
        en: `No game scores that without throwing a roll away, as here on turn ${turn}.`,
        ko: `이 점수는 주사위 눈을 버려야만 나옵니다. 여기서는 ${turn}번째 눈을 버립니다.`,
      });
  const position = positionAfter(moves.slice(0, step), JUDGE.pieces);
  const objections = new Set(position.flatMap((from) => objectionTo(position, from, roll) ?? []));
  return joinProse(skip, ...(objections.size > 1 ? [MAY_NOT.either] : [...objections].map((one) => MAY_NOT[one])));
}

function wrongGain(play: YutPlay): Prose {
  const { moves, isOnlyWay } = play;
  const [turn, gain, roll] = [moves.length + 1, nextGain(play), puzzleOf(play).rolls[moves.length]];
  if (isOnlyWay) {
    return {
      en: `On turn ${turn} your program scores ${gain}, but no piece can score ${gain} with that ${roll}.`,
      ko: `${turn}번째 차례에 내 프로그램은 ${gain}점을 얻지만, 이 눈(${roll})으로 ${gain}점을 얻을 수 있는 말은 없습니다.`,
    };
  }
  return joinProse(sumOf(play), {
    en: `After the first ${totalOf(moves)} points, no piece can score ${gain} next.`,
    ko: `${totalOf(moves)}점까지 얻은 뒤에 이어서 ${gain}점을 얻을 수 있는 말은 없습니다.`,
  });
}

function missing({ best, missed = 0 }: YutPlay): Prose {
  // A move to the finish adds nothing, so the trace cannot tell it from the move after it.
  const scoring = best.findIndex(({ points }, turn) => turn >= missed && points > 0);
  const moves = best.slice(missed, Math.max(scoring, missed) + 1);
  const [first, last, total] = [missed + 1, missed + moves.length, totalOf(best.slice(0, missed))];
  const ways = (lang: Lang): string =>
    moves.map(({ from, to }) => `${cellName(from)[lang]} → ${cellName(to)[lang]}`).join(", ");
  const [en, ko] = first === last ? [`turn ${first}`, first] : [`turns ${first} to ${last}`, `${first}~${last}`];
  return {
    en: `Your program's game is legal, but not the best. It follows the best game for ${total} points, and never plays ${en} as that does: ${ways("en")}.`,
    ko: `내 프로그램이 찾은 게임은 규칙에 맞지만 최고 점수가 아닙니다. 정답 풀이를 ${total}점까지는 따라가지만, ${ko}번째 차례의 이동(${ways("ko")})까지 이어 가는 경우는 한 번도 없습니다.`,
  };
}

const DETAILS: Record<YutPlay["finding"], (play: YutPlay) => Prose> = {
  "lands-on-piece": landing,
  "skips-roll": skipping,
  "wrong-gain": wrongGain,
  "misses-move": missing,
  "rejects-solution": ({ answer, output }) => ({
    en: `Your program adds up all ${answer} points of the best game, and yet prints ${output}.`,
    ko: `내 프로그램은 정답 풀이의 ${answer}점을 끝까지 더하고도 ${output}점을 출력합니다.`,
  }),
};

function filmOf(play: YutPlay, moves: YutMove[], marked: number | undefined, lines: YutPlay["lines"] = []): Film {
  const puzzle = puzzleOf(play);
  // A gain that no piece can score is one more step, in which nothing moves.
  const steps = Math.max(moves.length, (marked ?? -1) + 1);
  return {
    steps,
    opening: marked === undefined ? steps : marked + 1,
    listed: Array.from({ length: steps }, (_, turn) => turn + 1),
    frameAt(step) {
      const turn = Math.ceil(step);
      const [move, isMarked] = [moves[turn - 1], turn - 1 === marked];
      if (turn > moves.length) {
        const gain = nextGain(play);
        const cells = CELL_IDS.filter((_, cell) => POINTS[cell] === gain);
        const narration = {
          en: `Then +${gain}, which no piece can score.`,
          ko: `이어서 +${gain}. 이 점수를 얻을 수 있는 말은 없습니다.`,
        };
        return { scene: { puzzle, options: {}, moves, cells }, narration, line: play.line, isMarked };
      }
      const scene = { puzzle, options: {}, moves, step, marked };
      const narration =
        move && move.from === move.to
          ? {
              en: `Turn ${turn}, roll ${move.roll}: no piece moves.`,
              ko: `${turn}번째 눈 ${move.roll}: 아무 말도 움직이지 않습니다.`,
            }
          : yutBoard.narrate(scene);
      return { scene, narration, line: lines[turn - 1] ?? undefined, isMarked };
    },
  };
}

const isMove = ({ roll, piece, from, to, points }: YutMove): boolean =>
  [1, 2, 3, 4, 5].includes(roll) &&
  [1, 2, 3, 4].includes(piece) &&
  Math.min(cellOf(from), cellOf(to)) >= 0 &&
  POINTS.includes(points);

export const yutTeller: Teller<YutPlay> = {
  board: yutBoard as BoardDefinition,
  detail: (play) => DETAILS[play.finding](play),
  own: (play) => filmOf(play, play.moves, play.step, play.lines),
  best: (play) => filmOf(play, play.best, play.missed),
  isValid: ({ finding, moves, best, gains }) =>
    YUT_FINDINGS.includes(finding) && [...moves, ...best].every(isMove) && gains.every(Number.isInteger),
};
