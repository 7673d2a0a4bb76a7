import type { Glossary, RuleWords, StrategyWords } from "../glossary.js";
import type { LadderRule, LadderStrategy } from "./api.js";

const rules: Record<LadderRule, RuleWords> = {
  "past-cap": {
    name: { en: "Past the cap", ko: "개수 초과" },
    why: { en: "This is one rung more than may be added.", ko: "추가할 수 있는 개수를 넘었습니다." },
  },
  "best-so-far": {
    name: { en: "Best so far", ko: "최솟값 갱신 불가" },
    why: {
      en: "A solution with no more rungs than this is already known, so going on cannot improve on it.",
      ko: "지금까지 찾은 답보다 가로선을 적게 쓸 수 없으니 더 볼 필요가 없습니다.",
    },
  },
  "start-row": {
    name: { en: "Start at the last row used", ko: "직전 행부터" },
    why: {
      en: "A rung in a higher row would only repeat a set of rungs in another order.",
      ko: "윗행에 놓아 봐야 이미 본 조합을 순서만 바꿔 되풀이할 뿐입니다.",
    },
  },
  "strict-order": {
    name: { en: "Strict order", ko: "직전 자리 다음부터" },
    why: {
      en: "Going on from the very slot last used meets each set of rungs exactly once.",
      ko: "직전에 놓은 자리 다음부터만 보면 모든 조합을 한 번씩만 탐색합니다.",
    },
  },
  "no-call-past-cap": {
    name: { en: "No call past the cap", ko: "한도에 닿으면 호출하지 않기" },
    why: {
      en: "No rung may be added any more, so every further call would return at once.",
      ko: "가로선을 더 놓을 수 없으니 재귀 호출을 해 봐야 바로 돌아옵니다.",
    },
  },
  "misplaced-tokens": {
    name: { en: "Misplaced tokens", ko: "어긋난 말의 수" },
    why: {
      en: "A rung mends at most two tokens, and more are out of place than the rungs left can mend.",
      ko: "가로선 하나로는 말을 두 개까지만 바로잡을 수 있는데, 어긋난 말이 그보다 많이 남았습니다.",
    },
  },
  "free-stretch": {
    name: { en: "One slot a stretch", ko: "빈 구간마다 한 자리" },
    why: {
      en: "The slot just above is free too, and a rung there does exactly the same.",
      ko: "바로 위 자리도 비어 있고, 거기에 놓아도 결과가 똑같습니다.",
    },
  },
  "too-few-swaps": {
    name: { en: "Too few swaps", ko: "교환 횟수 부족" },
    why: {
      en: "Even if any two tokens could swap anywhere, sorting them would take more rungs than are left.",
      ko: "어느 두 말이든 마음대로 맞바꿀 수 있다고 해도 남은 가로선으로는 모자랍니다.",
    },
  },
  "met-before": {
    name: { en: "Met before", ko: "이미 만난 두 말" },
    why: {
      en: "These two tokens have already passed a free slot side by side, and swapping them there was tried.",
      ko: "이 두 말은 더 위의 빈 자리에서 이미 나란히 지났고, 거기서 맞바꿔 봤습니다.",
    },
  },
  "too-far": {
    name: { en: "Too far from home", ko: "갈 길이 너무 먼 말" },
    why: {
      en: "The tokens are too far from home for the rungs left, or one of them can no longer get there.",
      ko: "남은 가로선으로 가기에는 말들이 너무 멀리 있거나, 이제 제자리에 갈 수 없는 말이 있습니다.",
    },
  },
  "wrong-order": {
    name: { en: "Too many in the wrong order", ko: "뒤바뀐 쌍이 너무 많음" },
    why: {
      en: "More pairs of tokens are in the wrong order than the rungs below and the rungs left can cross.",
      ko: "아래쪽 가로선과 남은 가로선을 다 써도 순서가 뒤바뀐 쌍을 모두 되돌릴 수 없습니다.",
    },
  },
  "stuck-pairs": {
    name: { en: "Stuck pairs", ko: "서로 막는 두 말" },
    why: {
      en: "Two tokens can no longer both get home, or more pairs need a rung of their own than rungs are left.",
      ko: "두 말이 동시에 제자리로 갈 수 없거나, 가로선이 꼭 필요한 쌍이 남은 개수보다 많습니다.",
    },
  },
  "full-table": {
    name: { en: "The full table", ko: "전체 배치표" },
    why: {
      en: "A table of every order of the tokens, built only for the hardest boards, shows that the rungs left are too few.",
      ko: "모든 배치를 미리 계산한 표로 보면 남은 가로선이 모자랍니다. 이 표는 아주 어려운 입력에서만 만듭니다.",
    },
  },
  "failed-before": {
    name: { en: "Failed before", ko: "이미 실패한 배치" },
    why: {
      en: "The tokens stood just like this before, with no less room and no fewer rungs left, and it failed.",
      ko: "같은 배치를 지금과 같거나 더 유리한 조건에서 이미 탐색했고, 실패했습니다.",
    },
  },
};

const strategies: Record<LadderStrategy, StrategyWords> = {
  naive: {
    idea: {
      en: "Tries every free slot at every call, so it meets the same rungs in every order.",
      ko: "호출할 때마다 모든 빈 자리를 시도해서, 같은 조합을 순서만 바꿔 여러 번 탐색합니다.",
    },
  },
  pruned: {
    before: "naive",
    idea: {
      en: "Gives up at the best count so far, and never goes back up the board.",
      ko: "지금까지의 최솟값에 닿으면 그만두고, 지나온 행으로는 돌아가지 않습니다.",
    },
  },
  bounded: {
    before: "pruned",
    idea: {
      en: "Raises its limit two at a time, and gives up when too many tokens are out of place.",
      ko: "허용 개수를 둘씩 늘려 가며 찾고, 어긋난 말이 너무 많으면 그만둡니다.",
    },
  },
  fast: {
    idea: {
      en: "Traces the board once, then only chooses which two tokens to swap.",
      ko: "사다리는 한 번만 타 보고, 그다음에는 어느 두 말을 맞바꿀지만 고릅니다.",
    },
  },
  custom: {
    before: "naive",
    idea: {
      en: "naive, with the pruning rules that you have switched on.",
      ko: "naive에 직접 켠 가지치기 규칙을 더한 것입니다.",
    },
  },
};

export const ladderGlossary: Glossary = {
  strategies,
  rules,
  checks: { en: "A check is one test of the whole board.", ko: "검사는 사다리 전체를 한 번 타 보는 것입니다." },
  depth: { en: "Depth is the number of rungs added.", ko: "깊이는 추가한 가로선의 수입니다." },
};
