import type { Place } from "../../lib/places.js";
import type { Prose } from "../../lib/prose.js";

/** A panel that is loaded when it is first opened. Its element is `<gaji-NAME-panel>`. */
export interface View {
  place: Place;
  title: Prose;
  blurb: Prose;
  /** What to do in it, and what to look for. */
  guidance?: Prose;
  /** It searches the page's input, and so gives the answer away. */
  searches?: boolean;
  load(): Promise<unknown>;
}

/** In the order of their buttons. */
export const VIEWS: Readonly<Record<string, View>> = {
  compare: {
    place: "learn",
    title: { en: "Compare", ko: "탐색량 비교" },
    blurb: { en: "Strategies and rules, on your input", ko: "내 입력으로 전략과 규칙 비교하기" },
    searches: true,
    load: () => import("../learn/search-panel.js"),
  },
  tree: {
    place: "learn",
    title: { en: "Search tree", ko: "탐색 트리" },
    blurb: { en: "Your input, call by call", ko: "내 입력으로 호출 하나씩 따라가기" },
    searches: true,
    load: () => import("../learn/search-panel.js"),
  },
  mistakes: {
    place: "learn",
    title: { en: "Known mistakes", ko: "흔한 실수" },
    blurb: { en: "Each with a counterexample", ko: "반례와 고치는 법" },
    guidance: {
      en: "Before you submit, check your program against these. Open one for its cause, its fix and an input to try.",
      ko: "제출하기 전에 내 코드와 비교해 보세요. 항목을 누르면 원인과 고치는 법, 넣어 볼 입력이 나옵니다.",
    },
    load: () => import("../learn/catalogue-panel.js"),
  },
  diagnose: {
    place: "submit",
    title: { en: "Find my bug", ko: "내 버그 찾기" },
    blurb: { en: "Run a few inputs, and say what was printed", ko: "입력 몇 개를 돌려 보고 출력 알려 주기" },
    load: () => import("../submit/by-hand/diagnose-panel.js"),
  },
  pack: {
    place: "submit",
    title: { en: "Test pack", ko: "테스트 케이스" },
    blurb: { en: "Download every case, and run them all", ko: "전부 내려받아 한 번에 돌려 보기" },
    load: () => import("../submit/by-hand/pack-panel.js"),
  },
};

export const viewNamed = (name: string | undefined): View | undefined =>
  name !== undefined && Object.hasOwn(VIEWS, name) ? VIEWS[name] : undefined;
