import { ladderDefinition, SAMPLES, WORST_CASE } from "../../lib/ladder/index.js";
import { type Ladder, type Rung, randomLadder } from "../../lib/ladder/rules.js";
import { targetOf } from "../../lib/ladder/scene.js";
import type { PuzzlePage } from "../shell/puzzle-page.js";
import "./element.js";

export const ladderPage: PuzzlePage<Ladder, Rung> = {
  definition: ladderDefinition,
  opening: SAMPLES[2],
  hardCase: { input: WORST_CASE, name: { en: "Load a worst case", ko: "최악의 입력 불러오기" } },
  layout: /^\n\d+ \d+ \d+(\n\d+ \d+)+\n$/,
  random(random, like) {
    const { lines, rows } = like ?? { lines: 5, rows: 6 };
    return randomLadder(random, lines, rows, random(1, Math.ceil((lines * rows) / 5)));
  },
  fit: (puzzle, options) => ({ ...options, target: targetOf({ puzzle, options })?.join(",") }),
  whyUnfit({ target = "" }) {
    const lines = target.split(",");
    return {
      en: `The target ${lines.join(" ")} is for ${lines.length} lines. It is off until N is ${lines.length} again.`,
      ko: `도착 위치(${lines.join(" ")})는 세로선이 ${lines.length}개일 때만 쓸 수 있어 꺼 두었습니다. N을 되돌리면 다시 적용됩니다.`,
    };
  },
  loadEditor: async () => (await import("./editor.js")).renderEditor,
  loadSearch: () => import("./search.js"),
  loadLesson: () => import("./lesson.js"),
};
