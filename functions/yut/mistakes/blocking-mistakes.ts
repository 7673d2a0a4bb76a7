import type { Lang, Prose } from "../../../lib/prose.js";
import { CELL_IDS, type Cell, cellOf, FINISH, POINTS } from "../../../lib/yut/board.js";
import { cellName } from "../../../lib/yut/drawing.js";
import type { Variant } from "../../common/diagnosis/mistakes.js";
import { lazy } from "../../common/fields.js";
import {
  FORTY,
  NO_SPOT,
  NUMBERED_CELLS,
  ROUTES,
  type Route,
  type Spot,
  type YutMistake,
  type YutProgram,
} from "./program.js";

const CENTRE_THIRTY = cellOf("centre-30");
const CENTRE = (["centre-25", "centre-30", "centre-35"] as const).map(cellOf);

/** Which routes see each other's pieces: for each route, the lowest-numbered route of its group. */
type Grouping = readonly Route[];

const ALL_APART: Grouping = ROUTES;

/** On each of `cells`, pieces block each other only if their routes are in one group. The ring shares only 40. */
function split(cells: readonly Cell[], grouping: Grouping): Partial<YutProgram> {
  const spotsOn = (cell: Cell): Spot[] => {
    const groups = cell === FORTY ? grouping : grouping.with(0, grouping[1]);
    return groups.map((group) => cell + CELL_IDS.length * groups.indexOf(group));
  };
  const differing = cells.filter((cell) => spotsOn(cell).some((spot) => spot !== cell));
  return { spots: Object.fromEntries(differing.map((cell) => [cell, spotsOn(cell)])) };
}

/** Pieces on each of `cells` are taken to stand on `spotOf` it, whatever their route. */
const moved = (cells: readonly Cell[], spotOf: (cell: Cell) => Spot): Partial<YutProgram> => ({
  spots: Object.fromEntries(cells.map((cell) => [cell, ROUTES.map(() => spotOf(cell))])),
});

/** The inner cells whose number is on the ring too. */
const TWINS = NUMBERED_CELLS.filter((cell) => POINTS.indexOf(POINTS[cell]) < cell);

const byNumber = (twins: readonly Cell[]): Partial<YutProgram> => moved(twins, (cell) => POINTS.indexOf(POINTS[cell]));

/** Programs that compare numbers often tell some of the twins apart, and forget the rest. */
function someNumbersCollide(): Variant<YutProgram>[] {
  const some = TWINS.flatMap((twin) => [[twin], TWINS.filter((other) => other !== twin)]);
  return some.map((twins) => {
    const numbers = twins.map((cell) => POINTS[cell]).join(", ");
    const title = {
      en: `The two cells numbered ${numbers} count as one`,
      ko: `두 개의 ${numbers} 칸을 같은 칸으로 봄`,
    };
    return { edit: byNumber(twins), rarity: 9, title: () => title };
  });
}

const ROUTE_NAMES: readonly Prose[] = [
  { en: "the ring", ko: "바깥 길" },
  ...[10, 20, 30].map((blue) => ({ en: `${blue}`, ko: `${blue}` })),
];

function splitTitle(cells: readonly Cell[], grouping: Grouping): Prose {
  const routes = cells.includes(FORTY) ? ROUTES : ROUTES.slice(1);
  const groups = [...new Set(routes.map((route) => grouping[route]))].map((group) =>
    routes.filter((route) => grouping[route] === group),
  );
  const listed = (lang: Lang): string =>
    groups.map((group) => group.map((route) => ROUTE_NAMES[route][lang]).join("·")).join(" / ");
  const names = (lang: Lang): string =>
    cells.map((cell) => (cell === FORTY ? "40" : cellName(CELL_IDS[cell])[lang])).join(", ");
  return {
    en: `On ${names("en")}, pieces that came by different ways (${listed("en")}) do not meet`,
    ko: `${names("ko")} 칸에서 서로 다른 길(${listed("ko")})로 온 말이 겹쳐도 모름`,
  };
}

/** Every way in which the routes can fail to meet on the cells that they share, and every cell that never blocks. */
function unsharedCells(): Variant<YutProgram>[] {
  const shared = [...CENTRE, FORTY];
  const subsets = shared.reduce<Cell[][]>((all, cell) => all.flatMap((cells) => [cells, [...cells, cell]]), [[]]);
  const groupings = ROUTES.reduce<Grouping[]>(
    (all, route) => all.flatMap((groups) => [...new Set([...groups, route])].map((group) => [...groups, group])),
    [[]],
  );
  const splits = subsets.flatMap((cells) =>
    groupings.flatMap((grouping) => {
      const edit = split(cells, grouping);
      const changesEach = cells.length > 0 && Object.keys(edit.spots ?? {}).length === cells.length;
      const rarity = 8 + (cells.length % shared.length > 1 ? 2 : 0) + (new Set(grouping).size === 3 ? 1 : 0);
      return changesEach ? { edit, rarity, title: () => splitTitle(cells, grouping) } : [];
    }),
  );
  const open = NUMBERED_CELLS.map((cell) => {
    const { en, ko } = cellName(CELL_IDS[cell]);
    const title = { en: `Pieces on ${en} never block each other`, ko: `${ko} 칸에서는 겹침을 검사하지 않음` };
    return { edit: moved([cell], () => NO_SPOT), rarity: cell === FORTY ? 8 : 12, title: () => title };
  });
  return [...splits, ...open];
}

/** Mistakes about when one piece is in another's way. */
export const BLOCKING_MISTAKES: readonly YutMistake[] = [
  {
    id: "forty-not-shared",
    rarity: 3,
    edit: split([FORTY], [0, 1, 1, 1]),
    title: { en: "40 is stored as two cells", ko: "40번 칸을 두 칸으로 취급" },
    explanation: {
      en: "The ring and the centre path each end in a 40 of their own, so a piece from each can stand on 40 at once.",
      ko: "바깥 길과 가운데 길의 끝에 40을 따로 두어서, 양쪽에서 온 말이 동시에 40에 설 수 있습니다.",
    },
    fix: {
      en: "Give 40 one index, and make both 38 and 35 lead to it.",
      ko: "40에는 인덱스를 하나만 주고, 38과 35가 모두 그 칸으로 이어지게 하세요.",
    },
  },
  {
    id: "centre-not-shared",
    rarity: 4,
    edit: split(CENTRE, ALL_APART),
    title: { en: "Each shortcut has its own 25, 30 and 35", ko: "지름길마다 25, 30, 35를 따로 둠" },
    explanation: {
      en: "The three shortcuts join at 25, but are stored as three arrays. 40 is handled, yet pieces from different shortcuts never meet on 25, 30 or 35.",
      ko: "세 지름길은 25에서 합쳐지는데 배열을 따로 두었습니다. 40은 처리했지만, 다른 지름길로 온 말끼리는 25, 30, 35에서 겹쳐도 모릅니다.",
    },
    fix: {
      en: "Store 25 → 30 → 35 → 40 once, and lead all three shortcuts into it.",
      ko: "25 → 30 → 35 → 40은 한 번만 저장하고, 세 지름길이 모두 그 길로 이어지게 하세요.",
    },
  },
  {
    id: "centre-thirty-not-shared",
    rarity: 4,
    edit: split([CENTRE_THIRTY], ALL_APART),
    title: { en: "The centre 30 is left out of the shared cells", ko: "겹치는 칸에서 가운데 30을 빠뜨림" },
    explanation: {
      en: "25, 35 and 40 are matched across routes by their number. 30 is left out because the ring has one too, so two pieces can share the centre 30.",
      ko: "25, 35, 40은 적힌 수로 겹침을 확인하지만, 30은 바깥 길에도 있어서 뺐습니다. 그래서 가운데 30에 말이 둘 설 수 있습니다.",
    },
    fix: {
      en: "Store the path from 25 on once, for all three shortcuts, and compare cell indices.",
      ko: "25부터의 길은 세 지름길이 함께 쓰도록 한 번만 저장하고, 칸의 인덱스로 비교하세요.",
    },
  },
  {
    id: "routes-not-shared",
    rarity: 4,
    edit: split([...CENTRE, FORTY], ALL_APART),
    title: { en: "Pieces on different routes never meet", ko: "경로가 다르면 겹치지 않는다고 봄" },
    explanation: {
      en: "A position is a route and an index, and only equal pairs collide. But 25, 30, 35 and 40 each lie on several routes.",
      ko: "위치를 (경로, 인덱스)로 두고 둘 다 같을 때만 겹친다고 봅니다. 하지만 25, 30, 35, 40은 여러 경로가 함께 쓰는 칸입니다.",
    },
    fix: {
      en: "Number the 33 cells once, store each cell's next cell, and compare those numbers.",
      ko: "33개 칸에 번호를 하나씩 붙이고 칸마다 다음 칸을 저장한 뒤, 그 번호로 비교하세요.",
    },
  },
  {
    id: "thirties-collide",
    rarity: 4,
    edit: byNumber([CENTRE_THIRTY]),
    title: { en: "The two 30s count as one cell", ko: "두 개의 30을 같은 칸으로 봄" },
    explanation: {
      en: "25, 30, 35 and 40 are matched across routes by their number, so a piece on the blue 30 and one on the centre 30 block each other.",
      ko: "25, 30, 35, 40의 겹침을 적힌 수로 확인해서, 파란 30에 있는 말과 가운데 30에 있는 말이 서로를 막습니다.",
    },
    fix: {
      en: "Give the two 30s different indices, and compare those.",
      ko: "두 30에 서로 다른 인덱스를 주고, 인덱스로 비교하세요.",
    },
  },
  {
    id: "same-number-collides",
    rarity: 5,
    edit: byNumber(TWINS),
    variants: lazy(someNumbersCollide),
    title: { en: "Cells with the same number count as one", ko: "점수가 같은 칸을 같은 칸으로 봄" },
    explanation: {
      en: "Pieces are compared by the number on their cell. 16, 22, 24, 26, 28 and 30 each occur twice, so legal moves are refused.",
      ko: "칸에 적힌 수로 말이 겹치는지 판단합니다. 16, 22, 24, 26, 28, 30은 두 칸씩 있어서, 갈 수 있는 칸도 막힙니다.",
    },
    fix: {
      en: "Compare cell indices, and use the numbers only for scoring.",
      ko: "겹치는지는 칸의 인덱스로 비교하고, 적힌 수는 점수 계산에만 쓰세요.",
    },
  },
  {
    id: "same-number-blocks-itself",
    rarity: 5,
    edit: { ...byNumber(TWINS), blocksItself: true },
    variants: () => [
      {
        edit: { ...byNumber([CENTRE_THIRTY]), blocksItself: true },
        rarity: 7,
        title: () => ({ en: "The two 30s share one visited mark", ko: "두 개의 30이 방문 표시를 함께 씀" }),
      },
    ],
    title: { en: "Visited cells are marked by their number", ko: "방문 배열의 인덱스로 점수를 씀" },
    explanation: {
      en: "One mark serves both cells of a number. Besides blocking others, a piece on the blue 30 blocks its own move to the centre 30.",
      ko: "점수가 같은 두 칸이 방문 표시 하나를 함께 씁니다. 다른 말을 막을 뿐 아니라, 파란 30에 있는 말이 가운데 30으로 가는 것도 자기 표시에 막힙니다.",
    },
    fix: {
      en: "Index the visited array by cell, not by the number written on it.",
      ko: "방문 배열의 인덱스로는 점수가 아니라 칸 번호를 쓰세요.",
    },
  },
  {
    id: "no-blocking",
    rarity: 5,
    edit: moved(NUMBERED_CELLS, () => NO_SPOT),
    title: { en: "Pieces land on occupied cells", ko: "말이 있는 칸에 또 말을 놓음" },
    explanation: {
      en: "It scores as if no piece were ever in the way. The test for an occupied cell is missing, can never be true, or leaves out some of the pieces.",
      ko: "어떤 말도 길을 막지 않을 때의 점수가 나옵니다. 이동을 마칠 칸에 말이 있는지 보는 조건이 없거나, 항상 거짓이거나, 일부 말만 봅니다.",
    },
    fix: {
      en: "Before a move, skip the piece if any of the other three stands where it would end, unless that is the finish.",
      ko: "옮기기 전에 이동을 마칠 칸을 보고, 도착 칸이 아닌데 나머지 세 말 중 하나라도 있으면 그 말은 건너뛰세요.",
    },
  },
  {
    id: "finish-blocks",
    rarity: 5,
    edit: moved([FINISH], () => FINISH),
    variants: () => [{ edit: { ...moved([FINISH], () => FINISH), countsPartialGames: true }, rarity: 7 }],
    title: { en: "Only one piece may finish", ko: "도착 칸에 말이 하나만 들어감" },
    explanation: {
      en: "The finish is tested like any other cell, so the first piece home shuts the others out.",
      ko: "도착 칸도 다른 칸처럼 겹침을 검사해서, 먼저 도착한 말이 나머지 말을 막습니다.",
    },
    fix: { en: "Leave the finish out of the occupied-cell test.", ko: "겹침 검사에서 도착 칸은 빼세요." },
  },
  {
    id: "left-cell-stays-blocked",
    rarity: 6,
    edit: { vacates: false },
    variants: () => [{ edit: { vacates: false, countsPartialGames: true }, rarity: 8 }],
    title: { en: "A cell stays blocked after its piece leaves", ko: "말이 떠난 칸이 계속 막혀 있음" },
    explanation: {
      en: "A move marks the new cell but does not unmark the old one, so no piece can follow where another has been.",
      ko: "새 칸에 방문 표시만 하고 떠난 칸의 표시는 지우지 않아서, 한 번 말이 섰던 칸에는 다시 갈 수 없습니다.",
    },
    fix: {
      en: "Unmark the old cell when moving, and mark it again when undoing.",
      ko: "옮길 때 떠난 칸의 표시를 지우고, 되돌릴 때 다시 표시하세요.",
    },
  },
  {
    id: "blocked-move-burns-roll",
    rarity: 3,
    edit: { onBlocked: "burn" },
    title: { en: "Choosing a blocked piece uses up the roll", ko: "막힌 말을 고르면 턴을 넘김" },
    explanation: {
      en: "When the chosen piece is blocked, the game goes on to the next roll. That lets it throw away a bad roll, which the rules do not.",
      ko: "고른 말이 막혀 있으면 그대로 다음 턴으로 넘어갑니다. 규칙과 달리 불리한 눈을 버릴 수 있게 됩니다.",
    },
    fix: {
      en: "A blocked piece may not be chosen: try the next piece, or drop the whole assignment.",
      ko: "막힌 말은 고를 수 없습니다. 다음 말을 시도하거나, 그 순열 전체를 버리세요.",
    },
  },
  {
    id: "no-check-from-start",
    rarity: 6,
    edit: { checksFromStart: false },
    title: {
      en: "A piece that leaves the start is never blocked",
      ko: "시작 칸에서 나오는 말은 겹침을 검사하지 않음",
    },
    explanation: {
      en: "Putting a new piece on the board has code of its own, and that code does not look whether the cell is taken.",
      ko: "새 말을 판에 올리는 코드가 따로 있는데, 거기서는 그 칸에 말이 있는지 보지 않습니다.",
    },
    fix: {
      en: "Treat the start as a cell like any other, so that every move goes through the same test.",
      ko: "시작 칸도 보통 칸으로 두어, 모든 이동이 같은 검사를 거치게 하세요.",
    },
  },
  {
    id: "stops-at-blocked-piece",
    rarity: 7,
    edit: { onBlocked: "stop" },
    title: { en: "A blocked piece ends the loop over pieces", ko: "막힌 말을 만나면 나머지 말도 보지 않음" },
    explanation: {
      en: "The loop leaves with return or break where it needs continue, so the pieces after a blocked one are never tried.",
      ko: "continue를 써야 할 자리에 return이나 break를 써서, 막힌 말 뒤의 말은 움직여 보지 않습니다.",
    },
    fix: { en: "Skip only the blocked piece, with continue.", ko: "continue로 막힌 말만 건너뛰세요." },
  },
  {
    id: "cell-not-shared",
    rarity: 8,
    isFamily: true,
    edit: split([CENTRE_THIRTY], [0, 0, 0, 3]),
    variants: lazy(unsharedCells),
    title: { en: "Pieces do not meet on some cell", ko: "특정 칸에서 말이 겹쳐도 모름" },
    explanation: {
      en: "One cell is stored more than once, or is left out of the test for an occupied cell, so two pieces can stand on it.",
      ko: "같은 칸을 여러 번 저장했거나 겹침 검사에서 빠뜨려서, 한 칸에 말이 둘 설 수 있습니다.",
    },
    fix: {
      en: "Number the 33 cells once, and compare those numbers for every cell but the finish.",
      ko: "33개 칸에 번호를 하나씩 붙이고, 도착 칸 말고는 모두 그 번호로 비교하세요.",
    },
  },
];
