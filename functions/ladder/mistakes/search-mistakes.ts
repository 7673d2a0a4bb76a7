import { JUDGE } from "../../../lib/ladder/rules.js";
import type { Variant } from "../../common/diagnosis/mistakes.js";
import type { LadderMistake, LadderProgram } from "./program.js";

/** The outputs cannot show the order in which a program searches, so a mistake that depends on it is tried in each. */
const inEveryOrder = (edit: Partial<LadderProgram>, rarity: number): Variant<LadderProgram>[] =>
  [false, true].flatMap((backwards) =>
    [false, true].map((byColumns) => ({ edit: { ...edit, byColumns, backwards }, rarity })),
  );

const BY_ROWS = { byColumns: false, backwards: false };
const BY_COLUMNS = { byColumns: true, backwards: false };

/** Mistakes about the order of the search, and about which counts it tries and prints. */
export const SEARCH_MISTAKES: readonly LadderMistake[] = [
  {
    id: "first-found",
    rarity: 3,
    edit: { keeps: "first", ...BY_ROWS },
    variants: () => inEveryOrder({ keeps: "first" }, 5),
    title: { en: "The first solution found is printed", ko: "처음 찾은 답을 바로 출력" },
    explanation: {
      en: "A depth-first search goes deep before it goes wide, so it can meet a solution with three rungs before the one with a single rung.",
      ko: "DFS는 깊은 쪽을 먼저 보기 때문에, 가로선 1개짜리 답보다 3개짜리 답을 먼저 만날 수 있습니다.",
    },
    fix: {
      en: "Search with limits 0, 1, 2 and 3 in turn, or search on and keep the minimum.",
      ko: "개수를 0, 1, 2, 3으로 늘려 가며 탐색하거나, 끝까지 탐색하면서 최솟값을 갱신하세요.",
    },
    caption: {
      en: "It stops at a longer solution before reaching this one.",
      ko: "이 답을 찾기 전에 가로선이 더 많은 답에서 멈춥니다.",
    },
  },
  {
    id: "no-zero-check",
    rarity: 5,
    edit: { least: 1 },
    title: { en: "Adding nothing is never tried", ko: "0개인 경우를 확인하지 않음" },
    explanation: {
      en: "The board is checked only after a rung has been added, so one that is already right is not noticed.",
      ko: "가로선을 놓은 뒤에만 사다리를 검사해서, 처음부터 맞는 사다리를 알아보지 못합니다.",
    },
    fix: {
      en: "Check the given board before adding anything.",
      ko: "가로선을 놓기 전에 주어진 사다리부터 검사하세요.",
    },
    caption: { en: "It never checks the board as given.", ko: "주어진 그대로의 사다리는 검사하지 않습니다." },
  },
  {
    id: "allows-two",
    rarity: 4,
    edit: { cap: 2 },
    title: { en: "A third rung never counts", ko: "세 번째 가로선을 놓은 답을 놓침" },
    explanation: {
      en: "The cap is off by one: the search returns at depth 3 before checking the board, or its loop runs while the count is below 3.",
      ko: "경계 조건이 1만큼 어긋났습니다. 깊이 3에서 검사하기 전에 return하거나, 반복 조건이 3 미만입니다.",
    },
    fix: {
      en: "Check the board first, and only then return at three rungs.",
      ko: "먼저 사다리를 검사하고, 그다음에 3개째이면 return하세요.",
    },
    caption: {
      en: "It never checks a board with a third rung.",
      ko: "세 번째 가로선을 놓은 사다리는 검사하지 않습니다.",
    },
  },
  {
    id: "allows-four",
    rarity: 5,
    edit: { cap: 4 },
    title: { en: "A fourth rung is allowed", ko: "가로선을 4개까지 놓음" },
    explanation: {
      en: "The cap is off by one: a board with four added rungs is checked, and 4 is printed where the answer is -1.",
      ko: "경계 조건이 1만큼 어긋났습니다. 4개를 놓은 사다리도 검사해서, -1 대신 4를 출력합니다.",
    },
    fix: {
      en: "Add no rung after the third, and print -1 for any count above 3.",
      ko: "3개를 놓았으면 더 놓지 말고, 3보다 큰 값은 -1로 출력하세요.",
    },
    caption: { en: "The marked rung is its fourth.", ko: "표시한 가로선이 네 번째입니다." },
  },
  {
    id: "one-rung-per-row",
    rarity: 4,
    edit: { resumes: "next-line", ...BY_ROWS },
    title: { en: "At most one rung is added to a row", ko: "한 행에 가로선을 하나만 놓음" },
    explanation: {
      en: "After adding a rung the recursion goes on from the next row, though some boards need two in the same row.",
      ko: "가로선을 놓은 뒤 다음 행부터 탐색합니다. 하지만 같은 행에 둘을 놓아야 하는 사다리도 있습니다.",
    },
    fix: { en: "Pass the same row to the recursive call.", ko: "재귀 호출에 다음 행이 아니라 같은 행을 넘기세요." },
    caption: { en: "It never adds a second rung to a row.", ko: "같은 행에 두 번째 가로선은 놓아 보지 않습니다." },
  },
  {
    id: "column-not-reset",
    rarity: 3,
    edit: { resumes: 0, ...BY_ROWS },
    variants: () => ([1, 2] as const).map((resumes) => ({ edit: { resumes, ...BY_ROWS }, rarity: 5 })),
    title: { en: "Later rows do not start at the first column", ko: "다음 행에서 열을 처음으로 되돌리지 않음" },
    explanation: {
      en: "The inner loop starts at the last rung's column in every row, so nothing below and to the left of that rung is tried.",
      ko: "안쪽 반복문이 모든 행에서 직전 가로선의 열부터 시작해서, 그 왼쪽 아래 자리는 보지 않습니다.",
    },
    fix: {
      en: "Use the starting column in the starting row only, and column 1 in the rows below.",
      ko: "시작 열은 시작 행에서만 쓰고, 그 아래 행은 1열부터 보세요.",
    },
    caption: {
      en: "It never goes back to the left of the rung before.",
      ko: "직전에 놓은 가로선보다 왼쪽 자리는 보지 않습니다.",
    },
  },
  {
    id: "row-not-reset",
    rarity: 4,
    edit: { resumes: 0, ...BY_COLUMNS },
    variants: () => [
      { edit: { resumes: 1, ...BY_COLUMNS }, rarity: 6 },
      { edit: { resumes: -1, ...BY_ROWS }, rarity: 6 },
    ],
    title: { en: "Later columns do not start at the first row", ko: "다음 열에서 행을 처음으로 되돌리지 않음" },
    explanation: {
      en: "The search goes by columns, and its inner loop starts at the last rung's row in every column, so nothing above and to the right of that rung is tried.",
      ko: "열 단위로 탐색하는데, 안쪽 반복문이 모든 열에서 직전 가로선의 행부터 시작해서 그 오른쪽 위 자리는 보지 않습니다.",
    },
    fix: {
      en: "Use the starting row in the starting column only, and row 1 in the columns after it.",
      ko: "시작 행은 시작 열에서만 쓰고, 그다음 열은 1행부터 보세요.",
    },
    caption: {
      en: "It never goes back above the rung before.",
      ko: "직전에 놓은 가로선보다 위쪽 자리는 보지 않습니다.",
    },
  },
  {
    id: "one-rung-per-column",
    rarity: 6,
    edit: { resumes: "next-line", ...BY_COLUMNS },
    title: { en: "At most one rung is added to a column", ko: "한 열에 가로선을 하나만 놓음" },
    explanation: {
      en: "After adding a rung the recursion goes on from the next column, though some boards need two in the same column.",
      ko: "가로선을 놓은 뒤 다음 열부터 탐색합니다. 하지만 같은 열에 둘을 놓아야 하는 사다리도 있습니다.",
    },
    fix: {
      en: "Pass the same column to the recursive call.",
      ko: "재귀 호출에 다음 열이 아니라 같은 열을 넘기세요.",
    },
    caption: { en: "It never adds a second rung to a column.", ko: "같은 열에 두 번째 가로선은 놓아 보지 않습니다." },
  },
  {
    id: "resumes-too-far",
    rarity: 6,
    edit: { addedReach: "two" },
    title: { en: "A slot is skipped after each added rung", ko: "가로선을 놓은 뒤 한 자리를 더 건너뜀" },
    explanation: {
      en: "After a rung in column c the search goes on at c + 3, or treats c + 2 as blocked. Only c + 1 is blocked.",
      ko: "c열에 놓은 뒤 c + 3열부터 보거나 c + 2열도 막힌 것으로 봅니다. 막히는 것은 c + 1열뿐입니다.",
    },
    fix: { en: "Go on at column c + 2.", ko: "c + 2열부터 이어서 탐색하세요." },
    caption: {
      en: "It never adds two rungs with just one column between them.",
      ko: "한 열을 사이에 두고 가로선 둘을 놓아 보지 않습니다.",
    },
  },
  {
    id: "last-found",
    rarity: 6,
    edit: { keeps: "last", ...BY_ROWS },
    variants: () => inEveryOrder({ keeps: "last" }, 8),
    title: { en: "The last solution found is printed", ko: "마지막에 찾은 답을 출력" },
    explanation: {
      en: "Every solution overwrites the answer, even one with more rungs than the one before.",
      ko: "답을 찾을 때마다 덮어써서, 가로선이 더 많은 답이 앞의 답을 지웁니다.",
    },
    fix: {
      en: "Keep the minimum: change the answer only for a smaller count.",
      ko: "더 적은 개수를 찾았을 때만 답을 갱신하세요.",
    },
    caption: {
      en: "It overwrites this solution with a longer one.",
      ko: "이 답을 가로선이 더 많은 답으로 덮어씁니다.",
    },
  },
  {
    id: "cap-is-m",
    rarity: 6,
    edit: { cap: "m" },
    title: { en: "The cap is M instead of 3", ko: "3개가 아니라 M개까지 놓음" },
    explanation: {
      en: "M is the number of rungs that are already there. The most that may be added is always 3.",
      ko: "M은 이미 놓여 있는 가로선의 수입니다. 추가할 수 있는 개수는 항상 3개입니다.",
    },
    fix: {
      en: "Try 0 to 3 rungs, and print -1 if none of those works.",
      ko: "0개부터 3개까지 놓아 보고, 모두 안 되면 -1을 출력하세요.",
    },
    caption: { en: "It tries as many rungs as the board already has.", ko: "이미 놓인 가로선의 수만큼 놓아 봅니다." },
  },
  {
    id: "none-not-minus-one",
    rarity: 4,
    edit: { none: 4 },
    variants: (outputs) =>
      outputs
        .slice(0, 10)
        .filter((none) => none !== 4 && (none < 1 || none > JUDGE.maxAdded))
        .map((none) => ({ edit: { none }, rarity: 5 })),
    title: { en: "Its own “none” is printed instead of -1", ko: "답이 없을 때 -1로 바꾸지 않음" },
    explanation: {
      en: "The answer starts as a value that means “none found”, such as 4 or a huge number, and that value is printed as it is.",
      ko: "답을 4나 아주 큰 수로 초기화해 두고, 답을 찾지 못했을 때 그 값을 그대로 출력합니다.",
    },
    fix: {
      en: "Before printing, turn the starting value, or anything above 3, into -1.",
      ko: "출력하기 전에, 초깃값이나 3보다 큰 값은 -1로 바꾸세요.",
    },
    caption: {
      en: "It finds no solution, and prints its starting value.",
      ko: "답을 찾지 못하고 초깃값을 출력합니다.",
    },
  },
  {
    id: "one-rung-shortcut",
    rarity: 7,
    edit: { shortcut: "one-rung" },
    title: { en: "With M = 1 it prints 1 unseen", ko: "M = 1이면 무조건 1을 출력" },
    explanation: {
      en: "One rung is undone by another in its column, but only if there is a row for it. With H = 1 there is none.",
      ko: "가로선 하나는 같은 열에 하나 더 놓으면 되지만, 놓을 행이 있어야 합니다. H = 1이면 없습니다.",
    },
    fix: {
      en: "Remove the special case: the search handles it.",
      ko: "예외 처리한 부분을 지우세요. 탐색만으로 충분합니다.",
    },
    caption: { en: "It does not search at all.", ko: "탐색을 하지 않습니다." },
  },
];
