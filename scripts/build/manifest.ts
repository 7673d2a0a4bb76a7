// The custom elements manifest, made from the comments on the elements' classes. The package ships it, and the manual's
// tables and the site's playgrounds are made from it.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { BACKENDS } from "../../functions/backends.js";
import type { PuzzleDefinition } from "../../lib/puzzle.js";
import type { ElementDeclaration, Manifest } from "../../site/pages/docs/formats.js";
import { PUZZLES, write } from "./bundle.js";

/** In the `@tag` of a class that is defined once for each puzzle, this stands for the puzzle's name. */
const ANY_PUZZLE = "-P-";

const ANALYZER = "@custom-elements-manifest/analyzer";
const CACHE = "node_modules/.cache/gajichigi/elements.json";

/** Loading the analyzer would add a third to the build's time, so its result is kept until one of its inputs changes. */
async function analyse(): Promise<Manifest> {
  const shared = readdirSync("site/elements", { recursive: true, encoding: "utf8" }).sort();
  const sources = [
    ...PUZZLES.map((name) => `site/${name}/element.ts`),
    ...shared.map((name) => `site/elements/${name}`),
  ]
    .filter((file) => file.endsWith(".ts"))
    .map((file) => [file.replaceAll("\\", "/"), readFileSync(file, "utf8")])
    .filter(([, source]) => /\bclass \w+[^{]*\sextends /.test(source));
  const key = createHash("sha256")
    .update(JSON.stringify([sources, readFileSync("package.json", "utf8")]))
    .digest("hex");
  const cached = existsSync(CACHE) ? readFileSync(CACHE, "utf8") : "";
  if (cached.startsWith(key)) return JSON.parse(cached.slice(key.length));

  const { create, ts } = await import(ANALYZER);
  const { litPlugin } = await import(`${ANALYZER}/src/features/framework-plugins/lit/lit.js`);
  const modules = sources.map(([file, source]) => ts.createSourceFile(file, source, ts.ScriptTarget.ES2022, true));
  const manifest = create({ modules, plugins: litPlugin() });
  await write(CACHE, key + JSON.stringify(manifest));
  return manifest;
}

/** One puzzle's version of a shared class. It also takes the puzzle's options, which the puzzle's board declares. */
function forPuzzle(
  element: ElementDeclaration,
  board: ElementDeclaration,
  puzzle: PuzzleDefinition,
): ElementDeclaration {
  const isOption = (name = ""): boolean => puzzle.optionNames.includes(name);
  // The board's class declares the colours, type and corners, which every element uses.
  const theme = board.cssProperties?.filter(({ name }) => name !== "--gaji-board-height");
  return {
    ...element,
    tagName: element.tagName.replace(ANY_PUZZLE, `-${puzzle.name}-`),
    attributes: [...element.attributes, ...board.attributes.filter(({ fieldName }) => isOption(fieldName))],
    members: [...element.members, ...board.members.filter(({ name }) => isOption(name))],
    cssProperties: [...(theme ?? []), ...(element.cssProperties ?? [])],
  };
}

/** A module of the package. Only the boards' classes are exported by name. */
function moduleOf(path: string, declarations: ElementDeclaration[], exportsClasses: boolean): Manifest["modules"][0] {
  const exports = declarations.flatMap(({ name, tagName }) => [
    ...(exportsClasses ? [{ kind: "js", name, declaration: { name } }] : []),
    { kind: "custom-element-definition", name: tagName, declaration: { name } },
  ]);
  return { kind: "javascript-module", path, declarations, exports };
}

/** The members that start with "shown" are public only for the sake of Share. */
const isOffered = (member: ElementDeclaration["members"][0]): boolean =>
  !member.privacy && !member.static && !member.name.startsWith("shown");

/** The analyzer describes the sources. This describes the package's modules, and only the elements' public side. */
export async function elementsManifest(): Promise<Manifest> {
  const analysed = await analyse();
  const elements = analysed.modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName)
    .map((element) => ({ ...element, members: element.members.filter(isOffered) }));
  const shared = elements.filter(({ tagName }) => tagName.includes(ANY_PUZZLE));
  const boards = elements.filter((element) => !shared.includes(element));
  const searches = BACKENDS.map(({ definition }, index) =>
    moduleOf(
      `dist/elements/${definition.name}/search.js`,
      shared.map((element) => forPuzzle(element, boards[index], definition)),
      false,
    ),
  );
  return { ...analysed, modules: [moduleOf("dist/elements.js", boards, true), ...searches] };
}
