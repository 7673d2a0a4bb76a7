import { read } from "../lib/reader/index.js";
import { PuzzleElement } from "./elements/puzzle-element.js";
import { ladderPage } from "./ladder/page.js";
import { LEARN_VIEWS } from "./learn/views.js";
import type { PuzzlePage } from "./shell/puzzle-page.js";
import type { Site } from "./shell/route.js";
import { Workbench } from "./shell/workbench.js";
import { define } from "./ui/dom.js";
import { yutPage } from "./yut/page.js";
import "./shell/share/share-dialog.js";
import "./solve/solve-place.js";

const load = (): Promise<unknown> => import("./places.js");

const site: Site = {
  pages: [ladderPage, yutPage],
  places: {
    solve: {},
    problem: { load },
    submit: { load, views: ["diagnose", "pack"] },
    learn: { load, views: Object.keys(LEARN_VIEWS) },
  },
};

PuzzleElement.read = <Puzzle>({ name }: { name: string }, text: string) => {
  const page = site.pages.find(({ definition }) => definition.name === name) as PuzzlePage<Puzzle>;
  return read(page.definition.text, text);
};

define("gaji-workbench", Workbench);

const mount = (): void => document.body.append(Object.assign(new Workbench(), { site }));

// If the HTML came with a statement or a lesson, leave that on screen until the place that shows it has loaded.
if (document.querySelector("[data-path]")) load().then(mount, mount);
else mount();
