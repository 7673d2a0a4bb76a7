// Makes a playground's examples from the manual's HTML and the elements' manifest.

import { PROGRAM_LANGUAGES } from "../../../lib/programs.js";
import { LANGS } from "../../../lib/prose.js";
import type { ElementExample, Setting } from "../../docs/examples.js";
import { type Documented, elementsIn, type Manifest, type Puzzle } from "./formats.js";

const ELEMENT = /<(gaji-[\w-]+)([^>]*)>([^<]*)<\/\1>/g;
const ATTRIBUTE = /([\w-]+)(?:="([^"]*)")?/g;
const DECLARATION = /([\w-]+): ([^;]+);/g;

const pairsIn = (text: string, pattern: RegExp): Record<string, string> =>
  Object.fromEntries(
    [...text.matchAll(pattern)].map(([, name, value = ""]) => [name, value.replaceAll("&#10;", "\n")]),
  );

function settingOf({ name, description = "", type }: Documented, { definition, mistakes }: Puzzle): Setting {
  const { strategies, switches } = definition;
  const oneOf = {
    strategy: strategies,
    lang: LANGS,
    mode: ["before", "try"],
    code: PROGRAM_LANGUAGES,
    ghosts: [...switches, "none"],
  };
  const anyOf = { rules: switches, mistake: mistakes };
  if (name in oneOf) return { name, description, kind: "choice", choices: Reflect.get(oneOf, name) };
  if (name in anyOf) return { name, description, kind: "list", choices: Reflect.get(anyOf, name) };
  return { name, description, kind: type?.text === "boolean" ? "flag" : name === "input" ? "lines" : "text" };
}

/** One example for each of our elements in `markup`. Its style may set a tag's properties and hide its parts. */
export function elementExamples(markup: string, manifest: Manifest, puzzles: readonly Puzzle[]): ElementExample[] {
  const names = (list: readonly Documented[] = []): string[] => list.map(({ name }) => name);
  return [...markup.matchAll(ELEMENT)].map(([, tag, attributes, text]) => {
    const element = elementsIn(manifest).find(({ tagName }) => tagName === tag);
    const puzzle = puzzles.find(({ definition }) => tag.split("-")[1] === definition.name);
    const module = manifest.modules.find(({ declarations }) => element && declarations.includes(element));
    if (!element || !puzzle || !module) throw new Error(`<${tag}> is not in the manifest.`);
    const settings = (list: readonly Documented[] = []): Setting[] => list.map((one) => settingOf(one, puzzle));
    return {
      tag,
      script: module.path.replace(/^dist/, ""),
      attributes: { ...(text && { input: text }), ...pairsIn(attributes, ATTRIBUTE) },
      style: pairsIn(markup.match(new RegExp(`${tag} \\{[^}]*`))?.[0] ?? "", DECLARATION),
      hiddenParts: [...markup.matchAll(new RegExp(`${tag}::part\\((\\w+)\\) \\{ display: none`, "g"))].map(
        ([, part]) => part,
      ),
      offers: {
        attributes: settings(element.attributes),
        style: settings(element.cssProperties),
        parts: names(element.cssParts),
        events: names(element.events),
      },
    };
  });
}
