import { html, type TemplateResult } from "lit";
import type { Work } from "../../lib/judge/protocol.js";
import { sum } from "../../lib/numbers.js";
import { grouped, inOneLine, type Lang, type Prose } from "../../lib/prose.js";
import { LogScale, log10, renderDepthChart } from "../ui/charts.js";

const WORDS = {
  calls: { en: "Calls on", ko: "호출 횟수:" },
  yours: { en: "Your program", ko: "내 프로그램" },
  busiest: { en: "Your program's busiest function", ko: "내 프로그램에서 가장 많이 불린 함수" },
  depth: {
    en: "One node is one call of the recursive function. The first call has depth 0.",
    ko: "재귀 함수를 한 번 호출하면 노드 하나입니다. 첫 호출의 깊이가 0입니다.",
  },
} satisfies Record<string, Prose>;

/** More lines than this cannot be told apart. */
const MAX_SEARCHES_PLOTTED = 3;

/** A program's calls on one input beside our searches': their totals, and by depth if it is recursive. */
export function renderCalls({ input, calls, searches }: Work, lang: Lang, isOpen: boolean): TemplateResult {
  const own = { name: (typeof calls === "number" ? WORDS.busiest : WORDS.yours)[lang], colour: "var(--red)" };
  const ours = searches.map(({ title, calls: nodesByDepth }, index) => ({
    name: title,
    colour: `var(--hue-${[10, 2, 3, 4, 6][index % 5]})`,
    nodesByDepth,
  }));
  const all = [{ ...own, nodesByDepth: [calls].flat() }, ...ours];
  const scale = new LogScale(all.map(({ nodesByDepth }) => log10(sum(nodesByDepth))));
  const bar = ({ name, colour, nodesByDepth }: (typeof all)[number]): TemplateResult =>
    html`<div .style=${`--hue:${colour}`}>
      <p>${name}: <b>${grouped(sum(nodesByDepth))}</b></p>
      ${scale.renderBar(log10(sum(nodesByDepth)))}
    </div>`;
  const plotted = [all[0], ...ours.filter((_, index) => index < MAX_SEARCHES_PLOTTED - 1 || index === ours.length - 1)];
  return html`<details class="mistake calls" ?open=${isOpen}>
    <summary>${WORDS.calls[lang]} <code>${inOneLine(input)}</code></summary>
    <div class="split">
      <div class="stack">${all.map(bar)}${scale.renderAxis()}</div>
      ${typeof calls === "number" ? "" : renderDepthChart(plotted, WORDS.depth, lang)}
    </div>
  </details>`;
}
