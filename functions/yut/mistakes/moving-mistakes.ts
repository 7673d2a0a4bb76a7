import { cellOf, FINISH, POINTS } from "../../../lib/yut/board.js";
import { JUDGE } from "../../../lib/yut/rules.js";
import { FORTY, type YutMistake } from "./program.js";

/** Mistakes about where a move ends, what it scores, and which moves are searched. */
export const MOVING_MISTAKES: readonly YutMistake[] = [
  {
    id: "inner-thirty-turns",
    rarity: 5,
    edit: { blue: { [cellOf("centre-30")]: cellOf("right-28") } },
    title: { en: "The centre 30 is taken for a blue cell", ko: "가운데 30도 파란 칸으로 취급" },
    explanation: {
      en: "Blue cells are recognised by their number, and there is a second 30 after 25. A piece that starts there is sent back to 28.",
      ko: "파란 칸을 적힌 수로 구분하는데, 30은 25 다음에도 있습니다. 그 칸에서 출발한 말이 28로 되돌아갑니다.",
    },
    fix: {
      en: "Recognise blue cells by index, or turn only while the piece is on the ring.",
      ko: "파란 칸은 인덱스로 구분하거나, 말이 바깥 길에 있을 때만 방향을 바꾸세요.",
    },
  },
  {
    id: "blue-thirty-missed",
    rarity: 5,
    edit: { blue: { [cellOf("outer-30")]: cellOf("outer-32") } },
    title: { en: "The blue arrow at 30 is missing", ko: "30의 파란 화살표를 빠뜨림" },
    explanation: {
      en: "A piece that starts on the outer 30 goes on round the ring, though it must turn towards 28.",
      ko: "바깥 30에서 출발한 말은 28 쪽으로 꺾어야 하는데, 바깥 길로 계속 갑니다.",
    },
    fix: {
      en: "There are three blue cells: check the index and the arrow of each of 10, 20 and 30.",
      ko: "파란 칸은 10, 20, 30 세 곳입니다. 각각의 인덱스와 화살표를 확인하세요.",
    },
  },
  {
    id: "turns-when-passing",
    rarity: 6,
    edit: { turnsWhenPassing: true },
    title: { en: "Pieces turn at blue cells they only pass", ko: "파란 칸을 지나가기만 해도 꺾음" },
    explanation: {
      en: "The test for a blue cell is inside the stepping loop, so every piece leaves the ring at 10.",
      ko: "한 칸씩 움직이는 반복문 안에서 파란 칸을 검사해서, 모든 말이 10에서 지름길로 빠집니다.",
    },
    fix: {
      en: "Take the blue arrow on the first step only, and red arrows after it.",
      ko: "파란 화살표는 첫 걸음에만 타고, 그다음부터는 빨간 화살표를 따르세요.",
    },
  },
  {
    id: "passed-cells-scored",
    rarity: 6,
    edit: { scoresPassedCells: true },
    title: { en: "Every cell stepped on scores", ko: "지나간 칸의 점수까지 더함" },
    explanation: {
      en: "Points are added inside the stepping loop, but only the cell where a move ends counts.",
      ko: "한 칸 움직일 때마다 점수를 더합니다. 점수는 이동을 마친 칸에서만 얻습니다.",
    },
    fix: { en: "Add the points once, after the last step.", ko: "이동이 끝난 뒤에 한 번만 더하세요." },
  },
  {
    id: "aliased-undo",
    rarity: 6,
    edit: { undoes: false },
    title: { en: "Moves are never undone", ko: "말의 위치가 복구되지 않음" },
    explanation: {
      en: "Each try starts where the last one ended. The undo is missing, or does nothing, as when the saved position is the same array as the live one and not a copy.",
      ko: "앞선 시도가 끝난 자리에서 다음 시도를 시작합니다. 복구하는 코드가 없거나, 저장해 둔 위치가 복사본이 아니라 같은 배열이어서(얕은 복사) 복구해도 바뀌는 것이 없습니다.",
    },
    fix: {
      en: "Keep the piece's old cell in a local number, and write it back after the call.",
      ko: "옮기기 전의 칸 번호를 지역 변수에 담아 두고, 재귀 호출 뒤에 되돌려 놓으세요.",
    },
  },
  {
    id: "merges-equal-scores",
    rarity: 7,
    edit: { mergesTotals: true },
    title: { en: "Games with equal totals are merged", ko: "턴과 점수만으로 방문 처리" },
    explanation: {
      en: "A call is skipped if its turn and total were seen before. But the pieces may stand elsewhere, with better moves ahead.",
      ko: "턴과 점수가 같았던 호출은 건너뜁니다. 하지만 말의 위치가 다르면 앞으로 얻을 점수도 다릅니다.",
    },
    fix: {
      en: "Put the four positions into the key, or drop the memo: the plain search is fast enough.",
      ko: "말 4개의 위치를 키에 넣거나 방문 처리를 없애세요. 그냥 탐색해도 시간은 충분합니다.",
    },
  },
  {
    id: "greedy",
    rarity: 7,
    edit: { greedy: true },
    title: { en: "It takes the best move of the moment", ko: "당장 점수가 큰 말만 고름(그리디)" },
    explanation: {
      en: "Each roll goes to the piece that scores most now, though a small move can set up a far larger one.",
      ko: "매 턴 점수를 가장 많이 얻는 말을 고릅니다. 하지만 지금 적게 얻어야 나중에 크게 얻는 경우가 있습니다.",
    },
    fix: {
      en: "Try all four pieces for every roll by backtracking. There are at most 4¹⁰ games.",
      ko: "백트래킹으로 매 턴 말 4개를 모두 시도하세요. 경우의 수는 최대 4¹⁰가지입니다.",
    },
  },
  {
    id: "finished-piece-burns-roll",
    rarity: 1,
    edit: { onFinished: "burn" },
    variants: () => [
      {
        edit: { onFinished: "burn-once" },
        rarity: 5,
        title: () => ({
          en: "A piece that ends exactly on the finish may be chosen again",
          ko: "도착 칸에 딱 맞게 선 말을 또 고름",
        }),
      },
    ],
    title: { en: "A finished piece may be chosen again", ko: "도착한 말을 또 고름" },
    explanation: {
      en: "The finish leads to itself, or a finished piece's turn is just passed over, so choosing one throws a roll away. The rules make another piece take it. That matters only with many 5s, so it passes the samples.",
      ko: "도착 칸의 다음 칸이 자기 자신이거나 도착한 말의 차례를 그냥 넘겨서, 그 말을 고르면 주사위 눈을 버리게 됩니다. 규칙대로라면 다른 말이 움직여야 합니다. 5가 많은 입력에서만 드러나서 예제는 통과합니다.",
    },
    fix: {
      en: "Skip a finished piece in the loop over pieces. If you list the choices first, drop the whole game that chooses one.",
      ko: "말을 고르는 반복문에서 도착한 말은 continue로 건너뛰세요. 순열을 먼저 만든다면, 도착한 말을 고른 순열은 통째로 버리세요.",
    },
  },
  {
    id: "overshoot-scores-forty",
    rarity: 6,
    edit: { points: { [FINISH]: POINTS[FORTY] } },
    title: { en: "A move past 40 scores 40", ko: "40을 지나쳐도 40점을 더함" },
    explanation: {
      en: "A piece that runs off its route is put on the route's last entry, or is given that entry's points. But the finish scores nothing.",
      ko: "경로 끝을 넘어간 말을 마지막 칸에 놓거나 그 칸의 점수를 줍니다. 하지만 도착 칸은 0점입니다.",
    },
    fix: {
      en: "Make the finish a cell of its own after 40, worth 0.",
      ko: "40 다음에 0점짜리 도착 칸을 따로 두세요.",
    },
  },
  {
    id: "stuck-on-forty",
    rarity: 6,
    edit: { refusesToFinish: "from-forty" },
    title: { en: "A piece on 40 never moves again", ko: "40에 선 말이 다시 움직이지 않음" },
    explanation: {
      en: "40 is taken for the end of the route, so a piece there is never chosen, and blocks 40 for good. It still has one step to go.",
      ko: "40을 경로의 끝으로 보아서, 그 칸의 말은 고르지 않고 40은 계속 막혀 있습니다. 도착하려면 한 칸 더 가야 합니다.",
    },
    fix: {
      en: "Count a piece as finished only once it has moved past 40.",
      ko: "40을 지나간 말만 도착한 것으로 보세요.",
    },
  },
  {
    id: "exact-finish-needed",
    rarity: 7,
    edit: { refusesToFinish: "with-steps-left" },
    variants: () => [{ edit: { refusesToFinish: "with-steps-left", countsPartialGames: true }, rarity: 9 }],
    title: { en: "A piece has to end exactly on the finish", ko: "도착 칸에 딱 맞아야만 들어감" },
    explanation: {
      en: "A move that would run past the finish is refused, though the piece should just stop there.",
      ko: "도착 칸을 지나치는 이동을 막습니다. 눈이 남아도 도착 칸에서 멈추면 됩니다.",
    },
    fix: {
      en: "Let such a move end on the finish, for no points.",
      ko: "그런 이동은 도착 칸에서 끝나게 하고 0점을 주세요.",
    },
  },
  {
    id: "too-few-pieces",
    rarity: 8,
    edit: { pieces: JUDGE.pieces - 1 },
    title: { en: "Only three pieces play", ko: "말을 세 개만 씀" },
    explanation: {
      en: "The loop over pieces starts at 1 or stops before the fourth.",
      ko: "말을 고르는 반복문이 1부터 시작하거나 네 번째 말 앞에서 끝납니다.",
    },
    fix: { en: "Loop over all four pieces.", ko: "반복문이 말 4개를 모두 돌게 하세요." },
  },
  {
    id: "last-roll-dropped",
    rarity: 8,
    edit: { rollsDropped: 1 },
    title: { en: "The tenth roll is never played", ko: "열 번째 눈을 쓰지 않음" },
    explanation: {
      en: "The search ends one turn early, or only nine rolls are read.",
      ko: "탐색이 한 턴 일찍 끝나거나, 눈을 아홉 개만 읽습니다.",
    },
    fix: {
      en: "Read ten rolls, and record the total once all ten are used.",
      ko: "눈을 열 개 읽고, 열 개를 다 쓴 뒤에 점수를 기록하세요.",
    },
  },
];
