// Reads Markdown with Markdoc, and refuses what would otherwise reach a reader as a gap or as raw marks.

import Markdoc, { type Config, type Node, type RenderableTreeNode, type Tag } from "@markdoc/markdoc";
import { raw } from "hono/html";
import { LANGS, type Lang } from "../../lib/prose.js";
import type { Variables } from "../content/content.js";

/** Gives a file's text by its path from the project's root. The build supplies it. */
export type Read = (path: string) => string;

/** A heading and all that follows it, up to the next heading of its level. */
export interface Section {
  heading: Tag;
  body: RenderableTreeNode[];
}

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

const NODES: Config["nodes"] = {
  // Both languages group digits by commas.
  text: {
    attributes: { content: { type: [String, Number], required: true } },
    transform: ({ attributes: { content } }) => (typeof content === "number" ? NUMBERS.format(content) : content),
  },
};

const TAGS: Config["tags"] = {
  // Markdown does not close `**` between punctuation and a letter, which is where a Korean particle puts it.
  bold: { render: "strong", inline: true },
};

const TOKENIZER = new Markdoc.Tokenizer({ allowComments: true });

const parsed = (text: string, file: string): Node =>
  Markdoc.parse(TOKENIZER.tokenize(text.replace(/^\uFEFF/, "")), file);

const placeOf = ({ location, lines }: Node): string => `${location?.file}:${(lines[0] ?? 0) + 1}`;

const variablesIn = (node: Node): { path: (string | number)[]; resolve(config: Config): unknown }[] =>
  [...Markdoc.Ast.getAstValues(node.attributes)].filter(Markdoc.Ast.isVariable);

/** Markdoc's own check misses variables inside lists, and the types of all variables. So they are resolved first. */
function faultsIn(document: Node, config: Config): string[] {
  const faults = [...document.walk()].flatMap((node) => {
    const unknown = variablesIn(node).filter((variable) => variable.resolve(config) === undefined);
    const messages = unknown.map(({ path }) => `Undefined variable: '$${path.join(".")}'`);
    if (node.type === "text" && `${node.attributes.content}`.includes("**"))
      messages.push("This ** does not make bold text. Write {% bold %}…{% /bold %} instead.");
    return messages.map((message) => `${placeOf(node)}: ${message}`);
  });
  if (faults.length > 0) return faults;
  return Markdoc.validate(document.resolve(config), config).map(
    ({ lines, error }) => `${document.children[0].location?.file}:${(lines[0] ?? 0) + 1}: ${error.message}`,
  );
}

/** Markdoc keeps the space that stands before an annotation, as in `## Title {% #id %}`. */
function trimEnd(node: Node): void {
  const last = [...node.walk()].at(-1)?.attributes;
  if (typeof last?.content === "string") last.content = last.content.trimEnd();
}

/** The file's blocks. Throws a list of its faults, each with its line. */
function transformed(document: Node, own: Config): RenderableTreeNode[] {
  const config = { ...own, nodes: { ...NODES, ...own.nodes }, tags: { ...TAGS, ...own.tags } };
  const faults = faultsIn(document, config);
  if (faults.length > 0) throw new Error(faults.join("\n"));
  for (const node of document.walk()) if (node.annotations.length > 0 && !node.tag) trimEnd(node);
  return (Markdoc.transform(document, config) as Tag).children;
}

/** The blocks of a file that has one language. */
export const readMarkdown = (text: string, file: string, config: Config): RenderableTreeNode[] =>
  transformed(parsed(text, file), config);

/** A heading, a block tag or an annotated item, with the variables in the text that follows it. */
interface Landmark {
  place: string;
  markup: string;
  variables: Set<string>;
}

/** What a translation must keep. Sentences and paragraphs may be split and reordered between two landmarks. */
function landmarksOf(document: Node, file: string): Landmark[] {
  const landmarks: Landmark[] = [{ place: `${file}:1`, markup: "the opening", variables: new Set() }];
  for (const node of document.walk()) {
    if (!node.inline && (node.tag || node.type === "heading" || node.annotations.length > 0)) {
      const attributes = Object.fromEntries(Object.entries(node.attributes).sort(([a], [b]) => a.localeCompare(b)));
      const bare = new Markdoc.Ast.Node("tag", attributes, [], node.tag ?? node.type);
      const markup = Markdoc.format(bare, { maxTagOpeningWidth: Infinity }).trim();
      landmarks.push({ place: placeOf(node), markup, variables: new Set() });
    } else for (const { path } of variablesIn(node)) landmarks.at(-1)?.variables.add(`$${path.join(".")}`);
  }
  const lastLine = document.children.at(-1)?.lines.at(-1);
  return [...landmarks, { place: `${file}:${lastLine}`, markup: "the end", variables: new Set() }];
}

function requireAlike(one: readonly Landmark[], other: readonly Landmark[]): void {
  const described = ({ markup, variables }: Landmark): string => [markup, ...[...variables].sort()].join(", ");
  const index = one.findIndex((landmark, at) => described(landmark) !== described(other[at]));
  if (index < 0) return;
  const sides = [one[index], other[index]].map((landmark) => `${landmark.place}: ${described(landmark)}`);
  throw new Error(["The two languages must have the same steps and figures, but differ here:", ...sides].join("\n"));
}

function translated(value: unknown, lang: Lang): unknown {
  if (Array.isArray(value)) return value.map((item) => translated(item, lang));
  if (typeof value !== "object" || value === null) return value;
  if (lang in value) return (value as Record<Lang, unknown>)[lang];
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, translated(part, lang)]));
}

/** The blocks of `STEM.en.md` and `STEM.ko.md`. */
export function readTranslations(
  read: Read,
  stem: string,
  variables: Variables,
  configIn: (lang: Lang) => Config,
): Record<Lang, RenderableTreeNode[]> {
  const [en, ko] = LANGS.map((lang) => {
    const file = `${stem}.${lang}.md`;
    const document = parsed(read(file), file);
    const config = { ...configIn(lang), variables: translated(variables, lang) as Variables };
    return { blocks: transformed(document, config), landmarks: landmarksOf(document, file) };
  });
  requireAlike(en.landmarks, ko.landmarks);
  return { en: en.blocks, ko: ko.blocks };
}

export const isTag = (node: RenderableTreeNode, name: string): node is Tag =>
  Markdoc.Tag.isTag(node) && node.name === name;

/** Splits blocks at each `##` heading. */
export function splitSections(blocks: readonly RenderableTreeNode[]): {
  opening: RenderableTreeNode[];
  sections: Section[];
} {
  const opening: RenderableTreeNode[] = [];
  const sections: Section[] = [];
  for (const block of blocks) {
    if (isTag(block, "h2")) sections.push({ heading: block, body: [] });
    else (sections.at(-1)?.body ?? opening).push(block);
  }
  return { opening, sections };
}

/** For use in an `html` template. */
export const rendered = (nodes: RenderableTreeNode | RenderableTreeNode[]): unknown =>
  raw(Markdoc.renderers.html(nodes));

export const textOf = (node: RenderableTreeNode): string =>
  Markdoc.Tag.isTag(node) ? node.children.map(textOf).join("") : `${node}`;

export const tag = (name: string, attributes: object, ...children: RenderableTreeNode[]): Tag =>
  new Markdoc.Tag(name, attributes, children);

/** A tag's paragraphs as a figure's caption, if it has any. */
export function captionOf(node: Node, config: Config): Tag[] {
  const lines = node.transformChildren(config).map((block) => (isTag(block, "p") ? block.children : [block]));
  const spaced = lines.flatMap((line, index) => (index > 0 ? [" ", ...line] : line));
  return lines.length > 0 ? [tag("figcaption", {}, ...spaced)] : [];
}
