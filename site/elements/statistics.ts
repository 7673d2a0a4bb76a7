// The panel of search statistics: every strategy on this input, and the details of the one that solved it.
import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { Compared, Count, Report, Stats } from "../../lib/api.js";
import { grouped, type Lang, type Prose } from "../../lib/prose.js";
import { countText, savingOf } from "../ui/count-text.js";
import { renderFailure } from "../ui/failure.js";
import type { Pending } from "../ui/requests.js";

const WORDS = {
  strategies: { en: "Nodes under each strategy", ko: "전략별 노드 수" },
  scale: { en: "log scale", ko: "로그 눈금" },
  touch: { en: "Touch a bar to solve with it.", ko: "막대를 누르면 그 전략으로 풉니다." },
  slow: { en: "too slow", ko: "시간 초과" },
  limit: { en: "The 2 s limit, at 10⁸ nodes a second", ko: "제한 시간 2초 (1초에 1억 노드로 어림)" },
  depths: { en: "Nodes by depth", ko: "깊이별 노드 수" },
  cuts: { en: "What each rule cut", ko: "규칙마다 자른 가지" },
  uncut: { en: "No rule cut anything.", ko: "자른 가지가 없습니다." },
  tree: { en: "See its tree →", ko: "탐색 트리 보기 →" },
} satisfies Record<string, Prose>;

/** The judge's two seconds, at the lesson's rule of thumb of 10⁸ steps a second. */
const LIMIT_EXPONENT = Math.log10(2e8);
/** A longer bar is cut off here, so that the short ones can still be told apart. */
const MAX_EXPONENT = 12;
/** With more depths than this, there is no room for a number on each column. */
const MAX_LABELLED_DEPTHS = 11;

export const statisticsStyles: CSSResult = css`
  .statistics {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
    gap: 10px 28px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
    font-size: 0.87em;
    line-height: 1.35;
  }
  .statistics > div {
    display: grid;
    align-content: start;
    gap: 2px;
  }
  .statistics[aria-busy="true"] .depths {
    opacity: 0.4;
  }
  [part="cuts"] {
    grid-column: 1 / -1;
  }
  .ends {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }
  .strategy {
    display: block;
    min-height: 0;
    margin: 0 -8px;
    padding: 3px 7px 5px;
    border: 1px solid transparent;
  }
  .strategy[aria-pressed="true"] {
    border-color: var(--hue);
    background: color-mix(in srgb, var(--hue) 7%, var(--surface));
    color: inherit;
  }
  .strategy em {
    margin-right: auto;
    padding: 0 6px;
    border-radius: 8px;
    background: var(--red);
    color: var(--surface);
    font-style: normal;
  }
  .track,
  .track i {
    display: block;
    height: 7px;
    border-radius: 4px;
  }
  .track {
    position: relative;
    margin-top: 2px;
    background: var(--sunken);
  }
  .track u {
    position: absolute;
    inset: -3px auto;
    border-left: 2px solid var(--ink);
  }
  .track i {
    min-width: 7px;
    background: var(--hue);
  }
  .track .rough {
    background: repeating-linear-gradient(120deg, var(--hue) 0 3px, transparent 0 5px);
  }
  .limit {
    padding-left: 6px;
    border-left: 2px solid var(--ink);
  }
  .statistics [part="stats"] {
    margin-bottom: 6px;
  }
  .statistics [part="stats"] b {
    font-size: 1.35em;
  }
  .depths {
    display: flex;
    margin-bottom: 1.2em;
    height: 54px;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
    font-size: 11px;
    text-align: center;
    white-space: nowrap;
  }
  .depths > span {
    position: relative;
    flex: 1;
    max-width: 64px;
  }
  .depths span > * {
    position: absolute;
    inset: auto 8% 0;
  }
  .depths i {
    border-radius: 3px 3px 0 0;
    background: var(--hue);
  }
  .depths .before {
    background: var(--line);
  }
  .depths b {
    color: var(--ink);
    font-size: 10px;
    font-weight: 400;
  }
  .depths small {
    inset: auto -1em -1.5em;
    font: inherit;
  }
`;

export interface Statistics {
  /** All of the puzzle's strategies. Each has the colour of its place here, as in the comparison. */
  all: readonly string[];
  /** The strategies to chart. */
  names: readonly string[];
  chosen: string;
  /** The latest search, which is of another strategy while the chosen one is still running. */
  result?: Report<unknown> & { strategy: string };
  compared: Pending<Compared>;
  /** The link to the chosen strategy's tree. */
  tree: { href: string; click(event: Event): void };
}

/** The strategy, its nodes, its checks and its time, on one line. */
export function renderTotals(strategy: string, { nodes, checks, elapsedMs }: Stats, lang: Lang): TemplateResult {
  const figure = (count: number, noun: string, name: string, unit: string): TemplateResult =>
    lang === "ko"
      ? html`${name}&nbsp;<b>${grouped(count)}</b>${unit}`
      : html`<b>${grouped(count)}</b>&nbsp;${noun}${count === 1 ? "" : "s"}`;
  return html`${strategy} · ${figure(nodes, "node", "노드", "개")} · ${figure(checks, "check", "검사", "번")} ·
    <b>${Number(elapsedMs.toPrecision(2))}</b>&nbsp;ms`;
}

const heading = (name: string, aside: unknown, hint?: string): TemplateResult =>
  html`<p class="ends"><b title=${hint ?? nothing}>${name}</b><span class="quiet">${aside}</span></p>`;

const hueOf = ({ all }: Statistics, strategy: string): string => `--hue:var(--hue-${all.indexOf(strategy) + 1})`;

function countOf({ result, compared }: Statistics, name: string): Count | undefined {
  const count = compared.value?.strategies[name];
  if (!count || name !== result?.strategy || result.status !== "solved") return count;
  // The search itself may have finished where the quick count could only estimate.
  const { nodes } = result.stats;
  return { ...count, nodes, log10: Math.log10(nodes), kind: "exact", method: "run" };
}

/** A bar for each strategy, which is a button if there is a way to `choose` it. */
function renderStrategies(
  statistics: Statistics,
  title: string,
  caption: string | undefined,
  lang: Lang,
  choose?: (strategy: string) => void,
): TemplateResult {
  const { names, chosen, compared } = statistics;
  const counts = names.map((name) => countOf(statistics, name));
  const longest = Math.min(MAX_EXPONENT, Math.max(1, ...counts.map((count) => count?.log10 ?? 0)));
  const share = (exponent: number): string => `${100 * Math.min(1, exponent / longest)}%`;
  const hasLimit = longest > LIMIT_EXPONENT;
  const row = (name: string, index: number): TemplateResult => {
    const count = counts[index];
    const bar = html`<span class="ends">
        ${name} ${count && count.log10 > LIMIT_EXPONENT ? html`<em>${WORDS.slow[lang]}</em>` : nothing}
        <b>${count ? countText(count, lang) : "…"}</b>
      </span>
      <span class="track" .style=${hueOf(statistics, name)}>
        ${count && html`<i class=${count.kind === "exact" ? "" : "rough"} .style=${`width:${share(count.log10)}`}></i>`}
        ${hasLimit ? html`<u .style=${`left:${share(LIMIT_EXPONENT)}`}></u>` : nothing}
      </span>`;
    if (!choose) return html`<p class="strategy">${bar}</p>`;
    return html`<button class="strategy" .style=${hueOf(statistics, name)} aria-pressed=${name === chosen}
      title=${compared.value?.glossary.strategies[name] ?? nothing} @click=${() => choose(name)}>${bar}</button>`;
  };
  return html`<div part="strategies">
    ${heading(title, WORDS.scale[lang])} ${names.map(row)}
    <p class="quiet ${hasLimit ? "limit" : ""}">${hasLimit ? WORDS.limit[lang] : caption}</p>
    ${renderFailure(compared, lang)}
  </div>`;
}

/** A column for each depth, on a log scale, in front of those of the search `before` it. */
function renderDepths(
  { tree, compared }: Statistics,
  own: readonly number[],
  before: readonly number[],
  lang: Lang,
): unknown {
  if (own.length === 0) return nothing;
  const depths = (before.length > own.length ? before : own).map((_, depth) => depth);
  const tallest = Math.log1p(Math.max(9, ...own, ...before));
  const heightOf = (nodes = 0): string => `${(72 * Math.log1p(nodes)) / tallest}%`;
  const stride = Math.ceil(depths.length / MAX_LABELLED_DEPTHS);
  const column = (depth: number): TemplateResult => {
    const nodes = own[depth] ?? 0;
    const short = nodes.toLocaleString(lang, { notation: "compact", maximumSignificantDigits: nodes < 1000 ? 3 : 2 });
    return html`<span title=${grouped(nodes)}>
      <i class="before" .style=${`height:${heightOf(before[depth])}`}></i>
      <i .style=${`height:${heightOf(nodes)}`}></i>
      <b .style=${`inset:auto -1em ${heightOf(nodes)}`}>${stride > 1 ? "" : short}</b>
      <small>${depth % stride ? "" : depth}</small>
    </span>`;
  };
  const label = `${WORDS.depths[lang]}: ${own.join(", ")}`;
  const link = html`<a href=${tree.href} target="_blank" rel="noopener" @click=${tree.click}>${WORDS.tree[lang]}</a>`;
  return html`${heading(WORDS.depths[lang], link, compared.value?.glossary.depth)}
    <div class="depths" part="depths" role="img" aria-label=${label}>${depths.map(column)}</div>`;
}

function renderCuts({ pruned }: Stats, { rules }: Compared["glossary"], lang: Lang): TemplateResult {
  const cuts = (Object.entries(pruned) as [string, number][]).sort(([, one], [, other]) => other - one);
  const cut = ([rule, times]: [string, number]): TemplateResult =>
    html`<p class="ends">${rules[rule]?.name ?? rule} <b>${grouped(times)}</b></p>
      <p class="quiet">${rules[rule]?.why}</p>`;
  return html`<div part="cuts">
    <b>${WORDS.cuts[lang]}</b>${cuts.length > 0 ? cuts.map(cut) : WORDS.uncut[lang]}
  </div>`;
}

/** Every strategy on this input, and the details of the chosen one's search. */
export function renderStatistics(
  statistics: Statistics,
  lang: Lang,
  choose: (strategy: string) => void,
): TemplateResult {
  const { chosen, result, compared } = statistics;
  const glossary = compared.value?.glossary;
  const details =
    result &&
    html`<div .style=${hueOf(statistics, result.strategy)}>
        <p part="stats" title=${glossary?.checks ?? nothing}>${renderTotals(result.strategy, result.stats, lang)}</p>
        ${renderDepths(statistics, result.stats.nodesByDepth, [], lang)}
      </div>
      ${glossary && renderCuts(result.stats, glossary, lang)}`;
  return html`<div class="statistics" part="statistics" aria-busy=${result?.strategy !== chosen}>
    ${renderStrategies(statistics, WORDS.strategies[lang], WORDS.touch[lang], lang, choose)} ${details}
  </div>`;
}

/** Two strategies, before and after. It draws on the counts alone, so neither search has to be run. */
export function renderVersus(statistics: Statistics, lang: Lang): TemplateResult {
  const { names, chosen, compared } = statistics;
  const [before, after] = names.map((name) => countOf(statistics, name));
  const saving = before && after && savingOf(before, after);
  const title = `${names.join(" → ")}${saving ? `: ${saving[lang]}` : ""}`;
  // A lower bound has only the depths of the part that was searched.
  const depthsOf = (count?: Count): number[] => (count?.kind !== "at-least" && count?.nodesByDepth) || [];
  return html`<div class="statistics" part="statistics">
    ${renderStrategies(statistics, title, compared.value?.glossary.strategies[chosen], lang)}
    <div .style=${hueOf(statistics, chosen)}>${renderDepths(statistics, depthsOf(after), depthsOf(before), lang)}</div>
  </div>`;
}
