import type { Lang, Prose } from "./prose.js";
import type { PuzzleDefinition } from "./puzzle.js";

export const SITE_NAME: Prose = { en: "Gajichigi", ko: "가지치기" };

/** The four pages that each puzzle has, in the order of their tabs. */
export const PLACES = ["problem", "solve", "submit", "learn"] as const;
export type Place = (typeof PLACES)[number];

export const PLACE_NAMES: Record<Place, Prose> = {
  problem: { en: "Problem", ko: "문제" },
  solve: { en: "Solve", ko: "풀어 보기" },
  submit: { en: "Submit", ko: "제출" },
  learn: { en: "Learn", ko: "배우기" },
};

/** One sentence on what each place is for. */
export const PURPOSES: Record<Place, Prose> = {
  problem: {
    en: "The rules, the limits, the samples and a file to start from.",
    ko: "규칙과 제한, 예제를 읽고 시작 코드를 받아 가세요.",
  },
  solve: {
    en: "Paste any input to see its answer played out, or submit a program to learn why it fails.",
    ko: "입력을 넣으면 정답과 풀이 과정을, 코드를 내면 틀린 이유를 보여 드립니다.",
  },
  submit: {
    en: "Get a verdict on your program, with an input that it fails and the likely cause.",
    ko: "코드를 채점하고, 틀렸다면 반례와 원인을 찾아 드립니다.",
  },
  learn: {
    en: "A lesson from the first attempt to a right and quick program, one idea at a time.",
    ko: "처음 떠오르는 풀이에서 맞고 빠른 코드까지, 한 단계씩 따라가 보세요.",
  },
};

export const pathOf = ({ name }: Pick<PuzzleDefinition, "name">, place: Place): string =>
  place === "solve" ? `/${name}/` : `/${name}/${place}/`;

export const judgeNumber = ({ problem }: Pick<PuzzleDefinition, "problem">): Prose => ({
  en: `Baekjoon ${problem}`,
  ko: `백준 ${problem}번`,
});

/** People search for a problem by its number, so the title of its statement has that. */
export function titleOf(definition: PuzzleDefinition, place: Place, lang: Lang): string {
  const title = definition.title[lang];
  if (place === "problem") return `${judgeNumber(definition)[lang]} ${title} · ${SITE_NAME[lang]}`;
  return [...(place === "solve" ? [] : [PLACE_NAMES[place][lang]]), title, SITE_NAME[lang]].join(" · ");
}

export type DocsPage = "api" | "elements";

/** The pages for those who call the API or embed the elements. */
export const DOCS: Record<DocsPage, { path: string; name: Prose }> = {
  api: { path: "/docs/api/", name: { en: "API", ko: "API" } },
  elements: { path: "/docs/elements/", name: { en: "Embed", ko: "임베드" } },
};
