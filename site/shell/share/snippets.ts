import type { Params } from "../../../lib/api.js";
import type { Lang } from "../../../lib/prose.js";
import type { PuzzleDefinition } from "../../../lib/puzzle.js";
import { elementSnippet, escaped } from "../../ui/element-snippet.js";
import { attributesOf, linkTo, queryOf, searchAttributesOf } from "../../ui/links.js";

export interface Shared {
  origin: string;
  definition: PuzzleDefinition;
  lang: Lang;
  /** What to show, named as in an address. Each snippet takes those that it has a use for. */
  params: Params;
  /** The page that shows it, which the picture links to. */
  link: string;
}

export interface Snippets {
  link: string;
  script: string;
  iframe: string;
  /** The iframe's address alone. */
  frame: string;
  /** Absent for a search, and when the input is too long for an image's address. */
  picture?: string;
  markdown?: string;
}

/** A picture refuses any other parameter but the puzzle's options. */
const PICTURED = ["input", "mistake", "moves", "step", "hideAnswer", "lang"];

/** What image proxies and CDNs can be counted on to pass. */
const LONGEST_PICTURE_ADDRESS = 8000;

export function snippetsOf({ origin, definition, lang, params, link }: Shared): Snippets {
  const [puzzle, title] = [definition.name, definition.title[lang]];
  const { view } = params;
  const attributes = (view ? searchAttributesOf : attributesOf)(definition, params);
  const tag = view ? `gaji-${puzzle}-${view}` : `gaji-${puzzle}`;
  const script = elementSnippet(`${origin}${view ? `/elements/${puzzle}/search.js` : "/elements.js"}`, tag, attributes);
  const frame = linkTo(`${origin}/embed/`, { puzzle, ...params });
  const looks = `width="100%" height="${view ? 760 : 640}" loading="lazy" frameborder="0"`;
  const iframe = `<iframe src="${escaped(frame)}" title="${escaped(title)}" ${looks}></iframe>`;
  if (view) return { link, script, iframe, frame };

  const drawn = Object.fromEntries([...PICTURED, ...definition.optionNames].map((name) => [name, params[name]]));
  // A query escapes brackets and spaces already, so it is safe in Markdown as it is.
  const picture = `${origin}/api/${puzzle}/picture.svg?${queryOf(drawn)}`;
  if (picture.length > LONGEST_PICTURE_ADDRESS) return { link, script, iframe, frame };
  return { link, script, iframe, frame, picture, markdown: `[![${title}](${picture})](${link})` };
}
