// A group's report as one file to hand out. File names and outputs are learners' text, and stay text in both formats.
import { html, raw } from "hono/html";
import { printable } from "../../lib/judge/report.js";
import STYLES from "./report.css" with { type: "text" };
import type { GroupReport, Item } from "./report.js";

function htmlOf({ lang, title, tally, sections }: GroupReport): string {
  const item = ({ file, facts, blocks, link }: Item): unknown => html`<article>
<h3>${printable(file)}</h3>${facts.map((fact) => html`<p>${printable(fact)}</p>`)}
<div>${blocks.map(({ label, text }) => html`<figure><figcaption>${label}</figcaption><pre>${text}</pre></figure>`)}</div>
${link ? html`<p><a href="${link.url}">${link.label}</a></p>` : ""}</article>`;
  const section = ({ heading, paragraphs, items }: GroupReport["sections"][number]): unknown => html`<section>
<h2>${heading}</h2>${paragraphs.map((text) => html`<p>${text}</p>`)}${items.map(item)}</section>`;
  return `${html`<!doctype html>
<html lang="${lang}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${raw(STYLES)}</style></head>
<body><main><h1>${title}</h1><p>${tally}</p>${sections.map(section)}</main></body></html>`}\n`;
}

/** One line of Markdown that reads as this text. */
const escaped = (text: string): string =>
  printable(text)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>&#|~$!@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi, "\\$&");

/** The fence is longer than any run of backticks inside it. */
function fenced(text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}text\n${text}\n${fence}`;
}

function markdownOf({ title, tally, sections }: GroupReport): string {
  const block = ({ label, text }: Item["blocks"][number]): string[] =>
    /^-?\d+$/.test(text) ? [`${label}: ${text}`] : [`${label}:`, fenced(text)];
  const item = ({ file, facts, blocks, link }: Item): string[] => [
    `### ${escaped(file)}`,
    ...facts.map(escaped),
    ...blocks.flatMap(block),
    ...(link ? [`[${link.label}](<${link.url.replace(/[<>\\]/g, encodeURIComponent)}>)`] : []),
  ];
  const body = sections.flatMap(({ heading, paragraphs, items }) => [
    `## ${escaped(heading)}`,
    ...paragraphs.map(escaped),
    ...items.flatMap(item),
  ]);
  return `${[`# ${title}`, tally, ...body].join("\n\n")}\n`;
}

export const REPORT_FORMATS = [
  { name: "HTML", extensions: ["html", "htm"], write: htmlOf },
  { name: "Markdown", extensions: ["md", "markdown"], write: markdownOf },
];
