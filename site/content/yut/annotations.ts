import { SWITCHES_OF } from "../../../lib/yut/api.js";
import { type Annotations, outlined } from "../content.js";

const comments: Annotations["comments"] = {
  points: {
    en: "Every cell has one index, whatever number is written on it.",
    ko: "적힌 수와 상관없이 칸마다 번호를 하나씩 붙인다",
  },
  ring: { en: "0: the start. 1-19: the ring.", ko: "0: 시작, 1~19: 바깥 길" },
  spokes: {
    en: "20-22: in from 10. 23-24: in from 20. 25-27: in from 30.",
    ko: "20~22: 10에서, 23~24: 20에서, 25~27: 30에서 들어가는 길",
  },
  centre: {
    en: "28-30: the centre. 31: the one 40. 32: the finish.",
    ko: "28~30: 가운데 길, 31: 하나뿐인 40, 32: 도착",
  },
  arrows: {
    en: "Where each cell's red arrow leads, and its blue one.",
    ko: "칸마다 빨간 화살표와 파란 화살표가 가리키는 칸",
  },
  joins: { en: "The three shortcuts meet at 25.", ko: "세 지름길은 25에서 만난다" },
  forty: { en: "The ring ends on the same 40 as the centre.", ko: "바깥 길도 가운데 길과 같은 40으로 이어진다" },
  position: { en: "The cell that each piece stands on.", ko: "말마다 지금 서 있는 칸" },
  destination: { en: "Only the first step may be blue.", ko: "파란 화살표는 첫 걸음에만 탄다" },
  taken: {
    en: "Compare cells, not their numbers. The finish has room for all.",
    ko: "점수가 아니라 칸 번호로 비교한다. 도착 칸은 겹쳐도 된다",
  },
  play: { en: "Plays one list of choices from the beginning.", ko: "골라 둔 순서대로 처음부터 움직여 본다" },
  enter: { en: "Chooses the piece for one roll.", ko: "turn번째 눈으로 움직일 말을 고른다" },
  finished: { en: "A finished piece cannot be chosen.", ko: "도착한 말은 고를 수 없다" },
  blocked: { en: "Nor can a piece that would end on another.", ko: "다른 말이 있는 칸에 멈출 말도 고를 수 없다" },
  "start-symmetry": {
    en: "The pieces at the start are alike, so try only the first.",
    ko: "시작 칸의 말은 모두 같으니 첫 번째만 움직여 본다",
  },
  "forty-a-roll": { en: "Even 40 for every roll left would not be enough.", ko: "남은 눈마다 40점을 얻어도 모자란다" },
  key: {
    en: "Which piece stands where does not matter, so sort the cells.",
    ko: "어느 말이 어디 있는지는 상관없으니 정렬해서 비교한다",
  },
  undo: { en: "Undo, so that the next piece starts from the same position.", ko: "다음 말을 시도하기 전에 되돌린다" },
  copy: { en: "A copy, which later moves cannot change.", ko: "복사본이라 말을 움직여도 바뀌지 않는다" },
  "aliased-undo": {
    en: "Wrong: this is a second name for the same array.",
    ko: "틀림: 같은 배열에 이름만 하나 더 붙인 것이다",
  },
  "forty-not-shared": {
    en: "Wrong: 33 is a second 40, for the ring alone.",
    ko: "틀림: 바깥 길 전용 40(33번)을 따로 만들었다",
  },
  "blocked-move-burns-roll": { en: "Wrong: a roll cannot be passed.", ko: "틀림: 눈을 쓰지 않고 넘길 수는 없다" },
};

const outline: Annotations["outline"] = [
  outlined(
    "Put a price on each roll, and work out what a lone piece could gain from each cell.",
    "눈마다 값을 매기고, 말 하나가 각 칸에서 혼자 얻을 수 있는 이득을 구해 둔다.",
  ),
  outlined("Search:", "탐색:"),
  outlined(
    "    If the game is over: compare its total with the best.",
    "    게임이 끝났으면 합계를 최고 점수와 비교한다.",
    "solution",
  ),
  outlined(
    "    In a long game, return if this position was searched and cannot win.",
    "    긴 게임에서는, 이미 탐색했고 가망 없는 배치면 돌아간다.",
    "searched-before",
  ),
  outlined(
    "    Give each move its best case: the score, the prices left and the gains.",
    "    이동마다 상한을 구한다: 점수 + 남은 눈의 값 + 말들의 이득.",
  ),
  outlined("    For each move, the most promising first:", "    상한이 높은 이동부터 차례로:", "expanded"),
  outlined(
    "        stop if its best case does not beat the best game;",
    "        상한이 최고 점수를 넘지 못하면 그만둔다.",
    "best-case",
  ),
  outlined("        make it, and search on.", "        움직이고 계속 탐색한다."),
];

export const yutAnnotations: Annotations = {
  comments,
  outline,
  implied: { ...SWITCHES_OF, "aliased-undo": ["saves-all"] },
};
