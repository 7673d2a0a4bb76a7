import type { Config, RenderableTreeNode, Schema, Tag } from "@markdoc/markdoc";
import { html } from "hono/html";
import { LANGUAGE_NAMES, LIMITS } from "../../lib/judge/languages.js";
import { judgeNumber, pathOf } from "../../lib/places.js";
import { LANGS, type Lang, type Prose } from "../../lib/prose.js";
import type { PuzzleDefinition } from "../../lib/puzzle.js";
import type { Drawing, Shape } from "../../lib/shapes.js";
import type { Content, Facts } from "../content/content.js";
import {
  captionOf,
  type Read,
  readTranslations,
  rendered,
  type Section,
  splitSections,
  tag,
  textOf,
} from "./markdown.js";
import { type Starter, startersOf } from "./programs.js";

const WORDS = {
  limits: { en: "Limits", ko: "시간·메모리 제한" },
  language: { en: "Language", ko: "언어" },
  time: { en: "Time", ko: "시간" },
  memory: { en: "Memory", ko: "메모리" },
  seconds: { en: " s", ko: "초" },
  scaled: {
    en: "A slower device gets more time, in step with its speed.",
    ko: "느린 기기에서는 그 속도에 맞춰 시간을 더 줍니다.",
  },
  samples: { en: "Samples", ko: "예제" },
  sampleInput: { en: "Sample input", ko: "예제 입력" },
  sampleOutput: { en: "Sample output", ko: "예제 출력" },
  copy: { en: "Copy", ko: "복사" },
  download: { en: "Download", ko: "내려받기" },
  starters: { en: "Starter files", ko: "시작 코드" },
  startersDo: {
    en: "Each reads the input and prints a number. Fill in solve(), and submit it.",
    ko: "입력과 출력만 미리 짜 두었습니다. solve()를 채워서 제출하세요.",
  },
  ownWords: {
    en: "The problem is retold here in our own words. This site has no tie to the original judge.",
    ko: "문제 설명은 새로 쓴 것이며, 이 사이트는 원래 채점 사이트와 관련이 없습니다.",
  },
} satisfies Record<string, Prose>;

/** Languages in one group have the same limits. */
const GROUPS = [["c", "cpp"], ["java"], ["python", "javascript"]] as const;

function shapeTag(shape: Shape): Tag {
  if (shape.kind === "path") return tag("path", { class: shape.role, d: shape.d });
  const [x, y] = shape.at;
  if (shape.kind === "circle") return tag("circle", { class: shape.role, cx: x, cy: y, r: shape.radius });
  return tag("text", { class: shape.role, x, y }, shape.text);
}

const picture: Schema = {
  attributes: { of: { type: Object, required: true } },
  children: ["paragraph"],
  transform(node, config) {
    const { drawing, description }: { drawing: Drawing; description: string } = node.attributes.of;
    const { width, height, shapes } = drawing;
    const attributes = { viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": description };
    return tag("figure", {}, tag("svg", attributes, ...shapes.map(shapeTag)), ...captionOf(node, config));
  },
};

const CONFIG: Config = {
  tags: {
    picture,
    pictures: { transform: (node, config) => tag("div", { class: "figures" }, ...node.transformChildren(config)) },
  },
};

/** Both languages are in one page, so the ids are left out. */
const section = ({ heading, body }: Section): unknown => html`<h2>${rendered(heading.children)}</h2>${rendered(body)}`;

/** Text with a button, which the page's script makes copy it. */
const listing = (name: string, text: string | number, lang: Lang, more: unknown = ""): unknown =>
  html`<div class="listing"><div><b>${name}</b>${more}
<button aria-label="${WORDS.copy[lang]}: ${name}">${WORDS.copy[lang]}<span aria-live="polite"></span></button></div>
<pre>${text}</pre></div>`;

function limits(lang: Lang): unknown {
  const heads = [WORDS.language, WORDS.time, WORDS.memory].map((name) => html`<th scope="col">${name[lang]}</th>`);
  const rows = GROUPS.map((group) => {
    const { ms, memoryMb } = LIMITS[group[0]];
    const names = group.map((language) => LANGUAGE_NAMES[language]).join(", ");
    return html`<tr><td>${names}</td><td>${ms / 1000}${WORDS.seconds[lang]}</td><td>${memoryMb}&nbsp;MB</td></tr>`;
  });
  return html`<h2>${WORDS.limits[lang]}</h2><table><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table>
<p class="aside">${WORDS.scaled[lang]}</p>`;
}

interface Statement {
  definition: PuzzleDefinition;
  blocks: Record<Lang, RenderableTreeNode[]>;
  /** The answer to each sample. */
  outputs: readonly number[];
  starters: readonly Starter[];
}

/** The section `#ranges` stands beside the others, under the judge's limits. */
function article({ definition, blocks, outputs, starters }: Statement, lang: Lang): unknown {
  const { sections } = splitSections(blocks[lang]);
  const ranges = sections.filter(({ heading }) => heading.attributes.id === "ranges");
  const sample = (input: string, index: number): unknown =>
    html`<div class="sample">${listing(`${WORDS.sampleInput[lang]} ${index + 1}`, input, lang)}
${listing(`${WORDS.sampleOutput[lang]} ${index + 1}`, outputs[index], lang)}</div>`;
  const starter = (file: Starter): unknown => {
    const link = html`<a href="${file.path}" download>${WORDS.download[lang]}</a>`;
    return html`<details><summary>${file.language}</summary>${listing(file.file, file.code, lang, link)}</details>`;
  };
  return html`<article lang="${lang}"${lang === "ko" ? "" : " hidden"}>
<h1>${definition.title[lang]} (${judgeNumber(definition)[lang]})</h1>
<div class="sheet">${sections.filter((one) => !ranges.includes(one)).map(section)}</div>
<div class="sheet limits">${limits(lang)}${ranges.map(section)}</div>
<div class="sheet"><h2>${WORDS.samples[lang]}</h2>${definition.samples.map(sample)}</div>
<div class="sheet"><h2>${WORDS.starters[lang]}</h2><p>${WORDS.startersDo[lang]}</p>
${starters.map(starter)}<p class="aside">${WORDS.ownWords[lang]}</p></div>
</article>`;
}

/** The statement in every language, with the Korean showing. `summary`, for search engines, is its first paragraph. */
export function statementOf(content: Content, facts: Facts, read: Read): { summary: string; article: string } {
  const { definition, statementVariables } = content;
  const blocks = readTranslations(read, `site/content/${definition.name}/statement`, statementVariables, () => CONFIG);
  const outputs = definition.samples.map((input) => facts.answer(input));
  const statement = { definition, blocks, outputs, starters: startersOf(definition, read) };
  return {
    summary: textOf(blocks.ko[0]),
    article: `${html`<div class="problem" data-path="${pathOf(definition, "problem")}">
${LANGS.toReversed().map((lang) => article(statement, lang))}</div>`}`,
  };
}
