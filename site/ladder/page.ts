import { ladderDefinition, SAMPLES, targetOf, WORST_CASE } from "../../lib/ladder/index.js";
import { type Ladder, type Rung, randomLadder } from "../../lib/ladder/rules.js";
import type { PuzzlePage } from "../shell/puzzle-page.js";
import "./element.js";

export const ladderPage: PuzzlePage<Ladder, Rung> = {
  definition: ladderDefinition,
  opening: SAMPLES[2],
  hardCase: { input: WORST_CASE, name: { en: "Load a worst case", ko: "최악의 입력 불러오기" } },
  random(random, like) {
    const { lines, rows } = like ?? { lines: 5, rows: 6 };
    return randomLadder(random, lines, rows, random(1, Math.ceil((lines * rows) / 5)));
  },
  fit: (puzzle, options) => ({ ...options, target: targetOf({ puzzle, options })?.join(",") }),
  loadEditor: async () => (await import("./editor.js")).renderEditor,
  loadSearch: () => import("./search.js"),
  loadLesson: () => import("./lesson.js"),
};
