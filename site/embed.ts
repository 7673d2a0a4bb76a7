import { inTime } from "../lib/in-time.js";
import type { BoardDefinition } from "../lib/puzzle.js";
import { langFor } from "./ui/dom.js";
import { applyAttributes, attributesOf, paramsOf, searchAttributesOf } from "./ui/links.js";
import { UNREACHABLE } from "./ui/requests.js";

const params = paramsOf(location);
const lang = langFor(params.lang);
const main = document.querySelector("main") as HTMLElement;
const names = main.dataset.puzzles?.split(" ") ?? [];
const name = names.find((puzzle) => puzzle === params.puzzle);
document.documentElement.lang = lang;

async function showPuzzle(name: string): Promise<void> {
  const view = ["tree", "compare"].find((kind) => kind === params.view);
  // Load the same script as a blog would, which holds only the element to be shown.
  const script = view ? `/elements/${name}/search.js` : `/elements/${name}.js`;
  await inTime(import(script));
  const element = document.createElement(view ? `gaji-${name}-${view}` : `gaji-${name}`);
  const { definition } = element as HTMLElement & { definition: BoardDefinition };
  applyAttributes(element, (view ? searchAttributesOf : attributesOf)(definition, params));
  element.toggleAttribute("fit", !view);
  main.append(element);
}

if (name) {
  showPuzzle(name).catch(() => main.append(UNREACHABLE[lang]));
} else {
  const choices = names.map((puzzle) => `puzzle=${puzzle}`);
  const complaint = {
    en: `This address names no puzzle. Add ${choices.join(" or ")} to it.`,
    ko: `주소에 어느 문제인지가 빠져 있습니다. ${choices.join(" 또는 ")} 중 하나를 넣어 주세요.`,
  };
  main.append(complaint[lang]);
}
