import type { Params } from "../../lib/api.js";
import type { BoardDefinition } from "../../lib/puzzle.js";

/** Longer addresses are cut or refused along the way. */
export const LONGEST_QUERY = 4000;

export function queryOf(params: Params): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `${new URLSearchParams(given)}`;
}

/** An address with `params` in its query. An input too long for that goes after the #, which no server sees. */
export function linkTo(address: string, params: Params): string {
  const { input, ...rest } = params;
  const long = queryOf(params).length > LONGEST_QUERY;
  const query = queryOf(long ? rest : params);
  return `${address}${query && `?${query}`}${long ? `#${queryOf({ input })}` : ""}`;
}

export function paramsOf({ search, hash }: Pick<URL, "search" | "hash">): Params {
  const input = new URLSearchParams(hash.slice(1)).get("input");
  return { ...Object.fromEntries(new URLSearchParams(search)), ...(input !== null && { input }) };
}

/** The parameters of an address that every element takes as attributes. */
const COMMON = [
  "input",
  "strategy",
  "rules",
  "timeLimitMs",
  "maxNodes",
  "mistake",
  "moves",
  "mode",
  "step",
  "versus",
  "lang",
];
const FLAGS = ["hideAnswer", "readonly", "stats"];

/** Values for attributes: empty for a flag that is set, undefined for one to leave out. */
export type Attributes = [attribute: string, value: string | undefined][];

export const attributeOf = (param: string): string => param.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** The board's attributes for these parameters. */
export function attributesOf({ optionNames }: BoardDefinition, params: Params): Attributes {
  return [...COMMON, ...optionNames, ...FLAGS].map((name) => {
    if (FLAGS.includes(name)) return [attributeOf(name), params[name] === "true" ? "" : undefined];
    return [attributeOf(name), params[name]];
  });
}

/** The tree's or the comparison's attributes. Older links say `strategy` and `rules` for `search` and `switches`. */
export function searchAttributesOf({ optionNames }: BoardDefinition, params: Params): Attributes {
  const own: Params = { ...params, strategy: params.search ?? params.strategy, rules: params.switches ?? params.rules };
  const ofTree = params.view === "tree" ? ["strategy", "ghosts", "node", "code", "trace"] : [];
  return ["input", ...optionNames, ...ofTree, "rules", "lang"].map((name) => [attributeOf(name), own[name]]);
}

export function applyAttributes(element: Element, attributes: Attributes): void {
  for (const [attribute, value] of attributes) {
    if (value === undefined) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
  }
}

export const applyParams = (element: Element, definition: BoardDefinition, params: Params): void =>
  applyAttributes(element, attributesOf(definition, params));
