// The entry of /elements/yut/search.js.
import type { CompareAttributes, TreeAttributes } from "../elements/jsx.d.js";
import { defineSearchElements } from "../elements/search/define.js";
import { yutWords } from "./search-words.js";

defineSearchElements(yutWords);

type Options = { pieces?: string | number };

declare global {
  interface PuzzleTags {
    "gaji-yut-tree": TreeAttributes<Options>;
    "gaji-yut-compare": CompareAttributes<Options>;
  }
}
