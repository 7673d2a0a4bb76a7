import { SWITCHES_OF } from "../../lib/ladder/api.js";
import { ladderGlossary } from "../../lib/ladder/glossary.js";
import { ladderDefinition } from "../../lib/ladder/index.js";
import type { Rung } from "../../lib/ladder/rules.js";
import type { SearchWords } from "../elements/search/search-element.js";

export const ladderWords: SearchWords<Rung> = {
  ...ladderGlossary,
  definition: ladderDefinition,
  switchesOf: SWITCHES_OF,
  showcase: "pruned",
  badge: (rung) => rung.join(","),
  tell: ([row, column]) => ({
    en: `Adds a rung in row ${row}, between lines ${column} and ${column + 1}.`,
    ko: `${row}행의 ${column}번과 ${column + 1}번 세로선 사이에 가로선을 놓습니다.`,
  }),
  solution: {
    en: "Every token ends where it should: a solution.",
    ko: "모든 말이 제자리에 도착합니다. 답을 하나 찾았습니다.",
  },
};
