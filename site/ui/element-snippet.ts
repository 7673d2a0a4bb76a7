import type { Attributes } from "./links.js";

/** New lines are escaped too, because blog editors reflow them. */
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "&#10;" };

/** Text as the value of an HTML attribute. */
export const escaped = (text: string): string => text.replace(/[&<>"\n]/g, (character) => ENTITIES[character]);

/** The HTML that loads `script` and shows its element. */
export function elementSnippet(script: string, tag: string, attributes: Attributes): string {
  const written = attributes
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`));
  return `<script type="module" src="${script}"></script>\n<${tag}${written.join("")}></${tag}>`;
}
