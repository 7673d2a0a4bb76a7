import { SWITCHES_OF } from "../../../lib/ladder/api.js";
import { type Annotations, outlined } from "../content.js";

const comments: Annotations["comments"] = {
  rung: {
    en: "rung[a][b] joins lines b and b + 1 in row a.",
    ko: "rung[a][b]: a행에서 b번과 b + 1번 세로선을 잇는 가로선",
  },
  best: {
    en: "The fewest rungs that have worked. CAP + 1 means none yet.",
    ko: "지금까지 찾은 최소 개수. CAP + 1이면 아직 못 찾은 것",
  },
  free: {
    en: "A slot is free if it and both of its neighbours are empty.",
    ko: "그 자리와 양옆이 모두 비어 있어야 놓을 수 있다",
  },
  trace: {
    en: "Runs one token down, and gives the line where it ends.",
    ko: "사다리를 타고 내려가 도착한 세로선을 돌려준다",
  },
  enter: { en: "Called once for each way of adding rungs.", ko: "가로선을 added개 놓은 상태에서 호출된다" },
  "best-so-far": { en: "Going on cannot beat what is known.", ko: "더 놓아 봐야 이미 찾은 답보다 좋아질 수 없다" },
  "start-row": {
    en: "Higher rows would only repeat a set in another order.",
    ko: "윗행은 이미 본 조합의 순서만 바꾼 것이라 건너뛴다",
  },
  "strict-order": {
    en: "In the same row, go on from the last column used.",
    ko: "같은 행에서는 직전에 놓은 열부터 본다",
  },
  "no-call-past-cap": {
    en: "No rung is left, so do not even start the loops.",
    ko: "더 놓을 수 없으니 반복문에 들어가지도 않는다",
  },
  "misplaced-tokens": {
    en: "One rung brings at most two tokens home.",
    ko: "가로선 하나로 바로잡을 수 있는 말은 많아야 둘이다",
  },
  "free-stretch": {
    en: "A rung in the free slot above does just the same.",
    ko: "바로 위가 비어 있으면 거기에 놓은 것과 똑같다",
  },
  undo: { en: "Undo, so that the next slot starts from the same board.", ko: "다음 자리를 시도하기 전에 되돌린다" },
  found: {
    en: "Smaller limits have failed, so the first solution is the best.",
    ko: "더 작은 한도는 이미 실패했으니 처음 찾은 답이 최소다",
  },
  limits: {
    en: "Given and added rungs together must be even in number.",
    ko: "원래 가로선과 추가한 가로선을 합치면 항상 짝수 개다",
  },
  "first-found": {
    en: "Wrong: the first solution need not be the smallest.",
    ko: "틀림: 처음 찾은 답이 최소라는 보장이 없다",
  },
  "one-rung-per-row": {
    en: "Wrong: two added rungs may share a row.",
    ko: "틀림: 한 행에 가로선을 둘 이상 추가할 수도 있다",
  },
  "column-not-reset": {
    en: "Wrong: later rows must start at column 1 again.",
    ko: "틀림: 다음 행은 다시 1열부터 봐야 한다",
  },
  "odd-columns-reject": {
    en: "Wrong: an odd column does not always need a rung.",
    ko: "틀림: 홀수인 칸마다 가로선이 필요한 것은 아니다",
  },
};

const outline: Annotations["outline"] = [
  outlined(
    "Trace the board once, and note the two strands at each free slot.",
    "사다리를 한 번 타면서 빈 자리마다 지나가는 두 경로를 적어 둔다.",
  ),
  outlined(
    "If sorting the tokens takes more swaps than the cap: stop.",
    "말을 정렬하는 데 필요한 교환 횟수가 한도보다 많으면 끝낸다.",
    "too-few-swaps",
  ),
  outlined("Search with that many rungs, then two more, and so on:", "그 횟수부터 둘씩 늘려 가며 탐색한다:"),
  outlined("    If every token is home: a solution.", "    모든 말이 제자리면 답이다.", "solution"),
  outlined("    Once the search has grown, return if:", "    탐색이 길어지면, 다음 경우에 돌아간다:"),
  outlined("        a token is too far from home;", "        갈 길이 너무 먼 말이 있다.", "too-far"),
  outlined("        too many pairs are in the wrong order;", "        순서가 뒤바뀐 쌍이 너무 많다.", "wrong-order"),
  outlined("        two tokens are in each other's way;", "        두 말이 서로를 막는다.", "stuck-pairs"),
  outlined("        the table of all orders rules it out;", "        전체 배치표로 보아 불가능하다.", "full-table"),
  outlined("        this order has failed before.", "        이미 실패한 배치다.", "failed-before"),
  outlined("    For each later slot:", "    뒤쪽의 빈 자리마다:", "expanded"),
  outlined(
    "        skip it if the swaps still needed would not fit;",
    "        남은 횟수로 정렬할 수 없게 되면 건너뛴다.",
  ),
  outlined("        skip it if its two tokens have met before;", "        이미 만났던 두 말이면 건너뛴다."),
  outlined("        swap them, search on, and swap them back.", "        두 말을 맞바꾸고, 탐색하고, 되돌린다."),
];

export const ladderAnnotations: Annotations = {
  comments,
  outline,
  implied: { ...SWITCHES_OF, bounded: ["strict-order", "misplaced-tokens", "free-stretch"] },
};
