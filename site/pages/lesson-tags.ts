// The tags that a lesson's Markdown may use. docs/learn.md lists them.

import Markdoc, { type Config, type Node, type Schema, type SchemaAttribute, type Tag } from "@markdoc/markdoc";
import { inOneLine, type Lang, type Prose } from "../../lib/prose.js";
import { type Approach, type Chart, type Content, featuresOf } from "../content/content.js";
import { captionOf, isTag, tag } from "./markdown.js";

const WORDS = {
  guess: { en: "Guess", ko: "예상해 보기" },
  right: { en: "Right.", ko: "맞았습니다." },
  wrong: { en: "Not quite. The right one is ticked.", ko: "아쉽네요. ✓ 표시가 정답입니다." },
  answer: { en: "The answer", ko: "답 보기" },
  code: { en: "The code", ko: "코드 보기" },
} satisfies Record<string, Prose>;

const TEXT: SchemaAttribute = { type: String, required: true };
const LIST: SchemaAttribute = { type: Array, required: true };
const OBJECT: SchemaAttribute = { type: Object, required: true };

/** A custom element's name, and its attributes. */
type Element = [name: string, attributes: Record<string, unknown>];

const attributeText = (value: unknown): unknown => {
  if (typeof value === "boolean") return value ? "" : undefined;
  return typeof value === "object" ? JSON.stringify(value) : value;
};

/** A tag that draws a custom element. The tag's content, if it has any, is the caption. */
const figure = <Given>(attributes: Schema["attributes"], elementOf: (given: Given) => Element): Schema => ({
  inline: false,
  attributes,
  children: ["paragraph"],
  transform(node, config) {
    const [name, values] = elementOf(node.attributes as Given);
    const texts = Object.entries(values).map(([key, value]) => [key, attributeText(value)]);
    const parts = [tag(name, Object.fromEntries(texts)), ...captionOf(node, config)];
    // A listing's caption stands above it, and a picture's below.
    return tag("figure", { class: name.split("-").at(-1) }, ...(name === "gaji-program" ? parts.reverse() : parts));
  },
});

/** An empty `code` attribute marks the elements that follow the reader's programming language. */
function figureTags({ definition, elements }: Content, mistakes: readonly string[]): Config["tags"] {
  const puzzle = definition.name;
  const program = (attributes: object): Element => ["gaji-program", { puzzle, ...attributes, code: "" }];
  const mistake = { type: String, matches: [...mistakes] };
  const ghosts = { type: String, matches: [...definition.switches, "none"] };
  return {
    board: figure<Element[1]>(
      { input: TEXT, mistake, readonly: { type: Boolean }, "hide-answer": { type: Boolean } },
      (given) => [`gaji-${puzzle}`, given],
    ),
    tree: figure<{ approach: Approach; input: string; ghosts?: string }>(
      { approach: OBJECT, input: TEXT, ghosts },
      ({ approach: { strategy, rules }, input, ghosts }) => [
        `gaji-${puzzle}-tree`,
        { input, strategy, rules: rules?.join(","), ghosts, readonly: true, code: "" },
      ],
    ),
    compare: figure<Element[1]>({ input: TEXT }, (given) => [`gaji-${puzzle}-compare`, given]),
    counts: figure<{ chart: Chart }>({ chart: OBJECT }, ({ chart: { approaches, ...rest } }) => {
      const searches = approaches.map((approach) => ({ ...approach, rules: approach.rules?.join(",") }));
      return ["gaji-counts", { puzzle, searches, ...rest }];
    }),
    run: figure<{ approach: Approach; input: string }>({ approach: OBJECT, input: TEXT }, ({ approach, input }) => [
      "gaji-run",
      { puzzle, strategy: approach.strategy, input },
    ]),
    excerpt: figure<{ approach: Approach; markers: string[] }>({ approach: OBJECT, markers: LIST }, (given) =>
      program({ features: featuresOf(given.approach), excerpt: given.markers }),
    ),
    change: figure<{ from: Approach; to: Approach }>({ from: OBJECT, to: OBJECT }, ({ from, to }) =>
      program({ baseline: featuresOf(from), features: featuresOf(to) }),
    ),
    fix: figure<{ mistake: string; features: string[] }>(
      { mistake: { ...mistake, required: true }, features: LIST },
      ({ mistake, features }) => program({ baseline: [...features, mistake], features, mends: true }),
    ),
    element: figure<{ name: string }>({ name: { ...TEXT, matches: [...elements] } }, ({ name }) => [name, {}]),
  };
}

/** The index of a guess's right choice, or -1. "Nearest" goes by ratio, since the choices are orders of magnitude. */
function rightChoice(guess: Node): number {
  const { equals, nearest } = guess.attributes;
  const choices = guess.children.find(({ type }) => type === "list")?.children ?? [];
  const values = choices.map(({ attributes }) => attributes.value);
  if (nearest === undefined) return equals === undefined ? -1 : values.indexOf(equals);
  const distances = values.map((value) => Math.abs(Math.log(value / nearest)));
  return distances.indexOf(Math.min(...distances));
}

const guess = (lang: Lang): Schema => ({
  inline: false,
  attributes: { equals: { type: [String, Number] }, nearest: { type: Number } },
  children: ["paragraph", "list"],
  validate(node) {
    const message = "No choice of this guess is right. Give it `equals` or `nearest`, and each choice a `value`.";
    return rightChoice(node) < 0 ? [{ id: "no-right-choice", level: "error", message }] : [];
  },
  transform(node, config) {
    const blocks = node.transformChildren(config);
    const choices = blocks.flatMap((block) => (isTag(block, "ul") ? (block.children as Tag[]) : []));
    const buttons = choices.map(({ children }, index) =>
      tag("button", { class: index === rightChoice(node) ? "correct" : "", "aria-pressed": false }, ...children),
    );
    const status = tag("span", { role: "status", "data-right": WORDS.right[lang], "data-wrong": WORDS.wrong[lang] });
    return tag(
      "fieldset",
      { class: "guess" },
      tag("legend", {}, WORDS.guess[lang]),
      ...blocks.filter((block) => isTag(block, "p")),
      tag("div", { class: "buttons" }, ...buttons, status),
    );
  },
});

const wrapper = (name: string, className?: string, ...first: Tag[]): Schema => ({
  inline: false,
  transform: (node, config) => tag(name, { class: className }, ...first, ...node.transformChildren(config)),
});

/** A puzzle's input on one line. */
const input: Schema = {
  selfClosing: true,
  attributes: { primary: TEXT },
  transform: ({ attributes }) => tag("code", {}, inOneLine(attributes.primary)),
};

/** A step's id goes into addresses. */
const heading: Schema = {
  ...Markdoc.nodes.heading,
  validate: ({ attributes: { level, id } }) =>
    level === 2 && !id ? [{ id: "no-id", level: "error", message: "A step needs an id: ## Title {% #id %}" }] : [],
};

export const lessonConfig = (content: Content, mistakes: readonly string[], lang: Lang): Config => ({
  nodes: { heading, item: { ...Markdoc.nodes.item, attributes: { value: { type: [String, Number], render: false } } } },
  tags: {
    ...figureTags(content, mistakes),
    input,
    guess: guess(lang),
    answer: wrapper("details", "reveal", tag("summary", {}, WORDS.answer[lang])),
    code: wrapper("details", "reveal", tag("summary", {}, WORDS.code[lang])),
    pair: wrapper("div", "pair"),
    exercises: wrapper("ol", "exercises"),
    exercise: wrapper("li"),
  },
});
