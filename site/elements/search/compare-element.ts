import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { Count, Params } from "../../../lib/api.js";
import { grouped, type Lang, type Prose } from "../../../lib/prose.js";
import { barStyles, depthChartStyles, LogScale, renderDepthChart } from "../../ui/charts.js";
import { countText, savingOf } from "../../ui/count-text.js";
import { offerToOpen } from "../../ui/dom.js";
import { renderFailure } from "../../ui/failure.js";
import type { Pending } from "../../ui/requests.js";
import { CountQueue } from "./count-queue.js";
import { ranOutOfTime, renderCount, whyIncomparable } from "./counts.js";
import { SearchElement, type StrategyChoice } from "./search-element.js";

const WORDS = {
  strategies: { en: "Calls of the recursive function", ko: "재귀 함수 호출 횟수" },
  hatched: { en: "A hatched bar is an estimate or a bound.", ko: "빗금 친 막대는 추정값이거나 하한입니다." },
  late: {
    en: "Time ran out on some counts: the server is busy, or the input is very large.",
    ko: "일부는 다 세기 전에 시간이 끝났습니다. 서버가 바쁘거나 입력이 아주 큽니다.",
  },
  goOn: { en: "Go on counting", ko: "계속 세기" },
  rules: { en: "Switch rules on, one at a time", ko: "규칙을 하나씩 켜 보세요" },
  effect: {
    en: "The answer never changes. Each line gives the calls without the rule and with it, the other switches as they are.",
    ko: "답은 그대로입니다. 다른 규칙은 그대로 두고 그 규칙만 껐을 때와 켰을 때의 호출 횟수입니다.",
  },
  chosen: { en: "Your rules", ko: "고른 규칙" },
  checks: { en: "Checks", ko: "검사" },
  watch: { en: "Watch this search", ko: "이 탐색을 트리로 보기" },
  all: { en: "All on", ko: "모두 켜기" },
  clear: { en: "All off", ko: "모두 끄기" },
} satisfies Record<string, Prose>;

interface Row {
  name: string;
  colour: string;
  idea?: Prose;
  count?: Count;
}

/**
 * The strategies side by side on one input, and each pruning rule behind a switch.
 *
 * @tag gaji-P-compare
 * @fires gaji-open - The reader has followed a link to a search tree; `detail` holds the link's parameters.
 * Cancel it to stay on the page.
 */
export abstract class CompareElement extends SearchElement {
  static override styles: CSSResultGroup = [
    SearchElement.styles,
    barStyles,
    depthChartStyles,
    css`
      .compare {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-items: start;
        gap: 20px 32px;
      }
      @container (min-width: 760px) {
        .compare {
          grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
        }
        .rules {
          grid-row: span 2;
        }
      }
      .late {
        justify-content: space-between;
        margin-bottom: 12px;
      }
      .bars {
        padding-right: 12px;
      }
      .bars code {
        color: var(--hue);
        font-weight: 700;
      }
      .rules {
        gap: 8px;
      }
      .rule {
        padding: 8px 10px;
        border: 1px solid var(--line);
        border-radius: 10px;
      }
      .rule.on {
        border-color: var(--accent);
        background: var(--sunken);
      }
      .rule span > span {
        display: block;
        font-variant-numeric: tabular-nums;
      }
    `,
  ];

  private readonly queue = new CountQueue();

  get shownParams(): Params {
    return { ...this.question, view: "compare", switches: this.switches.join(",") || undefined };
  }

  protected renderContent(lang: Lang): unknown {
    const { words, switches: on } = this;
    const { switches } = words.definition;
    const flipped = (rule: string): string[] => switches.filter((other) => on.includes(other) !== (other === rule));
    const names = Object.keys(words.strategies).filter((name) => name !== "custom");
    const custom = (rules: readonly string[]): StrategyChoice => ({ strategy: "custom", rules: rules.join(",") });
    const searches = [...names.map((strategy) => ({ strategy })), ...[on, ...switches.map(flipped)].map(custom)];
    const counts = this.queue.get([this.api, this.question], searches, (search) => this.count(search));
    const [current, ...others] = counts.slice(names.length);
    const failed = counts.find(({ failure }) => failure);
    if (failed?.failure && !failed.retry && !failed.retrying) return renderFailure(failed, lang);

    const rows: Row[] = [
      ...names.map((name, index) => ({
        name,
        colour: `var(--hue-${index + 1})`,
        idea: words.strategies[name].idea,
        count: counts[index].value,
      })),
      { name: WORDS.chosen[lang], colour: "var(--blue)", count: current.value },
    ];
    const series = rows.flatMap(({ name, colour, count }) =>
      count?.nodesByDepth && count.kind !== "at-least" ? { name, colour, nodesByDepth: count.nodesByDepth } : [],
    );
    const set = (rules: readonly string[]): void => this.choose({ rules: rules.join(",") });
    const rule = (name: string, index: number): TemplateResult =>
      this.renderRule(name, current.value, others[index].value, () => set(flipped(name)), lang);
    const tree = { ...this.shownParams, view: "tree", search: "custom", switches: on.join(","), node: undefined };
    const watch = (event: Event): void => offerToOpen(this, event, tree);

    return html`${renderFailure(failed ?? {}, lang)} ${this.renderLate(counts, lang)}
      <div class="compare">
        ${this.renderBars(rows, lang)}
        <div class="stack rules">
          <div>
            <b>${WORDS.rules[lang]}</b>
            <p class="quiet">${WORDS.effect[lang]}</p>
          </div>
          ${switches.map(rule)}
          <div class="row">
            <button @click=${() => set(switches)}>${WORDS.all[lang]}</button>
            <button @click=${() => set([])}>${WORDS.clear[lang]}</button>
            <a class="button primary" href=${this.linkWith(tree, lang)} target="_blank" rel="noopener" @click=${watch}>
              ${WORDS.watch[lang]}
            </a>
          </div>
        </div>
        ${series.length > 0 ? renderDepthChart(series, words.depth, lang) : nothing}
      </div>
      ${this.renderFoot(counts[0].value?.puzzle, lang)}`;
  }

  private renderLate(counts: readonly Pending<Count>[], lang: Lang): unknown {
    if (!counts.some(({ value }) => value && ranOutOfTime(value))) return nothing;
    const goOn = (): void => {
      this.queue.goOn();
      this.askAfresh();
    };
    return html`<div class="row notice bad late">
      <p role="alert">${WORDS.late[lang]}</p>
      <button @click=${goOn}>${WORDS.goOn[lang]}</button>
    </div>`;
  }

  private renderBars(rows: readonly Row[], lang: Lang): TemplateResult {
    const scale = new LogScale(rows.map(({ count }) => count?.log10 ?? 0));
    const bar = ({ name, colour, idea, count }: Row): TemplateResult => {
      const checks =
        count?.kind === "exact" && count.checks ? `${WORDS.checks[lang]}:\u00a0${grouped(count.checks)}` : "";
      return html`<div role=${idea ? "group" : "status"} aria-label=${name} .style=${`--hue:${colour}`}>
        ${renderCount(idea ? html`<code>${name}</code>` : html`<b>${name}</b>`, count, scale, lang)}
        <p class="quiet">${idea?.[lang]} ${checks}</p>
      </div>`;
    };
    return html`<div class="stack bars">
      <div>
        <b>${WORDS.strategies[lang]}</b>
        <p class="quiet">${scale.legend[lang]} ${WORDS.hatched[lang]} ${this.words.checks[lang]}</p>
      </div>
      ${rows.map(bar)}${scale.renderAxis()}
    </div>`;
  }

  private renderRule(
    rule: string,
    current: Count | undefined,
    other: Count | undefined,
    flip: () => void,
    lang: Lang,
  ): TemplateResult {
    const isOn = this.switches.includes(rule);
    const [without, withRule] = isOn ? [other, current] : [current, other];
    const saving = without && withRule && savingOf(without, withRule);
    const figures = [without, withRule].map((count) => (count ? countText(count, lang) : "…")).join(" → ");
    const excuse = without && withRule && whyIncomparable(without, withRule);
    const effect = excuse
      ? html`<span class="failed">${excuse[lang]}</span>`
      : html`<span class="good">${figures}${saving ? html`, <b>${saving[lang]}</b>` : nothing}</span>`;
    const { name, why } = this.words.rules[rule];
    return html`<label class="check rule ${isOn ? "on" : ""}">
      <input type="checkbox" .checked=${isOn} @change=${flip} />
      <span>
        <b>${name[lang]}</b> <code class="quiet">${rule}</code>
        <span class="quiet">${why[lang]}</span>
        ${effect}
      </span>
    </label>`;
  }
}
