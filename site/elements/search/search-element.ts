import { type CSSResultGroup, css, html, nothing } from "lit";
import { property } from "lit/decorators.js";
import type { Count, Params, Understood } from "../../../lib/api.js";
import type { Glossary } from "../../../lib/glossary.js";
import { pathOf, SITE_NAME } from "../../../lib/places.js";
import { inOneLine, type Lang, type Prose } from "../../../lib/prose.js";
import type { PuzzleDefinition } from "../../../lib/puzzle.js";
import { emit } from "../../ui/dom.js";
import { linkTo } from "../../ui/links.js";
import type { Pending } from "../../ui/requests.js";
import { asParam } from "../attributes.js";
import { COUNTING_MS } from "./counts.js";
import { Figure } from "./figure.js";

/** A strategy, and for `custom` its rules, comma-separated. */
export interface StrategyChoice extends Params {
  strategy: string;
  rules?: string;
}

/** What the tree and the comparison need to know of one puzzle. */
export interface SearchWords<Move = unknown> extends Glossary {
  definition: PuzzleDefinition;
  /** The rules that each plain strategy amounts to. */
  switchesOf: Readonly<Partial<Record<string, readonly string[]>>>;
  /** The strategy that the tree opens on. */
  showcase: string;
  /** A move in one to five characters, and in words. */
  badge(move: Move): string;
  tell(move: Move): Prose;
  solution: Prose;
}

/**
 * A view of the searches on one input. It also takes its puzzle's options as attributes.
 *
 * @fires gaji-search - The reader has chosen something; `detail` holds the properties that changed.
 * @csspart frame - The card around everything.
 * @csspart rules - The cap, target or number of pieces, where that differs from the original problem.
 * @csspart link - The link to the workbench.
 * @csspart error - An error message.
 * @cssprop [--gaji-padding=12px] - The space inside the card.
 * @cssprop --gaji-border - The card's border.
 */
export abstract class SearchElement extends Figure {
  static override styles: CSSResultGroup = [
    Figure.styles,
    css`
      :host {
        container-type: inline-size;
        width: 100%;
      }
      .frame {
        padding: var(--gaji-padding, 12px);
        border: var(--gaji-border, 1px solid var(--line));
        border-radius: var(--gaji-radius, 12px);
        background: var(--surface);
      }
      .foot {
        justify-content: space-between;
        margin-top: 6px;
      }
    `,
  ];

  /** The puzzle's text. Without it, the element's text content is used. */
  @property() input?: string;

  /** The rules of the `custom` strategy, comma-separated. */
  @property() rules?: string;

  /** @internal */
  abstract readonly words: SearchWords;
  /** The parameters that open this very view on the page. */
  abstract get shownParams(): Params;

  /** What Share calls it. */
  get shownTitle(): string {
    const { view, search, switches, input } = this.shownParams;
    return [view, search, switches, inOneLine(input ?? "").slice(0, 40)].filter(Boolean).join(" · ");
  }

  /** @internal */
  get definition(): PuzzleDefinition {
    return this.words.definition;
  }

  protected get puzzle(): string {
    return this.definition.name;
  }

  protected get options(): Params {
    return Object.fromEntries(this.definition.optionNames.map((name) => [name, asParam(Reflect.get(this, name))]));
  }

  protected get question(): Params {
    return { input: this.input ?? this.presence.text, ...this.options };
  }

  /** The rules that are on, in their usual order. Unknown ones stay, for the function to refuse. */
  protected get switches(): string[] {
    const { switches } = this.definition;
    const listed = new Set(this.rules?.split(/[\s,]+/).filter(Boolean));
    return [...listed].sort((one, other) => switches.indexOf(one) - switches.indexOf(other));
  }

  protected count(search: StrategyChoice): Pending<Count & Understood<unknown, unknown>> {
    return this.ask("/count", { ...this.question, ...search, timeLimitMs: COUNTING_MS });
  }

  protected choose(chosen: Params): void {
    Object.assign(this, chosen);
    emit(this, "gaji-search", chosen);
  }

  protected linkWith(params: Params, lang: Lang): string {
    return linkTo(this.siteUrl(pathOf(this.definition, "learn")), { ...params, lang });
  }

  /** The link to the page, and any options that differ from the judge's, since those change the figures. */
  protected renderFoot(puzzle: unknown, lang: Lang): unknown {
    const changed = puzzle ? this.definition.changedRules({ puzzle, options: this.options }) : [];
    const open = { en: `Open in ${SITE_NAME.en}`, ko: `${SITE_NAME.ko}에서 열기` };
    return html`<div class="row foot quiet">
      <b part="rules">${changed.length > 0 ? changed.map((rule) => rule[lang]).join(" · ") : nothing}</b>
      <a part="link" href=${this.linkWith(this.shownParams, lang)} target="_blank" rel="noopener">${open[lang]}</a>
    </div>`;
  }
}
