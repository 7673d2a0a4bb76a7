import { read } from "../lib/puzzle.js";
import { PuzzleElement } from "./elements/puzzle-element.js";
import { ladderPage } from "./ladder/page.js";
import type { PuzzlePage } from "./shell/puzzle-page.js";
import { loadPlaces, Workbench } from "./shell/workbench.js";
import { define } from "./ui/dom.js";
import { yutPage } from "./yut/page.js";

const PAGES: readonly PuzzlePage[] = [ladderPage, yutPage];

PuzzleElement.read = read;

define("gaji-workbench", Workbench);

const mount = (): void => document.body.append(Object.assign(new Workbench(), { pages: PAGES }));

// An article that came in the HTML stays as it is until its place can take it over.
if (document.querySelector("[data-path]")) loadPlaces().then(mount, mount);
else mount();
