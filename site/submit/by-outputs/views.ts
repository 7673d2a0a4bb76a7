import type { Views } from "../../shell/route.js";

/** site/page.ts has their names too, so that its first script need not carry the rest. */
export const BY_OUTPUTS_VIEWS: Views = {
  diagnose: {
    title: { en: "Find my bug", ko: "내 버그 찾기" },
    blurb: { en: "Run a few inputs, and say what was printed", ko: "입력 몇 개를 돌려 보고 출력 알려 주기" },
    load: () => import("./diagnose-panel.js"),
  },
  pack: {
    title: { en: "Test pack", ko: "테스트 팩" },
    blurb: { en: "Download every case, and run them all", ko: "전부 내려받아 한 번에 돌려 보기" },
    load: () => import("./pack-panel.js"),
  },
};
