import type { Glossary, RuleWords, StrategyWords } from "../glossary.js";
import type { YutRule, YutStrategy } from "./api.js";

const rules: Record<YutRule, RuleWords> = {
  "illegal-move": {
    name: { en: "Illegal move", ko: "불가능한 이동" },
    why: {
      en: "Somewhere this game moves a finished piece, or ends a move on another piece.",
      ko: "이미 도착한 말을 움직이거나 다른 말이 있는 칸에 멈추는 이동이 들어 있습니다.",
    },
  },
  "blocked-cell": {
    name: { en: "Blocked cell", ko: "막힌 칸" },
    why: { en: "Another piece stands where the move would end.", ko: "멈출 칸에 다른 말이 있습니다." },
  },
  "start-symmetry": {
    name: { en: "Alike at the start", ko: "시작 칸의 말은 하나만" },
    why: {
      en: "The pieces at the start are all alike, so moving another of them would repeat the same games.",
      ko: "시작 칸의 말은 모두 똑같아서, 다른 말을 움직여 봐야 같은 게임을 되풀이합니다.",
    },
  },
  "forty-a-roll": {
    name: { en: "Forty a roll", ko: "남은 눈마다 40점" },
    why: {
      en: "Even 40 points for every roll left would not beat the best game.",
      ko: "남은 눈마다 40점씩 얻어도 최고 점수를 넘지 못합니다.",
    },
  },
  "seen-position": {
    name: { en: "Seen before", ko: "이미 본 배치" },
    why: {
      en: "The same turn and cells were reached before, with no lower a score.",
      ko: "같은 차례에 같은 배치를 지금 이상의 점수로 이미 방문했습니다.",
    },
  },
  "best-case": {
    name: { en: "Not even at best", ko: "최선을 다해도 부족" },
    why: {
      en: "Even if each piece could pick the rolls that suit it, with nothing in its way, this would not beat the best game.",
      ko: "말마다 막히지 않고 유리한 눈만 골라 쓴다고 쳐도 최고 점수를 넘지 못합니다.",
    },
  },
  "searched-before": {
    name: { en: "Searched before", ko: "이미 탐색한 배치" },
    why: {
      en: "This turn and these cells were searched before, and what they can still earn does not beat the best game.",
      ko: "같은 차례, 같은 배치를 이미 탐색했고, 여기서 더 얻을 수 있는 점수로는 최고 점수를 넘지 못합니다.",
    },
  },
};

const strategies: Record<YutStrategy, StrategyWords> = {
  enumerate: {
    idea: {
      en: "Lists every way to give the rolls to the pieces, and only then plays each.",
      ko: "눈마다 말을 고르는 모든 경우를 먼저 만든 다음 하나씩 시뮬레이션합니다.",
    },
  },
  backtracking: {
    before: "enumerate",
    idea: {
      en: "Plays as it goes, so it never follows an illegal move.",
      ko: "말을 고르자마자 움직여 보고, 불가능한 이동이면 더 내려가지 않습니다.",
    },
  },
  symmetry: {
    before: "backtracking",
    idea: {
      en: "The pieces at the start are all alike, so it tries only one of them.",
      ko: "시작 칸의 말은 모두 똑같으므로 그중 하나만 움직여 봅니다.",
    },
  },
  fast: {
    idea: {
      en: "Tries the most promising move first, and drops whatever cannot beat the best game.",
      ko: "점수가 높을 만한 이동부터 해 보고, 최고 점수를 넘을 수 없는 가지는 버립니다.",
    },
  },
  custom: {
    before: "backtracking",
    idea: {
      en: "backtracking, with the pruning rules that you have switched on.",
      ko: "backtracking에 직접 켠 가지치기 규칙을 더한 것입니다.",
    },
  },
};

export const yutGlossary: Glossary = {
  strategies,
  rules,
  checks: { en: "A check is one complete game looked at.", ko: "검사는 끝까지 진행한 게임 하나를 확인하는 것입니다." },
  depth: { en: "Depth is the number of rolls used.", ko: "깊이는 사용한 눈의 수입니다." },
};
