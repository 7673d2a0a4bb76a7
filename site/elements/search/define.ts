import type { PropertyDeclarations } from "lit";
import { define } from "../../ui/dom.js";
import { attributeOf } from "../../ui/links.js";
import { CompareElement } from "./compare-element.js";
import type { SearchWords } from "./search-element.js";
import { TreeElement } from "./tree-element.js";

/** Defines `<gaji-P-tree>` and `<gaji-P-compare>`, each with the puzzle's options as attributes. */
export function defineSearchElements(words: SearchWords): void {
  const { name, optionNames } = words.definition;
  const options = Object.fromEntries(optionNames.map((option) => [option, { attribute: attributeOf(option) }]));

  class Tree extends TreeElement {
    static override properties: PropertyDeclarations = options;
    readonly words = words;
  }
  class Compare extends CompareElement {
    static override properties: PropertyDeclarations = options;
    readonly words = words;
  }
  define(`gaji-${name}-tree`, Tree);
  define(`gaji-${name}-compare`, Compare);
}
