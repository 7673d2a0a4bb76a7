import { SAMPLES, yutDefinition } from "../../lib/yut/index.js";
import { JUDGE, randomYut, type Yut, type YutMove } from "../../lib/yut/rules.js";
import type { PuzzlePage } from "../shell/puzzle-page.js";
import "./element.js";

export const yutPage: PuzzlePage<Yut, YutMove> = {
  definition: yutDefinition,
  opening: SAMPLES[2],
  hardCase: {
    input: `${SAMPLES[2]} ${SAMPLES[0]}`,
    name: { en: "Load a game of 20 rolls", ko: "20번 던지는 게임 불러오기" },
  },
  random: (random, like) => randomYut(random, like?.rolls.length ?? JUDGE.rolls),
  fit: (_puzzle, options) => options,
  loadEditor: async () => (await import("./editor.js")).renderEditor,
  loadSearch: () => import("./search.js"),
  loadLesson: () => import("./lesson.js"),
};
