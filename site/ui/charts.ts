import { type CSSResult, css, html, nothing, svg, type TemplateResult } from "lit";
import { upTo } from "../../lib/numbers.js";
import { grouped, type Lang, type Prose } from "../../lib/prose.js";
import { type Point, through } from "../../lib/shapes.js";
import { powerOfTen } from "./count-text.js";

export const barStyles: CSSResult = css`
  .count {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
    font-variant-numeric: tabular-nums;
  }
  .count > b {
    margin-left: auto;
  }
  .track {
    position: relative;
    height: 12px;
    box-shadow: -1px 0 var(--muted);
  }
  .track::after {
    content: "";
    position: absolute;
    inset: 0;
    background: linear-gradient(to left, var(--line) 1px, transparent 1px) 0 0 / var(--tick, 100%) 100%;
  }
  .bar {
    position: absolute;
    inset: 0 auto 0 0;
    min-width: 2px;
    border-radius: 0 3px 3px 0;
    background: var(--hue, var(--accent));
  }
  .bar.ghost {
    border: 1px solid var(--hue);
    background: repeating-linear-gradient(135deg, var(--hue) 0 1px, transparent 1px 5px);
  }
  .axis {
    position: relative;
    height: 1.5em;
    color: var(--muted);
    font-size: 0.8em;
  }
  .axis span {
    position: absolute;
    transform: translateX(-50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: no-preference) {
    .bar {
      transition: width 0.3s;
    }
  }
`;

export const log10 = (count: number): number => Math.log10(Math.max(count, 1));

/** More grid lines than this would run together on a phone. */
const MAX_GRID_LINES = 24;

/** A logarithmic axis from 1 to a power of ten. */
export class LogScale {
  /** The exponents that are labelled. */
  readonly ticks: number[];
  /** The powers of ten from one grid line to the next. */
  private readonly spacing: number;
  private readonly top: number;

  /** `exponents` are the logarithms of all that it must hold. */
  constructor(exponents: readonly number[]) {
    const most = Math.max(1, ...exponents);
    const stride = Math.ceil(most / 6);
    this.ticks = [0, ...upTo(Math.ceil(most / stride))].map((tick) => tick * stride);
    this.top = this.ticks[this.ticks.length - 1];
    this.spacing = this.top > MAX_GRID_LINES ? stride : 1;
  }

  /** The exponents that have a grid line. */
  get lines(): number[] {
    return [0, ...upTo(this.top / this.spacing)].map((line) => line * this.spacing);
  }

  get legend(): Prose {
    const times = powerOfTen(this.spacing);
    return { en: `Each grid line is ${times} times the one before.`, ko: `눈금 한 칸마다 ${times}배입니다.` };
  }

  share(exponent: number): number {
    return exponent / this.top;
  }

  /** A solid bar for what was counted, over a hatched one for what was estimated. Text beside it says the same. */
  renderBar(counted: number | undefined, estimated?: number): TemplateResult {
    const bar = (kind: string, exponent: number | undefined): unknown =>
      exponent === undefined
        ? nothing
        : html`<div class="bar ${kind}" .style=${`width:${100 * this.share(exponent)}%`}></div>`;
    return html`<div class="track" aria-hidden="true" .style=${`--tick:${100 * this.share(this.spacing)}%`}>
      ${bar("ghost", estimated)}${bar("", counted)}
    </div>`;
  }

  renderAxis(): TemplateResult {
    const tick = (exponent: number): TemplateResult =>
      html`<span .style=${`left:${100 * this.share(exponent)}%`}>${powerOfTen(exponent)}</span>`;
    return html`<div class="axis" aria-hidden="true">${this.ticks.map(tick)}</div>`;
  }
}

export interface Series {
  name: string;
  /** A CSS colour. */
  colour: string;
  nodesByDepth: readonly number[];
}

const WORDS = {
  title: { en: "Calls by depth", ko: "깊이별 호출 횟수" },
  table: { en: "As a table", ko: "표로 보기" },
  depth: { en: "Depth", ko: "깊이" },
} satisfies Record<string, Prose>;

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 270, 42, 12, 10, 26];
/** So that the lines differ by more than colour. */
const DASHES = ["none", "9 4", "2 5", "9 4 2 4", "14 6"];

export const depthChartStyles: CSSResult = css`
  .chart {
    width: 100%;
    max-width: 500px;
  }
  .chart text {
    fill: var(--muted);
    font-size: 13px;
    dominant-baseline: central;
  }
  .chart .grid {
    stroke: var(--line);
  }
  .series {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .legend {
    gap: 2px 14px;
  }
  .legend svg {
    width: 28px;
    height: 10px;
    margin-right: 4px;
  }
  .figures {
    max-height: 300px;
    white-space: nowrap;
  }
`;

export function renderDepthChart(all: readonly Series[], depthMeans: Prose, lang: Lang): TemplateResult {
  const deepest = Math.max(1, ...all.map(({ nodesByDepth }) => nodesByDepth.length - 1));
  const depths = Array.from({ length: deepest + 1 }, (_, depth) => depth);
  const scale = new LogScale(all.flatMap(({ nodesByDepth }) => nodesByDepth.map(log10)));
  const xOf = (depth: number): number => LEFT + (depth / deepest) * (WIDTH - LEFT - RIGHT);
  const yOf = (exponent: number): number => HEIGHT - BOTTOM - scale.share(exponent) * (HEIGHT - TOP - BOTTOM);

  const line = ({ colour }: Series, index: number, points: readonly Point[]): unknown =>
    svg`<path class="series" .style=${`color:${colour}`}
      stroke-dasharray=${DASHES[index]} d=${through(points)}></path>`;
  const plot = (series: Series, index: number): unknown => {
    const points = series.nodesByDepth.map((nodes, depth): Point => [xOf(depth), yOf(log10(nodes))]);
    const dots = points.length > 30 ? [] : points;
    return [
      line(series, index, points),
      dots.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="3.5" .style=${`fill:${series.colour}`}></circle>`),
    ];
  };
  const key = (series: Series, index: number): TemplateResult =>
    html`<span
      ><svg viewBox="0 0 28 10" aria-hidden="true">
        ${line(series, index, [
          [2, 5],
          [26, 5],
        ])}</svg
      >${series.name}</span
    >`;
  const figures = (depth: number): TemplateResult =>
    html`<tr>
      <th scope="row">${depth}</th>
      ${all.map(({ nodesByDepth }) => html`<td>${grouped(nodesByDepth[depth] ?? 0)}</td>`)}
    </tr>`;

  return html`<div class="stack">
    <div>
      <b>${WORDS.title[lang]}</b>
      <p class="quiet">${depthMeans[lang]}</p>
    </div>
    <div class="row legend quiet">${all.map(key)}</div>
    <svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${WORDS.title[lang]}>
      <path
        class="grid"
        d=${scale.lines.map((exponent) => `M${LEFT} ${yOf(exponent)}H${WIDTH - RIGHT}`).join("")}
      ></path>
      ${scale.ticks.map((tick) => svg`<text x=${LEFT - 8} y=${yOf(tick)} text-anchor="end">${powerOfTen(tick)}</text>`)}
      ${depths
        .filter((depth) => depth % Math.ceil(deepest / 10) === 0)
        .map((depth) => svg`<text x=${xOf(depth)} y=${HEIGHT - 10} text-anchor="middle">${depth}</text>`)}
      ${all.map(plot)}
    </svg>
    <details>
      <summary>${WORDS.table[lang]}</summary>
      <div class="scroll figures" role="group" tabindex="0" aria-label=${WORDS.table[lang]}>
        <table class="table">
          <thead>
            <tr>
              <th scope="col">${WORDS.depth[lang]}</th>
              ${all.map(({ name }) => html`<th scope="col">${name}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${depths.map(figures)}
          </tbody>
        </table>
      </div>
    </details>
  </div>`;
}
