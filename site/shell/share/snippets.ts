import type { Params } from "../../../lib/api.js";
import type { Lang } from "../../../lib/prose.js";
import type { PuzzleDefinition } from "../../../lib/puzzle.js";
import { elementSnippet, escaped } from "../../ui/element-snippet.js";
import { attributesOf, linkTo, queryOf, searchAttributesOf } from "../../ui/links.js";
import { type RequestClient, requestSnippets } from "../../ui/request-snippets.js";

export interface Shared {
  origin: string;
  definition: PuzzleDefinition;
  lang: Lang;
  /** What to show, named as in an address. Each snippet takes those that it has a use for. */
  params: Params;
  /** The page that shows it, which the picture links to. */
  link: string;
}

export interface Snippets extends Record<RequestClient, string> {
  link: string;
  script: string;
  iframe: string;
  /** The iframe's address alone. */
  frame: string;
  /** Absent for a search, and when the input is too long for an image's address. */
  picture?: string;
  markdown?: string;
}

export type Form = keyof Snippets;

/** An endpoint refuses any parameter but its own and the puzzle's options. */
const SEARCHED = ["strategy", "rules", "timeLimitMs", "maxNodes"];
const PICTURED = ["input", ...SEARCHED, "mistake", "moves", "mode", "step", "hideAnswer", "lang"];

const pick = (params: Params, names: readonly string[]): Params =>
  Object.fromEntries(names.map((name) => [name, params[name]]));

/** The request whose reply the figure shows, less its input. */
export function requestOf({ name, optionNames }: PuzzleDefinition, params: Params): { path: string; query: Params } {
  const { view, search, switches: rules, trace = "5000" } = params;
  const to = (endpoint: string, own: Params): ReturnType<typeof requestOf> => ({
    path: `/api/${name}${endpoint}`,
    query: { ...pick(params, optionNames), ...own, lang: params.lang },
  });
  if (view === "tree") return to("", { strategy: search, rules, trace, maxNodes: trace });
  if (view === "compare") return to("/count", { strategy: "custom", rules });
  return params.mistake ? to("/play", pick(params, ["mistake"])) : to("", pick(params, SEARCHED));
}

/** What image proxies and CDNs can be counted on to pass. */
const LONGEST_PICTURE_ADDRESS = 8000;

export function snippetsOf({ origin, definition, lang, params, link }: Shared): Snippets {
  const [puzzle, title] = [definition.name, definition.title[lang]];
  const { view } = params;
  const attributes = (view ? searchAttributesOf : attributesOf)(definition, params);
  const tag = view ? `gaji-${puzzle}-${view}` : `gaji-${puzzle}`;
  const script = elementSnippet(`${origin}${view ? `/elements/${puzzle}/search.js` : "/elements.js"}`, tag, attributes);
  const frame = linkTo(`${origin}/embed/`, { puzzle, ...params });
  const looks = `width="100%" height="${view ? 760 : params.stats ? 960 : 640}" loading="lazy" frameborder="0"`;
  const iframe = `<iframe src="${escaped(frame)}" title="${escaped(title)}" ${looks}></iframe>`;
  const { path, query } = requestOf(definition, params);
  const requests = requestSnippets({ url: `${origin}${path}?${queryOf(query)}`, body: params.input });
  const undrawn = { link, script, iframe, frame, ...requests };
  if (view) return undrawn;

  const drawn = pick(params, [...PICTURED, ...definition.optionNames]);
  // A query escapes brackets and spaces already, so it is safe in Markdown as it is.
  const picture = `${origin}/api/${puzzle}/picture.svg?${queryOf(drawn)}`;
  if (picture.length > LONGEST_PICTURE_ADDRESS) return undrawn;
  return { ...undrawn, picture, markdown: `[![${title}](${picture})](${link})` };
}
