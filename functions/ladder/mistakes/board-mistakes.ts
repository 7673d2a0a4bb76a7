import type { LadderMistake } from "./program.js";

/** Mistakes about how the board is stored, and which rungs fit on it. */
export const BOARD_MISTAKES: readonly LadderMistake[] = [
  {
    id: "touching-rungs",
    rarity: 4,
    edit: { givenReach: "neither", addedReach: "neither" },
    variants: () => [
      {
        edit: { givenReach: "left" },
        rarity: 6,
        title: () => ({
          en: "The touch test leaves out the right neighbour",
          ko: "오른쪽 이웃 가로선을 확인하지 않음",
        }),
      },
      {
        edit: { givenReach: "right", addedReach: "right" },
        rarity: 6,
        title: () => ({ en: "The touch test leaves out the left neighbour", ko: "왼쪽 이웃 가로선을 확인하지 않음" }),
      },
    ],
    title: { en: "Rungs may touch", ko: "가로선이 이어져도 놓음" },
    explanation: {
      en: "Only the slot itself is tested, not its neighbours. Tracing by swaps then carries a token across two rungs in one row.",
      ko: "놓을 자리만 보고 양옆은 보지 않습니다. swap으로 사다리를 타면 한 행에서 가로선 두 개를 연달아 건너게 됩니다.",
    },
    fix: {
      en: "Add a rung only if its slot and the slots on both sides are empty.",
      ko: "그 자리와 왼쪽, 오른쪽이 모두 비었을 때만 가로선을 놓으세요.",
    },
    caption: { en: "The marked rung touches another.", ko: "표시한 가로선이 다른 가로선과 맞닿습니다." },
  },
  {
    id: "added-rungs-touch",
    rarity: 5,
    edit: { addedReach: "neither" },
    title: { en: "Added rungs may touch each other", ko: "새로 놓은 가로선끼리 이어짐" },
    explanation: {
      en: "The free slots are listed once, against the given rungs. Two of them side by side can then be chosen together, and tracing by swaps accepts that.",
      ko: "놓을 수 있는 자리를 처음에 한 번만 구합니다. 그중 이웃한 두 자리를 함께 고를 수 있고, swap으로 사다리를 타면 그대로 통과합니다.",
    },
    fix: {
      en: "Test both neighbours again at the moment a rung is added.",
      ko: "가로선을 실제로 놓을 때 양옆을 다시 확인하세요.",
    },
    caption: {
      en: "The marked rung touches another that it added.",
      ko: "표시한 가로선이 새로 놓은 다른 가로선과 맞닿습니다.",
    },
  },
  {
    id: "undo-clears-mark",
    rarity: 6,
    edit: { undoFreesNeighbours: true },
    title: { en: "Undoing a rung frees a blocked slot", ko: "되돌릴 때 다른 가로선의 표시까지 지움" },
    explanation: {
      en: "A rung marks the slots beside it as blocked, and undoing it clears both marks, even one that another rung still needs.",
      ko: "가로선을 놓을 때 양옆을 막아 두고 되돌릴 때 둘 다 풉니다. 다른 가로선 때문에 막혀 있던 자리까지 풀립니다.",
    },
    fix: {
      en: "Keep no marks, and look at the neighbouring rungs themselves; or count the marks up and down.",
      ko: "따로 표시하지 말고 양옆의 가로선을 직접 확인하세요. 표시를 쓰려면 개수를 더하고 빼세요.",
    },
    caption: {
      en: "The marked rung touches a given one, in a slot that an undo has freed.",
      ko: "되돌리면서 풀린 자리에 놓아서, 표시한 가로선이 원래 있던 가로선과 맞닿습니다.",
    },
  },
  {
    id: "both-ends-marked",
    rarity: 5,
    edit: { marksBothEnds: true, givenReach: "two", addedReach: "two" },
    title: { en: "Both ends of a rung get the same mark", ko: "가로선의 양 끝을 같은 값으로 표시" },
    explanation: {
      en: "With rungs 1–2 and 3–4 in one row, lines 2 and 3 are both marked, which looks just like a rung 2–3.",
      ko: "한 행에 1–2와 3–4 가로선이 있으면 2번과 3번 세로선이 모두 표시되어, 2–3 가로선이 있는 것처럼 보입니다.",
    },
    fix: {
      en: "Mark only a rung's left end, or give its two ends different values.",
      ko: "가로선의 왼쪽 끝만 표시하거나, 양 끝을 서로 다른 값으로 표시하세요.",
    },
    caption: {
      en: "Between two rungs of one row it sees a third that is not there.",
      ko: "같은 행의 두 가로선 사이에 없는 가로선이 있다고 봅니다.",
    },
  },
  {
    id: "lines-and-rows-swapped",
    rarity: 6,
    edit: { swapsSizes: true },
    variants: () => [
      {
        edit: { tracesToH: true },
        rarity: 7,
        title: () => ({
          en: "The check takes H for the number of lines",
          ko: "사다리를 검사할 때 H를 세로선의 수로 씀",
        }),
      },
    ],
    title: { en: "N and H are swapped", ko: "N과 H를 바꿔 씀" },
    explanation: {
      en: "A loop takes N for the rows or H for the lines, as in most grid problems. In a roomy array nothing crashes, but it is a different board.",
      ko: "여느 격자 문제처럼 반복문에서 N을 행의 수로, 또는 H를 세로선의 수로 씁니다. 배열이 넉넉하면 에러 없이 엉뚱한 사다리를 풉니다.",
    },
    fix: {
      en: "The input is N lines, M rungs, H rows. Rows run to H, and a rung's left line to N − 1.",
      ko: "입력은 세로선 N, 가로선 M, 행 H 순서입니다. 행은 H까지, 가로선의 왼쪽 세로선은 N − 1까지입니다.",
    },
    caption: { en: "It takes the board to have H lines.", ko: "세로선이 H개인 사다리로 보고 풉니다." },
  },
  {
    id: "neighbour-two-away",
    rarity: 6,
    edit: { givenReach: "two-left" },
    variants: () =>
      (["two-left", "two-right", "two"] as const).flatMap((givenReach) => [
        { edit: { givenReach }, rarity: 7 },
        { edit: { givenReach, addedReach: "two" }, rarity: 7 },
      ]),
    title: { en: "The touch test looks two columns away", ko: "두 열 떨어진 가로선도 맞닿는다고 봄" },
    explanation: {
      en: "The test looks at a line beyond the new rung's own two. A rung that ends there shares no line with it, so legal slots are refused.",
      ko: "새 가로선이 잇는 두 세로선 말고 그 옆 세로선까지 봅니다. 거기서 끝나는 가로선과는 맞닿지 않는데도 놓지 못합니다.",
    },
    fix: {
      en: "For a rung in column c, test only columns c − 1, c and c + 1 of its row.",
      ko: "c열에 놓을 때는 같은 행의 c − 1, c, c + 1열만 확인하세요.",
    },
    caption: {
      en: "It takes a rung two columns away to be in the way.",
      ko: "두 열 떨어진 가로선 때문에 놓을 수 없다고 봅니다.",
    },
  },
  {
    id: "added-rungs-too-strict",
    rarity: 6,
    edit: { ignoresRows: "right-of-last" },
    variants: () =>
      (["beside-last", "beside-any"] as const).map((ignoresRows) => ({ edit: { ignoresRows }, rarity: 7 })),
    title: { en: "Added rungs in neighbouring columns are refused", ko: "행이 달라도 이웃한 열이면 놓지 않음" },
    explanation: {
      en: "The touch test between added rungs compares their columns and forgets their rows. Rungs in different rows never touch.",
      ko: "새로 놓는 가로선끼리 열만 비교하고 행은 비교하지 않습니다. 행이 다르면 맞닿지 않습니다.",
    },
    fix: {
      en: "Refuse two rungs only if they are in the same row and in neighbouring columns.",
      ko: "같은 행이면서 이웃한 열일 때만 막으세요.",
    },
    caption: {
      en: "It refuses a rung beside the column of another, though their rows differ.",
      ko: "행이 다른데도 이웃한 열이라서 놓아 보지 않습니다.",
    },
  },
];
