// esbuild minifies JavaScript but not the text of Lit's templates, so this plugin does. See docs/performance.md.
import { readFile } from "node:fs/promises";
import { type Plugin, transform } from "esbuild";
import ts from "typescript";
import { BROWSER_TARGETS } from "./bundle.js";

type Minify = (parts: string[]) => string[] | Promise<string[]>;

/** HTML reads a line end with its indentation as one space, except in these elements. */
const KEEPS_SPACES = /<(pre|textarea)\b/;

const minifyMarkup: Minify = (parts) =>
  parts.some((part) => KEEPS_SPACES.test(part)) ? parts : parts.map((part) => part.replace(/\n\s+/g, "\n"));

/** A style sheet with `${}` in it is not CSS until it runs, so it only loses its indentation. */
const minifyCss: Minify = async (parts) => {
  if (parts.length > 1 || parts[0].includes("\\")) return minifyMarkup(parts);
  const { code } = await transform(parts[0], { loader: "css", minify: true, charset: "utf8", target: BROWSER_TARGETS });
  return [code.trim()];
};

const MINIFY_BY_TAG = new Map([
  ["html", minifyMarkup],
  ["svg", minifyMarkup],
  ["css", minifyCss],
]);

interface Span {
  start: number;
  end: number;
}

/** Where a template's own text is: between its backticks, and outside each `${}`. */
function textSpansOf(template: ts.TemplateLiteral): Span[] {
  const pieces = ts.isTemplateExpression(template)
    ? [template.head, ...template.templateSpans.map(({ literal }) => literal)]
    : [template];
  return pieces.map((piece, index) => ({
    start: piece.getStart() + 1,
    end: piece.end - (index === pieces.length - 1 ? "`" : "${").length,
  }));
}

function taggedTemplatesIn(node: ts.Node, found: ts.TaggedTemplateExpression[] = []): ts.TaggedTemplateExpression[] {
  if (ts.isTaggedTemplateExpression(node)) found.push(node);
  node.forEachChild((child) => void taggedTemplatesIn(child, found));
  return found;
}

/** The TypeScript source with its `html`, `svg` and `css` templates minified, and all else as it was. */
export async function withMinifiedTemplates(source: string): Promise<string> {
  if (!/(html|svg|css)`/.test(source)) return source;
  const edits: (Span & { text: string })[] = [];
  for (const { tag, template } of taggedTemplatesIn(ts.createSourceFile("", source, ts.ScriptTarget.Latest, true))) {
    const minify = MINIFY_BY_TAG.get(tag.getText());
    if (!minify) continue;
    const spans = textSpansOf(template);
    const texts = await minify(spans.map(({ start, end }) => source.slice(start, end)));
    edits.push(...spans.map((span, index) => ({ ...span, text: texts[index] })));
  }
  return edits
    .sort((one, other) => other.start - one.start)
    .reduce((edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end), source);
}

/** Several bundles share most of their files. */
const minified = new Map<string, string>();

export const minifyTemplates: Plugin = {
  name: "minify-templates",
  setup(build) {
    build.onLoad({ filter: /[\\/]site[\\/].*\.ts$/, namespace: "file" }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const contents = minified.get(source) ?? (await withMinifiedTemplates(source));
      minified.set(source, contents);
      return { contents, loader: "ts" };
    });
  },
};
