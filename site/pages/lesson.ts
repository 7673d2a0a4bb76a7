import type { RenderableTreeNode, Tag } from "@markdoc/markdoc";
import { html } from "hono/html";
import type { Params } from "../../lib/api.js";
import { type Place, pathOf } from "../../lib/places.js";
import { LANGS, type Lang, type Prose } from "../../lib/prose.js";
import type { PuzzleDefinition } from "../../lib/puzzle.js";
import type { Content, Facts } from "../content/content.js";
import { lessonConfig } from "./lesson-tags.js";
import { type Read, readTranslations, rendered, type Section, splitSections } from "./markdown.js";

const WORDS = {
  contents: { en: "Contents", ko: "차례" },
  showAll: { en: "Show every answer", ko: "답 모두 펼치기" },
  rules: { en: "Read the problem first", ko: "문제 먼저 읽기" },
  submit: { en: "Submit a program", ko: "코드 제출하러 가기" },
  mistakes: { en: "Every known mistake", ko: "흔한 실수 모두 보기" },
} satisfies Record<string, Prose>;

export function readLesson(content: Content, facts: Facts, read: Read): Record<Lang, RenderableTreeNode[]> {
  const stem = `site/content/${content.definition.name}/lesson`;
  const configIn = (lang: Lang): object => lessonConfig(content, facts.mistakes, lang);
  return readTranslations(read, stem, content.lessonVariables(facts), configIn);
}

const section = ({ heading, body }: Section, before: unknown, after: unknown = ""): unknown =>
  html`<section data-section="${heading.attributes.id}">
<h2 tabindex="-1">${before}${rendered(heading.children)}</h2>
${rendered(body)}${after}</section>\n`;

/** The file opens with a title, a paragraph and a figure. Its last section leads on to Submit, and has no number. */
function article(definition: PuzzleDefinition, blocks: readonly RenderableTreeNode[], lang: Lang): unknown {
  const { opening, sections } = splitSections(blocks);
  const [title, lead, ...warmUp] = opening as Tag[];
  const [steps, closing] = [sections.slice(0, -1), sections[sections.length - 1]];
  /** A real link, which the page's script follows without loading the page again. */
  const link = (name: unknown, place: Place, params: Params = {}, kind = ""): unknown => {
    const query = (more: Params): string => `${new URLSearchParams({ ...params, ...more } as Record<string, string>)}`;
    const href = `${pathOf(definition, place)}?${query({ lang })}`;
    return html`<a class="${kind}" href="${href}" data-query="${query({ place })}">${name}</a>`;
  };
  const contents = steps.map(
    ({ heading }) => html`<li>${link(rendered(heading.children), "learn", { section: heading.attributes.id })}</li>`,
  );
  const onward = html`<p class="buttons">${link(WORDS.submit[lang], "submit", {}, "button primary")}
${link(WORDS.mistakes[lang], "learn", { view: "mistakes" }, "button")}</p>`;
  return html`<article lang="${lang}"${lang === "ko" ? "" : " hidden"}>
<h1>${definition.title[lang]}</h1>
<section class="opening"><h2 class="title">${rendered(title.children)}</h2>
<div class="warm-up">${rendered(warmUp)}</div>
<div>${rendered(lead)}
<nav aria-label="${WORDS.contents[lang]}"><ol>${contents}</ol></nav>
<p class="buttons">${link(WORDS.rules[lang], "problem", {}, "button")}
<button class="show-all">${WORDS.showAll[lang]}</button></p></div></section>
${steps.map((step, index) => section(step, html`<span>${index + 1}</span> `))}
${section(closing, "", onward)}
</article>`;
}

/** The lesson in every language, with the Korean showing. */
export function lessonOf(content: Content, facts: Facts, read: Read): string {
  const { definition } = content;
  const lesson = readLesson(content, facts, read);
  return `${html`<gaji-lesson class="lesson" data-path="${pathOf(definition, "learn")}">
${LANGS.toReversed().map((lang) => article(definition, lesson[lang], lang))}</gaji-lesson>`}`;
}
