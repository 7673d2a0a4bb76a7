import { html } from "hono/html";
import { FLOOR, TOO_OLD } from "../../lib/browsers.js";
import {
  DOCS,
  type DocsPage,
  judgeNumber,
  PLACES,
  type Place,
  PURPOSES,
  pathOf,
  SITE_NAME,
  titleOf,
} from "../../lib/places.js";
import type { Content, Facts } from "../content/content.js";
import { CONTENTS } from "../content/index.js";
import type { Descriptions } from "./docs/formats.js";
import { docsPageOf } from "./docs/page.js";
import { lessonOf } from "./lesson.js";
import type { Read } from "./markdown.js";
import { programsOf, startersOf } from "./programs.js";
import { statementOf } from "./statement.js";

export interface Assets {
  script: string;
  preloads: string[];
  style: string;
}

/** All that the build hands in. */
interface Sources {
  assets: Record<"page" | "embed" | "docs", Assets>;
  /** Where the site will be served. */
  origin: string;
  read: Read;
  descriptions: Descriptions;
  factsOf(puzzle: string): Facts;
}

/** What a search engine or a link's preview shows of a page. */
interface Listing {
  path: string;
  title: string;
  description: string;
}

const DEFINITIONS = CONTENTS.map(({ definition }) => definition);

const HOME: Listing = {
  path: "/",
  title: `${SITE_NAME.ko} · ${SITE_NAME.en}`,
  description: [
    "사다리 조작(15684)과 주사위 윷놀이(17825)의 정답, 채점, 반례, 탐색 과정.",
    "Answers, verdicts, counterexamples and search trees for two backtracking problems.",
  ].join(" "),
};

function placesOf(content: Content, { read, factsOf }: Sources): (Listing & { body: string })[] {
  const { definition } = content;
  const facts = factsOf(definition.name);
  const statement = statementOf(content, facts, read);
  const bodies: Partial<Record<Place, string>> = { problem: statement.article, learn: lessonOf(content, facts, read) };
  return PLACES.map((place) => {
    const summary = place === "problem" ? `${statement.summary} ` : "";
    return {
      path: pathOf(definition, place),
      title: titleOf(definition, place, "ko"),
      description: `${judgeNumber(definition).ko} ${definition.title.ko}. ${summary}${PURPOSES[place].ko}`,
      body: bodies[place] ?? "",
    };
  });
}

const DOCS_DESCRIPTIONS: Record<DocsPage, string> = {
  api: "정답, 탐색 통계, 반례를 HTTP로 받아 보세요. Edit and send each request, and copy it as curl, fetch or Python.",
  elements: "블로그에 게임판과 탐색 트리를 넣어 보세요. Put a live board or search tree in your own page.",
};

function docsOf(sources: Sources): (Listing & { body: string })[] {
  const puzzles = DEFINITIONS.map((definition) => ({
    definition,
    mistakes: sources.factsOf(definition.name).mistakes,
  }));
  return (Object.keys(DOCS) as DocsPage[]).map((page) => ({
    path: DOCS[page].path,
    title: `${DOCS[page].name.ko} · ${SITE_NAME.ko}`,
    description: DOCS_DESCRIPTIONS[page],
    body: docsPageOf(page, { ...sources, puzzles }),
  }));
}

/** Open Graph wants whole addresses. There is no og:url, which would turn a shared input into the bare page. */
const head = ({ title, description }: Listing, style: string, origin: string): string =>
  `${html`<!doctype html>
<html lang="ko">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${description}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="${SITE_NAME.ko}">
<meta property="og:locale" content="ko_KR">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:image" content="${origin}/preview.png">
<meta name="twitter:card" content="summary_large_image">
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="${style}">`}`;

const OLDEST = [
  `Safari ${FLOOR.safari}+`,
  `Chrome ${FLOOR.chrome}+`,
  `Edge ${FLOOR.edge}+`,
  `Firefox ${FLOOR.firefox}+`,
  `Samsung Internet ${FLOOR.samsunginternet_android}+`,
].join(", ");

const scripted = (top: string, { script, preloads }: Assets, body: string): string => `${top}
${preloads.map((href) => `<link rel="modulepreload" href="${href}">`).join("\n")}
<script type="module" src="${script}"></script>
</head>
${body}<p class="too-old">${TOO_OLD.ko} <span lang="en">${TOO_OLD.en} (${OLDEST})</span></p>
<noscript>자바스크립트를 켜 주세요. This page needs JavaScript.</noscript></body>
</html>
`;

const PUZZLE_LINKS = DEFINITIONS.map(
  ({ name, title }) => `<li><a href="/${name}/">${title.ko} · <span lang="en">${title.en}</span></a></li>`,
);

const DOCS_LINKS = Object.values(DOCS).map(({ path, name }) => `<a href="${path}">${name.ko}</a>`);

const NOT_FOUND = `
</head>
<body><main class="not-found">
<h1>없는 페이지입니다<br><span lang="en">Page not found</span></h1>
<p>주소를 확인하거나 아래에서 문제를 골라 주세요.<br><span lang="en">Check the address, or choose a puzzle.</span></p>
<ul>${PUZZLE_LINKS.join("")}</ul>
<p>${DOCS_LINKS.join(" · ")}</p>
</main></body>
</html>
`;

const sitemapOf = (addresses: readonly string[]): string => `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${addresses.map((address) => html`<url><loc>${address}</loc></url>`).join("\n")}
</urlset>
`;

/** Every page, and the files that go with them, by path. */
export function documentsOf(sources: Sources): Record<string, string> {
  const { assets, origin, read } = sources;
  const top = (listing: Listing): string => head(listing, assets.page.style, origin);
  const pages = [{ ...HOME, body: "" }, ...CONTENTS.flatMap((content) => placesOf(content, sources))];
  const docs = docsOf(sources);
  const starters = DEFINITIONS.flatMap((definition) => startersOf(definition, read)).map(({ path, code }) => [
    path,
    code,
  ]);
  const programs = CONTENTS.map((content) => [
    `/programs/${content.definition.name}.json`,
    JSON.stringify(programsOf(content, read)),
  ]);
  const puzzles = DEFINITIONS.map(({ name }) => name).join(" ");
  const embed = `<body class="embed"><main data-puzzles="${puzzles}"><h1>${HOME.title}</h1></main>`;
  return {
    ...Object.fromEntries([...starters, ...programs]),
    ...Object.fromEntries(
      pages.map((page) => [`${page.path}index.html`, scripted(top(page), assets.page, `<body>${page.body}`)]),
    ),
    ...Object.fromEntries(
      docs.map((page) => [
        `${page.path}index.html`,
        scripted(head(page, assets.docs.style, origin), assets.docs, page.body),
      ]),
    ),
    "/embed/index.html": scripted(head(HOME, assets.embed.style, origin), assets.embed, embed),
    // Netlify, and the local server, answer any unknown address with this.
    "/404.html": `${top(HOME)}${NOT_FOUND}`,
    "/sitemap.xml": sitemapOf([...pages, ...docs].map(({ path }) => `${origin}${path}`)),
    "/robots.txt": `User-agent: *\nAllow: /\nSitemap: ${origin}/sitemap.xml\n`,
  };
}
