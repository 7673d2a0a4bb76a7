// Makes a page of the site from a page of the manual, whose examples become consoles and playgrounds.

import Markdoc, { type Config, type RenderableTreeNode, type Schema, type Tag } from "@markdoc/markdoc";
import { html } from "hono/html";
import { DOCS, type DocsPage, pathOf, SITE_NAME } from "../../../lib/places.js";
import type { Prose } from "../../../lib/prose.js";
import { MANUAL_ORIGIN } from "../../docs/examples.js";
import { isTag, type Read, readMarkdown, rendered, splitSections, tag, textOf } from "../markdown.js";
import { elementExamples } from "./element-examples.js";
import type { Descriptions, Puzzle } from "./formats.js";
import { requestExamples } from "./request-examples.js";
import { withTables } from "./tables.js";

const MANUAL_FILES: Record<DocsPage, string> = { api: "api.md", elements: "embedding.md" };

const WORDS = {
  docs: { en: "Docs", ko: "개발 문서" },
  contents: { en: "On this page", ko: "차례" },
  workbench: { en: "Back to the puzzles", ko: "문제 풀러 가기" },
} satisfies Record<string, Prose>;

const ENGLISH_ONLY = "설명은 영어로만 제공됩니다. 예제는 이 페이지에서 바로 고쳐서 실행해 볼 수 있습니다.";

interface Sources {
  descriptions: Descriptions;
  puzzles: readonly Puzzle[];
  origin: string;
  read: Read;
}

/** The style sheet shows the page's language and hides the other. */
const both = ({ en, ko }: Prose): unknown =>
  html`<span class="both" lang="ko">${ko}</span><span class="both" lang="en">${en}</span>`;

/** Its id is the one that GitHub gives it, so that the manual's own links work. */
const heading: Schema = {
  ...Markdoc.nodes.heading,
  transform(node, config) {
    const children = node.transformChildren(config);
    const id = children
      .map(textOf)
      .join("")
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
    return tag(`h${node.attributes.level}`, { id }, ...children);
  },
};

/** A paragraph such as "`GET` `/api/P`" names a section's endpoint. */
const paragraph: Schema = {
  ...Markdoc.nodes.paragraph,
  transform(node, config) {
    const children = node.transformChildren(config);
    const isEndpoint = /^((GET|POST) )+\/\S+$/.test(children.map(textOf).join(""));
    return tag("p", { class: isEndpoint ? "endpoint" : undefined }, ...children);
  },
};

/** A table of more than two columns may not fit, so it scrolls, by keyboard too. */
const table: Schema = {
  transform(node, config) {
    const whole = tag("table", {}, ...node.transformChildren(config));
    const columns = [...node.walk()].filter(({ type }) => type === "th").length;
    return columns > 2 ? tag("div", { class: "wide", tabindex: 0 }, whole) : whole;
  },
};

/** A link to a page of the manual leads to the same thing on the site. If the site lacks it, the file is named. */
function link({ puzzles }: Sources): Schema {
  const learn = pathOf(puzzles[0].definition, "learn");
  const views: Record<string, string> = {
    "mistakes.md": `${learn}?view=mistakes`,
    "learn.md": `${learn}?view=compare`,
  };
  return {
    ...Markdoc.nodes.link,
    transform(node, config) {
      const { href } = node.attributes;
      const [file, anchor] = href.split("#");
      const page = Object.entries(MANUAL_FILES).find(([, name]) => name === file)?.[0] as DocsPage | undefined;
      const address = page
        ? `${DOCS[page].path}${anchor ? `#${anchor}` : ""}`
        : file.endsWith(".md")
          ? views[file]
          : href;
      const children = node.transformChildren(config);
      if (address) return tag("a", { href: address }, ...children);
      return [...children, " ", tag("small", {}, `(docs/${file} in the repository)`)];
    },
  };
}

/** Each example keeps its text inside it, for a reader without JavaScript. */
function fence({ descriptions: { api, manifest }, puzzles, origin }: Sources): Schema {
  return {
    ...Markdoc.nodes.fence,
    transform({ attributes: { content, language } }) {
      const text = tag("pre", {}, content.trimEnd().replaceAll(MANUAL_ORIGIN, origin));
      const request = language === "sh" && requestExamples(content, api, puzzles);
      if (request)
        return tag("gaji-request-console", { ...request, endpoints: JSON.stringify(request.endpoints) }, text);
      const elements = language === "html" ? elementExamples(content, manifest, puzzles) : [];
      if (elements.length > 0) return tag("gaji-playground", { examples: JSON.stringify(elements) }, text);
      return tag("gaji-listing", { code: content.trimEnd(), language }, text);
    },
  };
}

const isExample = (block: RenderableTreeNode): boolean =>
  isTag(block, "gaji-request-console") || isTag(block, "gaji-listing");

/** On a wide screen, the first block that `standsBeside` has a column of its own, beside the others. */
function section(blocks: RenderableTreeNode[], standsBeside: (block: RenderableTreeNode) => boolean): unknown {
  const at = blocks.findIndex(standsBeside);
  if (at < 0) return html`<section>${rendered(blocks)}</section>\n`;
  return html`<section class="columns"><div>${rendered(blocks.slice(0, at))}</div>
<div class="beside">${rendered(blocks[at])}</div><div>${rendered(blocks.slice(at + 1))}</div></section>\n`;
}

function header(current: DocsPage): unknown {
  const tabs = Object.entries(DOCS).map(
    ([page, { path, name }]) => html`<a href="${path}" aria-current="${page === current && "page"}">${both(name)}</a>`,
  );
  return html`<header><div class="bar">
<a class="brand" href="/"><img src="/icon.svg" alt="" width="28" height="28"><span>${both(SITE_NAME)}</span></a>
<nav aria-labelledby="docs"><span id="docs" hidden>${both(WORDS.docs)}</span>${tabs}</nav>
<a class="back" href="/">${both(WORDS.workbench)}</a>
<button class="language"><span class="other" lang="en">English</span><span class="other" lang="ko">한국어</span></button>
</div></header>`;
}

/** The page's body. The frame is in both languages, and the manual's text in English. */
export function docsPageOf(page: DocsPage, sources: Sources): string {
  const file = `docs/${MANUAL_FILES[page]}`;
  const config: Config = { nodes: { heading, paragraph, table, link: link(sources), fence: fence(sources) } };
  const blocks = readMarkdown(withTables(sources.read(file), file, sources.descriptions), file, config);
  // The manual points its reader to this page, which need not point to itself.
  const pointsHere = (block: RenderableTreeNode): boolean =>
    isTag(block, "p") && textOf(block).includes(DOCS[page].path);
  const { opening, sections } = splitSections(blocks.filter((block) => !pointsHere(block)));
  const [first, ...later] = sections.map(({ heading, body }) => [heading, ...body]);
  // The first request stands beside the opening, so that it is on the first screen.
  const top = first.some(isExample)
    ? section([...opening, ...first], isExample)
    : [section(opening, (block) => isTag(block, "table")), section(first, isExample)];
  const entry = ({ attributes, children }: Tag): unknown =>
    html`<li><a href="#${attributes.id}">${rendered(children)}</a></li>`;
  return `${html`<body class="docs" data-page="${page}">${header(page)}
<div class="frame">
<nav class="contents" aria-labelledby="contents"><details><summary id="contents">${both(WORDS.contents)}</summary>
<ul lang="en">${sections.map(({ heading }) => entry(heading))}</ul></details></nav>
<main><p class="both english-only" lang="ko">${ENGLISH_ONLY}</p>
<article lang="en">${top}${later.map((one) => section(one, isExample))}</article></main>
</div>
<footer><a href="/">${both(WORDS.workbench)}</a> <a href="/openapi.json">openapi.json</a>
<a href="/custom-elements.json">custom-elements.json</a> <a href="/licenses.txt">licenses.txt</a></footer>`}`;
}
