import { upTo } from "../../../lib/numbers.js";
import type { Prose } from "../../../lib/prose.js";
import {
  BLUE,
  CELL_IDS,
  type Cell,
  cellOf,
  DESTINATION,
  FINISH,
  HIGHEST_ROLL,
  POINTS,
  RED,
  START,
} from "../../../lib/yut/board.js";
import { cellName } from "../../../lib/yut/drawing.js";
import type { Variant } from "../../common/diagnosis/mistakes.js";
import { lazy } from "../../common/fields.js";
import { FORTY, NUMBERED_CELLS, type YutMistake, type YutProgram } from "./program.js";

const ALL_CELLS: readonly Cell[] = [...NUMBERED_CELLS, FINISH];
const MOVING_CELLS: readonly Cell[] = [START, ...NUMBERED_CELLS];
/** A mistyped number is rarely far past the board's highest. */
const HIGHEST_NUMBER = 45;

const nameOf = (cell: Cell): Prose => cellName(CELL_IDS[cell]);

/** A typo is likelier to give a cell beside the right one, in the arrows or in a list of the cells. */
const isNear = (one: Cell, other: Cell): boolean =>
  Math.abs(one - other) === 1 || RED[one] === other || RED[other] === one;

/** A variant for each wrong cell in place of `right`. */
function mistyped(
  right: Cell,
  rarity: number,
  editFor: (to: Cell) => Partial<YutProgram>,
  place: () => Prose,
): Variant<YutProgram>[] {
  return ALL_CELLS.filter((to) => to !== right).map((to) => ({
    edit: editFor(to),
    rarity: rarity + (isNear(to, right) || POINTS[to] === POINTS[right] ? 0 : 3),
    title: () => ({
      en: `${place().en} leads to ${nameOf(to).en}, not ${nameOf(right).en}`,
      ko: `${place().ko} ${nameOf(right).ko} 대신 ${nameOf(to).ko} 칸으로 감`,
    }),
  }));
}

function wrongDestinations(): Variant<YutProgram>[] {
  const arrow = (colour: Prose, from: Cell) => (): Prose => ({
    en: `The ${colour.en} arrow from ${nameOf(from).en}`,
    ko: `${nameOf(from).ko} 칸의 ${colour.ko} 화살표가`,
  });
  const red = MOVING_CELLS.flatMap((from) =>
    mistyped(RED[from], 11, (to) => ({ red: { [from]: to } }), arrow({ en: "red", ko: "빨간" }, from)),
  );
  const blue = [...BLUE].flatMap(([from, right]) =>
    mistyped(right, 10, (to) => ({ blue: { [from]: to } }), arrow({ en: "blue", ko: "파란" }, from)),
  );
  const misplacedBlue = [...BLUE].flatMap(([right, to]) =>
    [right, right - 1, right + 1].map((from) => ({
      edit: { blue: { [right]: RED[right], ...(from !== right && { [from]: to }) } },
      rarity: from === right ? 8 : 9,
      title: () =>
        from === right
          ? { en: `The blue arrow at ${POINTS[right]} is missing`, ko: `${POINTS[right]}의 파란 화살표를 빠뜨림` }
          : {
              en: `The blue arrow of ${POINTS[right]} is on ${POINTS[from]}`,
              ko: `${POINTS[right]}의 파란 화살표가 ${POINTS[from]}에 달려 있음`,
            },
    })),
  );
  const jumps = MOVING_CELLS.flatMap((from) =>
    upTo(HIGHEST_ROLL).flatMap((roll) => {
      const place = (): Prose => ({
        en: `A roll of ${roll} from ${nameOf(from).en}`,
        ko: `${nameOf(from).ko} 칸에서 ${roll}칸 가면`,
      });
      return mistyped(DESTINATION[roll][from], 13, (to) => ({ jumps: { [from]: { [roll]: to } } }), place);
    }),
  );
  return [...misplacedBlue, ...blue, ...red, ...jumps];
}

function wrongPoints(): Variant<YutProgram>[] {
  const values = ALL_CELLS.flatMap((cell) =>
    [0, ...upTo(HIGHEST_NUMBER)]
      .filter((points) => points !== POINTS[cell])
      .map((points) => ({
        edit: { points: { [cell]: points } },
        rarity: points === 0 || Math.abs(points - POINTS[cell]) <= 2 ? 11 : 14,
        title: () => ({
          en: `The cell ${nameOf(cell).en} scores ${points}`,
          ko: `${nameOf(cell).ko} 칸의 점수가 ${points}점으로 적혀 있음`,
        }),
      })),
  );
  const swaps = NUMBERED_CELLS.flatMap((one) =>
    NUMBERED_CELLS.filter((other) => other > one && POINTS[other] !== POINTS[one]).map((other) => ({
      edit: { points: { [one]: POINTS[other], [other]: POINTS[one] } },
      rarity: other - one <= 2 ? 10 : 16,
      title: () => ({
        en: `The points of ${nameOf(one).en} and ${nameOf(other).en} are swapped`,
        ko: `${nameOf(one).ko} 칸과 ${nameOf(other).ko} 칸의 점수가 뒤바뀜`,
      }),
    })),
  );
  return [...values, ...swaps];
}

/** One wrong entry in the board's tables. These are fitted to the outputs, and then say which entry it is. */
export const TYPOS: readonly YutMistake[] = [
  {
    id: "wrong-destination",
    rarity: 13,
    isFamily: true,
    edit: { jumps: { [cellOf("right-26")]: { 3: FORTY } } },
    variants: lazy(wrongDestinations),
    title: { en: "A move leads to the wrong cell", ko: "이동할 칸을 잘못 적음" },
    explanation: {
      en: "One arrow of the board, or one entry of the table of moves, is mistyped. Only the games that use it go wrong.",
      ko: "판의 화살표나 이동 표의 값 하나에 오타가 있습니다. 그 이동이 나오는 게임에서만 틀립니다.",
    },
    fix: {
      en: "Compare that entry with the picture of the board. A table of moves is safer computed from the arrows than typed.",
      ko: "그 값을 문제의 그림과 맞춰 보세요. 이동 표는 손으로 적기보다 화살표에서 계산하는 편이 안전합니다.",
    },
  },
  {
    id: "wrong-points",
    rarity: 10,
    isFamily: true,
    edit: { points: { [cellOf("right-28")]: 26, [cellOf("right-26")]: 28 } },
    variants: lazy(wrongPoints),
    title: { en: "A cell scores the wrong number", ko: "칸의 점수를 잘못 적음" },
    explanation: {
      en: "The list of points has a typo, or two entries in the wrong order. Only the games that end a move there go wrong.",
      ko: "점수 배열에 오타가 있거나 두 값의 순서가 바뀌었습니다. 그 칸에 멈추는 게임에서만 틀립니다.",
    },
    fix: {
      en: "Compare the list with the picture of the board. The shortcut from 30 counts down: 28, 27, 26, 25.",
      ko: "점수 배열을 문제의 그림과 맞춰 보세요. 30에서 들어가는 지름길은 28, 27, 26, 25로 줄어듭니다.",
    },
  },
];
