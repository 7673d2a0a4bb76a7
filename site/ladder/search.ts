// The entry of /elements/ladder/search.js.
import type { CompareAttributes, TreeAttributes } from "../elements/jsx.d.js";
import { defineSearchElements } from "../elements/search/define.js";
import { ladderWords } from "./search-words.js";

defineSearchElements(ladderWords);

type Options = { "max-added"?: string | number; target?: string | readonly number[] };

declare global {
  interface PuzzleTags {
    "gaji-ladder-tree": TreeAttributes<Options>;
    "gaji-ladder-compare": CompareAttributes<Options>;
  }
}
