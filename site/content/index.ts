import type { Content } from "./content.js";
import { ladderContent } from "./ladder/index.js";
import { yutContent } from "./yut/index.js";

export const CONTENTS: readonly Content[] = [ladderContent, yutContent];
