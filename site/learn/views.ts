import type { Views } from "../shell/route.js";

export const LEARN_VIEWS: Views = {
  compare: {
    title: { en: "Compare", ko: "탐색량 비교" },
    blurb: { en: "Strategies and rules, on your input", ko: "내 입력으로 전략과 규칙 비교하기" },
    searches: true,
    load: () => import("./search-panel.js"),
  },
  tree: {
    title: { en: "Search tree", ko: "탐색 트리" },
    blurb: { en: "Your input, call by call", ko: "내 입력으로 호출 하나씩 따라가기" },
    searches: true,
    load: () => import("./search-panel.js"),
  },
  mistakes: {
    title: { en: "Known mistakes", ko: "흔한 실수" },
    blurb: { en: "Each with a counterexample", ko: "반례와 고치는 법" },
    guidance: {
      en: "Before you submit, check your program against these. Open one for its cause, its fix and an input to try.",
      ko: "제출하기 전에 내 코드와 비교해 보세요. 항목을 누르면 원인과 고치는 법, 넣어 볼 입력이 나옵니다.",
    },
    load: () => import("./catalogue-panel.js"),
  },
};
