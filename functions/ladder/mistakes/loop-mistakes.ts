import type { LadderMistake } from "./program.js";

/** A loop, in the search or in the check, that covers too little of the board or too much. */
export const LOOP_MISTAKES: readonly LadderMistake[] = [
  {
    id: "skips-first-slot",
    rarity: 4,
    edit: { skips: "first" },
    title: { en: "The first slot is never tried", ko: "첫 자리(1행 1열)를 건너뜀" },
    explanation: {
      en: "Each call starts just after the slot it is given, and the first call is given the first slot.",
      ko: "넘겨받은 자리의 다음부터 탐색하는데, 첫 호출에 첫 자리를 넘깁니다.",
    },
    fix: {
      en: "Start at the slot that is passed in, and pass the one after the added rung.",
      ko: "넘겨받은 자리부터 탐색하고, 재귀 호출에는 그다음 자리를 넘기세요.",
    },
    caption: { en: "It never tries the top left slot.", ko: "맨 위 왼쪽 자리에는 놓아 보지 않습니다." },
  },
  {
    id: "skips-last-row",
    rarity: 4,
    edit: { rows: "but-last" },
    variants: () => [
      {
        edit: { rows: "first-n" },
        rarity: 7,
        title: () => ({ en: "Rungs are added only down to row N", ko: "가로선을 N행까지만 놓음" }),
      },
    ],
    title: { en: "The last row is never tried", ko: "마지막 행을 건너뜀" },
    explanation: {
      en: "Rows are numbered from 1, but the loop that adds rungs stops before H.",
      ko: "행 번호는 1부터인데, 가로선을 놓는 반복문이 H 앞에서 끝납니다.",
    },
    fix: { en: "Loop over rows 1 to H, with H included.", ko: "행은 1부터 H까지, H를 포함해서 반복하세요." },
    caption: { en: "It never tries the bottom row.", ko: "맨 아래 행에는 놓아 보지 않습니다." },
  },
  {
    id: "skips-last-slot",
    rarity: 7,
    edit: { skips: "last" },
    // The forms share one title, since outputs seldom tell them apart and the fix is the same.
    variants: () =>
      (["last-empty", "last-clear"] as const).flatMap((skips) => [
        { edit: { skips }, rarity: 7 },
        { edit: { skips, checksFullBoard: false }, rarity: 7 },
      ]),
    title: { en: "The last slot never counts", ko: "마지막 자리를 놓침" },
    explanation: {
      en: "No board is checked that has a rung in the last slot, or in the last free one. The loop over the slots ends one too soon, or the search returns at the end of the slots before it checks the board.",
      ko: "마지막 자리나 마지막 빈자리에 가로선을 놓은 사다리는 검사하지 않습니다. 반복문이 하나 일찍 끝나거나, 자리가 끝났을 때 사다리를 검사하기 전에 return합니다.",
    },
    fix: {
      en: "Let the loop reach the last slot, and check the board before returning for want of slots.",
      ko: "마지막 자리까지 반복하고, 남은 자리가 없어 return하기 전에 사다리부터 검사하세요.",
    },
    caption: { en: "It loses the last of the slots that it tries.", ko: "놓아 볼 자리 중 마지막 것을 놓칩니다." },
  },
  {
    id: "skips-first-row",
    rarity: 6,
    edit: { rows: "but-first" },
    title: { en: "The first row is never tried", ko: "첫 행을 건너뜀" },
    explanation: {
      en: "The loop that adds rungs starts one row too late, as when rows are stored from 0 and counted from 1.",
      ko: "가로선을 놓는 반복문이 한 행 늦게 시작합니다. 행을 0부터 저장하고 1부터 셀 때 흔합니다.",
    },
    fix: { en: "Start the first call at the board's first row.", ko: "첫 호출은 맨 위 행에서 시작하세요." },
    caption: { en: "It never tries the top row.", ko: "맨 위 행에는 놓아 보지 않습니다." },
  },
  {
    id: "skips-first-column",
    rarity: 6,
    edit: { columns: "but-first" },
    title: { en: "The first column is never tried", ko: "첫 열을 건너뜀" },
    explanation: {
      en: "The loop over columns starts one too late, or the test of the left neighbour refuses a slot that has none.",
      ko: "열을 도는 반복문이 하나 늦게 시작하거나, 왼쪽 이웃이 없는 자리를 놓을 수 없다고 봅니다.",
    },
    fix: { en: "Try the slot between lines 1 and 2 as well.", ko: "1번과 2번 세로선 사이에도 놓아 보세요." },
    caption: { en: "It never tries the leftmost column.", ko: "맨 왼쪽 열에는 놓아 보지 않습니다." },
  },
  {
    id: "skips-last-column",
    rarity: 5,
    edit: { columns: "but-last" },
    title: { en: "The last column is never tried", ko: "마지막 열을 건너뜀" },
    explanation: {
      en: "The loop over columns ends one too soon, or the test of the right neighbour refuses a slot that has none.",
      ko: "열을 도는 반복문이 하나 일찍 끝나거나, 오른쪽 이웃이 없는 자리를 놓을 수 없다고 봅니다.",
    },
    fix: {
      en: "Try the slot between lines N − 1 and N as well.",
      ko: "N − 1번과 N번 세로선 사이에도 놓아 보세요.",
    },
    caption: { en: "It never tries the rightmost column.", ko: "맨 오른쪽 열에는 놓아 보지 않습니다." },
  },
  {
    id: "extra-row",
    rarity: 6,
    edit: { extraRow: true },
    title: { en: "There is one row too many", ko: "행이 하나 더 있다고 봄" },
    explanation: {
      en: "The loops run to row H + 1, so rungs are added below the board.",
      ko: "반복문이 H + 1행까지 돌아서, 사다리 아래에도 가로선을 놓습니다.",
    },
    fix: {
      en: "Let both the search and the check cover exactly H rows.",
      ko: "탐색도 검사도 정확히 H개의 행만 돌게 하세요.",
    },
    caption: { en: "It adds a rung in a row below the last.", ko: "마지막 행 아래에 가로선을 놓습니다." },
  },
  {
    id: "trace-misses-rows",
    rarity: 5,
    edit: { tracedRows: "but-last" },
    variants: () => [
      {
        edit: { tracedRows: "but-first" },
        rarity: 7,
        title: () => ({ en: "The check leaves out the first row", ko: "사다리를 탈 때 첫 행을 빠뜨림" }),
      },
      {
        edit: { tracedRows: "first-n" },
        rarity: 6,
        title: () => ({ en: "The check stops at row N", ko: "사다리를 N행까지만 타고 내려감" }),
      },
      {
        edit: { tracedRows: "first-ten" },
        rarity: 7,
        title: () => ({ en: "The check stops at row 10", ko: "사다리를 10행까지만 타고 내려감" }),
      },
    ],
    title: { en: "The check leaves out the last row", ko: "사다리를 탈 때 마지막 행을 빠뜨림" },
    explanation: {
      en: "The loop that runs a token down does not cover all H rows, so the rungs in the others are never crossed.",
      ko: "사다리를 타는 반복문이 H개의 행을 다 돌지 않아서, 나머지 행의 가로선은 건너지 않습니다.",
    },
    fix: {
      en: "Trace rows 1 to H. H can be 30, though N is at most 10.",
      ko: "1행부터 H행까지 모두 타세요. N은 10까지지만 H는 30까지입니다.",
    },
    caption: {
      en: "It works on the board without the rows that it leaves out.",
      ko: "빠뜨린 행이 없는 사다리로 보고 풉니다.",
    },
  },
  {
    id: "trace-misses-lines",
    rarity: 7,
    edit: { tokensLeftOut: 2 },
    title: { en: "The check leaves out the last two lines", ko: "마지막 두 세로선을 검사하지 않음" },
    explanation: {
      en: "Leaving out one line is harmless, since its token has nowhere else to go. Two that are left out can swap unseen.",
      ko: "세로선 하나는 빠뜨려도 갈 곳이 하나뿐이라 괜찮지만, 둘을 빠뜨리면 서로 바뀌어도 모릅니다.",
    },
    fix: { en: "Trace all N lines.", ko: "N개의 세로선을 모두 검사하세요." },
    caption: {
      en: "It does not notice that the last two tokens are swapped.",
      ko: "마지막 두 말이 뒤바뀐 것을 모릅니다.",
    },
  },
];
