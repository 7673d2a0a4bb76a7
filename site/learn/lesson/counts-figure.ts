import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Count } from "../../../lib/api.js";
import { inOneLine, type Lang } from "../../../lib/prose.js";
import { COUNTING_MS, renderCount } from "../../elements/search/counts.js";
import { Figure } from "../../elements/search/figure.js";
import type { StrategyChoice } from "../../elements/search/search-element.js";
import { barStyles, LogScale } from "../../ui/charts.js";
import { define } from "../../ui/dom.js";
import { renderFailure } from "../../ui/failure.js";

/** More inputs than this are chosen with a slider. */
const MAX_BUTTONS = 4;

/** The calls of a few searches, on an input that the reader chooses among several. */
class CountsFigure extends Figure {
  static override styles: CSSResultGroup = [
    Figure.styles,
    barStyles,
    css`
      .bars {
        gap: 6px;
        margin-top: 10px;
        padding-right: 12px;
        --hue: var(--muted);
      }
      .bars > :nth-last-child(2) {
        --hue: var(--accent);
      }
      .bars[aria-busy="true"] .track {
        opacity: 0.5;
      }
      label {
        display: block;
        font-variant-numeric: tabular-nums;
      }
      input {
        display: block;
        width: 100%;
        height: 36px;
        margin: 0;
        accent-color: var(--accent);
      }
    `,
  ];

  @property() protected puzzle = "";
  @property({ type: Array }) searches: readonly (StrategyChoice & { name: string })[] = [];
  @property({ type: Array }) inputs: readonly { name: string; input: string }[] = [];
  /** The index of the input to open on. */
  @property({ type: Number }) opening = 0;
  /** The logarithm that the axis reaches at least, so that it stands still while the input changes. */
  @property({ type: Number }) reach = 0;

  @state() private chosen?: number;
  /** The figures stay until those for the next input have come, so that the bars glide. */
  private shown?: { index: number; counts: readonly Count[] };

  protected renderContent(lang: Lang): unknown {
    const { chosen = this.opening } = this;
    const { input } = this.inputs[chosen];
    const asked = this.searches.map(({ strategy, rules }) =>
      this.ask<Count>("/count", { input, strategy, rules, timeLimitMs: COUNTING_MS }),
    );
    const failed = asked.find(({ failure }) => failure);
    if (asked.every(({ value }) => value))
      this.shown = { index: chosen, counts: asked.flatMap(({ value }) => value ?? []) };
    const counts = failed ? [] : (this.shown?.counts ?? []);
    const scale = new LogScale([this.reach, ...counts.map(({ log10 }) => log10)]);
    const bar = ({ name }: { name: string }, index: number): TemplateResult =>
      html`<div>${renderCount(name, counts[index], scale, lang)}</div>`;
    return html`${this.renderChoice(chosen)} ${failed ? renderFailure(failed, lang) : nothing}
      <div class="stack bars" role="status" aria-busy=${!failed && this.shown?.index !== chosen}>
        ${this.searches.map(bar)}${scale.renderAxis()}
      </div>`;
  }

  private renderChoice(chosen: number): TemplateResult {
    const { inputs } = this;
    const choose = (index: number): void => {
      this.chosen = index;
    };
    if (inputs.length > MAX_BUTTONS) {
      return html`<label>
        <b>${inputs[chosen].name}</b>
        <input
          type="range"
          min="0"
          max=${inputs.length - 1}
          .value=${`${chosen}`}
          aria-valuetext=${inputs[chosen].name}
          @input=${(event: Event) => choose((event.target as HTMLInputElement).valueAsNumber)}
        />
      </label>`;
    }
    const button = ({ name }: { name: string }, index: number): TemplateResult =>
      html`<button aria-pressed=${index === chosen} @click=${() => choose(index)}>${name}</button>`;
    return html`<div class="row">
      ${inputs.map(button)} <code class="quiet">${inOneLine(inputs[chosen].input)}</code>
    </div>`;
  }
}

define("gaji-counts", CountsFigure);
